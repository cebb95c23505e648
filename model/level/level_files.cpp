#include "model/level/level_files.h"

namespace sightline::model {

LevelFile readLevelFiles(const std::vector<LevelSource>& sources, const Progress& progress) {
    LevelFile whole;
    double done = 0;
    for (const LevelSource& source : sources) {
        const auto report = [&](double share) {
            return !progress || progress((done + share) / static_cast<double>(sources.size()));
        };
        LevelFile file = readLevelFile(source.path, report);
        for (Part& part : file.parts) {
            part.material += part.material >= 0 ? static_cast<int>(whole.materials.size()) : 0;
            part.drawn = source.use != FileUse::Collision;
            part.collides = source.use != FileUse::Visual;
            whole.parts.push_back(std::move(part));
        }
        for (Material& material : file.materials) {
            material.texture += material.texture >= 0 ? static_cast<int>(whole.textures.size()) : 0;
            whole.materials.push_back(std::move(material));
        }
        std::move(file.textures.begin(), file.textures.end(), std::back_inserter(whole.textures));
        whole.cameras.insert(whole.cameras.end(), file.cameras.begin(), file.cameras.end());
        for (const std::string& warning : file.warnings) {
            whole.warnings.push_back(sources.size() > 1 ? source.path.filename().string() + ": " + warning : warning);
        }
        ++done;
    }
    return whole;
}

} // namespace sightline::model
