#include "model/project/character_settings.h"

namespace sightline::model {

using core::field;
using core::Table;

const Table& tableOf(const BodySettings*) {
    using S = BodySettings;
    static const Table table{{
        field<&S::height>("height", "Height", "Standing. The figure is scaled to it.").range(0.4, 20, "m"),
        field<&S::radius>("radius", "Radius", "How near it can come to a wall.").range(0.05, 5, "m"),
        field<&S::stepHeight>("step_height", "Step height", "The tallest step that it walks up.").range(0.02, 5, "m"),
        field<&S::steepestSlope>("steepest_slope", "Steepest slope", "It slides down anything steeper.")
            .range(5, 80, "°"),
        field<&S::gravity>("gravity", "Gravity", "More makes a jump of the same height quicker.")
            .range(0.5, 200, "m/s²"),
        field<&S::fastestFall>("fastest_fall", "Fastest fall", "A fall gains no more speed than this.")
            .range(1, 100, "m/s"),
    }};
    return table;
}

const Table& tableOf(const WalkSettings*) {
    using S = WalkSettings;
    static const Table table{{
        field<&S::speed>("speed", "Speed", "With the stick partly pushed.").range(0.1, 50, "m/s"),
        field<&S::acceleration>("acceleration", "Acceleration",
                                "How quickly it starts, stops and changes course on the ground.")
            .range(1, 1000, "m/s²"),
        field<&S::turnSpeed>("turn_speed", "Turn speed", "How quickly its body turns to face the way.")
            .range(10, 10000, "°/s"),
    }};
    return table;
}

const Table& tableOf(const RunSettings*) {
    using S = RunSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled", "Off, it only walks."),
        field<&S::speed>("speed", "Speed", "With the stick fully pushed.").range(0.1, 50, "m/s"),
        field<&S::push>("push", "Full push", "How far the stick must be pushed.").range(0.1, 1),
    }};
    return table;
}

const Table& tableOf(const JumpSettings*) {
    using S = JumpSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled", "Off, the jump button only floats."),
        field<&S::height>("height", "Height", "How far it rises from where jump was pressed.").range(0.05, 100, "m"),
        field<&S::count>("count", "Jumps", "How many it has before it must land.").range(1, 100),
        field<&S::turnSpeed>("turn_speed", "Air steering", "How quickly it can change course in the air.")
            .range(0, 10000, "°/s"),
        field<&S::braking>("braking", "Air braking", "How quickly it can slow down in the air.").range(0, 1000, "m/s²"),
        field<&S::drift>("drift", "Air drift", "A speed that it can gain in the air, even from a standing jump.")
            .range(0, 50, "m/s"),
    }};
    return table;
}

const Table& tableOf(const FloatSettings*) {
    using S = FloatSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled",
                           "Holding jump in a fall keeps its height. It then moves at swimming speed."),
    }};
    return table;
}

const Table& tableOf(const ClimbSettings*) {
    using S = ClimbSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled", "The climb button takes hold of a surface tagged climbable."),
        field<&S::speed>("speed", "Speed", "Along the surface.").range(0.1, 20, "m/s"),
        field<&S::reach>("reach", "Reach", "How far beyond its radius it can take hold.").range(0.1, 5, "m"),
    }};
    return table;
}

const Table& tableOf(const SwimSettings*) {
    using S = SwimSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled", "Off, it walks on the bed."),
        field<&S::speed>("speed", "Speed", "On the surface, and floating in the air.").range(0.1, 50, "m/s"),
        field<&S::depth>("depth", "Depth", "It swims in water deeper than this share of its height.")
            .range(0.3, 1, "×"),
        field<&S::acceleration>("acceleration", "Acceleration", "How quickly it starts and stops.")
            .range(0.5, 1000, "m/s²"),
    }};
    return table;
}

const Table& tableOf(const CrawlSettings*) {
    using S = CrawlSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled", "The crawl button lies down and gets up."),
        field<&S::height>("height", "Height", "The lowest gap that it gets through.").range(0.1, 20, "m"),
        field<&S::speed>("speed", "Speed", "On all fours.").range(0.1, 20, "m/s"),
    }};
    return table;
}

const Table& tableOf(const DriveSettings*) {
    using S = DriveSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled", "The drive button gets into and out of a kart."),
        field<&S::topSpeed>("top_speed", "Top speed", "With the stick fully pushed.").range(0.5, 100, "m/s"),
        field<&S::acceleration>("acceleration", "Acceleration", "How quickly it gains speed.").range(0.5, 200, "m/s²"),
        field<&S::braking>("braking", "Braking", "How quickly it slows down when the stick lets it.")
            .range(0.5, 200, "m/s²"),
        field<&S::turnSpeed>("turn_speed", "Turn speed", "The limit on how quickly its heading turns.")
            .range(5, 2000, "°/s"),
        field<&S::stickAngle>("stick_angle", "Stick angle", "A stick farther than this from its heading does nothing.")
            .range(10, 180, "°"),
    }};
    return table;
}

const Table& tableOf(const PushingSettings*) {
    using S = PushingSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled", "The push button takes hold of an object tagged pushable."),
        field<&S::speed>("speed", "Speed", "Pushing or pulling.").range(0.1, 20, "m/s"),
        field<&S::reach>("reach", "Reach", "The length of the forward whisker, beyond its radius.").range(0.1, 5, "m"),
    }};
    return table;
}

const Table& tableOf(const IdleSettings*) {
    using S = IdleSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled", "Look round, stretch and shift its weight while nothing happens."),
        field<&S::after>("after", "After", "Idle time before the first pose.").range(0, 3600, "s"),
        field<&S::seconds>("seconds", "Each lasts", "The time that one pose takes.").range(1, 60, "s"),
    }};
    return table;
}

const Table& tableOf(const SitSettings*) {
    using S = SitSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled", "Sit down when idle for long."),
        field<&S::after>("after", "After", "Idle time before it sits.").range(0.5, 3600, "s"),
        field<&S::reach>("reach", "Reach",
                         "How far it goes to something tagged seat. With none, it sits on the ground.")
            .range(0, 10, "m"),
    }};
    return table;
}

const Table& tableOf(const InteractSettings*) {
    using S = InteractSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled", "The interact button picks up an item, or talks to an npc."),
        field<&S::reach>("reach", "Reach", "The length of the forward whisker, beyond its radius.").range(0.1, 10, "m"),
        field<&S::seconds>("seconds", "Time", "How long picking something up takes.").range(0.1, 30, "s"),
    }};
    return table;
}

const Table& tableOf(const CharacterSettings*) {
    using S = CharacterSettings;
    static const Table table{{
        field<&S::name>("name", "Name", "What the play bar and takes call this character.").alwaysWritten(),
        field<&S::model>("model", "Model",
                         "A glTF, GLB, OBJ or FBX file to draw in the figure's place, relative to the project."),
        field<&S::body>("body", "Body", "Its size, and how it falls."),
        field<&S::walk>("walk", "Walk", "Moving on the ground."),
        field<&S::run>("run", "Run", "Moving at full speed."),
        field<&S::jump>("jump", "Jump", "Jumping, and control in the air."),
        field<&S::floating>("float", "Float", "Hanging in the air."),
        field<&S::climb>("climb", "Climb", "Ladders and climbable walls."),
        field<&S::swim>("swim", "Swim", "Moving in deep water."),
        field<&S::crawl>("crawl", "Crawl", "Getting under things."),
        field<&S::drive>("drive", "Drive", "Moving as a vehicle does."),
        field<&S::push>("push", "Push", "Moving crates."),
        field<&S::idle>("idle", "Idle poses", "What it does while it stands about."),
        field<&S::sit>("sit", "Sit", "What it does after a long wait."),
        field<&S::interact>("interact", "Interact", "Items and people."),
    }};
    return table;
}

} // namespace sightline::model
