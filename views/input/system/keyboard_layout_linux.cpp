#include "views/input/system/keyboard_layout.h"

#include <QGuiApplication>
#include <memory>
#include <xkbcommon/xkbcommon-x11.h>

namespace sightline::views {

const unsigned scanCodeOffset = 8;

std::map<unsigned, char32_t> charactersOn(const std::vector<unsigned>& codes) {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 == nullptr) {
        return {};
    }
    const std::int32_t device = xkb_x11_get_core_keyboard_device_id(x11->connection());
    const std::shared_ptr<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    const std::shared_ptr<xkb_keymap> keymap(
        xkb_x11_keymap_new_from_device(context.get(), x11->connection(), device, XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    const std::shared_ptr<xkb_state> state(
        keymap ? xkb_x11_state_new_from_device(keymap.get(), x11->connection(), device) : nullptr, xkb_state_unref);
    std::map<unsigned, char32_t> characters;
    for (const unsigned code : codes) {
        const xkb_keysym_t* symbols = nullptr;
        if (state && xkb_keymap_key_get_syms_by_level(keymap.get(), code, xkb_state_key_get_layout(state.get(), code),
                                                      0, &symbols) > 0) {
            characters[code] = xkb_keysym_to_utf32(symbols[0]);
        }
    }
    return characters;
}

} // namespace sightline::views
