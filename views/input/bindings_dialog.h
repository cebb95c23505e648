#pragma once

#include "views/input/hands.h"

class QWidget;

namespace sightline::views {

/// Lets the user rebind keys and buttons. Each change applies, and is kept, at once.
void editBindings(QWidget* parent, Hands& hands);

} // namespace sightline::views
