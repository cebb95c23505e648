#include "model/base/find_file.h"
#include "model/base/disk.h"

#include <QString>
#include <algorithm>

namespace sightline::model {
namespace {

namespace fs = std::filesystem;

/// Windows ignores letter case, and macOS how an accent is composed, so names from there often differ in those.
QString folded(const fs::path& name) {
    return QString::fromStdString(name.string()).normalized(QString::NormalizationForm_C).toCaseFolded();
}

fs::path childInAnyCase(const fs::path& folder, const fs::path& name) {
    if (isOnDisk(folder / name)) {
        return folder / name;
    }
    const std::vector<fs::path> entries = entriesOf(folder);
    const auto found =
        std::ranges::find(entries, folded(name), [](const fs::path& entry) { return folded(entry.filename()); });
    return found != entries.end() ? *found : folder / name;
}

fs::path pathInAnyCase(fs::path path, const fs::path& name) {
    if (isOnDisk(pathWithin(path, name))) {
        return pathWithin(path, name);
    }
    for (const fs::path& step : name) {
        path = childInAnyCase(path, step);
    }
    return path;
}

} // namespace

bool isOnAWindowsDrive(const std::string& name) {
    return name.find(":/") == 1 || name.find(":\\") == 1 || name.starts_with("\\\\");
}

fs::path findFile(const fs::path& folder, std::string name) {
    const bool isElsewhere = isOnAWindowsDrive(name);
    std::ranges::replace(name, '\\', '/');
    return isElsewhere ? findByItsEnding(folder, name) : pathInAnyCase(folder, name);
}

fs::path findByItsEnding(const fs::path& folder, const std::string& name) {
    fs::path found = pathInAnyCase(folder, name);
    for (auto slash = name.find('/'); !isFile(found); slash = name.find('/', slash + 1)) {
        if (slash == std::string::npos) {
            return pathWithin(folder, name);
        }
        found = pathInAnyCase(folder, name.substr(slash + 1));
    }
    return found;
}

} // namespace sightline::model
