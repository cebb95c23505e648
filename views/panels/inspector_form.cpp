#include "views/panels/inspector_form.h"

#include "model/project/sharing.h"
#include "views/base/theme.h"
#include "views/widgets/controls.h"

#include <QEvent>
#include <QLocale>
#include <QPushButton>
#include <QStyle>
#include <fmt/core.h>

namespace sightline::views {

using namespace model;

namespace {

constexpr const char* seldomTunedKey = "(more)";

std::string helpOf(const core::Field& field) {
    constexpr double practicallyUnlimited = 1e6;
    if (field.max >= practicallyUnlimited && field.min >= 0) {
        return fmt::format("{}\nAt least {} {}", field.help,
                           QString::number(field.min, 'f', QLocale::FloatingPointShortest).toStdString(), field.unit);
    }
    if (field.max < practicallyUnlimited) {
        return fmt::format("{}\nFrom {} to {} {}", field.help, field.min, field.max, field.unit);
    }
    return field.help;
}

/// The unit of a row of numbers is on its label, because the boxes have no room for it.
QString labelOf(const core::Field& field, const core::Slot& slot) {
    const bool hasParts = std::holds_alternative<dvec3*>(slot) || std::holds_alternative<core::Points*>(slot) ||
                          std::holds_alternative<core::Path*>(slot);
    const QString unit = std::holds_alternative<dquat*>(slot) ? "°" : (hasParts ? field.unit : "");
    return unit.isEmpty() ? field.label : QString("%1 (%2)").arg(field.label, unit);
}

/// Sets a property that the style sheet reads.
void restyle(QWidget* widget, const char* property, const QVariant& value) {
    if (widget->property(property) != value) {
        widget->setProperty(property, value);
        widget->style()->polish(widget);
    }
}

void addNote(QFormLayout* form, const std::string& text) {
    QLabel* note = plainLabel(toQt(text), "faint");
    note->setWordWrap(true);
    form->addRow(note);
}

QFormLayout* formIn(QWidget* widget) {
    auto* form = new QFormLayout(widget);
    form->setVerticalSpacing(4);
    form->setHorizontalSpacing(8);
    return form;
}

QWidget* sectionBody() {
    auto* body = new QWidget;
    formIn(body)->setContentsMargins(10, 0, 0, 4);
    return body;
}

} // namespace

InspectorForm::InspectorForm(Binding root, QString search, std::set<std::string>& open, QLabel& help)
    : root_(std::move(root)), search_(std::move(search)), open_(open), help_(help) {
    QFormLayout* form = formIn(this);
    form->setContentsMargins(8, 8, 8, 8);
    if (page().ids.empty()) {
        addNote(form, "Select something in the viewport or the outliner to edit it here.");
    } else {
        addSelection(form);
    }
}

std::set<std::string> InspectorForm::sectionsRound(const std::string& key) {
    std::set<std::string> sections{seldomTunedKey};
    for (std::size_t end = key.find('.'); end != std::string::npos; end = key.find('.', end + 1)) {
        sections.insert(key.substr(0, end));
    }
    return sections;
}

void InspectorForm::refresh() {
    for (const std::function<void()>& refreshField : refreshes_) {
        refreshField();
    }
}

QWidget* InspectorForm::editorOf(const std::string& key) const {
    const auto caption = std::ranges::find(captions_, key, &Caption::key);
    return caption != captions_.end() ? caption->editor : nullptr;
}

bool InspectorForm::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        help_.setText(watched->property("help").toString());
    }
    return false;
}

const Binding::Page& InspectorForm::page() const {
    return *root_.page.lock();
}

/// Whether all of the selection is included or locked.
bool InspectorForm::isFixed() const {
    return std::ranges::all_of(page().ids,
                               [&](Id id) { return isShared(id) || root_.display->visibility().locked.contains(id); });
}

void InspectorForm::addSelection(QFormLayout* form) {
    addHeading(form);
    const int firstField = form->rowCount();
    addFields(form, page().objects.back(), root_);
    if (isFixed()) {
        for (int row = firstField; row < form->rowCount(); ++row) {
            QWidget* widget = form->itemAt(row, QFormLayout::FieldRole)->widget();
            widget->setEnabled(widget->objectName() == "section");
        }
    }
    if (form->rowCount() == firstField && !search_.isEmpty()) {
        addNote(form, "No field matches the search.");
    }
}

/// By its own label or key, or by those of its groups.
bool InspectorForm::isSought(const Binding& binding) const {
    QString words = toQt(binding.keyPath());
    for (const core::Field* step : binding.path) {
        words += step->isInline() ? QString() : QString(" ") + step->label;
    }
    return std::ranges::all_of(search_.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return words.contains(word, Qt::CaseInsensitive); });
}

/// The leading object, if it is a shot with a base.
const core::Shot* InspectorForm::basedShot() const {
    const core::Object& lead = page().objects.back();
    const auto* shot =
        lead.table == core::defaultsOf<core::Shot>().table ? static_cast<core::Shot*>(lead.data) : nullptr;
    return shot != nullptr && !shot->base.empty() ? shot : nullptr;
}

bool InspectorForm::isOverridden(const std::string& key) const {
    const auto isWithin = [&](const std::string& own) { return core::liesWithin(own, key); };
    return basedShot() != nullptr &&
           std::any_of(basedShot()->overrides.begin(), basedShot()->overrides.end(), isWithin);
}

QWidget* InspectorForm::withRevert(QWidget* editor, QLabel* label, const std::string& key) {
    QToolButton* revert =
        iconButton("arrow-counterclockwise", "Take this from the base again", [this, key, ids = page().ids] {
            root_.document->edit("Revert to base", [&](Project& project) {
                for (core::Shot& shot : project.rig.shots) {
                    std::erase(shot.overrides, isAmong(ids, shot.id) ? key : "");
                }
            });
        });
    revert->setObjectName(toQt("revert " + key));
    refreshes_.emplace_back([=, this] {
        revert->setVisible(isOverridden(key));
        restyle(label, "overridden", isOverridden(key));
    });
    QWidget* row = rowOf({editor, revert});
    static_cast<QBoxLayout*>(row->layout())->setStretch(0, 1);
    return row;
}

void InspectorForm::addHeading(QFormLayout* form) {
    const Id lead = page().ids.back();
    auto* picture = new QLabel;
    QLabel* title = plainLabel({}, "heading");
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    picture->setFixedSize(20, 26);
    picture->setPixmap(icon(iconName(root_.document->project(), lead)).pixmap(16));
    form->addRow(rowOf({picture, title}));
    refreshes_.emplace_back([this, title, lead] {
        const std::size_t count = page().ids.size();
        title->setText(count > 1 ? QString("%1 objects").arg(count)
                                 : toQt(locate(root_.document->project(), lead).label));
    });
    if (page().ids.size() == 1 && isShared(lead)) {
        addNote(form, "This comes from " + root_.document->project().library->originOf(lead) +
                          ". Edit it there for every level, or override it for this one.");
        auto* button = new QPushButton("Override Here");
        button->setObjectName("override");
        connect(button, &QPushButton::clicked, this, [this, lead] {
            root_.document->add("Override", [&](Project& project) { return overrideShared(project, lead); });
        });
        form->addRow(button);
    } else if (root_.display->visibility().locked.contains(lead)) {
        addNote(form, "This is locked. The padlock in the outliner unlocks it.");
    }
}

/// Whether every selected object has the field, and it makes sense to set them all alike.
bool InspectorForm::isCommon(const Binding& binding) const {
    const core::Slot slot = binding.slot();
    const bool hasRows = std::holds_alternative<core::Points*>(slot) || std::holds_alternative<core::Path*>(slot) ||
                         std::holds_alternative<core::NamedNumbers*>(slot) || std::holds_alternative<core::List>(slot);
    return page().ids.size() == 1 ||
           (binding.otherSlots().size() + 1 == page().ids.size() && binding.keyPath() != "name" && !hasRows);
}

/// Plain fields come first, then groups, and last what is seldom tuned.
void InspectorForm::addFields(QFormLayout* form, core::Object object, const Binding& owner) {
    std::vector<Binding> bindings;
    listFields(object, owner, bindings);
    const auto isGroup = [](const Binding& each) {
        return std::holds_alternative<core::Object>(each.slot()) && !isFollows(each.slot());
    };
    const auto isFolded = [&](const Binding& each) { return each.field().isSeldomTuned && search_.isEmpty(); };
    std::ranges::stable_sort(bindings, {},
                             [&](const Binding& each) { return std::pair(isFolded(each), isGroup(each)); });
    QWidget* folded = nullptr;
    QStringList labels;
    for (const Binding& binding : bindings) {
        if (isGroup(binding)) {
            addGroup(form, binding);
        } else if (isFolded(binding)) {
            folded = folded != nullptr ? folded : sectionBody();
            labels << binding.field().label;
            addField(static_cast<QFormLayout*>(folded->layout()), binding);
        } else if (isSought(binding)) {
            addField(form, binding);
        }
    }
    if (folded != nullptr) {
        QToolButton* heading = addSection(form, seldomTunedKey, folded);
        heading->setText("More");
        heading->setToolTip(labels.join(", "));
    }
}

void InspectorForm::listFields(core::Object object, const Binding& owner, std::vector<Binding>& bindings) const {
    for (const core::Field& field : object.table->fields) {
        if (!field.appliesTo(object.data)) {
            continue;
        }
        Binding binding = owner;
        binding.path.push_back(&field);
        if (field.isInline()) {
            listFields(std::get<core::Object>(field.slot(object.data)), binding, bindings);
        } else if (isCommon(binding)) {
            bindings.push_back(binding);
        }
    }
}

void InspectorForm::addField(QFormLayout* form, const Binding& binding) {
    const FieldEditor editor = makeFieldEditor(binding);
    if (editor.widget == nullptr) {
        return;
    }
    const core::Field& field = binding.field();
    const core::Slot slot = binding.slot();
    QLabel* label = plainLabel(labelOf(field, slot));
    label->setMinimumWidth(96);
    editor.widget->setObjectName(toQt(binding.keyPath()));
    addCaption({&field, binding.keyPath(), label, editor.widget});
    const bool inherits = basedShot() != nullptr && field.exported && binding.keyPath() != "name";
    const FieldEditor driven = withDriverButton(binding, editor);
    QWidget* widget = inherits ? withRevert(driven.widget, label, binding.keyPath()) : driven.widget;
    if (std::holds_alternative<core::Path*>(slot) || std::holds_alternative<core::List>(slot)) {
        form->addRow(label);
        form->addRow(widget);
    } else {
        form->addRow(label, widget);
    }
    refreshes_.push_back(driven.refresh);
    if (field.idles != nullptr && !isFixed()) {
        refreshes_.emplace_back([=] {
            const bool isInUse = !binding.isIdle();
            label->setEnabled(isInUse);
            driven.widget->setEnabled(isInUse);
        });
    }
}

void InspectorForm::addGroup(QFormLayout* form, const Binding& binding) {
    QWidget* body = sectionBody();
    auto* inner = static_cast<QFormLayout*>(body->layout());
    addFields(inner, std::get<core::Object>(binding.slot()), binding);
    if (inner->rowCount() == 0) {
        delete body;
        return;
    }
    const std::string key = binding.keyPath();
    if (key == "shake") {
        const FieldEditor tools = makeShakeTools(binding);
        inner->insertRow(0, tools.widget);
        refreshes_.push_back(tools.refresh);
    }
    QToolButton* heading = addSection(form, key, body);
    refreshes_.emplace_back([=, this] {
        const std::optional<core::Slot> enabled = slotAt(std::get<core::Object>(binding.slot()), "enabled");
        const bool off = enabled && !*std::get<bool*>(*enabled);
        heading->setText(QString(binding.field().label) + (off ? " (off)" : "") + (isOverridden(key) ? " •" : ""));
    });
    addCaption({&binding.field(), key, heading, heading});
}

/// Returns its heading. A search opens them all.
QToolButton* InspectorForm::addSection(QFormLayout* form, const std::string& key, QWidget* body) {
    auto* heading = new QToolButton;
    const auto display = [=](bool isOpen) {
        heading->setIcon(icon(isOpen ? "chevron-down" : "chevron-right", theme::faint));
        body->setVisible(isOpen);
    };
    heading->setObjectName("section");
    heading->setIconSize({11, 11});
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(heading, &QToolButton::clicked, this, [=, this] {
        open_.erase(key);
        if (body->isHidden()) {
            open_.insert(key);
        }
        display(open_.contains(key));
    });
    form->addRow(heading);
    form->addRow(body);
    display(open_.contains(key) || !search_.isEmpty());
    return heading;
}

void InspectorForm::addCaption(const Caption& caption) {
    for (QWidget* widget : {caption.label, caption.editor}) {
        widget->installEventFilter(this);
    }
    explain(caption, helpOf(*caption.field));
    captions_.push_back(caption);
}

void InspectorForm::explain(const Caption& caption, const std::string& text) {
    for (QWidget* widget : {caption.label, caption.editor}) {
        widget->setToolTip(plainTip(toQt(text)));
        widget->setProperty("help", toQt(text));
    }
}

void InspectorForm::markProblems(const Checker& checker) {
    for (const Caption& caption : captions_) {
        const Checker::Entry* entry = checker.entryFor(page().ids, caption.key);
        if (entry != nullptr) {
            explain(caption, entry->problem.message + "\n" + helpOf(*caption.field));
            restyle(caption.label, "problem", core::isError(entry->problem) ? "error" : "warning");
        } else if (caption.label->property("problem").isValid()) {
            explain(caption, helpOf(*caption.field));
            restyle(caption.label, "problem", {});
        }
    }
}

} // namespace sightline::views
