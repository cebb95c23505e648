#pragma once

#include "model/scene/colors.h"
#include "model/tools/toolbox.h"
#include "views/controllers/level_loader.h"
#include "views/controllers/stand_ins.h"

namespace sightline::views {

/// What is drawn over the player's picture, and its shape.
struct Guides {
    double aspect = 16.0 / 9;
    bool thirds = false;
    bool safeAreas = false;
};

/// How the scene is shown while editing: what is put out of the way, and what colours the rest.
class Display : public model::Listener {
public:
    Display(model::Document& document, LevelLoader& level, model::Toolbox& tools);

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

    /// The selected objects that can be moved.
    model::Ids movableSelection() const;

    Guides guides;
    bool shadesHollows = true;
    StandIns standIns;

    model::Notifier shadingChanged;
    model::Notifier visibilityChanged;
    model::Notifier guidesChanged;

private:
    const model::Project& project() const {
        return document_.project();
    }

    const model::Geometry& geometry() {
        return *level_.geometry();
    }

    model::Document& document_;
    LevelLoader& level_;
    model::Toolbox& tools_;
    model::Visibility visibility_;
    std::optional<model::Geometry> visible_;
    std::shared_ptr<const model::Geometry> visibleOf_;
    model::Shading shading_ = model::Shading::Materials;
};

} // namespace sightline::views
