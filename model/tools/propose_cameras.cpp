#include "model/audit/eyes.h"
#include "model/scene/placement.h"
#include "model/tools/cinema_edits.h"
#include "rig/zone_volume.h"

namespace sightline::model {
namespace {

struct Candidate {
    dvec3 position;
    std::vector<std::size_t> seen; ///< The heads that it sees.
    double quality = 0;            ///< Among equals, one that stands well back and high is better.
};

template <class T>
std::vector<T> thinned(const std::vector<T>& items, std::size_t most) {
    std::vector<T> some;
    for (std::size_t index = 0; index < std::min(items.size(), most); ++index) {
        some.push_back(items[items.size() <= most ? index : index * items.size() / most]);
    }
    return some;
}

Candidate candidateAbove(const dvec3& head, double rise, const std::vector<dvec3>& heads, const Project& project,
                         const Eyes& eyes) {
    constexpr double headroom = 0.35;
    constexpr double farthest = 35;
    const Ray upward{head, upAt(project, head)};
    Candidate candidate{upward.at(std::max(eyes.room(upward, rise + headroom) - headroom, 0.0)), {}};
    if (eyes.touches(candidate.position, 0.25)) {
        return candidate;
    }
    for (std::size_t index = 0; index < heads.size(); ++index) {
        const double distance = glm::distance(candidate.position, heads[index]);
        if (distance < farthest && eyes.sees(candidate.position, heads[index])) {
            candidate.seen.push_back(index);
            candidate.quality += std::min(distance, 10.0);
        }
    }
    return candidate;
}

} // namespace

Proposal proposeCameras(const Project& project, const Geometry& geometry, const Survey& survey,
                        const core::Zone& zone) {
    constexpr std::size_t mostHeads = 1500;
    constexpr std::size_t mostStands = 150;
    constexpr std::size_t mostCameras = 6;
    const core::ZoneVolume volume(zone);
    std::vector<dvec3> heads;
    for (const Survey::Square& square : survey.squares) {
        const dvec3 up = upAt(project, square.feet);
        if (volume.contains(square.feet + up * project.rig.subject.zoneHeight, zone.exitMargin)) {
            heads.push_back(square.feet + up * project.rig.subject.height * (square.low ? 0.3 : 0.8));
        }
    }
    heads = thinned(heads, mostHeads);
    const Eyes eyes(project, geometry);
    std::vector<Candidate> candidates;
    for (const dvec3& head : thinned(heads, mostStands)) {
        for (const double rise : {1.6, 4.0}) {
            candidates.push_back(candidateAbove(head, rise, heads, project, eyes));
        }
    }
    // Each camera in turn is the one that sees the most of what is left.
    Proposal proposal;
    std::vector<bool> covered(heads.size());
    const auto worthOf = [&](const Candidate& candidate) {
        return std::pair(std::ranges::count_if(candidate.seen, [&](std::size_t head) { return !covered[head]; }),
                         candidate.quality);
    };
    while (!candidates.empty() && proposal.cameras.size() < mostCameras) {
        const Candidate& best = *std::ranges::max_element(candidates, {}, worthOf);
        if (worthOf(best).first == 0) {
            break;
        }
        proposal.cameras.push_back(best.position);
        for (const std::size_t head : best.seen) {
            covered[head] = true;
        }
        proposal.seen =
            static_cast<double>(std::count(covered.begin(), covered.end(), true)) / static_cast<double>(heads.size());
    }
    return proposal;
}

} // namespace sightline::model
