#pragma once

#include <map>
#include <vector>

namespace sightline::views {

/// What this system adds to a key's scan code on a PC's keyboard.
extern const unsigned scanCodeOffset;

/// The character that the user's layout has on each of these keys, by this system's codes. It is empty on a display
/// that does not tell.
std::map<unsigned, char32_t> charactersOn(const std::vector<unsigned>& codes);

} // namespace sightline::views
