#include "model/audit/vantage.h"

#include "model/audit/zone_ground.h"
#include "model/level/shapes.h"
#include "model/project/references.h"
#include "model/scene/placement.h"

namespace sightline::model {
namespace {

constexpr std::size_t mostGround = 1200;

} // namespace

Vantages::Vantages(const Testbed& testbed)
    : project_(testbed.project()), territory_(*testbed.territory()), eyes_(project_, *testbed.geometry()),
      scale_(Build::ofHeight(characterOf(project_).body.height).scale()) {}

std::vector<dvec3> Vantages::groundOf(const core::Zone& zone) const {
    std::vector<dvec3> ground;
    for (const Survey& survey : hasShape(zone) ? std::span(territory_.surveys()) : std::span<const Survey>()) {
        const ZoneGround inside(project_, zone, survey);
        for (const Survey::Index index : thinned(inside.squares(), mostGround)) {
            ground.push_back(survey.square(index).feet);
        }
    }
    return thinned(ground, mostGround);
}

std::vector<dvec3> Vantages::groundOf(const std::string& shot) const {
    const auto shows = [&](const std::string& asked) {
        return std::ranges::count(shotsWithin(project_, asked), shot, &core::Shot::name) > 0;
    };
    if (defaultShot(project_) != nullptr && shows(defaultShot(project_)->name)) {
        return territory_.groundNear(boundsRound(dvec3(0), core::worldLimit), mostGround);
    }
    std::vector<dvec3> ground;
    for (const core::Zone& zone : project_.rig.zones) {
        if (shows(zone.shot)) {
            std::ranges::copy(groundOf(zone), std::back_inserter(ground));
        }
    }
    return thinned(ground, mostGround);
}

dvec3 Vantages::onBody(const dvec3& feet, double share) const {
    return feet + upAt(project_, feet) * (characterOf(project_).body.height * share);
}

/// The hips will do where there is no room to stand.
bool Vantages::sees(const dvec3& camera, const dvec3& feet) const {
    const dvec3 chest = onBody(feet, 0.75);
    return eyes_.sees(camera, chest) ||
           (!eyes_.sees(onBody(feet, 0.3), chest) && eyes_.sees(camera, onBody(feet, 0.3)));
}

std::vector<dvec3> Vantages::near(const dvec3& camera, const std::vector<dvec3>& ground, std::size_t most) const {
    constexpr int headings = 8;
    const dquat level = levelAt(project_, camera);
    std::vector<dvec3> ways{level * unitY, level * -unitY};
    for (int heading = 0; heading < headings; ++heading) {
        const dvec3 way = core::headingOf(360.0 * heading / headings);
        ways.push_back(level * way);
        ways.push_back(level * glm::normalize(way + unitY));
    }
    std::vector<dvec3> found;
    for (const double distance : {0.5, 1.0, 2.0, 3.0, 4.5, 7.0, 10.0, 14.0}) {
        const auto serves = [&](const dvec3& way) {
            const dvec3 place = tidy(camera + way * (distance * scale_));
            return std::ranges::all_of(ground, [&](const dvec3& feet) { return sees(place, feet); }) &&
                   !eyes_.touches(place, 0.3 * scale_);
        };
        if (const auto way = std::ranges::find_if(ways, serves); way != ways.end() && found.size() < most) {
            found.push_back(tidy(camera + *way * (distance * scale_)));
        }
    }
    return found;
}

/// Over the ground itself, and over what lies round it.
std::vector<dvec3> Vantages::standsRound(const std::vector<dvec3>& ground) const {
    constexpr std::size_t mostStands = 90;
    const double headroom = 0.35 * scale_;
    std::vector<dvec3> below = thinned(ground, mostStands);
    for (const dvec3& feet : thinned(ground, 10)) {
        std::ranges::copy(territory_.groundNear(boundsRound(feet, 6 * scale_), 11), std::back_inserter(below));
    }
    std::vector<dvec3> stands;
    for (const dvec3& feet : below) {
        const Ray upward{onBody(feet, 0.3), upAt(project_, feet)};
        for (const double rise : {3.0, 5.5, 10.0}) {
            const dvec3 stand = tidy(upward.at(eyes_.room(upward, rise * scale_ + headroom) - headroom));
            if ((stands.empty() || stands.back() != stand) && !eyes_.touches(stand, 0.25 * scale_)) {
                stands.push_back(stand);
            }
        }
    }
    return stands;
}

Vantages::Candidate Vantages::judge(const dvec3& position, const std::vector<dvec3>& ground,
                                    const std::optional<dvec3>& like) const {
    const double farthest = 45 * scale_;
    Candidate candidate{position, {}};
    for (std::size_t index = 0; index < ground.size(); ++index) {
        const dvec3& feet = ground[index];
        const dvec3 way = core::flatten(feet - position, upAt(project_, feet));
        const bool looksAlike = !like || glm::dot(way, feet - *like) > 0;
        if (glm::distance(position, feet) < farthest && looksAlike && sees(position, feet)) {
            candidate.seen.push_back(index);
            candidate.quality += std::min(glm::length(way), 8 * scale_) - glm::distance(position, feet) / 4;
        }
    }
    return candidate;
}

Vantages::Cover Vantages::covering(const std::vector<dvec3>& ground, std::size_t most,
                                   const std::optional<dvec3>& like) const {
    std::vector<Candidate> candidates;
    for (const dvec3& stand : standsRound(ground)) {
        candidates.push_back(judge(stand, ground, like));
    }
    // Each camera in turn is the one that sees the most of what is left.
    Cover cover;
    std::vector<bool> covered(ground.size());
    const auto worthOf = [&](const Candidate& candidate) {
        return std::pair(std::ranges::count_if(candidate.seen, [&](std::size_t index) { return !covered[index]; }),
                         candidate.quality);
    };
    while (!candidates.empty() && cover.cameras.size() < most) {
        const Candidate& best = *std::ranges::max_element(candidates, {}, worthOf);
        if (worthOf(best).first == 0) {
            break;
        }
        cover.cameras.push_back(best.position);
        for (const std::size_t index : best.seen) {
            covered[index] = true;
        }
        cover.seen =
            static_cast<double>(std::count(covered.begin(), covered.end(), true)) / static_cast<double>(ground.size());
    }
    return cover;
}

} // namespace sightline::model
