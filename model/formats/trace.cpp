#include "model/formats/trace.h"

#include "feed/json_lists.h"
#include "model/formats/feed.h"
#include "rig/json.h"

#include <nlohmann/json.hpp>

namespace sightline::model {
namespace {

using core::Json;
using core::jsonOf;

Json textOrNull(const char* text) {
    return text != nullptr ? Json(text) : Json();
}

} // namespace

std::string traceLine(double time, const Frame& frame, const Director& director, const Input* subject) {
    Json line;
    line["t"] = time;
    line["position"] = jsonOf(frame.position);
    line["rotation"] = {frame.rotation.x, frame.rotation.y, frame.rotation.z, frame.rotation.w};
    line["fov"] = frame.fov;
    line["shift"] = {frame.shift.x, frame.shift.y};
    line["near"] = frame.nearPlane;
    line["far"] = frame.farPlane;
    line["focus_distance"] = frame.focusDistance;
    line["shot"] = frame.shot;
    line["showing"] = frame.showing;
    line["from"] = textOrNull(frame.from);
    line["progress"] = frame.progress;
    line["cut"] = frame.cut;
    line["cover"] = frame.cover;
    line["zones"] = std::vector<std::string>(director.zones().begin(), director.zones().end());
    line["span"] = textOrNull(frame.span);
    line["state"] = nameOf(frame.state);
    line["obstructed"] = frame.obstructed;
    line["target"] = frame.hasTarget ? Json(frame.target) : Json();
    line["yaw"] = frame.yaw;
    line["pitch"] = frame.pitch;
    line["distance"] = frame.distance;
    line["perspective"] = frame.perspective == Perspective::First ? "first" : "third";
    line["move_forward"] = jsonOf(frame.moveForward);
    line["body_forward"] = frame.hasBodyForward ? jsonOf(frame.bodyForward) : Json();
    line["hide_head"] = frame.hideHead;
    line["subject_fade"] = frame.subjectFade;
    line["signals"] = Json::object();
    for (const Signal& signal : director.signalValues()) {
        line["signals"][signal.name] = signal.value;
    }
    if (subject != nullptr) {
        line["subject"] = {{"position", jsonOf(subject->position)},
                           {"forward", jsonOf(subject->forward)},
                           {"state", nameOf(subject->state)}};
    }
    return line.dump();
}

} // namespace sightline::model
