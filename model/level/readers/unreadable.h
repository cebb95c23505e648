#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace sightline::model::readers {

/// Why a level cannot be read. `readLevelFile` adds the file's name.
class Unreadable : public std::runtime_error {
public:
    template <typename... Values>
    explicit Unreadable(fmt::format_string<Values...> cause, Values&&... values)
        : std::runtime_error(fmt::format(cause, std::forward<Values>(values)...)) {}
};

/// The item that an index from a file refers to.
template <typename Items, typename Index>
auto& itemAt(Items& items, Index index, const char* kind) {
    if (std::cmp_less(index, 0) || std::cmp_greater_equal(index, items.size())) {
        throw Unreadable("{} {} does not exist; there are {}", kind, index, items.size());
    }
    return items[static_cast<std::size_t>(index)];
}

} // namespace sightline::model::readers
