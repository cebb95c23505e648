#pragma once

#include "views/studio.h"

class QWidget;

namespace sightline::views {

/// The middle of the window: the scene view, and in play the game view beside it.
QWidget* makeViewports(Workspace& workspace, Studio& studio);

} // namespace sightline::views
