#include "model/document/document.h"

#include "model/base/disk.h"
#include "model/base/file_error.h"
#include "model/formats/files.h"
#include "model/formats/library_file.h"
#include "model/formats/project_file.h"
#include "model/project/carrying.h"
#include "model/project/edits.h"
#include "model/project/objects.h"
#include "model/project/sharing.h"
#include "rig/json.h"

#include <unordered_set>

namespace sightline::model {
namespace {

const Touched everything{{}, true, true};

std::optional<std::string> textOnDisk(const std::filesystem::path& path) {
    try {
        return path.empty() ? std::nullopt : std::optional(readText(path, core::mostJsonBytes));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

/// A library that cannot be read, as when it is half written, leaves the last one in place under its errors.
std::shared_ptr<const Library> keepingLastGood(const std::shared_ptr<const Library>& fresh,
                                               const std::shared_ptr<const Library>& last) {
    if (!fresh || !last || !core::hasErrors(fresh->problems)) {
        return fresh;
    }
    return std::make_shared<const Library>(Library{last->shared, last->origins, fresh->files, fresh->problems});
}

/// Whether an edit of these objects may reach others, through a base, a library, an anchor or the level.
bool mayCascade(const Project& project, const Ids& ids) {
    bool hasBases = false;
    bool hasShot = false;
    for (const core::Shot& shot : project.rig.shots) {
        hasBases = hasBases || !shot.base.empty();
        hasShot = hasShot || isAmong(ids, shot.id);
    }
    const auto mayShadow = [&](Id id) {
        return isShared(id) || id == fixed::rig || findIn(project.rig.cues, id) != nullptr ||
               findIn(project.rig.blends.pairs, id) != nullptr;
    };
    const auto isEdited = [&](const auto& item) { return isAmong(ids, item.id); };
    const bool mayCarry = isAmong(ids, fixed::level) || std::ranges::any_of(project.rig.anchors, isEdited) ||
                          std::ranges::any_of(project.level.extraFiles, isEdited);
    return (hasShot && hasBases) || isAmong(ids, fixed::team) || mayCarry ||
           (project.library && std::any_of(ids.begin(), ids.end(), mayShadow));
}

[[maybe_unused]] bool hasSoundIds(const Project& project, const Ids& selection) {
    std::unordered_set<Id> ids;
    bool isSound = true;
    forEachObject(project, [&](const auto& item, Kind /*kind*/) {
        const bool isIssued = item.id >= fixed::count && (item.id < project.nextId || isShared(item.id));
        isSound = isSound && isIssued && ids.insert(item.id).second;
    });
    return isSound && std::ranges::all_of(selection, [&](Id id) { return id < fixed::count || ids.contains(id); });
}

} // namespace

Document::Document() {
    open(emptyProject(), {});
}

void Document::open(Project project, std::filesystem::path path) {
    history_ = {};
    nodes_.reset();
    isCarried_ = false;
    drag_.reset();
    mergeKey_.clear();
    path_ = std::move(path);
    onDisk_ = textOnDisk(path_);
    isDeleted_ = false;
    savedState_ = history_.state();
    project_ = std::move(project);
    draft_ = project_;
    selection_.clear();
    problems_.reset();
    touched_ = everything;
    opened.send();
    touched_ = everything;
    changed.send();
    selected.send();
}

void Document::save(const std::filesystem::path& path) {
    endDrag();
    saveProject(project_, path);
    isCarried_ = false;
    path_ = path;
    onDisk_ = textOnDisk(path);
    isDeleted_ = false;
    savedState_ = history_.state();
    mergeKey_.clear();
    if (const std::filesystem::path folder = folderOf(path); folder != project_.folder) {
        rewrite([&](Project& state) { state = movedTo(std::move(state), folder); });
    } else {
        announce({}, selection_);
    }
}

void Document::reload() {
    cancelDrag();
    const std::string text = readText(path_, core::mostJsonBytes);
    draft_ = parseProject(text, path_, &project_);
    if (nodes_) {
        followNodes(draft_, *nodes_);
    }
    const Change change(project_, draft_);
    change.redo(project_);
    history_.record("Reload", change, selection_, false);
    onDisk_ = text;
    isDeleted_ = false;
    savedState_ = history_.state();
    mergeKey_.clear();
    announce(everything, selection_);
}

void Document::reloadLibrary() {
    cancelDrag();
    std::map<core::Names, std::shared_ptr<const Library>> libraries;
    rewrite([&](Project& state) {
        const auto [entry, isNew] = libraries.try_emplace(state.team.include);
        if (isNew) {
            entry->second = keepingLastGood(loadLibrary(state, path_), state.library);
        }
        adoptLibrary(state, entry->second);
    });
}

void Document::takeNodes(std::shared_ptr<const LevelNodes> nodes) {
    const bool areNew = nodes && nodes != nodes_;
    // What follows may be a step of undo away.
    const bool mayFollow = followsNodes(project_) || (nodes_ && !history_.steps().empty());
    nodes_ = std::move(nodes);
    if (areNew && mayFollow) {
        cancelDrag();
        const Project before = project_;
        rewrite([&](Project& state) { followNodes(state, *nodes_); });
        // Once its node is lost, only a save keeps an object where it is seen.
        if (isCarried_ && !followingProblems(project_, *nodes_).empty()) {
            markModified();
        }
        isCarried_ = isCarried_ || project_ != before;
    }
}

void Document::rewrite(const Edit& change) {
    history_.rewrite(project_, change);
    draft_ = project_;
    announce(everything, selection_);
}

bool Document::isModified() const {
    return savedState_ != history_.state() || (drag_ && !drag_->change.empty()) || isDeleted_;
}

void Document::lookForFile() {
    const bool isDeleted = onDisk_ && !isOnDisk(path_);
    if (std::exchange(isDeleted_, isDeleted) != isDeleted) {
        announce({}, selection_);
    }
}

bool Document::isChangedOnDisk() const {
    const std::optional<std::string> text = textOnDisk(path_);
    return text && text != onDisk_;
}

void Document::recover(Project project, std::filesystem::path path, const std::string& lastSeen) {
    open(std::move(project), std::move(path));
    onDisk_ = lastSeen;
    markModified();
}

void Document::markModified() {
    savedState_.reset();
    announce({}, selection_);
}

Change Document::attempt(const Edit& change, Ids only) {
    try {
        change(draft_);
    } catch (...) {
        draft_ = project_;
        throw;
    }
    if (only.empty() || mayCascade(draft_, only)) {
        only.clear();
        if (draft_.team.include != project_.team.include) {
            adoptLibrary(draft_, loadLibrary(draft_, path_));
            yieldUntouchedDefaults(draft_);
        }
        carryRiders(draft_, project_);
        settle(draft_, project_);
        if (nodes_ && draft_.level != project_.level) {
            followNodes(draft_, *nodes_);
        }
    }
    Change made(project_, draft_, only);
    made.redo(project_);
    // An edit that breaks its promise to change only some objects would lose the rest of its work.
    SIGHTLINE_ASSERT(project_.rig == draft_.rig && project_.blockout == draft_.blockout);
    return made;
}

void Document::edit(const std::string& label, const Edit& change, const std::string& mergeKey, const Ids& only) {
    endDrag();
    Change made = attempt(change, only);
    if (made.empty()) {
        return;
    }
    Touched touched = made.touched();
    history_.record(label, std::move(made), selection_, !mergeKey.empty() && mergeKey == mergeKey_);
    mergeKey_ = mergeKey;
    announce(std::move(touched), selection_);
}

void Document::add(const std::string& label, const std::function<Id(Project&)>& change) {
    addSeveral(label, [&](Project& project) { return Ids{change(project)}; });
}

void Document::addSeveral(const std::string& label, const std::function<Ids(Project&)>& change) {
    Ids added;
    edit(label, [&](Project& project) { added = change(project); });
    selectSeveral(added);
}

void Document::drag(const std::string& label, const Edit& change, const Ids& only) {
    Touched touched;
    if (drag_) {
        drag_->change.undo(project_);
        drag_->change.undo(draft_);
        touched = std::exchange(drag_, std::nullopt)->change.touched();
    }
    drag_ = {label, attempt(change, only)};
    touched.add(drag_->change.touched());
    announce(std::move(touched), selection_);
}

void Document::endDrag() {
    std::optional<Drag> ended = std::exchange(drag_, std::nullopt);
    if (ended && !ended->change.empty()) {
        Touched touched = ended->change.touched();
        history_.record(ended->label, std::move(ended->change), selection_, false);
        mergeKey_.clear();
        announce(std::move(touched), selection_);
    }
}

void Document::cancelDrag() {
    if (const std::optional<Drag> cancelled = std::exchange(drag_, std::nullopt)) {
        cancelled->change.undo(project_);
        cancelled->change.undo(draft_);
        announce(cancelled->change.touched(), selection_);
    }
}

std::string Document::undoLabel() const {
    return history_.done() > 0 ? history_.steps()[history_.done() - 1].label : "";
}

std::string Document::redoLabel() const {
    return history_.done() < history_.steps().size() ? history_.steps()[history_.done()].label : "";
}

void Document::undo() {
    endDrag();
    travelTo(std::max<std::size_t>(history_.done(), 1) - 1);
}

void Document::redo() {
    endDrag();
    travelTo(history_.done() + 1);
}

void Document::travelTo(std::size_t done) {
    endDrag();
    Touched touched;
    Ids selection = selection_;
    while (history_.done() != std::min(done, history_.steps().size())) {
        touched.add(history_.travel(history_.done() < done, {&project_, &draft_}, selection));
    }
    mergeKey_.clear();
    announce(std::move(touched), std::move(selection));
}

void Document::select(Id id) {
    selectSeveral({id});
}

void Document::selectSeveral(Ids ids) {
    std::erase(ids, fixed::nothing);
    if (ids != selection_) {
        selection_ = std::move(ids);
        mergeKey_.clear();
        selected.send();
    }
}

void Document::announce(Touched touched, Ids selection) {
    if (touched.restructured) {
        std::unordered_set<Id> gone(selection.begin(), selection.end());
        forEachObject(project_, [&](const auto& item, Kind /*kind*/) { gone.erase(item.id); });
        std::erase_if(selection, [&](Id id) { return id >= fixed::count && gone.contains(id); });
    }
    const bool reselects = selection != selection_;
    selection_ = std::move(selection);
    SIGHTLINE_ASSERT(!touched.restructured || hasSoundIds(project_, selection_));
    SIGHTLINE_ASSERT(history_.done() <= history_.steps().size());
    touched_ = std::move(touched);
    problems_.reset();
    changed.send();
    if (reselects) {
        selected.send();
    }
}

const core::Problems& Document::problems() const {
    if (!problems_) {
        problems_ = checkProject(project_);
    }
    return *problems_;
}

} // namespace sightline::model
