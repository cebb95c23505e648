#pragma once

#include <QElapsedTimer>
#include <QImage>
#include <QTimer>
#include <QWidget>

namespace sightline::views {

/// A widget that shows a picture of the scene. While the picture keeps changing it is drawn only as finely as the
/// machine can keep up with, and once it rests it is drawn again with smooth edges.
class Canvas : public QWidget {
public:
    /// Asks for a new picture. `update` repaints only what lies over it.
    void redraw();

protected:
    /// With `aspect`, which must outlive it, the picture keeps that shape.
    explicit Canvas(const double* aspect = nullptr);

    virtual QImage takePicture(QSize size, double pixelRatio) = 0;
    virtual void paintOver(QPainter& painter) = 0;

    /// The part of the widget that the picture fills.
    QRect pictureRect() const;

    /// Writes a line on a dark plate, at the top or the bottom of the picture. Returns the plate.
    QRect paintCaption(QPainter& painter, const QString& text, Qt::Alignment where) const;

    void paintEvent(QPaintEvent* event) override;

private:
    const double* aspect_;
    QImage picture_;
    QSize drawnSize_;
    bool stale_ = true;
    bool resting_ = true;
    double movingScale_ = 1;
    QTimer restTimer_;
};

} // namespace sightline::views
