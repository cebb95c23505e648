#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace sightline::model {

/// Calls `work` with each number below `count`, roughly in order, until it returns false. With 0 threads, there is one
/// for each core.
template <class Work>
void shareOut(std::size_t count, unsigned threads, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto toil = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            if (!work(index)) {
                next = count;
            }
        }
    };
    const std::size_t wanted = threads > 0 ? threads : std::thread::hardware_concurrency();
    std::vector<std::jthread> helpers(std::max<std::size_t>(std::min(wanted, count), 1) - 1);
    for (std::jthread& helper : helpers) {
        helper = std::jthread(toil);
    }
    toil();
}

} // namespace sightline::model
