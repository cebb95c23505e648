#include "app/editor/desk.h"

#include "model/base/disk.h"
#include "views/base/theme.h"

#include <QCryptographicHash>
#include <QSettings>

namespace sightline::app {
namespace {

using namespace model;
using views::toQt;

QString groupOf(const std::filesystem::path& project) {
    const QByteArray path = QByteArray::fromStdString(model::tidyPath(fullPath(project)).string());
    return "projects/" + QCryptographicHash::hash(path, QCryptographicHash::Sha1).toHex();
}

QVariant packed(const views::Bookmark& bookmark) {
    Navigator free = bookmark.view;
    free.lookFrom(Navigator::Side::None);
    const Viewpoint view = free.viewpoint();
    return QVariantList{toQt(bookmark.name),
                        view.position.x,
                        view.position.y,
                        view.position.z,
                        view.rotation.w,
                        view.rotation.x,
                        view.rotation.y,
                        view.rotation.z,
                        free.focusDistance(),
                        static_cast<int>(bookmark.view.side()),
                        bookmark.cut ? QVariant(*bookmark.cut) : QVariant("")};
}

views::Bookmark unpacked(const QVariant& stored, const core::WorldSettings& world) {
    const QVariantList list = stored.toList();
    const auto at = [&](int index) { return list.value(index).toDouble(); };
    views::Bookmark bookmark{list.value(0).toString().toStdString(), {}, {}};
    bookmark.view.setWorld(world);
    bookmark.view.standAt({{at(1), at(2), at(3)}, glm::normalize(dquat(at(4), at(5), at(6), at(7)))}, at(8));
    if (const int side = list.value(9).toInt(); side > 0 && side <= static_cast<int>(Navigator::Side::Right)) {
        bookmark.view.lookFrom(static_cast<Navigator::Side>(side));
    }
    bookmark.cut = list.value(10).toString().isEmpty() ? std::nullopt : std::optional(at(10));
    return bookmark;
}

/// Ids last only while a project is open, so objects are known by their list and name.
std::map<Id, QString> lastingNames(const Project& project) {
    std::map<Id, QString> names;
    forEachList(project, [&](const auto& items, Kind /*kind*/, const char* keyPath) {
        for (const auto& item : items) {
            names[item.id] = QString(keyPath) + ":" + toQt(model::labelOf(item));
        }
    });
    return names;
}

template <class Visit>
void forEachPreference(views::Workspace& workspace, const Visit& visit) {
    Snapping& snapping = workspace.tools.snapping;
    visit("snap/grid", snapping.grid);
    visit("snap/angle", snapping.angle);
    visit("snap/grid_step", snapping.gridStep);
    visit("snap/angle_step", snapping.angleStep);
    visit("guides/aspect", workspace.display.guides.aspect);
    visit("guides/thirds", workspace.display.guides.thirds);
    visit("guides/safe_areas", workspace.display.guides.safeAreas);
}

} // namespace

Desk::Desk(views::Workspace& workspace) : workspace_(workspace) {
    forEachPreference(workspace, []<class T>(const char* key, T& value) {
        const T stored = QSettings().value(key, value).template value<T>();
        value = std::is_same_v<T, bool> || stored > 0 ? stored : value;
    });
    workspace.tools.changed.send();
    workspace.display.guidesChanged.send();
    workspace.document.opened.listen(this, [this] { restoreProject(); });
    const auto storeSoon = views::soon(&timers_, 1500, [this] { store(); });
    workspace.viewer.viewChanged.listen(this, storeSoon);
    workspace.display.visibilityChanged.listen(this, storeSoon);
    workspace.viewer.bookmarksChanged.listen(this, [this] { store(); });
}

void Desk::store() {
    QSettings settings;
    forEachPreference(workspace_, [&](const char* key, const auto& value) { settings.setValue(key, value); });
    if (workspace_.document.path().empty() || workspace_.level.isLoading() || workspace_.play.session() != nullptr) {
        return;
    }
    settings.beginGroup(groupOf(workspace_.document.path()));
    settings.setValue("view", packed({"", workspace_.viewer.navigator, workspace_.display.visibility().cut}));
    QVariantList bookmarks;
    std::transform(workspace_.viewer.bookmarks.begin(), workspace_.viewer.bookmarks.end(),
                   std::back_inserter(bookmarks), packed);
    settings.setValue("bookmarks", bookmarks);
    QStringList hidden;
    QStringList locked;
    for (const auto& [id, name] : lastingNames(workspace_.project())) {
        if (workspace_.display.visibility().hidden.contains(id)) {
            hidden << name;
        }
        if (workspace_.display.visibility().locked.contains(id)) {
            locked << name;
        }
    }
    settings.setValue("hidden", hidden);
    settings.setValue("locked", locked);
}

void Desk::restoreProject() {
    QSettings settings;
    settings.beginGroup(workspace_.document.path().empty() ? "none" : groupOf(workspace_.document.path()));
    if (!settings.contains("view")) {
        return;
    }
    const Project& project = workspace_.project();
    const views::Bookmark last = unpacked(settings.value("view"), project.rig.world);
    workspace_.viewer.startAt(last.view);
    for (const QVariant& bookmark : settings.value("bookmarks").toList()) {
        workspace_.viewer.bookmarks.push_back(unpacked(bookmark, project.rig.world));
    }
    const QStringList hidden = settings.value("hidden").toStringList();
    const QStringList locked = settings.value("locked").toStringList();
    workspace_.display.changeVisibility([&](Visibility& visibility) {
        visibility.cut = last.cut;
        for (const auto& [id, name] : lastingNames(project)) {
            if (hidden.contains(name)) {
                visibility.hidden.insert(id);
            }
            if (locked.contains(name)) {
                visibility.locked.insert(id);
            }
        }
    });
}

} // namespace sightline::app
