#include "model/scene/section.h"

#include "model/level/shapes.h"
#include "model/scene/visibility.h"

namespace sightline::model {

Drawing sectionDrawing(const Project& project, const Geometry& geometry, double height) {
    constexpr std::size_t mostLines = 100000;
    const Color ink{0.08F, 0.09F, 0.11F, 1};
    Drawing drawing;
    const auto cross = [&](const Triangle& face) {
        const auto above = [&](std::size_t corner) {
            return heightOf(project.rig.world, face.at(corner % 3)) - height;
        };
        std::array<dvec3, 3> ends{};
        std::size_t count = 0;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            if ((above(corner) > 0) != (above(corner + 1) > 0)) {
                ends.at(count++) = glm::mix(face.at(corner), face.at((corner + 1) % 3),
                                            above(corner) / (above(corner) - above(corner + 1)));
            }
        }
        if (count == 2 && drawing.lines.size() < mostLines) {
            drawing.lines.push_back({ends[0], ends[1], ink, 2});
        }
    };
    for (const Block& block : project.blockout) {
        const std::vector<Triangle> faces = solidOf(block).faces;
        std::for_each(faces.begin(), faces.end(), cross);
    }
    if (const Level* level = geometry.level()) {
        const glm::dmat3 placement = placementOf(level->settings);
        for (const Part& part : level->file->parts) {
            const auto at = [&](std::size_t index) {
                return placement * (part.origin + dvec3(part.positions[part.indices[index]]));
            };
            for (std::size_t first = 0; first < part.indices.size() && part.collides; first += 3) {
                cross({at(first), at(first + 1), at(first + 2)});
            }
        }
    }
    return drawing;
}

} // namespace sightline::model
