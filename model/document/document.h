#pragma once

#include "model/base/notifier.h"
#include "model/document/history.h"
#include "model/level/level_nodes.h"
#include "rig/problems.h"

#include <optional>

namespace sightline::model {

/// The open project, with its history and selection. Every edit changes a draft, and what differs is then taken over.
class Document {
public:
    using Edit = std::function<void(Project&)>;

    Document();

    /// Replaces everything. `path` is empty for a project that has no file yet.
    void open(Project project, std::filesystem::path path);

    /// Likewise, for unsaved work that was begun when its file held `lastSeen`.
    void recover(Project project, std::filesystem::path path, const std::string& lastSeen);
    /// Throws `FileError`, and then nothing has changed.
    void save(const std::filesystem::path& path);

    /// Takes up the file as it is now, as a step that can be undone. Throws `FileError`, and then nothing has changed.
    void reload();

    /// Takes up the included projects as they are now.
    void reloadLibrary();

    /// Has what follows the level's nodes stand by them, now and in every step of undo. It is no edit.
    void takeNodes(std::shared_ptr<const LevelNodes> nodes);

    /// Null unless the project's level has been read.
    const LevelNodes* nodes() const {
        return nodes_ && nodes_->areOf(project_) ? nodes_.get() : nullptr;
    }

    const Project& project() const {
        return project_;
    }
    const std::filesystem::path& path() const {
        return path_;
    }
    bool isModified() const;

    /// Finds out whether the project's file is still there. While it is not, the project counts as unsaved.
    void lookForFile();

    bool isDeleted() const {
        return isDeleted_;
    }

    /// Whether another program has written the file since it was opened or saved here.
    bool isChangedOnDisk() const;

    /// What the file held then.
    std::string lastSeenOnDisk() const {
        return onDisk_.value_or("");
    }
    /// Makes the project count as unsaved, though it has not been edited.
    void markModified();

    /// One step of undo. Edits that follow one another with the same `mergeKey` make one step. `only` is a promise to
    /// change no other object, which spares a large project from being compared.
    void edit(const std::string& label, const Edit& change, const std::string& mergeKey = {}, const Ids& only = {});

    /// The next edit starts a step of its own, whatever its merge key.
    void endMerge() {
        mergeKey_.clear();
    }

    /// Edits that return what they added, which is then selected.
    void add(const std::string& label, const std::function<Id(Project&)>& change);
    void addSeveral(const std::string& label, const std::function<Ids(Project&)>& change);

    /// Each call changes the project as it was before the first. The whole drag is one step of undo.
    void drag(const std::string& label, const Edit& change, const Ids& only = {});
    void endDrag();
    void cancelDrag();
    bool isDragging() const {
        return drag_.has_value();
    }

    const History& history() const {
        return history_;
    }

    /// Empty if there is nothing to undo.
    std::string undoLabel() const;
    std::string redoLabel() const;
    void undo();
    void redo();

    /// Undoes or redoes until this many steps are in effect.
    void travelTo(std::size_t done);

    /// The object that was selected last, which leads the others.
    Id selection() const {
        return selection_.empty() ? fixed::nothing : selection_.back();
    }
    const Ids& selectedIds() const {
        return selection_;
    }
    void select(Id id);
    void selectSeveral(Ids ids);

    /// Worked out when first asked for after a change.
    const core::Problems& problems() const;

    /// What the last `changed` was about.
    const Touched& touched() const {
        return touched_;
    }

    Notifier opened;
    Notifier changed; ///< The project, its path or its history.
    Notifier selected;

private:
    struct Drag {
        std::string label;
        Change change;
    };

    Change attempt(const Edit& change, Ids only);
    void rewrite(const Edit& change);
    void announce(Touched touched, Ids selection);

    Project project_;
    Project draft_; ///< The same, except during an edit.
    std::shared_ptr<const LevelNodes> nodes_;
    History history_;
    Ids selection_;
    Touched touched_;
    std::optional<Drag> drag_;
    std::string mergeKey_;
    std::optional<std::size_t> savedState_;
    std::filesystem::path path_;
    std::optional<std::string> onDisk_;
    bool isCarried_ = false; ///< Some objects have followed their nodes away from where the file has them.
    bool isDeleted_ = false;
    mutable std::optional<core::Problems> problems_;
};

} // namespace sightline::model
