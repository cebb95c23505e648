#include "views/controllers/checker.h"

#include "model/document/level_problems.h"
#include "model/project/objects.h"

namespace sightline::views {

using namespace model;

Checker::Checker(Document& document, LevelLoader& level, const LevelImport& levelImport, StandIns& standIns)
    : document_(document), level_(level), levelImport_(levelImport), standIns_(standIns) {
    timer_.setSingleShot(true);
    timer_.setInterval(100);
    timer_.callOnTimeout([this] { check(); });
    document.changed.listen(this, [this] { timer_.start(); });
    standIns.loaded.listen(this, [this] { timer_.start(); });
    level.finished.listen(this, [this] { timer_.start(); });
}

const Checker::Entry* Checker::entryFor(const Ids& objects, const std::string& key) const {
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return isAmong(objects, entry.object) && core::liesWithin(entry.key, key);
    });
    return found != entries_.end() ? &*found : nullptr;
}

core::Problems Checker::gather() {
    core::Problems problems = document_.problems();
    const LevelLoader::Loaded& level = level_.loaded();
    if (!level.error.empty()) {
        core::addError(problems, "level.file", level.error);
    }
    if (level.error.empty() && !level_.isLoading() && !levelImport_.isUnderWay()) {
        const core::Problems found = levelProblems(document_.project(), *level_.geometry());
        problems.insert(problems.end(), found.begin(), found.end());
    }
    if (const LevelNodes* nodes = document_.nodes()) {
        std::ranges::copy(followingProblems(document_.project(), *nodes), std::back_inserter(problems));
    }
    std::ranges::copy(standIns_.problems(), std::back_inserter(problems));
    for (const std::string& warning : level.warnings) {
        core::addWarning(problems, "level.file", warning);
    }
    return problems;
}

void Checker::check() {
    constexpr std::size_t mostEntries = 1000;
    core::Problems problems = gather();
    std::ranges::stable_partition(problems, core::isError);
    count_ = problems.size();
    problems.resize(std::min(count_, mostEntries));
    entries_.clear();
    for (const Problem& problem : problems) {
        const Id object = objectAt(document_.project(), problem.place);
        entries_.push_back({problem, object, keyWithin(object, problem.place)});
    }
    checked.send();
}

} // namespace sightline::views
