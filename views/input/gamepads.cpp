#include "views/input/gamepads.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <map>

namespace sightline::views {
namespace {

/// A worn stick does not reach its rim.
constexpr double fullPush = 0.95;

double axisOf(SDL_GameController* pad, SDL_GameControllerAxis axis) {
    return SDL_GameControllerGetAxis(pad, axis) / static_cast<double>(SDL_JOYSTICK_AXIS_MAX);
}

void addHeld(SDL_GameController* pad, std::set<QString>& held) {
    for (int index = 0; index < SDL_CONTROLLER_BUTTON_MAX; ++index) {
        const auto button = static_cast<SDL_GameControllerButton>(index);
        if (SDL_GameControllerGetButton(pad, button) != 0) {
            held.insert(SDL_GameControllerGetStringForButton(button));
        }
    }
    for (const SDL_GameControllerAxis trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}) {
        if (axisOf(pad, trigger) > 0.55) {
            held.insert(SDL_GameControllerGetStringForAxis(trigger));
        }
    }
}

} // namespace

struct Gamepads::Open {
    Open() {
        // SDL has no window to have focus, and the editor handles its own signals.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    ~Open() {
        pads.clear();
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    Open(const Open&) = delete;
    Open& operator=(const Open&) = delete;

    void takeUpPads() {
        std::erase_if(pads,
                      [](const auto& entry) { return SDL_GameControllerGetAttached(entry.second.get()) == SDL_FALSE; });
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
            if (SDL_GameController* pad = pads.contains(id) ? nullptr : SDL_GameControllerOpen(device)) {
                pads.try_emplace(id, pad, SDL_GameControllerClose);
            }
        }
    }

    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>> pads;
};

Gamepads::Gamepads() = default;

Gamepads::~Gamepads() = default;

Gamepads::State Gamepads::poll(double deadZone) {
    if (!open_) {
        open_ = std::make_unique<Open>();
    }
    State state;
    open_->takeUpPads();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERBUTTONDOWN) {
            state.pressed.insert(
                SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button)));
        }
    }
    for (const auto& [id, owned] : open_->pads) {
        SDL_GameController* pad = owned.get();
        state.move += withoutDeadZone({axisOf(pad, SDL_CONTROLLER_AXIS_LEFTX), -axisOf(pad, SDL_CONTROLLER_AXIS_LEFTY)},
                                      deadZone);
        state.look += withoutDeadZone(
            {axisOf(pad, SDL_CONTROLLER_AXIS_RIGHTX), -axisOf(pad, SDL_CONTROLLER_AXIS_RIGHTY)}, deadZone);
        addHeld(pad, state.held);
    }
    return state;
}

QString Gamepads::name() const {
    return open_ && !open_->pads.empty() ? SDL_GameControllerName(open_->pads.begin()->second.get()) : "";
}

model::dvec2 withoutDeadZone(const model::dvec2& stick, double deadZone) {
    const double push = glm::length(stick);
    return push > deadZone ? stick / push * std::min((push - deadZone) / (fullPush - deadZone), 1.0) : model::dvec2(0);
}

} // namespace sightline::views
