#pragma once

#include "views/controllers/checker.h"
#include "views/panels/field_editors.h"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

#include <set>

namespace sightline::views {

/// The inspector's rows for one selection. It is made afresh whenever that needs other widgets.
class InspectorForm : public QWidget {
public:
    /// `root` has no path. It shows only the fields that match `search`, and keeps the keys of its open sections in
    /// `open`. `help` explains the field under the pointer.
    InspectorForm(Binding root, QString search, std::set<std::string>& open, QLabel& help);

    /// Those that must be open for a field to be seen.
    static std::set<std::string> sectionsRound(const std::string& key);

    /// Shows the document's values.
    void refresh();

    /// A field with a problem has a coloured label, and the problem leads its help.
    void markProblems(const Checker& checker);

    /// Null if the field is not shown.
    QWidget* editorOf(const std::string& key) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The widgets that name and explain one field or group.
    struct Caption {
        const core::Field* field;
        std::string key;
        QWidget* label;
        QWidget* editor;
    };

    const Binding::Page& page() const;
    bool isFixed() const;
    void addSelection(QFormLayout* form);
    bool isSought(const Binding& binding) const;
    const core::Shot* basedShot() const;
    bool isOverridden(const std::string& key) const;
    QWidget* withRevert(QWidget* editor, QLabel* label, const std::string& key);
    void addHeading(QFormLayout* form);
    bool isCommon(const Binding& binding) const;
    void addFields(QFormLayout* form, core::Object object, const Binding& owner);
    void listFields(core::Object object, const Binding& owner, std::vector<Binding>& bindings) const;
    void addField(QFormLayout* form, const Binding& binding);
    void addGroup(QFormLayout* form, const Binding& binding);
    QToolButton* addSection(QFormLayout* form, const std::string& key, QWidget* body);
    void addCaption(const Caption& caption);
    static void explain(const Caption& caption, const std::string& text);

    Binding root_;
    QString search_;
    std::set<std::string>& open_;
    QLabel& help_;
    std::vector<std::function<void()>> refreshes_;
    std::vector<Caption> captions_;
};

} // namespace sightline::views
