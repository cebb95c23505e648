#include "views/panels/mend_dialog.h"

#include "views/base/theme.h"
#include "views/controllers/video.h"
#include "views/panels/before_and_after.h"
#include "views/panels/finding_list.h"
#include "views/widgets/controls.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPushButton>

namespace sightline::views {

using namespace model;

Fixes askWhichMendsToKeep(QWidget* parent, const std::vector<Mend>& mends, const Audit& audit, Studio& studio) {
    BeforeAndAfter dialog(parent, "Fixes",
                          "With each of these, the walks were played again: the finding was gone, and there was "
                          "nothing new. Untick any that you do not want.");
    std::vector<QCheckBox*> boxes;
    for (const Mend& mend : mends) {
        const Finding& first = mend.findings.front();
        QCheckBox* box =
            boxes.emplace_back(new QCheckBox(literalText(toQt(culpritsOf(first) + ": " + mend.fix.label))));
        box->setChecked(true);
        const std::string others =
            mend.findings.size() > 1 ? " It mends " + counted(mend.findings.size(), "finding") + "." : "";
        dialog.add(box, toQt(first.message + others),
                   pictureOfEvidence(mend.evidence, mend.before, audit, BeforeAndAfter::pictureSize, studio),
                   pictureOfEvidence(mend.evidence, mend.after, audit, BeforeAndAfter::pictureSize, studio));
    }
    dialog.buttons()->addButton("Keep the Ticked", QDialogButtonBox::AcceptRole)->setDefault(true);
    dialog.buttons()->addButton(QDialogButtonBox::Cancel);
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    Fixes kept;
    for (std::size_t index = 0; index < mends.size(); ++index) {
        if (isAccepted && boxes[index]->isChecked()) {
            kept.push_back(mends[index].fix);
        }
    }
    return kept;
}

} // namespace sightline::views
