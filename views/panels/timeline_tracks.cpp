#include "views/panels/timeline_tracks.h"

#include "model/scene/colors.h"
#include "views/base/theme.h"
#include "views/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWheelEvent>

namespace sightline::views {
namespace {

using namespace model;

constexpr double labelWidth = 150;
constexpr double rulerHeight = 18;
constexpr std::size_t tracks = Film::trackNames.size();
constexpr double graphShare = 1.7; ///< A graph's height, in tracks.

} // namespace

struct TimelineTracks::Graph {
    QString name;
    const char* unit;
    std::function<double(const Film&, std::size_t moment)> valueAt;
};

std::vector<TimelineTracks::Graph> TimelineTracks::graphs() const {
    const auto reading = [](double Film::Moment::* member) {
        return [member](const Film& film, std::size_t moment) { return film.moments()[moment].*member; };
    };
    std::vector<Graph> all{{"Distance", " m", reading(&Film::Moment::distance)},
                           {"Pitch", "°", reading(&Film::Moment::pitch)},
                           {"Speed", " m/s", reading(&Film::Moment::speed)}};
    for (const auto& parameter : review_.film()->parameters()) {
        const std::string name = parameter.first;
        all.push_back({toQt(name), "", [name](const Film& film, std::size_t moment) {
                           return film.parameters().contains(name) ? film.parameters().at(name)[moment] : 0;
                       }});
    }
    return all;
}

TimelineTracks::TimelineTracks(Document& document, Play& play, Review& review, Auditor& auditor)
    : document_(document), play_(play), review_(review), auditor_(auditor) {
    setObjectName("timeline");
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(100);
    QFont small = font();
    small.setPointSizeF(8);
    setFont(small);
    review_.opened.listen(this, [this] { seconds_ = 0; });
    review_.filmed.listen(this, [this] {
        if (review_.film() != nullptr) {
            constexpr double leastTrackHeight = 10;
            const double rows = tracks + static_cast<double>(graphs().size()) * graphShare;
            setMinimumHeight(std::min(static_cast<int>(rulerHeight + rows * leastTrackHeight), 260));
        }
        if (constexpr double latestSeconds = 30; review_.isFollowing()) {
            showSpan(review_.film()->seconds(), latestSeconds);
        } else if (review_.film() != nullptr) {
            showSpan(start_, seconds_ > 0 ? seconds_ : review_.film()->seconds());
        }
        update();
    });
    review_.moved.listen(this, [this] {
        if (const double time = review_.isShown() && seconds_ > 0 ? review_.moment().time : start_;
            time < start_ || time > start_ + seconds_) {
            showSpan(time - seconds_ / 10, seconds_);
        }
        update();
    });
    auditor.reported.listen(this, [this] {
        rows_ = {};
        update();
    });
    play.toggled.listen(this, [this] { update(); });
}

double TimelineTracks::xOf(double time) const {
    return labelWidth + (time - start_) / seconds_ * (width() - labelWidth);
}

double TimelineTracks::timeAt(double x) const {
    return start_ + (x - labelWidth) / (width() - labelWidth) * seconds_;
}

QRectF TimelineTracks::rowAt(std::size_t row) const {
    const auto count = static_cast<double>(graphs().size());
    const auto top = [&](std::size_t index) {
        const auto above = static_cast<double>(std::max(index, tracks) - tracks);
        const double share =
            (static_cast<double>(std::min(index, tracks)) + above * graphShare) / (tracks + count * graphShare);
        return std::round(rulerHeight + share * (height() - rulerHeight));
    };
    return {labelWidth, top(row), width() - labelWidth, top(row + 1) - top(row)};
}

void TimelineTracks::showSpan(double start, double seconds) {
    constexpr double shortest = 0.25;
    const double whole = std::max(review_.film()->seconds(), shortest);
    seconds_ = std::clamp(seconds, shortest, whole);
    start_ = std::clamp(start, 0.0, whole - seconds_);
    rows_ = {};
    update();
}

void TimelineTracks::paintRuler(QPainter& painter) const {
    const double step = roundStep(seconds_ * 60 / std::max(width() - labelWidth, 1.0));
    if (const std::optional<Review::Range>& loop = review_.loop()) {
        painter.fillRect(QRectF(QPointF(xOf(loop->first), 0), QPointF(xOf(loop->second), height())),
                         QColor(0x3d, 0x7e, 0xdb, 60));
    }
    for (const Parting& parting : review_.partings()) {
        const double left = xOf(review_.film()->moments()[parting.first].time);
        painter.fillRect(
            QRectF(left, rulerHeight - 4, std::max(xOf(review_.film()->moments()[parting.last].time) - left, 2.0), 3),
            Qt::white);
    }
    for (auto mark = std::lround(start_ / step); static_cast<double>(mark) * step <= start_ + seconds_; ++mark) {
        const double time = static_cast<double>(mark) * step;
        painter.fillRect(QRectF(std::round(xOf(time)), 2, 1, height()), theme::line.darker(115));
        painter.setPen(theme::faint);
        painter.drawText(QPointF(xOf(time) + 4, 11), QString::number(time) + " s");
    }
}

/// The gravest lie on top.
void TimelineTracks::paintFindings(QPainter& painter) const {
    const std::vector<Film::Moment>& moments = review_.film()->moments();
    const std::vector<Finding>& findings = auditor_.report().findings;
    painter.setPen(Qt::NoPen);
    for (auto finding = findings.rbegin(); finding != findings.rend() && auditor_.isOfOpenRecording(); ++finding) {
        const QColor color = finding->fails() ? theme::error : theme::warning;
        painter.setBrush(finding->accepted ? theme::faint : color);
        for (const Sighting& sighting : finding->sightings) {
            const double x = xOf(moments[std::min(sighting.step, moments.size() - 1)].time);
            painter.drawPolygon(QPolygonF({{x - 5, rulerHeight - 8}, {x + 5, rulerHeight - 8}, {x, rulerHeight}}));
        }
    }
}

void TimelineTracks::paintTrack(QPainter& painter, Film::Track track) const {
    const Film& film = *review_.film();
    const Project& project = document_.project();
    const QRectF row = rowAt(static_cast<std::size_t>(track));
    for (const Film::Clip& clip : film.clips(track)) {
        const double left = std::max(xOf(film.moments()[clip.first].time), row.left());
        const double right = xOf(film.moments()[std::min(clip.last + 1, film.moments().size() - 1)].time);
        if (right < row.left() || left > row.right()) {
            continue;
        }
        static const std::array<QColor, tracks> tints{QColor(),           theme::warning, {0x8c, 0xd9, 0xcc},
                                                      {0xb8, 0x99, 0xff}, theme::faint,   {0xff, 0x8f, 0xbf}};
        const QColor color = track == Film::Track::Shot
                                 ? toQt(shotColor(project, film.moments()[clip.first].frame.showing))
                                 : tints.at(static_cast<std::size_t>(track));
        const QRectF bar(left, row.top() + 1, std::max(std::min(right, row.right()) - left - 1, 1.5), row.height() - 2);
        painter.fillRect(bar, color.darker(bar.width() < 12 ? 110 : 230));
        if (bar.width() > 24) {
            painter.setPen(color.lighter(130));
            painter.drawText(
                bar.adjusted(3, -2, 0, 2), Qt::AlignVCenter,
                fontMetrics().elidedText(toQt(clip.name), Qt::ElideRight, static_cast<int>(bar.width()) - 4));
        }
    }
}

void TimelineTracks::paintGraph(QPainter& painter, const Graph& graph, const QRectF& row) const {
    const std::size_t first = std::max<std::size_t>(review_.film()->momentAt(start_), 1) - 1;
    const std::size_t count = review_.film()->momentAt(start_ + seconds_) + 1 - first;
    std::vector<std::pair<const Film*, QColor>> films{{review_.film(), theme::accent.lighter(140)}};
    if (!review_.partings().empty()) {
        films.insert(films.begin(), {review_.oldFilm(), Qt::white});
    }
    double least = 0;
    double most = 1;
    for (const auto& [film, color] : films) {
        for (std::size_t moment = first; moment < first + count; ++moment) {
            least = std::min(least, graph.valueAt(*film, moment));
            most = std::max(most, graph.valueAt(*film, moment));
        }
    }
    for (const auto& [film, color] : films) {
        // Each column of pixels shows its lowest and highest value, so that no spike is lost.
        std::map<long, std::pair<double, double>> columns;
        for (std::size_t moment = first; moment < first + count; ++moment) {
            const double share = (graph.valueAt(*film, moment) - least) / (most - least);
            const double y = row.bottom() - 2 - share * (row.height() - 4);
            auto& [top, bottom] =
                columns.try_emplace(std::lround(xOf(film->moments()[moment].time)), y, y).first->second;
            top = std::min(top, y);
            bottom = std::max(bottom, y);
        }
        QPolygonF line;
        for (const auto& [x, extent] : columns) {
            line << QPointF(static_cast<double>(x), extent.first) << QPointF(static_cast<double>(x), extent.second);
        }
        painter.setPen(QPen(color, 1));
        painter.drawPolyline(line);
    }
}

void TimelineTracks::paintRows(QPainter& painter) const {
    painter.setFont(font());
    painter.fillRect(rect(), theme::base);
    painter.setClipRect(QRectF(labelWidth, 0, width(), height()));
    paintRuler(painter);
    for (std::size_t row = 0; row < tracks; ++row) {
        paintTrack(painter, static_cast<Film::Track>(row));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintFindings(painter);
    const std::vector<Graph> all = graphs();
    for (std::size_t graph = 0; graph < all.size(); ++graph) {
        const QRectF row = rowAt(tracks + graph);
        painter.fillRect(QRectF(row.left(), row.top(), row.width(), 1), theme::line);
        paintGraph(painter, all.at(graph), row);
    }
}

void TimelineTracks::paintReadings(QPainter& painter) const {
    painter.fillRect(QRectF(0, 0, labelWidth, height()), theme::window);
    const auto write = [&](const QRectF& row, const QString& name, const QString& value) {
        const QRectF area(8, row.top() - 2, labelWidth - 14, row.height() + 4);
        painter.setPen(theme::faint);
        painter.drawText(area, Qt::AlignVCenter, name);
        painter.setPen(theme::text);
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, fontMetrics().elidedText(value, Qt::ElideRight, 84));
    };
    write({0, 0, 0, rulerHeight}, "Time", QString::number(review_.moment().time, 'f', 2) + " s");
    for (std::size_t row = 0; row < tracks; ++row) {
        write(rowAt(row), Film::trackNames.at(row),
              toQt(review_.film()->nameAt(static_cast<Film::Track>(row), review_.playhead())));
    }
    const std::vector<Graph> all = graphs();
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Graph& graph = all.at(index);
        const double value = graph.valueAt(*review_.film(), review_.playhead());
        write(rowAt(tracks + index), graph.name, QString::number(value, 'f', *graph.unit != 0 ? 1 : 2) + graph.unit);
    }
}

void TimelineTracks::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const bool recording = play_.session() != nullptr;
    if (recording || review_.film() == nullptr) {
        const char* text = "Play, and it is recorded here. A feed that a game has logged can be opened too.";
        if (recording) {
            text = "Recording. Stop playing to scrub it.";
        } else if (review_.feed()) {
            text = review_.isBusy() ? "Filming…" : "The recording cannot be filmed while the rig has errors.";
        }
        painter.fillRect(rect(), theme::base);
        painter.setFont(parentWidget()->font());
        painter.setPen(theme::faint);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, text);
        return;
    }
    if (rows_.size() != size() * devicePixelRatioF()) {
        rows_ = QPixmap(size() * devicePixelRatioF());
        rows_.setDevicePixelRatio(devicePixelRatioF());
        QPainter offscreen(&rows_);
        paintRows(offscreen);
    }
    painter.drawPixmap(0, 0, rows_);
    painter.fillRect(QRectF(xOf(review_.moment().time) - 1, 0, 2, height()),
                     review_.isShown() ? theme::error : theme::faint);
    paintReadings(painter);
}

void TimelineTracks::mousePressEvent(QMouseEvent* event) {
    pressedX_ = event->position().x();
    if (event->button() == Qt::LeftButton && pressedX_ >= labelWidth) {
        mouseMoveEvent(event);
    }
}

void TimelineTracks::mouseMoveEvent(QMouseEvent* event) {
    if (review_.film() == nullptr || play_.session() != nullptr) {
        return;
    }
    const double x = event->position().x();
    const auto within = [&](double at) {
        return std::clamp(timeAt(std::max(at, labelWidth)), 0.0, review_.film()->seconds());
    };
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        showSpan(start_ + timeAt(pressedX_) - timeAt(x), seconds_);
        pressedX_ = x;
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        const Review::Range range(within(std::min(pressedX_, x)), within(std::max(pressedX_, x)));
        review_.setLoop(std::abs(x - pressedX_) > 3 ? std::optional(range) : std::nullopt);
    } else {
        review_.seek(within(x));
        review_.setPlaying(false);
    }
}

void TimelineTracks::wheelEvent(QWheelEvent* event) {
    if (review_.film() != nullptr) {
        const double held = timeAt(event->position().x());
        const double scale = std::pow(0.75, event->angleDelta().y() / 120.0);
        showSpan(held - (held - start_) * scale, seconds_ * scale);
    }
}

void TimelineTracks::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int updates = event->modifiers().testFlag(Qt::ShiftModifier) ? 30 : 1;
    if (review_.film() == nullptr || play_.session() != nullptr) {
        event->ignore();
        return;
    }
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        review_.step(key == Qt::Key_Left ? -updates : updates);
    } else if (key == Qt::Key_Space) {
        review_.setPlaying(!review_.isPlaying());
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        const double seconds = seconds_ * (key == Qt::Key_Minus ? 2 : 0.5);
        showSpan(review_.moment().time - seconds / 2, seconds);
    } else if (key != Qt::Key_Escape || !review_.hide()) {
        event->ignore();
    }
}

} // namespace sightline::views
