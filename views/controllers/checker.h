#pragma once

#include "views/controllers/level_import.h"
#include "views/controllers/stand_ins.h"

#include <QTimer>

namespace sightline::views {

/// Checks the project and its level whenever editing pauses, so that a drag does not check at every step.
class Checker : public model::Listener {
public:
    struct Entry {
        Problem problem;
        model::Id object = model::fixed::nothing;
        std::string key; ///< Within the object.
    };

    Checker(model::Document& document, LevelLoader& level, const LevelImport& levelImport, StandIns& standIns);

    /// Errors come first. It holds no more than a list can usefully show.
    const std::vector<Entry>& entries() const {
        return entries_;
    }

    /// Of all that were found.
    std::size_t count() const {
        return count_;
    }

    /// The worst that is wrong with a field of these objects, or with anything inside it.
    const Entry* entryFor(const model::Ids& objects, const std::string& key) const;

    model::Notifier checked;

private:
    core::Problems gather();
    void check();

    model::Document& document_;
    LevelLoader& level_;
    const LevelImport& levelImport_;
    const StandIns& standIns_;
    QTimer timer_;
    std::vector<Entry> entries_;
    std::size_t count_ = 0;
};

} // namespace sightline::views
