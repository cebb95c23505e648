#include "model/project/sharing.h"
#include "views/base/theme.h"
#include "views/panels/field_editors.h"
#include "views/panels/panels.h"
#include "views/widgets/controls.h"

#include <QEvent>
#include <QFormLayout>
#include <QScrollArea>
#include <QScrollBar>

#include <QLineEdit>
#include <QLocale>
#include <QPushButton>
#include <QStyle>
#include <fmt/core.h>

namespace sightline::views {
namespace {

using namespace model;

/// What decides which widgets an object needs: the fields that apply, and how many rows each has.
using Shape = std::vector<std::pair<const core::Field*, std::size_t>>;

void addShape(core::Object object, Shape& shape) {
    for (const core::Field& field : object.table->fields) {
        if (!field.appliesTo(object.data)) {
            continue;
        }
        shape.emplace_back(&field, 0);
        std::visit(core::Overloaded{
                       [&](core::Object nested) { addShape(nested, shape); },
                       [&](core::Points* points) { shape.back().second = points->size(); },
                       [&](core::Names* names) {
                           shape.back().second = field.refers == core::Refers::Shot ? names->size() : 0;
                       },
                       [&](core::Path* points) { shape.back().second = points->size(); },
                       [&](core::NamedNumbers* values) { shape.back().second = values->size(); },
                       [&](core::List list) { shape.back().second = isRailKeys(list) ? list.size(list.vector) : 0; },
                       [](const auto& /*other*/) {},
                   },
                   field.slot(object.data));
    }
}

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

/// The widgets that name and explain one field or group.
struct Caption {
    const core::Field* field;
    std::string key;
    QWidget* label;
    QWidget* editor;
};

class Inspector : public QWidget {
public:
    explicit Inspector(Document& document, Checker& checker, Display& display, Viewer& viewer, Commands& commands)
        : document_(document), checker_(checker), display_(display), viewer_(viewer), commands_(commands) {
        setObjectName("inspector");
        scroll_->setWidgetResizable(true);
        scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        help_->setWordWrap(true);
        help_->setAlignment(Qt::AlignTop);
        help_->setFixedHeight(fontMetrics().height() * 3 + 10);
        help_->setContentsMargins(8, 4, 8, 0);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(search_);
        layout->addWidget(scroll_, 1);
        layout->addWidget(help_);
        setMinimumWidth(300);
        search_->setObjectName("field search");
        search_->setPlaceholderText("Find a field");
        search_->setClearButtonEnabled(true);
        connect(search_, &QLineEdit::textChanged, this, [this] { showAfresh(); });
        commands.fieldAsked.listen(this, [this] { reveal(commands_.askedField()); });
        document.opened.listen(this, [this] { page_.reset(); });
        display.visibilityChanged.listen(this, [this] { refresh(); });
        document.changed.listen(this, [this] { refresh(); });
        document.selected.listen(this, [this] { refresh(); });
        checker.checked.listen(this, [this] { markProblems(); });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
            help_->setText(watched->property("help").toString());
        }
        return false;
    }

private:
    /// The objects are looked up once here, because a large project takes a while to search.
    Binding::Page currentPage(Shape& shape) const {
        Binding::Page page{document_.selectedIds(), {}};
        for (const Id id : page.ids) {
            const Located located = locate(document_.project(), id);
            if (located.kind == Kind::Nothing) {
                return {};
            }
            page.objects.push_back(located.object);
            addShape(located.object, shape);
            const bool hasBase =
                located.kind == Kind::Shot && !static_cast<core::Shot*>(located.object.data)->base.empty();
            shape.emplace_back(nullptr, (hasBase ? 1 : 0) + (display_.visibility().locked.contains(id) ? 2 : 0));
        }
        return page;
    }

    void showAfresh() {
        shape_.clear();
        refresh();
    }

    void reveal(const std::string& key) {
        open_.insert(seldomTunedKey);
        for (std::size_t end = key.find('.'); end != std::string::npos; end = key.find('.', end + 1)) {
            open_.insert(key.substr(0, end));
        }
        search_->clear();
        showAfresh();
        // Once the new page has been laid out.
        QTimer::singleShot(0, this, [this, key] {
            if (const auto caption = std::ranges::find(captions_, key, &Caption::key); caption != captions_.end()) {
                QWidget* editor = caption->editor;
                scroll_->ensureWidgetVisible(editor);
                const QList<QWidget*> parts = QList{editor} + editor->findChildren<QWidget*>();
                const auto takesKeys = [](const QWidget* part) { return part->focusPolicy() != Qt::NoFocus; };
                if (const auto first = std::ranges::find_if(parts, takesKeys); first != parts.end()) {
                    (*first)->setFocus(Qt::TabFocusReason);
                }
            }
        });
    }

    /// By its own label or key, or by those of its groups.
    bool isSought(const Binding& binding) const {
        QString words = toQt(binding.keyPath());
        for (const core::Field* step : binding.path) {
            words += step->isInline() ? QString() : QString(" ") + step->label;
        }
        return std::ranges::all_of(search_->text().split(' ', Qt::SkipEmptyParts),
                                   [&](const QString& word) { return words.contains(word, Qt::CaseInsensitive); });
    }

    void refresh() {
        Shape shape;
        Binding::Page page = currentPage(shape);
        if (!page_ || page.ids != page_->ids || shape != shape_) {
            shape_ = std::move(shape);
            rebuild(std::move(page));
        } else {
            *page_ = std::move(page);
        }
        for (const std::function<void()>& refreshField : refreshes_) {
            refreshField();
        }
    }

    void rebuild(Binding::Page shown) {
        const int scrolled = page_ && page_->ids == shown.ids ? scroll_->verticalScrollBar()->value() : 0;
        page_ = std::make_shared<Binding::Page>(std::move(shown));
        refreshes_.clear();
        captions_.clear();
        help_->clear();

        // One of the old widgets may be in the middle of the signal that led here.
        if (QWidget* old = scroll_->takeWidget()) {
            old->deleteLater();
        }
        auto* page = new QWidget;
        QFormLayout* form = formIn(page);
        form->setContentsMargins(8, 8, 8, 8);
        if (page_->ids.empty()) {
            addNote(form, "Select something in the viewport or the outliner to edit it here.");
        } else {
            addHeading(form);
            const int firstField = form->rowCount();
            addFields(form, page_->objects.back(), {&document_, &display_, &viewer_, &commands_, {}, page_});
            const bool isFound = form->rowCount() > firstField;
            const auto isFixed = [&](Id id) { return isShared(id) || display_.visibility().locked.contains(id); };
            for (int row = firstField;
                 row < form->rowCount() && std::all_of(page_->ids.begin(), page_->ids.end(), isFixed); ++row) {
                QWidget* widget = form->itemAt(row, QFormLayout::FieldRole)->widget();
                widget->setEnabled(widget->objectName() == "section");
            }
            if (!isFound && !search_->text().isEmpty()) {
                addNote(form, "No field matches the search.");
            }
        }
        markProblems();
        scroll_->setWidget(page);
        scroll_->verticalScrollBar()->setValue(scrolled);
    }

    static void addNote(QFormLayout* form, const std::string& text) {
        QLabel* note = plainLabel(toQt(text), "faint");
        note->setWordWrap(true);
        form->addRow(note);
    }

    /// The leading object, if it is a shot with a base.
    const core::Shot* basedShot() const {
        const core::Object& lead = page_->objects.back();
        const auto* shot =
            lead.table == core::defaultsOf<core::Shot>().table ? static_cast<core::Shot*>(lead.data) : nullptr;
        return shot != nullptr && !shot->base.empty() ? shot : nullptr;
    }

    bool isOverridden(const std::string& key) const {
        const auto isWithin = [&](const std::string& own) { return core::liesWithin(own, key); };
        return basedShot() != nullptr &&
               std::any_of(basedShot()->overrides.begin(), basedShot()->overrides.end(), isWithin);
    }

    QWidget* withRevert(QWidget* editor, QLabel* label, const std::string& key) {
        QToolButton* revert = iconButton("arrow-counterclockwise", "Take this from the base again", [this, key] {
            document_.edit("Revert to base", [&](Project& project) {
                for (core::Shot& shot : project.rig.shots) {
                    std::erase(shot.overrides, isAmong(page_->ids, shot.id) ? key : "");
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

    static QFormLayout* formIn(QWidget* widget) {
        auto* form = new QFormLayout(widget);
        form->setVerticalSpacing(4);
        form->setHorizontalSpacing(8);
        return form;
    }

    void addHeading(QFormLayout* form) {
        const Id lead = page_->ids.back();
        auto* picture = new QLabel;
        QLabel* title = plainLabel({}, "heading");
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        picture->setFixedSize(20, 26);
        picture->setPixmap(icon(iconName(document_.project(), lead)).pixmap(16));
        form->addRow(rowOf({picture, title}));
        refreshes_.emplace_back([this, title, lead] {
            const std::size_t count = page_->ids.size();
            title->setText(count > 1 ? QString("%1 objects").arg(count)
                                     : toQt(locate(document_.project(), lead).label));
        });
        if (page_->ids.size() == 1 && isShared(lead)) {
            addNote(form, "This comes from " + document_.project().library->originOf(lead) +
                              ". Edit it there for every level, or override it for this one.");
            auto* button = new QPushButton("Override Here");
            button->setObjectName("override");
            connect(button, &QPushButton::clicked, this, [this, lead] {
                document_.add("Override", [&](Project& project) { return overrideShared(project, lead); });
            });
            form->addRow(button);
        } else if (display_.visibility().locked.contains(lead)) {
            addNote(form, "This is locked. The padlock in the outliner unlocks it.");
        }
    }

    /// Whether every selected object has the field, and it makes sense to set them all alike.
    bool isCommon(const Binding& binding) const {
        const core::Slot slot = binding.slot();
        const bool hasRows = std::holds_alternative<core::Points*>(slot) || std::holds_alternative<core::Path*>(slot) ||
                             std::holds_alternative<core::NamedNumbers*>(slot) ||
                             std::holds_alternative<core::List>(slot);
        return page_->ids.size() == 1 ||
               (binding.otherSlots().size() + 1 == page_->ids.size() && binding.keyPath() != "name" && !hasRows);
    }

    /// Plain fields come first, then groups, and last what is seldom tuned.
    void addFields(QFormLayout* form, core::Object object, const Binding& owner) {
        std::vector<Binding> bindings;
        listFields(object, owner, bindings);
        const auto isGroup = [](const Binding& each) {
            return std::holds_alternative<core::Object>(each.slot()) && !isFollows(each.slot());
        };
        const auto isFolded = [&](const Binding& each) {
            return each.field().isSeldomTuned && search_->text().isEmpty();
        };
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

    void listFields(core::Object object, const Binding& owner, std::vector<Binding>& bindings) const {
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

    void addField(QFormLayout* form, const Binding& binding) {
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
    }

    static QWidget* sectionBody() {
        auto* body = new QWidget;
        formIn(body)->setContentsMargins(10, 0, 0, 4);
        return body;
    }

    void addGroup(QFormLayout* form, const Binding& binding) {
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
    QToolButton* addSection(QFormLayout* form, const std::string& key, QWidget* body) {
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
        display(open_.contains(key) || !search_->text().isEmpty());
        return heading;
    }

    void addCaption(const Caption& caption) {
        for (QWidget* widget : {caption.label, caption.editor}) {
            widget->installEventFilter(this);
        }
        explain(caption, helpOf(*caption.field));
        captions_.push_back(caption);
    }

    static void explain(const Caption& caption, const std::string& text) {
        for (QWidget* widget : {caption.label, caption.editor}) {
            widget->setToolTip(plainTip(toQt(text)));
            widget->setProperty("help", toQt(text));
        }
    }

    /// A field with a problem has a coloured label, and the problem leads its help.
    void markProblems() {
        for (const Caption& caption : captions_) {
            const Checker::Entry* entry = checker_.entryFor(page_->ids, caption.key);
            if (entry != nullptr) {
                explain(caption, entry->problem.message + "\n" + helpOf(*caption.field));
                restyle(caption.label, "problem", core::isError(entry->problem) ? "error" : "warning");
            } else if (caption.label->property("problem").isValid()) {
                explain(caption, helpOf(*caption.field));
                restyle(caption.label, "problem", {});
            }
        }
    }

    static constexpr const char* seldomTunedKey = "(more)";

    Document& document_;
    Checker& checker_;
    Display& display_;
    Viewer& viewer_;
    Commands& commands_;
    QLineEdit* search_ = new QLineEdit;
    QScrollArea* scroll_ = new QScrollArea;
    QLabel* help_ = plainLabel({}, "faint");

    Shape shape_;
    std::shared_ptr<Binding::Page> page_;
    std::vector<std::function<void()>> refreshes_;
    std::vector<Caption> captions_;
    std::set<std::string> open_;
};

} // namespace

QWidget* makeInspector(Document& document, Checker& checker, Display& display, Viewer& viewer, Commands& commands) {
    return new Inspector(document, checker, display, viewer, commands);
}

} // namespace sightline::views
