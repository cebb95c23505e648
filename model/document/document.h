#pragma once

#include "model/document/objects.h"
#include "model/notifier.h"
#include "rig/problems.h"

namespace sightline::model {

/// The open project, with its history and selection. Every edit copies the project, changes the copy and swaps it in.
class Document {
public:
    using Edit = std::function<void(Project&)>;

    Document();

    /// Replaces everything. `path` is empty for a project that has no file yet.
    void open(Project project, std::filesystem::path path);

    /// Throws `FileError`, and then nothing has changed.
    void save(const std::filesystem::path& path);

    const Project& project() const {
        return *now_.project;
    }

    const std::filesystem::path& path() const {
        return path_;
    }

    bool isModified() const {
        return now_.project != saved_;
    }

    /// Whether another program has written the file since it was opened or saved here.
    bool isChangedOnDisk() const;

    /// Makes the project count as unsaved, though it has not been edited.
    void markModified();

    /// One step of undo. Edits that follow one another with the same `mergeKey` make one step.
    void edit(const std::string& label, const Edit& change, const std::string& mergeKey = {});

    /// The next edit starts a step of its own, whatever its merge key.
    void endMerge() {
        mergeKey_.clear();
    }

    /// An edit that returns the id of what it added, which is then selected.
    void add(const std::string& label, const std::function<Id(Project&)>& change);

    /// Each call changes the project as it was before the first. The whole drag is one step of undo.
    void drag(const std::string& label, const Edit& change);
    void endDrag();
    void cancelDrag();

    bool isDragging() const {
        return dragStart_.has_value();
    }

    /// Empty if there is nothing to undo.
    std::string undoLabel() const;
    std::string redoLabel() const;

    std::size_t undoSteps() const {
        return past_.size();
    }

    void undo();
    void redo();

    Id selection() const {
        return now_.selection;
    }

    void select(Id id);

    /// Worked out when first asked for after a change.
    const core::Problems& problems() const;

    Notifier opened;
    Notifier changed; ///< The project, its path or its history.
    Notifier selected;

private:
    struct Moment {
        std::shared_ptr<const Project> project;
        Id selection = fixed::nothing;
        std::string label; ///< Of the edit between this moment and the present's side of it.
    };

    void remember(Moment before, const std::string& label);
    void travel(std::vector<Moment>& from, std::vector<Moment>& to);
    void show(Moment moment);

    Moment now_;
    std::vector<Moment> past_;
    std::vector<Moment> future_;
    std::optional<Moment> dragStart_;
    std::string mergeKey_;
    std::shared_ptr<const Project> saved_;
    std::filesystem::path path_;
    std::optional<std::string> onDisk_;
    mutable std::optional<core::Problems> problems_;
};

} // namespace sightline::model
