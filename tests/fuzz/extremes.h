#pragma once

#include <array>
#include <random>
#include <string>

namespace sightline::test {

/// Puts a number that is small, large or on an edge in place of one of the text's own. Random bytes seldom do that.
inline std::string withAnExtremeNumber(std::string text, std::mt19937& random) {
    static constexpr std::array numbers{"0",    "-0.0", "1e-320", "1e-30", "1e-9",  "1e-6",       "0.001",
                                        "0.01", "1",    "-1",     "2",     "10",    "60",         "89",
                                        "90",   "-90",  "170",    "180",   "-180",  "360",        "1000",
                                        "1e6",  "1e9",  "-1e9",   "1e12",  "-1e12", "2147483648", "1e308"};
    const std::size_t digit = text.find_first_of("0123456789", random() % (text.size() + 1));
    if (digit != std::string::npos) {
        const std::size_t first = text.find_last_not_of("-.0123456789", digit) + 1;
        const std::size_t end = text.find_first_not_of("-.e0123456789", digit);
        text.replace(first, end - first, numbers.at(random() % numbers.size()));
    }
    return text;
}

} // namespace sightline::test
