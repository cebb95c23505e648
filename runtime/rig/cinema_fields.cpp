#include "rig/settings.h"

#include <array>

namespace sightline::core {

std::span<const char* const> namesOf(GroupMethod) {
    static constexpr std::array names{"distance", "fov"};
    return names;
}

const Table& tableOf(const Mount*) {
    using S = Mount;
    static const Table table{{
        field<&S::anchor>("anchor", "Rides", "The anchor that it moves with.").naming(Refers::Anchor),
        field<&S::lookAtAnchor>("look_at_anchor", "Watches", "The anchor that it looks at, in place of anything else.")
            .naming(Refers::Anchor),
    }};
    return table;
}

const Table& tableOf(const FramingSettings*) {
    using S = FramingSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled",
                           "An orbit slides to keep these, in place of its lag and lead. A placed camera turns."),
        field<&S::screen>("screen", "Place", "Where the subject belongs: 0, 0 is the centre and 1, 1 the top right.")
            .range(-1, 1),
        field<&S::deadZone>("dead_zone", "Dead zone",
                            "How far the subject can stray from there before the camera follows.")
            .range(0, 1),
        field<&S::softZone>("soft_zone", "Soft zone",
                            "Within this the camera catches up gently. Its edge is the hard limit.")
            .range(0, 2),
        field<&S::seconds>("seconds", "Catch-up time", "In which the subject is brought back to the dead zone.")
            .range(0, 30, "s"),
    }};
    return table;
}

const Table& tableOf(const GroupSettings*) {
    using S = GroupSettings;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled", "Keep other things in view with the subject."),
        field<&S::anchors>("anchors", "Anchors", "The anchors to keep in view.").naming(Refers::Anchor),
        field<&S::targets>("targets", "Targets", "Keep the game's targets in view too."),
        field<&S::range>("range", "Range", "Those farther than this from the subject are left out.").range(0, 1e6, "m"),
        field<&S::method>("method", "Make room by",
                          "Drawing back, or widening the lens. A placed camera always widens."),
        field<&S::fill>("fill", "Fill", "The share of the picture that the group may take.").range(0.1, 1),
        field<&S::farthest>("farthest", "Farthest", "An orbit draws back no farther.").range(0.1, 1000, "m"),
        field<&S::widest>("widest", "Widest", "The lens widens no more.").range(1, 170, "°"),
        field<&S::seconds>("seconds", "Ease", "In which it adjusts to a change in the group.").range(0, 30, "s"),
    }};
    return table;
}

const Table& tableOf(const ConfinerSettings*) {
    using S = ConfinerSettings;
    static const Table table{{
        field<&S::zone>("zone", "Zone", "The zone whose shape the camera stays in. Only a wall can take it out.")
            .naming(Refers::Zone),
        field<&S::slowing>("slowing", "Slowing", "The camera slows to a stop over this much of its movement.")
            .range(0, 100, "m")
            .idleIf(lacks<&S::zone>),
        field<&S::picture>(
            "picture", "Hold the picture",
            "Keep the edges of the picture inside, where they meet the subject's ground, and not the camera.")
            .idleIf(lacks<&S::zone>),
    }};
    return table;
}

const Table& tableOf(const ShakeSettings*) {
    using S = ShakeSettings;
    static const Table table{{
        field<&S::metres>("metres", "Sway", "How far handheld noise moves the camera.").range(0, 2, "m"),
        field<&S::degrees>("degrees", "Wobble", "How far it turns the camera.").range(0, 30, "°"),
        field<&S::frequency>("frequency", "Frequency", "How quick the noise is.").range(0.01, 30, "Hz"),
        field<&S::seed>("seed", "Seed", "Another seed gives other noise.").range(0, 1e6),
        field<&S::impulses>("impulses", "Impulses", "Multiplies the game's jolts.").range(0, 10, "×"),
    }};
    return table;
}

const Table& tableOf(const AnchorPreview*) {
    using S = AnchorPreview;
    static const Table table{{
        field<&S::travel>("travel", "Travel", "It goes this far and comes back, with a rest at each end.").metres(),
        field<&S::spin>("spin", "Turn", "It turns this far about its own up on the way.").range(-3600, 3600, "°"),
        field<&S::seconds>("seconds", "Round trip", "There and back.").range(0.5, 3600, "s"),
        field<&S::speaker>("speaker", "Follows the speaker", "It goes to whoever the character talks to."),
    }};
    return table;
}

const Table& tableOf(const Anchor*) {
    using S = Anchor;
    static const Table table{{
        field<&S::name>("name", "Name", "What the game calls it when it supplies its pose.").alwaysWritten(),
        field<&S::position>("position", "Position", "Where it is while the game supplies no pose.")
            .metres()
            .alwaysWritten(),
        field<&S::rotation>("rotation", "Rotation", "How it is turned then."),
        field<&S::radius>("radius", "Radius", "Its size, for group framing.").range(0, 1000, "m"),
        field<&S::preview>("preview", "In the preview", "How the editor moves it. A rig does not hold this.")
            .notExported(),
        followsField<S>(),
        folderField<S>(),
    }};
    return table;
}

} // namespace sightline::core
