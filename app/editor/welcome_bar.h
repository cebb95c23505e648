#pragma once

#include "app/editor/files.h"

class QAction;

namespace sightline::app {

/// While a sample is open, it offers that sample's tour, the other samples, and a level of the user's own.
QWidget* makeWelcomeBar(views::Workspace& workspace, Files& files, QAction* tour);

} // namespace sightline::app
