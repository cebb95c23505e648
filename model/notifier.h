#pragma once

#include <functional>
#include <vector>

namespace sightline::model {

/// Tells listeners that something has changed. A listener must outlive the last change.
class Notifier {
public:
    void listen(std::function<void()> listener) {
        listeners_.push_back(std::move(listener));
    }

    void send() const {
        for (const std::function<void()>& listener : listeners_) {
            listener();
        }
    }

private:
    std::vector<std::function<void()>> listeners_;
};

} // namespace sightline::model
