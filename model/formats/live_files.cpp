#include "model/formats/live_files.h"

#include "model/base/disk.h"
#include "model/formats/files.h"

#include <QFile>

namespace sightline::model {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t bytesRemembered = 256;

/// In one look, so that the window never waits long. No line is so long.
constexpr std::int64_t mostBytes = 1 << 20;

} // namespace

LiveFiles::LiveFiles(const fs::path& project)
    : rigPath_(fs::path(project).replace_extension(".live.rig")),
      feedPath_(fs::path(project).replace_extension(".live.feed")) {
    if (QFile file(feedPath_); file.open(QIODevice::ReadOnly)) {
        file.seek(std::max<std::int64_t>(file.size() - bytesRemembered, 0));
        lastBytes_ = file.read(bytesRemembered).toStdString();
        offset_ = file.pos();
        isInMidLine_ = !lastBytes_.empty() && lastBytes_.back() != '\n';
    }
}

LiveFiles::~LiveFiles() {
    if (hasWritten_) {
        removeFile(rigPath_);
    }
}

LiveFiles::News LiveFiles::look() {
    QFile file(feedPath_);
    if (!file.open(QIODevice::ReadOnly)) {
        return News::None;
    }
    file.seek(offset_ - std::ssize(lastBytes_));
    const bool isRestarted = file.read(std::ssize(lastBytes_)).toStdString() != lastBytes_;
    if (isRestarted) {
        file.seek(0);
        lastBytes_.clear();
        unread_.clear();
        isInMidLine_ = false;
        reader_ = {};
        feedError_.clear();
    }
    const std::string added = file.read(mostBytes).toStdString();
    offset_ = file.pos();
    unread_ += added;
    lastBytes_ += added;
    lastBytes_.erase(0, static_cast<std::size_t>(std::max<std::int64_t>(std::ssize(lastBytes_) - bytesRemembered, 0)));
    if (isRestarted) {
        return News::Restarted;
    }
    return added.empty() ? News::None : News::Grown;
}

void LiveFiles::readInto(Feed& feed) {
    std::string_view rest = unread_;
    for (std::size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
        const std::string_view line = rest.substr(0, end);
        rest.remove_prefix(end + 1);
        if (std::exchange(isInMidLine_, false) || line.find_first_not_of(" \t\r") == std::string_view::npos) {
            continue;
        }
        core::JsonTree json;
        core::Problems problems;
        if (core::parseJson(line, json, problems)) {
            json.dropNullsOfRoot();
            reader_.read(json.root(), problems, feed);
        }
        if (const auto error = std::ranges::find_if(problems, core::isError);
            error != problems.end() && feedError_.empty()) {
            feedError_ = describe(*error);
        }
    }
    isInMidLine_ = isInMidLine_ || std::ssize(rest) > mostBytes;
    unread_ = isInMidLine_ ? std::string() : std::string(rest);
}

void LiveFiles::writeRig(std::string_view text) {
    writeAtomically(rigPath_, text, patienceWithAGame);
    hasWritten_ = true;
}

bool LiveFiles::holdsRig() const {
    return hasWritten_ && isOnDisk(rigPath_);
}

} // namespace sightline::model
