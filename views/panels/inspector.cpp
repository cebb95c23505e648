#include "views/panels/field_editors.h"
#include "views/panels/panels.h"
#include "views/theme.h"
#include "views/widgets/controls.h"

#include <QEvent>
#include <QFormLayout>
#include <QScrollArea>
#include <QScrollBar>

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
                       [&](core::NamedNumbers* values) { shape.back().second = values->size(); },
                       [](const auto& /*other*/) {},
                   },
                   field.slot(object.data));
    }
}

std::string helpOf(const core::Field& field) {
    constexpr double practicallyUnlimited = 1e6;
    if (field.max >= practicallyUnlimited && field.min >= 0) {
        return fmt::format("{}\nAt least {} {}", field.help, field.min, field.unit);
    }
    if (field.max < practicallyUnlimited) {
        return fmt::format("{}\nFrom {} to {} {}", field.help, field.min, field.max, field.unit);
    }
    return field.help;
}

/// The unit of a row of numbers is on its label, because the boxes have no room for it.
QString labelOf(const core::Field& field, const core::Slot& slot) {
    const bool hasParts = std::holds_alternative<dvec3*>(slot) || std::holds_alternative<core::Points*>(slot);
    const QString unit = std::holds_alternative<dquat*>(slot) ? "°" : (hasParts ? field.unit : "");
    return unit.isEmpty() ? field.label : QString("%1 (%2)").arg(field.label, unit);
}

class Inspector : public QWidget {
public:
    explicit Inspector(Workspace& workspace) : workspace_(workspace) {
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
        layout->addWidget(scroll_, 1);
        layout->addWidget(help_);
        setMinimumWidth(300);
        workspace.document.opened.listen([this] { rebuild(); });
        workspace.document.changed.listen([this] { refresh(); });
        workspace.document.selected.listen([this] { refresh(); });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
            help_->setText(watched->property("help").toString());
        }
        return false;
    }

private:
    Shape currentShape() const {
        Shape shape;
        if (const Located located = locate(workspace_.project(), workspace_.document.selection());
            located.kind != Kind::Nothing) {
            addShape(located.object, shape);
        }
        return shape;
    }

    void refresh() {
        if (workspace_.document.selection() != shown_ || currentShape() != shape_) {
            rebuild();
        }
        for (const std::function<void()>& refreshField : refreshes_) {
            refreshField();
        }
    }

    void rebuild() {
        const int scrolled = workspace_.document.selection() == shown_ ? scroll_->verticalScrollBar()->value() : 0;
        shown_ = workspace_.document.selection();
        shape_ = currentShape();
        page_ = std::make_shared<bool>();
        refreshes_.clear();
        help_->clear();
        // One of the old widgets may be in the middle of the signal that led here.
        if (QWidget* old = scroll_->takeWidget()) {
            old->deleteLater();
        }
        auto* page = new QWidget;
        QFormLayout* form = formIn(page);
        form->setContentsMargins(8, 8, 8, 8);
        const Located located = locate(workspace_.project(), shown_);
        if (located.kind == Kind::Nothing) {
            QLabel* advice = plainLabel("Select something in the viewport or the outliner to edit it here.", "faint");
            advice->setWordWrap(true);
            form->addRow(advice);
        } else {
            addHeading(form);
            addFields(form, located.object, {&workspace_, shown_, {}, page_});
        }
        scroll_->setWidget(page);
        scroll_->verticalScrollBar()->setValue(scrolled);
    }

    static QFormLayout* formIn(QWidget* widget) {
        auto* form = new QFormLayout(widget);
        form->setVerticalSpacing(4);
        form->setHorizontalSpacing(8);
        return form;
    }

    void addHeading(QFormLayout* form) {
        auto* picture = new QLabel;
        QLabel* title = plainLabel({}, "heading");
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        picture->setFixedSize(20, 26);
        picture->setPixmap(icon(iconName(workspace_.project(), shown_)).pixmap(16));
        form->addRow(rowOf({picture, title}));
        refreshes_.emplace_back([this, title] { title->setText(toQt(locate(workspace_.project(), shown_).label)); });
    }

    /// Plain fields come first, and groups after them.
    void addFields(QFormLayout* form, core::Object object, const Binding& owner) {
        std::vector<Binding> groups;
        addPlainFields(form, object, owner, groups);
        for (const Binding& group : groups) {
            addGroup(form, group);
        }
    }

    void addPlainFields(QFormLayout* form, core::Object object, const Binding& owner, std::vector<Binding>& groups) {
        for (const core::Field& field : object.table->fields) {
            if (!field.appliesTo(object.data)) {
                continue;
            }
            Binding binding = owner;
            binding.path.push_back(&field);
            const core::Slot slot = field.slot(object.data);
            if (field.isInline()) {
                addPlainFields(form, std::get<core::Object>(slot), binding, groups);
            } else if (std::holds_alternative<core::Object>(slot)) {
                groups.push_back(binding);
            } else if (const FieldEditor editor = makeFieldEditor(binding); editor.widget != nullptr) {
                QLabel* label = plainLabel(labelOf(field, slot));
                label->setMinimumWidth(96);
                editor.widget->setObjectName(toQt(binding.keyPath()));
                explain(label, field);
                explain(editor.widget, field);
                form->addRow(label, editor.widget);
                refreshes_.push_back(editor.refresh);
            }
        }
    }

    void addGroup(QFormLayout* form, const Binding& binding) {
        auto* body = new QWidget;
        QFormLayout* inner = formIn(body);
        inner->setContentsMargins(10, 0, 0, 4);
        addFields(inner, std::get<core::Object>(*binding.slotIn(workspace_.project())), binding);

        const std::string key = binding.keyPath();
        auto* heading = new QToolButton;
        const auto display = [=, this] {
            heading->setIcon(icon(open_.contains(key) ? "chevron-down" : "chevron-right", theme::faint));
            body->setVisible(open_.contains(key));
        };
        heading->setObjectName("section");
        heading->setText(binding.field().label);
        heading->setIconSize({11, 11});
        heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        explain(heading, binding.field());
        connect(heading, &QToolButton::clicked, this, [=, this] {
            if (open_.erase(key) == 0) {
                open_.insert(key);
            }
            display();
        });
        form->addRow(heading);
        form->addRow(body);
        display();
    }

    void explain(QWidget* widget, const core::Field& field) {
        widget->setToolTip(plainTip(toQt(helpOf(field))));
        widget->setProperty("help", toQt(helpOf(field)));
        widget->installEventFilter(this);
    }

    Workspace& workspace_;
    QScrollArea* scroll_ = new QScrollArea;
    QLabel* help_ = plainLabel({}, "faint");
    Id shown_ = fixed::nothing;
    Shape shape_;
    std::shared_ptr<void> page_;
    std::vector<std::function<void()>> refreshes_;
    std::set<std::string> open_;
};

} // namespace

QWidget* makeInspector(Workspace& workspace) {
    return new Inspector(workspace);
}

} // namespace sightline::views
