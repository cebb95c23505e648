#include "rig/settings.h"

#include <array>

namespace sightline::core {

std::span<const char* const> namesOf(Interpolation) {
    static constexpr std::array names{"smooth", "linear"};
    return names;
}

std::span<const char* const> namesOf(ZoneShape) {
    static constexpr std::array names{"box", "sphere", "prism"};
    return names;
}

std::span<const char* const> namesOf(BlendStyle) {
    static constexpr std::array names{"cut",     "linear",   "ease_in", "ease_out", "ease_in_out",
                                      "hard_in", "hard_out", "custom",  "covered"};
    return names;
}

std::span<const char* const> namesOf(WorldShape) {
    static constexpr std::array names{"flat", "sphere"};
    return names;
}

std::span<const char* const> namesOf(TagMode) {
    static constexpr std::array names{"ignore", "obey"};
    return names;
}

std::span<const char* const> namesOf(VolumeKind) {
    static constexpr std::array names{"block", "clear", "rooftop"};
    return names;
}

const Table& tableOf(const Follows*) {
    using S = Follows;
    static const Table table{{
        field<&S::node>("node", "Node", "Its name, or the end of its path, such as Town/Inn."),
        field<&S::position>("position", "Position", "Where the node was when the object was placed.")
            .metres()
            .alwaysWritten(),
        field<&S::rotation>("rotation", "Rotation", "How it was turned then."),
    }};
    return table;
}

const Table& tableOf(const SpanKey*) {
    using S = SpanKey;
    static const Table table{{
        field<&S::angle>("angle", "Angle", "The pitch of this key. The outermost keys are the limits.")
            .range(-89, 89, "°")
            .alwaysWritten(),
        field<&S::speed>("speed", "Speed", "Scales pitch speed while pitch moves away from the span's middle.")
            .range(0, 4, "×")
            .alwaysWritten(),
        field<&S::interpolation>("interpolation", "Curve", "The shape of the curve toward the next key."),
    }};
    return table;
}

const Table& tableOf(const Span*) {
    using S = Span;
    static const Table table{{
        field<&S::name>("name", "Name", "What orbit shots and zones call this span.").alwaysWritten(),
        field<&S::keys>("keys", "Keys", "Speed over pitch, in rising order of angle.").alwaysWritten(),
    }};
    return table;
}

const Table& tableOf(const DriverKey*) {
    using S = DriverKey;
    static const Table table{{
        field<&S::at>("at", "At", "A value of what the driver follows. Past the outermost keys the curve is level.")
            .alwaysWritten(),
        field<&S::value>("value", "Value", "What the driver gives there.").alwaysWritten(),
        field<&S::interpolation>("interpolation", "Curve", "The shape of the curve toward the next key."),
    }};
    return table;
}

const Table& tableOf(const Driver*) {
    using S = Driver;
    static const Table table{{
        field<&S::setting>("setting", "Setting", "The key of a number, such as fov, follow.shoulder or shift.y.")
            .alwaysWritten(),
        field<&S::by>("by", "Follows", "One of speed, vertical_speed and pitch, or a parameter, or a flag as 0 or 1.")
            .alwaysWritten(),
        field<&S::keys>("keys", "Keys", "The curve, in rising order.").alwaysWritten(),
        field<&S::seconds>("seconds", "Smoothing", "How long the number takes to reach what the curve gives.")
            .range(0, 60, "s"),
    }};
    return table;
}

const Table& tableOf(const Condition*) {
    using S = Condition;
    static const Table table{{
        field<&S::when>("when", "When", "It counts only while all of these flags are raised.").naming(Refers::Flag),
        field<&S::unless>("unless", "Unless", "It does not count while any of these flags is raised.")
            .naming(Refers::Flag),
    }};
    return table;
}

const Table& tableOf(const Zone*) {
    using S = Zone;
    static const Table table{{
        field<&S::name>("name", "Name", "What the game and the trace call this zone.").alwaysWritten(),
        field<&S::shape>("shape", "Shape", "A prism is a polygon with a height.").alwaysWritten(),
        field<&S::position>("position", "Position", "Its centre.").metres().alwaysWritten(),
        field<&S::rotation>("rotation", "Rotation", "How it is turned about its centre."),
        field<&S::size>("size", "Size", "Its full extents. A prism takes only its height from this.")
            .range(0.01, 1e7, "m")
            .alwaysWritten(),
        field<&S::points>("points", "Corners", "The polygon, as X and Z from the centre. It may be concave.")
            .metres()
            .onlyIf(is<&S::shape, ZoneShape::Prism>),
        field<&S::shot>("shot", "Shot", "The shot that it asks for while the subject is inside.").naming(Refers::Shot),
        field<&S::span>("span", "Vertical span", "The span that it applies to orbit shots.").naming(Refers::Span),
        field<&S::priority>("priority", "Priority", "The highest wins. Of equals, the one entered last wins.")
            .range(-1e6, 1e6),
        field<&S::exitMargin>("exit_margin", "Exit margin",
                              "It is left only this far beyond its edge, so that the edge cannot flicker.")
            .range(0, 100, "m"),
        field<&S::fade>("fade", "Fade",
                        "Above 0, its shot blends in by position: not at all at its sides, and fully this far inside.")
            .range(0, 1e4, "m"),
        field<&S::anchor>("anchor", "Rides", "The anchor that it moves with.").naming(Refers::Anchor),
        field<&S::lock>("lock", "Force a lock", "Lock on to a target in range, as if the player held the button."),
        field<&S::allowWaiting>("allow_waiting", "Allow waiting", "Off, the waiting clock stays at zero inside."),
        field<&S::condition>("", "Flags", "The flags that it depends on."),
        followsField<S>(),
        folderField<S>(),
    }};
    return table;
}

const Table& tableOf(const Volume*) {
    using S = Volume;
    static const Table table{{
        field<&S::name>("name", "Name", "What the outliner calls this volume.").alwaysWritten(),
        field<&S::kind>(
            "kind", "Kind",
            "Block keeps the camera out. In a clear one nothing blocks it. Ground in a rooftop one is a roof.")
            .alwaysWritten(),
        field<&S::position>("position", "Position", "The centre of its box.").metres().alwaysWritten(),
        field<&S::rotation>("rotation", "Rotation", "How it is turned about its centre."),
        field<&S::size>("size", "Size", "Its full extents.").range(0.01, 1e7, "m").alwaysWritten(),
        followsField<S>(),
        folderField<S>(),
    }};
    return table;
}

const Table& tableOf(const Cue*) {
    using S = Cue;
    static const Table table{{
        field<&S::flag>("flag", "Flag", "The flag that the game raises.").naming(Refers::Flag).alwaysWritten(),
        field<&S::shot>("shot", "Shot", "The shot that it asks for while the flag is raised.")
            .naming(Refers::Shot)
            .alwaysWritten(),
        field<&S::priority>("priority", "Priority", "The highest wins. Zones start at 0.").range(-1e6, 1e6),
        field<&S::lock>("lock", "Force a lock", "Lock on to a target in range, as if the player held the button."),
        field<&S::condition>("", "Flags", "Other flags that it depends on."),
    }};
    return table;
}

const Table& tableOf(const BlendRule*) {
    using S = BlendRule;
    constexpr auto isCut = is<&S::style, BlendStyle::Cut>;
    static const Table table{{
        field<&S::style>("style", "Style", "How the view moves from one shot to the next.").alwaysWritten(),
        field<&S::seconds>("seconds", "Time", "How long the change takes.")
            .range(0, 600, "s")
            .alwaysWritten()
            .idleIf(isCut),
        field<&S::curve>("curve", "Curve", "Points of time and weight, from 0, 0 to 1, 1, joined smoothly.")
            .range(0, 1)
            .onlyIf(is<&S::style, BlendStyle::Custom>),
        field<&S::cover>("cover", "Cover", "The name of what the game hides the screen with.")
            .onlyIf(is<&S::style, BlendStyle::Covered>),
        field<&S::inertia>("inertia", "Inertia",
                           "When this interrupts a blend, the time in which that blend's motion dies away.")
            .range(0, 5, "s")
            .idleIf(isCut),
        field<&S::realTime>("real_time", "Real time", "Keep running while the game is paused.").idleIf(isCut),
    }};
    return table;
}

const Table& tableOf(const BlendPair*) {
    using S = BlendPair;
    static const Table table{{
        field<&S::from>("from", "From", "The shot being left, or * for any.").naming(Refers::ShotOrAny).alwaysWritten(),
        field<&S::to>("to", "To", "The shot being entered, or * for any.").naming(Refers::ShotOrAny).alwaysWritten(),
        field<&S::rule>("", "Rule", "How it blends."),
    }};
    return table;
}

const Table& tableOf(const Blends*) {
    using S = Blends;
    static const Table table{{
        field<&S::fallback>("default", "Default blend", "The rule for a change that no pair matches."),
        field<&S::pairs>("pairs", "Pairs",
                         "Looked up as the exact pair, then * to the new shot, then the old shot to *."),
    }};
    return table;
}

const Table& tableOf(const WorldSettings*) {
    using S = WorldSettings;
    static const Table table{{
        field<&S::shape>("shape", "Shape", "Up is +Y on a flat world, and away from the centre on a sphere."),
        field<&S::center>("center", "Centre", "The centre of a spherical world.").metres(),
    }};
    return table;
}

const Table& tableOf(const CollisionSettings*) {
    using S = CollisionSettings;
    static const Table table{{
        field<&S::mode>("mode", "Mode", "Ignore: everything blocks but these tags. Obey: only these tags block."),
        field<&S::tags>("tags", "Tags", "The tags to ignore or obey.").naming(Refers::Tag),
    }};
    return table;
}

const Table& tableOf(const SubjectSettings*) {
    using S = SubjectSettings;
    static const Table table{{
        field<&S::height>("height", "Height", "From the feet to the top of the head, standing.").range(0.2, 100, "m"),
        field<&S::zoneHeight>("zone_height", "Zone point", "Zones test the point this far above the feet.")
            .range(0, 100, "m"),
        field<&S::fadeDistance>("fade_distance", "Fade distance",
                                "The subject starts to fade when the camera comes within this. 0 never fades.")
            .range(0, 100, "m"),
        field<&S::releaseAngle>("release_angle", "Release angle",
                                "After a cut, controls stay as they were until the move stick turns this far.")
            .range(0, 180, "°"),
    }};
    return table;
}

const Table& tableOf(const RigSettings*) {
    using S = RigSettings;
    static const Table table{{
        field<&S::world>("world", "World", "Which way is up."),
        field<&S::tags>("tags", "Tags", "Every tag that the rig relies on. Export adds those that are missing.")
            .naming(Refers::Tag),
        field<&S::collision>("collision", "What blocks the camera", "Which tagged surfaces the camera keeps clear of."),
        field<&S::subject>("subject", "Subject", "The character being filmed."),
        field<&S::defaultShot>("default_shot", "Default shot",
                               "The shot that is live when nothing else asks. With none, the first.")
            .naming(Refers::Shot),
        field<&S::shots>("shots", "Shots", "Ways of filming the subject. With none, there is one orbit shot, follow."),
        field<&S::spans>("spans", "Vertical spans", "Curves of speed over pitch."),
        field<&S::zones>("zones", "Zones", "Places that ask for a shot, apply a span, or both."),
        field<&S::volumes>("volumes", "Volumes",
                           "Boxes that change what the camera meets, with no change to the level."),
        field<&S::anchors>("anchors", "Anchors",
                           "Named things that the game moves, for zones and cameras to ride or watch."),
        field<&S::cues>("cues", "Cues", "Shots that flags ask for."),
        field<&S::blends>("blends", "Blends", "How the view changes from shot to shot."),
        field<&S::waiting>("waiting", "Waiting", "What the camera does while the player is idle."),
        field<&S::drivers>("drivers", "Drivers", "Curves that add to a number of whichever shot is live."),
    }};
    return table;
}

} // namespace sightline::core
