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
        workspace.checker.checked.listen([this] { refresh(); });
    }

private:
    void refresh() {
        clear();
        for (const Checker::Entry& entry : workspace_.checker.entries()) {
            const QString object = toQt(locate(workspace_.project(), entry.object).label);
            const QString message = toQt(entry.problem.message);
            auto* item = new QTreeWidgetItem(this, {object, message, toQt(entry.problem.place)});
            item->setData(0, Qt::UserRole, entry.object);
            item->setIcon(0, core::isError(entry.problem) ? icon("x-octagon-fill", theme::error)
                                                          : icon("exclamation-triangle-fill", theme::warning));
            item->setToolTip(1, plainTip(message));
            item->setForeground(2, theme::faint);
        }
        const std::size_t count = workspace_.checker.count();
        setWindowTitle(count == 0 ? "Problems" : QString("Problems (%1)").arg(count));
    }

    Workspace& workspace_;
};

} // namespace

QWidget* makeProblemList(Workspace& workspace) {
    return new ProblemList(workspace);
}

} // namespace sightline::views
