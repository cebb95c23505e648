#include "tests/model/level_readers/gltf_fixture.h"

#include <nlohmann/json.hpp>

namespace sightline::model::reader_tests {
namespace {

using Json = nlohmann::json;

std::string word(std::size_t value) {
    return bytesOf<std::uint32_t>({static_cast<std::uint32_t>(value)});
}

std::string padded(std::string bytes, char filler) {
    bytes.resize((bytes.size() + 3) / 4 * 4, filler);
    return bytes;
}

} // namespace

GltfFixture::GltfFixture() : document_(std::make_unique<Json>()) {
    set("", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})");
    set(primitive + "/attributes/POSITION", addFloats("VEC3", 3, {0, 0, 0, 1, 0, 0, 0, 1, 0}));
}

GltfFixture::~GltfFixture() = default;

void GltfFixture::set(const std::string& place, const std::string& json) {
    (*document_)[Json::json_pointer(place)] = Json::parse(json);
}

void GltfFixture::set(const std::string& place, std::size_t number) {
    set(place, std::to_string(number));
}

void GltfFixture::erase(const std::string& place) {
    const Json::json_pointer pointer(place);
    document_->at(pointer.parent_pointer()).erase(pointer.back());
}

std::size_t GltfFixture::addView(const std::string& bytes) {
    Json& views = (*document_)["bufferViews"];
    views.push_back({{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes.size()}});
    binary += padded(bytes, '\0');
    set("/buffers/0/byteLength", binary.size());
    return views.size() - 1;
}

std::size_t GltfFixture::addAccessor(const std::string& type, ComponentType component, std::size_t count,
                                     const std::string& bytes) {
    const std::size_t view = addView(bytes);
    Json& accessors = (*document_)["accessors"];
    accessors.push_back({{"bufferView", view}, {"type", type}, {"componentType", component}, {"count", count}});
    return accessors.size() - 1;
}

std::size_t GltfFixture::addFloats(const std::string& type, std::size_t count, const std::vector<float>& numbers) {
    return addAccessor(type, Float, count, bytesOf(numbers));
}

std::string GltfFixture::glb() const {
    const std::string json = padded(document_->dump(), ' ');
    const std::string jsonChunk = word(json.size()) + "JSON" + json;
    const std::string binaryChunk = word(binary.size()) + padded("BIN", '\0') + binary;
    const std::size_t length = 12 + jsonChunk.size() + binaryChunk.size();
    return "glTF" + word(2) + word(length) + jsonChunk + binaryChunk;
}

std::string GltfFixture::gltf(const std::string& uri) const {
    Json document = *document_;
    document["buffers"][0]["uri"] = uri;
    return document.dump();
}

LevelFile GltfFixture::read() const {
    return readLevelFile(write("level.glb", glb()));
}

std::string GltfFixture::refusal() const {
    return refusalOf(write("level.glb", glb()));
}

} // namespace sightline::model::reader_tests
