#include "model/level/readers/gltf_document.h"

#include "model/level/readers/gltf_container.h"
#include "model/level/readers/gltf_extensions.h"
#include "model/level/readers/gltf_json_check.h"
#include "model/level/readers/gltf_uri.h"

#include <nlohmann/json.hpp>

namespace sightline::model::readers {
namespace {

using Json = nlohmann::json;

bool isMeshoptFallback(const Json& buffer) {
    const Json::json_pointer flag(fmt::format("/extensions/{}/fallback", meshoptExtension));
    return buffer.contains(flag) && buffer.at(flag).get<bool>();
}

Bytes loadBuffer(const Json& buffer, std::size_t index, const std::filesystem::path& folder, const GltfChunks& chunks) {
    const std::string uri = buffer.value("uri", "");
    const bool isBinaryChunk = uri.empty() && index == 0;
    if (isMeshoptFallback(buffer) || (uri.empty() && !isBinaryChunk)) {
        return {};
    }
    const std::string name = fileNameOfUri(uri, std::to_string(index));
    std::optional<Bytes> bytes =
        isBinaryChunk ? Bytes(chunks.binary.begin(), chunks.binary.end()) : readUri(folder, uri);
    if (!bytes) {
        throw Unreadable("buffer {} is missing or cannot be read", name);
    }
    const std::size_t length = buffer.at("byteLength");
    if (bytes->size() < length) {
        throw Unreadable("buffer {} is cut short: it has {} of its {} bytes", name, bytes->size(), length);
    }
    bytes->resize(length);
    return std::move(*bytes);
}

tinygltf::Image describeImage(const Json& description) {
    tinygltf::Image image;
    image.name = description.value("name", "");
    image.uri = description.value("uri", "");
    image.bufferView = description.value("bufferView", -1);
    return image;
}

/// tinygltf 2.7 demands two things that glTF does not: a view for indices, which Draco's and sparse ones lack, and
/// inverse bind matrices. It is given stand-ins, and they are taken out of its result.
tinygltf::Model parseWithTinyGltf(Json& document) {
    const std::size_t standInView = document["bufferViews"].size();
    document["bufferViews"].push_back({{"buffer", 0}, {"byteLength", 0}});
    std::vector<bool> lacksView;
    for (Json& accessor : document["accessors"]) {
        lacksView.push_back(accessor.emplace("bufferView", standInView).second);
    }
    for (Json& skin : document["skins"]) {
        skin.emplace("inverseBindMatrices", -1);
    }

    const std::string text = document.dump();
    tinygltf::Model model;
    std::string error;
    std::string warning;
    const auto length = static_cast<unsigned>(text.size());
    const bool loaded = tinygltf::TinyGLTF().LoadASCIIFromString(&model, &error, &warning, text.data(), length, "");
    // It reports success after leaving out a faulty primitive.
    if (!loaded || !error.empty()) {
        throw Unreadable("is not valid glTF: {}", error.substr(0, error.find('\n')));
    }

    model.bufferViews.pop_back();
    for (std::size_t index = 0; index < model.accessors.size(); ++index) {
        if (lacksView[index]) {
            model.accessors[index].bufferView = -1;
        }
    }
    return model;
}

Json takeMember(Json& document, const char* key) {
    Json member = std::move(document[key]);
    document.erase(key);
    return member;
}

tinygltf::Model load(const std::filesystem::path& folder, const GltfChunks& chunks) {
    Json document = Json::parse(chunks.json.begin(), chunks.json.end());
    checkAndPruneGltf(document);

    // tinygltf would refuse meshopt's fallback buffer, misread a '+' in a name, and look in the working folder.
    const Json buffers = takeMember(document, "buffers");
    const Json images = takeMember(document, "images");
    tinygltf::Model model = parseWithTinyGltf(document);
    for (std::size_t index = 0; index < buffers.size(); ++index) {
        model.buffers.emplace_back().data = loadBuffer(buffers.at(index), index, folder, chunks);
    }
    for (const Json& image : images) {
        model.images.push_back(describeImage(image));
    }
    return model;
}

/// The message without the library's error code before it, or the quoted input after it, which can be megabytes long.
std::string causeOf(const Json::exception& error) {
    const std::string message = error.what();
    const std::string cause = message.substr(message.find(' ') + 1);
    return cause.substr(0, cause.find("; last read"));
}

} // namespace

tinygltf::Model loadGltfDocument(const std::filesystem::path& folder, const Bytes& content) {
    try {
        return load(folder, splitGltf(content));
    } catch (const Json::exception& error) {
        throw Unreadable("is not valid glTF: {}", causeOf(error));
    }
}

} // namespace sightline::model::readers
