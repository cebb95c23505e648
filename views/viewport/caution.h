#pragma once

#include "views/base/theme.h"
#include "views/widgets/controls.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace sightline::views {

/// A line of words, with buttons for what can be done about it.
class Caution : public QFrame {
public:
    Caution() {
        setObjectName("caution");
        text_->setWordWrap(true);
        layout_->addWidget(text_, 1);
        hide();
    }

    QPushButton* offer(const char* name, const QString& label, const std::function<void()>& act) {
        auto* button = new QPushButton(label);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, act);
        layout_->addWidget(button);
        return button;
    }

    /// Empty hides the bar.
    void say(const std::string& text) {
        text_->setText(toQt(text));
        setVisible(!text.empty());
    }

private:
    QHBoxLayout* layout_ = new QHBoxLayout(this);
    QLabel* text_ = plainLabel();
};

} // namespace sightline::views
