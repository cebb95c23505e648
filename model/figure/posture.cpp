#include "model/figure/posture.h"

#include "math/easing.h"

namespace sightline::model {
namespace {

using core::between;
using core::smoothStep;

constexpr std::array sides{-1.0, 1.0};

double wave(double cycles) {
    return core::sinDegrees(360 * cycles);
}

/// 0 at a walk, and 1 at a run.
double effortAt(double speed) {
    return smoothStep(2.6, 5.5, speed);
}

std::array<dvec3, 2> mirrored(const dvec3& right) {
    return {dvec3(-right.x, right.y, right.z), right};
}

/// A limb's tip, as how far ahead and how high it is. On the ground it goes back exactly as fast as the body goes on.
dvec2 stride(double phase, double groundShare, double cycle, double lift) {
    const double half = groundShare * cycle / 2;
    const double at = phase - std::floor(phase);
    if (at < groundShare) {
        return {half * (1 - 2 * at / groundShare), 0};
    }
    const double swung = (at - groundShare) / (1 - groundShare);
    return {half * (2 * smoothStep(swung) - 1), lift * wave(std::pow(swung, 0.75) / 2)};
}

Posture walking(SubjectState state, const Rhythm& rhythm) {
    const double speed = core::horizontalLength(rhythm.velocity);
    const double moving = smoothStep(0.02, 0.7, speed);
    const double effort = effortAt(speed);
    const dvec3 way = core::directionOr(core::flatten(rhythm.velocity, unitY), -unitZ);
    Posture posture;
    posture.hips.y -= moving * (0.06 + 0.02 * effort * wave(2 * rhythm.phase)) - 0.004 * wave(rhythm.time / 4);
    posture.torso = dvec3(-way.z * (3 + 11 * effort), -7 * wave(rhythm.phase + 0.25), 0) * moving;
    for (std::size_t index = 0; index < 2; ++index) {
        const double phase = rhythm.phase + 0.5 * static_cast<double>(index);
        const dvec2 foot = stride(phase, between(0.45, 0.27, effort), cycleLength(state, speed), 0.12 + 0.3 * effort);
        posture.ankles.at(index) += (way * foot.x + unitY * foot.y) * moving;
        const double swing = wave(phase + 0.25);
        const dvec3 arm(0, 0.22 * effort - 0.1 * effort * swing - 0.03, swing * (0.2 + 0.08 * effort) - 0.16 * effort);
        posture.hands.at(index) += arm * moving;
    }
    return posture;
}

Posture fidgeting(int which, double progress) {
    Posture posture;
    if (which == 0) {
        posture.head = {-5, 55 * wave(progress)};
        posture.torso.y = 14 * wave(progress);
    } else if (which == 1) {
        posture.hands = mirrored({0.22, 2.02, 0.08});
        posture.torso = {-9, 0, 7 * wave(progress)};
        posture.head.x = -22;
    } else {
        posture.hands = mirrored({0.22, 1, 0.02});
        posture.hips += dvec3(0.06, -0.015, 0);
        posture.torso.z = 6;
        posture.ankles[0] += dvec3(-0.08, 0.025 + 0.025 * wave(progress * 6), -0.14);
    }
    return posture;
}

Posture standing(const CharacterPose& pose, const Rhythm& rhythm, const IdleSettings& idle) {
    const Posture posture = walking(pose.state, rhythm);
    const double turns = (pose.idleSeconds - idle.after) / idle.seconds;
    if (!idle.enabled || !rhythm.fidgets || turns <= 0) {
        return posture;
    }
    constexpr double fidgets = 3;
    const double progress = turns - std::floor(turns);
    const double weight = smoothStep(0, 0.2, progress) * smoothStep(1, 0.8, progress);
    return mix(posture, fidgeting(static_cast<int>(std::fmod(turns, fidgets)), progress), weight);
}

Posture airborne(SubjectState state, const Rhythm& rhythm) {
    Posture posture;
    posture.planted = 0;
    posture.toes = 35;
    if (state == SubjectState::Jump) {
        posture.torso.x = 6;
        posture.ankles = {dvec3(-0.11, 0.48, -0.2), dvec3(0.11, 0.16, 0.26)};
        posture.hands = {dvec3(-0.34, 1.05, 0.3), dvec3(0.26, 1.9, -0.24)};
    } else if (state == SubjectState::Fall) {
        const double flail = 0.07 * wave(rhythm.time * 2.5);
        posture.torso.x = -4;
        posture.head.x = 20;
        posture.ankles = {dvec3(-0.18, 0.18 + flail, -0.14), dvec3(0.18, 0.18 - flail, 0.08)};
        posture.hands = {dvec3(-0.66, 1.62 + flail, 0), dvec3(0.66, 1.62 - flail, 0)};
    } else {
        posture.ankles = mirrored({0.07, 0.12, 0.12 + 0.06 * wave(rhythm.time / 1.6)});
        posture.hands = mirrored({0.2, 1.98, -0.05});
    }
    return posture;
}

Posture climbing(const CharacterPose& pose, const Rhythm& rhythm) {
    Posture posture;
    posture.planted = 0;
    posture.hips.z = 0.02;
    posture.torso.x = 6;
    posture.head.x = -18;
    for (std::size_t index = 0; index < 2; ++index) {
        const double phase = rhythm.phase + 0.5 * static_cast<double>(index);
        const dvec2 rung = stride(phase, 0.5, cycleLength(pose.state, 0), 0.08);
        posture.ankles.at(index) = {0.13 * sides.at(index), 0.38 + rung.x, rung.y - 0.24};
        posture.hands.at(index) = {0.22 * sides.at(index), 1.62 - rung.x, -0.37};
    }
    if (pose.gesture != Gesture::Mounting) {
        return posture;
    }
    Posture over;
    over.planted = 0;
    over.hips = {0, 0.72, 0.05};
    over.torso.x = 58;
    over.hands = mirrored({0.26, between(1.0, 0.25, smoothStep(0, 0.7, pose.progress)), -0.5});
    over.ankles = {dvec3(-0.12, 0.05, 0.1), dvec3(0.16, 0.4, -0.28)};
    return mix(posture, over, smoothStep(0, 0.3, pose.progress));
}

Posture swimming(const Rhythm& rhythm) {
    const double moving = smoothStep(0.1, 1.5, core::horizontalLength(rhythm.velocity));
    const double stroke = rhythm.time / 1.2;
    Posture treading;
    treading.planted = 0;
    treading.toes = 40;
    treading.hips.y += 0.02 * wave(stroke);
    treading.hands = mirrored({0.5 + 0.12 * wave(stroke), 1.28, -0.25 + 0.1 * wave(stroke + 0.25)});
    treading.ankles = {dvec3(-0.15, 0.25, 0.15 * wave(stroke)), dvec3(0.15, 0.25, -0.15 * wave(stroke))};
    Posture prone = treading;
    prone.hips = {0, 1.2, 0.35};
    prone.torso.x = 68;
    prone.toes = 120;
    prone.knees = -unitY;
    prone.hands = mirrored({0.36 + 0.24 * wave(stroke), 1.33, -0.45 - 0.22 * wave(stroke + 0.25)});
    prone.ankles = {dvec3(-0.12, 1.1 + 0.13 * wave(stroke * 3), 1.14),
                    dvec3(0.12, 1.1 - 0.13 * wave(stroke * 3), 1.14)};
    return mix(treading, prone, moving);
}

Posture crawling(const Rhythm& rhythm) {
    Posture posture;
    posture.hips = {0, std::clamp(rhythm.crawlHeight - 0.42, 0.16, 0.5), 0.42};
    posture.torso = {84, 0, 0};
    posture.toes = 110;
    posture.knees = {0, -1, -0.4};
    posture.planted = 0;
    for (std::size_t index = 0; index < 2; ++index) {
        const double phase = rhythm.phase + 0.5 * static_cast<double>(index);
        const dvec2 limb = stride(phase, 0.5, cycleLength(SubjectState::Crawl, 0), 0.07);
        posture.hands.at(index) = {0.24 * sides.at(index), 0.04 + limb.y, -0.3 - limb.x};
        posture.ankles.at(index) = {0.15 * sides.at(index), 0.09, 0.98 + limb.x * 0.7};
    }
    return posture;
}

Posture driving() {
    Posture posture;
    posture.planted = 0;
    posture.hips = {0, 0.5, 0.2};
    posture.torso.x = -6;
    posture.knees = unitY;
    posture.toes = -50;
    posture.ankles = mirrored({0.13, 0.36, -0.5});
    posture.hands = mirrored({0.14, 0.85, -0.22});
    return posture;
}

Posture pushing(const Rhythm& rhythm) {
    const bool pulls = rhythm.velocity.z > 0.1;
    Posture posture = walking(SubjectState::Push, rhythm);
    posture.hips += dvec3(0, -0.1, pulls ? 0.05 : 0.12);
    posture.torso = {pulls ? 8 : 36, 0, 0};
    posture.hands = mirrored({0.25, 0.95, -0.53});
    for (dvec3& ankle : posture.ankles) {
        ankle.z += pulls ? -0.1 : 0.3;
    }
    return posture;
}

Posture sitting(const Rhythm& rhythm) {
    const bool onSeat = rhythm.seatHeight > 0;
    Posture posture;
    posture.hips = {0, rhythm.seatHeight + 0.11, onSeat ? 0.52 : 0.2};
    posture.torso.x = (onSeat ? 6 : 16) + wave(rhythm.time / 4);
    posture.head.y = rhythm.fidgets ? 25 * wave(rhythm.time / 11) : 0;
    posture.knees = {0, 1, -1};
    posture.planted = 0;
    posture.ankles = mirrored({0.14, std::max(rhythm.seatHeight - 0.36, 0.07), onSeat ? 0.08 : -0.36});
    posture.hands = mirrored({0.15, rhythm.seatHeight + (onSeat ? 0.2 : 0.42), onSeat ? 0.18 : -0.14});
    return posture;
}

Posture interacting(const CharacterPose& pose, const Rhythm& rhythm) {
    Posture posture;
    if (pose.gesture == Gesture::Talking) {
        posture.hands[1] = {0.3 + 0.08 * wave(rhythm.time / 1.3), 1.2 + 0.08 * wave(rhythm.time / 0.9), -0.32};
        posture.head.x = 4 * wave(rhythm.time / 0.7);
        return posture;
    }
    if (pose.gesture == Gesture::Shrugging) {
        posture.hands = mirrored({0.48, 1.22, -0.2});
    } else {
        const dvec3 reach = core::limitLength(core::flatten(rhythm.reach, unitY), 0.7);
        posture.hands[1] = reach + unitY * std::clamp(rhythm.reach.y, 0.1, 1.9);
        posture.hips += dvec3(0, -0.45, 0.15) * smoothStep(1.0, 0.2, rhythm.reach.y);
        posture.head.x = 30 * smoothStep(1.4, 0.4, rhythm.reach.y);
    }
    return mix({}, posture, wave(pose.progress / 2));
}

} // namespace

Posture mix(const Posture& from, const Posture& to, double weight) {
    Posture mixed;
    mixed.hips = between(from.hips, to.hips, weight);
    mixed.torso = between(from.torso, to.torso, weight);
    mixed.head = between(from.head, to.head, weight);
    for (std::size_t index = 0; index < 2; ++index) {
        mixed.ankles.at(index) = between(from.ankles.at(index), to.ankles.at(index), weight);
        mixed.hands.at(index) = between(from.hands.at(index), to.hands.at(index), weight);
    }
    mixed.knees = between(from.knees, to.knees, weight);
    mixed.toes = between(from.toes, to.toes, weight);
    mixed.planted = between(from.planted, to.planted, weight);
    return mixed;
}

double cycleLength(SubjectState state, double speed) {
    if (state == SubjectState::Climb || state == SubjectState::Crawl) {
        return 0.9;
    }
    return std::min(0.8 + 0.32 * speed, 2.8);
}

Posture postureOf(const CharacterPose& pose, const Rhythm& rhythm, const IdleSettings& idle) {
    switch (pose.state) {
    case SubjectState::Jump:
    case SubjectState::Fall:
    case SubjectState::Float:
        return airborne(pose.state, rhythm);
    case SubjectState::Climb:
        return climbing(pose, rhythm);
    case SubjectState::Swim:
        return swimming(rhythm);
    case SubjectState::Crawl:
        return crawling(rhythm);
    case SubjectState::Drive:
        return driving();
    case SubjectState::Push:
        return pushing(rhythm);
    case SubjectState::Sit:
        return pose.gesture == Gesture::Approaching ? walking(pose.state, rhythm) : sitting(rhythm);
    case SubjectState::Interact:
        return interacting(pose, rhythm);
    default:
        return standing(pose, rhythm, idle);
    }
}

} // namespace sightline::model
