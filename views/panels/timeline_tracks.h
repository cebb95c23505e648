#pragma once

#include "model/document/document.h"
#include "views/controllers/auditor.h"
#include "views/controllers/play.h"
#include "views/controllers/review.h"
#include <QWidget>

namespace sightline::views {

/// A recording's tracks and graphs under a ruler. Dragging scrubs, with Shift marks a loop, and the wheel zooms.
class TimelineTracks : public QWidget {
public:
    explicit TimelineTracks(model::Document& document, Play& play, Review& review, Auditor& auditor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Graph;

    std::vector<Graph> graphs() const;
    double xOf(double time) const;
    double timeAt(double x) const;
    QRectF rowAt(std::size_t row) const;
    void showSpan(double start, double seconds);
    void paintRows(QPainter& painter) const;
    void paintRuler(QPainter& painter) const;
    void paintFindings(QPainter& painter) const;
    void paintTrack(QPainter& painter, model::Film::Track track) const;
    void paintGraph(QPainter& painter, const Graph& graph, const QRectF& row) const;
    void paintReadings(QPainter& painter) const;

    model::Document& document_;
    Play& play_;
    Review& review_;
    Auditor& auditor_;
    double start_ = 0;
    double seconds_ = 0; ///< That the width shows. 0 until there is a film.
    double pressedX_ = 0;
    QPixmap rows_; ///< All but the playhead and the readings. Null when it is out of date.
};

} // namespace sightline::views
