#include "views/studio.h"

#include "model/scene/colors.h"
#include "model/scene/figure.h"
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
    workspace.play.toggled.listen(touch);
    thumbnailTimer_.setSingleShot(true);
    thumbnailTimer_.callOnTimeout([this] { drawThumbnail(); });
}

void Studio::prepare() {
    const LevelLoader::Loaded& loaded = workspace_.level.loaded();
    if (level_ != loaded.prepared) {
        level_ = loaded.prepared;
        renderer_.setLevel(level_);
    }
    if (geometry_ != workspace_.level.geometry()) {
        geometry_ = workspace_.level.geometry();
        ++version_;
        renderer_.setLevelPlacement(placementOf(loaded.settings));
        renderer_.setDrawing(Layer::Blockout, blockoutDrawing(workspace_.project()));
    }
}

QImage Studio::editorView(const Viewpoint& view, QSize size, double pixelRatio) {
    prepare();
    const Project& project = workspace_.project();
    const Id selection = workspace_.document.selection();
    const std::set<Id> atEye = camerasAt(project, view.position);
    if (std::exchange(markupStale_, false) || atEye != leftOut_) {
        leftOut_ = atEye;
        renderer_.setDrawing(Layer::Markup, markupDrawing(project, selection, leftOut_));
    }
    Drawing live;
    addArcs(live, spanArcs(project, selection, workspace_.subject(), view.position, *geometry_));
    Character::Pose figure = standingPose(workspace_.subject(), project.rig.world);
    if (const Session* session = workspace_.play.session()) {
        addPlayMarkup(live, project, session->frame(), session->director());
        figure = session->figure();
    }
    if (workspace_.scrub) {
        std::vector<dvec3> path;
        for (const BlendRehearsal::Moment& moment : workspace_.scrub->rehearsal.moments) {
            path.push_back(moment.view.position);
        }
        addPolyline(live, path, colors::selection, 3);
    }
    renderer_.setDrawing(Layer::Live, live);
    renderer_.setDrawing(Layer::Figure, figureDrawing(figure));
    return renderer_.render(view, size, pixelRatio,
                            std::array{Layer::Blockout, Layer::Figure, Layer::Markup, Layer::Live});
}

QImage Studio::gameView(const Viewpoint& view, QSize size, double pixelRatio, const std::optional<Spawn>& subject) {
    prepare();
    if (const Session* session = workspace_.play.session(); session != nullptr && !subject) {
        const Frame& frame = session->frame();
        renderer_.setDrawing(Layer::Figure, figureDrawing(session->figure(), frame.subjectFade, frame.hideHead));
    } else {
        const Character::Pose pose =
            standingPose(subject.value_or(workspace_.subject()), workspace_.project().rig.world);
        const bool inHead = glm::distance(view.position, pose.feet + pose.up * 1.65) < 0.5;
        renderer_.setDrawing(Layer::Figure, figureDrawing(pose, 0, inHead));
    }
    return renderer_.render(view, size, pixelRatio, std::array{Layer::Blockout, Layer::Figure});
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
        thumbnails_[camera] = {placed->view, version_,
                               renderer_.render(placed->view, {192, 108}, 1, std::array{Layer::Blockout})};
    }
    if (wanted_.empty()) {
        thumbnailsChanged.send();
    } else {
        thumbnailTimer_.start(0);
    }
}

} // namespace sightline::views
