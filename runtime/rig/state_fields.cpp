#include "rig/orbit_settings.h"

namespace sightline::core {

const Table& tableOf(const StateTiming*) {
    using S = StateTiming;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled", "Whether this state can hold."),
        field<&S::easeIn>("ease_in", "Ease in", "How long it takes to apply.").range(0, 60, "s"),
        field<&S::easeOut>("ease_out", "Ease out", "How long it takes to wear off.").range(0, 60, "s"),
    }};
    return table;
}

const Table& tableOf(const TargetingSettings*) {
    using S = TargetingSettings;
    static const Table table{{
        field<&S::timing>("", "Timing", "Whether and how fast it applies."),
        field<&S::range>("range", "Range", "Targets farther than this from the subject are out of reach.")
            .range(0.1, 1000, "m"),
        field<&S::nextWithin>("next_within", "Next within",
                              "Pressing again this soon after letting go takes the next target.")
            .range(0, 5, "s"),
        field<&S::sideAngle>("side_angle", "Side angle",
                             "How far the camera stands to one side, so that the subject does not hide the target.")
            .range(0, 80, "°"),
        field<&S::focus>("focus", "Focus", "Where the view is aimed: 0 at the subject, 1 at the target.").range(0, 1),
        field<&S::flick>("flick", "Flick",
                         "A flick of the look stick or the mouse takes the next target on that side."),
    }};
    return table;
}

const Table& tableOf(const PushSettings*) {
    using S = PushSettings;
    static const Table table{{
        field<&S::stick>("stick", "Stick", "How far the stick must be pushed.").range(0.05, 1),
        field<&S::mouseSeconds>("mouse_seconds", "Mouse time",
                                "A mouse that keeps moving that way for this long counts as a push.")
            .range(0.05, 5, "s"),
        field<&S::within>("within", "Within", "How near the span's end the camera must be.").range(0, 90, "°"),
    }};
    return table;
}

const Table& tableOf(const LookUpSettings*) {
    using S = LookUpSettings;
    static const Table table{{
        field<&S::timing>("", "Timing", "Whether and how fast it applies."),
        field<&S::push>("", "Push", "What the player must do."),
        field<&S::sink>("sink", "Sink", "How far the pivot drops.").range(0, 10, "m"),
        field<&S::tilt>("tilt", "Tilt", "How much farther the view tilts up.").range(0, 60, "°"),
        field<&S::fovChange>("fov_change", "Lens change", "Added to the field of view.").range(-90, 90, "°"),
    }};
    return table;
}

const Table& tableOf(const AboveSettings*) {
    using S = AboveSettings;
    static const Table table{{
        field<&S::timing>("", "Timing", "Whether and how fast it applies."),
        field<&S::push>("", "Push", "What the player must do."),
        field<&S::drawBack>("draw_back", "Draw back", "Added to the distance.").range(0, 100, "m"),
        field<&S::pitch>("pitch", "Pitch", "The elevation that the camera rises to.").range(0, 89, "°"),
        field<&S::fovChange>("fov_change", "Lens change", "Added to the field of view.").range(-90, 90, "°"),
    }};
    return table;
}

const Table& tableOf(const CirclingSettings*) {
    using S = CirclingSettings;
    static const Table table{{
        field<&S::timing>("", "Timing", "Whether and how fast it applies."),
        field<&S::drawBack>("draw_back", "Draw back", "Added to the distance.").range(0, 100, "m"),
        field<&S::pitch>("pitch", "Pitch", "The elevation at which it circles.").range(-30, 80, "°"),
        field<&S::speed>("speed", "Speed", "How fast it circles. Positive turns the view left.").range(-90, 90, "°/s"),
    }};
    return table;
}

const Table& tableOf(const JumpingSettings*) {
    using S = JumpingSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled", "Whether this state can hold."),
        field<&S::screenShare>("screen_share", "Screen share",
                               "Follow again when the chest leaves this middle share of the screen's height.")
            .range(0.1, 1),
        field<&S::easeOut>("ease_out", "Ease out", "How long the camera takes to catch up afterwards.")
            .range(0, 10, "s"),
    }};
    return table;
}

const Table& tableOf(const CrawlingSettings*) {
    using S = CrawlingSettings;
    static const Table table{{
        field<&S::timing>("", "Timing", "Whether and how fast it applies."),
        field<&S::height>("height", "Height", "The camera's height above the feet.").range(0.05, 10, "m"),
        field<&S::tilt>("tilt", "Tilt", "How far the view tilts up.").range(0, 45, "°"),
        field<&S::fovChange>("fov_change", "Lens change", "Added to the field of view.").range(-90, 90, "°"),
        field<&S::swingSeconds>("swing_seconds", "Swing time", "How long it takes to swing behind the subject.")
            .range(0.3, 10, "s"),
    }};
    return table;
}

const Table& tableOf(const SwimmingSettings*) {
    using S = SwimmingSettings;
    static const Table table{{
        field<&S::timing>("", "Timing", "Whether and how fast it applies."),
        field<&S::height>("height", "Height", "The pivot's height above the water's surface.").range(0.1, 10, "m"),
        field<&S::clearance>("clearance", "Clearance", "The camera stays this far above the water.").range(0, 10, "m"),
    }};
    return table;
}

const Table& tableOf(const DrivingSettings*) {
    using S = DrivingSettings;
    static const Table table{{
        field<&S::timing>("", "Timing", "Whether and how fast it applies."),
        field<&S::swingSeconds>("swing_seconds", "Swing time", "How long it takes to get behind the vehicle.")
            .range(0.1, 10, "s"),
        field<&S::bend>("bend", "Look into bends", "It looks aside by as much as the vehicle turns in this time.")
            .range(0, 1, "s"),
        field<&S::hills>("hills", "Pitch with hills", "The share of the road's slope that the camera takes on.")
            .range(0, 1),
    }};
    return table;
}

const Table& tableOf(const NarrowSettings*) {
    using S = NarrowSettings;
    static const Table table{{
        field<&S::timing>("", "Timing", "Whether and how fast it applies."),
        field<&S::width>("width", "Width", "Facing walls nearer to each other than this make a passage.")
            .range(0.5, 20, "m"),
        field<&S::delay>("delay", "Delay", "How long the subject must be in the passage, or out of it.")
            .range(0, 10, "s"),
        field<&S::distance>("distance", "Distance", "The camera comes in to this.").range(0.1, 100, "m"),
        field<&S::fovChange>("fov_change", "Lens change", "Added to the field of view.").range(-90, 90, "°"),
        field<&S::across>("across", "Look across", "Look across the passage, and not along it."),
        field<&S::swingSeconds>("swing_seconds", "Swing time", "How long it takes to line up.").range(0.3, 10, "s"),
    }};
    return table;
}

const Table& tableOf(const RooftopSettings*) {
    using S = RooftopSettings;
    static const Table table{{
        field<&S::timing>("", "Timing", "Whether and how fast it applies."),
        field<&S::drawBack>("draw_back", "Draw back", "Added to the distance.").range(0, 100, "m"),
        field<&S::fovChange>("fov_change", "Lens change", "Added to the field of view.").range(-90, 90, "°"),
    }};
    return table;
}

const Table& tableOf(const StateSettings*) {
    using S = StateSettings;
    static const Table table{{
        field<&S::targeting>("targeting", "Targeting",
                             "While target is held: frame the nearest target with the subject."),
        field<&S::lookUp>("look_up", "Look up",
                          "Pushing up at the span's low end while standing still: sink and look at the sky."),
        field<&S::above>("above", "Above", "Pushing down at the span's high end: rise and look down."),
        field<&S::waiting>("waiting", "Waiting", "While the player is idle: draw out and circle."),
        field<&S::jumping>("jumping", "Jumping", "From a jump until landing: keep the camera's height."),
        field<&S::crawling>("crawling", "Crawling", "While the subject crawls: drop behind it."),
        field<&S::swimming>("swimming", "Swimming", "While the subject swims: keep above the water."),
        field<&S::driving>("driving", "Driving", "While the subject drives: stay behind it, and look into the bend."),
        field<&S::narrow>("narrow", "Narrow", "Between close walls: line up with the passage."),
        field<&S::rooftop>("rooftop", "Rooftop", "On a surface tagged rooftop: draw back."),
    }};
    return table;
}

} // namespace sightline::core
