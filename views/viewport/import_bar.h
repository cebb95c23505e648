#pragma once

#include "views/workspace.h"

class QWidget;

namespace sightline::views {

/// Shows while a level is being imported, and asks for its scale and up axis.
QWidget* makeImportBar(Workspace& workspace);

} // namespace sightline::views
