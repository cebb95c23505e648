#include "model/project/references.h"
#include "views/base/theme.h"
#include "views/panels/field_editors.h"
#include "views/widgets/controls.h"

#include <QLineEdit>
#include <QMenu>
#include <QVBoxLayout>

namespace sightline::views {
namespace {

using core::NamedNumbers;
using core::Points;

/// Rows that are made for the items that a value has now. The inspector makes them anew when that number changes.
class Column {
public:
    Column() {
        layout_->setContentsMargins({});
        layout_->setSpacing(3);
    }

    void add(QWidget* row, std::function<void()> refresh = [] {}) {
        layout_->addWidget(row);
        refreshes_.push_back(std::move(refresh));
    }

    FieldEditor editor() const {
        const auto refreshAll = [refreshes = refreshes_] {
            for (const std::function<void()>& refresh : refreshes) {
                refresh();
            }
        };
        return {widget_, refreshAll};
    }

private:
    QWidget* widget_ = new QWidget;
    QVBoxLayout* layout_ = new QVBoxLayout(widget_);
    std::vector<std::function<void()>> refreshes_;
};

template <class List>
void addPointAfter(List& points, std::size_t index) {
    const auto between = (points[index] + points[(index + 1) % points.size()]) / 2.0;
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(index) + 1, model::tidy(between));
}

/// `first` are the points that an empty list can be given.
template <class List>
FieldEditor pointRows(const Binding& binding, const List& first) {
    constexpr std::size_t mostRows = 64;
    const std::size_t count = binding.value<List>().size();
    Column column;
    for (std::size_t index = 0; index < std::min(count, mostRows); ++index) {
        QWidget* row = rowOf({});
        std::vector<NumberBox*> boxes;
        for (int axis = 0; axis < List::value_type::length(); ++axis) {
            const auto edited = [=](double number) {
                binding.change<List>([=](List& points) { points.at(index)[axis] = number; });
            };
            boxes.push_back(new NumberBox(binding.field().min, binding.field().max, "", edited));
            row->layout()->addWidget(boxes.back());
        }
        const auto add = [=] { binding.change<List>([=](List& points) { addPointAfter(points, index); }); };
        const auto remove = [=] {
            binding.change<List>(
                [=](List& points) { points.erase(points.begin() + static_cast<std::ptrdiff_t>(index)); });
        };
        QToolButton* removeButton = iconButton("x-lg", "Remove this point", remove);
        removeButton->setEnabled(count > 2);
        row->layout()->addWidget(iconButton("plus-lg", "Add a point after this one", add));
        row->layout()->addWidget(removeButton);
        column.add(row, [=] {
            for (std::size_t axis = 0; axis < boxes.size(); ++axis) {
                boxes[axis]->display(binding.value<List>().at(index)[static_cast<int>(axis)]);
            }
        });
    }
    if (count > mostRows) {
        column.add(plainLabel(QString("and %1 more").arg(count - mostRows), "faint"));
    } else if (count == 0) {
        column.add(
            iconButton("plus-lg", "Add points", [=] { binding.change<List>([&](List& points) { points = first; }); }));
    }
    return column.editor();
}

void addSignal(NamedNumbers& values) {
    int number = 1;
    while (!values.emplace("signal_" + std::to_string(number), 0).second) {
        ++number;
    }
}

} // namespace

FieldEditor makePointsEditor(const Binding& binding) {
    return pointRows<Points>(binding, {{0, 0}, {1, 1}});
}

FieldEditor makePathEditor(const Binding& binding) {
    return pointRows<core::Path>(binding, {{-5, 3, 0}, {5, 3, 0}});
}

FieldEditor makeShotsEditor(const Binding& binding) {
    using core::Names;
    Column column;
    for (std::ptrdiff_t index = 0; index < std::ssize(binding.value<Names>()); ++index) {
        QLabel* name = plainLabel();
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QToolButton* raise = iconButton("chevron-up", "Move this shot up. Of equals, the first wins", [=] {
            binding.change<Names>(
                [=](Names& names) { std::iter_swap(names.begin() + index, names.begin() + index - 1); });
        });
        raise->setEnabled(index > 0);
        QToolButton* remove = iconButton("x-lg", "Take this shot out", [=] {
            binding.change<Names>([=](Names& names) { names.erase(names.begin() + index); });
        });
        column.add(rowOf({name, raise, remove}), [=] { name->setText(toQt(binding.value<Names>().begin()[index])); });
    }
    column.add(iconButton("plus-lg", "Add a shot", [=] {
        const model::Project& project = binding.document->project();
        const std::string own = model::locate(project, binding.page.lock()->ids.back()).label;
        QMenu menu;
        for (const std::string& name : model::namesFor(project, core::Refers::Shot)) {
            if (name != own && std::ranges::count(binding.value<Names>(), name) == 0) {
                menu.addAction(literalText(toQt(name)),
                               [=] { binding.change<Names>([&](Names& names) { names.push_back(name); }); });
            }
        }
        menu.exec(QCursor::pos());
    }));
    return column.editor();
}

FieldEditor makeNamedNumbersEditor(const Binding& binding) {
    Column column;
    for (std::size_t index = 0; index < binding.value<NamedNumbers>().size(); ++index) {
        const auto entry = [index](NamedNumbers& values) {
            return std::next(values.begin(), static_cast<std::ptrdiff_t>(index));
        };
        QLineEdit* name = textBox([=](const QString& text) {
            binding.change<NamedNumbers>([&](NamedNumbers& values) {
                const auto old = entry(values);
                if (!text.isEmpty() && values.emplace(text.toStdString(), old->second).second) {
                    values.erase(old);
                }
            });
        });
        auto* number = new NumberBox(binding.field().min, binding.field().max, "", [=](double value) {
            binding.change<NamedNumbers>([=](NamedNumbers& values) { entry(values)->second = value; });
        });
        number->setMaximumWidth(56);
        const auto remove = [=] {
            binding.change<NamedNumbers>([=](NamedNumbers& values) { values.erase(entry(values)); });
        };
        column.add(rowOf({name, number, iconButton("x-lg", "Remove this signal", remove)}), [=] {
            name->setText(toQt(entry(binding.value<NamedNumbers>())->first));
            number->display(entry(binding.value<NamedNumbers>())->second);
        });
    }
    column.add(iconButton("plus-lg", "Add a signal", [=] { binding.change<NamedNumbers>(addSignal); }));
    return column.editor();
}

} // namespace sightline::views
