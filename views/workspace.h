#pragma once

#include "model/preview/rehearsal.h"
#include "model/scene/colors.h"
#include "model/tools/navigator.h"
#include "model/tools/toolbox.h"
#include "views/auditor.h"
#include "views/checker.h"
#include "views/coverage.h"
#include "views/disk_watcher.h"
#include "views/level_import.h"
#include "views/play.h"
#include "views/review.h"

namespace sightline::views {

/// A blend that is being looked at without playing.
struct Scrub {
    model::BlendRehearsal rehearsal;
    std::string title;
    std::optional<std::size_t> moment; ///< The one that the viewport looks through, if any.
};

/// What is drawn over the player's picture, and its shape.
struct Guides {
    double aspect = 16.0 / 9;
    bool thirds = false;
    bool safeAreas = false;
};

struct Bookmark {
    std::string name;
    model::Navigator view;
    std::optional<double> cut;
};

/// All that the editor's views and actions share. They talk through it, and never to one another.
class Workspace {
public:
    Workspace();

    model::Document document;
    LevelLoader level{document};
    model::Toolbox tools{document};
    Play play{document, level};
    DiskWatcher disk{document, level};
    Coverage coverage{document, level};
    Review review{document, level};
    Auditor auditor{document, level};
    LevelImport levelImport{document, level, tools};
    Checker checker{document, level, levelImport};
    model::Navigator navigator;
    std::optional<Scrub> scrub;
    std::optional<model::dvec3> cursor; ///< The ground that the pointer was last over.
    std::vector<Bookmark> bookmarks;
    Guides guides;

    model::Notifier viewChanged; ///< The viewport's camera, or what it looks through.
    model::Notifier shadingChanged;
    model::Notifier visibilityChanged;
    model::Notifier guidesChanged;
    model::Notifier bookmarksChanged;
    model::Notifier cursorMoved;
    model::Notifier said;
    model::Notifier refused; ///< The message says why what the user asked for was not done.
    model::Notifier renameAsked;

    const model::Project& project() const {
        return document.project();
    }

    const model::Geometry& geometry() {
        return *level.geometry();
    }

    /// Without the shapes that are hidden, for the tools to point at.
    const model::Geometry& visibleGeometry();

    const model::Visibility& visibility() const {
        return visibility_;
    }
    void changeVisibility(const std::function<void(model::Visibility&)>& change);

    /// Cuts the level above head height where the view is, or makes it whole again.
    void toggleCut();

    /// What the level is coloured by. While the tag tool is in hand, that is its tags.
    model::Shading shading() const;
    void setShading(model::Shading shading);

    /// Where the figure stands: in play, in a recording, in a scrubbed blend, or at the spawn point.
    model::Spawn subject();

    /// What the selected shot makes of that figure, if it is one that is tried by dragging the figure about.
    std::optional<model::ShotRehearsal> triedShot();
    /// Runs the selected shot in the timeline.
    void previewShot(bool jolted);
    /// What the viewport shows.
    model::Viewpoint viewpoint() const;

    /// Moves the viewport's camera, and with it a camera that is being flown.
    void navigate(const std::function<void(model::Navigator&)>& move, bool keepsFollowing = false);

    void frame(model::Id id);
    void frameSelection();

    /// Has the first view of a project that has just been opened be this one.
    void startAt(const model::Navigator& view);

    /// The selected objects that can be moved.
    model::Ids movableSelection() const;

    /// Says what else went with it.
    void removeSelection();

    /// False if there was none.
    bool endScrub();

    /// Says why if the name cannot be used.
    void rename(model::Id id, const std::string& name);

    /// Looks through a placed camera, so that navigating moves it. `fixed::nothing` lets go, and steps back.
    void fly(model::Id camera);

    model::Id flown() const {
        return flown_;
    }

    /// Shows a passing message in the status line.
    void say(std::string message);
    void refuse(std::string message);

    const std::string& message() const {
        return message_;
    }

private:
    void levelLoaded();
    void followDocument();
    void followPlay();
    void watchSubject(bool watches);
    void frameAll(const model::Ids& ids);

    model::Visibility visibility_;
    std::optional<model::Geometry> visible_;
    std::shared_ptr<const model::Geometry> visibleOf_;

    model::Id flown_ = model::fixed::nothing;
    model::Shading shading_ = model::Shading::Materials;
    bool steering_ = false;
    model::Navigator beforeFlying_;
    model::Navigator beforePlay_;
    std::optional<double> followDistance_;
    bool awaitsFirstView_ = false;
    std::string message_;
};

} // namespace sightline::views
