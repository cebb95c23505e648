#include "model/level/spawn_finder.h"

#include <regex>
#include <set>

namespace sightline::model {
namespace {

constexpr int columnsPerSide = 28;
constexpr int mostFloors = 12;
constexpr int directions = 12;
constexpr double bodyRadius = 0.5;
constexpr double sightRange = 60;

struct Candidate {
    Spawn spawn;
    double score = 0;
};

bool bodyFits(const Geometry& geometry, const dvec3& feet) {
    const Vec3 hips = toPlain(feet + unitY * 0.8);
    return !geometry.world().pushOut(hips, bodyRadius, {}).found &&
           !geometry.world().sweep(hips, toPlain(feet + unitY * 1.6), bodyRadius, {}).found &&
           !geometry.cast({feet + unitY * 0.02, unitY}, 0.8);
}

/// How much of what is overhead is the underside of a floor, as it is beneath a level or inside a solid.
double undersideShare(const Geometry& geometry, const dvec3& from) {
    double share = 0;
    for (int index = 0; index < directions; ++index) {
        const dvec3 direction = core::armDirection(360.0 * index / directions, index % 2 == 0 ? 75 : 40);
        const std::optional<SurfacePoint> above = geometry.cast({from, direction}, sightRange);
        share += above && geometry.isFloor(*above) ? 1.0 / directions : 0;
    }
    return share;
}

/// The largest flat area is often a roof or the ground round a town. Where players go, there are walls on most sides,
/// at a distance, and the floor goes on.
Candidate rate(const Geometry& geometry, const dvec3& feet) {
    const dvec3 chest = feet + unitY * 1.2;
    Candidate candidate{{tidy(feet), -unitZ}, 0};
    std::set<std::pair<long, long>> wallPlanes; // A bare shell has few, and a place that was designed has many.
    double longestView = 0;
    double nearestWall = sightRange;
    for (int index = 0; index < directions; ++index) {
        const dvec3 direction = core::headingOf(360.0 * index / directions);
        const std::optional<SurfacePoint> wall = geometry.cast({chest, direction}, sightRange);
        const double distance = wall ? wall->distance : sightRange;
        candidate.score += wall ? 0.5 + 0.5 * std::min(distance / 12, 1.0) : 0.1;
        const dvec3 onward = chest + direction * std::min(distance * 0.8, 4.0);
        candidate.score += geometry.cast({onward, -unitY}, 1.7) ? 0.6 : 0;
        if (wall) {
            const long facing = std::lround(core::yawOf(wall->normal) / 5);
            wallPlanes.emplace(facing, std::lround(2 * glm::dot(wall->position - chest, wall->normal)));
        }
        nearestWall = std::min(nearestWall, distance);
        // The camera needs room behind the character.
        const std::optional<SurfacePoint> behind = geometry.cast({chest, -direction}, 5);
        const double view = (wall ? distance : 1) * (behind ? behind->distance / 10 : 1);
        if (view > longestView) {
            longestView = view;
            candidate.spawn.forward = tidy(direction);
        }
    }
    candidate.score += std::min(nearestWall, 3.0) / 3;
    // Some levels are wound inside out, so winding counts without deciding.
    candidate.score += (geometry.isFloor({feet}) ? 2 : 0) - 8 * undersideShare(geometry, chest);
    candidate.score += 0.3 * static_cast<double>(wallPlanes.size());
    const Bounds& busy = geometry.busyBounds();
    candidate.score -=
        2 * core::horizontalLength(feet - busy.center()) / std::max(core::horizontalLength(busy.size()), 1.0);
    return candidate;
}

void searchArea(const Geometry& geometry, const Bounds& area, std::optional<Candidate>& best) {
    for (int column = 0; column < columnsPerSide * columnsPerSide; ++column) {
        const int row = column / columnsPerSide;
        const dvec3 share = (dvec3(column % columnsPerSide, 0, row) + 0.5) / static_cast<double>(columnsPerSide);
        dvec3 from = area.min + area.size() * share;
        from.y = geometry.bounds().max.y + 1;
        for (int floor = 0; floor < mostFloors; ++floor) {
            const std::optional<SurfacePoint> ground = geometry.cast({from, -unitY}, geometry.bounds().size().y + 2);
            if (!ground) {
                break;
            }
            // What lies under water is its bed.
            if (isWater(geometry, *ground)) {
                break;
            }
            if (ground->normal.y > 0.9 && bodyFits(geometry, ground->position)) {
                const Candidate candidate = rate(geometry, ground->position);
                best = !best || candidate.score > best->score ? candidate : best;
            }
            from = ground->position - unitY * 0.01;
        }
    }
}

} // namespace

bool isWater(const Geometry& geometry, const SurfacePoint& point) {
    static const std::regex watery(R"((^|[^a-z])(water|river|lake|sea|ocean|pond|lava)s?($|[^a-z]))",
                                   std::regex::icase);
    const Level* level = geometry.level();
    if ((point.tags & tag::water) != 0 || level == nullptr) {
        return (point.tags & tag::water) != 0;
    }
    const auto isNamedSo = [&](std::size_t index) {
        const Part& part = level->file->parts[index];
        return std::regex_search(part.node.substr(part.node.rfind('/') + 1) + ' ' + materialOf(*level->file, part),
                                 watery);
    };
    for (std::size_t part = 0; part < level->partBounds.size(); ++part) {
        if (level->partBounds[part].meets({point.position, point.position}, 0.01) && isNamedSo(part)) {
            return isNamedSo(level->partAt(point.position).value_or(part));
        }
    }
    return false;
}

std::optional<Spawn> findSpawn(const Geometry& geometry) {
    if (geometry.level() != nullptr && geometry.level()->spawn()) {
        return geometry.level()->spawn();
    }
    std::optional<Candidate> best;
    for (const Bounds& area : {geometry.busyBounds(), geometry.bounds()}) {
        if (!best && !area.empty()) {
            searchArea(geometry, area, best);
        }
    }
    return best ? std::optional(best->spawn) : std::nullopt;
}

} // namespace sightline::model
