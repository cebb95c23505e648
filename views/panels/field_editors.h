#pragma once

#include "views/controllers/commands.h"
#include "views/controllers/viewer.h"

class QWidget;

namespace sightline::views {

/// One field of the selected objects.
struct Binding {
    /// The selection, as it was at the last change. The last object leads, and `path` is in that one's table.
    struct Page {
        model::Ids ids;
        std::vector<core::Object> objects;
    };

    model::Document* document;
    const Display* display;
    Viewer* viewer;
    Commands* commands;
    std::vector<const core::Field*> path;
    std::weak_ptr<Page> page; ///< It expires when the inspector drops the widgets, which must then edit nothing.

    const core::Field& field() const {
        return *path.back();
    }
    std::string keyPath() const;
    core::Slot slot() const;

    /// The same field of each of the other objects that has it.
    std::vector<core::Slot> otherSlots() const;
    bool isMixed() const;

    /// Whether the field does nothing for now, in every object.
    bool isIdle() const;

    template <class T>
    T& value() const {
        return *std::get<T*>(slot());
    }

    /// Changes the field in every object.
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

FieldEditor makePathEditor(const Binding& binding);
/// A list of shots, in their order.
FieldEditor makeShotsEditor(const Binding& binding);
/// A custom blend's curve, to be dragged.
FieldEditor makeBlendCurveEditor(const Binding& binding);

inline bool isFollows(const core::Slot& slot) {
    const auto* object = std::get_if<core::Object>(&slot);
    return object != nullptr && object->table == core::defaultsOf<core::Follows>().table;
}

inline bool isRailKeys(const core::List& list) {
    return list.blank.table == core::defaultsOf<core::RailKey>().table;
}

/// A rail's keys, one to a row.
FieldEditor makeRailKeysEditor(const Binding& binding);

/// Adds the button that opens a number's curve, if it is one that can be driven.
FieldEditor withDriverButton(const Binding& binding, const FieldEditor& editor);

/// Adds a list of focal lengths to a field of view's editor.
FieldEditor withFocalLengths(const Binding& binding, const FieldEditor& editor);
/// Presets, a graph and a trigger for a shot's shake.
FieldEditor makeShakeTools(const Binding& binding);

} // namespace sightline::views
