#include "views/viewport/canvas.h"

#include "views/base/theme.h"

#include <QPainter>

namespace sightline::views {
namespace {

constexpr int restMilliseconds = 300;
constexpr qint64 slowMilliseconds = 40;
constexpr qint64 quickMilliseconds = 14;

} // namespace

Canvas::Canvas(const double* aspect) : aspect_(aspect) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 90);
    restTimer_.setSingleShot(true);
    restTimer_.callOnTimeout([this] {
        resting_ = true;
        stale_ = true;
        update();
    });
}

QRect Canvas::pictureRect() const {
    QRect area({0, 0}, aspect_ == nullptr ? size() : QSizeF(*aspect_, 1).scaled(size(), Qt::KeepAspectRatio).toSize());
    area.moveCenter(rect().center());
    return area;
}

void Canvas::redraw() {
    stale_ = true;
    resting_ = false;
    restTimer_.start(restMilliseconds);
    update();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    const QRect area = pictureRect();
    if (area.size() != drawnSize_ && !stale_) {
        redraw();
    }
    if (std::exchange(stale_, false)) {
        const double ratio = resting_ ? std::max(2.0, devicePixelRatioF()) : movingScale_ * devicePixelRatioF();
        QElapsedTimer clock;
        clock.start();
        picture_ = takePicture(area.size() * ratio, ratio);
        drawnSize_ = area.size();
        if (!resting_) {
            const double step = clock.elapsed() > slowMilliseconds ? -0.25 : 0;
            movingScale_ = std::clamp(movingScale_ + (clock.elapsed() < quickMilliseconds ? 0.25 : step), 0.5, 1.0);
            restTimer_.start(restMilliseconds);
        }
        if (!picture_.isNull()) {
            picture_ =
                picture_.scaled(area.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        }
    }
    QPainter painter(this);
    painter.fillRect(rect(), theme::base);
    painter.drawImage(area, picture_);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintOver(painter);
}

QRect Canvas::paintCaption(QPainter& painter, const QString& text, Qt::Alignment where) const {
    const QRect area = pictureRect().adjusted(6, 6, -6, -6);
    const int flags = Qt::AlignCenter | Qt::TextWordWrap;
    QRect plate = fontMetrics().boundingRect(area.adjusted(8, 0, -8, 0), flags, text).adjusted(-8, -4, 8, 4);
    plate.moveTop(where == Qt::AlignTop ? area.top() : area.bottom() - plate.height());
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::veil);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setFont(font());
    painter.setPen(theme::text);
    painter.drawText(plate.adjusted(7, 0, -7, 0), flags, text);
    return plate;
}

} // namespace sightline::views
