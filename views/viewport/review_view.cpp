#include "views/viewport/review_view.h"

#include "model/scene/markup.h"
#include "views/theme.h"
#include "views/viewport/overlay.h"

#include <fmt/format.h>

namespace sightline::views {

using namespace model;

ReviewView::ReviewView(Workspace& workspace, Studio& studio)
    : Canvas(&aspect_), workspace_(workspace), studio_(studio) {
    setObjectName("review view");
    const auto liveShot = [this] {
        const Review& review = workspace_.review;
        const core::Shot* shot =
            review.isShown() ? findNamed(workspace_.project().rig.shots, review.moment().frame.showing) : nullptr;
        return shot != nullptr ? shot->id : fixed::nothing;
    };
    framing_ = new FramingGizmo(workspace, this, [this] { return pictureRect(); }, liveShot);

    const auto follow = [this] {
        if (workspace_.review.isShown()) {
            aspect_ = workspace_.review.moment().frame.aspect;
            redraw();
        }
    };
    workspace.review.moved.listen(follow);
    workspace.review.filmed.listen(follow);
    workspace.guidesChanged.listen(follow);
}

QImage ReviewView::takePicture(QSize size, double pixelRatio) {
    const Review& review = workspace_.review;
    return review.isShown() ? studio_.gameView(viewpointOf(review.moment().frame), size, pixelRatio) : QImage();
}

void ReviewView::paintOver(QPainter& painter) {
    const Review& review = workspace_.review;
    if (!review.isShown()) {
        return;
    }
    const Frame& frame = review.moment().frame;
    painter.fillRect(pictureRect(), QColor::fromRgbF(0, 0, 0, static_cast<float>(frame.cover)));
    paintGuides(painter, pictureRect(), workspace_.guides);
    framing_->paint(painter);
    const std::string shot = frame.from != nullptr
                                 ? fmt::format("{} → {}, {:.0f}%", frame.from, frame.showing, frame.progress * 100)
                                 : frame.showing;
    paintCaption(painter, toQt(review.title() + " · " + shot), Qt::AlignTop);
    if (review.isStale()) {
        paintCaption(painter, "The rig has errors, so your last edits have not been filmed.", Qt::AlignBottom);
    }
}

} // namespace sightline::views
