#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace sightline::core {

/// A list whose room is set when the rig is, and survives a copy, so that an update can fill it without allocating.
template <class T>
class RoomyList {
public:
    void setRoom(std::size_t room) {
        items_.assign(room, T{});
        size_ = 0;
    }

    void add(const T& item) {
        if (size_ < items_.size()) {
            items_[size_++] = item;
        }
    }

    void clear() {
        size_ = 0;
    }

    template <class Predicate>
    void removeIf(const Predicate& unwanted) {
        const std::span<T> all = items();
        size_ = static_cast<std::size_t>(std::remove_if(all.begin(), all.end(), unwanted) - all.begin());
    }

    std::span<T> items() {
        return {items_.data(), size_};
    }

    std::span<const T> items() const {
        return {items_.data(), size_};
    }

private:
    std::vector<T> items_;
    std::size_t size_ = 0;
};

} // namespace sightline::core
