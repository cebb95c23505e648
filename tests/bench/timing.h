#pragma once

#include <benchmark/benchmark.h>

#include <chrono>

namespace sightline::bench {

template <class Work>
double microsecondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
}

} // namespace sightline::bench
