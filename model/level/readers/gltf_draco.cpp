#include "model/level/readers/gltf_draco.h"

#include "model/level/readers/gltf_accessor.h"
#include "model/level/readers/gltf_extensions.h"

#include <draco/compression/decode.h>

#include <cstring>

namespace sightline::model::readers {
namespace {

std::unique_ptr<draco::Mesh> decode(const tinygltf::Model& model, int view) {
    const auto packed = viewBytes(model, view);
    draco::DecoderBuffer buffer;
    buffer.Init(reinterpret_cast<const char*>(packed.data()), packed.size());
    auto mesh = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!mesh.ok()) {
        throw Unreadable("buffer view {}: its Draco data is damaged ({})", view, mesh.status().error_msg_string());
    }
    return std::move(mesh).value();
}

int componentTypeOf(const draco::PointAttribute& attribute, const std::string& name) {
    switch (attribute.data_type()) {
    case draco::DT_INT8:
        return TINYGLTF_COMPONENT_TYPE_BYTE;
    case draco::DT_UINT8:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    case draco::DT_INT16:
        return TINYGLTF_COMPONENT_TYPE_SHORT;
    case draco::DT_UINT16:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    case draco::DT_UINT32:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    case draco::DT_FLOAT32:
        return TINYGLTF_COMPONENT_TYPE_FLOAT;
    default:
        throw Unreadable("the Draco attribute {} has a number type that glTF lacks", name);
    }
}

/// Primitives may share an accessor and yet differ in their compressed data, so each gets new ones.
int addAccessor(tinygltf::Model& model, tinygltf::Accessor accessor, Bytes bytes) {
    accessor.bufferView = static_cast<int>(model.bufferViews.size());
    accessor.byteOffset = 0;
    model.bufferViews.push_back(storeBytes(model, std::move(bytes)));
    model.accessors.push_back(std::move(accessor));
    return static_cast<int>(model.accessors.size()) - 1;
}

int addIndices(tinygltf::Model& model, const draco::Mesh& mesh) {
    constexpr std::size_t faceSize = 3 * sizeof(std::uint32_t);
    Bytes bytes(mesh.num_faces() * faceSize);
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        const draco::Mesh::Face& points = mesh.face(face);
        const std::array corners{points[0].value(), points[1].value(), points[2].value()};
        std::memcpy(&bytes[face.value() * faceSize], corners.data(), faceSize);
    }
    tinygltf::Accessor accessor;
    // tinygltf leaves these members unset.
    accessor.sparse = {};
    accessor.type = TINYGLTF_TYPE_SCALAR;
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    accessor.count = std::size_t{3} * mesh.num_faces();
    return addAccessor(model, std::move(accessor), std::move(bytes));
}

int addAttribute(tinygltf::Model& model, const draco::Mesh& mesh, const std::string& name, int id, int declared) {
    tinygltf::Accessor accessor = itemAt(model.accessors, declared, "accessor");
    const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(id);
    if (attribute == nullptr || attribute->num_components() != tinygltf::GetNumComponentsInType(accessor.type)) {
        throw Unreadable("the Draco data has no attribute {} that suits accessor {}", name, declared);
    }
    accessor.componentType = componentTypeOf(*attribute, name);
    accessor.count = mesh.num_points();
    const auto size = static_cast<std::size_t>(attribute->byte_stride());
    Bytes bytes(accessor.count * size);
    for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
        if (attribute->mapped_index(point).value() >= attribute->size()) {
            throw Unreadable("the Draco attribute {} is damaged", name);
        }
        attribute->GetMappedValue(point, &bytes[point.value() * size]);
    }
    return addAccessor(model, std::move(accessor), std::move(bytes));
}

void unpack(tinygltf::Model& model, tinygltf::Primitive& primitive, const Extension& compression) {
    const std::unique_ptr<draco::Mesh> mesh = decode(model, compression.integer("bufferView"));
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices = addIndices(model, *mesh);
    const Extension ids = compression.child("attributes");
    for (auto& [name, accessor] : primitive.attributes) {
        if (ids.has(name)) {
            accessor = addAttribute(model, *mesh, name, ids.integer(name), accessor);
        }
    }
}

} // namespace

void unpackDraco(tinygltf::Model& model, ProgressMeter& progress) {
    for (std::size_t index = 0; index < model.meshes.size(); ++index) {
        for (tinygltf::Primitive& primitive : model.meshes[index].primitives) {
            if (const Extension compression(primitive.extensions, dracoExtension); compression) {
                unpack(model, primitive, compression);
                progress.report(unpackingStage, index, model.meshes.size());
            }
        }
    }
}

} // namespace sightline::model::readers
