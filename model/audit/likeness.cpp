#include "model/audit/likeness.h"

#include "model/audit/rules/rules.h"
#include "model/project/objects.h"

namespace sightline::model {

Likeness::Likeness(std::span<const Finding> findings, const Project& project) : project_(project) {
    const double near = 5 * Build::ofHeight(characterOf(project).body.height).scale();
    std::vector<core::BoxTree::Item> boxes;
    for (const Finding& finding : findings) {
        for (const Sighting& sighting : finding.sightings) {
            // What is wrong with an object, or with a change of shot, is the same wherever that has been moved to.
            const bool isOfObject = !sighting.walk || !sighting.fault.other.empty();
            boxes.push_back(
                {core::BoxTree::Box::around(sighting.position, isOfObject ? core::worldLimit : near), boxes.size()});
            sightings_.emplace_back(&finding, &sighting);
        }
    }
    tree_ = core::BoxTree(std::move(boxes));
}

/// A camera that was added since stands in for the one at fault.
bool Likeness::isSameCulprit(const Fault& earlier, const Fault& later) const {
    const bool isAdded = later.cause->rule.blames == Blame::Shot &&
                         findNamed(project_.rig.shots, later.culprit) == nullptr &&
                         findNamed(project_.rig.waiting.cameras, later.culprit) == nullptr;
    const bool isSameChange = std::minmax(earlier.culprit, earlier.other) == std::minmax(later.culprit, later.other);
    return earlier.other.empty() ? earlier.culprit == later.culprit || isAdded : isSameChange;
}

const Finding* Likeness::of(const Sighting& sighting) const {
    const Finding* gravest = nullptr;
    tree_.search({sighting.position, sighting.position}, [&](std::size_t index) {
        const auto [finding, earlier] = sightings_[index];
        const bool isGraver = gravest == nullptr ||
                              (finding->severity == Problem::Severity::Error && gravest->severity != finding->severity);
        if (isGraver && &earlier->fault.cause->rule == &sighting.fault.cause->rule &&
            isSameCulprit(earlier->fault, sighting.fault)) {
            gravest = finding;
        }
    });
    return gravest;
}

std::vector<Finding> findingsGone(const std::vector<Finding>& earlier, const Project& project,
                                  const std::vector<Finding>& later) {
    std::vector<Finding> gone;
    for (const Finding& finding : earlier) {
        const Likeness likeness({&finding, 1}, project);
        const auto remains = [&](const Finding& other) {
            return other.kind == finding.kind && std::ranges::any_of(other.sightings, [&](const Sighting& sighting) {
                       return likeness.of(sighting) != nullptr;
                   });
        };
        if (std::ranges::none_of(later, remains)) {
            gone.push_back(finding);
        }
    }
    return gone;
}

} // namespace sightline::model
