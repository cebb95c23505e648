#include "model/film/gltf_export.h"

#include "model/formats/gltf_buffer.h"
#include "model/formats/json_writer.h"

#include <nlohmann/json.hpp>

namespace sightline::model {
namespace {

struct Keys {
    std::vector<float> times;
    std::vector<float> positions;
    std::vector<float> rotations;
    std::vector<float> fovs;
    dquat lastRotation = noRotation;

    /// glTF wants times that rise, so the updates of a pause are left out.
    void add(double time, const Frame& frame) {
        if (!times.empty() && static_cast<float>(time) <= times.back()) {
            return;
        }
        const dquat rotation = toGlm(frame.rotation);
        lastRotation = glm::dot(rotation, lastRotation) < 0 ? -rotation : rotation;
        times.push_back(static_cast<float>(time));
        for (const double part : {frame.position.x, frame.position.y, frame.position.z}) {
            positions.push_back(static_cast<float>(part));
        }
        for (const double part : {lastRotation.x, lastRotation.y, lastRotation.z, lastRotation.w}) {
            rotations.push_back(static_cast<float>(part));
        }
        fovs.push_back(static_cast<float>(glm::radians(frame.fov)));
    }
};

} // namespace

std::string cameraPathGltf(const Film& film, std::size_t first, std::size_t last) {
    const std::vector<Film::Moment>& moments = film.moments();
    Keys keys;
    for (std::size_t index = first; index <= last; ++index) {
        const double time = moments[index].time - moments[first].time;
        // Without this key a player would sweep across a cut.
        if (index > first && moments[index].frame.cut) {
            keys.add(time - 1e-3, moments[index - 1].frame);
        }
        keys.add(time, moments[index].frame);
    }
    Json gltf;
    GltfBuffer buffer;
    const std::size_t times = buffer.add(gltf, keys.times, 1);
    Json animation{{"name", "Camera path"}};
    const auto addChannel = [&](const std::vector<float>& values, const Json& target) {
        const std::size_t sampler = animation["samplers"].size();
        const std::size_t output = buffer.add(gltf, values, values.size() / keys.times.size());
        animation["samplers"].push_back({{"input", times}, {"output", output}});
        animation["channels"].push_back({{"sampler", sampler}, {"target", target}});
    };
    const Frame& start = moments[first].frame;
    addChannel(keys.positions, {{"node", 0}, {"path", "translation"}});
    addChannel(keys.rotations, {{"node", 0}, {"path", "rotation"}});
    if (std::ranges::count(keys.fovs, keys.fovs.front()) != std::ssize(keys.fovs)) {
        constexpr const char* extension = "KHR_animation_pointer";
        gltf["extensionsUsed"] = Json::array({extension});
        addChannel(keys.fovs,
                   {{"path", "pointer"}, {"extensions", {{extension, {{"pointer", "/cameras/0/perspective/yfov"}}}}}});
    }
    gltf["scene"] = 0;
    gltf["scenes"][0]["nodes"] = Json::array({0});
    gltf["nodes"][0] = {{"name", "Camera"},
                        {"camera", 0},
                        {"translation", {start.position.x, start.position.y, start.position.z}},
                        {"rotation", {start.rotation.x, start.rotation.y, start.rotation.z, start.rotation.w}}};
    gltf["cameras"][0] = {{"type", "perspective"},
                          {"perspective",
                           {{"yfov", keys.fovs.front()},
                            {"aspectRatio", start.aspect},
                            {"znear", start.nearPlane},
                            {"zfar", start.farPlane}}}};
    gltf["animations"][0] = animation;
    return buffer.finish(gltf);
}

} // namespace sightline::model
