#pragma once

#include "model/base/geometry.h"

/// The settings of a preview character. Their meanings are in the tables, in character_fields.cpp.
/// The defaults are part of the file format, and never change.
namespace sightline::model {

struct BodySettings {
    double height = 1.8;
    double radius = 0.35;
    double stepHeight = 0.4;
    double steepestSlope = 45;
    double gravity = 24;
    double fastestFall = 50;

    bool operator==(const BodySettings&) const = default;
};

struct WalkSettings {
    double speed = 2.5;
    double acceleration = 60;
    double turnSpeed = 900;

    bool operator==(const WalkSettings&) const = default;
};

struct RunSettings {
    bool enabled = true;
    double speed = 6;
    double push = 0.9;

    bool operator==(const RunSettings&) const = default;
};

struct JumpSettings {
    bool enabled = true;
    double height = 1.5;
    int count = 2;
    double turnSpeed = 200;
    double braking = 14;
    double drift = 0;

    bool operator==(const JumpSettings&) const = default;
};

struct FloatSettings {
    bool enabled = true;

    bool operator==(const FloatSettings&) const = default;
};

struct ClimbSettings {
    bool enabled = true;
    double speed = 1.5;
    double reach = 0.7;

    bool operator==(const ClimbSettings&) const = default;
};

struct SwimSettings {
    bool enabled = true;
    double speed = 2;
    double depth = 0.75;
    double acceleration = 10;

    bool operator==(const SwimSettings&) const = default;
};

struct CrawlSettings {
    bool enabled = true;
    double height = 0.8;
    double speed = 1.2;

    bool operator==(const CrawlSettings&) const = default;
};

struct DriveSettings {
    bool enabled = true;
    double topSpeed = 12;
    double acceleration = 8;
    double braking = 10;
    double turnSpeed = 120;
    double stickAngle = 110;

    bool operator==(const DriveSettings&) const = default;
};

struct PushingSettings {
    bool enabled = true;
    double speed = 1.2;
    double reach = 0.7;

    bool operator==(const PushingSettings&) const = default;
};

struct IdleSettings {
    bool enabled = true;
    double after = 4;
    double seconds = 3.5;

    bool operator==(const IdleSettings&) const = default;
};

struct SitSettings {
    bool enabled = true;
    double after = 15;
    double reach = 2;

    bool operator==(const SitSettings&) const = default;
};

struct InteractSettings {
    bool enabled = true;
    double reach = 1.2;
    double seconds = 0.8;

    bool operator==(const InteractSettings&) const = default;
};

struct CharacterSettings {
    Id id = 0;
    std::string name;
    BodySettings body;
    WalkSettings walk;
    RunSettings run;
    JumpSettings jump;
    FloatSettings floating;
    ClimbSettings climb;
    SwimSettings swim;
    CrawlSettings crawl;
    DriveSettings drive;
    PushingSettings push;
    IdleSettings idle;
    SitSettings sit;
    InteractSettings interact;
    std::string model{};

    bool operator==(const CharacterSettings&) const = default;
};

const core::Table& tableOf(const BodySettings*);
const core::Table& tableOf(const WalkSettings*);
const core::Table& tableOf(const RunSettings*);
const core::Table& tableOf(const JumpSettings*);
const core::Table& tableOf(const FloatSettings*);
const core::Table& tableOf(const ClimbSettings*);
const core::Table& tableOf(const SwimSettings*);
const core::Table& tableOf(const CrawlSettings*);
const core::Table& tableOf(const DriveSettings*);
const core::Table& tableOf(const PushingSettings*);
const core::Table& tableOf(const IdleSettings*);
const core::Table& tableOf(const SitSettings*);
const core::Table& tableOf(const InteractSettings*);
const core::Table& tableOf(const CharacterSettings*);

} // namespace sightline::model
