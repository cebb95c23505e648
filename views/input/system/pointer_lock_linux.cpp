#include "views/input/system/pointer_lock.h"

#include <QGuiApplication>
#include <QWidget>
#include <pointer-constraints.h>
#include <qpa/qplatformnativeinterface.h>
#include <relative-pointer.h>
#include <string_view>

namespace sightline::views {
namespace {

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// What the compositor offers. Either may be null.
struct Offers {
    zwp_pointer_constraints_v1* constraints = nullptr;
    zwp_relative_pointer_manager_v1* relativePointers = nullptr;
};

void takeOffer(void* data, wl_registry* registry, std::uint32_t name, const char* offered, std::uint32_t /*version*/) {
    const auto take = [&]<typename T>(T*& offer, const wl_interface& wanted) {
        if (std::string_view(offered) == wanted.name) {
            offer = static_cast<T*>(wl_registry_bind(registry, name, &wanted, 1));
        }
    };
    Offers& offers = *static_cast<Offers*>(data);
    take(offers.constraints, zwp_pointer_constraints_v1_interface);
    take(offers.relativePointers, zwp_relative_pointer_manager_v1_interface);
}

Offers offersOf(wl_display* display) {
    static const wl_registry_listener listener{takeOffer, [](void*, wl_registry*, std::uint32_t) {}};
    Offers offers;
    const Owned<wl_registry> registry(wl_display_get_registry(display), wl_registry_destroy);
    wl_registry_add_listener(registry.get(), &listener, &offers);
    wl_display_roundtrip(display);
    return offers;
}

class WaylandLock : public PointerLock {
public:
    WaylandLock(const Offers& offers, wl_surface* surface, wl_pointer* pointer, std::function<void(QPointF)> moved)
        : moved_(std::move(moved)),
          lock_(zwp_pointer_constraints_v1_lock_pointer(offers.constraints, surface, pointer, nullptr,
                                                        ZWP_POINTER_CONSTRAINTS_V1_LIFETIME_PERSISTENT),
                zwp_locked_pointer_v1_destroy),
          motion_(zwp_relative_pointer_manager_v1_get_relative_pointer(offers.relativePointers, pointer),
                  zwp_relative_pointer_v1_destroy) {
        static const zwp_relative_pointer_v1_listener listener{report};
        zwp_relative_pointer_v1_add_listener(motion_.get(), &listener, this);
    }

private:
    static void report(void* lock, zwp_relative_pointer_v1* /*pointer*/, std::uint32_t /*timeHigh*/,
                       std::uint32_t /*timeLow*/, wl_fixed_t x, wl_fixed_t y, wl_fixed_t /*rawX*/,
                       wl_fixed_t /*rawY*/) {
        static_cast<WaylandLock*>(lock)->moved_({wl_fixed_to_double(x), wl_fixed_to_double(y)});
    }

    std::function<void(QPointF)> moved_;
    Owned<zwp_locked_pointer_v1> lock_;
    Owned<zwp_relative_pointer_v1> motion_;
};

} // namespace

std::unique_ptr<PointerLock> lockPointer(QWidget& widget, const std::function<void(QPointF)>& moved) {
    if (!QGuiApplication::platformName().startsWith("wayland")) {
        return nullptr;
    }
    // Qt has no public way to a window's surface.
    QPlatformNativeInterface& native = *QGuiApplication::platformNativeInterface();
    static const Offers offers = offersOf(static_cast<wl_display*>(native.nativeResourceForIntegration("wl_display")));
    auto* pointer = static_cast<wl_pointer*>(native.nativeResourceForIntegration("wl_pointer"));
    auto* surface =
        static_cast<wl_surface*>(native.nativeResourceForWindow("surface", widget.window()->windowHandle()));
    if (offers.constraints == nullptr || offers.relativePointers == nullptr || pointer == nullptr ||
        surface == nullptr) {
        return nullptr;
    }
    return std::make_unique<WaylandLock>(offers, surface, pointer, moved);
}

} // namespace sightline::views
