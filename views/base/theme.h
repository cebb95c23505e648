#pragma once

#include "model/base/drawing.h"
#include "model/project/objects.h"

#include <QColor>
#include <QIcon>

namespace sightline::views {

namespace theme {
inline const QColor window{0x26, 0x28, 0x2d};
inline const QColor base{0x1b, 0x1d, 0x21};
inline const QColor line{0x3a, 0x3d, 0x45};
inline const QColor text{0xdc, 0xdf, 0xe5};
inline const QColor faint{0x93, 0x98, 0xa3};
inline const QColor accent{0x3d, 0x7e, 0xdb};
inline const QColor warning{0xf0, 0xb8, 0x40};
inline const QColor error{0xf2, 0x63, 0x5c};
inline const QColor success{0x6c, 0xc9, 0x7c};
inline const QColor veil{0x14, 0x16, 0x1a, 0xd0}; ///< Behind text that lies over the scene.
} // namespace theme

/// Gives the application its dark look.
void applyTheme();

/// One of those listed in resources/icons.txt.
QIcon icon(const QString& name, const QColor& color = theme::text);

QString iconName(const model::Project& project, model::Id id);

QColor toQt(const model::Color& color);
QString toQt(const std::string& text);

/// A tooltip that shows its text as it is, though Qt takes tooltips for HTML.
QString plainTip(const QString& text);

} // namespace sightline::views
