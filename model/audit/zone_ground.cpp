#include "model/audit/zone_ground.h"

#include "model/ground/flights.h"
#include "model/level/shapes.h"

namespace sightline::model {

ZoneGround::ZoneGround(const Project& project, const core::Zone& zone, const Survey& survey)
    : project_(project), zone_(zone), survey_(survey), volume_(zone),
      height_(zoneHeightOf(project, survey.character())) {
    const double steps = 4 * survey.grid().spacing();
    for (const Survey::Index index : survey.squaresNear(boundsGrownBy(steps + height_))) {
        const dvec3 feet = survey.square(index).feet;
        if (holds(feet)) {
            squares_.push_back(index);
        } else if (volume_.contains(feet + survey.grid().upAt(feet) * height_, steps)) {
            outside_.push_back(index);
        }
    }
}

Bounds ZoneGround::boundsGrownBy(double margin) const {
    Bounds bounds;
    for (const Triangle& face : solidOf(zone_).faces) {
        std::ranges::for_each(face, [&](const dvec3& corner) { bounds.add(corner); });
    }
    // A sphere bulges past its faces.
    const dvec3 grown = bounds.size() * 0.02 + margin;
    return {bounds.min - grown, bounds.max + grown};
}

bool ZoneGround::holds(const dvec3& feet) const {
    return volume_.contains(feet + survey_.grid().upAt(feet) * height_, 0);
}

std::vector<ZoneGround::Entry> ZoneGround::entries() const {
    constexpr int samples = 8;
    std::vector<Entry> entries;
    for (const Survey::Index index : outside_) {
        const dvec3 start = survey_.square(index).feet;
        const Survey::Links links = survey_.linksOf(index);
        for (const Survey::Link& link : links.items()) {
            const dvec3 end = survey_.square(link.to).feet;
            for (int sample = samples; sample > 0; --sample) {
                if (const dvec3 feet = glm::mix(start, end, sample / double{samples}); holds(feet)) {
                    entries.push_back({index, link.to, feet});
                    break;
                }
            }
        }
    }
    return entries;
}

std::optional<Survey::Index> ZoneGround::groundBelow() const {
    constexpr int stages = 12;
    const double highest = highestJumpOf(survey_.character());
    for (const Survey::Index index : survey_.squaresNear(boundsGrownBy(highest + height_))) {
        const Survey::Square square = survey_.square(index);
        for (int stage = 1; stage <= stages && !square.low; ++stage) {
            if (holds(square.feet + survey_.grid().upAt(square.feet) * (highest * stage / stages))) {
                return index;
            }
        }
    }
    return std::nullopt;
}

std::optional<Survey::Leap> ZoneGround::leapInto(const World& world) const {
    const Grid& grid = survey_.grid();
    std::vector<Takeoff> takeoffs;
    for (const Survey::Index index : survey_.squaresNear(boundsGrownBy(48 * grid.spacing()))) {
        takeoffs.push_back({survey_.square(index).feet, index});
    }
    const Scout scout(world, project_.rig.world, survey_.character());
    const Flights flights(scout, grid, std::move(takeoffs));
    const dvec3 toFeet = -grid.upAt(zone_.position) * height_;
    std::vector places{zone_.position};
    for (const auto& [from, to] : solidOf(zone_).edges) {
        places.push_back(from + core::limitLength(zone_.position - from, grid.spacing()));
    }
    for (const dvec3& place : places) {
        const dvec3 feet = place + toFeet;
        if (const std::optional<Flight> flight =
                holds(feet) && scout.canStandAt(feet) ? flights.to(feet) : std::nullopt) {
            return Survey::Leap{*flight->from.square, feet, flight->passage};
        }
    }
    return std::nullopt;
}

} // namespace sightline::model
