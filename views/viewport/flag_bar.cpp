#include "model/project/references.h"
#include "views/base/theme.h"
#include "views/viewport/bars.h"
#include "views/widgets/controls.h"

#include <QAction>

namespace sightline::views {
namespace {

using namespace model;

class FlagBar : public QWidget {
public:
    FlagBar(Document& document, Play& play) : document_(document), play_(play) {
        document.changed.listen(this, [this] { refresh(); });
        play.toggled.listen(this, [this] { refresh(); });
        hide();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        arrange();
    }

private:
    void refresh() {
        Session* session = play_.session();
        if (session != nullptr) {
            listFlags(namesFor(document_.project(), core::Refers::Flag));
            for (std::size_t index = 0; index < names_.size(); ++index) {
                session->setFlag(names_[index], buttons_[index]->isChecked());
            }
        }
        setVisible(session != nullptr && !names_.empty());
    }

    void listFlags(const core::Names& names) {
        if (std::exchange(names_, names) == names) {
            return;
        }
        qDeleteAll(std::exchange(buttons_, {}));
        for (const std::string& name : names) {
            const QString key = buttons_.size() < 9 ? QString::number(buttons_.size() + 1) : "";
            const QString hint = key.isEmpty() ? "" : " (" + key + ")";
            auto* button = new QToolButton(this);
            auto* flag = new QAction(icon("flag"), literalText(toQt(name)), button);
            flag->setCheckable(true);
            flag->setChecked(play_.session()->flags().contains(name));
            flag->setShortcut(key);
            flag->setIconText(flag->text() + hint);
            flag->setToolTip(plainTip("Raise or lower the flag " + toQt(name) + hint));
            connect(flag, &QAction::triggered, this, [this] { refresh(); });
            button->setDefaultAction(flag);
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button->setFocusPolicy(Qt::NoFocus);
            button->show();
            buttons_.push_back(button);
        }
        arrange();
    }

    /// As words fill lines.
    void arrange() {
        constexpr int gap = 4;
        QRect last(0, gap, 0, 0);
        for (QToolButton* button : buttons_) {
            QRect next(last.topRight() + QPoint(gap, 0),
                       button->sizeHint().boundedTo({width() - 2 * gap, QWIDGETSIZE_MAX}));
            if (next.right() >= width() && button != buttons_.front()) {
                next.moveTopLeft({gap - 1, last.bottom() + gap});
            }
            button->setGeometry(next);
            last = next;
        }
        setFixedHeight(last.bottom() + gap);
    }

    Document& document_;
    Play& play_;
    core::Names names_;
    std::vector<QToolButton*> buttons_;
};

} // namespace

QWidget* makeFlagBar(Document& document, Play& play) {
    return new FlagBar(document, play);
}

} // namespace sightline::views
