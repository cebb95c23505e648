#include "model/film/path_drawing.h"

#include "model/scene/colors.h"

namespace sightline::model {
namespace {

void addStretch(Drawing& drawing, const Film& film, std::size_t first, std::size_t last, const Color& color,
                float width) {
    constexpr double shortestLine = 0.15;
    std::optional<dvec3> drawnTo;
    for (std::size_t index = first; index <= last; ++index) {
        const Frame& frame = film.moments()[index].frame;
        const dvec3 position = toGlm(frame.position);
        if (!drawnTo || frame.cut) {
            drawnTo = position;
        } else if (index == last || glm::distance(*drawnTo, position) > shortestLine) {
            drawing.lines.push_back({*drawnTo, position, color, width});
            drawnTo = position;
        }
    }
}

} // namespace

void addCameraPath(Drawing& drawing, const Project& project, const Film& film, std::size_t first, std::size_t last,
                   float width) {
    for (const Film::Clip& clip : film.clips(Film::Track::Shot)) {
        const std::size_t joint = clip.first > 0 ? clip.first - 1 : 0;
        addStretch(drawing, film, std::max(joint, first), std::min(clip.last, last),
                   shotColor(project, film.moments()[clip.first].frame.showing), width);
    }
}

void addOldPath(Drawing& drawing, const Film& old, const std::vector<Parting>& partings, std::size_t first,
                std::size_t last, float width) {
    for (const Parting& parting : partings) {
        addStretch(drawing, old, std::max(parting.first, first), std::min(parting.last, last), Color(1), width);
    }
}

} // namespace sightline::model
