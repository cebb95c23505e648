#include "model/ground/coverage.h"

#include "model/document/objects.h"
#include "model/ground/tiles.h"
#include "model/level/shapes.h"
#include "model/scene/colors.h"
#include "model/scene/placement.h"
#include "rig/complete_rig.h"
#include "rig/zone_volume.h"

namespace sightline::model {
namespace {

using Contest = Cover::Contest;

void enter(Cover& cover, const core::Zone& zone) {
    const core::Zone* other = &zone;
    if (cover.winner == nullptr || zone.priority >= cover.winner->priority) {
        std::swap(cover.winner, other);
    }
    for (const core::Zone* candidate : {std::exchange(cover.rival, nullptr), other}) {
        if (candidate != nullptr && candidate->shot != cover.winner->shot &&
            (cover.rival == nullptr || candidate->priority > cover.rival->priority)) {
            cover.rival = candidate;
        }
    }
    const bool ties = cover.rival != nullptr && cover.rival->priority == cover.winner->priority;
    cover.contest = cover.rival == nullptr ? Contest::None : (ties ? Contest::Tie : Contest::Overlap);
}

} // namespace

std::vector<Cover> coverOf(const Project& project, const Survey& survey) {
    std::vector<dvec3> points;
    points.reserve(survey.squares.size());
    for (const Survey::Square& square : survey.squares) {
        points.push_back(square.feet + upAt(project, square.feet) * project.rig.subject.zoneHeight);
    }
    std::vector<Cover> covers(points.size());
    for (const core::Zone& zone : project.rig.zones) {
        if (zone.shot.empty() || !zone.condition.when.empty() || !hasShape(zone)) {
            continue;
        }
        const core::ZoneVolume volume(zone);
        for (std::size_t index = 0; index < points.size(); ++index) {
            if (volume.contains(points[index], 0)) {
                enter(covers[index], zone);
            }
        }
    }
    return covers;
}

CoverageMap mapCoverage(const Project& project, const Survey& survey) {
    const std::vector<Cover> covers = coverOf(project, survey);
    const std::string usual = defaultShot(project) != nullptr ? defaultShot(project)->name : core::implicitShotName;
    CoverageMap map;
    map.complete = survey.complete;
    for (std::size_t index = 0; index < covers.size(); ++index) {
        const Cover& cover = covers[index];
        const Survey::Square& square = survey.squares[index];
        const bool nearStart = glm::distance(square.feet, project.spawn.position) < Survey::openGround;
        if (cover.winner == nullptr && square.openness > Survey::openGround && !nearStart) {
            continue;
        }
        const std::string& shot = cover.winner != nullptr ? cover.winner->shot : usual;
        const Color color = withOpacity(shotColor(project, shot), cover.winner != nullptr ? 0.7F : 0.45F);
        const Color rival = cover.rival != nullptr ? withOpacity(shotColor(project, cover.rival->shot), 0.9F) : color;
        const std::array<dvec3, 4> corners = cornersOf(project, survey, square, 1);
        const double area = glm::length(core::flatten(corners[1] - corners[0], upAt(project, square.feet))) *
                            glm::length(core::flatten(corners[2] - corners[1], upAt(project, square.feet)));
        const bool isOdd = (square.column.across + square.column.along) % 2 != 0;
        addTile(map.drawing, corners, cover.contest == Contest::Tie && isOdd ? withOpacity(rival, color.a) : color);
        map.areas[shot] += area;
        if (cover.contest != Contest::None) {
            const Color mark = cover.contest == Contest::Tie ? Color(1) : rival;
            addTile(map.drawing, cornersOf(project, survey, square, 0.3), mark);
            double& contested = cover.contest == Contest::Tie ? map.tiedArea : map.overlapArea;
            contested += area;
        }
    }
    return map;
}

} // namespace sightline::model
