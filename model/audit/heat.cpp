#include "model/audit/heat.h"

#include "model/ground/tiles.h"
#include "model/scene/colors.h"
#include "model/scene/placement.h"

namespace sightline::model {
namespace {

const Color mild{0.98F, 0.8F, 0.2F, 1};
const Color grave{0.95F, 0.15F, 0.12F, 1};

/// Each sighting warms the squares that are a few steps from it.
void warm(std::map<Territory::Index, float>& heat, const Territory& territory, const dvec3& place, float weight) {
    constexpr double reach = 2.8;
    const std::optional<Territory::Index> start = territory.squareAt(place);
    if (!start) {
        return;
    }
    std::vector warmed{*start};
    for (std::size_t next = 0; next < warmed.size(); ++next) {
        const Survey::Square& square = territory.square(warmed[next]);
        heat[warmed[next]] += weight * static_cast<float>(std::max(1 - glm::distance(square.feet, place) / reach, 0.1));
        for (const Survey::Link& link : square.links) {
            if (glm::distance(territory.square(link.to).feet, place) < reach &&
                std::ranges::count(warmed, link.to) == 0) {
                warmed.push_back(link.to);
            }
        }
    }
}

} // namespace

Drawing heatDrawing(const Audit& audit, const Report& report) {
    const Project& project = audit.project();
    const Territory& territory = audit.territory();
    Drawing drawing;
    std::map<Territory::Index, float> heat;
    for (const Finding& finding : report.findings) {
        if (finding.accepted) {
            continue;
        }
        for (const dvec3& place : finding.places) {
            warm(heat, territory, place, finding.fails() ? 1.0F : 0.3F);
        }
        const dvec3& foot = finding.worst.position;
        drawing.lines.push_back({foot, foot + upAt(project, foot) * 2.5, finding.fails() ? grave : mild, 4});
    }
    for (const auto& [index, warmth] : heat) {
        const Color color =
            withOpacity(glm::mix(mild, grave, std::min(warmth, 1.0F)), std::min(0.3F + warmth * 1.5F, 0.75F));
        addTile(drawing, cornersOf(project, territory.survey(), territory.square(index), 1), color);
    }
    return drawing;
}

} // namespace sightline::model
