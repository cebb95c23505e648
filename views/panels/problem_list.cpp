#include "model/level/level_problems.h"
#include "views/panels/panels.h"
#include "views/theme.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace sightline::views {
namespace {

using namespace model;

class ProblemList : public QTreeWidget {
public:
    explicit ProblemList(Workspace& workspace) : workspace_(workspace) {
        setObjectName("problems");
        setHeaderLabels({"Object", "Problem", "Key"});
        setRootIsDecorated(false);
        setStyleSheet("QTreeView::item { padding-right: 16px; }");
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        header()->setSectionResizeMode(1, QHeaderView::Stretch);
        const auto select = [this](QTreeWidgetItem* item) {
            workspace_.document.select(item->data(0, Qt::UserRole).toUInt());
        };
        connect(this, &QTreeWidget::itemClicked, this, select);
        connect(this, &QTreeWidget::itemActivated, this, select);

        // Checking waits for a pause, so that a drag does not check at every step.
        timer_.setSingleShot(true);
        timer_.setInterval(100);
        timer_.callOnTimeout([this] { refresh(); });
        workspace.document.changed.listen([this] { timer_.start(); });
        workspace.level.finished.listen([this] { timer_.start(); });
    }

private:
    void refresh() {
        core::Problems problems = workspace_.document.problems();
        const LevelLoader::Loaded& level = workspace_.level.loaded();
        if (!level.error.empty()) {
            core::addError(problems, "level.file", level.error);
        }
        if (level.error.empty() && !workspace_.level.isLoading() && !workspace_.levelImport.isUnderWay()) {
            const core::Problems found = levelProblems(workspace_.project(), workspace_.geometry());
            problems.insert(problems.end(), found.begin(), found.end());
        }
        for (const std::string& warning : level.warnings) {
            core::addWarning(problems, "level.file", warning);
        }
        const auto isError = [](const Problem& problem) { return problem.severity == Problem::Severity::Error; };
        std::stable_partition(problems.begin(), problems.end(), isError);

        constexpr std::size_t mostListed = 1000;
        clear();
        for (const Problem& problem : std::span(problems).first(std::min(problems.size(), mostListed))) {
            const Id id = objectAt(workspace_.project(), problem.place);
            auto* item = new QTreeWidgetItem(
                this, {toQt(locate(workspace_.project(), id).label), toQt(problem.message), toQt(problem.place)});
            item->setData(0, Qt::UserRole, id);
            item->setIcon(0, isError(problem) ? icon("x-octagon-fill", theme::error)
                                              : icon("exclamation-triangle-fill", theme::warning));
            item->setToolTip(1, plainTip(toQt(problem.message)));
            item->setForeground(2, theme::faint);
        }
        setWindowTitle(problems.empty() ? "Problems" : QString("Problems (%1)").arg(problems.size()));
    }

    Workspace& workspace_;
    QTimer timer_;
};

} // namespace

QWidget* makeProblemList(Workspace& workspace) {
    return new ProblemList(workspace);
}

} // namespace sightline::views
