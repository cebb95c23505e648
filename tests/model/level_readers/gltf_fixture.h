#pragma once

#include "tests/model/level_readers/level_fixture.h"

#include <nlohmann/json_fwd.hpp>

#include <memory>

namespace sightline::model::reader_tests {

template <typename Number>
std::string bytesOf(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

enum ComponentType : std::uint16_t {
    Byte = 5120,
    UnsignedByte = 5121,
    Short = 5122,
    UnsignedShort = 5123,
    UnsignedInt = 5125,
    Float = 5126
};

/// A glTF document to change and then read. At first, node 0 shows `triangle`, from accessor 0 and view 0.
class GltfFixture : public LevelFixture {
protected:
    GltfFixture();
    ~GltfFixture() override;

    /// Puts JSON text at a JSON pointer.
    void set(const std::string& place, const std::string& json);
    void set(const std::string& place, std::size_t number);
    void erase(const std::string& place);

    std::size_t addView(const std::string& bytes);
    std::size_t addAccessor(const std::string& type, ComponentType component, std::size_t count,
                            const std::string& bytes);
    std::size_t addFloats(const std::string& type, std::size_t count, const std::vector<float>& numbers);

    std::string glb() const;
    /// The document as a .gltf, whose buffer is `binary` and is expected at `uri`.
    std::string gltf(const std::string& uri) const;

    LevelFile read() const;
    std::string refusal() const;

    const Points triangle{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    const std::string primitive = "/meshes/0/primitives/0";
    std::string binary;

private:
    std::unique_ptr<nlohmann::json> document_;
};

} // namespace sightline::model::reader_tests
