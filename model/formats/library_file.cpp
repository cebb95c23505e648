#include "model/formats/library_file.h"

#include "model/base/disk.h"
#include "model/base/file_error.h"
#include "model/formats/files.h"
#include "model/formats/project_file.h"
#include "rig/json.h"
#include <set>

namespace sightline::model {
namespace {

namespace fs = std::filesystem;

class Librarian {
public:
    explicit Librarian(const fs::path& root) {
        if (!root.empty()) {
            chain_.push_back(realPath(root));
        }
    }

    std::shared_ptr<const Library> libraryFor(const Project& project) {
        if (project.team.include.empty()) {
            return nullptr;
        }
        auto library = std::make_shared<Library>();
        for (std::size_t index = 0; index < project.team.include.size(); ++index) {
            const fs::path path = realPath(project.resolve(project.team.include[index]));
            const std::vector<fs::path> taken = library->files;
            library->files.push_back(path);
            try {
                const Project& included = read(path);
                take(included, path, taken, *library);
                for (const Problem& problem : checkProject(included)) {
                    if (problem.severity == Problem::Severity::Warning && problem.place.starts_with("rig")) {
                        core::addWarning(library->problems, core::indexPath("include", index),
                                         path.filename().string() + ": " + describe(problem));
                    }
                }
            } catch (const FileError& error) {
                core::addError(library->problems, core::indexPath("include", index), error.what());
            }
        }
        return library;
    }

private:
    const Project& read(const fs::path& file) {
        constexpr std::size_t deepest = 32;

        if (const auto start = std::find(chain_.begin(), chain_.end(), file); start != chain_.end()) {
            std::string circle;
            std::for_each(start, chain_.end(),
                          [&](const fs::path& link) { circle += link.filename().string() + " → "; });
            throw FileError(file, "the includes are circular: " + circle + file.filename().string());
        }
        if (chain_.size() >= deepest) {
            throw FileError(file, "includes may be nested at most " + std::to_string(deepest) + " deep");
        }
        if (!read_.contains(file)) {
            const std::string text = readText(file, core::mostJsonBytes);
            const auto include = [&](const Project& inner) {
                chain_.push_back(file);
                std::shared_ptr<const Library> library = libraryFor(inner);
                chain_.pop_back();
                return library;
            };
            read_.emplace(file, parseProjectWith(text, file, include));
        }
        return read_.at(file);
    }

    /// `taken` are the files that earlier includes brought in.
    static void take(const Project& included, const fs::path& path, const std::vector<fs::path>& taken,
                     Library& library) {
        if (included.library) {
            library.files.insert(library.files.end(), included.library->files.begin(), included.library->files.end());
            std::sort(library.files.begin(), library.files.end());
            library.files.erase(std::unique(library.files.begin(), library.files.end()), library.files.end());
        }
        core::Problems problems;
        checkSharing(included, problems);
        for (const core::Shot& shot : included.rig.shots) {
            if (findNamed(included.rig.shots, shot.name) != &shot) {
                core::addError(problems, "rig.shots", "the name " + core::inQuotes(shot.name) + " is taken");
            }
        }
        std::erase_if(problems, [](const Problem& problem) { return problem.severity == Problem::Severity::Warning; });
        // One fault is enough, and many could multiply with each level of including.
        problems.resize(std::min<std::size_t>(problems.size(), 1));
        throwErrors(path, problems);

        core::RigSettings& rig = library.shared.rig;
        const auto share = [&](auto& shared, const auto& items) {
            // A file that two includes share counts once, so that the second does not undo the first one's overrides.
            const auto isRepeat = [&](const auto& item) {
                return isShared(item.id) && std::ranges::count(taken, included.library->origins.at(item.id)) > 0;
            };
            std::set<std::string> hiding;
            for (const auto& item : items) {
                if (!isRepeat(item)) {
                    hiding.insert(identityOf(item));
                }
            }
            std::erase_if(shared, [&](const auto& other) { return hiding.contains(identityOf(other)); });
            for (auto item : items) {
                if (!isRepeat(item)) {
                    const fs::path origin = isShared(item.id) ? included.library->origins.at(item.id) : path;
                    item.id = firstSharedId + static_cast<Id>(library.origins.size());
                    library.origins[item.id] = origin;
                    shared.push_back(std::move(item));
                }
            }
        };
        const std::string usual =
            rig.shots.empty() || !included.rig.defaultShot.empty() ? included.rig.defaultShot : rig.shots.front().name;
        share(rig.shots, included.rig.shots);
        share(rig.spans, included.rig.spans);
        share(rig.cues, included.rig.cues);
        share(rig.blends.pairs, included.rig.blends.pairs);
        for (core::Shot& shot : rig.shots) {
            shot.base.clear();
            shot.overrides.clear();
        }
        if (included.rig.blends.fallback != core::BlendRule()) {
            rig.blends.fallback = included.rig.blends.fallback;
        }
        // The first shot is the default of a project that has none of its own.
        const auto isDefault = [&](const core::Shot& shot) { return shot.name == usual; };
        std::stable_partition(rig.shots.begin(), rig.shots.end(), isDefault);
    }

    std::vector<fs::path> chain_;
    std::map<fs::path, Project> read_;
};

} // namespace

std::shared_ptr<const Library> loadLibrary(const Project& project, const fs::path& path) {
    return Librarian(path).libraryFor(project);
}

} // namespace sightline::model
