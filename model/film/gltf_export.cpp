#include "model/film/gltf_export.h"

#include "model/formats/json_writer.h"

#include <QByteArray>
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

class GltfWriter {
public:
    explicit GltfWriter(const std::vector<float>& times) : count_(times.size()) {
        addAccessor(times, "SCALAR");
        json["accessors"][0]["min"] = {times.front()};
        json["accessors"][0]["max"] = {times.back()};
    }

    void addChannel(const std::vector<float>& values, const char* type, const Json& target) {
        Json& animation = json["animations"][0];
        animation["channels"].push_back({{"sampler", animation["samplers"].size()}, {"target", target}});
        animation["samplers"].push_back({{"input", 0}, {"output", json["accessors"].size()}});
        addAccessor(values, type);
    }

    std::string text() {
        json["buffers"][0] = {{"byteLength", bytes_.size()},
                              {"uri", "data:application/octet-stream;base64," + bytes_.toBase64().toStdString()}};
        return json.dump(2) + "\n";
    }

    Json json{{"asset", {{"version", "2.0"}, {"generator", "Sightline"}}},
              {"animations",
               Json::array({{{"name", "Camera path"}, {"channels", Json::array()}, {"samplers", Json::array()}}})}};

private:
    void addAccessor(const std::vector<float>& values, const char* type) {
        const std::size_t size = values.size() * sizeof(float);
        const std::size_t view = json["bufferViews"].size();
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", bytes_.size()}, {"byteLength", size}});
        constexpr int floatType = 5126;
        json["accessors"].push_back(
            {{"bufferView", view}, {"componentType", floatType}, {"count", count_}, {"type", type}});
        bytes_.append(reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(size));
    }

    std::size_t count_;
    QByteArray bytes_;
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
    GltfWriter gltf(keys.times);
    const Frame& start = moments[first].frame;
    gltf.addChannel(keys.positions, "VEC3", {{"node", 0}, {"path", "translation"}});
    gltf.addChannel(keys.rotations, "VEC4", {{"node", 0}, {"path", "rotation"}});
    if (std::ranges::count(keys.fovs, keys.fovs.front()) != std::ssize(keys.fovs)) {
        constexpr const char* extension = "KHR_animation_pointer";
        gltf.json["extensionsUsed"] = Json::array({extension});
        gltf.addChannel(
            keys.fovs, "SCALAR",
            {{"path", "pointer"}, {"extensions", {{extension, {{"pointer", "/cameras/0/perspective/yfov"}}}}}});
    }
    gltf.json["scene"] = 0;
    gltf.json["scenes"][0]["nodes"] = Json::array({0});
    gltf.json["nodes"][0] = {{"name", "Camera"},
                             {"camera", 0},
                             {"translation", {start.position.x, start.position.y, start.position.z}},
                             {"rotation", {start.rotation.x, start.rotation.y, start.rotation.z, start.rotation.w}}};
    gltf.json["cameras"][0] = {{"type", "perspective"},
                               {"perspective",
                                {{"yfov", keys.fovs.front()},
                                 {"aspectRatio", start.aspect},
                                 {"znear", start.nearPlane},
                                 {"zfar", start.farPlane}}}};
    return gltf.text();
}

} // namespace sightline::model
