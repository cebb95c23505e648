#include "views/base/theme.h"
#include "views/panels/panels.h"
#include "views/panels/timeline_tracks.h"
#include "views/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolBar>

namespace sightline::views {
namespace {

constexpr std::array speeds{-1.0, -0.25, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0};

QString differenceText(const Review& review) {
    double metres = 0;
    double degrees = 0;
    double fovDegrees = 0;
    for (const model::Parting& parting : review.partings()) {
        metres = std::max(metres, parting.metres);
        degrees = std::max(degrees, parting.degrees);
        fovDegrees = std::max(fovDegrees, parting.fovDegrees);
    }
    if (!review.partings().empty()) {
        return QString("Your edits move the camera by up to %1 m, %2° and %3° of lens. White is how it was.")
            .arg(metres, 0, 'f', 1)
            .arg(degrees, 0, 'f', 0)
            .arg(fovDegrees, 0, 'f', 0);
    }
    return review.film() != nullptr
               ? "Drag to scrub, and with Shift to loop. The wheel zooms. Edits are filmed at once."
               : "";
}

} // namespace

QWidget* makeTimeline(model::Document& document, Play& play, Review& review, Auditor& auditor, QToolBar* bar) {
    auto* panel = new QWidget;
    auto* tracks = new TimelineTracks(document, play, review, auditor);
    auto* speed = new ChoiceBox([&review](int index) { review.speed = speeds.at(static_cast<std::size_t>(index)); });
    QLabel* caption = plainLabel({}, "faint");
    QStringList names;
    for (const double factor : speeds) {
        names << QString("%1×").arg(factor);
    }
    speed->display(names, static_cast<int>(names.indexOf("1×")));
    speed->setObjectName("speed");
    speed->setToolTip("How fast the recording plays. Less than zero plays it backward.");
    speed->setMinimumContentsLength(5);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(bar);
    row->addWidget(speed);
    row->addWidget(caption, 1);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(tracks, 1);
    panel->setFocusProxy(tracks);
    review.filmed.listen(panel, [&review, caption] { caption->setText(differenceText(review)); });
    return panel;
}

} // namespace sightline::views
