#include "views/panels/finding_list.h"

#include "model/audit/reports/reports.h"
#include "views/base/theme.h"
#include "views/widgets/controls.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QScrollBar>
#include <QTreeWidget>

namespace sightline::views {
namespace {

using namespace model;

/// In the order of the list that offers them.
enum class Grouping : std::uint8_t { None, Kind, Zone, Shot };

constexpr int findingRole = Qt::UserRole; ///< Its place in the report. A group and a fixed finding have none.

QIcon iconOfFinding(const Finding& finding) {
    if (finding.accepted) {
        return icon("check2", theme::faint);
    }
    return finding.fails() ? icon("x-octagon-fill", theme::error) : icon("exclamation-triangle-fill", theme::warning);
}

QString kindHeading(FindingKind kind) {
    const QString words = QString(nameOf(kind)).replace('_', ' ');
    return words.front().toUpper() + words.mid(1);
}

bool passesFilter(const Finding& finding, const QString& filter, const char* standing) {
    QString text = toQt(finding.title + ' ' + nameOf(finding.kind) + ' ' + standing);
    for (const std::string& name : finding.objects) {
        text += ' ' + toQt(name);
    }
    return std::ranges::all_of(filter.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace

std::string culpritsOf(const Finding& finding) {
    const Fault& fault = finding.fault();
    return (fault.other.empty() ? "" : fault.other + " → ") + (fault.culprit.empty() ? "the game" : fault.culprit);
}

FindingList::FindingList(Auditor& auditor) : auditor_(auditor), filter_(new QLineEdit), tree_(new QTreeWidget) {
    auto* grouping = new ChoiceBox([this](int /*index*/) { fill(); });
    grouping->display({"Worst first", "By kind", "By zone", "By shot"}, 0);
    grouping->setObjectName("finding groups");
    grouping->setMinimumContentsLength(9);
    grouping_ = grouping;
    filter_->setObjectName("finding filter");
    filter_->setPlaceholderText("Filter");
    filter_->setToolTip("Words of a kind, a zone or a shot, or “error”");
    filter_->setClearButtonEnabled(true);
    tree_->setObjectName("findings");
    tree_->setHeaderHidden(true);
    tree_->setIndentation(12);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 4, 0);
    row->addWidget(filter_, 1);
    row->addWidget(grouping_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(tree_);
    setFocusProxy(tree_);
    const auto choose = [this](const QTreeWidgetItem* item) {
        if (item->data(0, findingRole).isValid() && item->isSelected() && tree_->selectedItems().size() == 1) {
            chosen.send();
        }
    };
    connect(filter_, &QLineEdit::textChanged, this, [this] { fill(); });
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, [this] { selectionChanged.send(); });
    connect(tree_, &QTreeWidget::itemClicked, this, choose);
    connect(tree_, &QTreeWidget::itemClicked, this, [this] { showCurrent(); });
    connect(tree_, &QTreeWidget::itemActivated, this, choose);
    auditor.reported.listen(this, [this] { fill(); });
    fill();
}

std::vector<Finding> FindingList::selected() const {
    std::vector<Finding> findings;
    for (QTreeWidgetItemIterator each(tree_); *each != nullptr; ++each) {
        const QTreeWidgetItem* item = *each;
        const bool isSelected = item->isSelected() || (item->parent() != nullptr && item->parent()->isSelected());
        if (const QVariant place = item->data(0, findingRole); isSelected && place.isValid()) {
            findings.push_back(auditor_.report().findings.at(place.toUInt()));
        }
    }
    return findings;
}

void FindingList::showCurrent() {
    // A row that moves from under the button is never clicked.
    if (QGuiApplication::mouseButtons() == Qt::NoButton) {
        tree_->scrollToItem(tree_->currentItem());
    }
}

/// Empty if the list has no groups.
QString FindingList::groupOf(const Finding& finding) const {
    const bool isOfZone = finding.fault().cause->rule.blames == Blame::Zone;
    const core::Names& zones = finding.worst().zones;
    switch (static_cast<Grouping>(grouping_->currentIndex())) {
    case Grouping::Kind:
        return kindHeading(finding.kind);
    case Grouping::Zone:
        return isOfZone ? toQt(finding.fault().culprit) : toQt(zones.empty() ? "In no zone" : zones.front());
    case Grouping::Shot:
        return isOfZone || finding.fault().culprit.empty() ? "Of no shot" : toQt(finding.fault().culprit);
    default:
        return {};
    }
}

QTreeWidgetItem* FindingList::addRow(const Finding& finding, QTreeWidgetItem* parent) const {
    const std::string where = culpritsOf(finding) + " · " + placeText(glm::round(finding.worst().position));
    auto* item = new QTreeWidgetItem(parent, {toQt(finding.title + "\n" + where)});
    item->setIcon(0, iconOfFinding(finding));
    item->setForeground(0, finding.accepted ? theme::faint : theme::text);
    item->setToolTip(0, plainTip(toQt(finding.message + "\n" + where)));
    return item;
}

/// The selection and the scroll stay, as the list is filled again after every edit.
void FindingList::fill() {
    QStringList kept;
    for (const QTreeWidgetItem* item : tree_->selectedItems()) {
        kept << item->text(0);
    }
    const int scroll = tree_->verticalScrollBar()->value();
    QSignalBlocker quiet(tree_);
    tree_->clear();
    std::map<QString, QTreeWidgetItem*> groups{{{}, tree_->invisibleRootItem()}};
    const auto parentOf = [&](const Finding& finding) {
        QTreeWidgetItem*& group = groups[groupOf(finding)];
        group = group != nullptr ? group : new QTreeWidgetItem(tree_);
        return group;
    };
    const std::vector<Finding>& findings = auditor_.report().findings;
    std::map<const QTreeWidgetItem*, int> open;
    const auto addOpen = [&](bool failing) {
        for (uint place = 0; place < findings.size(); ++place) {
            const Finding& finding = findings[place];
            if (finding.fails() == failing && passesFilter(finding, filter_->text(), standingOf(finding))) {
                QTreeWidgetItem* item = addRow(finding, parentOf(finding));
                item->setData(0, findingRole, place);
                item->setSelected(kept.contains(item->text(0)));
                ++open[item->parent()];
            }
        }
    };
    addOpen(true);
    for (const Finding& finding : auditor_.fixed()) {
        if (passesFilter(finding, filter_->text(), "fixed")) {
            QTreeWidgetItem* item = addRow(finding, parentOf(finding));
            item->setText(0, "Fixed: " + item->text(0));
            item->setIcon(0, icon("check2", theme::success));
            item->setForeground(0, theme::success);
        }
    }
    addOpen(false);
    groups.erase(QString());
    for (const auto& [name, group] : groups) {
        group->setText(0, name + QString(" (%1)").arg(open[group]));
    }
    tree_->setRootIsDecorated(!groups.empty());
    tree_->expandAll();
    tree_->verticalScrollBar()->setValue(scroll);
    quiet.unblock();
    selectionChanged.send();
}

} // namespace sightline::views
