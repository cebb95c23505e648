#pragma once

#include "model/base/carriage.h"
#include "model/level/level.h"

namespace sightline::model {

/// How a level differs from what it was when its files were last read. Nodes go by their paths.
struct LevelChanges {
    LevelChanges(const Level& before, const Level& after);

    /// In sentences. Empty if nothing has changed.
    std::string text() const;

    core::Names added;
    core::Names removed;
    core::Names moved;
    core::Names reshaped;
    core::Names repainted;
    std::optional<Carriage> resizing; ///< If the whole has grown or shrunk evenly.
};

} // namespace sightline::model
