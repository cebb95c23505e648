#include "model/tools/tag_brush.h"

#include "model/tools/picking.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline::model {
namespace {

std::optional<std::size_t> partUnder(const Sight& sight, const dvec2& pixel) {
    const std::optional<SurfacePoint> surface = pickSurface(sight, pixel);
    const Level* level = sight.geometry.level();
    return surface && level != nullptr ? level->partAt(surface->position) : std::nullopt;
}

std::string listed(const TagSet& tags) {
    return tags.empty() ? "no tags" : fmt::format("{}", fmt::join(tags, ", "));
}

} // namespace

std::string describeSurface(const Sight& sight, const dvec2& pixel) {
    if (const Block* block = findIn(sight.project.blockout, pickBlock(sight, pixel))) {
        return fmt::format("Shape “{}”: {}", block->name, listed(tagSetOf(block->tags)));
    }
    const std::optional<std::size_t> index = partUnder(sight, pixel);
    if (!index) {
        return {};
    }
    const Level& level = *sight.geometry.level();
    const Part& part = level.file->parts[*index];
    const PartTags& tagged = level.tagging.parts[*index];
    return fmt::format("Node “{}”, material “{}”{}: {}", part.node, materialOf(*level.file, part),
                       tagged.drawn ? "" : ", not drawn", listed(tagged.tags));
}

std::string brushTag(Document& document, const Sight& sight, const dvec2& pixel, const std::string& tag) {
    const Id block = pickBlock(sight, pixel);
    const std::optional<std::size_t> part = partUnder(sight, pixel);
    if (tag.empty() || (block == fixed::nothing && !part)) {
        return {};
    }
    const std::shared_ptr<const LevelFile> file = part ? sight.geometry.level()->file : nullptr;
    const std::string name = block != fixed::nothing ? locate(sight.project, block).label : file->parts[*part].node;
    bool given = false;
    document.edit("Tag", [&](Project& project) {
        given = block != fixed::nothing ? toggleTag(findIn(project.blockout, block)->tags, tag)
                                        : toggleTag(project, *file, *part, tag);
    });
    const bool whole = block == fixed::nothing && file->parts.size() == 1;
    return fmt::format("“{}” {} it now.{}", name, given ? "has" : "does not have",
                       whole ? " That is the whole level, which is one part; volumes can mark places in it." : "");
}

} // namespace sightline::model
