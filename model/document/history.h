#pragma once

#include "model/document/change.h"

namespace sightline::model {

/// The steps that can be undone and redone.
class History {
public:
    struct Step {
        std::string label;
        std::vector<Change> changes;
        Ids selection; ///< On the far side of the step from the present.
        std::size_t serial = 0;
    };

    const std::vector<Step>& steps() const {
        return steps_;
    }

    /// How many of the steps are in effect.
    std::size_t done() const {
        return done_;
    }

    /// It is the same only for the same state of the project.
    std::size_t state() const {
        return done_ > 0 ? steps_[done_ - 1].serial : firstState_;
    }

    /// Forgets the steps that were undone. `merges` adds to the last step.
    void record(const std::string& label, Change change, const Ids& selection, bool merges);

    /// Takes one step back or on in each of the projects, and swaps the selection for the one that goes with it.
    Touched travel(bool forward, std::initializer_list<Project*> projects, Ids& selection);

    /// Changes every state alike, as if it had always been so. `present` is the project as it is now.
    void rewrite(Project& present, const std::function<void(Project&)>& change);

private:
    std::vector<Step> steps_;
    std::size_t done_ = 0;
    std::size_t serials_ = 0;
    std::size_t firstState_ = 0;
};

} // namespace sightline::model
