#include "views/panels/before_and_after.h"

#include "views/widgets/controls.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QScrollArea>

namespace sightline::views {

BeforeAndAfter::BeforeAndAfter(QWidget* parent, const QString& title, const QString& introduction)
    : QDialog(parent), rows_(new QVBoxLayout), buttons_(new QDialogButtonBox) {
    setWindowTitle(title);
    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->addLayout(rows_);
    column->addStretch();
    rows_->setSpacing(18);
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setWidget(list);
    QLabel* lead = plainLabel(introduction);
    lead->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(lead);
    layout->addWidget(scroller, 1);
    layout->addWidget(buttons_);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize(2 * pictureSize.width() + 80, 680);
}

void BeforeAndAfter::add(QWidget* heading, const QString& details, const QImage& before, const QImage& after) {
    auto* row = new QGridLayout;
    row->setSpacing(4);
    QLabel* words = plainLabel(details, "faint");
    words->setWordWrap(true);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(heading, 0, 0, 1, 2);
    row->addWidget(words, 1, 0, 1, 2);
    int column = 0;
    for (const auto& [name, image] : {std::pair("Before", before), std::pair("After", after)}) {
        auto* picture = new QLabel;
        picture->setPixmap(QPixmap::fromImage(image));
        picture->setAccessibleName(name);
        row->addWidget(picture, 2, column);
        row->addWidget(plainLabel(name, "faint"), 3, column++);
    }
    rows_->addLayout(row);
}

} // namespace sightline::views
