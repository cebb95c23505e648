#pragma once

#include "rig/cinema_settings.h"
#include "rig/driver_settings.h"
#include "rig/orbit_settings.h"

/// A rig as its file holds it. The meanings are in the tables, in shot_fields.cpp and rig_fields.cpp.
namespace sightline::core {

/// Tells objects apart while they are edited. No file holds it, and the runtime ignores it.
using Id = std::uint32_t;

/// A place in the list of kinds/kinds.h.
enum class ShotKind : std::uint8_t {};
enum class ZoneShape : std::uint8_t { Box, Sphere, Prism };
enum class CameraScale : std::uint8_t { Macro, Micro };
enum class WorldShape : std::uint8_t { Flat, Sphere };
enum class TagMode : std::uint8_t { Ignore, Obey };
enum class VolumeKind : std::uint8_t { Block, Clear, Rooftop };

/// The node of the level that a placed object goes with. Only a project holds it.
struct Follows {
    String node;
    dvec3 position{0};
    dquat rotation{1, 0, 0, 0};

    bool operator==(const Follows&) const = default;
};

struct FirstPersonSettings {
    double eyeHeight = 1.65;
    dvec3 eyeOffset{0};
    double pitchLimit = 85;
    double lean = 0.12;
    LookSettings look{220, 220, 0.08, false, false};

    bool operator==(const FirstPersonSettings&) const = default;
};

struct FixedSettings {
    dvec3 position{0, 3, 0};
    bool track = false;
    dvec3 lookAt{0, 1.5, -5};
    double trackHeight = 1.5;
    double turnSpeed = 240;

    bool operator==(const FixedSettings&) const = default;
};

struct Shot {
    Id id = 0;
    String name;
    ShotKind kind{};
    double fov = 60;
    std::optional<double> viewHeight;
    double nearPlane = 0.1;
    double farPlane = 1000;
    double roll = 0;
    std::optional<double> focusDistance;
    dvec2 shift{0};
    int priority = 0;
    NamedNumbers signals;
    OrbitSettings orbit;
    FirstPersonSettings firstPerson;
    FixedSettings fixed; ///< Also an external shot's stand-in.
    RailSettings rail;
    BestOfSettings bestOf;
    SequenceSettings sequence;
    PairSettings pair;
    Mount mount;
    FramingSettings framing;
    GroupSettings group;
    ConfinerSettings confiner;
    ShakeSettings shake;
    Vector<Driver> drivers;
    String folder;
    String base;
    Names overrides; ///< The key paths that a shot with a base sets itself.
    Follows follows{};

    bool operator==(const Shot&) const = default;
};

struct Anchor {
    Id id = 0;
    String name;
    dvec3 position{0};
    dquat rotation{1, 0, 0, 0};
    double radius = 0.5;
    AnchorPreview preview{};
    String folder{};
    Follows follows{};

    bool operator==(const Anchor&) const = default;
};

struct SpanKey {
    double angle = 0;
    double speed = 1;
    Interpolation interpolation = Interpolation::Smooth;

    bool operator==(const SpanKey&) const = default;
};

struct Span {
    Id id = 0;
    String name;
    Vector<SpanKey> keys{{-30, 0.25}, {0, 1}, {40, 1}, {70, 0.25}};

    bool operator==(const Span&) const = default;
};

/// The flags that something depends on.
struct Condition {
    Names when;
    Names unless;

    bool operator==(const Condition&) const = default;
};

struct Zone {
    Id id = 0;
    String name;
    ZoneShape shape = ZoneShape::Box;
    dvec3 position{0};
    dquat rotation{1, 0, 0, 0};
    dvec3 size{4};
    Points points;
    String shot;
    String span;
    int priority = 0;
    double exitMargin = 0.25;
    bool allowWaiting = true;
    Condition condition;
    String folder;
    double fade = 0;
    String anchor{};
    bool lock = false;
    Follows follows{};

    bool operator==(const Zone&) const = default;
};

struct Volume {
    Id id = 0;
    String name;
    VolumeKind kind = VolumeKind::Block;
    dvec3 position{0};
    dquat rotation{1, 0, 0, 0};
    dvec3 size{2};
    String folder;
    Follows follows{};

    bool operator==(const Volume&) const = default;
};

struct Cue {
    Id id = 0;
    String flag;
    String shot;
    int priority = 100;
    Condition condition{};
    bool lock = false;

    bool operator==(const Cue&) const = default;
};

/// Stands for every shot in a blend pair.
inline constexpr const char* anyShot = "*";

struct BlendPair {
    Id id = 0;
    String from = anyShot;
    String to = anyShot;
    BlendRule rule;

    bool operator==(const BlendPair&) const = default;
};

struct Blends {
    BlendRule fallback;
    Vector<BlendPair> pairs;

    bool operator==(const Blends&) const = default;
};

struct WaitingCamera {
    Id id = 0;
    String name;
    dvec3 position{0, 3, 0};
    dvec3 lookAt{0, 1.5, -5};
    double fov = 60;
    double range = 40;
    CameraScale scale = CameraScale::Macro;
    dvec3 drift{0};
    std::optional<double> hold;
    Condition condition;
    Mount mount;
    String folder;
    Follows follows{};

    bool operator==(const WaitingCamera&) const = default;
};

struct Waiting {
    bool enabled = true;
    double orbitAfter = 10;
    double cutsAfter = 10;
    double cutEvery = 5;
    Vector<WaitingCamera> cameras;

    bool operator==(const Waiting&) const = default;
};

struct WorldSettings {
    WorldShape shape = WorldShape::Flat;
    dvec3 center{0};

    bool operator==(const WorldSettings&) const = default;
};

struct CollisionSettings {
    TagMode mode = TagMode::Ignore;
    Names tags{"foliage", "water", "target", "no_camera"};

    bool operator==(const CollisionSettings&) const = default;
};

struct SubjectSettings {
    double height = 1.8;
    double zoneHeight = 1;
    double fadeDistance = 1;
    double releaseAngle = 30;

    bool operator==(const SubjectSettings&) const = default;
};

struct RigSettings {
    WorldSettings world;
    Names tags;
    CollisionSettings collision;
    SubjectSettings subject;
    String defaultShot;
    Vector<Shot> shots;
    Vector<Span> spans;
    Vector<Zone> zones;
    Vector<Volume> volumes;
    Vector<Anchor> anchors;
    Vector<Cue> cues;
    Blends blends;
    Waiting waiting;
    Vector<Driver> drivers;

    bool operator==(const RigSettings&) const = default;
};

std::span<const char* const> namesOf(ShotKind);
std::span<const char* const> namesOf(ZoneShape);
std::span<const char* const> namesOf(CameraScale);
std::span<const char* const> namesOf(WorldShape);
std::span<const char* const> namesOf(TagMode);
std::span<const char* const> namesOf(VolumeKind);

const Table& tableOf(const Follows*);
const Table& tableOf(const FirstPersonSettings*);
const Table& tableOf(const FixedSettings*);
const Table& tableOf(const Shot*);
const Table& tableOf(const SpanKey*);
const Table& tableOf(const Span*);
const Table& tableOf(const Condition*);
const Table& tableOf(const Zone*);
const Table& tableOf(const Volume*);
const Table& tableOf(const Anchor*);
const Table& tableOf(const Cue*);
const Table& tableOf(const BlendPair*);
const Table& tableOf(const Blends*);
const Table& tableOf(const WaitingCamera*);
const Table& tableOf(const Waiting*);
const Table& tableOf(const WorldSettings*);
const Table& tableOf(const CollisionSettings*);
const Table& tableOf(const SubjectSettings*);
const Table& tableOf(const RigSettings*);

} // namespace sightline::core
