#include "model/film/film.h"

#include "math/angles.h"
#include "model/film/replayer.h"
#include "rig/compiled_rig.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline::model {
namespace {

std::string joined(std::span<const char* const> names) {
    return fmt::to_string(fmt::join(names, " + "));
}

} // namespace

Film::Film(std::shared_ptr<const Feed> feed, const Rig& rig, const std::shared_ptr<const Geometry>& geometry,
           const core::WorldSettings& world, const std::atomic<bool>& cancelled)
    : feed_(std::move(feed)), rigs_{rig} {
    Replayer replayer(rig, geometry);
    moments_.reserve(feed_->lines().size());
    for (const Feed::Line& line : feed_->lines()) {
        if (cancelled) {
            break;
        }
        add(line, replayer.run(line), replayer, world);
    }
}

void Film::add(const Feed::Line& line, const Frame& filmed, const Replayer& replayer,
               const core::WorldSettings& world) {
    const Input& input = line.input;
    Moment moment{seconds() + input.dt, filmed, toGlm(replayer.inLevel(input.position))};
    Frame& frame = moment.frame;
    frame.position = replayer.inLevel(frame.position);
    frame.pivot = replayer.inLevel(frame.pivot);
    frame.aimPoint = replayer.inLevel(frame.aimPoint);
    moment.occluders.assign(replayer.director().occluders().begin(), replayer.director().occluders().end());
    const double headHeight = input.height > 0 ? input.height * 1.5 / 1.8 : 1.5;
    const dvec3 up = core::directionOr(toGlm(input.up), core::upAt(world, moment.feet));
    moment.distance = glm::distance(toGlm(frame.position), moment.feet + up * headHeight);
    moment.pitch = core::pitchOf(core::rotationBetween(up, unitY) * toGlm(frame.rotation) * -unitZ);
    if (!moments_.empty() && !frame.cut && input.dt > 0) {
        moment.speed = glm::distance(toGlm(frame.position), toGlm(moments_.back().frame.position)) / input.dt;
    }
    note(Track::Shot, frame.showing == frame.shot ? frame.shot : fmt::format("{}/{}", frame.shot, frame.showing));
    note(Track::Blend, frame.from != nullptr ? fmt::format("{} → {}", frame.from, frame.showing) : "");
    note(Track::Zones, joined(replayer.director().zones()));
    note(Track::Camera, frame.state != CameraState::Following ? nameOf(frame.state) : "");
    note(Track::Character, nameOf(input.state));
    note(Track::Flags, joined(input.flags));
    moments_.push_back(std::move(moment));
    for (auto& [name, values] : parameters_) {
        values.resize(moments_.size());
    }
    for (const Parameter& parameter : input.parameters) {
        std::vector<double>& values = parameters_[parameter.name];
        values.resize(moments_.size());
        values.back() = parameter.value;
    }
}

void Film::note(Track track, std::string name) {
    std::vector<Clip>& clips = tracks_.at(static_cast<std::size_t>(track));
    const std::size_t now = moments_.size();
    if (!clips.empty() && clips.back().last + 1 == now && clips.back().name == name) {
        clips.back().last = now;
    } else if (!name.empty()) {
        clips.push_back({std::move(name), now, now});
    }
}

std::string Film::nameAt(Track track, std::size_t moment) const {
    const auto clip = std::ranges::lower_bound(clips(track), moment, {}, &Clip::last);
    return clip != clips(track).end() && clip->first <= moment ? clip->name : "";
}

std::size_t Film::momentAt(double time) const {
    const auto found = std::ranges::lower_bound(moments_, time, {}, &Moment::time);
    return std::min(static_cast<std::size_t>(found - moments_.begin()), moments_.size() - 1);
}

} // namespace sightline::model
