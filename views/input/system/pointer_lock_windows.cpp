#include "views/input/system/pointer_lock.h"

namespace sightline::views {

std::unique_ptr<PointerLock> lockPointer(QWidget& /*widget*/, const std::function<void(QPointF)>& /*moved*/) {
    return nullptr;
}

} // namespace sightline::views
