#include "model/audit/recording_judge.h"

#include "model/audit/untried.h"
#include "model/formats/rig_file.h"
#include "model/scene/placement.h"

namespace sightline::model {
namespace {

CharacterPose subjectOf(const Input& input, const dvec3& feet, const std::optional<dvec3>& before,
                        const Project& project) {
    CharacterPose pose{feet, toGlm(input.forward), core::directionOr(toGlm(input.up), upAt(project, feet))};
    pose.velocity = input.hasVelocity ? toGlm(input.velocity) : (feet - before.value_or(feet)) / input.dt;
    pose.state = input.state;
    return pose;
}

} // namespace

RecordingJudge::RecordingJudge(Project project, std::shared_ptr<const Geometry> geometry)
    : project_(std::move(project)), geometry_(std::move(geometry)),
      replayer_(exportedRig(project_).value(), geometry_) {}

void RecordingJudge::judge(const Feed::Line& line) {
    const Input& input = line.input;
    Frame frame = replayer_.run(line);
    if (!watch_ || input.teleport || input.hasWarp || input.reset || input.restore != nullptr) {
        watch_.emplace(project_, Eyes(project_, *geometry_), Watch::Of::Recording);
        feetBefore_.reset();
    }
    if (input.dt == 0 || frame.error != nullptr) {
        return;
    }
    frame.position = replayer_.inLevel(frame.position);
    const dvec3 feet = toGlm(replayer_.inLevel(input.position));
    const CharacterPose subject = subjectOf(input, feet, std::exchange(feetBefore_, feet), project_);
    const Build build = Build::ofHeight(input.height > 0 ? input.height : project_.rig.subject.height);
    watch_->judge({input, replayer_.director(), frame, subject, build, replayer_.scenery().world(), step_}, record_);
    record_.seen.microseconds += microsecondsOf(input.dt);
}

std::optional<PlayedAudit> RecordingJudge::catchUp(std::shared_ptr<const Feed> recording,
                                                   const std::atomic<bool>& cancelled) {
    for (; step_ < recording->lines().size(); ++step_) {
        if (cancelled) {
            return std::nullopt;
        }
        judge(recording->lines()[step_]);
    }
    PlayedAudit played;
    played.audit =
        std::make_shared<const Audit>(project_, geometry_, std::move(recording), findUntried(record_, *geometry_));
    played.records = {std::make_shared<const WalkRecord>(record_)};
    played.conclude();
    return played;
}

} // namespace sightline::model
