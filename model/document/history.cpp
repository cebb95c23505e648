#include "model/document/history.h"

namespace sightline::model {
namespace {

void apply(const History::Step& step, bool forward, Project& project) {
    for (std::size_t index = 0; index < step.changes.size(); ++index) {
        if (forward) {
            step.changes[index].redo(project);
        } else {
            step.changes[step.changes.size() - 1 - index].undo(project);
        }
    }
}

} // namespace

void History::record(const std::string& label, Change change, const Ids& selection, bool merges) {
    constexpr std::size_t mostSteps = 1000;
    steps_.resize(done_);
    if (!merges || steps_.empty()) {
        steps_.push_back({label, {}, selection});
    }
    steps_.back().changes.push_back(std::move(change));
    steps_.back().serial = ++serials_;
    if (steps_.size() > mostSteps) {
        firstState_ = steps_.front().serial;
        steps_.erase(steps_.begin());
    }
    done_ = steps_.size();
}

Touched History::travel(bool forward, std::initializer_list<Project*> projects, Ids& selection) {
    Step& step = steps_.at(forward ? done_ : done_ - 1);
    done_ = forward ? done_ + 1 : done_ - 1;
    for (Project* project : projects) {
        apply(step, forward, *project);
    }
    step.selection.swap(selection);
    Touched touched;
    for (const Change& change : step.changes) {
        touched.add(change.touched());
    }
    return touched;
}

void History::rewrite(Project& present, const std::function<void(Project&)>& change) {
    Project original = present;
    for (std::size_t index = done_; index > 0; --index) {
        apply(steps_[index - 1], false, original);
    }
    Project before = original;
    change(before);
    present = before;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
        apply(steps_[index], true, original);
        Project after = original;
        change(after);
        steps_[index].changes = {Change(before, after)};
        before = std::move(after);
        if (index + 1 == done_) {
            present = before;
        }
    }
}

} // namespace sightline::model
