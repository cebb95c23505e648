#pragma once

#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>

// The libc++ of Debian 12's Emscripten has to_chars only for integers. The runtime's messages need it for a double.
#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 14000
namespace std {

/// The fewest digits that read back as the same number, with an exponent only where that is shorter.
inline to_chars_result to_chars(char* first, char* last, double number) {
    constexpr int mostDecimals = 16;
    char scientific[32];
    int decimals = 0;
    for (; decimals <= mostDecimals; ++decimals) {
        snprintf(scientific, sizeof scientific, "%.*e", decimals, number);
        if (strtod(scientific, nullptr) == number) {
            break;
        }
    }
    const int exponent = isfinite(number) ? atoi(strchr(scientific, 'e') + 1) : 0;
    char fixed[32];
    const size_t fixedLength =
        snprintf(fixed, sizeof fixed, "%.*f", decimals > exponent ? decimals - exponent : 0, number);
    const char* text = fixedLength <= strlen(scientific) ? fixed : scientific;
    const size_t length = strlen(text);
    if (length > static_cast<size_t>(last - first)) {
        return {last, errc::value_too_large};
    }
    memcpy(first, text, length);
    return {first + length, errc()};
}

} // namespace std
#endif
