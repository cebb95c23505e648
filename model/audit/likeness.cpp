#include "model/audit/likeness.h"

#include "model/audit/rules/rules.h"
#include "model/project/objects.h"

namespace sightline::model {

namespace {

std::tuple<const Rule*, std::string, std::string> changeOf(const Fault& fault) {
    const auto [first, second] = std::minmax(fault.culprit, fault.other);
    return {&fault.cause->rule, first, second};
}

} // namespace

Likeness::Likeness(std::span<const Finding> findings, const Project& project) : project_(project) {
    const double near = 5 * Build::ofHeight(characterOf(project).body.height).scale();
    std::vector<core::BoxTree::Item> boxes;
    for (const Finding& finding : findings) {
        for (const Sighting& sighting : finding.sightings) {
            if (sighting.walk && sighting.fault.other.empty()) {
                boxes.push_back({core::BoxTree::Box::around(sighting.position, near), boxes.size()});
                sightings_.emplace_back(&finding, &sighting);
            } else {
                placeless_[changeOf(sighting.fault)].insert(&finding);
            }
        }
    }
    tree_ = core::BoxTree(std::move(boxes));
}

/// A camera that was added since stands in for the one at fault.
bool Likeness::isAdded(const Fault& later) const {
    return later.cause->rule.blames == Blame::Shot && findNamed(project_.rig.shots, later.culprit) == nullptr &&
           findNamed(project_.rig.waiting.cameras, later.culprit) == nullptr;
}

void Likeness::forEachMatch(const Sighting& sighting, const std::function<void(const Finding&)>& visit) const {
    const Fault& later = sighting.fault;
    for (const Blamed& blamed : {changeOf(later), changeOf({later.cause, later.culprit})}) {
        if (const auto found = placeless_.find(blamed); found != placeless_.end()) {
            std::ranges::for_each(found->second, [&](const Finding* finding) { visit(*finding); });
        }
    }
    const bool standsIn = isAdded(later);
    tree_.search({sighting.position, sighting.position}, [&](std::size_t index) {
        const auto [finding, earlier] = sightings_[index];
        if (&earlier->fault.cause->rule == &later.cause->rule &&
            (standsIn || earlier->fault.culprit == later.culprit)) {
            visit(*finding);
        }
    });
}

const Finding* Likeness::of(const Sighting& sighting) const {
    const Finding* gravest = nullptr;
    forEachMatch(sighting, [&](const Finding& finding) {
        if (gravest == nullptr || (finding.fails() && !gravest->fails())) {
            gravest = &finding;
        }
    });
    return gravest;
}

std::vector<Finding> findingsGone(const std::vector<Finding>& earlier, const Project& project,
                                  const std::vector<Finding>& later) {
    const Likeness likeness(earlier, project);
    std::set<const Finding*> remaining;
    for (const Finding& finding : later) {
        for (const Sighting& sighting : finding.sightings) {
            likeness.forEachMatch(sighting, [&](const Finding& match) { remaining.insert(&match); });
        }
    }
    std::vector<Finding> gone;
    std::ranges::copy_if(earlier, std::back_inserter(gone),
                         [&](const Finding& finding) { return !remaining.contains(&finding); });
    return gone;
}

} // namespace sightline::model
