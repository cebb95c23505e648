#pragma once

#include "views/workspace.h"

class QStatusBar;

namespace sightline::app {

/// Shows what the current tool expects, passing messages, and how far the level has loaded.
void fillStatusLine(QStatusBar* bar, views::Workspace& workspace);

} // namespace sightline::app
