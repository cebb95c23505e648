#include "views/workspace/viewports.h"

#include "views/viewport/bars.h"
#include "views/viewport/game_view.h"
#include "views/viewport/review_view.h"
#include "views/viewport/scene_view.h"
#include "views/workspace/offers.h"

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
    auto* game = new GameView(workspace.document, workspace.play, workspace.display, studio);
    auto* review = new ReviewView(workspace.document, workspace.review, workspace.display, studio);
    auto* scene = new SceneView(workspace.document, workspace.level, workspace.tools, workspace.play, workspace.review,
                                workspace.coverage, workspace.levelImport, workspace.display, workspace.viewer,
                                workspace.messages, studio);
    QWidget* playBar = makePlayBar(workspace.document, workspace.play);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(game);
    splitter->addWidget(review);
    QWidget* outside =
        stacked({makeImportBar(workspace.document, workspace.level, workspace.levelImport, workspace.viewer),
                 makeTagBar(workspace.document, workspace.tools)},
                scene);
    outside->setObjectName("view from outside");
    addOffers(scene, workspace, studio);
    splitter->addWidget(outside);
    splitter->setSizes({7000, 3000, 3000});
    game->hide();
    review->hide();
    workspace.review.toggled.listen(game, [&workspace, review, splitter] {
        review->setVisible(workspace.review.isShown());
        splitter->setSizes({7000, 2600, 3000});
    });
    playBar->hide();

    workspace.play.toggled.listen(game, [&workspace, game, scene, playBar, sceneBar] {
        const bool playing = workspace.play.session() != nullptr;
        scene->setFocus();
        game->setVisible(playing);
        playBar->setVisible(playing);
        sceneBar->setVisible(!playing);
        game->capture(playing && workspace.play.take() == nullptr);
    });
    QWidget* all = stacked(
        {bar, makeConflictBar(workspace.disk), makeLinkBar(workspace.link, workspace.review),
         makeLevelBar(workspace.document, workspace.level, workspace.levelImport),
         makeSpawnBar(workspace.document, workspace.level, workspace.play, workspace.levelImport, workspace.viewer),
         playBar, makeFlagBar(workspace.document, workspace.play), makeParameterBar(workspace.document, workspace.play),
         sceneBar},
        splitter);
    all->setFocusProxy(scene);
    return all;
}

} // namespace sightline::views
