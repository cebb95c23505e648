#include "model/level/level_files.h"

#include "model/level/reader_process.h"

namespace sightline::model {
namespace {

template <class Item>
void moveAll(std::vector<Item>& from, std::vector<Item>& to) {
    std::move(from.begin(), from.end(), std::back_inserter(to));
}

/// A file that is there for one use is taken whole for it, unless its own names single some parts out.
void limitUse(std::vector<Part>& parts, FileUse use) {
    if (use == FileUse::Both) {
        return;
    }
    const bool noneCollides = std::ranges::none_of(parts, &Part::collides);
    for (Part& part : parts) {
        part.drawn = part.drawn && use == FileUse::Visual;
        part.collides = (part.collides || noneCollides) && use == FileUse::Collision;
    }
}

void append(LevelFile& whole, LevelFile file, std::size_t source) {
    for (Part& part : file.parts) {
        part.mesh += whole.meshes.size();
        part.solid += whole.meshes.size();
        part.source = source;
    }
    for (LevelMesh& mesh : file.meshes) {
        mesh.material += mesh.material >= 0 ? static_cast<int>(whole.materials.size()) : 0;
    }
    for (Material& material : file.materials) {
        material.texture += material.texture >= 0 ? static_cast<int>(whole.textures.size()) : 0;
    }
    for (LevelCamera& camera : file.cameras) {
        camera.source = source;
    }
    for (LevelNode& node : file.nodes) {
        node.source = source;
    }
    moveAll(file.nodes, whole.nodes);
    moveAll(file.parts, whole.parts);
    moveAll(file.meshes, whole.meshes);
    moveAll(file.materials, whole.materials);
    moveAll(file.textures, whole.textures);
    moveAll(file.cameras, whole.cameras);
    moveAll(file.warnings, whole.warnings);
    if (file.spawn && !whole.spawn) {
        whole.spawn = {file.spawn->position, file.spawn->forward, source};
    }
    if (source == 0) {
        whole.declared = file.declared;
    }
    if (!file.doubtedSources.empty()) {
        whole.doubtedSources.push_back(source);
    }
}

} // namespace

LevelFile readLevelFiles(const std::vector<LevelSource>& sources, const Progress& progress) {
    LevelFile whole;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const auto report = [&](double share) {
            return !progress || progress((static_cast<double>(index) + share) / static_cast<double>(sources.size()));
        };
        LevelFile file = readLevelSafely(sources[index].path, report);
        limitUse(file.parts, sources[index].use);
        for (std::string& warning : file.warnings) {
            warning.insert(0, sources.size() > 1 ? sources[index].path.filename().string() + ": " : "");
        }
        append(whole, std::move(file), index);
    }
    return whole;
}

} // namespace sightline::model
