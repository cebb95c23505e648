#include "views/viewport/viewports.h"

#include "views/viewport/bars.h"
#include "views/viewport/game_view.h"
#include "views/viewport/scene_view.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace sightline::views {
namespace {

QWidget* stacked(std::initializer_list<QWidget*> bars, QWidget* view) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* bar : bars) {
        layout->addWidget(bar);
    }
    layout->addWidget(view, 1);
    return column;
}

} // namespace

QWidget* makeViewports(Workspace& workspace, Studio& studio, QWidget* bar) {
    auto* game = new GameView(workspace, studio);
    auto* scene = new SceneView(workspace, studio);
    QWidget* gameColumn = stacked({makePlayBar(workspace)}, game);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(gameColumn);
    splitter->addWidget(stacked({makeImportBar(workspace), makeTagBar(workspace)}, scene));
    splitter->setSizes({6600, 3400});
    gameColumn->hide();

    workspace.play.toggled.listen([&workspace, game, scene, gameColumn] {
        const bool playing = workspace.play.session() != nullptr;
        scene->setFocus();
        gameColumn->setVisible(playing);
        game->capture(playing && workspace.play.take() == nullptr);
    });
    QWidget* all = stacked({bar, makeSpawnBar(workspace)}, splitter);
    all->setFocusProxy(scene);
    return all;
}

} // namespace sightline::views
