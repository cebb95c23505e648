#include "views/panels/outline_tree.h"

#include "model/project/sharing.h"
#include "model/scene/colors.h"
#include "model/scene/placement.h"
#include "views/base/theme.h"

#include <QHeaderView>

namespace sightline::views {
namespace {

using namespace model;

constexpr int idRole = Qt::UserRole;
constexpr int folderRole = Qt::UserRole + 1;
constexpr int placedRole = Qt::UserRole + 2;

QString keyOf(const QTreeWidgetItem* item) {
    return item->data(0, folderRole).toString() + "|" + item->text(0);
}

} // namespace

OutlineTree::OutlineTree(Document& document, Display& display) : document_(document), display_(display) {
    setColumnCount(3);
    setHeaderHidden(true);
    setIndentation(14);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(20);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    header()->resizeSection(Hide, 20);
    header()->resizeSection(Lock, 20);
    const auto remember = [this](QTreeWidgetItem* item) {
        if (filter_.isEmpty()) {
            expanded_[keyOf(item)] = item->isExpanded();
        }
    };
    connect(this, &QTreeWidget::itemExpanded, this, remember);
    connect(this, &QTreeWidget::itemCollapsed, this, remember);
    document.changed.listen(this, [this] { follow(); });
    display.visibilityChanged.listen(this, [this, shown = Visibility()]() mutable {
        const Visibility before = std::exchange(shown, display_.visibility());
        const QSignalBlocker quiet(this);
        for (QTreeWidgetItemIterator row(this);
             *row != nullptr && (before.hidden != shown.hidden || before.locked != shown.locked); ++row) {
            showVisibility(*row);
        }
    });
}

Id OutlineTree::idOf(const QTreeWidgetItem* item) {
    return item->data(0, idRole).toUInt();
}

QString OutlineTree::folderOf(const QTreeWidgetItem* item) {
    return item->data(0, folderRole).toString();
}

Ids OutlineTree::idsUnder(const QTreeWidgetItem* item) {
    Ids ids = idOf(item) != fixed::nothing ? Ids{idOf(item)} : Ids();
    for (int index = 0; index < item->childCount(); ++index) {
        const Ids inner = item->child(index)->isHidden() ? Ids() : idsUnder(item->child(index));
        ids.insert(ids.end(), inner.begin(), inner.end());
    }
    return ids;
}

QTreeWidgetItem* OutlineTree::rowOf(Id id) const {
    return rows_.contains(id) ? rows_.at(id) : nullptr;
}

void OutlineTree::follow() {
    constexpr std::size_t mostUpdates = 300;
    const Touched& touched = document_.touched();
    // A shot's colour goes by its place in the list.
    bool recolours = false;
    if (touched.restructured) {
        Ids shots;
        std::ranges::transform(document_.project().rig.shots, std::back_inserter(shots), &core::Shot::id);
        recolours = std::ranges::mismatch(shots_, shots).in1 != shots_.end();
        shots_ = std::move(shots);
    }
    if ((touched.ids.empty() && touched.restructured) || touched.ids.size() > mostUpdates || recolours) {
        rebuild();
        return;
    }
    const QSignalBlocker quiet(this);
    for (const Id id : std::set(touched.ids.begin(), touched.ids.end())) {
        update(id, locate(document_.project(), id), true);
    }
    if (!filter_.isEmpty()) {
        filter(filter_);
    }
}

void OutlineTree::rebuild() {
    const QSignalBlocker quiet(this);
    const Project& project = document_.project();
    clear();
    rows_.clear();
    folders_.clear();
    for (const Id id : {fixed::level, fixed::spawn, fixed::rig, fixed::waiting, fixed::team, fixed::audit}) {
        update(id, locate(project, id), false);
    }
    std::set<Kind> kinds;
    forEachList(project, [&](const auto& /*items*/, Kind kind, const char* /*keyPath*/) {
        if (factsOf(kind).heading != nullptr) {
            kinds.insert(kind);
        }
    });
    for (const Kind kind : kinds) {
        auto* heading = headings_[kind] = new QTreeWidgetItem(this, {factsOf(kind).heading});
        heading->setFlags(Qt::ItemIsEnabled | Qt::ItemIsDropEnabled);
        heading->setForeground(0, theme::faint);
        heading->setHidden(true);
        expanded_.try_emplace(keyOf(heading), true);
    }
    forEachObject(project, [&](const auto& item, Kind kind) {
        update(item.id, {kind, core::objectOf(item), model::labelOf(item)}, false);
    });
    filter(filter_);
}

void OutlineTree::update(Id id, const Located& located, bool mayHaveMoved) {
    QTreeWidgetItem* item = rowOf(id);
    QTreeWidgetItem* former = item != nullptr ? item->parent() : nullptr;
    QTreeWidgetItem* parent = parentFor(located);
    if (item != nullptr && former != parent) {
        delete std::exchange(item, nullptr);
        rows_.erase(id);
    }
    if (item == nullptr && parent != nullptr) {
        item = rows_[id] = new QTreeWidgetItem;
        item->setData(0, idRole, id);
        const bool named = id >= fixed::count && slotAt(located.object, "name") && !isShared(id);
        item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, named).setFlag(Qt::ItemIsDropEnabled, false));
        parent->insertChild(mayHaveMoved ? placeFor(id, located.kind, parent) : parent->childCount(), item);
        parent->setHidden(false);
    }
    if (item != nullptr) {
        const QString look = iconName(document_.project(), id);
        const QColor color = toQt(colorOf(document_.project(), id));
        item->setText(0, toQt(located.label));
        if (item->icon(0).cacheKey() != icon(look, color).cacheKey()) {
            item->setIcon(0, icon(look, color));
        }
        if (item->data(0, placedRole) != placementOf(document_.project(), id).has_value() && id >= fixed::count) {
            item->setData(0, placedRole, placementOf(document_.project(), id).has_value() && id >= fixed::count);
            showVisibility(item);
        }
        if (isShared(id)) {
            item->setForeground(0, theme::faint);
            item->setToolTip(0, plainTip("From " + toQt(document_.project().library->originOf(id))));
        }
    }
    if (former != parent) {
        prune(former);
    }
}

QTreeWidgetItem* OutlineTree::parentFor(const Located& located) {
    if (!comesInLists(located.kind)) {
        return located.kind != Kind::Nothing ? invisibleRootItem() : nullptr;
    }
    const std::optional<core::Slot> folder = slotAt(located.object, "folder");
    const QString path = folder ? toQt(*std::get<std::string*>(*folder)).split('/', Qt::SkipEmptyParts).join('/') : "";
    if (!path.isEmpty()) {
        return folderRow(path);
    }
    return headings_.contains(located.kind) ? headings_.at(located.kind) : nullptr;
}

QTreeWidgetItem* OutlineTree::folderRow(const QString& path) {
    if (!folders_.contains(path)) {
        QTreeWidgetItem* parent = path.contains('/') ? folderRow(path.section('/', 0, -2)) : invisibleRootItem();
        auto* row = folders_[path] = new QTreeWidgetItem({path.section('/', -1)});
        row->setData(0, folderRole, path);
        row->setData(0, placedRole, true);
        row->setIcon(0, icon("folder", theme::warning));
        row->setFlags(row->flags() | Qt::ItemIsEditable);
        parent->addChild(row);
        row->setExpanded(expanded_[keyOf(row)]);
        showVisibility(row);
    }
    return folders_.at(path);
}

/// After the nearest object before it in its list that is under the same parent.
int OutlineTree::placeFor(Id id, Kind kind, QTreeWidgetItem* parent) const {
    int place = 0;
    forEachList(document_.project(), [&](const auto& items, Kind listed, const char* /*keyPath*/) {
        for (const auto* item = listed == kind ? findIn(items, id) : nullptr;
             item != nullptr && item != items.data() && place == 0;) {
            QTreeWidgetItem* row = rowOf((--item)->id);
            place = row != nullptr && row->parent() == parent ? parent->indexOfChild(row) + 1 : 0;
        }
    });
    return place;
}

void OutlineTree::prune(QTreeWidgetItem* parent) {
    if (parent == nullptr || parent->childCount() > 0) {
        return;
    }
    parent->setHidden(true);
    if (folders_.erase(folderOf(parent)) > 0) {
        QTreeWidgetItem* outer = parent->parent();
        delete parent;
        prune(outer);
    }
}

void OutlineTree::showVisibility(QTreeWidgetItem* item) {
    const Ids ids = idsUnder(item);
    const auto all = [&](const std::set<Id>& set) {
        return !ids.empty() && std::all_of(ids.begin(), ids.end(), [&](Id id) { return set.contains(id); });
    };
    const bool placed = item->data(0, placedRole).toBool();
    const bool hidden = all(display_.visibility().hidden);
    const bool locked = all(display_.visibility().locked);
    const QColor dim = theme::line.lighter(150);
    item->setIcon(Hide, placed ? icon(hidden ? "eye-slash" : "eye", hidden ? theme::warning : dim) : QIcon());
    item->setIcon(Lock, placed ? icon(locked ? "lock-fill" : "unlock", locked ? theme::warning : dim) : QIcon());
}

void OutlineTree::filter(const QString& text) {
    filter_ = text.trimmed();
    const QSignalBlocker quiet(this);
    for (int index = 0; index < topLevelItemCount(); ++index) {
        applyFilter(topLevelItem(index), false);
    }
}

bool OutlineTree::applyFilter(QTreeWidgetItem* item, bool parentMatches) {
    const bool matches = parentMatches || item->text(0).contains(filter_, Qt::CaseInsensitive);
    bool shown = matches && idOf(item) != fixed::nothing;
    for (int index = 0; index < item->childCount(); ++index) {
        shown = applyFilter(item->child(index), matches) || shown;
    }
    if (item->isHidden() == shown) {
        item->setHidden(!shown);
    }
    if (idOf(item) == fixed::nothing) {
        item->setExpanded(!filter_.isEmpty() || expanded_[keyOf(item)]);
        showVisibility(item);
    }
    return shown;
}

} // namespace sightline::views
