#pragma once

#include "model/document/document.h"
#include "model/tools/toolbox.h"
#include "views/level_loader.h"

namespace sightline::views {

/// A level that has been opened as a new project, while its scale and up axis are still to be confirmed.
class LevelImport {
public:
    LevelImport(model::Document& document, LevelLoader& level, model::Toolbox& tools);

    /// What undo calls the edits of an import.
    static constexpr const char* label = "Set up level";

    void begin(const std::filesystem::path& path);
    void confirm();

    bool isUnderWay() const {
        return isUnderWay_;
    }

    /// False if the last search found nowhere to stand.
    bool foundSpawn() const {
        return foundSpawn_;
    }

    model::Notifier toggled;

private:
    void placeSpawn();

    model::Document& document_;
    LevelLoader& level_;
    model::Toolbox& tools_;
    bool isUnderWay_ = false;
    bool foundSpawn_ = true;
    model::Spawn foundAt_;
    model::LevelSettings foundWith_;
};

} // namespace sightline::views
