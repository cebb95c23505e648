#include "views/viewport/overlay.h"

#include "model/scene/colors.h"
#include "model/scene/markup.h"
#include "model/scene/placement.h"
#include "views/base/theme.h"

namespace sightline::views {
namespace {

using namespace model;

QPointF toPoint(const dvec2& pixel) {
    return {pixel.x, pixel.y};
}

/// Empty if any point is behind the camera.
QPolygonF project(const std::vector<dvec3>& points, const Projector& projector) {
    QPolygonF polygon;
    for (const dvec3& point : points) {
        const std::optional<dvec2> pixel = projector.toPixel(point);
        if (!pixel) {
            return {};
        }
        polygon << toPoint(*pixel);
    }
    return polygon;
}

void paintArrow(QPainter& painter, const QLineF& shaft) {
    const QLineF unit = shaft.unitVector();
    const QPointF along(unit.dx(), unit.dy());
    const QPointF across(-along.y(), along.x());
    painter.drawLine(shaft);
    painter.setPen(Qt::NoPen);
    painter.drawPolygon(
        QPolygonF({shaft.p2() + along * 8, shaft.p2() - along * 7 + across * 6, shaft.p2() - along * 7 - across * 6}));
}

} // namespace

void paintHandles(QPainter& painter, const std::vector<Handle>& handles, std::optional<std::size_t> hot,
                  const Projector& projector) {
    for (std::size_t index = 0; index < handles.size(); ++index) {
        const Handle& handle = handles[index];
        const bool isDot = handle.shape == Handle::Shape::Dot;
        const QPolygonF points = project(isDot ? std::vector{handle.position} : handle.outline, projector);
        if (points.isEmpty()) {
            continue;
        }
        QColor color = index == hot ? QColor(255, 240, 130) : toQt(handle.color);
        const double width = index == hot ? 3.5 : 2.5;
        if (handle.shape == Handle::Shape::Arrow || handle.shape == Handle::Shape::Ring) {
            // A dark edge keeps it in sight on ground of its own colour.
            painter.setPen(QPen(theme::base, width + 2, Qt::SolidLine, Qt::RoundCap));
            painter.drawPolyline(points);
        }
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(color);
        if (isDot) {
            const double radius = index == hot ? 7 : 5.5;
            painter.setPen(QPen(theme::base, 1.5));
            painter.drawEllipse(points.front(), radius, radius);
        } else if (handle.shape == Handle::Shape::Arrow) {
            paintArrow(painter, {points.front(), points.back()});
        } else if (handle.shape == Handle::Shape::Ring) {
            painter.drawPolyline(points);
        } else {
            painter.setPen(QPen(color, 1));
            color.setAlphaF(0.45F);
            painter.setBrush(color);
            painter.drawPolygon(points);
        }
    }
}

void paintSketch(QPainter& painter, const std::vector<dvec3>& points, bool closed, const Projector& projector) {
    const QPolygonF polygon = project(points, projector);
    painter.setPen(QPen(toQt(colors::selection), 2));
    painter.setBrush(toQt(withOpacity(colors::selection, 0.2F)));
    if (closed) {
        painter.drawPolygon(polygon);
    } else {
        painter.drawPolyline(polygon);
    }
    painter.setBrush(Qt::white);
    for (const QPointF& corner : polygon) {
        painter.drawEllipse(corner, 4, 4);
    }
}

void paintCompass(QPainter& painter, const Projector& projector) {
    const QPointF center(projector.size.x - 44, projector.size.y - 44);
    const glm::dmat3 toView = glm::mat3_cast(glm::conjugate(projector.view.rotation));
    std::array order{0, 1, 2};
    std::sort(order.begin(), order.end(), [&](int a, int b) { return toView[a].z < toView[b].z; });
    for (const int axis : order) {
        const QColor color = toQt(colors::axes.at(static_cast<std::size_t>(axis)));
        const QPointF tip = center + QPointF(toView[axis].x, -toView[axis].y) * 27;
        painter.setPen(QPen(color, 2));
        painter.setBrush(color);
        painter.drawLine(center, tip);
        painter.drawEllipse(tip, 7, 7);
        painter.setPen(theme::base);
        painter.drawText(QRectF(tip - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter, QString(QChar('X' + axis)));
    }
}

void paintLegend(QPainter& painter, const std::vector<Swatch>& legend, const Projector& projector) {
    const int lineHeight = painter.fontMetrics().height() + 3;
    int width = 0;
    for (const Swatch& swatch : legend) {
        width = std::max(width, std::min(painter.fontMetrics().horizontalAdvance(toQt(swatch.label)), 340) + 36);
    }
    const int height = lineHeight * static_cast<int>(legend.size()) + 10;
    const QRect plate(8, static_cast<int>(projector.size.y) - height - 8, width, height);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::veil);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(theme::text);
    QRect line(plate.left() + 26, plate.top() + 5, width - 28, lineHeight);
    for (const Swatch& swatch : legend) {
        painter.fillRect(line.left() - 18, line.center().y() - 5, 12, 12, toQt(withOpacity(swatch.color, 1)));
        painter.drawText(line, Qt::AlignVCenter, toQt(swatch.label));
        line.translate(0, lineHeight);
    }
}

void paintRuler(QPainter& painter, const dvec3& feet, const Projector& projector) {
    const dvec3 foot = feet + projector.view.rotation * unitX * 0.7;
    const QPolygonF ends = project({foot, foot + unitY * figureHeight}, projector);
    if (ends.isEmpty()) {
        return;
    }
    painter.setPen(QPen(toQt(colors::selection), 2));
    painter.drawPolyline(ends);
    for (const QPointF& end : ends) {
        painter.drawLine(end - QPointF(5, 0), end + QPointF(5, 0));
    }
    const QRectF plate((ends.front() + ends.back()) / 2 + QPointF(6, -10), QSizeF(46, 20));
    painter.fillRect(plate, theme::veil);
    painter.drawText(plate, Qt::AlignCenter, "1.8 m");
}

void paintGuides(QPainter& painter, const QRectF& picture, const Guides& guides) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(255, 255, 255, 150), 1));
    for (int third = 1; third < 3 && guides.thirds; ++third) {
        const QPointF crossing = picture.topLeft() + QPointF(picture.width(), picture.height()) * third / 3;
        painter.drawLine(QPointF(crossing.x(), picture.top()), QPointF(crossing.x(), picture.bottom()));
        painter.drawLine(QPointF(picture.left(), crossing.y()), QPointF(picture.right(), crossing.y()));
    }
    if (guides.safeAreas) {
        // The usual shares for action and for titles.
        for (const auto& [share, style] : {std::pair(0.93, Qt::SolidLine), std::pair(0.9, Qt::DashLine)}) {
            QRectF area({}, picture.size() * share);
            area.moveCenter(picture.center());
            painter.setPen(QPen(theme::warning, 1, style));
            painter.drawRect(area);
        }
    }
}

} // namespace sightline::views
