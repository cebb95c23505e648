#include "views/input/system/keyboard_layout.h"

#include <windows.h>

namespace sightline::views {

const unsigned scanCodeOffset = 0;

std::map<unsigned, char32_t> charactersOn(const std::vector<unsigned>& codes) {
    std::map<unsigned, char32_t> characters;
    for (const unsigned code : codes) {
        // The high word marks a dead key.
        characters[code] = LOWORD(MapVirtualKeyW(MapVirtualKeyW(code, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR));
    }
    return characters;
}

} // namespace sightline::views
