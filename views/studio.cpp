#include "views/studio.h"

#include "model/figure/drawing.h"
#include "model/scene/blockout_drawing.h"
#include "model/scene/colors.h"
#include "model/scene/markup.h"

namespace sightline::views {

using namespace model;

Studio::Studio(Workspace& workspace) : workspace_(workspace) {
    const auto touch = [this] {
        markupStale_ = true;
        sceneChanged.send();
    };
    workspace.document.opened.listen([this] { thumbnails_.clear(); });
    workspace.document.changed.listen(touch);
    workspace.document.selected.listen(touch);
    workspace.level.finished.listen(touch);
    workspace.play.toggled.listen([this] { propsVersion_.reset(); });
    workspace.play.toggled.listen(touch);
    workspace.shadingChanged.listen(touch);
    thumbnailTimer_.setSingleShot(true);
    thumbnailTimer_.callOnTimeout([this] { drawThumbnail(); });
}

void Studio::prepare() {
    const Project& project = workspace_.project();
    const bool moved = std::exchange(geometry_, workspace_.level.geometry()) != workspace_.level.geometry();
    const bool shaded = std::exchange(shading_, workspace_.shading()) != workspace_.shading();
    const bool blocksOthers = std::exchange(collision_, project.rig.collision) != project.rig.collision;
    if (moved || shaded || blocksOthers) {
        ++version_;
        prepareLevel();
        renderer_.setDrawing(Layer::Blockout, blockoutDrawing(project, shading_));
        propsVersion_.reset();
    }
    prepareProps();
}

void Studio::prepareLevel() {
    const LevelLoader::Loaded& loaded = workspace_.level.loaded();
    std::vector<PartLook> looks;
    if (const Level* level = geometry_->level()) {
        for (const PartTags& part : level->tagging.parts) {
            looks.push_back({shade(shading_, part.tags, collision_)});
        }
        for (std::size_t thing = 0; thing < level->things.size(); ++thing) {
            for (const std::size_t part : level->things[thing].parts) {
                looks[part].mover = level->things[thing].mesh ? static_cast<int>(thing) : -1;
            }
        }
    }
    renderer_.setLevelPlacement(placementOf(loaded.settings));
    if (level_ != loaded.prepared || looks != looks_) {
        level_ = loaded.prepared;
        looks_ = looks;
        const bool plain = std::count(looks.begin(), looks.end(), PartLook()) == std::ssize(looks);
        renderer_.setLevel(plain ? level_ : restyleLevel(*level_, *loaded.file, looks));
    }
}

void Studio::prepareProps() {
    const Session* session = workspace_.play.session();
    // After an edit, play takes up the new geometry only at its next tick.
    const bool inPlay = session != nullptr && &session->scenery().geometry() == geometry_.get();
    const std::size_t version = inPlay ? session->scenery().version() : 0;
    if (std::exchange(propsVersion_, version) != version) {
        const Displacements moved = inPlay ? session->scenery().displacements() : Displacements();
        renderer_.moveLevelParts(moved);
        renderer_.setDrawing(Layer::Props, propsDrawing(workspace_.project(), shading_, *geometry_, moved));
    }
}

QImage Studio::render(const Viewpoint& view, QSize size, double pixelRatio, std::vector<Layer> layers) {
    const Project& project = workspace_.project();
    layers.insert(layers.end(), {Layer::Blockout, Layer::Props});
    renderer_.setSky(upAt(project, view.position), project.rig.world.shape == core::WorldShape::Sphere);
    return renderer_.render(view, size, pixelRatio, layers);
}

Skeleton Studio::skeletonAt(const Spawn& place) const {
    const Project& project = workspace_.project();
    const CharacterSettings& character = characterOf(project, workspace_.document.selection());
    return standingSkeleton(standingPose(place, project.rig.world), character.body.height);
}

QImage Studio::editorView(const Viewpoint& view, QSize size, double pixelRatio) {
    prepare();
    const Project& project = workspace_.project();
    const Id selection = workspace_.document.selection();
    const std::set<Id> atEye = camerasAt(project, view.position);
    if (std::exchange(markupStale_, false) || atEye != leftOut_) {
        leftOut_ = atEye;
        Drawing markup = markupDrawing(project, selection, leftOut_);
        if (const TagRule* rule = findIn(project.level.rules, selection);
            rule != nullptr && geometry_->level() != nullptr) {
            addRuleOutlines(markup, *rule, *geometry_->level());
        }
        renderer_.setDrawing(Layer::Markup, markup);
    }
    Drawing live;
    Drawing figure;
    addArcs(live, spanArcs(project, selection, workspace_.subject(), view.position, *geometry_));
    const Session* session = workspace_.play.session();
    if (session != nullptr) {
        addPlayMarkup(live, project, session->frame(), session->director());
    }
    addFigure(figure, session != nullptr ? session->skeleton() : skeletonAt(workspace_.subject()));
    if (workspace_.scrub) {
        std::vector<dvec3> path;
        for (const BlendRehearsal::Moment& moment : workspace_.scrub->rehearsal.moments) {
            path.push_back(moment.view.position);
        }
        addPolyline(live, path, colors::selection, 3);
    }
    renderer_.setDrawing(Layer::Live, live);
    renderer_.setDrawing(Layer::Figure, figure);
    return render(view, size, pixelRatio, {Layer::Figure, Layer::Markup, Layer::Live});
}

QImage Studio::gameView(const Viewpoint& view, QSize size, double pixelRatio, const std::optional<Spawn>& subject) {
    prepare();
    Drawing figure;
    if (const Session* session = workspace_.play.session(); session != nullptr && !subject) {
        addFigure(figure, session->skeleton(),
                  {.fade = session->frame().subjectFade, .hideHead = session->frame().hideHead});
    } else {
        const Skeleton skeleton = skeletonAt(subject.value_or(workspace_.subject()));
        addFigure(figure, skeleton, {.hideHead = glm::distance(view.position, skeleton.toWorld(skeleton.eye())) < 0.5});
    }
    renderer_.setDrawing(Layer::Figure, figure);
    return render(view, size, pixelRatio, {Layer::Figure});
}

QImage Studio::thumbnail(Id camera) {
    const std::optional<PlacedCamera> placed = placedCamera(workspace_.project(), camera);
    const Thumbnail& cached = thumbnails_[camera];
    const bool sceneIsStale = cached.version != version_ || geometry_ != workspace_.level.geometry();
    if (placed && (sceneIsStale || cached.view != placed->view)) {
        wanted_.insert(camera);
        // The wait keeps a drag from drawing a thumbnail at every step.
        constexpr int waitMilliseconds = 120;
        if (!thumbnailTimer_.isActive()) {
            thumbnailTimer_.start(waitMilliseconds);
        }
    }
    return cached.image;
}

void Studio::drawThumbnail() {
    const Id camera = wanted_.extract(wanted_.begin()).value();
    if (const std::optional<PlacedCamera> placed = placedCamera(workspace_.project(), camera)) {
        prepare();
        thumbnails_[camera] = {placed->view, version_, render(placed->view, {192, 108}, 1, {})};
    }
    if (wanted_.empty()) {
        thumbnailsChanged.send();
    } else {
        thumbnailTimer_.start(0);
    }
}

} // namespace sightline::views
