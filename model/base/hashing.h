#pragma once

#include <cstdint>

namespace sightline::model {

/// Folds a number into a hash. Unlike `std::hash`, it is the same everywhere, so it can seed what must be repeated.
constexpr std::uint64_t hashed(std::uint64_t hash, std::uint64_t number) {
    const std::uint64_t spread = (hash ^ number) * 0x9e3779b97f4a7c15U + 1;
    return (spread ^ (spread >> 29U)) * 0xbf58476d1ce4e5b9U >> 11U;
}

} // namespace sightline::model
