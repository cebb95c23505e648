#include "model/character/spawn_check.h"
#include "views/theme.h"
#include "views/viewport/bars.h"
#include "views/widgets/controls.h"

#include <QHBoxLayout>
#include <QPushButton>

#include <fmt/core.h>

namespace sightline::views {
namespace {

using namespace model;

class SpawnBar : public QFrame {
public:
    explicit SpawnBar(Workspace& workspace) : workspace_(workspace) {
        setObjectName("caution");
        text_->setWordWrap(true);
        move_->setObjectName("move spawn");
        connect(move_, &QPushButton::clicked, this, [this] { moveSpawn(); });
        auto* layout = new QHBoxLayout(this);
        layout->addWidget(text_, 1);
        layout->addWidget(move_);
        // The bar moves the viewport, so it must not come or go in the middle of a drag.
        timer_.setSingleShot(true);
        timer_.setInterval(400);
        timer_.callOnTimeout([this] { refresh(); });
        workspace.document.changed.listen([this] { timer_.start(); });
        workspace.level.finished.listen([this] { timer_.start(); });
        hide();
    }

private:
    std::optional<SpawnFault> fault() {
        const bool unsure =
            workspace_.level.isLoading() || workspace_.isImporting() || !workspace_.level.loaded().error.empty();
        return unsure ? std::nullopt : checkSpawn(workspace_.project(), workspace_.geometry());
    }

    void refresh() {
        if (workspace_.document.isDragging()) {
            return;
        }
        const std::optional<SpawnFault> found = fault();
        setVisible(found.has_value());
        if (found) {
            const double distance =
                found->remedy ? glm::distance(*found->remedy, workspace_.project().spawn.position) : 0;
            const std::string offer = found->remedy ? fmt::format("There is room to stand {:.1f} m away.", distance)
                                                    : "No ground was found. Add some, and press J to place it.";
            text_->setText(toQt("T" + found->message.substr(1) + ". " + offer));
            move_->setVisible(found->remedy.has_value());
        }
    }

    void moveSpawn() {
        if (const std::optional<SpawnFault> found = fault(); found && found->remedy) {
            workspace_.play.stop();
            workspace_.document.edit("Move spawn point",
                                     [&](Project& project) { project.spawn.position = *found->remedy; });
            workspace_.document.select(fixed::spawn);
            workspace_.frame(fixed::spawn);
        }
        refresh();
    }

    Workspace& workspace_;
    QLabel* text_ = plainLabel();
    QPushButton* move_ = new QPushButton("Move It There");
    QTimer timer_;
};

} // namespace

QWidget* makeSpawnBar(Workspace& workspace) {
    return new SpawnBar(workspace);
}

} // namespace sightline::views
