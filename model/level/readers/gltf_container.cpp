#include "model/level/readers/gltf_container.h"

#include "model/level/readers/unreadable.h"

#include <bit>
#include <cstring>

namespace sightline::model::readers {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are copied as they are stored");

constexpr std::uint32_t glbMagic = 0x46546C67;
constexpr std::uint32_t jsonChunk = 0x4E4F534A;
constexpr std::uint32_t binaryChunk = 0x004E4942;

std::span<const std::uint8_t> take(std::span<const std::uint8_t>& rest, std::size_t size) {
    if (size > rest.size()) {
        throw Unreadable("is cut short: a GLB header or chunk needs {} bytes, and {} are left", size, rest.size());
    }
    const auto taken = rest.first(size);
    rest = rest.subspan(size);
    return taken;
}

std::uint32_t takeWord(std::span<const std::uint8_t>& rest) {
    std::uint32_t word = 0;
    std::memcpy(&word, take(rest, sizeof word).data(), sizeof word);
    return word;
}

} // namespace

GltfChunks splitGltf(std::span<const std::uint8_t> content) {
    std::span<const std::uint8_t> rest = content;
    if (content.size() < sizeof glbMagic || takeWord(rest) != glbMagic) {
        return {content, {}};
    }
    const std::uint32_t version = takeWord(rest);
    if (version != 2) {
        throw Unreadable("is GLB version {}; only glTF 2 can be read", version);
    }
    const std::uint32_t length = takeWord(rest);
    if (length > content.size()) {
        throw Unreadable("is cut short: it has {} of its {} bytes", content.size(), length);
    }
    const std::size_t bytesAfterTheEnd = content.size() - length;
    GltfChunks chunks;
    while (rest.size() > bytesAfterTheEnd) {
        const std::uint32_t size = takeWord(rest);
        const std::uint32_t type = takeWord(rest);
        const auto chunk = take(rest, size);
        if (type == jsonChunk) {
            chunks.json = chunk;
        } else if (type == binaryChunk) {
            chunks.binary = chunk;
        }
    }
    if (chunks.json.empty()) {
        throw Unreadable("is a GLB with no JSON chunk");
    }
    return chunks;
}

} // namespace sightline::model::readers
