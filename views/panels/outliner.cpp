#include "model/document/edits.h"
#include "views/panels/outline_tree.h"
#include "views/panels/panels.h"
#include "views/theme.h"

#include <QDropEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace sightline::views {
namespace {

using namespace model;

class Outliner : public OutlineTree {
public:
    explicit Outliner(Workspace& workspace) : OutlineTree(workspace) {
        setObjectName("outliner");
        setEditTriggers(NoEditTriggers);
        setSelectionMode(ExtendedSelection);
        setDragDropMode(DragDrop);
        connect(this, &QTreeWidget::itemSelectionChanged, this, [this] { passOnSelection(); });
        connect(this, &QTreeWidget::itemActivated, this, [this] { workspace_.frameSelection(); });
        connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) { renameFrom(item); });
        workspace.renameAsked.listen([this] { editItem(currentItem()); });
        workspace.document.selected.listen([this] { showSelection(); });
        workspace.document.changed.listen([this] {
            // A row that has moved is a new one.
            const QTreeWidgetItem* lead = rowOf(workspace_.document.selection());
            if (lead != nullptr && !lead->isSelected()) {
                showSelection();
            }
        });
    }

protected:
    /// Letters are the tools' shortcuts, and do not search.
    void keyboardSearch(const QString& /*search*/) override {}

    void mousePressEvent(QMouseEvent* event) override {
        const QTreeWidgetItem* item = itemAt(event->position().toPoint());
        const int column = columnAt(event->position().toPoint().x());
        if (item == nullptr || column == Name || item->icon(column).isNull()) {
            OutlineTree::mousePressEvent(event);
            return;
        }
        workspace_.changeVisibility([&](Visibility& visibility) {
            toggleAll(column == Hide ? visibility.hidden : visibility.locked, idsUnder(item));
        });
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override {
        columnAt(event->position().toPoint().x()) == Name ? OutlineTree::mouseDoubleClickEvent(event)
                                                          : mousePressEvent(event);
    }

    /// Onto a folder or a row in it files the selection there. Anywhere else takes it out of its folders.
    void dropEvent(QDropEvent* event) override {
        const QTreeWidgetItem* target = itemAt(event->position().toPoint());
        target = target != nullptr && idOf(target) != fixed::nothing ? target->parent() : target;
        const std::string folder = target != nullptr ? folderOf(target).toStdString() : "";
        event->setDropAction(Qt::IgnoreAction);
        stopAutoScroll();
        setState(NoState);
        QTimer::singleShot(0, this, [this, folder] {
            workspace_.document.edit("Move to folder", [&](Project& project) {
                fileIn(project, workspace_.document.selectedIds(), folder);
            });
        });
    }

private:
    void passOnSelection() {
        Ids ids;
        for (const QTreeWidgetItem* item : selectedItems()) {
            const Ids under = idsUnder(item);
            ids.insert(ids.end(), under.begin(), under.end());
        }
        std::set<Id> seen;
        std::erase_if(ids, [&](Id id) { return !seen.insert(id).second; });
        const QScopedValueRollback own(selecting_, true);
        workspace_.document.selectSeveral(ids);
    }

    void showSelection() {
        if (selecting_) {
            return;
        }
        const QSignalBlocker quiet(this);
        QItemSelection rows;
        for (const Id id : workspace_.document.selectedIds()) {
            rows.select(indexFromItem(rowOf(id)), indexFromItem(rowOf(id)));
        }
        setCurrentItem(rowOf(workspace_.document.selection()), 0, QItemSelectionModel::NoUpdate);
        selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }

    void renameFrom(const QTreeWidgetItem* item) {
        const QString name = item->text(0).trimmed();
        // The item must outlive this signal, and a refresh would delete it.
        QTimer::singleShot(0, this, [this, id = idOf(item), folder = folderOf(item), name] {
            if (id != fixed::nothing) {
                workspace_.rename(id, name.toStdString());
            } else {
                const QString renamed = folder.left(folder.lastIndexOf('/') + 1) + name;
                workspace_.document.edit("Rename folder", [&](Project& project) {
                    renameFolder(project, folder.toStdString(), renamed.toStdString());
                });
            }
            rebuild();
            showSelection();
        });
    }

    bool selecting_ = false;
};

} // namespace

QWidget* makeOutliner(Workspace& workspace) {
    auto* panel = new QWidget;
    auto* tree = new Outliner(workspace);
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText("Search");
    search->setClearButtonEnabled(true);
    search->addAction(icon("search", theme::faint), QLineEdit::LeadingPosition);
    QObject::connect(search, &QLineEdit::textChanged, tree, [tree](const QString& text) { tree->filter(text); });
    QObject::connect(search, &QLineEdit::returnPressed, tree, [tree] { tree->setFocus(); });
    workspace.document.opened.listen([search] { search->clear(); });
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(2, 2, 2, 0);
    layout->setSpacing(2);
    layout->addWidget(search);
    layout->addWidget(tree);
    panel->setFocusProxy(tree);
    panel->setContextMenuPolicy(Qt::ActionsContextMenu);
    return panel;
}

} // namespace sightline::views
