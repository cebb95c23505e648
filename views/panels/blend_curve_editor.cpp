#include "rig/curves.h"
#include "views/base/theme.h"
#include "views/panels/field_editors.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWidget>

namespace sightline::views {
namespace {

using namespace model;

/// The weight of the new shot over time. A drag is shown at once, and is one edit when it ends.
class BlendCurveEditor : public QWidget {
public:
    explicit BlendCurveEditor(Binding binding) : binding_(std::move(binding)) {
        setFixedHeight(130);
        setContextMenuPolicy(Qt::PreventContextMenu);
    }

    void refresh() {
        held_.reset();
        rule_.curve = binding_.value<core::Points>();
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int steps = 60;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(rect(), theme::base);
        painter.setPen(theme::faint);
        painter.drawText(area(), Qt::AlignTop | Qt::AlignLeft, "Drag to shape it");
        painter.drawText(area(), Qt::AlignBottom | Qt::AlignRight, "Right-click removes");
        QPolygonF line;
        for (int step = 0; step <= steps && isSound(); ++step) {
            const double time = static_cast<double>(step) / steps;
            line << pixelOf({time, core::blendWeight(rule_, time)});
        }
        painter.setPen(QPen(theme::text, 2));
        painter.drawPolyline(line);
        painter.setBrush(theme::warning);
        painter.setPen(Qt::NoPen);
        for (const dvec2& point : rule_.curve) {
            painter.drawEllipse(pixelOf(point), 4.5, 4.5);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        constexpr double reach = 12;
        core::Points& points = rule_.curve;
        if (!isSound()) {
            points = core::BlendRule().curve;
        }
        const auto last = points.end() - 1;
        auto point = std::find_if(points.begin() + 1, last, [&](const dvec2& each) {
            return QLineF(pixelOf(each), event->position()).length() < reach;
        });
        if (event->button() != Qt::LeftButton) {
            points.erase(point, point != last ? point + 1 : point);
            return;
        }
        if (point == last) {
            const dvec2 place = pointAt(event->position());
            point = std::find_if(points.begin() + 1, last, [&](const dvec2& each) { return each.x > place.x; });
            if (point->x - point[-1].x < 2 * leastGap) {
                return;
            }
            point = points.insert(point, place);
        }
        held_ = static_cast<std::size_t>(point - points.begin());
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (held_) {
            core::Points& points = rule_.curve;
            const dvec2 place = pointAt(event->position());
            const double gap = std::min(leastGap, (points[*held_ + 1].x - points[*held_ - 1].x) / 3);
            points[*held_] = {tidy(std::clamp(place.x, points[*held_ - 1].x + gap, points[*held_ + 1].x - gap)),
                              place.y};
            update();
        }
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override {
        held_.reset();
        binding_.change<core::Points>([points = rule_.curve](core::Points& value) { value = points; });
    }

private:
    bool isSound() const {
        const core::Points& points = rule_.curve;
        return points.size() >= 2 && points.front() == dvec2(0) && points.back() == dvec2(1) &&
               std::ranges::adjacent_find(points, std::greater_equal(), [](const dvec2& point) { return point.x; }) ==
                   points.end();
    }

    QRectF area() const {
        return QRectF(rect()).adjusted(8, 8, -8, -8);
    }

    QPointF pixelOf(const dvec2& point) const {
        return area().bottomLeft() + QPointF(point.x * area().width(), -point.y * area().height());
    }

    dvec2 pointAt(const QPointF& pixel) const {
        const QPointF offset = pixel - area().bottomLeft();
        return tidy(glm::clamp(dvec2(offset.x() / area().width(), -offset.y() / area().height()), 0.0, 1.0));
    }

    static constexpr double leastGap = 0.01;

    Binding binding_;
    core::BlendRule rule_{core::BlendStyle::Custom};
    std::optional<std::size_t> held_;
};

} // namespace

FieldEditor makeBlendCurveEditor(const Binding& binding) {
    auto* editor = new BlendCurveEditor(binding);
    return {editor, [editor] { editor->refresh(); }};
}

} // namespace sightline::views
