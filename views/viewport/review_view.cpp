#include "views/viewport/review_view.h"

#include "model/scene/markup.h"
#include "views/base/theme.h"
#include "views/viewport/overlay.h"
#include "views/viewport/play_overlay.h"

#include <fmt/format.h>

namespace sightline::views {

using namespace model;

ReviewView::ReviewView(Document& document, Review& review, Display& display, Studio& studio)
    : Canvas(&aspect_), document_(document), review_(review), display_(display), studio_(studio) {
    setObjectName("review view");
    const auto liveShot = [this] {
        const Review& review = review_;
        const core::Shot* shot =
            review.isShown() ? findNamed(document_.project().rig.shots, review.moment().frame.showing) : nullptr;
        return shot != nullptr ? shot->id : fixed::nothing;
    };
    framing_ = new FramingGizmo(document, this, [this] { return pictureRect(); }, liveShot);

    const auto follow = [this] {
        if (review_.isShown()) {
            aspect_ = review_.moment().frame.aspect;
            redraw();
        }
    };
    review.moved.listen(this, follow);
    review.filmed.listen(this, follow);
    display.guidesChanged.listen(this, follow);
}

QImage ReviewView::takePicture(QSize size, double pixelRatio) {
    const Review& review = review_;
    return review.isShown()
               ? studio_.gameView(focusedView(review.moment().frame, document_.project()), size, pixelRatio)
               : QImage();
}

void ReviewView::paintOver(QPainter& painter) {
    const Review& review = review_;
    if (!review.isShown()) {
        return;
    }
    const Frame& frame = review.moment().frame;
    paintCrosshair(painter, pictureRect(), frame);
    painter.fillRect(pictureRect(), QColor::fromRgbF(0, 0, 0, static_cast<float>(frame.cover)));
    paintGuides(painter, pictureRect(), display_.guides);
    framing_->paint(painter);
    const std::string shot = frame.from != nullptr
                                 ? fmt::format("{} → {}, {:.0f}%", frame.from, frame.showing, frame.progress * 100)
                                 : frame.showing;
    paintCaption(painter, toQt(review.caption().empty() ? review.title() + " · " + shot : review.caption()),
                 Qt::AlignTop);
    if (review.isStale()) {
        paintCaption(painter, "The rig has errors, so your last edits have not been filmed.", Qt::AlignBottom);
    }
}

} // namespace sightline::views
