#include "model/audit/fixes.h"
#include "model/project/objects.h"
#include "views/base/theme.h"
#include "views/panels/finding_list.h"
#include "views/panels/mend_dialog.h"
#include "views/panels/panels.h"
#include "views/widgets/controls.h"

#include <QInputDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>
#include <QToolBar>
#include <QVBoxLayout>

namespace sightline::views {
namespace {

using namespace model;

/// The zone, shot or camera that is to blame.
Id culpritOf(const Finding& finding, const Project& project) {
    const std::string& name = finding.fault().culprit;
    if (const core::Zone* zone = findNamed(project.rig.zones, name);
        zone != nullptr && finding.fault().cause->rule.blames == Blame::Zone) {
        return zone->id;
    }
    if (finding.fault().cause->rule.blames == Blame::ZoneEdges) {
        const core::Zone* best = nullptr;
        for (const core::Zone& zone : project.rig.zones) {
            const bool asksForIt = zone.shot == name || zone.shot == finding.fault().other;
            if (std::ranges::count(finding.objects, zone.name) > 0 && (best == nullptr || asksForIt)) {
                best = &zone;
            }
        }
        if (best != nullptr) {
            return best->id;
        }
    }
    return cameraNamed(project, name);
}

class AuditPanel : public QWidget {
public:
    AuditPanel(Document& document, Play& play, Review& review, Auditor& auditor, Studio& studio, Messages& messages,
               QToolBar* bar)
        : document_(document), play_(play), review_(review), messages_(messages), auditor_(auditor), studio_(studio),
          list_(new FindingList(auditor)) {
        fix_->setObjectName("fix");
        fix_->setToolTip("Search for a small change that mends it, and show it before and after");
        accept_->setObjectName("accept");
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 6);
        layout->addWidget(bar);
        for (QWidget* widget :
             std::initializer_list<QWidget*>{summary_, list_, message_, advice_, buttons_, stale_, progress_}) {
            layout->addWidget(widget, widget == list_ ? 1 : 0);
        }
        for (QLabel* label : {summary_, stale_, message_, advice_}) {
            label->setWordWrap(true);
            label->setContentsMargins(8, 0, 8, 0);
            label->setMinimumWidth(100);
        }
        setFocusProxy(list_);
        connect(fix_, &QPushButton::clicked, this, [this] { searchForFixes(); });
        connect(accept_, &QPushButton::clicked, this, [this] { toggleAcceptance(); });
        list_->selectionChanged.listen(this, [this] { explain(); });
        list_->chosen.listen(this, [this] { replay(list_->selected().front()); });
        auditor_.reported.listen(this, [this] { summarise(); });
        auditor_.progressed.listen(this, [this] { summarise(); });
        auditor_.mended.listen(this, soon(this, 0, [this] { offerMends(); }));
        document.changed.listen(this, whenSeen(summary_, 200, [this] { summarise(); }));
        summarise();
        explain();
    }

private:
    void summarise() {
        const Report& report = auditor_.report();
        QStringList lines{
            "An audit sends simulated players over the whole level, and lists where the camera fails them."};
        QStringList untried;
        if (auditor_.audit()) {
            lines = {toQt(report.tally() + ". " + report.extent())};
            std::ranges::transform(report.notes, std::back_inserter(lines), qOverload<const std::string&>(toQt));
            std::ranges::transform(report.untried, std::back_inserter(untried), qOverload<const std::string&>(toQt));
        }
        summary_->setText(lines.join('\n') + (untried.empty() ? "" : " Point here for what was not tried."));
        summary_->setToolTip(untried.empty() ? "" : plainTip("Not tried:\n" + untried.join('\n')));
        stale_->setVisible(auditor_.isStale() && !auditor_.isRunning());
        progress_->setVisible(auditor_.isRunning());
        progress_->setFormat(toQt(progressText(auditor_.stage(), auditor_.progress())));
        progress_->setValue(auditor_.stage() == AuditStage::Surveying ? 0
                                                                      : static_cast<int>(auditor_.progress() * 100));
        const auto open =
            std::ranges::count_if(report.findings, [](const Finding& finding) { return !finding.accepted; });
        setWindowTitle(open > 0 ? QString("Audit (%1)").arg(open) : "Audit");
    }

    static bool areAccepted(const std::vector<Finding>& findings) {
        return std::ranges::all_of(findings, [](const Finding& finding) { return finding.accepted.has_value(); });
    }

    void explain() {
        const std::vector<Finding> findings = list_->selected();
        const bool isOne = findings.size() == 1;
        const QString count = isOne ? "" : QString(" %1").arg(findings.size());
        const auto hasFixes = [](const Finding& finding) {
            return finding.fault().cause->fixes != nullptr && !finding.accepted;
        };
        message_->setVisible(isOne);
        advice_->setVisible(isOne);
        buttons_->setVisible(!findings.empty());
        fix_->setVisible(std::ranges::any_of(findings, hasFixes) && !auditor_.report().isOfRecording);
        fix_->setText("Fix" + count + "…");
        accept_->setText(areAccepted(findings) ? "Withdraw Acceptance" : "Accept" + count + "…");
        if (isOne) {
            const Finding& finding = findings.front();
            message_->setText(toQt(finding.message));
            advice_->setText(toQt(finding.accepted ? "Accepted: " + *finding.accepted : finding.advice));
            // Once the words have taken their room from the list.
            QTimer::singleShot(0, this, [this] {
                layout()->activate();
                list_->showCurrent();
            });
        }
    }

    void replay(const Finding& finding) {
        const Evidence evidence = auditor_.audit()->evidence(finding);
        play_.stop();
        document_.select(culpritOf(finding, document_.project()));
        if (!auditor_.isOfOpenRecording()) {
            review_.open(evidence.feed, finding.title);
        }
        review_.pointOut({evidence.time - 2.5, evidence.time + 2.5}, finding.title + " · " + culpritsOf(finding));
    }

    void searchForFixes() {
        if (const std::string refusal = auditor_.searchForFixes(list_->selected()); !refusal.empty()) {
            messages_.refuse(refusal);
        }
    }

    void offerMends() {
        const std::vector<Mend> mends = auditor_.mending().mends;
        if (const std::vector<std::string>& misses = auditor_.mending().nearMisses; mends.empty() && !misses.empty()) {
            messages_.refuse(misses.front());
            return;
        }
        if (mends.empty()) {
            messages_.refuse(
                "No small change was found that mends it and brings nothing new. The advice says what to try.");
            return;
        }
        const Fixes kept = askWhichMendsToKeep(this, mends, *std::shared_ptr(auditor_.audit()), studio_);
        if (!kept.empty()) {
            document_.edit(kept.size() == 1 ? kept.front().label : "Fix findings", inTurn(kept).apply);
            messages_.say("Made " + counted(kept.size(), "change") + ". Ctrl+Z takes " +
                          (kept.size() == 1 ? "it" : "them all") + " back.");
        }
    }

    void toggleAcceptance() {
        std::vector<Finding> findings = list_->selected();
        if (areAccepted(findings)) {
            document_.edit("Withdraw acceptance", [&](Project& project) {
                for (const Finding& finding : findings) {
                    std::erase_if(project.accepted,
                                  [&](const Acceptance& acceptance) { return covers(acceptance, finding.worst()); });
                }
            });
            return;
        }
        std::erase_if(findings, [](const Finding& finding) { return finding.accepted; });
        const QString question =
            findings.size() == 1
                ? QString("This accepts it within %1 m. Why may it stay?").arg(findings.front().acceptance({}).radius)
                : QString("Why may these %1 stay?").arg(findings.size());
        const QString reason = QInputDialog::getText(this, "Accept", question).trimmed();
        if (!reason.isEmpty()) {
            document_.edit("Accept finding", [&](Project& project) {
                for (const Finding& finding : findings) {
                    project.accepted.push_back(finding.acceptance(reason.toStdString()));
                }
                assignIds(project);
            });
        }
    }

    Document& document_;
    Play& play_;
    Review& review_;
    Messages& messages_;
    Auditor& auditor_;
    Studio& studio_;
    FindingList* list_;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* summary_ = plainLabel({}, "faint");
    QLabel* message_ = plainLabel();
    QLabel* stale_ = plainLabel("The project has changed since this report.", "faint");
    QLabel* advice_ = plainLabel({}, "faint");
    QPushButton* fix_ = new QPushButton(icon("wrench"), "");
    QPushButton* accept_ = new QPushButton;
    QWidget* buttons_ = rowOf({fix_, accept_});
};

} // namespace

QWidget* makeAuditPanel(Document& document, Play& play, Review& review, Auditor& auditor, Studio& studio,
                        Messages& messages, QToolBar* bar) {
    return new AuditPanel(document, play, review, auditor, studio, messages, bar);
}

} // namespace sightline::views
