#pragma once

#include "director/chooser.h"
#include "director/controls.h"
#include "director/stage.h"
#include "director/waiting.h"
#include "shots/shake.h"

#include <memory>

namespace sightline::core {

/// Everything that a `Director` holds. An update is a straight line: sense, choose, pose and blend, guard, report.
class DirectorState {
public:
    explicit DirectorState(std::shared_ptr<const CompiledRig> rig);

    const Frame& update(const Input& input, const World& world);
    void setRig(std::shared_ptr<const CompiledRig> rig);

private:
    friend class sightline::Director;

    void makeRoom();
    void finish(Pose& pose, const Context& context) const;
    void report(const Pose& pose, const ShotReport& shot, const Context& context);
    void dress(const Pose& pose, const ShotReport& shot, const Context& context);

    std::shared_ptr<const CompiledRig> rig_;
    bool started_ = false;
    dvec3 origin_{0};
    double time_ = 0;
    std::optional<View> givenView_;
    SubjectTracker tracker_;
    Anchors anchors_;
    Impulses impulses_;
    Chooser chooser_;
    Program program_;
    WaitingRoom waiting_;
    Stage stage_;
    Controls controls_;

    Frame frame_;
    EventLog events_;
    std::vector<Signal> signals_;
    bool recordsProbes_ = false;
    ProbeLog probes_;
};

} // namespace sightline::core
