#include "model/audit/plan/plan.h"

#include "model/audit/plan/drafter.h"
#include "model/base/parallel.h"

#include <unordered_set>

namespace sightline::model {
namespace {

/// One part of a plan, which depends on no other. It returns the area that it leaves to lanes.
using PlanPart = std::pair<std::size_t, std::function<double(Drafter&)>>;

void addDistricts(std::vector<PlanPart>& parts, const Survey& survey, std::size_t number, const World& world,
                  std::uint64_t seed) {
    constexpr std::int64_t districtWidth = 64;
    // So little open ground takes only moments to cover.
    constexpr std::size_t fewPlains = 500;
    std::map<Grid::Column, std::vector<const Survey::Patch*>> districts;
    std::size_t plains = 0;
    for (const Survey::Patch& patch : survey.patches()) {
        districts[patch.corner.cornerOf(districtWidth)].push_back(&patch);
        plains += patch.plain ? 1 : 0;
    }
    const auto lane = plains > fewPlains ? std::optional(static_cast<int>(seed * 3 % Plain::width)) : std::nullopt;
    for (auto& district : districts) {
        parts.emplace_back(number, [patches = std::move(district.second), &world, lane](Drafter& drafter) {
            return planDistrict(drafter, patches, world, lane);
        });
    }
}

} // namespace

Plan planWalks(const Project& project, const Geometry& geometry, const Territory& territory, std::uint64_t seed,
               unsigned threads) {
    std::vector<PlanPart> parts;
    for (std::size_t number = 0; number < territory.surveys().size(); ++number) {
        for (const core::Zone& zone : project.rig.zones) {
            parts.emplace_back(number, [&](Drafter& drafter) {
                planZone(drafter, zone, geometry.world());
                return 0.0;
            });
        }
        addDistricts(parts, territory.surveys()[number], number, geometry.world(), seed);
        parts.emplace_back(number, [&](Drafter& drafter) {
            planSights(drafter, geometry);
            return 0.0;
        });
    }
    std::vector<Plan> drafts(parts.size());
    shareOut(parts.size(), threads, [&](std::size_t part) {
        Drafter drafter(project, territory, parts[part].first, seed);
        const double sparseArea = parts[part].second(drafter);
        drafts[part] = {std::move(drafter.walks), parts[part].first == 0 ? sparseArea : 0};
        return true;
    });
    Plan plan;
    for (Plan& draft : drafts) {
        std::ranges::move(draft.walks, std::back_inserter(plan.walks));
        plan.sparseArea += draft.sparseArea;
    }
    std::ranges::stable_sort(plan.walks, {}, &Walk::purpose);
    std::unordered_set<std::uint64_t> keys;
    std::erase_if(plan.walks, [&](const Walk& walk) { return !keys.insert(walk.key).second; });
    return plan;
}

} // namespace sightline::model
