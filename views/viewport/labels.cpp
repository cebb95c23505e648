#include "model/scene/colors.h"
#include "model/scene/markup.h"
#include "model/scene/placement.h"
#include "model/tools/picking.h"
#include "views/base/theme.h"
#include "views/viewport/overlay.h"

namespace sightline::views {
namespace {

using namespace model;

constexpr double badgeRadius = 11;

void paintBadge(QPainter& painter, const QPointF& center, const QString& iconName, const QColor& color) {
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(theme::veil);
    painter.drawEllipse(center, badgeRadius, badgeRadius);
    painter.drawPixmap(QRectF(center - QPointF(6.5, 6.5), QSizeF(13, 13)),
                       icon(iconName, color).pixmap(QSize(32, 32), 1), QRectF(0, 0, 32, 32));
}

/// Paints nothing over what it has painted before.
class Labeller {
public:
    Labeller(QPainter& painter, const Sight& sight) : painter_(painter), sight_(sight) {}

    void addBadge(const Label& label, bool selected) {
        constexpr std::size_t mostBadges = 100;
        const std::optional<dvec2> pixel = sight_.projector.toPixel(label.position);
        if (!pixel || *pixel != glm::clamp(*pixel, dvec2(0), sight_.projector.size) || badges_.size() == mostBadges) {
            return;
        }
        const QRectF wanted(pixel->x - badgeRadius, pixel->y - badgeRadius, 2 * badgeRadius, 2 * badgeRadius);
        const std::optional<QRectF> area =
            firstFree({wanted, wanted.translated(0, -wanted.height() - 1), wanted.translated(0, wanted.height() + 1)});
        if (!area) {
            return;
        }
        const std::optional<SurfacePoint> surface = pickSurface(sight_, *pixel);
        const dvec3 toEye = sight_.projector.toEye(label.position);
        const bool hidden = !selected && surface && glm::dot(surface->position - label.position, toEye) > 0.3;
        const bool round = sight_.project.rig.world.shape == core::WorldShape::Sphere;
        if (hidden && round && glm::dot(upAt(sight_.project, label.position), toEye) < -0.2) {
            return;
        }
        const auto [caption, ownColor] = captionOf(sight_.project, label);
        const QColor color = toQt(selected ? colors::selection : ownColor);
        painter_.setOpacity(hidden ? faint : 1);
        paintBadge(painter_, area->center(), iconName(sight_.project, label.id), color);
        badges_.push_back({label, toQt(caption), color, area->center(), hidden});
        painted.push_back({*area, label.id});
    }

    /// The selection's stands lower, clear of its handles.
    void addNames(Id selection) {
        constexpr double gap = badgeRadius + 3;
        for (Badge& badge : badges_) {
            const QString text = painter_.fontMetrics().elidedText(badge.caption, Qt::ElideMiddle, 240);
            const double width = painter_.fontMetrics().horizontalAdvance(text) + 12;
            const QRectF right(badge.center + QPointF(gap, badge.label.id == selection ? gap : -10), QSizeF(width, 20));
            const QRectF left = right.translated(-2 * gap - width, 0);
            badge.plate =
                firstFree({left.left() >= 0 ? left : right, right, right.translated(-gap - width / 2, -gap - 10)});
            if (badge.plate) {
                painter_.setOpacity(badge.hidden ? faint : 1);
                painter_.setPen(Qt::NoPen);
                painter_.drawRoundedRect(*badge.plate, 4, 4);
                painter_.setPen(badge.color.lighter(125));
                painter_.drawText(*badge.plate, Qt::AlignCenter, text);
                painted.push_back({*badge.plate, badge.label.id});
            }
        }
    }

    void addPictures(Studio& studio) {
        constexpr QSizeF size(96, 54);
        painter_.setOpacity(1);
        painter_.setBrush(Qt::NoBrush);
        for (const Badge& badge : badges_) {
            if (!badge.plate || badge.hidden || !factsOf(badge.label.kind).showsItsPicture ||
                sight_.projector.isFlat()) {
                continue;
            }
            const QRectF below(badge.plate->bottomRight() + QPointF(-size.width(), 3), size);
            if (const auto frame =
                    firstFree({below, below.translated(0, -size.height() - badge.plate->height() - 6)})) {
                painter_.drawImage(*frame, studio.thumbnail(badge.label.id));
                painter_.setPen(QPen(badge.color, 1));
                painter_.drawRect(*frame);
                painted.push_back({*frame, badge.label.id});
            }
        }
    }

    std::vector<LabelArea> painted;

private:
    struct Badge {
        Label label;
        QString caption;
        QColor color;
        QPointF center;
        bool hidden;
        std::optional<QRectF> plate{};
    };

    std::optional<QRectF> firstFree(std::initializer_list<QRectF> areas) const {
        for (const QRectF& area : areas) {
            if (std::ranges::none_of(painted, [&](const LabelArea& other) { return other.area.intersects(area); })) {
                return area;
            }
        }
        return std::nullopt;
    }

    static constexpr double faint = 0.55;

    QPainter& painter_;
    const Sight& sight_;
    std::vector<Badge> badges_;
};

} // namespace

std::vector<LabelArea> paintLabels(QPainter& painter, const Sight& sight, Document& document, Viewer& viewer,
                                   Studio& studio) {
    const Id selection = document.selection();
    std::vector<Label> labels = labelsOf(sight.project, sight.visibility);
    std::erase_if(labels, [&](const Label& label) { return label.id == viewer.flown(); });
    std::ranges::sort(labels, {}, [&](const Label& label) {
        return label.id == selection ? -1 : glm::distance(label.position, sight.projector.view.position);
    });
    // Every badge has its place before any name, and every name before any picture.
    Labeller labeller(painter, sight);
    for (const Label& label : labels) {
        labeller.addBadge(label, isAmong(document.selectedIds(), label.id));
    }
    labeller.addNames(selection);
    labeller.addPictures(studio);
    painter.setOpacity(1);
    return labeller.painted;
}

} // namespace sightline::views
