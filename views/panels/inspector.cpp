#include "views/panels/inspector_form.h"
#include "views/panels/panels.h"
#include "views/widgets/controls.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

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

void focusWithin(QWidget* editor) {
    const QList<QWidget*> parts = QList{editor} + editor->findChildren<QWidget*>();
    const auto takesKeys = [](const QWidget* part) { return part->focusPolicy() != Qt::NoFocus; };
    if (const auto first = std::ranges::find_if(parts, takesKeys); first != parts.end()) {
        (*first)->setFocus(Qt::TabFocusReason);
    }
}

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
        checker.checked.listen(this, [this] {
            if (page_) {
                form_->markProblems(checker_);
            }
        });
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
        open_.merge(InspectorForm::sectionsRound(key));
        search_->clear();
        showAfresh();
        // Once the new page has been laid out.
        QTimer::singleShot(0, this, [this, key] {
            if (QWidget* editor = form_->editorOf(key)) {
                scroll_->ensureWidgetVisible(editor);
                focusWithin(editor);
            }
        });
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
        form_->refresh();
    }

    void rebuild(Binding::Page shown) {
        const int scrolled = page_ && page_->ids == shown.ids ? scroll_->verticalScrollBar()->value() : 0;
        page_ = std::make_shared<Binding::Page>(std::move(shown));
        help_->clear();

        // One of the old widgets may be in the middle of the signal that led here.
        if (QWidget* old = scroll_->takeWidget()) {
            old->deleteLater();
        }
        form_ =
            new InspectorForm({&document_, &display_, &viewer_, &commands_, {}, page_}, search_->text(), open_, *help_);
        form_->markProblems(checker_);
        scroll_->setWidget(form_);
        scroll_->verticalScrollBar()->setValue(scrolled);
    }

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
    InspectorForm* form_ = nullptr;
    std::set<std::string> open_;
};

} // namespace

QWidget* makeInspector(Document& document, Checker& checker, Display& display, Viewer& viewer, Commands& commands) {
    return new Inspector(document, checker, display, viewer, commands);
}

} // namespace sightline::views
