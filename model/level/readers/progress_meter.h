#pragma once

#include "model/level/level_file.h"

#include <cmath>
#include <utility>

namespace sightline::model::readers {

/// A stretch of the progress bar.
struct Stage {
    double start;
    double end;
};

constexpr Stage parsingStage{0, 0.4};
constexpr Stage unpackingStage{0.4, 0.6};
constexpr Stage placingStage{0.6, 1};

/// Passes progress on, never backwards and in few enough steps to be called from inner loops.
class ProgressMeter {
public:
    explicit ProgressMeter(Progress listener) : listener_(std::move(listener)) {}

    /// Throws `Cancelled` if the listener says stop, and on every call after that.
    void report(Stage stage, std::size_t done, std::size_t total) {
        const double share = done < total ? static_cast<double>(done) / static_cast<double>(total) : 1;
        const double step = std::floor(std::lerp(stage.start, stage.end, share) * stepCount);
        if (listener_ && !cancelled_ && step > lastStep_) {
            lastStep_ = step;
            cancelled_ = !listener_(step / stepCount);
        }
        if (cancelled_) {
            throw Cancelled();
        }
    }

    void start(Stage stage) {
        report(stage, 0, 1);
    }

    void finish(Stage stage) {
        report(stage, 1, 1);
    }

private:
    static constexpr double stepCount = 500;

    Progress listener_;
    double lastStep_ = -1;
    bool cancelled_ = false;
};

} // namespace sightline::model::readers
