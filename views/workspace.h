#pragma once

#include "model/preview/rehearsal.h"
#include "model/scene/colors.h"
#include "model/tools/navigator.h"
#include "model/tools/toolbox.h"
#include "views/play.h"

namespace sightline::views {

/// A blend that is being looked at without playing.
struct Scrub {
    model::BlendRehearsal rehearsal;
    std::string title;
    std::optional<std::size_t> moment; ///< The one that the viewport looks through, if any.
};

/// All that the editor's views and actions share. They talk through it, and never to one another.
class Workspace {
public:
    Workspace();

    model::Document document;
    LevelLoader level{document};
    model::Toolbox tools{document};
    Play play{document, level};
    model::Navigator navigator;
    std::optional<Scrub> scrub;
    std::optional<model::dvec3> cursor; ///< The ground that the pointer was last over.

    model::Notifier viewChanged; ///< The viewport's camera, or what it looks through.
    model::Notifier shadingChanged;
    model::Notifier said;
    model::Notifier refused; ///< The message says why what the user asked for was not done.
    model::Notifier renameAsked;

    const model::Project& project() const {
        return document.project();
    }

    const model::Geometry& geometry() {
        return *level.geometry();
    }

    /// What the level is coloured by. While the tag tool is in hand, that is its tags.
    model::Shading shading() const;
    void setShading(model::Shading shading);

    /// Where the figure stands: in play, in a scrubbed blend, or at the spawn point.
    model::Spawn subject();

    /// What the viewport shows.
    model::Viewpoint viewpoint() const;

    /// Moves the viewport's camera, and with it a camera that is being flown.
    void navigate(const std::function<void(model::Navigator&)>& move, bool keepsFollowing = false);

    void frame(model::Id id);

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

    /// Opens a level as a new project, whose scale and up axis are still to be confirmed.
    void importLevel(const std::filesystem::path& path);
    void confirmImport();

    /// What undo calls the edits of an import.
    static constexpr const char* importLabel = "Set up level";

    bool isImporting() const {
        return importing_;
    }

    /// False if the last search of an import found nowhere to stand.
    bool foundSpawn() const {
        return foundSpawn_;
    }

    /// Shows a passing message in the status line.
    void say(std::string message);
    void refuse(std::string message);

    const std::string& message() const {
        return message_;
    }

private:
    void levelLoaded();
    void placeImportedSpawn();
    void followDocument();
    void followPlay();

    model::Id flown_ = model::fixed::nothing;
    model::Shading shading_ = model::Shading::Materials;
    bool steering_ = false;
    model::Navigator beforeFlying_;
    model::Navigator beforePlay_;
    std::optional<double> followDistance_;
    bool importing_ = false;
    bool foundSpawn_ = true;
    model::Spawn foundAt_;
    model::LevelSettings foundWith_;
    bool awaitsFirstView_ = false;
    std::string message_;
};

} // namespace sightline::views
