#pragma once

#include "model/level/geometry.h"
#include "model/preview/session.h"

#include <random>

/// Long seeded random play, judged with rays of its own. The tests and the benchmarks share it.
namespace sightline::model {

inline PlayerInput randomInput(std::mt19937& random) {
    std::uniform_real_distribution<double> axis(-1, 1);
    PlayerInput input;
    input.move = random() % 7 == 0 ? dvec2(0) : dvec2(axis(random), axis(random) + 0.6);
    input.stick = dvec2(axis(random), axis(random)) * static_cast<double>(random() % 2);
    input.zoom = random() % 8 == 0 ? axis(random) / 10 : 0;
    for (std::size_t action = 0; action < actionNames.size(); ++action) {
        if (random() % (static_cast<Action>(action) == Action::Jump ? 4 : 25) == 0) {
            input.actions.add(static_cast<Action>(action));
        }
    }
    return input;
}

struct Soak {
    int tunnels = 0; ///< Steps in which the body passed through a surface.
    int sticks = 0;  ///< Half minutes in which it stayed within half a metre, and could not then get away.
    int jitters = 0; ///< Times that it went to and fro by over a centimetre, four steps running, under one input.
    dvec3 lastFault{0};

    Soak(Session& session, unsigned seed, int minutes) {
        constexpr int stepsPerInput = 40;
        constexpr int stepsPerCheck = 1800;
        std::mt19937 random(seed);
        PlayerInput input;
        Bounds roamed;
        for (int step = 1; step <= minutes * 3600; ++step) {
            if (step % stepsPerInput == 1) {
                input = randomInput(random);
                reversals_ = 0;
            }
            const CharacterPose before = session.figure();
            session.advance(input, stepSeconds);
            judge(before, session);
            roamed.add(session.figure().feet);
            if (step % stepsPerCheck == 0) {
                count(sticks, glm::length(std::exchange(roamed, {}).size()) < 0.5 && !getsAway(session), before);
            }
        }
    }

private:
    /// Lets go of whatever it is doing, and tries each direction in turn.
    static bool getsAway(Session& session) {
        const dvec3 start = session.figure().feet;
        const std::map<SubjectState, Action> ends{{SubjectState::Drive, Action::Drive},
                                                  {SubjectState::Push, Action::Push},
                                                  {SubjectState::Interact, Action::Interact}};
        PlayerInput input;
        session.advance(input, stepSeconds);
        if (const auto end = ends.find(session.figure().state); end != ends.end()) {
            input.actions.add(end->second);
        }
        for (int turn = 0; turn < 8 && glm::distance(session.figure().feet, start) < 0.5; ++turn) {
            input.move = {core::sinDegrees(45 * turn), core::cosDegrees(45 * turn)};
            session.advance(input, 0.3);
            PlayerInput jumping = input;
            jumping.actions.add(Action::Jump);
            session.advance(jumping, 0.3);
            session.advance(input, 0.5);
        }
        return glm::distance(session.figure().feet, start) >= 0.5;
    }

    void count(int& faults, bool found, const CharacterPose& pose) {
        faults += found ? 1 : 0;
        lastFault = found ? pose.feet : lastFault;
    }

    void judge(const CharacterPose& before, const Session& session) {
        const dvec3 moved = session.figure().feet - before.feet;
        if (session.input().teleport || moved == dvec3(0)) {
            reversals_ = 0;
            return;
        }
        // At this height the body is solid whether it stands or crawls.
        const Ray path{before.feet + before.up * 0.65, glm::normalize(moved)};
        count(tunnels, castRay(session.scenery().world(), path, glm::length(moved), Body::solid).has_value(), before);
        const bool reverses = glm::length(moved) > 0.01 && glm::dot(moved, lastMove_) < -0.5 * glm::dot(moved, moved);
        reversals_ = reverses ? reversals_ + 1 : 0;
        count(jitters, reversals_ == 4, before);
        lastMove_ = moved;
    }

    dvec3 lastMove_{0};
    int reversals_ = 0;
};

} // namespace sightline::model
