#include "model/audit/rules/rules.h"

#include <numeric>

namespace sightline::model {
namespace {

const Cause steppedCause{
    .rule = jitterRule,
    .name = "physics_steps",
    .title = "Subject moves at the physics rate",
    .message = "The subject moves only in physics steps, about {2:.0f} a second, so the camera shakes against it in "
               "the frames between.",
    .advice = "Give the camera the position that is drawn: turn on physics interpolation, or blend the body's last "
              "two steps by the time left over.",
    .hasOnePlace = true,
};

const Cause lateCause{
    .rule = jitterRule,
    .name = "frame_late",
    .title = "Subject is a frame late",
    .message = "The subject's position is one frame late: each of its moves belongs to the update before.",
    .advice = "Update the camera after the subject has moved and been animated: in LateUpdate, a later tick group, or "
              "with a higher process priority.",
    .hasOnePlace = true,
};

const Cause unevenCause{
    .rule = jitterRule,
    .name = "uneven_dt",
    .title = "dt is uneven",
    .message = "dt is uneven against the subject's moves: it is out by about {2:.0f}% from frame to frame.",
    .advice = "Pass the same delta time that the subject was moved by, and not a clock read of your own or a constant.",
    .hasOnePlace = true,
};

const Cause twitchingCause{
    .rule = jitterRule,
    .name = "twitching",
    .title = "Subject twitches",
    .message = "The subject twitches to and fro by about {2:.0f} cm from frame to frame, and shakes in the picture.",
    .advice = "Give the camera a steady point: the body's root and not a bone, after collisions are resolved, and with "
              "network corrections smoothed.",
    .hasOnePlace = true,
};

/// One frame's worth of the subject's way.
struct Stride {
    dvec3 move;
    double dt;
    std::optional<dvec3> velocity; ///< As the game gave it.
    dvec3 wholeMove{0};            ///< With its height.
};

using Strides = std::vector<Stride>;
using Series = std::vector<double>;

double sumOf(const Series& series) {
    return std::accumulate(series.begin(), series.end(), 0.0);
}

template <class Measure>
Series seriesOf(const Strides& strides, const Measure& measure) {
    Series series;
    for (std::size_t index = 1; index < strides.size(); ++index) {
        series.push_back(measure(strides[index], strides[index - 1]));
    }
    return series;
}

/// How far each value is from halfway between its neighbours, as a share of the mean. Speeding up is not rough.
Series kinksOf(const Series& series) {
    const double mean = sumOf(series) / static_cast<double>(series.size());
    Series kinks;
    for (std::size_t index = 2; index < series.size(); ++index) {
        kinks.push_back(std::abs(series[index - 1] - (series[index - 2] + series[index]) / 2) / mean);
    }
    return kinks;
}

/// It leaves out the few worst, which a start, a stop or a bump makes.
double roughnessOf(const Series& series) {
    constexpr std::size_t bumps = 4;
    Series kinks = kinksOf(series);
    std::ranges::sort(kinks);
    kinks.resize(kinks.size() - bumps);
    return sumOf(kinks) / static_cast<double>(kinks.size());
}

/// How many equal steps the lengths are made of, if they are, and are not all made of as many.
std::optional<double> stepsIn(const Series& lengths) {
    constexpr int mostStepsInShortest = 4;
    Series moves = lengths;
    std::erase_if(moves, [&](double length) { return length < sumOf(lengths) * 1e-4; });
    std::ranges::sort(moves);
    for (int stepsInShortest = 1; stepsInShortest <= mostStepsInShortest; ++stepsInShortest) {
        const double step = moves[moves.size() / 10] / stepsInShortest;
        Series counts;
        std::size_t misfits = 0;
        for (const double length : lengths) {
            counts.push_back(std::round(length / step));
            misfits += std::abs(length / step - counts.back()) > 0.15 ? 1 : 0;
        }
        if (misfits <= lengths.size() / 10 && roughnessOf(counts) > 0.01) {
            return sumOf(counts);
        }
    }
    return std::nullopt;
}

/// With an even dt, only the velocity that the game gives can show it.
bool trailsItsVelocity(const Strides& strides) {
    if (!std::ranges::all_of(strides, [](const Stride& stride) { return stride.velocity.has_value(); })) {
        return false;
    }
    const auto missBy = [&](double frames) {
        return sumOf(seriesOf(strides, [&](const Stride& stride, const Stride& before) {
            return glm::distance(stride.move / stride.dt, glm::mix(*stride.velocity, *before.velocity, frames));
        }));
    };
    const double speeds =
        sumOf(seriesOf(strides, [](const Stride& stride, const Stride&) { return glm::length(*stride.velocity); }));
    const double onTime = std::min(missBy(0), missBy(0.5));
    return onTime > speeds * 0.002 && std::min(missBy(1), missBy(1.5)) < onTime / 5;
}

/// How far each frame went against both of its neighbours, where that is enough to see.
Series twitchesOf(const Strides& strides, double least) {
    Series twitches;
    for (std::size_t index = 2; index < strides.size(); ++index) {
        const dvec3& move = strides[index - 1].wholeMove;
        const dvec3 turnsBefore(glm::lessThan(move * strides[index - 2].wholeMove, dvec3(0)));
        const dvec3 turnsAfter(glm::lessThan(move * strides[index].wholeMove, dvec3(0)));
        if (const double length = glm::length(move * turnsBefore * turnsAfter); length > least) {
            twitches.push_back(length);
        }
    }
    return twitches;
}

/// Each cause explains the roughness in its own way. `amount` is in that cause's unit.
std::optional<std::pair<const Cause*, double>> diagnose(const Strides& strides, double scale) {
    constexpr double noticeable = 0.03;
    if (const Series twitches = twitchesOf(strides, 0.01 * scale); sumOf(twitches) > 0.25 * scale) {
        return std::pair(&twitchingCause, 100 * sumOf(twitches) / static_cast<double>(twitches.size()));
    }
    const auto lengthOf = [](const Stride& stride, const Stride&) { return glm::length(stride.move); };
    const Series lengths = seriesOf(strides, lengthOf);
    const Series times = seriesOf(strides, [](const Stride& stride, const Stride&) { return stride.dt; });
    const double rough = roughnessOf(
        seriesOf(strides, [](const Stride& stride, const Stride&) { return glm::length(stride.move) / stride.dt; }));
    if (rough < noticeable) {
        return trailsItsVelocity(strides) ? std::optional(std::pair(&lateCause, 1.0)) : std::nullopt;
    }
    const auto speedIfLate = [](const Stride& stride, const Stride& before) {
        return glm::length(stride.move) / before.dt;
    };
    if (roughnessOf(seriesOf(strides, speedIfLate)) < rough / 3) {
        return std::pair(&lateCause, 1.0);
    }
    if (const std::optional<double> steps = stepsIn(lengths)) {
        return std::pair(&steppedCause, *steps / sumOf(times));
    }
    // A rough wall jolts the subject too, but then it also turns.
    const dvec3 whole = std::accumulate(strides.begin() + 1, strides.end(), dvec3(0),
                                        [](const dvec3& sum, const Stride& stride) { return sum + stride.move; });
    Series kinks = kinksOf(lengths);
    std::ranges::sort(kinks);
    const bool isSteadilyUneven = roughnessOf(times) < rough / 3 && rough > 3 * noticeable &&
                                  kinks[kinks.size() / 4] > noticeable / 2 &&
                                  glm::length(whole) > 0.99 * sumOf(lengths);
    if (roughnessOf(lengths) < rough / 3 || isSteadilyUneven) {
        return std::pair(&unevenCause, rough * 100);
    }
    return std::nullopt;
}

/// The rate that engines use, if it is near one.
double likelyRate(double measured) {
    constexpr std::array common{20.0, 25.0, 30.0, 40.0, 50.0, 60.0, 90.0, 100.0, 120.0};
    const double nearest = std::ranges::min(common, {}, [&](double rate) { return std::abs(rate - measured); });
    return std::abs(nearest - measured) < nearest * 0.08 ? nearest : measured;
}

/// Judges stretches in which the subject keeps moving, and names the cause that most of them point to.
class JitterWatcher final : public Watcher {
public:
    Verdict judge(const Glimpse& now) override {
        constexpr std::size_t stretch = 40;
        constexpr double longestStep = 0.11;
        const dvec3 move = now.subject.feet - feet_.value_or(now.subject.feet);
        // Stairs make the height rough, so it counts only where there is nothing else.
        const dvec3 level = core::flatten(move, now.subject.up);
        const bool isLevel = glm::length(level) > glm::length(move) / 100;
        const dvec3 velocity = toGlm(now.input.velocity);
        stillFor_ = glm::length(move) < now.dt * 0.1 * now.scale() ? stillFor_ + now.dt : 0;
        if (!std::exchange(feet_, now.subject.feet) || stillFor_ > longestStep || (strides_.empty() && stillFor_ > 0)) {
            strides_.clear();
            return std::nullopt;
        }
        strides_.push_back({isLevel ? level : move, now.input.dt, std::nullopt, move});
        if (now.input.hasVelocity) {
            strides_.back().velocity = isLevel ? core::flatten(velocity, now.subject.up) : velocity;
        }
        if (strides_.size() < stretch || stillFor_ > 0) {
            return std::nullopt;
        }
        const auto diagnosis = diagnose(std::exchange(strides_, {}), now.scale());
        return diagnosis ? vote(*diagnosis->first, diagnosis->second) : std::nullopt;
    }

private:
    Verdict vote(const Cause& cause, double amount) {
        Series& own = votes_[&cause];
        own.push_back(amount);
        const auto isOutvoted = [&](const auto& other) {
            return other.first != &cause && other.second.size() >= own.size();
        };
        if (own.size() < 2 || std::ranges::any_of(votes_, isOutvoted)) {
            return std::nullopt;
        }
        const double mean = sumOf(own) / static_cast<double>(own.size());
        return Sighting{{&cause}, &cause == &steppedCause ? likelyRate(mean) : mean};
    }

    std::optional<dvec3> feet_;
    double stillFor_ = 0;
    Strides strides_;
    std::map<const Cause*, Series> votes_;
};

} // namespace

const Rule jitterRule{
    .name = "jitter",
    .causes = {&steppedCause, &lateCause, &unevenCause, &twitchingCause},
    .isOfGames = true,
    .watch = watchWith<JitterWatcher>,
};

} // namespace sightline::model
