#include "model/level/readers/gltf_uri.h"

#include <tiny_gltf.h>

#include <charconv>

namespace sightline::model::readers {
namespace {

bool isDataUri(const std::string& uri) {
    return uri.starts_with("data:");
}

std::optional<Bytes> decodeDataUri(const std::string& uri) {
    const std::size_t encoding = uri.find(";base64,");
    if (encoding == std::string::npos) {
        return std::nullopt;
    }
    // tinygltf decodes only the media types it knows, and WebP is not among them.
    const std::string plain = "data:application/octet-stream" + uri.substr(encoding);
    Bytes bytes;
    std::string mediaType;
    if (!tinygltf::DecodeDataURI(&bytes, mediaType, plain, 0, false)) {
        return std::nullopt;
    }
    return bytes;
}

/// The byte that `text` starts with, if it starts with an escape such as "%2F".
std::optional<char> escapedByte(std::string_view text) {
    if (text.size() < 3 || text.front() != '%') {
        return std::nullopt;
    }
    const char* const end = text.data() + 3;
    std::uint8_t byte = 0;
    if (std::from_chars(text.data() + 1, end, byte, 16).ptr != end) {
        return std::nullopt;
    }
    return static_cast<char>(byte);
}

/// tinygltf's own decoder turns '+' into a space, which is right only for web forms.
std::string percentDecoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        const std::optional<char> byte = escapedByte(text);
        decoded += byte.value_or(text.front());
        text.remove_prefix(byte ? 3 : 1);
    }
    return decoded;
}

} // namespace

std::optional<Bytes> readUri(const std::filesystem::path& folder, const std::string& uri) {
    return isDataUri(uri) ? decodeDataUri(uri) : readReferencedFile(folder, percentDecoded(uri));
}

std::string fileNameOfUri(const std::string& uri, const std::string& otherwise) {
    return uri.empty() || isDataUri(uri) ? otherwise : percentDecoded(uri);
}

} // namespace sightline::model::readers
