#pragma once

#include "model/base/drawing.h"
#include "model/level/tagging.h"

namespace sightline::model {

namespace colors {
inline const Color selection{1, 0.72F, 0.25F, 1};
inline const Color plain{0.85F, 0.87F, 0.9F, 1};
inline const Color spanOnly{0.55F, 0.85F, 0.8F, 1};
inline const Color macro{0.72F, 0.6F, 1, 1};
inline const Color micro{1, 0.56F, 0.75F, 1};
inline const Color anchor{1, 0.86F, 0.55F, 1};
inline const std::array<Color, 3> axes{{{0.95F, 0.33F, 0.35F, 1}, {0.52F, 0.84F, 0.28F, 1}, {0.3F, 0.56F, 1, 1}}};
} // namespace colors

inline Color withOpacity(const Color& color, float opacity) {
    return {color.r, color.g, color.b, opacity};
}

/// Shots that were made one after another differ.
Color shotColor(const Project& project, const std::string& shot);

Color zoneColor(const Project& project, const core::Zone& zone);
Color cameraColor(const core::WaitingCamera& camera);
Color volumeColor(const core::Volume& volume);

/// The colour that stands for an object in lists and labels.
Color colorOf(const Project& project, Id id);

/// Red for a span's slow parts, green at full speed, and blue beyond it.
Color speedColor(double speed);

/// Nothing unless the text is like "#d9b38c".
std::optional<Color> parseColor(std::string_view text);

/// The colour of the most telling of the tags. A designer's own tags get colours from their names.
Color tagColor(const TagSet& tags);

/// What the level and the blockout are coloured by.
enum class Shading : std::uint8_t { Materials, Tags, Blocking, Collision, Plain };

/// The colour that a shading gives to a surface. Nothing leaves it its own.
std::optional<Color> shade(Shading shading, const PartTags& surface, const core::CollisionSettings& collision);

/// A colour of a shading, and what it stands for.
struct Swatch {
    std::string label;
    Color color;
};

std::vector<Swatch> legendOf(Shading shading, const TagSet& tagsFound);

Color blockColor(const Block& block);

} // namespace sightline::model
