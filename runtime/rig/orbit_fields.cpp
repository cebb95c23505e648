#include "rig/orbit_settings.h"

namespace sightline::core {

const Table& tableOf(const LookSettings*) {
    using S = LookSettings;
    static const Table table{{
        field<&S::yawSpeed>("yaw_speed", "Yaw speed", "How fast a full push of the stick turns the view.")
            .range(0, 1440, "°/s"),
        field<&S::pitchSpeed>("pitch_speed", "Pitch speed",
                              "How fast a full push of the stick raises or lowers the view.")
            .range(0, 1440, "°/s"),
        field<&S::mouse>("mouse", "Mouse", "How far one count of the mouse turns the view.").range(0, 10, "°"),
        field<&S::invertX>("invert_x", "Invert left and right", "Pushing right turns the view left."),
        field<&S::invertY>("invert_y", "Invert up and down", "Pushing up looks down."),
    }};
    return table;
}

const Table& tableOf(const ZoomSettings*) {
    using S = ZoomSettings;
    static const Table table{{
        field<&S::step>("step", "Step", "How far one notch moves the camera. 0 turns zooming off.").range(0, 100, "m"),
        field<&S::min>("min", "Nearest", "The player cannot zoom in past this.").range(0.1, 1000, "m"),
        field<&S::max>("max", "Farthest", "The player cannot zoom out past this.").range(0.1, 1000, "m"),
        field<&S::seconds>("seconds", "Time", "How long the camera takes to reach a new distance.").range(0, 10, "s"),
    }};
    return table;
}

const Table& tableOf(const RingSettings*) {
    using S = RingSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled", "Shape the distance over pitch. Off, the orbit is round."),
        field<&S::low>("low", "Low ring", "The share of the distance at the span's low end.").range(0.05, 10, "×"),
        field<&S::middle>("middle", "Middle ring", "The share of the distance at the span's middle.")
            .range(0.05, 10, "×"),
        field<&S::high>("high", "High ring", "The share of the distance at the span's high end.").range(0.05, 10, "×"),
    }};
    return table;
}

const Table& tableOf(const FollowSettings*) {
    using S = FollowSettings;
    static const Table table{{
        field<&S::rate>("rate", "Rate",
                        "How eagerly the pivot chases the subject. It trails by the subject's speed over this.")
            .range(0.1, 1000, "/s"),
        field<&S::maxLag>("max_lag", "Most lag", "The pivot never trails by more than this.").range(0, 1000, "m"),
        field<&S::lead>("lead", "Lead", "Look at where the subject will be in this time. 0 looks straight at it.")
            .range(0, 2, "s"),
        field<&S::maxLead>("max_lead", "Most lead", "The lead is at most this share of the arm's length.")
            .range(0, 0.5, "×"),
        field<&S::leadSmoothing>("lead_smoothing", "Lead smoothing",
                                 "How long the lead takes to follow a change of speed.")
            .range(0.05, 10, "s"),
        field<&S::shoulder>("shoulder", "Shoulder offset", "Moves the camera to the right, or if negative to the left.")
            .range(-10, 10, "m"),
        field<&S::damping>("damping", "Damping",
                           "The time to catch up across the view, in height, and along the view. At 0, Rate applies.")
            .range(0, 20, "s"),
    }};
    return table;
}

const Table& tableOf(const LeashSettings*) {
    using S = LeashSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled", "Stand and turn to watch a subject that crosses the screen."),
        field<&S::angle>("angle", "Angle", "How far from straight across the subject may move.").range(1, 45, "°"),
        field<&S::stretch>("stretch", "Stretch", "The share by which the arm may lengthen before the camera follows.")
            .range(0.01, 1, "×"),
    }};
    return table;
}

const Table& tableOf(const TravelSettings*) {
    using S = TravelSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled",
                           "Swing back behind the subject when the player leaves the view alone."),
        field<&S::delay>("delay", "Delay", "How long the player stays in charge after looking round.")
            .range(0, 600, "s"),
        field<&S::angle>("angle", "Angle",
                         "Swing only behind a subject that moves within this of the view's direction.")
            .range(1, 80, "°"),
        field<&S::seconds>("seconds", "Time", "How long the swing takes behind a running subject.").range(0.5, 60, "s"),
        field<&S::atRest>("at_rest", "Also at rest", "Swing behind a subject that stands still, too."),
        field<&S::centerSeconds>("center_seconds", "Centre time",
                                 "How long the swing takes when the player presses centre.")
            .range(0, 5, "s"),
    }};
    return table;
}

const Table& tableOf(const AimSettings*) {
    using S = AimSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled",
                           "Keep the point under the crosshair, and leave all turning to the player."),
        field<&S::range>("range", "Range", "How far off that point is when nothing is there.").range(1, 1e5, "m"),
    }};
    return table;
}

const Table& tableOf(const AvoidSettings*) {
    using S = AvoidSettings;
    static const Table table{{
        field<&S::seeThrough>("see_through", "See through",
                              "Keep the arm's length, and have the game fade what is in the way."),
        field<&S::fadeSeconds>("fade_seconds", "Fade time", "How long that fade takes.")
            .range(0, 10, "s")
            .onlyIf(is<&S::seeThrough, true>),
        field<&S::hold>("hold", "Hold",
                        "How long the camera stays in once the way is clear, so that posts do not pump it.")
            .range(0, 10, "s")
            .onlyIf(is<&S::seeThrough, false>),
        field<&S::returnSpeed>("return_speed", "Return speed", "The top speed at which it then goes back out.")
            .range(0.1, 100, "m/s")
            .onlyIf(is<&S::seeThrough, false>),
        field<&S::lookAhead>("look_ahead", "See walls coming",
                             "Probe where subject and arm are about to be, and start in early.")
            .onlyIf(is<&S::seeThrough, false>),
        field<&S::lookAheadSeconds>("look_ahead_seconds", "Look ahead", "How far into the future those probes go.")
            .range(0.02, 1, "s")
            .onlyIf(is<&S::seeThrough, false>),
        field<&S::margin>("margin", "Margin", "How much wider than the camera those probes are.")
            .range(0, 1, "m")
            .onlyIf(is<&S::seeThrough, false>),
        field<&S::gentleSpeed>("gentle_speed", "Gentle speed",
                               "About how fast it comes in for a wall that it has seen coming. Slower starts sooner.")
            .range(0.1, 100, "m/s")
            .onlyIf(is<&S::seeThrough, false>),
        field<&S::approachSpeed>("approach_speed", "Approach speed",
                                 "The top speed at which it comes in when it is taken by surprise.")
            .range(0.1, 100, "m/s")
            .onlyIf(is<&S::seeThrough, false>),
        field<&S::elbowRoom>("elbow_room", "Elbow room",
                             "With less room than this it rises along a wall, or backs along a ceiling. 0 never does.")
            .range(0, 100, "m")
            .onlyIf(is<&S::seeThrough, false>),
        field<&S::poleSeconds>("pole_seconds", "Ignore poles for",
                               "A thin pole may hide the subject this long before the camera moves.")
            .range(0, 2, "s")
            .onlyIf(is<&S::seeThrough, false>),
        field<&S::restOnGround>("rest_on_ground", "Rest on the ground",
                                "Tilt up on the ground and ride over slopes. Off, the ground pulls it in."),
    }};
    return table;
}

const Table& tableOf(const OrbitSettings*) {
    using S = OrbitSettings;
    static const Table table{{
        field<&S::distance>("distance", "Distance", "The length of the arm before the player zooms.")
            .range(0.1, 1000, "m"),
        field<&S::pitch>("pitch", "Pitch",
                         "The arm's elevation before the player looks. Positive is above, looking down.")
            .range(-89, 89, "°"),
        field<&S::pivotHeight>("pivot_height", "Pivot height", "The point that the camera circles, above the feet.")
            .range(0.1, 100, "m"),
        field<&S::span>("span", "Vertical span", "The limits and speed of pitch. With none, the standard span applies.")
            .naming(Refers::Span),
        field<&S::spanSeconds>("span_seconds", "Span change",
                               "How long pitch takes to ease into a span that a zone applies.")
            .range(0, 10, "s")
            .seldomTuned(),
        field<&S::heading>("heading", "Heading",
                           "Face this way on entry, in place of the player's yaw. 0 is -Z, and 90 is -X.")
            .range(-360, 360, "°"),
        field<&S::yawRange>("yaw_range", "Yaw range",
                            "How far to each side of the heading the view may turn. 180 is free.")
            .range(0, 180, "°"),
        field<&S::strafe>("strafe", "Strafe", "Ask the game to face the body where the camera looks."),
        field<&S::aim>("aim", "Aiming", "For a shot with a crosshair."),
        field<&S::look>("look", "Look", "How stick and mouse turn the view."),
        field<&S::zoom>("zoom", "Zoom", "How the player changes the distance."),
        field<&S::rings>("rings", "Rings", "A distance that depends on pitch."),
        field<&S::follow>("follow", "Following", "How the camera keeps up with the subject, and looks ahead of it."),
        field<&S::leash>("leash", "Leash", "What the camera does while the subject crosses the screen."),
        field<&S::travel>("travel", "Travel", "The automatic swing behind the subject."),
        field<&S::collision>("collision", "Collision", "How the camera keeps clear of the level."),
        field<&S::states>("states", "States", "Adjustments that hold while something is so."),
    }};
    return table;
}

} // namespace sightline::core
