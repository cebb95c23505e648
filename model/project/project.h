#pragma once

#include "model/base/placing.h"
#include "model/project/acceptance.h"
#include "model/project/audit_settings.h"
#include "model/project/character_settings.h"

#include <filesystem>
#include <memory>

namespace sightline::model {

/// The level's up axis, and then each `UpAxis` in its order.
enum class OwnUpAxis : std::uint8_t { Level, Y, Z, X, MinusY, MinusZ, MinusX };
enum class PartUse : std::uint8_t { Unchanged, Both, Visual, Collision, Neither };
enum class FileUse : std::uint8_t { Both, Visual, Collision };
enum class BlockShape : std::uint8_t { Box, Sphere, Cylinder, Ramp };

/// Tags the parts of a level that it matches. It goes by names, so that it survives a re-export.
struct TagRule {
    Id id = 0;
    std::string node;
    std::string material;
    core::Names tags;
    core::Names without;
    PartUse use = PartUse::Unchanged;

    bool operator==(const TagRule&) const = default;
};

/// One more file of a level.
struct ExtraFile {
    Id id = 0;
    std::string file;
    FileUse use = FileUse::Both;
    std::optional<double> scale{};
    OwnUpAxis up = OwnUpAxis::Level;
    std::optional<double> turn{};

    Placing placing(const Placing& ofLevel) const;

    /// Keeps only what differs from the level's, so that the rest follows it.
    void place(const Placing& own, const Placing& ofLevel);

    bool operator==(const ExtraFile&) const = default;
};

/// The placing is that of the first file.
struct LevelSettings : Placing {
    std::string file;
    FileUse use = FileUse::Both;
    std::vector<ExtraFile> extraFiles;
    std::vector<TagRule> rules;

    void place(const Placing& placing) {
        static_cast<Placing&>(*this) = placing;
    }

    /// One for each of `Project::levelSources`.
    std::vector<glm::dmat3> placements() const;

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
    std::string folder{};
    std::string anchor{};
    core::Follows follows{};

    bool operator==(const Block&) const = default;
};

struct Spawn {
    dvec3 position{0};
    dvec3 forward{0, 0, -1};
    core::Follows follows{};

    bool operator==(const Spawn&) const = default;
};

struct NamedSpawn {
    Id id = 0;
    std::string name;
    Spawn place;
    std::string folder{};

    bool operator==(const NamedSpawn&) const = default;
};

struct ExportSettings {
    std::string file;
    bool onSave = false;

    bool operator==(const ExportSettings&) const = default;
};

/// What ties a project to the rest of a team's files.
struct TeamSettings {
    core::Names include;
    ExportSettings exporting;
    bool inheritsDefaultShot = false;

    bool operator==(const TeamSettings&) const = default;
};

using Ids = std::vector<Id>;

/// The ids of the things that every project has one of.
namespace fixed {
inline constexpr Id nothing = 0;
inline constexpr Id level = 1;
inline constexpr Id spawn = 2;
inline constexpr Id rig = 3;
inline constexpr Id waiting = 4;
inline constexpr Id defaultBlend = 5;
inline constexpr Id team = 6;
inline constexpr Id audit = 7;
inline constexpr Id count = 8;
} // namespace fixed

/// The file that a project was read from, which saving changes as little as it can.
struct Source;

/// What a project's included projects share with it.
struct Library;

/// A level's file, as it can be opened from here.
struct LevelSource {
    std::filesystem::path path;
    FileUse use = FileUse::Both;

    bool operator==(const LevelSource&) const = default;
};

/// All that a designer edits, as one value.
struct Project {
    TeamSettings team;
    LevelSettings level;
    std::vector<Block> blockout;
    Spawn spawn;
    std::vector<NamedSpawn> spawns;
    std::vector<CharacterSettings> characters;
    core::RigSettings rig;
    AuditSettings audit;
    std::vector<Acceptance> accepted;

    std::filesystem::path folder; ///< What its paths are relative to.
    std::shared_ptr<const Source> source;
    std::shared_ptr<const Library> library; ///< Null if it includes nothing.
    Id nextId = fixed::count;

    /// Where one of its paths leads. An empty one stays empty.
    std::filesystem::path resolve(std::string file) const;
    std::vector<LevelSource> levelSources() const;

    bool operator==(const Project&) const = default;
};

std::span<const char* const> namesOf(UpAxis);
std::span<const char* const> namesOf(OwnUpAxis);
std::span<const char* const> namesOf(PartUse);
std::span<const char* const> namesOf(FileUse);
std::span<const char* const> namesOf(BlockShape);

const core::Table& tableOf(const TagRule*);
const core::Table& tableOf(const LevelSettings*);
const core::Table& tableOf(const Block*);
const core::Table& tableOf(const Spawn*);
const core::Table& tableOf(const NamedSpawn*);
const core::Table& tableOf(const ExtraFile*);
const core::Table& tableOf(const ExportSettings*);
const core::Table& tableOf(const TeamSettings*);
const core::Table& tableOf(const Project*);

} // namespace sightline::model
