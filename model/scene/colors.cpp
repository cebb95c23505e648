#include "model/scene/colors.h"

#include "model/project/objects.h"
#include "rig/problems.h"
#include "rig/tags.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/color_space.hpp>

#include <charconv>
#include <numeric>

namespace sightline::model {
namespace {

const Color untagged{0.66F, 0.67F, 0.7F, 1};
const Color blocking{0.86F, 0.5F, 0.4F, 1};
const Color passable{0.3F, 0.8F, 0.85F, 0.45F};
const Color drawnSolid{0.55F, 0.72F, 0.5F, 1};
const Color unseenSolid{0.95F, 0.6F, 0.2F, 1};

/// After the first few, each is the bright colour that is farthest from all before it.
std::vector<Color> shotPalette() {
    std::vector<Color> palette{{0.3F, 0.65F, 1, 1},      {0.9F, 0.85F, 0.3F, 1},  {1, 0.45F, 0.35F, 1},
                               {0.35F, 0.85F, 0.45F, 1}, {0.9F, 0.45F, 0.95F, 1}, {0.25F, 0.88F, 0.92F, 1},
                               {0.7F, 0.9F, 0.3F, 1},    {0.55F, 0.52F, 1, 1}};
    constexpr int levels = 12;
    std::vector<std::pair<float, Color>> candidates;
    for (int index = 0; index < levels * levels * levels; ++index) {
        const glm::ivec3 steps(index % levels, index / levels % levels, index / levels / levels);
        const glm::vec3 rgb = 0.1F + glm::vec3(steps) * (0.9F / (levels - 1));
        if (glm::hsvColor(rgb).y > 0.25F && glm::dot(rgb, glm::vec3(0.25F, 0.65F, 0.1F)) > 0.42F) {
            candidates.emplace_back(1, Color(rgb, 1));
        }
    }
    for (std::size_t next = 0; palette.size() < candidates.size(); ++next) {
        for (auto& [gap, color] : candidates) {
            gap = std::min(gap, glm::distance(color, palette[next]));
        }
        if (next + 1 == palette.size()) {
            palette.push_back(std::ranges::max(candidates, {}, &std::pair<float, Color>::first).second);
        }
    }
    return palette;
}

} // namespace

Color shotColor(const Project& project, const std::string& shot) {
    static const std::vector<Color> palette = shotPalette();
    const std::vector<core::Shot>& shots = project.rig.shots;
    const core::Shot* found = findNamed(shots, shot);
    if (found == nullptr) {
        return palette.front();
    }
    // Included shots, which lie last, count first, so that a house style has the same colours in every level.
    const auto shared = static_cast<std::size_t>(
        shots.end() - std::ranges::partition_point(shots, [](const core::Shot& each) { return !isShared(each.id); }));
    const std::size_t number = (static_cast<std::size_t>(found - shots.data()) + shared) % shots.size();
    return palette.at(number % palette.size());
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

Color volumeColor(const core::Volume& volume) {
    return withOpacity(std::array{blocking, passable, tagColor({"item"})}.at(static_cast<std::size_t>(volume.kind)), 1);
}

Color colorOf(const Project& project, Id id) {
    Color color = colors::plain;
    withObject(project, id, [&](const auto& type, const auto& item) {
        color = type.color != nullptr ? type.color(project, item) : color;
    });
    return color;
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

std::optional<Color> parseColor(std::string_view text) {
    constexpr std::size_t digits = 6;
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    unsigned value = 0;
    const char* end = std::from_chars(text.begin(), text.end(), value, 16).ptr;
    if (text.size() != digits || end != text.end()) {
        return std::nullopt;
    }
    return Color(value >> 16U, (value >> 8U) & 255U, value & 255U, 255) / 255.0F;
}

Color tagColor(const TagSet& tags) {
    static const std::array<std::pair<const char*, Color>, 12> standard{{{"water", {0.2F, 0.52F, 0.8F, 0.6F}},
                                                                         {"item", {1, 0.82F, 0.2F, 1}},
                                                                         {"npc", {0.35F, 0.55F, 0.95F, 1}},
                                                                         {"pushable", {0.72F, 0.5F, 0.26F, 1}},
                                                                         {"climbable", {0.2F, 0.75F, 0.72F, 1}},
                                                                         {"seat", {0.92F, 0.55F, 0.7F, 1}},
                                                                         {"target", {0.9F, 0.25F, 0.25F, 1}},
                                                                         {"foliage", {0.33F, 0.6F, 0.3F, 1}},
                                                                         {"rooftop", {0.74F, 0.4F, 0.3F, 1}},
                                                                         {"no_camera", {0.62F, 0.45F, 0.88F, 1}},
                                                                         {"building", {0.85F, 0.78F, 0.62F, 1}},
                                                                         {"ground", {0.47F, 0.55F, 0.45F, 1}}}};
    for (const std::string& tag : tags) {
        if (!core::isStandardTag(tag)) {
            const auto hue = static_cast<float>(std::accumulate(tag.begin(), tag.end(), 0U) * 47 % 360);
            return {glm::rgbColor(glm::vec3(hue, 0.6F, 0.9F)), 1};
        }
    }
    for (const auto& [tag, color] : standard) {
        if (tags.contains(tag)) {
            return color;
        }
    }
    return untagged;
}

std::optional<Color> shade(Shading shading, const PartTags& surface, const core::CollisionSettings& collision) {
    const TagSet& tags = surface.tags;
    if (shading == Shading::Collision) {
        const Color& solid = surface.drawn ? drawnSolid : unseenSolid;
        return surface.collides ? solid : passable;
    }
    if (shading == Shading::Plain) {
        return untagged;
    }
    if (shading != Shading::Blocking) {
        return shading == Shading::Tags ? std::optional(tagColor(tags)) : std::nullopt;
    }
    const auto isTagged = [&](const std::string& tag) { return tags.contains(core::lowerCase(tag)); };
    const bool listed = std::any_of(collision.tags.begin(), collision.tags.end(), isTagged);
    return listed == (collision.mode == core::TagMode::Obey) ? blocking : passable;
}

std::vector<Swatch> legendOf(Shading shading, const TagSet& tagsFound) {
    if (shading == Shading::Blocking) {
        return {{"Blocks the camera", blocking}, {"Lets it through", passable}};
    }
    if (shading == Shading::Collision) {
        return {{"Collides, and is drawn", drawnSolid}, {"Only collides", unseenSolid}, {"Only drawn", passable}};
    }
    std::vector<Swatch> legend;
    if (shading == Shading::Tags) {
        for (const std::string& tag : tagsFound) {
            legend.push_back({tag, tagColor({tag})});
        }
        legend.push_back({"No tag", untagged});
    }
    return legend;
}

Color blockColor(const Block& block) {
    const Color byTags = tagColor(tagSetOf(block.tags));
    return withOpacity(parseColor(block.color).value_or(byTags), byTags.a);
}

} // namespace sightline::model
