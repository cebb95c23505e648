#include "model/level/readers/gltf_accessor.h"

#include "model/level/readers/level_builder.h"
#include "model/level/readers/unreadable.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

namespace sightline::model::readers {
namespace {

/// An accessor with no view costs its file nothing, however long it claims to be.
constexpr std::size_t maxElements = 3 * maxTriangles;

template <typename Number>
double load(const std::uint8_t* bytes, bool normalized) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    const auto value = static_cast<double>(number);
    return normalized ? std::max(value / std::numeric_limits<Number>::max(), -1.0) : value;
}

double loadComponent(const std::uint8_t* bytes, int type, bool normalized) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return load<std::int8_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return load<std::uint8_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return load<std::int16_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return load<std::uint16_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return load<std::uint32_t>(bytes, normalized);
    default:
        return load<float>(bytes, false);
    }
}

bool isUnsignedInteger(int type) {
    return type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE || type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT ||
           type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
}

std::size_t sizeOfComponent(int type, int accessor) {
    const bool isSignedInteger = type == TINYGLTF_COMPONENT_TYPE_BYTE || type == TINYGLTF_COMPONENT_TYPE_SHORT;
    if (!isSignedInteger && !isUnsignedInteger(type) && type != TINYGLTF_COMPONENT_TYPE_FLOAT) {
        throw Unreadable("accessor {} has the unknown component type {}", accessor, type);
    }
    return tinygltf::GetComponentSizeInBytes(type);
}

std::span<const std::uint8_t> accessorBytes(const tinygltf::Model& model, int accessor, int view, std::size_t offset,
                                            std::size_t length) {
    const auto bytes = viewBytes(model, view);
    if (offset > bytes.size() || length > bytes.size() - offset) {
        throw Unreadable("accessor {} reaches past the end of buffer view {}", accessor, view);
    }
    return bytes.subspan(offset, length);
}

} // namespace

std::span<const std::uint8_t> bufferBytes(const tinygltf::Model& model, int buffer, std::size_t offset,
                                          std::size_t length) {
    const std::span bytes(itemAt(model.buffers, buffer, "buffer").data);
    if (offset > bytes.size() || length > bytes.size() - offset) {
        throw Unreadable("a view of {} bytes at {} reaches past the end of buffer {}, which has {}", length, offset,
                         buffer, bytes.size());
    }
    return bytes.subspan(offset, length);
}

std::span<const std::uint8_t> viewBytes(const tinygltf::Model& model, int view) {
    const tinygltf::BufferView& range = itemAt(model.bufferViews, view, "buffer view");
    return bufferBytes(model, range.buffer, range.byteOffset, range.byteLength);
}

tinygltf::BufferView storeBytes(tinygltf::Model& model, Bytes bytes) {
    tinygltf::BufferView view;
    view.buffer = static_cast<int>(model.buffers.size());
    view.byteLength = bytes.size();
    model.buffers.emplace_back().data = std::move(bytes);
    return view;
}

Accessor::Accessor(const tinygltf::Model& model, int index, const std::string& purpose,
                   std::initializer_list<int> types) {
    const tinygltf::Accessor& source = itemAt(model.accessors, index, "accessor");
    if (std::ranges::find(types, source.type) == types.end()) {
        throw Unreadable("accessor {} has the wrong type for {}", index, purpose);
    }
    if (source.count > maxElements) {
        throw Unreadable("accessor {} has {} elements; the most is {}", index, source.count, maxElements);
    }
    count_ = source.count;
    componentType_ = source.componentType;
    normalized_ = source.normalized;
    componentCount_ = tinygltf::GetNumComponentsInType(source.type);
    componentSize_ = sizeOfComponent(componentType_, index);
    if (source.bufferView >= 0 && count_ > 0) {
        const std::size_t elementSize = componentCount_ * componentSize_;
        const std::size_t viewStride = itemAt(model.bufferViews, source.bufferView, "buffer view").byteStride;
        stride_ = viewStride == 0 ? elementSize : viewStride;
        if (stride_ < elementSize) {
            throw Unreadable("accessor {} has elements longer than its view's stride", index);
        }
        const std::size_t length = (count_ - 1) * stride_ + elementSize;
        dense_ = accessorBytes(model, index, source.bufferView, source.byteOffset, length);
    }
    if (source.sparse.isSparse) {
        readSparse(model, index);
    }
}

void Accessor::readSparse(const tinygltf::Model& model, int index) {
    const auto& sparse = model.accessors[index].sparse;
    const int indexType = sparse.indices.componentType;
    if (!isUnsignedInteger(indexType)) {
        throw Unreadable("accessor {} has sparse indices that are not unsigned integers", index);
    }
    const std::size_t indexSize = sizeOfComponent(indexType, index);
    const auto indices =
        accessorBytes(model, index, sparse.indices.bufferView, sparse.indices.byteOffset, sparse.count * indexSize);
    const std::size_t valuesLength = sparse.count * componentCount_ * componentSize_;
    sparseValues_ = accessorBytes(model, index, sparse.values.bufferView, sparse.values.byteOffset, valuesLength);
    for (std::size_t offset = 0; offset < indices.size(); offset += indexSize) {
        const auto element = static_cast<std::size_t>(loadComponent(&indices[offset], indexType, false));
        const bool isInOrder = sparseElements_.empty() || element > sparseElements_.back();
        if (element >= count_ || !isInOrder) {
            throw Unreadable("accessor {} has the sparse index {}, which is out of range or order", index, element);
        }
        sparseElements_.push_back(element);
    }
}

bool Accessor::holdsUnsignedIntegers() const {
    return isUnsignedInteger(componentType_) && !normalized_;
}

void Accessor::read(std::size_t element, std::span<double> components) const {
    const std::uint8_t* bytes = dense_.empty() ? nullptr : &dense_[element * stride_];
    const auto replaced = std::ranges::lower_bound(sparseElements_, element);
    if (replaced != sparseElements_.end() && *replaced == element) {
        const std::size_t place = replaced - sparseElements_.begin();
        bytes = &sparseValues_[place * componentCount_ * componentSize_];
    }
    for (std::size_t index = 0; index < std::min(componentCount_, components.size()); ++index) {
        components[index] = bytes ? loadComponent(bytes + index * componentSize_, componentType_, normalized_) : 0;
    }
}

glm::dvec4 Accessor::vector(std::size_t element, glm::dvec4 rest) const {
    std::array components{rest.x, rest.y, rest.z, rest.w};
    read(element, components);
    return {components[0], components[1], components[2], components[3]};
}

glm::dmat4 Accessor::matrix(std::size_t element) const {
    std::array<double, 16> components{};
    read(element, components);
    return glm::make_mat4(components.data());
}

} // namespace sightline::model::readers
