#include "model/document/edits.h"
#include "views/theme.h"
#include "views/viewport/bars.h"
#include "views/widgets/controls.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace sightline::views {

using namespace model;

QWidget* makeTagBar(Workspace& workspace) {
    auto* bar = new QFrame;
    auto* tags = new QComboBox;
    auto* done = new QPushButton("Done");
    QLabel* advice = plainLabel("Click parts to give or take it. Type a name for a tag of your own.", "faint");
    bar->setObjectName("banner");
    tags->setObjectName("brush tag");
    tags->setEditable(true);
    tags->setMinimumContentsLength(14);
    tags->setMaxVisibleItems(20);
    advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(bar);
    layout->addWidget(plainLabel("Tag"));
    layout->addWidget(tags);
    layout->addWidget(advice, 1);
    layout->addWidget(done);
    bar->hide();

    QObject::connect(done, &QPushButton::clicked, bar, [&workspace] { workspace.tools.choose(Tool::Move); });
    QObject::connect(tags, &QComboBox::currentTextChanged, bar,
                     [&workspace](const QString& tag) { workspace.tools.chooseTag(tag.trimmed().toStdString()); });
    workspace.tools.changed.listen([&workspace, bar, tags] {
        const bool wanted = workspace.tools.tool() == Tool::Tag;
        if (wanted && bar->isHidden()) {
            const QSignalBlocker quiet(tags);
            tags->clear();
            for (const std::string& name : namesFor(workspace.project(), core::Refers::Tag)) {
                tags->addItem(toQt(name));
            }
            tags->setCurrentText(toQt(workspace.tools.tag()));
        }
        bar->setVisible(wanted);
    });
    return bar;
}

} // namespace sightline::views
