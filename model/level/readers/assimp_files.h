#pragma once

#include "model/level/readers/files.h"

#include <assimp/IOSystem.hpp>

#include <map>

namespace sightline::model::readers {

/// The files that Assimp sees: the level, under its bare name, and the material libraries that it refers to.
class AssimpFiles : public Assimp::IOSystem {
public:
    AssimpFiles(const std::filesystem::path& level, Bytes content);

    const std::string& levelName() const {
        return levelName_;
    }

    /// The first file that was asked for in vain. Assimp goes on to guess other names, which would only confuse.
    const std::optional<std::string>& firstMissing() const {
        return firstMissing_;
    }

    bool Exists(const char* name) const override;
    char getOsSeparator() const override;
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

private:
    std::filesystem::path folder_;
    std::string levelName_;
    std::map<std::string, Bytes> contents_;
    std::optional<std::string> firstMissing_;
};

} // namespace sightline::model::readers
