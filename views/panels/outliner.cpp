#include "model/document/edits.h"
#include "model/scene/colors.h"
#include "views/panels/panels.h"
#include "views/theme.h"

#include <QTreeWidget>

namespace sightline::views {
namespace {

using namespace model;

constexpr int idRole = Qt::UserRole;

struct Row {
    int group = -1;
    Id id = fixed::nothing;
    QString text;
    QString icon;
    QColor color = theme::text;
    bool named = false;

    bool operator==(const Row&) const = default;
};

const std::array<std::pair<Kind, const char*>, 8> groups{{{Kind::Shot, "Shots"},
                                                          {Kind::Zone, "Zones"},
                                                          {Kind::Span, "Vertical spans"},
                                                          {Kind::WaitingCamera, "Waiting cameras"},
                                                          {Kind::Cue, "Cues"},
                                                          {Kind::Character, "Characters"},
                                                          {Kind::TagRule, "Tag rules"},
                                                          {Kind::Block, "Blockout"}}};

template <class T>
QColor colorOf(const Project& project, const T& item) {
    if constexpr (std::is_same_v<T, core::Shot>) {
        return toQt(shotColor(project, item.name));
    } else if constexpr (std::is_same_v<T, core::Zone>) {
        return toQt(zoneColor(project, item));
    } else if constexpr (std::is_same_v<T, core::WaitingCamera>) {
        return toQt(cameraColor(item));
    } else if constexpr (std::is_same_v<T, TagRule>) {
        return toQt(withOpacity(tagColor(tagSetOf(item.tags)), 1));
    }
    return theme::text;
}

std::vector<Row> rowsOf(const Project& project) {
    std::vector<Row> rows;
    for (const Id id : {fixed::level, fixed::spawn, fixed::rig, fixed::waiting}) {
        rows.push_back({-1, id, toQt(locate(project, id).label), iconName(project, id)});
    }
    forEachList(project, [&](const auto& items, Kind kind, const char* /*keyPath*/) {
        const auto group =
            std::find_if(groups.begin(), groups.end(), [&](const auto& entry) { return entry.first == kind; });
        for (std::size_t index = 0; group != groups.end() && index < items.size(); ++index) {
            const auto& item = items[index];
            rows.push_back({static_cast<int>(group - groups.begin()), item.id, toQt(model::labelOf(item)),
                            iconName(project, item.id), colorOf(project, item),
                            kind != Kind::Cue && kind != Kind::TagRule});
        }
    });
    return rows;
}

class Outliner : public QTreeWidget {
public:
    Outliner(Workspace& workspace) : workspace_(workspace) {
        setObjectName("outliner");
        setHeaderHidden(true);
        setIndentation(14);
        setEditTriggers(NoEditTriggers);
        setContextMenuPolicy(Qt::ActionsContextMenu);
        connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
            workspace_.document.select(selectedItems().isEmpty() ? fixed::nothing : idOf(selectedItems().front()));
        });
        connect(this, &QTreeWidget::itemDoubleClicked, this,
                [this](QTreeWidgetItem* item) { workspace_.frame(idOf(item)); });
        connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) { renameFrom(item); });
        workspace.renameAsked.listen([this] { editItem(currentItem()); });
        workspace.document.changed.listen([this] { refresh(); });
        workspace.document.selected.listen([this] { showSelection(); });
    }

protected:
    /// Letters are the tools' shortcuts, and do not search.
    void keyboardSearch(const QString& /*search*/) override {}

private:
    static Id idOf(const QTreeWidgetItem* item) {
        return item->data(0, idRole).toUInt();
    }

    void renameFrom(QTreeWidgetItem* item) {
        const Id id = idOf(item);
        const std::string name = item->text(0).trimmed().toStdString();
        // The item must outlive this signal, and a refresh would delete it.
        QTimer::singleShot(0, this, [this, id, name] {
            workspace_.rename(id, name);
            rows_.clear();
            refresh();
        });
    }

    void refresh() {
        std::vector<Row> rows = rowsOf(workspace_.project());
        if (rows == rows_) {
            return;
        }
        rows_ = std::move(rows);
        const QSignalBlocker quiet(this);
        const std::array<QTreeWidgetItem*, groups.size()> headings = makeHeadings();
        items_.clear();
        int plainRows = 0;
        for (const Row& row : rows_) {
            auto* item = new QTreeWidgetItem({row.text});
            item->setData(0, idRole, row.id);
            item->setIcon(0, icon(row.icon, row.color));
            item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, row.named));
            if (row.group < 0) {
                insertTopLevelItem(plainRows++, item);
            } else {
                headings.at(static_cast<std::size_t>(row.group))->addChild(item);
            }
            items_[row.id] = item;
        }
        for (QTreeWidgetItem* heading : headings) {
            heading->setHidden(heading->childCount() == 0);
        }
        showSelection();
    }

    /// Empties the tree but for its headings, which keep whether they were open.
    std::array<QTreeWidgetItem*, groups.size()> makeHeadings() {
        for (const auto& [id, item] : items_) {
            delete item;
        }
        std::array<QTreeWidgetItem*, groups.size()> headings{};
        for (std::size_t index = 0; index < groups.size(); ++index) {
            QTreeWidgetItem*& heading = headings.at(index);
            heading = topLevelItem(static_cast<int>(index));
            if (heading == nullptr) {
                heading = new QTreeWidgetItem(this, {groups.at(index).second});
                heading->setFlags(Qt::ItemIsEnabled);
                heading->setForeground(0, theme::faint);
                heading->setExpanded(true);
            }
        }
        return headings;
    }

    void showSelection() {
        const QSignalBlocker quiet(this);
        const auto found = items_.find(workspace_.document.selection());
        setCurrentItem(found != items_.end() ? found->second : nullptr);
    }

    Workspace& workspace_;
    std::vector<Row> rows_;
    std::map<Id, QTreeWidgetItem*> items_;
};

} // namespace

QWidget* makeOutliner(Workspace& workspace) {
    return new Outliner(workspace);
}

} // namespace sightline::views
