#pragma once

#include "views/controllers/play.h"

class QMainWindow;
class QMenu;
class QToolBar;

namespace sightline::app {

/// Adds the switches that have play fill the window or the screen, and puts the window back when it stops.
void addTheatre(QMainWindow* window, views::Play& play, QMenu* menu, QToolBar* toolBar);

} // namespace sightline::app
