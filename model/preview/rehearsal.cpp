#include "model/preview/rehearsal.h"

#include "model/formats/rig_file.h"
#include "model/level/naming_world.h"
#include "model/preview/session.h"
#include "model/preview/take_player.h"
#include "model/project/edits.h"
#include "model/project/objects.h"
#include "model/scene/markup.h"
#include "model/scene/placement.h"
#include "rig/complete_rig.h"
#include "rig/curves.h"

#include <set>

namespace sightline::model {
namespace {

/// A rig of two shots, in which nothing else asks and no other fault of the project counts.
core::RigSettings rigOf(const Project& project, const std::string& first, const std::string& second) {
    core::RigSettings rig;
    rig.world = project.rig.world;
    rig.tags = core::reliedTags(project.rig);
    rig.collision = project.rig.collision;
    rig.subject = project.rig.subject;
    rig.spans = project.rig.spans;
    rig.drivers = project.rig.drivers;
    rig.waiting.enabled = false;
    rig.blends.fallback = core::findBlendRule(project.rig.blends, first, second);
    rig.defaultShot = first;
    rig.anchors = project.rig.anchors;
    // The walk goes on through a confiner's own shot, which only makes the rig a little larger.
    Ids ids;
    for (const core::Shot& shot : project.rig.shots) {
        if (shot.name == first || shot.name == second) {
            ids.push_back(shot.id);
        }
    }
    const Ids needs = needsOf(project, ids);
    ids.insert(ids.end(), needs.begin(), needs.end());
    for (const Id id : ids) {
        if (const core::Shot* shot = findIn(project.rig.shots, id)) {
            rig.shots.push_back(*shot);
        } else if (const core::Zone* confiner = findIn(project.rig.zones, id)) {
            rig.zones.push_back(*confiner);
            rig.zones.back().shot.clear();
            rig.zones.back().span.clear();
        }
    }
    // A signal of a shot that was left out is not there to drive.
    std::erase_if(rig.drivers, [](const core::Driver& driver) { return driver.setting.starts_with("signals."); });
    return rig;
}

/// Where the subject walks to show a shot off: along a rail, or to each side of where it stands.
core::Path routeFor(const Project& project, const core::Shot& shot, const Spawn& subject) {
    constexpr double sideways = 4;
    if (editingOf(shot).showingRoute != nullptr) {
        return editingOf(shot).showingRoute(shot, subject.position);
    }
    const dvec3 right = core::directionOr(glm::cross(subject.forward, upAt(project, subject.position)), unitX);
    return {subject.position + right * sideways, subject.position - right * sideways, subject.position};
}

Take takeFor(const Project& project, const core::Shot& shot, const Spawn& subject, bool jolted) {
    constexpr double slowestWalk = 1.5;
    const auto steps = [](double seconds) { return std::llround(seconds / stepSeconds); };
    Take take;
    dvec3 place = subject.position;
    for (const dvec3& point : jolted ? core::Path() : routeFor(project, shot, subject)) {
        TakeLine& line = take.emplace_back();
        const dvec3 way = core::flatten(point - place, upAt(project, place));
        place += way;
        line.steps = steps(glm::length(way) / slowestWalk);
        line.toward = place;
        line.input.move = {0, 0.7};
    }
    double standing = take.empty() ? 2.5 : 1;
    if (editingOf(shot).seconds != nullptr) {
        standing = 1 + editingOf(shot).seconds(shot);
    }
    take.emplace_back().steps = steps(jolted ? 2.5 : standing);
    return take;
}

/// At the way into the zone of the shot that is entered, or else at the way out of the one that is left.
Spawn whereShotsMeet(const Project& project, const std::string& from, const std::string& to, const Geometry& geometry) {
    const core::Zone* entered = zoneAsking(project, to);
    const core::Zone* zone = entered != nullptr ? entered : zoneAsking(project, from);
    Spawn other = standingFor(project, entered != nullptr ? from : to, geometry);
    if (zone == nullptr) {
        return other;
    }
    Spawn place = wayInto(*zone, other.position, geometry).value_or(standingIn(*zone, geometry));
    place.forward *= entered != nullptr ? 1 : -1;
    return place;
}

Input inputAt(const Spawn& subject, const Project& project) {
    Input input;
    input.height = characterOf(project).body.height;
    input.position = toPlain(subject.position);
    input.forward = toPlain(subject.forward);
    input.aspect = Frame().aspect;
    return input;
}

} // namespace

std::optional<ShotRehearsal> rehearseShot(const Project& project, const std::string& shot, const std::string& span,
                                          const Spawn& subject, const Geometry& geometry) {
    core::RigSettings settings = rigOf(project, shot, shot);
    if (!span.empty() && !settings.shots.empty()) {
        settings.shots.front().orbit.span = span;
    }
    const std::optional<Rig> rig = Rig::load(rigText(settings));
    if (!rig) {
        return std::nullopt;
    }
    Director director(*rig);
    const Frame& frame = director.update(inputAt(subject, project), NamingWorld(*rig, geometry.world(), geometry));
    ShotRehearsal rehearsal{focusedView(frame, project), frame.showing, {}, {}};
    rehearsal.occluders.assign(director.occluders().begin(), director.occluders().end());
    for (const Score& score : director.scores()) {
        rehearsal.scores.emplace_back(score.shot, score.value);
    }
    return rehearsal;
}

Feed rehearsalFeed(const Project& project, const core::Shot& shot, const Spawn& subject,
                   const std::shared_ptr<const Geometry>& geometry, bool jolted) {
    constexpr int joltStep = 30;
    constexpr double longest = 600;
    TakePlayer take(takeFor(project, shot, subject, jolted));
    Session session(project, Rig(), geometry, subject);
    session.enableShot(shot.name);
    // The shot must win, whatever zone the subject stands in, and no waiting camera may take over.
    const core::Names zones = namesFor(project, core::Refers::Zone);
    std::vector<const char*> disabled;
    disabled.reserve(zones.size());
    for (const std::string& zone : zones) {
        disabled.push_back(zone.c_str());
    }
    Feed feed;
    for (int step = 0; step * stepSeconds < longest && take.step(session); ++step) {
        Input input = session.input();
        input.disabledZones = disabled;
        input.move = toGlm(input.move) != dvec2(0) ? input.move : Vec2{0, 1e-3};
        feed.add(input);
        if (jolted && step + 1 == joltStep) {
            session.fireImpulse();
        }
    }
    return feed;
}

BlendRehearsal rehearseBlend(const Project& project, const std::string& from, const std::string& to,
                             const Geometry& geometry) {
    constexpr int steps = 100;
    const core::RigSettings settings = rigOf(project, from, to);
    BlendRehearsal rehearsal;
    rehearsal.subject = whereShotsMeet(project, from, to, geometry);
    rehearsal.seconds = settings.blends.fallback.style == core::BlendStyle::Cut ? 0 : settings.blends.fallback.seconds;
    const std::optional<Rig> rig = Rig::load(rigText(settings));
    if (!rig) {
        return rehearsal;
    }
    Director director(*rig);
    Input input = inputAt(rehearsal.subject, project);
    const std::array enabled{to.c_str()};
    for (int step = 0; step <= steps; ++step) {
        const Frame& frame = director.update(input, geometry.world());
        rehearsal.moments.push_back({viewpointOf(frame), frame.cover});
        for (const Event& event : director.events()) {
            rehearsal.blocked = rehearsal.blocked || event.kind == Event::Kind::BlendBlocked;
        }
        input.dt = rehearsal.seconds / steps;
        input.shots = enabled;
    }
    return rehearsal;
}

core::Names rehearseWaiting(const Project& project, const dvec3& feet) {
    core::RigSettings settings;
    settings.waiting = project.rig.waiting;
    std::erase_if(settings.waiting.cameras, [&](const core::WaitingCamera& camera) {
        return glm::distance(camera.position, feet) > camera.range || !camera.condition.when.empty();
    });
    std::copy_if(project.rig.zones.begin(), project.rig.zones.end(), std::back_inserter(settings.zones),
                 [](const core::Zone& zone) { return !zone.allowWaiting; });
    for (core::Zone& zone : settings.zones) {
        zone.shot.clear();
        zone.span.clear();
    }
    settings.world = project.rig.world;
    settings.subject = project.rig.subject;
    settings.anchors = project.rig.anchors;
    settings.shots.emplace_back().name = namesFor(project, core::Refers::Shot).front();

    Director director(Rig::load(rigText(settings)).value_or(Rig()));
    Input input = inputAt({feet}, project);
    input.skipWaiting = true;
    core::Names order;
    std::set<std::string> shown;
    const std::size_t cameras = settings.waiting.cameras.size();
    for (std::size_t skip = 0; skip < 2 * cameras + 3 && shown.size() < cameras; ++skip) {
        const Frame& frame = director.update(input, EmptyWorld());
        if (findNamed(settings.waiting.cameras, frame.shot) != nullptr) {
            order.emplace_back(frame.shot);
            shown.insert(frame.shot);
        }
    }
    return order;
}

} // namespace sightline::model
