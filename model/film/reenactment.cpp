#include "model/film/reenactment.h"
#include "model/character/character.h"
#include "model/film/replayer.h"
#include "model/project/objects.h"

namespace sightline::model {

void Reenactment::pose(const Film& film, std::size_t moment, double dt, const Project& project,
                       const std::shared_ptr<const Geometry>& geometry) {
    constexpr double longestStride = 0.25;
    const Feed::Line& line = film.feed().lines()[moment];
    const Input& input = line.input;
    CharacterPose pose = standingPose({film.moments()[moment].feet, toGlm(input.forward)}, project.rig.world);
    pose.state = input.state;
    if (input.hasVelocity) {
        pose.velocity = toGlm(input.velocity);
    } else if (moment > 0 && input.dt > 0 && !input.teleport) {
        pose.velocity = (pose.feet - film.moments()[moment - 1].feet) / input.dt;
    }
    if (dt == 0 || dt > longestStride) {
        animator_ = {};
    }
    if (!scenery_ || &scenery_->geometry() != geometry.get()) {
        scenery_.emplace(geometry);
    }
    arrange(*scenery_, line, toGlm(input.position) - pose.feet);
    animator_.update(pose, characterOf(project), scenery_->world(), std::nullopt, std::min(dt, longestStride));
}

} // namespace sightline::model
