#include "views/workspace/workspace.h"

namespace sightline::views {

using namespace model;

Workspace::Workspace() {
    disk.reloaded.listen(this, [this] { messages.say("Took up another program's changes."); });
    disk.deleted.listen(
        this, [this] { messages.say("The project's file has been deleted or moved. Save to keep this work."); });
    level.reread.listen(this, [this] { display.standIns.reload(); });
    const auto tellAspect = [this] {
        if (Session* session = play.session()) {
            session->setAspect(display.guides.aspect);
        }
    };
    display.guidesChanged.listen(this, tellAspect);
    play.toggled.listen(this, tellAspect);
}

} // namespace sightline::views
