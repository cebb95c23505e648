#include "views/input/hands.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <gtest/gtest.h>

namespace sightline::views {
namespace {

using model::Action;
using model::dvec2;

class Gamepad : public testing::Test {
protected:
    Gamepad() {
        read();
    }

    ~Gamepad() override {
        unplug();
        hands.bindings.restoreDefaults();
    }

    void plugIn() {
        device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                           SDL_CONTROLLER_BUTTON_MAX, 0);
        stick = SDL_JoystickOpen(device);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
        read();
    }

    void unplug() {
        if (stick != nullptr) {
            SDL_JoystickClose(std::exchange(stick, nullptr));
            SDL_JoystickDetachVirtual(device);
        }
    }

    void tilt(SDL_GameControllerAxis axis, double share) const {
        SDL_JoystickSetVirtualAxis(stick, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
    }

    model::PlayerInput read() {
        return hands.read(1.0 / 60);
    }

    Hands hands;
    int device = -1;
    SDL_Joystick* stick = nullptr;
};

TEST_F(Gamepad, CanBePluggedInAndPulledOutInPlay) {
    for (int round = 0; round < 2; ++round) {
        plugIn();
        tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
        const model::PlayerInput input = read();
        EXPECT_EQ(input.move, dvec2(0, 1));
        EXPECT_TRUE(input.buttons.target && !input.buttons.steer);
        unplug();
        EXPECT_EQ(read().move, dvec2(0));
    }
}

TEST_F(Gamepad, HasARoundDeadZoneWithNoStepAtItsEdge) {
    plugIn();
    tilt(SDL_CONTROLLER_AXIS_RIGHTX, 0.12);
    tilt(SDL_CONTROLLER_AXIS_RIGHTY, 0.12);
    EXPECT_EQ(read().stick, dvec2(0));
    tilt(SDL_CONTROLLER_AXIS_RIGHTX, 0.14);
    EXPECT_NEAR(glm::length(read().stick), 0.006, 0.002);
    hands.bindings.setDeadZone(0.3);
    EXPECT_EQ(read().stick, dvec2(0));
}

TEST_F(Gamepad, AReboundButtonSwapsWithItsOldOwnerAndIsKept) {
    plugIn();
    hands.bindings.bindButton(Control::Jump, "b");
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_B, 1);
    const model::Actions actions = read().actions;
    EXPECT_TRUE(actions.has(Action::Jump) && !actions.has(Action::Crawl));
    EXPECT_EQ(Bindings().button(Control::Crawl), "a");
}

} // namespace
} // namespace sightline::views
