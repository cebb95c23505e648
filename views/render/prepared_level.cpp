#include "views/render/prepared_level.h"

#include "views/render/level_batches.h"
#include "views/render/renderer.h"

namespace sightline::views {
namespace {

/// Larger textures add little to an editor's view, and take 85 MB or more each.
constexpr QSize largestTexture(2048, 2048);

QImage decode(const model::Texture& texture) {
    QImage image = QImage::fromData(QByteArrayView(texture.bytes));
    const QSize size = image.size().boundedTo(largestTexture);
    if (size != image.size()) {
        image = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return image.convertToFormat(QImage::Format_RGBA8888);
}

} // namespace

std::shared_ptr<const PreparedLevel> decodeTextures(const model::LevelFile& file, std::vector<std::string>& warnings) {
    auto level = std::make_shared<PreparedLevel>();
    std::vector<std::string> unreadable;
    for (const model::Texture& texture : file.textures) {
        level->textures.push_back(decode(texture));
        if (level->textures.back().isNull()) {
            unreadable.push_back(texture.name);
        }
    }
    if (!unreadable.empty()) {
        warnings.push_back(model::texturesWarning(unreadable, "not an image that can be read"));
    }
    return level;
}

std::shared_ptr<const PreparedLevel> restyleLevel(const PreparedLevel& level, const model::LevelFile& file,
                                                  const LevelLook& look) {
    return std::make_shared<PreparedLevel>(PreparedLevel{level.textures, batchLevel(file, level.textures, look)});
}

} // namespace sightline::views
