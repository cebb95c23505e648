#include "tests/planted_levels.h"

#include "model/level/geometry.h"
#include "model/project/edits.h"

#include <random>

namespace sightline::model {
namespace {

/// Builds on one plot of a level at a time, in that plot's own axes.
class Planter {
public:
    explicit Planter(std::uint64_t seed) : random_(seed) {
        project().rig.blends.fallback.seconds = between(0.2, 0.6);
    }

    /// Unlike the standard distributions, it gives the same numbers with every library.
    double between(double least, double most) {
        return tidy(least + (most - least) * std::ldexp(static_cast<double>(random_() >> 11U), -53));
    }

    std::size_t oneOf(std::size_t count) {
        return random_() % count;
    }

    Project& project() {
        return level.project;
    }

    void moveTo(const dvec3& middle) {
        middle_ = middle;
        turn_ = tidy(core::viewRotation(between(0, 360), 0));
    }

    dvec3 at(const dvec3& local) const {
        return tidy(middle_ + turn_ * local);
    }

    Block& block(const dvec3& local, const dvec3& size) {
        addBlock(project(), {0, {}, BlockShape::Box, at(local), turn_, size});
        return project().blockout.back();
    }

    core::Shot& shot(const core::ShotType& type) {
        addShot(project(), type);
        return project().rig.shots.back();
    }

    core::Shot& camera(const dvec3& local, const std::optional<dvec3>& lookAt = {}) {
        core::Shot& added = shot(core::fixedType);
        added.fixed = {at(local), !lookAt, at(lookAt.value_or(dvec3(0)))};
        return added;
    }

    /// It stands on the ground at `local`.
    core::Zone& zone(const dvec3& local, const dvec3& size, const std::string& asked) {
        core::Zone added;
        added.position = at(local + unitY * (size.y / 2));
        added.rotation = turn_;
        added.size = size;
        added.shot = asked;
        addZone(project(), added);
        return project().rig.zones.back();
    }

    /// One that looks at the sky, over a zone at `local`.
    core::Zone& lostZone(const dvec3& local, double width) {
        blame("hidden", camera(local + dvec3(0, 9, 5), local + dvec3(between(-9, 9), 14, 20)));
        return zone(local, {width, 3, width}, level.object);
    }

    void blame(const char* kind, const auto& object) {
        level.kind = kind;
        level.object = object.name;
    }

    PlantedLevel level{emptyProject()};

private:
    std::mt19937_64 random_;
    dvec3 middle_{0};
    dquat turn_ = noRotation;
};

constexpr double plotWidth = 26;
constexpr double highestRoof = 7;

void buildOn(Planter& plot) {
    const double height = plot.between(2, highestRoof);
    plot.block({0, height / 2, 0}, {plot.between(4, 12), height, plot.between(4, 12)});
    for (std::size_t post = plot.oneOf(4); post > 0; --post) {
        plot.block({plot.between(-8, 8), 1.5, plot.between(7, 9)}, {0.4, 3, 0.4});
    }
}

/// Nothing stands within its plot, so its camera sees all of its zone.
void filmSquare(Planter& plot) {
    const dvec3 size(plot.between(3, 9), plot.between(3, 6), plot.between(3, 7));
    const std::size_t kind = plot.oneOf(4);
    if (kind == 0) {
        plot.zone({0, 0, 0}, size, plot.camera({plot.between(-4, 4), plot.between(5, 9), 10}).name);
    } else if (kind == 1) {
        plot.zone({0, 0, 0}, size, plot.camera({0, plot.between(5, 7), 12}, dvec3(0, 1.5, 0)).name);
    } else if (kind == 2) {
        core::Shot& rail = plot.shot(core::railType);
        rail.rail.points = {plot.at({-7, 5, 9}), plot.at({7, 5, 9})};
        plot.zone({0, 0, 0}, size, rail.name);
    } else {
        core::Shot& orbit = plot.shot(core::orbitType);
        orbit.orbit.distance = plot.between(3, 8);
        plot.zone({0, 0, 0}, size, orbit.name);
    }
}

/// Past the floor's edge, in any direction.
void plantIsland(Planter& plot, double gap) {
    const dvec3 half = plot.project().blockout.front().size / 2.0;
    const dvec3 way = core::headingOf(plot.between(0, 360));
    const dvec3 brink = way / std::max(std::abs(way.x) / half.x, std::abs(way.z) / half.z);
    plot.moveTo(brink + way * (gap + 3) + unitY * plot.between(-3, 0.5));
    plot.block({0, -0.5, 0}, {6, 1, 6});
    plot.lostZone({0, 0, 0}, 3);
}

/// Higher than a jump from any roof.
double raiseTower(Planter& plot) {
    const double height = highestRoof + plot.between(4, 8);
    plot.block({0, height / 2, 0}, {6, height, 6});
    plot.lostZone({0, height, 0}, 3);
    return height;
}

void plantLift(Planter& plot) {
    const double height = raiseTower(plot);
    addAnchor(plot.project(), plot.at({0, 0, 4.6}), noRotation);
    plot.project().rig.anchors.back().preview.travel = {0, height - 0.2, 0};
    plot.block({0, 0.1, 4.6}, {3, 0.2, 3}).anchor = plot.project().rig.anchors.back().name;
}

void plantSecondCharacter(Planter& plot) {
    const double height = raiseTower(plot);
    plot.project().characters.resize(2);
    plot.project().characters[0].name = "hero";
    plot.project().characters[1].name = "cat";
    plot.project().characters[1].jump.height = tidy(height / 2 + 0.5);
    assignIds(plot.project());
}

void plantLateStep(Planter& plot) {
    const std::string good = plot.camera({0, 6, 10}).name;
    core::Zone& zone = plot.lostZone({0, 0, 0}, 5);
    core::Shot& sequence = plot.shot(core::sequenceType);
    sequence.sequence.steps = {{good, plot.between(10, 40)}, {zone.shot, 2, {core::BlendStyle::Cut}}};
    zone.shot = sequence.name;
}

/// A road leads out from the floor, past fins that hide what is far ahead of the camera.
void plantSlowRail(Planter& plot) {
    const double length = plot.between(90, 160);
    const dvec3 half = plot.project().blockout.front().size / 2.0;
    plot.moveTo(dvec3(0));
    const double start = glm::length(half) + 5;
    plot.block({(start + length) / 2, -0.51, 0}, {start + length, 1, 5});
    for (int fin = 0; fin * 6 < length; ++fin) {
        plot.block({start + fin * 6, 4, 5}, {0.15, 8, 4});
    }
    core::Shot& rail = plot.shot(core::railType);
    rail.rail.points = {plot.at({start - 3, 3, 8.5}), plot.at({start + length + 3, 3, 8.5})};
    rail.rail.topSpeed = plot.between(6.5, 9);
    plot.blame("hidden", rail);
    plot.zone({start + length / 2, 0, 0}, {length, 4, 5}, rail.name);
}

/// The level is bare, but for one hut a long way from the default camera.
void plantFarHut(Planter& plot) {
    plot.project() = emptyProject();
    plot.project().blockout.front().size = {220, 1, 220};
    plot.moveTo(dvec3(0));
    plot.blame("hidden", plot.camera({0, plot.between(25, 45), 0}));
    plot.project().rig.defaultShot = plot.level.object;
    plot.moveTo(plot.at({plot.between(50, 95), 0, 0}));
    plot.block({0, 2.7, 0}, {5, 0.2, 5});
    for (const double side : {-2.4, 2.4}) {
        plot.block({side, 1.3, 0}, {0.2, 2.6, 5});
    }
    plot.level.place = plot.at({0, 0, 0});
}

struct Plantable {
    const char* name;
    void (*plant)(Planter& plot);
};

const std::array plantables{
    Plantable{"screen",
              [](Planter& plot) {
                  plot.blame("hidden", plot.camera({0, plot.between(2.5, 4), 11}));
                  plot.zone({0, 0, 0}, {12, 4, 8}, plot.level.object);
                  plot.block({plot.between(-3, 3), 2, plot.between(-1, 4)}, {plot.between(0.9, 2.5), 4, 0.4});
              }},
    Plantable{"aim", [](Planter& plot) { plot.lostZone({0, 0, 0}, plot.between(1, 8)); }},
    Plantable{"flag", [](Planter& plot) { plot.lostZone({0, 0, 0}, 4).condition.when = {"alarm"}; }},
    Plantable{"far plane",
              [](Planter& plot) {
                  core::Shot& camera = plot.camera({0, 5, 11});
                  camera.farPlane = plot.between(11, 14);
                  plot.blame("hidden", camera);
                  plot.zone({0, 0, 0}, {6, 4, 8}, camera.name);
              }},
    Plantable{"jump",
              [](Planter& plot) {
                  core::Shot& camera = plot.camera({0, 1, 7}, dvec3(0, 0.2, 0));
                  camera.fov = plot.between(20, 27);
                  plot.blame("hidden", camera);
                  plot.zone({0, 0, 0}, {2, 8, 2}, camera.name);
              }},
    Plantable{"4:3",
              [](Planter& plot) {
                  plot.blame("hidden", plot.camera({0, 2, 10}, dvec3(0, 1.5, 0)));
                  plot.zone({0, 0, 0}, {plot.between(17.5, 18.5), 4, 1.5}, plot.level.object);
              }},
    Plantable{"21:9",
              [](Planter& plot) {
                  core::Shot& camera = plot.camera({0, 3, 10}, dvec3(0, 3, 0));
                  camera.nearPlane = 0.5;
                  plot.blame("clip", camera);
                  plot.zone({-2, 0, 0}, {4, 4, 4}, camera.name);
                  plot.block({plot.between(0.65, 0.74), 2, 9.4}, {0.2, 4, 0.6});
              }},
    Plantable{"clip",
              [](Planter& plot) {
                  plot.blame("clip", plot.camera({0, 3, 10}, dvec3(0, 1.5, 0)));
                  plot.zone({-2, 0, 0}, {3, 4, 4}, plot.level.object);
                  plot.block({0.2 + plot.between(0.02, 0.08), 2, 10}, {0.4, 4, 1.5});
              }},
    Plantable{"buried",
              [](Planter& plot) {
                  plot.blame("blind_camera", plot.camera({plot.between(-0.6, 0.6), 4, 9}));
                  plot.zone({0, 0, 0}, {5, 4, 5}, plot.level.object);
                  plot.block({0, 2.5, 9}, {2, 5, 2});
              }},
    Plantable{"jump gap",
              [](Planter& plot) {
                  addCharacter(plot.project());
                  for (CharacterSettings& character : plot.project().characters) {
                      character.floating.enabled = false;
                  }
                  plantIsland(plot, plot.between(4, 6.5));
              }},
    Plantable{"float gap", [](Planter& plot) { plantIsland(plot, plot.between(12, 60)); }},
    Plantable{"lift", plantLift},
    Plantable{"second character", plantSecondCharacter},
    Plantable{"late step", plantLateStep},
    Plantable{"slow rail", plantSlowRail},
    Plantable{"far hut", plantFarHut},
    Plantable{"high reversal",
              [](Planter& plot) {
                  const double height = plot.between(7, 12);
                  plot.zone({0, 0, 3}, {8, 4, 6}, plot.camera({0, height, 7}).name);
                  plot.blame("reversal", plot.camera({0, height, -7}));
                  plot.zone({0, 0, -3}, {8, 4, 6}, plot.level.object);
                  const std::string& first = plot.project().rig.zones.end()[-2].shot;
                  const Id pair = ensureBlendPair(plot.project(), first, plot.level.object);
                  findIn(plot.project().rig.blends.pairs, pair)->rule.style = core::BlendStyle::Cut;
              }},
    Plantable{"blank",
              [](Planter& plot) {
                  plot.block({0, 3.5, 0}, {14, 7, 1});
                  const dvec3 eye = plot.at({0, 3, plot.between(1.3, 3)});
                  addWaitingCamera(plot.project(),
                                   {eye, core::lookRotation(glm::normalize(plot.at({0, 3, 0}) - eye), unitY)}, 3);
                  plot.blame("blank", plot.project().rig.waiting.cameras.back());
              }},
    Plantable{"sky zone",
              [](Planter& plot) {
                  plot.blame("dead_zone",
                             plot.zone({0, highestRoof + plot.between(6, 20), 0}, {4, 4, 4}, "first_person"));
              }},
};

PlantedLevel generate(std::uint64_t seed, const Plantable* fault) {
    Planter plot(seed);
    const std::size_t plots = 3 + plot.oneOf(3);
    const std::size_t spare = plot.oneOf(plots * plots);
    const double width = plotWidth * static_cast<double>(plots);
    const auto middleOf = [&](std::size_t number) {
        const std::size_t row = number / plots;
        return (dvec3(number % plots, 0, row) + dvec3(0.5, 0, 0.5)) * plotWidth - dvec3(width, 0, width) / 2.0;
    };
    plot.project().blockout.front().size = {width, 1, width};
    plot.project().spawn.position = middleOf(0) + dvec3(plotWidth / 2, 0, plotWidth / 2);
    for (std::size_t number = 0; number < plots * plots; ++number) {
        plot.moveTo(middleOf(number));
        if (number != spare) {
            plot.oneOf(3) == 0 ? filmSquare(plot) : buildOn(plot);
        }
    }
    if (fault != nullptr) {
        plot.moveTo(middleOf(spare));
        fault->plant(plot);
        plot.level.fault = fault->name;
    }
    return std::move(plot.level);
}

double heightOfHills(double x, double z) {
    return 6 * std::sin(x / 47) * std::cos(z / 61) + 1.5 * std::sin((x + 2 * z) / 23);
}

LevelFile hills(int width) {
    constexpr int step = 4;
    const auto across = static_cast<std::uint32_t>(width / step + 1);
    LevelFile file;
    LevelMesh& mesh = file.meshes.emplace_back();
    for (std::uint32_t index = 0; index < across * across; ++index) {
        const std::uint32_t row = index / across;
        const dvec2 place = dvec2(index % across, row) * double{step};
        mesh.positions.emplace_back(place.x, heightOfHills(place.x, place.y), place.y);
        if (index % across > 0 && row > 0) {
            mesh.indices.insert(mesh.indices.end(),
                                {index - across - 1, index - 1, index, index - across - 1, index, index - across});
        }
    }
    file.parts.emplace_back().copies = {Transform(1)};
    return file;
}

} // namespace

bool PlantedLevel::isFoundIn(const Report& report) const {
    const auto isNear = [&](const Sighting& sighting) {
        return !place || glm::distance(sighting.position, *place) < 4;
    };
    return std::ranges::any_of(report.findings, [&](const Finding& finding) {
        return nameOf(finding.kind) == kind && std::ranges::count(finding.objects, object) > 0 &&
               std::ranges::any_of(finding.sightings, isNear);
    });
}

std::size_t plantableFaults() {
    return plantables.size();
}

PlantedLevel cleanLevel(std::uint64_t seed) {
    return generate(seed, nullptr);
}

PlantedLevel plantedLevel(std::uint64_t seed, std::size_t fault) {
    return generate(seed, &plantables.at(fault));
}

std::pair<Project, std::shared_ptr<const Geometry>> countryside(int width) {
    constexpr int plots = 100;
    Planter plot(1);
    plot.project().blockout.clear();
    plot.project().level.file = "hills.glb";
    plot.project().spawn.position = {4, heightOfHills(4, 4), 4};
    const auto moveTo = [&](double x, double z) { plot.moveTo({x, heightOfHills(x, z), z}); };
    for (int x = 0; x + plots <= width; x += plots) {
        for (int z = 0; z + plots <= width; z += plots) {
            moveTo(x + plot.between(20, 30), z + plot.between(20, 80));
            plot.block({0, 3.6, 0}, {10, 0.3, 8});
            plot.block({0, 0.5, -4}, {10, 6, 0.3});
            plot.block({-1.2, 0.5, 4}, {7.6, 6, 0.3});
            plot.block({-5, 0.5, 0}, {0.3, 6, 8});
            plot.block({5, 0.5, 0}, {0.3, 6, 8});
            for (const double along : {25.0, 75.0}) {
                moveTo(x + plot.between(60, 80), z + along);
                const std::size_t kind = plot.oneOf(3);
                core::Shot& shot = kind == 0
                                       ? plot.shot(core::orbitType)
                                       : plot.camera({0, 14, 24}, kind == 1 ? std::optional(dvec3(0)) : std::nullopt);
                shot.orbit.distance = 3;
                plot.zone({0, -5, 0}, {plot.between(14, 24), 14, plot.between(14, 24)}, shot.name);
            }
        }
    }
    const auto level =
        std::make_shared<const Level>(std::make_shared<const LevelFile>(hills(width)), plot.project().level);
    return {plot.project(), std::make_shared<const Geometry>(level, plot.project())};
}

} // namespace sightline::model
