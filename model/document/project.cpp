#include "model/document/project.h"

#include <algorithm>

namespace sightline::model {

using core::field;
using core::Refers;
using core::Table;

std::filesystem::path Project::levelPath() const {
    // A path saved on Windows has the other slash.
    std::string file = level.file;
    std::replace(file.begin(), file.end(), '\\', '/');
    return file.empty() ? std::filesystem::path() : folder / file;
}

std::span<const char* const> namesOf(UpAxis) {
    static constexpr std::array names{"y", "z"};
    return names;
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
        field<&S::without>("without", "Takes away", "Tags of earlier rules that it takes away.").naming(Refers::Tag),
    }};
    return table;
}

const Table& tableOf(const LevelSettings*) {
    using S = LevelSettings;
    static const Table table{{
        field<&S::file>("file", "File", "A glTF, GLB, OBJ or FBX file, relative to the project."),
        field<&S::scale>("scale", "Scale",
                         "Multiplies the file's own coordinates to give metres, whatever unit it declares.")
            .range(1e-6, 1e6, "×"),
        field<&S::up>("up", "Up axis", "The file's axis that points up."),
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
    }};
    return table;
}

const Table& tableOf(const Spawn*) {
    using S = Spawn;
    static const Table table{{
        field<&S::position>("position", "Position", "Where the character's feet start.").metres().alwaysWritten(),
        field<&S::forward>("forward", "Forward", "The direction in which it faces.").alwaysWritten(),
    }};
    return table;
}

const Table& tableOf(const Project*) {
    using S = Project;
    static const Table table{{
        field<&S::level>("level", "Level", "The level's file, if it has one."),
        field<&S::blockout>("blockout", "Blockout", "Shapes made in the editor. They are drawn, and they collide."),
        field<&S::spawn>("spawn", "Spawn point", "Where play starts."),
        field<&S::characters>("characters", "Characters",
                              "The stand-ins that can be driven. Play starts with the first, or with a standard one."),
        field<&S::rig>("rig", "Rig", "The cameras."),
    }};
    return table;
}

} // namespace sightline::model
