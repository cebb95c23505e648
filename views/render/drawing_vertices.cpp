#include "views/render/drawing_vertices.h"

#include "views/render/prepared_level.h"

#include <glm/gtc/color_space.hpp>

namespace sightline::views {
namespace {

constexpr std::size_t verticesPerRibbon = 6;

enum class Encoding : std::uint8_t { Linear, Srgb };

QByteArray triangleBytes(const std::vector<model::Drawing::Triangle>& triangles, const glm::dvec3& anchor,
                         Encoding encoding) {
    std::vector<TriangleVertex> vertices;
    vertices.reserve(3 * triangles.size());
    for (const model::Drawing::Triangle& triangle : triangles) {
        const glm::vec4 color =
            encoding == Encoding::Linear ? glm::convertSRGBToLinear(triangle.color) : triangle.color;
        for (const glm::dvec3& corner : triangle.corners) {
            vertices.push_back({corner - anchor, color});
        }
    }
    return toBytes(vertices);
}

QByteArray lineBytes(const std::vector<model::Drawing::Line>& lines, const glm::dvec3& anchor) {
    std::vector<LineVertex> vertices;
    vertices.reserve(verticesPerRibbon * lines.size());
    for (const model::Drawing::Line& line : lines) {
        const LineVertex vertex{line.from - anchor, line.to - anchor, line.color, line.width};
        vertices.insert(vertices.end(), verticesPerRibbon, vertex);
    }
    return toBytes(vertices);
}

} // namespace

DrawingVertices verticesOf(const model::Drawing& drawing, const glm::dvec3& anchor) {
    return {
        .solid = triangleBytes(drawing.solid, anchor, Encoding::Linear),
        .glass = triangleBytes(drawing.glass, anchor, Encoding::Srgb),
        .lines = lineBytes(drawing.lines, anchor),
    };
}

} // namespace sightline::views
