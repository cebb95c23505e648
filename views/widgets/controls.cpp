#include "views/widgets/controls.h"

#include "views/base/background.h"
#include "views/base/theme.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace sightline::views {
namespace {

bool stepping = false;

class PaintWatcher : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint && stale) {
            ask();
        }
        return false;
    }

    bool stale = true;
    std::function<void()> ask;
};

class TextBox : public QLineEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Escape) {
            QLineEdit::keyPressEvent(event);
            return;
        }
        // With nothing typed to take back, it is for whatever else Esc ends.
        event->setAccepted(isModified());
        while (isUndoAvailable()) {
            undo();
        }
        setModified(false);
        clearFocus();
    }
};

} // namespace

NumberBox::NumberBox(double least, double most, const QString& unit, const std::function<void(double)>& edited)
    : least_(least), most_(most) {
    setDecimals(6);
    setLimits(least, most, unit);
    setButtonSymbols(NoButtons);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QDoubleSpinBox::valueChanged, this, edited);
}

void NumberBox::setLimits(double least, double most, const QString& unit) {
    const QSignalBlocker notAnEdit(this);
    least_ = least;
    most_ = most;
    setRange(least, most);
    setSingleStep(most - least <= 20 ? 0.05 : 1);
    setSuffix(unit.isEmpty() || unit.startsWith(u'°') ? unit : " " + unit);
}

void NumberBox::display(double value) {
    if ((!hasFocus() || !lineEdit()->isModified()) && (mixed_ || value != this->value() || hasFocus())) {
        const QSignalBlocker quiet(this);
        mixed_ = false;
        setSpecialValueText({});
        setRange(std::min(least_, value), std::max(most_, value));
        setValue(value);
        if (!hasFocus()) {
            lineEdit()->setCursorPosition(0);
        }
    }
}

void NumberBox::displayMixed() {
    // A value that cannot be typed, so that any number counts as an edit.
    display(least_ - 1);
    mixed_ = value() < least_;
    if (mixed_) {
        setSpecialValueText("—");
    }
}

bool NumberBox::isStepping() {
    return stepping;
}

void NumberBox::stepBy(int steps) {
    stepping = true;
    QDoubleSpinBox::stepBy(mixed_ ? 0 : steps);
    stepping = false;
}

QString NumberBox::textFromValue(double value) const {
    return QString::number(value + 0.0, 'f', QLocale::FloatingPointShortest);
}

QString NumberBox::bare(QString text) const {
    return text.remove(suffix().trimmed()).replace(',', '.').trimmed();
}

double NumberBox::valueFromText(const QString& text) const {
    const double typed = text == specialValueText() ? value() : bare(text).toDouble();
    return typed == value() ? typed : std::clamp(typed, least_, most_);
}

QValidator::State NumberBox::validate(QString& text, int& /*position*/) const {
    bool isNumber = false;
    const double value = bare(text).toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? QValidator::Acceptable : QValidator::Intermediate;
}

void NumberBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
    if (hasFocus()) {
        QDoubleSpinBox::wheelEvent(event);
    }
}

void NumberBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        event->setAccepted(lineEdit()->text() != textFromValue(value()) + suffix());
        lineEdit()->setText(textFromValue(value()) + suffix());
        clearFocus();
        return;
    }
    QDoubleSpinBox::keyPressEvent(event);
    // Letting go of the keyboard makes undo and the tools' keys work again.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        clearFocus();
    }
}

QSize NumberBox::sizeHint() const {
    return {80, QDoubleSpinBox::sizeHint().height()};
}

QSize NumberBox::minimumSizeHint() const {
    return {44, QDoubleSpinBox::minimumSizeHint().height()};
}

ChoiceBox::ChoiceBox(const std::function<void(int)>& chosen) {
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    connect(this, &QComboBox::activated, this, chosen);
}

void ChoiceBox::display(const QStringList& items, int current) {
    if (property("items").toStringList() != items) {
        setProperty("items", items);
        clear();
        addItems(items);
    }
    setCurrentIndex(current);
}

void ChoiceBox::showPopup() {
    aboutToChoose();
    QComboBox::showPopup();
}

void ChoiceBox::keyPressEvent(QKeyEvent* event) {
    aboutToChoose();
    QComboBox::keyPressEvent(event);
}

void ChoiceBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

QLabel* plainLabel(const QString& text, const char* style) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setObjectName(style);
    return label;
}

QLineEdit* textBox(const std::function<void(const QString&)>& edited) {
    auto* line = new TextBox;
    QObject::connect(line, &QLineEdit::editingFinished, line, [=] {
        if (line->isModified()) {
            line->setModified(false);
            edited(line->text().trimmed());
        }
    });
    QObject::connect(line, &QLineEdit::returnPressed, line, &QWidget::clearFocus, Qt::QueuedConnection);
    return line;
}

void finishTyping() {
    QWidget* focused = QApplication::focusWidget();
    if (qobject_cast<QLineEdit*>(focused) != nullptr || qobject_cast<QAbstractSpinBox*>(focused) != nullptr) {
        focused->clearFocus();
    }
}

QWidget* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return row;
}

QToolButton* iconButton(const QString& iconName, const QString& tip, const std::function<void()>& clicked) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setText(tip);
    button->setToolTip(plainTip(tip));
    QObject::connect(button, &QToolButton::clicked, button, [clicked] {
        finishTyping();
        clicked();
    });
    return button;
}

double roundStep(double least) {
    constexpr std::array multiples{1.0, 2.0, 5.0, 10.0};
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * *std::lower_bound(multiples.begin(), multiples.end() - 1, least / power);
}

QString literalText(QString text) {
    return text.replace('&', "&&");
}

std::function<void()> whenSeen(QWidget* widget, int milliseconds, const std::function<void()>& refresh) {
    auto* watcher = new PaintWatcher(widget);
    watcher->ask = soon(widget, milliseconds, [=] {
        if (!widget->visibleRegion().isEmpty()) {
            watcher->stale = false;
            refresh();
        }
    });
    widget->installEventFilter(watcher);
    return [watcher] {
        watcher->stale = true;
        watcher->ask();
    };
}

} // namespace sightline::views
