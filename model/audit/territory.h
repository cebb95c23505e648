#pragma once

#include "model/ground/survey.h"

namespace sightline::model {

/// All the ground that any of a project's characters can reach, in cells 2 m wide and high.
class Territory {
public:
    /// It depends only on where the cell is.
    using Cell = std::uint64_t;

    /// With no ground.
    explicit Territory(const Project& project);
    /// `progress` hears the square metres found so far.
    Territory(const Project& project, const Geometry& geometry, const Progress& progress);

    /// One for each character that differs from those before it.
    const std::vector<Survey>& surveys() const {
        return surveys_;
    }

    bool isComplete() const;

    /// That of a square's feet.
    Cell cellAt(const dvec3& feet) const;

    std::size_t cells() const {
        return cells_;
    }

    /// In square metres.
    double area() const {
        return area_;
    }

    /// The feet of the nearest square. Nothing if there are none.
    std::optional<dvec3> nearest(const dvec3& point) const;

    /// The feet of about `most` squares, spread over those in and round a box.
    std::vector<dvec3> groundNear(const Bounds& bounds, std::size_t most) const;

private:
    Grid cellGrid_;
    std::vector<Survey> surveys_;
    std::size_t cells_ = 0;
    double area_ = 0;
};

/// At most so many of the items, evenly spaced.
template <class T>
std::vector<T> thinned(const std::vector<T>& items, std::size_t most) {
    std::vector<T> some;
    for (std::size_t index = 0; index < std::min(items.size(), most); ++index) {
        some.push_back(items[items.size() <= most ? index : index * items.size() / most]);
    }
    return some;
}

} // namespace sightline::model
