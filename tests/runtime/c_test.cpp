#include "fixture.h"

#include <sightline.h>
#include <sightline/feed.h>

/// That each member of the C interface is the runtime's member of that name.
namespace sightline::test {
namespace {

template <class T>
Vec3 same(const T& v) {
    return {v.x, v.y, v.z};
}

/// Random numbers, so that no two members can change places unseen.
SightlineInput randomInput(Random& random) {
    const auto number = [&] { return random.between(0.1, 1); };
    SightlineInput input;
    sightline_input_init(&input, sizeof input);
    input.state = static_cast<int>(random.below(13));
    for (double* value : {&input.dt, &input.real_dt, &input.aspect, &input.zoom, &input.sensitivity, &input.fov_offset,
                          &input.shake, &input.external_fov}) {
        *value = number();
    }
    for (SightlineVec2* value : {&input.move, &input.stick, &input.mouse}) {
        *value = {number(), -number()};
    }
    for (SightlineVec3* value : {&input.position, &input.forward, &input.up, &input.velocity, &input.head_position,
                                 &input.external_position, &input.origin_shift}) {
        *value = {number(), number(), number()};
    }
    for (SightlineQuat* value : {&input.head_rotation, &input.external_rotation}) {
        *value = {number(), number(), number(), number()};
    }
    for (bool* value :
         {&input.has_velocity, &input.has_head, &input.has_external, &input.target_button, &input.center_button,
          &input.steer_button, &input.invert_x, &input.invert_y, &input.automatic_swings, &input.teleport, &input.reset,
          &input.skip_waiting, &input.can_cover}) {
        *value = random.chance(0.3);
    }
    return input;
}

Input meaningOf(const SightlineInput& c) {
    const auto turn = [](const SightlineQuat& q) { return Quat{q.x, q.y, q.z, q.w}; };
    return {.dt = c.dt,
            .realDt = c.real_dt,
            .position = same(c.position),
            .forward = same(c.forward),
            .up = same(c.up),
            .velocity = same(c.velocity),
            .headPosition = same(c.head_position),
            .headRotation = turn(c.head_rotation),
            .hasVelocity = c.has_velocity,
            .hasHead = c.has_head,
            .state = static_cast<SubjectState>(c.state),
            .move = {c.move.x, c.move.y},
            .stick = {c.stick.x, c.stick.y},
            .mouse = {c.mouse.x, c.mouse.y},
            .zoom = c.zoom,
            .buttons = {.target = c.target_button, .center = c.center_button, .steer = c.steer_button},
            .player = {.sensitivity = c.sensitivity,
                       .invertX = c.invert_x,
                       .invertY = c.invert_y,
                       .fovOffset = c.fov_offset,
                       .automaticSwings = c.automatic_swings,
                       .shake = c.shake},
            .flags = {},
            .shots = {c.shots, c.shot_count},
            .disabledZones = {},
            .targets = {},
            .anchors = {},
            .impulses = {},
            .hasExternal = c.has_external,
            .externalPosition = same(c.external_position),
            .externalRotation = turn(c.external_rotation),
            .externalFov = c.external_fov,
            .aspect = c.aspect,
            .originShift = same(c.origin_shift),
            .teleport = c.teleport,
            .reset = c.reset,
            .skipWaiting = c.skip_waiting,
            .canCover = c.can_cover};
}

Frame meaningOf(const SightlineFrame& c) {
    return {.error = c.error,
            .position = same(c.position),
            .rotation = {c.rotation.x, c.rotation.y, c.rotation.z, c.rotation.w},
            .fov = c.fov,
            .shift = {c.shift.x, c.shift.y},
            .nearPlane = c.near_plane,
            .farPlane = c.far_plane,
            .focusDistance = c.focus_distance,
            .aspect = c.aspect,
            .shot = c.shot,
            .showing = c.showing,
            .from = c.from,
            .progress = c.progress,
            .cut = c.cut,
            .cover = c.cover,
            .coverName = c.cover_name,
            .span = c.span,
            .state = static_cast<CameraState>(c.state),
            .obstructed = c.obstructed,
            .hasTarget = c.has_target,
            .target = c.target,
            .pivot = same(c.pivot),
            .yaw = c.yaw,
            .pitch = c.pitch,
            .distance = c.distance,
            .perspective = c.first_person ? Perspective::First : Perspective::Third,
            .moveForward = same(c.move_forward),
            .hasBodyForward = c.has_body_forward,
            .bodyForward = same(c.body_forward),
            .hideHead = c.hide_head,
            .subjectFade = c.subject_fade};
}

TEST(CInterface, LogsAndFilmsAsTheRuntimeDoes) {
    const std::string text =
        rigText(R"("shots": [{"name": "follow", "shift": [0.1, 0.2]}, {"name": "eyes", "kind": "first_person"}],
        "blends": {"default": {"seconds": 2}, "pairs": [{"to": "follow", "style": "covered", "seconds": 2}]})");
    SightlineRig* rig = nullptr;
    SightlineDirector* director = nullptr;
    ASSERT_EQ(sightline_rig_load(text.data(), text.size(), nullptr, nullptr, nullptr, &rig), SIGHTLINE_OK);
    ASSERT_EQ(sightline_director_create(rig, nullptr, &director), SIGHTLINE_OK);
    Director twin(Rig::load(text).value());
    Random random(1);
    const std::array shots{"eyes"};
    const SightlineImpulse jolt{.position = {1, 2, 3}, .size = 0.4, .radius = 50, .seconds = 6};
    const Impulse sameJolt{.position = {1, 2, 3}, .size = 0.4, .radius = 50, .seconds = 6};
    for (int step = 0; step < 300; ++step) {
        SightlineInput input = randomInput(random);
        input.shots = shots.data();
        input.shot_count = step / 4 % 2;
        input.impulses = &jolt;
        input.impulse_count = 1;
        Input meant = meaningOf(input);
        meant.impulses = {&sameJolt, 1};

        std::array<char, 4096> line{};
        std::size_t length = 0;
        sightline_director_feed_line(director, &input, nullptr, line.data(), line.size(), &length);
        ASSERT_EQ(line.data(), feedLine(meant));
        SightlineFrame frame{};
        frame.size = sizeof frame;
        ASSERT_EQ(sightline_director_update(director, &input, nullptr, &frame), SIGHTLINE_OK);
        ASSERT_TRUE(isSame(meaningOf(frame), twin.update(meant, EmptyWorld())));
    }
    sightline_director_destroy(director);
    sightline_rig_destroy(rig);
}

TEST(CInterface, GivesNoAnswerForAnEngineThatItDoesNotKnow) {
    for (const SightlineEngine engine : {-1, 3, 258}) {
        EXPECT_TRUE(std::isnan(sightline_point_to_engine(engine, {1, 2, 3}).y));
        EXPECT_TRUE(std::isnan(sightline_fov_to_engine(engine, 60, 2)));
    }
}

TEST(FeedLine, LeavesOutAViewThatADirectorWouldIgnore) {
    EXPECT_EQ(feedLine({}, View{std::nan("")}), feedLine({}));
}

} // namespace
} // namespace sightline::test
