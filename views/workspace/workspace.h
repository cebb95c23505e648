#pragma once

#include "views/controllers/auditor.h"
#include "views/controllers/checker.h"
#include "views/controllers/commands.h"
#include "views/controllers/coverage.h"
#include "views/controllers/disk_watcher.h"
#include "views/controllers/live_link.h"
#include "views/controllers/viewer.h"

namespace sightline::views {

/// Owns the document and its controllers. Only the window and its menus see all of them: a view is given those that it
/// uses.
struct Workspace : model::Listener {
    Workspace();

    model::Document document;
    Messages messages;
    LevelLoader level{document};
    model::Toolbox tools{document};
    Play play{document, level};
    DiskWatcher disk{document, level};
    Coverage coverage{document, level};
    Review review{document, level};
    LiveLink link{document, level, play, review};
    Auditor auditor{document, level, review};
    LevelImport levelImport{document, level, tools};
    Display display{document, level, tools};
    Checker checker{document, level, levelImport, display.standIns};
    Viewer viewer{document, level, tools, play, review, levelImport, display};
    Commands commands{document, display.visibility(), messages};

    const model::Project& project() const {
        return document.project();
    }

    const model::Geometry& geometry() {
        return *level.geometry();
    }
};

} // namespace sightline::views
