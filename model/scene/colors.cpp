#include "model/scene/colors.h"

#include "model/document/objects.h"
#include "rig/tags.h"

namespace sightline::model {

Color shotColor(const Project& project, const std::string& shot) {
    static const std::array<Color, 8> palette{{{0.3F, 0.65F, 1, 1},
                                               {0.9F, 0.85F, 0.3F, 1},
                                               {1, 0.45F, 0.35F, 1},
                                               {0.35F, 0.85F, 0.45F, 1},
                                               {0.9F, 0.45F, 0.95F, 1},
                                               {0.25F, 0.88F, 0.92F, 1},
                                               {0.7F, 0.9F, 0.3F, 1},
                                               {0.55F, 0.52F, 1, 1}}};
    const core::Shot* found = findNamed(project.rig.shots, shot);
    const auto index = static_cast<std::size_t>(found != nullptr ? found - project.rig.shots.data() : 0);
    return palette.at(index % palette.size());
}

Color zoneColor(const Project& project, const core::Zone& zone) {
    if (zone.shot.empty()) {
        return zone.span.empty() ? colors::plain : colors::spanOnly;
    }
    return shotColor(project, zone.shot);
}

Color cameraColor(const core::WaitingCamera& camera) {
    return camera.scale == core::CameraScale::Macro ? colors::macro : colors::micro;
}

Color speedColor(double speed) {
    static const std::array<Color, 5> stops{{{0.95F, 0.25F, 0.25F, 1},
                                             {0.98F, 0.78F, 0.25F, 1},
                                             {0.35F, 0.87F, 0.45F, 1},
                                             {0.25F, 0.8F, 0.9F, 1},
                                             {0.35F, 0.55F, 1, 1}}};
    const double place = std::clamp(speed * 2, 0.0, 3.999);
    const auto stop = static_cast<std::size_t>(place);
    return glm::mix(stops.at(stop), stops.at(stop + 1), static_cast<float>(place - std::floor(place)));
}

Color blockColor(const Block& block) {
    static const std::array<std::pair<Tags, Color>, 6> byTag{{{tag::water, {0.25F, 0.55F, 0.8F, 0.55F}},
                                                              {tag::foliage, {0.33F, 0.55F, 0.3F, 1}},
                                                              {tag::target, {0.85F, 0.3F, 0.28F, 1}},
                                                              {tag::rooftop, {0.68F, 0.38F, 0.3F, 1}},
                                                              {tag::building, {0.8F, 0.74F, 0.63F, 1}},
                                                              {tag::ground, {0.47F, 0.5F, 0.48F, 1}}}};
    const Tags tags = core::TagTable().bits(block.tags);
    for (const auto& [tag, color] : byTag) {
        if ((tags & tag) != 0) {
            return color;
        }
    }
    return {0.66F, 0.67F, 0.7F, 1};
}

} // namespace sightline::model
