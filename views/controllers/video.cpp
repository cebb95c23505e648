#include "views/controllers/video.h"
#include "model/base/file_error.h"
#include "model/formats/files.h"
#include "model/formats/rig_file.h"
#include "views/base/theme.h"

#include <QPainter>
#include <QProcess>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTime>

namespace sightline::views {
namespace {

using namespace model;

/// Feeds pictures to FFmpeg, which writes in a folder of its own until it is done.
class Encoder {
public:
    Encoder(const std::filesystem::path& path, const VideoOptions& options) : path_(path) {
        // A trial that is never committed, so that no filming is wasted.
        if (!QSaveFile(toQt(path.string())).open(QIODevice::WriteOnly)) {
            throw FileError(path, "its folder does not exist, or cannot be written");
        }
        if (!folder_.isValid()) {
            throw FileError(path, "there is no folder for FFmpeg's work: " + folder_.errorString().toStdString());
        }
        const QString arguments =
            QString("-v error -f rawvideo -pixel_format bgr0 -video_size %1x%2 -framerate %3 -i pipe:0 "
                    "-vf scale=out_color_matrix=bt709 -colorspace bt709 -c:v libx264 -preset veryfast -crf 21 "
                    "-pix_fmt yuv420p -movflags +faststart video.mp4")
                .arg(options.size.width())
                .arg(options.size.height())
                .arg(options.rate);
        process_.setWorkingDirectory(folder_.path());
        process_.start(QStandardPaths::findExecutable("ffmpeg"), arguments.split(' '));
        process_.waitForStarted();
    }

    ~Encoder() {
        process_.kill();
        process_.waitForFinished();
    }

    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;

    void add(const QImage& picture) {
        process_.write(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes());
        while (process_.bytesToWrite() > 0 || process_.state() != QProcess::Running) {
            if (!process_.waitForBytesWritten(-1)) {
                fail();
            }
        }
    }

    void finish() {
        process_.closeWriteChannel();
        process_.waitForFinished(-1);
        if (process_.exitStatus() != QProcess::NormalExit || process_.exitCode() != 0) {
            fail();
        }
        QFile video(folder_.filePath("video.mp4"));
        const uchar* bytes = video.open(QIODevice::ReadOnly) ? video.map(0, video.size()) : nullptr;
        if (bytes == nullptr) {
            throw FileError(path_, "FFmpeg's work cannot be read: " + video.errorString().toStdString());
        }
        writeAtomically(path_, {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(video.size())});
    }

private:
    [[noreturn]] void fail() {
        process_.waitForFinished();
        const QString said = QString::fromUtf8(process_.readAllStandardError()).trimmed();
        throw FileError(path_, "FFmpeg failed: " + (said.isEmpty() ? process_.errorString() : said).toStdString());
    }

    std::filesystem::path path_;
    QTemporaryDir folder_;
    QProcess process_;
};

/// A shape within a hundredth of the whole's fills it.
QSize sizeWithin(QSize whole, double aspect) {
    const QSize fitted = QSizeF(aspect, 1).scaled(whole, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    return fitted.width() > whole.width() * 0.99 && fitted.height() > whole.height() * 0.99 ? whole : fitted;
}

void paintVideoCaption(QPainter& painter, const QRect& area, const Film::Moment& moment) {
    const Frame& frame = moment.frame;
    const QString shot = frame.from != nullptr ? QString(frame.from) + " → " + frame.showing : frame.showing;
    const QString time = QTime(0, 0).addMSecs(static_cast<int>(moment.time * 1000)).toString("m:ss");
    QFont font = painter.font();
    font.setPixelSize(std::max(area.height() / 28, 9));
    painter.setFont(font);
    const int margin = font.pixelSize() / 2;
    const QString text =
        painter.fontMetrics().elidedText(time + "  " + shot, Qt::ElideRight, area.width() - 4 * margin);
    QRect plate(0, 0, painter.fontMetrics().horizontalAdvance(text) + 2 * margin, font.pixelSize() + margin * 3 / 2);
    plate.moveBottomLeft(area.bottomLeft() + QPoint(margin, -margin));
    painter.fillRect(plate, theme::veil);
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace

void requireFfmpeg(const std::filesystem::path& path) {
    if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
        throw FileError(path, "a video needs FFmpeg, and no program named ffmpeg is on the PATH. Install it: "
                              "apt install ffmpeg on Debian, or winget install ffmpeg on Windows");
    }
}

bool writeVideo(const std::filesystem::path& path, const std::shared_ptr<const Feed>& feed, const VideoOptions& options,
                const Project& project, const std::shared_ptr<const Geometry>& geometry, Studio& studio,
                const Progress& progress) {
    requireFfmpeg(path);
    const std::optional<Rig> rig = exportedRig(project);
    if (!rig || feed->lines().empty()) {
        throw FileError(path, rig ? "the recording holds no updates" : "the rig has errors, so it cannot be filmed");
    }
    const Film film(feed, *rig, geometry, project.rig.world);
    const auto [start, end] = options.range.value_or(Review::Range(0, film.seconds()));
    const auto frames = std::max(std::llround((end - start) * options.rate), 1LL);
    Encoder encoder(path, options);
    Reenactment reenactment;
    for (long long frame = 0; frame < frames; ++frame) {
        const double seconds = static_cast<double>(frame) / options.rate;
        // Just past the time, as sums of steps fall on either side of it.
        const std::size_t index = film.momentAt(start + seconds + 1e-6);
        const Film::Moment& moment = film.moments()[index];
        reenactment.pose(film, index, frame > 0 ? 1.0 / options.rate : 0, project, geometry);
        const QSize size = sizeWithin(options.size, moment.frame.aspect);
        QImage picture(options.size, QImage::Format_RGB32);
        picture.fill(Qt::black);
        QPainter painter(&picture);
        painter.drawImage((picture.width() - size.width()) / 2, (picture.height() - size.height()) / 2,
                          studio.filmView(moment, reenactment, size, options.smooth ? 2 : 1));
        if (options.captions) {
            paintVideoCaption(painter, picture.rect(), moment);
        }
        painter.end();
        encoder.add(picture);
        if (!progress(static_cast<double>(frame + 1) / static_cast<double>(frames))) {
            return false;
        }
    }
    encoder.finish();
    return true;
}

QImage pictureOfEvidence(const Evidence& evidence, const Rig& rig, const Audit& audit, QSize within, Studio& studio) {
    const Film film(evidence.feed, rig, audit.testbed().geometry(), audit.project().rig.world);
    const std::size_t index = film.momentAt(evidence.time - 1e-6);
    const Film::Moment& moment = film.moments()[index];
    Reenactment reenactment;
    reenactment.pose(film, index, 0, audit.project(), audit.testbed().geometry());
    return studio.filmView(moment, reenactment, sizeWithin(within, moment.frame.aspect), 1.5);
}

} // namespace sightline::views
