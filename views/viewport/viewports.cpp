#include "views/viewport/viewports.h"

#include "views/viewport/bars.h"
#include "views/viewport/game_view.h"
#include "views/viewport/review_view.h"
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

QWidget* makeViewports(Workspace& workspace, Studio& studio, QWidget* bar, QWidget* sceneBar) {
    auto* game = new GameView(workspace, studio);
    auto* review = new ReviewView(workspace, studio);
    auto* scene = new SceneView(workspace, studio);
    QWidget* playBar = makePlayBar(workspace);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(game);
    splitter->addWidget(review);
    splitter->addWidget(stacked({makeImportBar(workspace), makeTagBar(workspace)}, scene));
    splitter->setSizes({7000, 3000, 3000});
    game->hide();
    review->hide();
    workspace.review.toggled.listen([&workspace, review, splitter] {
        review->setVisible(workspace.review.isShown());
        splitter->setSizes({7000, 2600, 3000});
    });
    playBar->hide();

    workspace.play.toggled.listen([&workspace, game, scene, playBar, sceneBar] {
        const bool playing = workspace.play.session() != nullptr;
        scene->setFocus();
        game->setVisible(playing);
        playBar->setVisible(playing);
        sceneBar->setVisible(!playing);
        game->capture(playing && workspace.play.take() == nullptr);
    });
    QWidget* all =
        stacked({bar, makeConflictBar(workspace), makeLevelBar(workspace), makeSpawnBar(workspace), playBar, sceneBar},
                splitter);
    all->setFocusProxy(scene);
    return all;
}

} // namespace sightline::views
