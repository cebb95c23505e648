#pragma once

#include "views/controllers/studio.h"
#include "views/workspace/workspace.h"

namespace sightline::views {

/// Notes of what has just happened, with what to do about it. They float over `view`, so that it stays where it is.
void addOffers(QWidget* view, Workspace& workspace, Studio& studio);

} // namespace sightline::views
