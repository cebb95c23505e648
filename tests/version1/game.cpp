// A C++ program of version 1. Every later release must still build and pass it, so it is never edited.

#include <sightline/axes.h>
#include <sightline/conformance.h>
#include <sightline/director.h>
#include <sightline/feed.h>
#ifdef WITH_BULLET
#include <sightline/bullet_world.h>
#endif

#include <cmath>
#include <fstream>
#include <iostream>
#include <sstream>

namespace {

using namespace sightline;
using namespace std::string_view_literals;

int failures = 0;

void expect(bool holds, const char* what) {
    if (!holds) {
        std::cerr << "failed: " << what << '\n';
        ++failures;
    }
}

bool isAt(const Vec3& point, const Vec3& expected) {
    return std::hypot(point.x - expected.x, point.y - expected.y, point.z - expected.z) < 1e-6;
}

/// Something is always 2 m away, in every direction.
class Fog final : public World {
public:
    Hit sweep(const Vec3& from, const Vec3& to, double /*radius*/, Filter filter) const override {
        const bool reaches = std::hypot(to.x - from.x, to.y - from.y, to.z - from.z) > 2;
        return {reaches && filter.sees(tag::building), 2, {0, 0, -1}, tag::building};
    }

    Hit pushOut(const Vec3& /*center*/, double /*radius*/, Filter /*filter*/) const override {
        return {};
    }
};

void aRigIsRead(const Rig& rig) {
    std::vector<Problem> problems;
    expect(!Rig::load("{}", &problems) && problems.at(0).severity == Problem::Severity::Error, "a faulty rig");
    expect(problems[0].place == "format" && !problems[0].message.empty(), "its problem");
    expect(rig.shots()[1] == "café" && rig.zones()[0] == "terrace" && rig.anchors()[0] == "lift", "names");
    expect(rig.flags()[0] == "dialogue" && rig.tags()[0] == "glass" && rig.tag("no_camera") == tag::noCamera, "tags");
}

void theOrbitIsFilmed(Director director) {
    const Frame frame = director.update({}, EmptyWorld());
    expect(isAt(frame.position, {0, 3.5, std::sqrt(12)}) && isAt(frame.pivot, {0, 1.5, 0}), "4 m back at 30 degrees");
    expect(frame.yaw == 0 && std::abs(frame.pitch - 30) + std::abs(frame.distance - 4) < 1e-6, "its hinges");
    expect(frame.rotation.x < 0 && isAt(frame.moveForward, {0, 0, -1}) && frame.focusDistance > 0, "its aim");
    expect(frame.fov == 60 && frame.shift.y == 0 && frame.nearPlane < frame.farPlane && frame.aspect > 1, "its lens");
    expect(std::abs(projectionMatrix(frame)[5] - std::sqrt(3)) < 1e-9, "its matrix");
    expect(frame.shot == "follow"sv && frame.showing == "follow"sv && frame.span == "gentle"sv, "its names");
    expect(frame.error == nullptr && frame.from == nullptr && frame.coverName == nullptr, "no others");
    expect(frame.cut && frame.progress + frame.cover + frame.subjectFade == 0 && !frame.hideHead, "no change");
    expect(nameOf(frame.state) == "following"sv && frame.perspective == Perspective::Third, "its state");
    director.recordProbes(true);
    Input afresh;
    afresh.reset = true;
    expect(director.update(afresh, Fog()).obstructed && !director.probes().empty(), "a world");
    director.setView({.yaw = 90, .pitchOffset = 0, .zoomOffset = 0});
    expect(isAt(director.update({}, EmptyWorld()).position, {std::sqrt(12), 3.5, 0}), "a saved view");
    expect(director.view().yaw == 90 && director.idleSeconds() == 0, "what it keeps");
}

void everyInputIsHeard(const Rig& rig) {
    const std::array shots{"on the lift"};
    const std::array flags{"rain"};
    const std::array disabled{"cellar"};
    const std::array targets{Target{7, {20, 1, -4}}};
    const std::array anchors{AnchorPose{"lift", {0, 10, -30}, Quat{}}};
    const std::array impulses{Impulse{{900, 0, 0}, 0.15, 30, 0.6}};
    const Input input{
        .dt = 0.02,
        .realDt = 0.02,
        .position = {20, 0, 0},
        .forward = {0, 0, -1},
        .up = {0, 1, 0},
        .velocity = {},
        .headPosition = {20, 1.7, 0},
        .headRotation = {},
        .hasVelocity = true,
        .hasHead = true,
        .state = SubjectState::Walk,
        .move = Vec2{0, 1},
        .stick = {},
        .mouse = {},
        .zoom = 0,
        .buttons = {.target = false, .center = false, .steer = false},
        .player =
            {.sensitivity = 1, .invertX = false, .invertY = true, .fovOffset = 0, .automaticSwings = true, .shake = 1},
        .flags = flags,
        .shots = shots,
        .disabledZones = disabled,
        .targets = targets,
        .anchors = anchors,
        .impulses = impulses,
        .hasExternal = false,
        .externalPosition = {},
        .externalRotation = {},
        .externalFov = 0,
        .aspect = 2,
        .originShift = {},
        .teleport = false,
        .reset = false,
        .skipWaiting = false,
        .canCover = true};
    Director director;
    director.setRig(rig);
    const Frame& frame = director.update(input, EmptyWorld());
    expect(isAt(frame.position, {2, 12, -30}) && !frame.hasTarget && !frame.hasBodyForward, "a shot on an anchor");
    expect(director.zones()[0] == "terrace"sv && director.events()[0].kind == Event::Kind::ZoneEntered, "a zone");
    const Request& loser = director.requests()[1];
    expect(loser.source == Request::Source::Zone && loser.verdict == Request::Verdict::LowerPriority, "a request");
    expect(director.signalValues()[0].name == "blur"sv && director.scores().empty(), "signals");
    expect(director.nearTargets().size() <= 1 && feedLine(input, View{}).find("rain") != std::string::npos, "a feed");
}

void enginesAreServed() {
    expect(!checkWorld(EmptyWorld()).empty() && yardTriangles()[0].tags == tag::ground, "the conformance test");
    expect(isAt(pointToEngine(Engine::Unreal, pointFromEngine(Engine::Unity, {1, 2, 3})), {-100, 300, 200}), "points");
    expect(isAt(directionToEngine(Engine::Godot, directionFromEngine(Engine::Unreal, {0, 0, 1})), {0, 1, 0}), "up");
    expect(rotationFromEngine(Engine::Godot, rotationToEngine(Engine::Godot, {})).w == 1, "rotations");
    expect(fovFromEngine(Engine::Unity, fovToEngine(Engine::Godot, 50, 2), 2) == 50, "lenses");
    expect(unitsPerMetre(Engine::Unreal) == 100, "units");
#ifdef WITH_BULLET
    BulletWorld world;
    for (const YardTriangle& triangle : yardTriangles()) {
        const std::size_t body = world.add(BulletMesh(triangle.corners));
        world.setTags(body, triangle.tags);
        world.move(body, {}, {});
    }
    world.remove(world.add(BulletMesh(yardTriangles()[0].corners), tag::water));
    expect(checkWorld(world, 1e-4).empty(), "Bullet's world");
#endif
}

} // namespace

int main(int argc, char** argv) {
    std::ostringstream text;
    text << std::ifstream(argc == 2 ? argv[1] : "", std::ios::binary).rdbuf();
    const std::optional<Rig> rig = Rig::load(text.str());
    if (!rig) {
        std::cerr << "usage: game town.rig.json\n";
        return 2;
    }
    aRigIsRead(*rig);
    theOrbitIsFilmed(Director(*rig));
    everyInputIsHeard(*rig);
    enginesAreServed();
    return failures == 0 ? 0 : 1;
}
