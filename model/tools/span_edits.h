#pragma once

#include "rig/settings.h"

/// Changes to a span's keys that always leave them in order.
namespace sightline::model {

/// The key stops short of its neighbours.
void moveKey(core::Span& span, std::size_t key, double angle, double speed);

/// Returns the new key's index, or that of a key which is already at this angle.
std::size_t addKey(core::Span& span, double angle, double speed);

/// The last two keys stay.
bool canRemoveKey(const core::Span& span);
void removeKey(core::Span& span, std::size_t key);

struct SpanPreset {
    const char* name;
    std::vector<core::SpanKey> keys;
};

const std::vector<SpanPreset>& spanPresets();

} // namespace sightline::model
