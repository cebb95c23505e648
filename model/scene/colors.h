#pragma once

#include "model/document/project.h"
#include "model/scene/drawing.h"

namespace sightline::model {

namespace colors {
inline const Color selection{1, 0.72F, 0.25F, 1};
inline const Color plain{0.85F, 0.87F, 0.9F, 1};
inline const Color spanOnly{0.55F, 0.85F, 0.8F, 1};
inline const Color macro{0.72F, 0.6F, 1, 1};
inline const Color micro{1, 0.56F, 0.75F, 1};
inline const std::array<Color, 3> axes{{{0.95F, 0.33F, 0.35F, 1}, {0.52F, 0.84F, 0.28F, 1}, {0.3F, 0.56F, 1, 1}}};
} // namespace colors

inline Color withOpacity(const Color& color, float opacity) {
    return {color.r, color.g, color.b, opacity};
}

/// By its place in the rig, so that neighbours differ.
Color shotColor(const Project& project, const std::string& shot);

Color zoneColor(const Project& project, const core::Zone& zone);
Color cameraColor(const core::WaitingCamera& camera);

/// Red for a span's slow parts, green at full speed, and blue beyond it.
Color speedColor(double speed);

Color blockColor(const Block& block);

} // namespace sightline::model
