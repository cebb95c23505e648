#include "views/viewport/camera_view.h"

#include "model/project/edits.h"
#include "model/scene/markup.h"
#include "model/scene/placement.h"
#include "views/base/theme.h"
#include "views/viewport/overlay.h"

namespace sightline::views {

using namespace model;

CameraView::CameraView(Document& document, LevelLoader& level, Play& play, Display& display, Viewer& viewer,
                       Studio& studio)
    : Canvas(&display.guides.aspect), document_(document), level_(level), play_(play), display_(display),
      viewer_(viewer), studio_(studio) {
    setObjectName("camera view");
    framing_ = new FramingGizmo(
        document, this, [this] { return pictureRect(); },
        [this] { return play_.session() == nullptr ? document_.selection() : fixed::nothing; });

    display.guidesChanged.listen(this, [this] { redraw(); });
    // It lags a little, which leaves a drag in the viewport most of the time.
    studio.sceneChanged.listen(this, soon(this, 80, [this] { redraw(); }));
    play.ticked.listen(this, soon(this, 200, [this] { redraw(); }));
}

QSize CameraView::sizeHint() const {
    return {336, 189};
}

QImage CameraView::takePicture(QSize size, double pixelRatio) {
    const Project& project = document_.project();
    if (const Session* session = play_.session()) {
        caption_ = "Live: " + QString(session->frame().showing);
        return studio_.gameView(focusedView(session->frame(), project), size, pixelRatio);
    }
    const Geometry& geometry = *level_.geometry();
    const Id id = document_.selection();
    if (const core::WaitingCamera* camera = findIn(project.rig.waiting.cameras, id)) {
        caption_ = toQt(camera->name);
        return studio_.gameView(placedCamera(project, id)->view, size, pixelRatio, project.spawn);
    }

    const core::Shot* usual = defaultShot(project);
    std::string shot = usual != nullptr ? usual->name : namesFor(project, core::Refers::Shot).front();
    std::string span;
    Spawn subject = spawnOf(project, id) != nullptr ? *spawnOf(project, id) : project.spawn;
    if (const core::Shot* selected = findIn(project.rig.shots, id)) {
        shot = selected->name;
        subject = isTriedOnStandIn(project, id) ? viewer_.subject() : standingFor(project, shot, geometry);
    } else if (const core::Zone* zone = findIn(project.rig.zones, id)) {
        shot = zone->shot.empty() ? shot : zone->shot;
        span = zone->span;
        subject = standingIn(*zone, geometry);
    } else if (const core::Cue* cue = findIn(project.rig.cues, id)) {
        shot = cue->shot.empty() ? shot : cue->shot;
    } else if (const core::Span* selectedSpan = findIn(project.rig.spans, id)) {
        span = selectedSpan->name;
    }
    const std::optional<ShotRehearsal> rehearsal = rehearseShot(project, shot, span, subject, geometry);
    if (!rehearsal) {
        caption_ = toQt(shot + " has errors");
        return {};
    }
    caption_ = toQt(rehearsal->showing == shot ? shot : shot + " / " + rehearsal->showing);
    return studio_.gameView(rehearsal->view, size, pixelRatio, subject, rehearsal->occluders);
}

void CameraView::paintOver(QPainter& painter) {
    paintGuides(painter, pictureRect(), display_.guides);
    framing_->paint(painter);
    paintCaption(painter, caption_, Qt::AlignTop);
}

} // namespace sightline::views
