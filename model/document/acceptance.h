#pragma once

#include "model/geometry.h"
#include "rig/fields.h"

namespace sightline::model {

/// The kinds of fault that an audit finds, the gravest first.
enum class FindingKind : std::uint8_t {
    BlindCamera,
    Clip,
    Hidden,
    Flicker,
    BlendBlocked,
    Reversal,
    DeadZone,
    UnusedCamera,
    Pop,
    Cramped
};

/// A designer's word that a fault may stay. It covers what an audit finds of one kind round one place.
struct Acceptance {
    Id id = 0;
    FindingKind kind = FindingKind::Clip;
    dvec3 position{0};
    double radius = 3;
    core::Names objects;
    std::string reason;
    std::string flag{};

    bool operator==(const Acceptance&) const = default;
};

std::span<const char* const> namesOf(FindingKind);
const char* nameOf(FindingKind kind);
const core::Table& tableOf(const Acceptance*);

} // namespace sightline::model
