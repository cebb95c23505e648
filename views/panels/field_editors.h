#pragma once

#include "views/workspace.h"

class QWidget;

namespace sightline::views {

/// One field of one object, found afresh in whichever copy of the project is at hand.
struct Binding {
    Workspace* workspace;
    model::Id id;
    std::vector<const core::Field*> path;
    std::weak_ptr<void> page; ///< It expires when the inspector drops the widgets, which must then edit nothing.

    const core::Field& field() const {
        return *path.back();
    }

    /// Nothing once the object is gone.
    std::optional<core::Slot> slotIn(const model::Project& project) const;

    std::string keyPath() const;

    template <class T>
    T& value() const {
        return *std::get<T*>(*slotIn(workspace->project()));
    }

    void edit(const std::function<void(const core::Slot&)>& change) const;

    template <class T>
    void change(const std::function<void(T&)>& changeValue) const {
        edit([&](const core::Slot& slot) { changeValue(*std::get<T*>(slot)); });
    }
};

struct FieldEditor {
    QWidget* widget = nullptr;
    std::function<void()> refresh; ///< Shows the document's value.
};

FieldEditor makeFieldEditor(const Binding& binding);

/// For fields whose values have rows: points and named numbers.
FieldEditor makePointsEditor(const Binding& binding);
FieldEditor makeNamedNumbersEditor(const Binding& binding);

} // namespace sightline::views
