#include "views/workspace/offers.h"
#include "model/document/following.h"
#include "model/level/level_changes.h"
#include "model/project/carrying.h"
#include "views/panels/picture_changes.h"
#include "views/viewport/caution.h"

#include <QVBoxLayout>

namespace sightline::views {
namespace {

using namespace model;

class Offer : public Caution {
public:
    explicit Offer(Document& document) {
        setAttribute(Qt::WA_NoMousePropagation);
        document.opened.listen(this, [this] { hide(); });
    }

    /// After the other buttons.
    Offer* closable() {
        layout()->addWidget(iconButton("x-lg", "Dismiss", [this] { hide(); }));
        return this;
    }
};

/// The carrying is part of the edit, and this takes just that part back.
Offer* offerToLeaveInPlace(Workspace& workspace) {
    Document& document = workspace.document;
    auto* bar = new Offer(document);
    bar->offer("leave in place", "Leave Them in Place", [&document, bar] {
        const Placing placing = document.project().level;
        document.undo();
        document.edit("Change the level alone", [&](Project& project) { project.level.place(placing); });
        bar->hide();
    });
    document.changed.listen(bar, [bar] { bar->hide(); });
    workspace.commands.carried.listen(
        bar, [bar] { bar->say("Zones, cameras and the rest were carried along with the level."); });
    return bar->closable();
}

Offer* offerToFollow(Workspace& workspace) {
    Document& document = workspace.document;
    auto* bar = new Offer(document);
    bar->offer("follow node", "Follow It", [&workspace, bar] {
        workspace.commands.followNodes();
        bar->hide();
    });
    document.selected.listen(bar, [bar] { bar->hide(); });
    const auto newest = std::make_shared<Id>(document.project().nextId);
    const auto consider = soon(bar, 0, [&document, bar, newest] {
        const Id id = document.selection();
        if (document.isDragging() || id < *newest || isShared(id)) {
            return;
        }
        *newest = document.project().nextId;
        const std::vector<core::Follows> nodes = nodesUnder(document, id);
        if (!nodes.empty() && followedBy(document.project(), id).empty()) {
            bar->say("“" + locate(document.project(), id).label + "” is on “" + nodes.front().node +
                     "”. If it follows that, it moves when the art does.");
        }
    });
    document.opened.listen(bar, [&document, newest] { *newest = document.project().nextId; });
    document.selected.listen(bar, consider);
    return bar->closable();
}

Offer* offerLevelChanges(Workspace& workspace, Studio& studio) {
    struct News {
        LevelLoader::Earlier earlier;
        std::string text;
        std::optional<Carriage> resizing;
    };
    Document& document = workspace.document;
    LevelLoader& level = workspace.level;
    auto* bar = new Offer(document);
    const auto news = std::make_shared<News>();
    QPushButton* restore = bar->offer("restore size", "Scale It Back", [&document, news, bar] {
        document.edit("Scale the level back", [&](Project& project) {
            const double scale = QString::number(project.level.scale / news->resizing->scale, 'g', 6).toDouble();
            project.level.scale = std::clamp(scale, 1e-6, 1e6);
        });
        bar->hide();
    });
    QPushButton* carry = bar->offer("carry along", "Carry All Along", [&document, news, bar] {
        const auto isFound = [&](const std::string& node) {
            return document.nodes() != nullptr && document.nodes()->posesOf(node, document.project().level).size() == 1;
        };
        document.edit("Carry along",
                      [&](Project& project) { carryThroughResizing(project, *news->resizing, isFound); });
        bar->hide();
    });
    bar->offer("picture changes", "Show Cameras…", [&document, &level, &studio, news, bar] {
        showPictureChanges(bar->window(), news->text, news->earlier, document.project(), level, studio);
    });
    level.reread.listen(bar, [&workspace, &level, news, bar, restore, carry] {
        // A change of size is still news until it has been answered.
        const LevelLoader::Earlier earlier = news->resizing && !bar->isHidden() ? news->earlier : level.earlier();
        const LevelChanges changes(*earlier.geometry->level(), *level.loaded().level);
        if (changes.text().empty()) {
            workspace.messages.say("The level was read again. Nothing in it has changed.");
            bar->setVisible(!bar->isHidden() && !news->resizing);
            return;
        }
        bar->say(changes.text() + (followsNodes(workspace.project()) ? " What follows a node has gone with it." : ""));
        *news = {earlier, changes.text(), changes.resizing};
        restore->setVisible(changes.resizing.has_value());
        carry->setVisible(changes.resizing.has_value());
    });
    // Another scale answers the question too.
    document.changed.listen(bar, [&document, news, bar] {
        if (document.project().level.scale != news->earlier.project.level.scale) {
            bar->hide();
        }
    });
    document.opened.listen(bar, [news] { *news = {}; });
    return bar->closable();
}

bool isNearlyBlack(const QImage& picture) {
    constexpr int dark = 36;
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            count += qGray(picture.pixel(x, y)) < dark ? 1 : 0;
        }
    }
    // Sky, or the void round the level, may be most of the rest.
    return count > picture.width() * picture.height() * 2 / 5;
}

Offer* offerPlainLook(Workspace& workspace, Studio& studio) {
    auto* bar = new Offer(workspace.document);
    bar->offer("plain look", "Use the Plain Look", [&workspace] { workspace.display.setShading(Shading::Plain); });
    workspace.display.shadingChanged.listen(bar, [bar] { bar->hide(); });
    workspace.level.finished.listen(bar, soon(bar, 300, [&workspace, &studio, bar] {
                                        const bool isDark =
                                            workspace.level.loaded().level &&
                                            workspace.display.shading() == Shading::Materials &&
                                            isNearlyBlack(studio.gameView(workspace.viewer.viewpoint(), {96, 54}, 1));
                                        bar->say(isDark ? "The level's own materials draw nearly black." : "");
                                    }));
    return bar->closable();
}

} // namespace

void addOffers(QWidget* view, Workspace& workspace, Studio& studio) {
    auto* layout = new QVBoxLayout(view);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins(8, 8, 90, 8);
    layout->addStretch();
    for (Offer* offer : {offerLevelChanges(workspace, studio), offerPlainLook(workspace, studio),
                         offerToLeaveInPlace(workspace), offerToFollow(workspace)}) {
        layout->addWidget(offer);
    }
}

} // namespace sightline::views
