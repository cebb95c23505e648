#pragma once

#include "views/workspace.h"

class QWidget;

namespace sightline::views {

/// What the game would tell the camera: flags, a shot enabled by name, and a skip of the waiting clock.
QWidget* makePlayBar(Workspace& workspace);

} // namespace sightline::views
