#include "model/project/project.h"
#include "model/base/find_file.h"

#include <algorithm>

namespace sightline::model {

using core::field;
using core::Refers;
using core::Table;

namespace {

/// A row for a member that the level's settings inherit.
template <auto Member>
core::Field placingField(const char* key, const char* label, const char* help) {
    return {key, label, help, [](void* owner) { return core::slotOf(static_cast<LevelSettings*>(owner)->*Member); }};
}

} // namespace

Placing ExtraFile::placing(const Placing& ofLevel) const {
    const UpAxis axis = up == OwnUpAxis::Level ? ofLevel.up : static_cast<UpAxis>(static_cast<int>(up) - 1);
    return {scale.value_or(ofLevel.scale), axis, turn.value_or(ofLevel.turn)};
}

void ExtraFile::place(const Placing& own, const Placing& ofLevel) {
    scale = own.scale != ofLevel.scale ? std::optional(own.scale) : std::nullopt;
    up = own.up != ofLevel.up ? static_cast<OwnUpAxis>(static_cast<int>(own.up) + 1) : OwnUpAxis::Level;
    turn = own.turn != ofLevel.turn ? std::optional(own.turn) : std::nullopt;
}

std::vector<glm::dmat3> LevelSettings::placements() const {
    std::vector<glm::dmat3> all;
    if (!file.empty()) {
        all.push_back(matrix());
    }
    for (const ExtraFile& extra : extraFiles) {
        if (!extra.file.empty()) {
            all.push_back(extra.placing(*this).matrix());
        }
    }
    return all;
}

std::filesystem::path Project::resolve(std::string file) const {
    return file.empty() ? std::filesystem::path() : findFile(folder, std::move(file));
}

std::vector<LevelSource> Project::levelSources() const {
    std::vector<LevelSource> sources{{resolve(level.file), level.use}};
    for (const ExtraFile& extra : level.extraFiles) {
        sources.push_back({resolve(extra.file), extra.use});
    }
    std::erase_if(sources, [](const LevelSource& source) { return source.path.empty(); });
    return sources;
}

std::span<const char* const> namesOf(FileUse) {
    static constexpr std::array names{"both", "visual", "collision"};
    return names;
}

std::span<const char* const> namesOf(PartUse) {
    static constexpr std::array names{"unchanged", "both", "visual", "collision", "neither"};
    return names;
}

std::span<const char* const> namesOf(OwnUpAxis) {
    static constexpr std::array names{"level", "y", "z", "x", "-y", "-z", "-x"};
    return names;
}

std::span<const char* const> namesOf(UpAxis) {
    return namesOf(OwnUpAxis()).subspan(1);
}

std::span<const char* const> namesOf(BlockShape) {
    static constexpr std::array names{"box", "sphere", "cylinder", "ramp"};
    return names;
}

const Table& tableOf(const TagRule*) {
    using S = TagRule;
    static const Table table{{
        field<&S::node>("node", "Node",
                        "A node's name or part of its path, such as Town/Roof*. Its children match too. Empty is any."),
        field<&S::material>("material", "Material", "A material's name, in which * is any text. Empty is any."),
        field<&S::tags>("tags", "Tags", "The tags that it gives.").naming(Refers::Tag),
        field<&S::without>("without", "Takes away", "Tags of the file or of earlier rules that it takes away.")
            .naming(Refers::Tag),
        field<&S::use>("use", "Use", "Whether its parts are drawn, collide, or both, whatever their file says."),
    }};
    return table;
}

const Table& tableOf(const ExtraFile*) {
    using S = ExtraFile;
    static const Table table{{
        field<&S::file>("file", "File", "A glTF, GLB, OBJ or FBX file, relative to the project.").alwaysWritten(),
        field<&S::use>("use", "Use", "A visual file is only drawn, and a collision file only collides."),
        field<&S::scale>("scale", "Scale", "Multiplies this file's coordinates to give metres. With none, the level's.")
            .range(1e-6, 1e6, "×"),
        field<&S::up>("up", "Up axis", "This file's axis that points up."),
        field<&S::turn>("turn", "Turn", "To the left, about the world's up. With none, the level's.")
            .range(-360, 360, "°"),
    }};
    return table;
}

const Table& tableOf(const LevelSettings*) {
    using S = LevelSettings;
    static const Table table{{
        field<&S::file>("file", "File", "A glTF, GLB, OBJ or FBX file, relative to the project."),
        field<&S::use>("use", "Use", "A visual file is only drawn, and a collision file only collides."),
        placingField<&S::scale>("scale", "Scale",
                                "Multiplies the file's own coordinates to give metres, whatever unit it declares.")
            .range(1e-6, 1e6, "×"),
        placingField<&S::up>("up", "Up axis", "The file's axis that points up."),
        placingField<&S::turn>("turn", "Turn", "To the left, about the world's up.").range(-360, 360, "°"),
        field<&S::extraFiles>("extra_files", "Extra files", "More files of the level."),
        field<&S::rules>("rules", "Tag rules", "Applied in order. Letter case does not count."),
    }};
    return table;
}

const Table& tableOf(const Block*) {
    using S = Block;
    static const Table table{{
        field<&S::name>("name", "Name", "What the outliner calls this shape.").alwaysWritten(),
        field<&S::shape>("shape", "Shape", "A ramp rises toward its own -Z.").alwaysWritten(),
        field<&S::position>("position", "Position", "Its centre.").metres().alwaysWritten(),
        field<&S::rotation>("rotation", "Rotation", "How it is turned about its centre."),
        field<&S::size>("size", "Size", "Its full extents.").range(0.001, 1e7, "m").alwaysWritten(),
        field<&S::tags>("tags", "Tags", "What it is, such as ground, rooftop or no_camera.").naming(Refers::Tag),
        field<&S::color>("color", "Colour", "Such as #d9b38c. With none, its tags choose."),
        field<&S::anchor>("anchor", "Rides", "The anchor that it moves with in the preview, as a lift would.")
            .naming(Refers::Anchor),
        core::followsField<S>(),
        core::folderField<S>(),
    }};
    return table;
}

const Table& tableOf(const Spawn*) {
    using S = Spawn;
    static const Table table{{
        field<&S::position>("position", "Position", "Where the character's feet start.").metres().alwaysWritten(),
        field<&S::forward>("forward", "Forward", "The direction in which it faces.").alwaysWritten(),
        core::followsField<S>(),
    }};
    return table;
}

const Table& tableOf(const NamedSpawn*) {
    using S = NamedSpawn;
    static const Table table{{
        field<&S::name>("name", "Name", "Play starts here while it is selected, or when it is asked for by name.")
            .alwaysWritten(),
        field<&S::place>("", "Place", "Where it is."),
        core::folderField<S>(),
    }};
    return table;
}

const Table& tableOf(const ExportSettings*) {
    using S = ExportSettings;
    static const Table table{{
        field<&S::file>("to", "Rig file",
                        "Relative to the project. With none, it is NAME.rig.json beside the project."),
        field<&S::onSave>("on_save", "Export on save", "Write the rig whenever the project is saved without errors."),
    }};
    return table;
}

const Table& tableOf(const TeamSettings*) {
    using S = TeamSettings;
    static const Table table{{
        field<&S::include>("include", "Include",
                           "Projects whose shots, spans, cues and blends this one shares. A later one wins."),
        field<&S::inheritsDefaultShot>("inherit_default_shot", "Inherit default shot",
                                       "Take the default shot from the includes, whatever they make it."),
        field<&S::exporting>("export", "Export", "Where the rig goes."),
    }};
    return table;
}

const Table& tableOf(const Project*) {
    using S = Project;
    static const Table table{{
        field<&S::team>("", "Sharing and export", "Its ties to other files."),
        field<&S::level>("level", "Level", "The level's file, if it has one."),
        field<&S::blockout>("blockout", "Blockout", "Shapes made in the editor. They are drawn, and they collide."),
        field<&S::spawn>("spawn", "Spawn point", "Where play starts."),
        field<&S::spawns>("spawns", "Named spawn points", "Other places to start."),
        field<&S::characters>("characters", "Characters",
                              "The stand-ins that can be driven. Play starts with the first, or with a standard one."),
        field<&S::rig>("rig", "Rig", "The cameras."),
        field<&S::audit>("audit", "Audit settings", "The screens that an audit tries."),
        field<&S::accepted>("accepted", "Accepted findings", "Faults that an audit may find without failing."),
    }};
    return table;
}

} // namespace sightline::model
