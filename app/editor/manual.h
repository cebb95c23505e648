#pragma once

class QString;
class QWidget;

namespace sightline::app {

/// Opens a window on a page of the manual, such as "README.md".
void showManual(QWidget* parent, const QString& page);

} // namespace sightline::app
