#pragma once

#include "views/controllers/auditor.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace sightline::views {

/// Who is to blame, such as "gate → hall".
std::string culpritsOf(const model::Finding& finding);

/// An audit's findings, which can be filtered, grouped, and selected many at a time.
class FindingList : public QWidget {
public:
    explicit FindingList(Auditor& auditor);

    /// A selected group stands for all that it shows. Those that are fixed are left out.
    std::vector<model::Finding> selected() const;
    void showCurrent();

    model::Notifier selectionChanged;
    model::Notifier chosen; ///< One finding was clicked, or Enter was pressed on it.

private:
    void fill();
    QString groupOf(const model::Finding& finding) const;
    QTreeWidgetItem* addRow(const model::Finding& finding, QTreeWidgetItem* parent) const;

    Auditor& auditor_;
    QLineEdit* filter_;
    QComboBox* grouping_;
    QTreeWidget* tree_;
};

} // namespace sightline::views
