#include "model/audit/heat.h"

#include "model/ground/tiles.h"
#include "model/scene/colors.h"
#include "model/scene/placement.h"

namespace sightline::model {
namespace {

const Color mild{0.98F, 0.8F, 0.2F, 1};
const Color grave{0.95F, 0.15F, 0.12F, 1};

/// A survey, and one of its squares.
using Heat = std::map<std::pair<const Survey*, Survey::Index>, float>;

/// Each sighting warms the squares that are a few steps from it, as the first character that gets there has them.
void warm(Heat& heat, const Territory& territory, const dvec3& place, float weight) {
    for (const Survey& survey : territory.surveys()) {
        const double reach = 2.8 * survey.grid().spacing();
        const std::optional<Survey::Index> start = survey.squareAt(survey.grid().columnAt(place), place, reach * 1.5);
        if (!start) {
            continue;
        }
        const dvec3 middle = survey.square(*start).feet;
        const auto awayOf = [&](Survey::Index index) {
            return glm::distance(survey.square(index).feet, middle) / reach;
        };
        std::vector warmed{*start};
        for (std::size_t next = 0; next < warmed.size(); ++next) {
            heat[{&survey, warmed[next]}] += weight * static_cast<float>(std::max(1 - awayOf(warmed[next]), 0.1));
            const Survey::Links links = survey.linksOf(warmed[next]);
            for (const Survey::Link& link : links.items()) {
                if (awayOf(link.to) < 1 && std::ranges::count(warmed, link.to) == 0) {
                    warmed.push_back(link.to);
                }
            }
        }
        return;
    }
}

} // namespace

Drawing heatDrawing(const Audit& audit, const Report& report) {
    constexpr std::size_t mostSightings = 1000;
    const Project& project = audit.project();
    const Territory& territory = audit.territory();
    Drawing drawing;
    Heat heat;
    for (const Finding& finding : report.findings) {
        if (finding.accepted) {
            continue;
        }
        for (const Sighting& sighting : thinned(finding.sightings, mostSightings)) {
            warm(heat, territory, sighting.position, finding.fails() ? 1.0F : 0.3F);
        }
        const dvec3& foot = finding.worst().position;
        drawing.lines.push_back({foot, foot + upAt(project, foot) * 2.5, finding.fails() ? grave : mild, 4});
    }
    for (const auto& [square, warmth] : heat) {
        const Color color =
            withOpacity(glm::mix(mild, grave, std::min(warmth, 1.0F)), std::min(0.3F + warmth * 1.5F, 0.75F));
        addTile(drawing, cornersOf(*square.first, square.second, 1), color);
    }
    return drawing;
}

} // namespace sightline::model
