#include "model/level/readers/gltf_meshopt.h"

#include "model/level/readers/gltf_accessor.h"
#include "model/level/readers/gltf_extensions.h"

#include <meshoptimizer.h>

namespace sightline::model::readers {
namespace {

using Decoder = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
using Filter = void (*)(void*, std::size_t, std::size_t);

// meshoptimizer only asserts the conditions on counts and strides, so they are tested here.

Decoder chooseDecoder(const std::string& mode, std::size_t count, std::size_t stride, std::size_t view) {
    const bool suitsVertices = stride > 0 && stride <= 256 && stride % 4 == 0;
    const bool suitsIndices = stride == 2 || stride == 4;
    if (mode == "ATTRIBUTES" && suitsVertices) {
        return meshopt_decodeVertexBuffer;
    }
    if (mode == "TRIANGLES" && suitsIndices && count % 3 == 0) {
        return meshopt_decodeIndexBuffer;
    }
    if (mode == "INDICES" && suitsIndices) {
        return meshopt_decodeIndexSequence;
    }
    throw Unreadable("buffer view {}: meshopt has no mode \"{}\" for {} elements of {} bytes", view, mode, count,
                     stride);
}

Filter chooseFilter(const std::string& filter, std::size_t stride, std::size_t view) {
    if (filter == "NONE") {
        return nullptr;
    }
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
        return meshopt_decodeFilterOct;
    }
    if (filter == "QUATERNION" && stride == 8) {
        return meshopt_decodeFilterQuat;
    }
    if (filter == "EXPONENTIAL" && stride % 4 == 0) {
        return meshopt_decodeFilterExp;
    }
    throw Unreadable("buffer view {}: meshopt has no filter \"{}\" for elements of {} bytes", view, filter, stride);
}

Bytes decode(const tinygltf::Model& model, std::size_t view, const Extension& meshopt) {
    const std::size_t count = meshopt.integer("count");
    const std::size_t stride = meshopt.integer("byteStride");
    const Decoder decoder = chooseDecoder(meshopt.text("mode", ""), count, stride, view);
    const Filter filter = chooseFilter(meshopt.text("filter", "NONE"), stride, view);
    if (count == 0 || count * stride > model.bufferViews[view].byteLength) {
        throw Unreadable("buffer view {}: its length does not match its meshopt count and stride", view);
    }
    const auto packed =
        bufferBytes(model, meshopt.integer("buffer"), meshopt.integer("byteOffset", 0), meshopt.integer("byteLength"));
    Bytes bytes(count * stride);
    if (decoder(bytes.data(), count, stride, packed.data(), packed.size()) != 0) {
        throw Unreadable("buffer view {}: its meshopt data is damaged", view);
    }
    if (filter != nullptr) {
        filter(bytes.data(), count, stride);
    }
    return bytes;
}

} // namespace

void unpackMeshopt(tinygltf::Model& model, ProgressMeter& progress) {
    for (std::size_t index = 0; index < model.bufferViews.size(); ++index) {
        tinygltf::BufferView& view = model.bufferViews[index];
        if (const Extension meshopt(view.extensions, meshoptExtension); meshopt) {
            tinygltf::BufferView plain = storeBytes(model, decode(model, index, meshopt));
            plain.byteStride = view.byteStride;
            view = std::move(plain);
            progress.report(unpackingStage, index + 1, model.bufferViews.size());
        }
    }
}

} // namespace sightline::model::readers
