#pragma once

#include "model/document/character_settings.h"

#include <filesystem>
#include <memory>

namespace sightline::model {

enum class UpAxis : std::uint8_t { Y, Z };
enum class BlockShape : std::uint8_t { Box, Sphere, Cylinder, Ramp };

/// Tags the parts of a level that it matches. It goes by names, so that it survives a re-export.
struct TagRule {
    Id id = 0;
    std::string node;
    std::string material;
    core::Names tags;
    core::Names without;

    bool operator==(const TagRule&) const = default;
};

struct LevelSettings {
    std::string file;
    double scale = 1;
    UpAxis up = UpAxis::Y;
    std::vector<TagRule> rules;

    bool operator==(const LevelSettings&) const = default;
};

/// A shape of the blockout.
struct Block {
    Id id = 0;
    std::string name;
    BlockShape shape = BlockShape::Box;
    dvec3 position{0};
    dquat rotation{1, 0, 0, 0};
    dvec3 size{1};
    core::Names tags{};
    std::string color{};

    bool operator==(const Block&) const = default;
};

struct Spawn {
    dvec3 position{0};
    dvec3 forward{0, 0, -1};

    bool operator==(const Spawn&) const = default;
};

/// The ids of the things that every project has one of.
namespace fixed {
inline constexpr Id nothing = 0;
inline constexpr Id level = 1;
inline constexpr Id spawn = 2;
inline constexpr Id rig = 3;
inline constexpr Id waiting = 4;
inline constexpr Id defaultBlend = 5;
inline constexpr Id count = 6;
} // namespace fixed

/// The file that a project was read from, which saving changes as little as it can.
struct Source;

/// All that a designer edits, as one value.
struct Project {
    LevelSettings level;
    std::vector<Block> blockout;
    Spawn spawn;
    std::vector<CharacterSettings> characters;
    core::RigSettings rig;

    std::filesystem::path folder; ///< What `level.file` is relative to.
    std::shared_ptr<const Source> source;
    Id nextId = fixed::count;

    /// Empty if there is no level.
    std::filesystem::path levelPath() const;

    bool operator==(const Project&) const = default;
};

std::span<const char* const> namesOf(UpAxis);
std::span<const char* const> namesOf(BlockShape);

const core::Table& tableOf(const TagRule*);
const core::Table& tableOf(const LevelSettings*);
const core::Table& tableOf(const Block*);
const core::Table& tableOf(const Spawn*);
const core::Table& tableOf(const Project*);

} // namespace sightline::model
