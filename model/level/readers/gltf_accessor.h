#pragma once

#include "model/level/readers/files.h"

#include <glm/glm.hpp>
#include <tiny_gltf.h>

#include <span>

namespace sightline::model::readers {

/// A checked range of a buffer.
std::span<const std::uint8_t> bufferBytes(const tinygltf::Model& model, int buffer, std::size_t offset,
                                          std::size_t length);

std::span<const std::uint8_t> viewBytes(const tinygltf::Model& model, int view);

/// Stores decompressed bytes in a buffer of their own, and gives a view of them.
tinygltf::BufferView storeBytes(tinygltf::Model& model, Bytes bytes);

/// Reads the elements of an accessor where they lie. Every range is checked on construction.
class Accessor {
public:
    /// `types` are the `TINYGLTF_TYPE_` values that suit `purpose`.
    Accessor(const tinygltf::Model& model, int index, const std::string& purpose, std::initializer_list<int> types);

    std::size_t count() const {
        return count_;
    }

    bool holdsUnsignedIntegers() const;

    /// `element` must be below `count()`. Components that the accessor lacks come from `rest`.
    glm::dvec4 vector(std::size_t element, glm::dvec4 rest = glm::dvec4(0)) const;

    glm::dmat4 matrix(std::size_t element) const;

private:
    void readSparse(const tinygltf::Model& model, int index);
    void read(std::size_t element, std::span<double> components) const;

    std::size_t count_ = 0;
    int componentType_ = 0;
    bool normalized_ = false;
    std::size_t componentCount_ = 0;
    std::size_t componentSize_ = 0;
    std::size_t stride_ = 0;
    std::span<const std::uint8_t> dense_; ///< Empty if the elements are zero.
    std::vector<std::size_t> sparseElements_;
    std::span<const std::uint8_t> sparseValues_;
};

} // namespace sightline::model::readers
