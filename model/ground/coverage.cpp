#include "model/ground/coverage.h"

#include "model/document/objects.h"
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

/// A square's corners, on its slope and just above it. `share` shrinks it.
std::array<dvec3, 4> cornersOf(const Project& project, const Survey& survey, const Survey::Square& square,
                               double share) {
    const CharacterSettings& character = characterOf(project);
    const dvec3 up = upAt(project, square.feet);
    const double lift = 0.1 - 0.05 * share + (square.afloat ? character.swim.depth * character.body.height : 0);
    const dvec3 normal = glm::dot(square.normal, up) > 0.7 ? square.normal : up;
    std::array<dvec3, 4> corners{{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}};
    for (dvec3& corner : corners) {
        corner = survey.grid.pointIn(square.column, square.feet, dvec2(corner) * share / 2.0);
        corner += up * (glm::dot(square.feet - corner, normal) / glm::dot(up, normal) + lift);
    }
    return corners;
}

} // namespace

std::vector<Cover> coverOf(const Project& project, const Survey& survey) {
    std::vector<dvec3> points;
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
    const auto paint = [&](const std::array<dvec3, 4>& corners, const Color& one, const Color& other) {
        map.drawing.glass.push_back({{corners[0], corners[1], corners[2]}, one});
        map.drawing.glass.push_back({{corners[0], corners[2], corners[3]}, other});
    };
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
        paint(corners, color, cover.contest == Contest::Tie ? rival : color);
        map.areas[shot] += area;
        if (cover.contest != Contest::None) {
            const Color mark = cover.contest == Contest::Tie ? Color(1) : rival;
            paint(cornersOf(project, survey, square, 0.3), mark, mark);
            (cover.contest == Contest::Tie ? map.tiedArea : map.overlapArea) += area;
        }
    }
    return map;
}

} // namespace sightline::model
