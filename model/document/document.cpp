#include "model/document/document.h"

#include "model/document/edits.h"
#include "model/formats/files.h"
#include "model/formats/project_file.h"
#include "rig/json.h"

namespace sightline::model {
namespace {

std::optional<std::string> textOnDisk(const std::filesystem::path& path) {
    try {
        return path.empty() ? std::nullopt : std::optional(readText(path, core::mostJsonBytes));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

Document::Document() {
    open(emptyProject(), {});
}

void Document::open(Project project, std::filesystem::path path) {
    past_.clear();
    future_.clear();
    dragStart_.reset();
    mergeKey_.clear();
    path_ = std::move(path);
    onDisk_ = textOnDisk(path_);
    saved_ = std::make_shared<const Project>(std::move(project));
    now_ = {saved_, fixed::nothing, {}};
    problems_.reset();
    opened.send();
    changed.send();
    selected.send();
}

void Document::save(const std::filesystem::path& path) {
    endDrag();
    saveProject(project(), path);
    path_ = path;
    onDisk_ = textOnDisk(path);
    const auto move = [folder = folderOf(path)](Moment& moment) {
        if (moment.project->folder != folder) {
            moment.project = std::make_shared<const Project>(movedTo(*moment.project, folder));
        }
    };
    move(now_);
    std::for_each(past_.begin(), past_.end(), move);
    std::for_each(future_.begin(), future_.end(), move);
    saved_ = now_.project;
    mergeKey_.clear();
    changed.send();
}

bool Document::isChangedOnDisk() const {
    const std::optional<std::string> text = textOnDisk(path_);
    return text && text != onDisk_;
}

void Document::markModified() {
    saved_.reset();
    changed.send();
}

void Document::edit(const std::string& label, const Edit& change, const std::string& mergeKey) {
    endDrag();
    Project edited = project();
    change(edited);
    if (edited == project()) {
        return;
    }
    if (mergeKey.empty() || mergeKey != mergeKey_) {
        remember(now_, label);
    }
    mergeKey_ = mergeKey;
    show({std::make_shared<const Project>(std::move(edited)), now_.selection, {}});
}

void Document::add(const std::string& label, const std::function<Id(Project&)>& change) {
    Id added = fixed::nothing;
    edit(label, [&](Project& project) { added = change(project); });
    select(added);
}

void Document::drag(const std::string& label, const Edit& change) {
    if (!dragStart_) {
        dragStart_ = now_;
    }
    dragStart_->label = label;
    Project edited = *dragStart_->project;
    change(edited);
    const bool unchanged = edited == *dragStart_->project;
    show({unchanged ? dragStart_->project : std::make_shared<const Project>(std::move(edited)), now_.selection, {}});
}

void Document::endDrag() {
    const std::optional<Moment> start = std::exchange(dragStart_, std::nullopt);
    if (start && start->project != now_.project) {
        remember(*start, start->label);
        changed.send();
    }
}

void Document::cancelDrag() {
    if (std::optional<Moment> start = std::exchange(dragStart_, std::nullopt)) {
        show(std::move(*start));
    }
}

void Document::remember(Moment before, const std::string& label) {
    constexpr std::size_t mostSteps = 1000;
    before.label = label;
    past_.push_back(std::move(before));
    if (past_.size() > mostSteps) {
        past_.erase(past_.begin());
    }
    future_.clear();
    mergeKey_.clear();
}

std::string Document::undoLabel() const {
    return past_.empty() ? "" : past_.back().label;
}

std::string Document::redoLabel() const {
    return future_.empty() ? "" : future_.back().label;
}

void Document::undo() {
    travel(past_, future_);
}

void Document::redo() {
    travel(future_, past_);
}

void Document::travel(std::vector<Moment>& from, std::vector<Moment>& to) {
    endDrag();
    if (from.empty()) {
        return;
    }
    Moment next = std::move(from.back());
    from.pop_back();
    to.push_back({now_.project, now_.selection, next.label});
    mergeKey_.clear();
    show(std::move(next));
}

void Document::select(Id id) {
    if (id != now_.selection) {
        now_.selection = id;
        mergeKey_.clear();
        selected.send();
    }
}

void Document::show(Moment moment) {
    const Id before = now_.selection;
    now_ = std::move(moment);
    if (locate(project(), now_.selection).kind == Kind::Nothing) {
        now_.selection = fixed::nothing;
    }
    problems_.reset();
    changed.send();
    if (now_.selection != before) {
        selected.send();
    }
}

const core::Problems& Document::problems() const {
    if (!problems_) {
        problems_ = checkProject(project());
    }
    return *problems_;
}

} // namespace sightline::model
