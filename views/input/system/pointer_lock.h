#pragma once

#include <QPointF>
#include <functional>
#include <memory>

class QWidget;

namespace sightline::views {

/// While it lives, the pointer stays where it is, and the mouse's motion is reported.
class PointerLock {
public:
    virtual ~PointerLock() = default;
};

/// For Wayland, where no program may move the pointer. Null elsewhere, and under a compositor that offers no lock.
std::unique_ptr<PointerLock> lockPointer(QWidget& widget, const std::function<void(QPointF)>& moved);

} // namespace sightline::views
