#pragma once

#include "model/document/document.h"
#include "model/scene/visibility.h"
#include "model/tools/curve_edits.h"
#include "views/controllers/messages.h"

namespace sightline::views {

/// Edits that several views offer, and that tell the user how they went.
class Commands {
public:
    Commands(model::Document& document, const model::Visibility& visibility, Messages& messages)
        : document_(document), visibility_(visibility), messages_(messages) {}

    /// Says what else went with it.
    void removeSelection();

    /// Says why if the name cannot be used.
    void rename(model::Id id, const std::string& name);

    /// Has the selection follow the nodes of the level that it stands on.
    void followNodes();

    /// Has the inspector show a field of the selection, by its key path.
    void askForField(std::string key) {
        askedField_ = std::move(key);
        fieldAsked.send();
    }

    const std::string& askedField() const {
        return askedField_;
    }

    /// Opens the curve of a shot's setting, or of one that the rig adds to. It is given a driver if it has none.
    void openDriver(model::Id owner, const std::string& setting);

    const model::CurveRef& askedCurve() const {
        return askedCurve_;
    }

    model::Notifier renameAsked;
    model::Notifier curveAsked;
    model::Notifier fieldAsked;
    model::Notifier carried; ///< The last edit changed the level's placing, and took all that is placed along.

private:
    model::Document& document_;
    const model::Visibility& visibility_;
    Messages& messages_;
    model::CurveRef askedCurve_;
    std::string askedField_;
};

} // namespace sightline::views
