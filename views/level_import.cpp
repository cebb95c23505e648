#include "views/level_import.h"

#include "model/document/edits.h"
#include "model/level/spawn_finder.h"
#include "model/scene/placement.h"

namespace sightline::views {

using namespace model;

LevelImport::LevelImport(Document& document, LevelLoader& level, Toolbox& tools)
    : document_(document), level_(level), tools_(tools) {
    document.opened.listen([this] { isUnderWay_ = false; });
    level.finished.listen([this] {
        if (isUnderWay_ && level_.loaded().level) {
            placeSpawn();
        }
    });
}

void LevelImport::begin(const std::filesystem::path& path) {
    Project imported = newProject();
    imported.folder = absolute(path).parent_path();
    imported.level.file = path.filename().string();
    document_.open(imported, {});
    isUnderWay_ = true;
    foundSpawn_ = false;
    foundAt_ = imported.spawn;
    foundWith_ = imported.level;
    toggled.send();
}

void LevelImport::confirm() {
    isUnderWay_ = false;
    document_.markModified();
    document_.select(fixed::nothing);
    toggled.send();
}

/// The figure keeps its place in the level through a small change of scale, so that sizes can be compared, and through
/// any change if the designer put it there.
void LevelImport::placeSpawn() {
    const LevelSettings& now = document_.project().level;
    const double ratio = now.scale / foundWith_.scale;
    const bool comparable = foundSpawn_ && now.up == foundWith_.up && ratio >= 0.5 && ratio <= 2;
    Spawn spawn = document_.project().spawn;
    if (comparable || spawn != foundAt_) {
        spawn.position = tidy(placementOf(now) * glm::inverse(placementOf(foundWith_)) * spawn.position);
        foundAt_ = document_.project().spawn == foundAt_ ? spawn : foundAt_;
    } else {
        const Geometry& geometry = *level_.geometry();
        const std::optional<Spawn> found = findSpawn(geometry);
        const Bounds& busy = geometry.busyBounds();
        foundSpawn_ = found.has_value();
        foundAt_ = found.value_or(Spawn{tidy(dvec3(busy.center().x, busy.max.y, busy.center().z))});
        spawn = foundAt_;
    }
    foundWith_ = now;
    tools_.cancel();
    document_.edit(label, [&](Project& edited) { edited.spawn = spawn; }, "import");
}

} // namespace sightline::views
