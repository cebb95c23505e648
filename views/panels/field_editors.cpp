#include "views/panels/field_editors.h"

#include "model/base/disk.h"
#include "model/document/following.h"
#include "model/formats/files.h"
#include "model/preview/explanation.h"
#include "model/project/edits.h"
#include "model/scene/colors.h"
#include "model/tools/driver_edits.h"
#include "views/base/theme.h"
#include "views/widgets/controls.h"
#include "views/widgets/dialogs.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/euler_angles.hpp>

namespace sightline::views {
namespace {

using namespace model;

template <class T>
FieldEditor numberEditor(const Binding& binding) {
    auto* box = new NumberBox(
        binding.field(), [=](double number) { binding.change<T>([=](T& value) { value = static_cast<T>(number); }); });
    box->setDecimals(std::is_integral_v<T> ? 0 : box->decimals());
    return {box, [=] { binding.isMixed() ? box->displayMixed() : box->display(binding.value<T>()); }};
}

/// A row of numbers, each of which is read from the field's value and written back to it.
template <class T>
FieldEditor partsEditor(const Binding& binding, int count, double limit, double (*read)(const T&, int),
                        void (*write)(T&, int, double)) {
    std::vector<NumberBox*> boxes;
    QWidget* row = rowOf({});
    for (int part = 0; part < count; ++part) {
        const auto edited = [=](double number) { binding.change<T>([=](T& value) { write(value, part, number); }); };
        auto* box =
            new NumberBox(std::max(binding.field().min, -limit), std::min(binding.field().max, limit), "", edited);
        box->setStyleSheet("border-left: 2px solid " + toQt(colors::axes.at(static_cast<std::size_t>(part))).name());
        box->setObjectName(toQt(binding.keyPath()) + "." + QChar('x' + part));
        boxes.push_back(box);
        row->layout()->addWidget(box);
    }
    const auto refresh = [=] {
        const std::vector<core::Slot> others = binding.otherSlots();
        for (int part = 0; part < count; ++part) {
            const double value = read(binding.value<T>(), part);
            const auto differs = [&](const core::Slot& other) { return read(*std::get<T*>(other), part) != value; };
            NumberBox* box = boxes[static_cast<std::size_t>(part)];
            std::any_of(others.begin(), others.end(), differs) ? box->displayMixed() : box->display(value);
        }
    };
    return {row, refresh};
}

template <class Vector>
FieldEditor vectorEditor(const Binding& binding) {
    return partsEditor<Vector>(
        binding, Vector::length(), core::worldLimit, [](const Vector& value, int part) { return value[part]; },
        [](Vector& value, int part, double number) { value[part] = number; });
}

/// Degrees about X, Y and Z, applied as a level editor's are: yaw first.
dvec3 eulerOf(const dquat& rotation) {
    dvec3 angles;
    glm::extractEulerAngleYXZ(glm::mat4_cast(glm::normalize(rotation)), angles.y, angles.x, angles.z);
    return tidy(glm::degrees(angles));
}

FieldEditor rotationEditor(const Binding& binding) {
    const auto write = [](dquat& rotation, int part, double degrees) {
        dvec3 angles = eulerOf(rotation);
        angles[part] = degrees;
        angles = glm::radians(angles);
        rotation = tidy(glm::quat_cast(glm::eulerAngleYXZ(angles.y, angles.x, angles.z)));
    };
    return partsEditor<dquat>(
        binding, 3, 360, [](const dquat& rotation, int part) { return eulerOf(rotation)[part]; }, write);
}

FieldEditor switchEditor(const Binding& binding) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box,
                     [=](bool on) { binding.change<bool>([=](bool& value) { value = on; }); });
    const auto refresh = [=] {
        box->setCheckState(binding.isMixed() ? Qt::PartiallyChecked
                                             : (binding.value<bool>() ? Qt::Checked : Qt::Unchecked));
        box->setTristate(false);
    };
    return {box, refresh};
}

FieldEditor optionalEditor(const Binding& binding) {
    using Value = std::optional<double>;
    auto* used = new QCheckBox;
    auto* box = new NumberBox(binding.field(),
                              [=](double number) { binding.change<Value>([=](Value& value) { value = number; }); });
    const double first = firstValueOf(binding.field().key, binding.field().min, binding.field().max);
    QObject::connect(used, &QCheckBox::clicked, used, [=](bool on) {
        binding.change<Value>([=](Value& value) { value = on ? Value(first) : std::nullopt; });
    });
    const auto refresh = [=] {
        const Value& value = binding.value<Value>();
        used->setChecked(value.has_value());
        box->setEnabled(value.has_value());
        binding.isMixed() || !value ? box->displayMixed() : box->display(*value);
    };
    return {rowOf({used, box}), refresh};
}

FieldEditor choiceEditor(const Binding& binding) {
    auto* box = new ChoiceBox([=](int index) {
        binding.edit(
            [=](const core::Slot& slot) { *std::get<core::Choice>(slot).index = static_cast<std::uint8_t>(index); });
    });
    const auto refresh = [=] {
        const auto choice = std::get<core::Choice>(binding.slot());
        QStringList items;
        for (const char* name : choice.names) {
            items << toQt(wordsOf(name));
        }
        box->setPlaceholderText("—");
        box->display(items, binding.isMixed() ? -1 : *choice.index);
    };
    return {box, refresh};
}

FieldEditor referenceEditor(const Binding& binding) {
    const auto options = [=] {
        core::Names names = namesFor(binding.document->project(), binding.field().refers);
        if (!binding.field().always) {
            names.insert(names.begin(), "");
        }
        if (std::find(names.begin(), names.end(), binding.value<std::string>()) == names.end()) {
            names.push_back(binding.value<std::string>());
        }
        return names;
    };
    auto* box = new ChoiceBox([=](int index) {
        const std::string name = options().at(static_cast<std::size_t>(index));
        binding.change<std::string>([&](std::string& value) { value = name; });
    });
    const auto display = [=](const core::Names& names) {
        QStringList items;
        for (const std::string& name : names) {
            items << (name.empty() ? "(none)" : toQt(name));
        }
        const auto current = std::find(names.begin(), names.end(), binding.value<std::string>());
        box->display(items, binding.isMixed() ? -1 : static_cast<int>(current - names.begin()));
    };
    box->setPlaceholderText("—");
    box->aboutToChoose = [=] { display(options()); };
    const auto refresh = [=] { display({binding.value<std::string>()}); };
    return {box, refresh};
}

/// It offers the nodes under the leading object.
FieldEditor followsEditor(const Binding& binding) {
    const auto followsIn = [](const core::Slot& slot) {
        return static_cast<core::Follows*>(std::get<core::Object>(slot).data);
    };
    const auto options = std::make_shared<std::vector<core::Follows>>();
    auto* box = new ChoiceBox([=](int index) {
        const core::Follows chosen = options->at(static_cast<std::size_t>(index));
        binding.document->edit("Change follows", [&](Project& project) {
            for (const Id id : binding.page.expired() ? Ids() : binding.page.lock()->ids) {
                if (!binding.display->visibility().locked.contains(id)) {
                    setFollows(project, id, chosen);
                }
            }
        });
    });
    const auto display = [=](std::vector<core::Follows> nodes) {
        const core::Follows& current = *followsIn(binding.slot());
        nodes.insert(nodes.begin(), core::Follows());
        if (std::ranges::count(nodes, current.node, &core::Follows::node) == 0) {
            nodes.push_back(current);
        }
        QStringList items;
        for (const core::Follows& each : nodes) {
            items << (each.node.empty() ? "(nothing)" : toQt(each.node));
        }
        const auto index = std::ranges::find(nodes, current.node, &core::Follows::node) - nodes.begin();
        box->display(items, binding.isMixed() ? -1 : static_cast<int>(index));
        *options = std::move(nodes);
    };
    box->setPlaceholderText("—");
    box->aboutToChoose = [=] { display(nodesUnder(*binding.document, binding.page.lock()->ids.back())); };
    return {box, [=] { display({}); }};
}

FieldEditor lineEditor(const Binding& binding, const std::function<QString()>& read,
                       const std::function<void(const QString&)>& write) {
    QLineEdit* line = textBox(write);
    // Text that was refused gives way to the real value.
    QObject::connect(line, &QLineEdit::editingFinished, line, [=] {
        if (!binding.page.expired()) {
            line->setText(binding.isMixed() ? "" : read());
        }
    });
    const auto refresh = [=] {
        if (const QString text = binding.isMixed() ? "" : read(); !line->isModified() && line->text() != text) {
            line->setText(text);
            line->setCursorPosition(0);
        }
        line->setPlaceholderText(binding.isMixed() ? "—" : "");
    };
    return {line, refresh};
}

std::string spelled(const Binding& binding, const std::filesystem::path& file) {
    const std::filesystem::path& folder = binding.document->project().folder;
    return folder.empty() ? file.string() : pathFrom(folder, file);
}

FieldEditor textEditor(const Binding& binding) {
    const std::string_view key = binding.field().key;
    const auto write = [=](const QString& typed) {
        if (key != "name") {
            binding.change<std::string>([&](std::string& value) { value = typed.toStdString(); });
        } else if (!binding.page.expired()) {
            binding.commands->rename(binding.page.lock()->ids.back(), typed.toStdString());
        }
    };
    FieldEditor editor = lineEditor(binding, [=] { return toQt(binding.value<std::string>()); }, write);
    if (key == "file" || key == "model") {
        const auto browse = [=, parent = editor.widget] {
            const std::filesystem::path folder = binding.document->project().folder;
            if (const std::filesystem::path chosen = askForLevel(parent, folder); !chosen.empty()) {
                write(toQt(spelled(binding, chosen)));
            }
        };
        editor.widget = rowOf({editor.widget, iconButton("folder2-open", "Choose the file", browse)});
    }
    return editor;
}

FieldEditor namesEditor(const Binding& binding) {
    const auto read = [=] {
        QStringList names;
        for (const std::string& name : binding.value<core::Names>()) {
            names << toQt(name);
        }
        return names.join(", ");
    };
    const auto write = [=](const QString& text) {
        core::Names names;
        for (const QString& name : text.split(',')) {
            if (!name.trimmed().isEmpty()) {
                names.push_back(name.trimmed().toStdString());
            }
        }
        binding.change<core::Names>([&](core::Names& value) { value = names; });
    };
    FieldEditor editor = lineEditor(binding, read, write);
    if (binding.field().key == std::string_view("include")) {
        const auto browse = [=, parent = editor.widget] {
            if (const std::filesystem::path chosen = askForProject(parent, binding.document->project().folder);
                !chosen.empty()) {
                binding.change<core::Names>([&](core::Names& value) { value.push_back(spelled(binding, chosen)); });
            }
        };
        editor.widget = rowOf({editor.widget, iconButton("folder2-open", "Choose a project to include", browse)});
        return editor;
    }
    const auto offer = [=] {
        QMenu menu;
        for (const std::string& name : namesFor(binding.document->project(), binding.field().refers)) {
            const core::Names& listed = binding.value<core::Names>();
            const auto add = [=](core::Names& value) {
                std::erase(value, name);
                value.push_back(name);
            };
            QAction* action = menu.addAction(literalText(toQt(name)), [=] { binding.change<core::Names>(add); });
            action->setEnabled(binding.isMixed() || std::find(listed.begin(), listed.end(), name) == listed.end());
        }
        menu.exec(QCursor::pos());
    };
    editor.widget = rowOf({editor.widget, iconButton("plus-lg", "Add a name that is in use", offer)});
    return editor;
}

} // namespace

FieldEditor makeFieldEditor(const Binding& binding) {
    const core::Refers refers = binding.field().refers;
    const bool hasOptions = refers != core::Refers::Nothing && refers != core::Refers::Flag;
    return std::visit(
        core::Overloaded{
            [&](double*) {
                const FieldEditor editor = numberEditor<double>(binding);
                return binding.keyPath() == "fov" ? withFocalLengths(binding, editor) : editor;
            },
            [&](int*) { return numberEditor<int>(binding); },
            [&](bool*) { return switchEditor(binding); },
            [&](std::string*) { return hasOptions ? referenceEditor(binding) : textEditor(binding); },
            [&](dvec2*) { return vectorEditor<dvec2>(binding); },
            [&](dvec3*) { return vectorEditor<dvec3>(binding); },
            [&](dquat*) { return rotationEditor(binding); },
            [&](std::optional<double>*) { return optionalEditor(binding); },
            [&](core::Names*) {
                return refers == core::Refers::Shot && binding.otherSlots().empty() ? makeShotsEditor(binding)
                                                                                    : namesEditor(binding);
            },
            [&](core::Points*) {
                return binding.keyPath().ends_with("curve") ? makeBlendCurveEditor(binding) : makePointsEditor(binding);
            },
            [&](core::Path*) { return makePathEditor(binding); },
            [&](core::NamedNumbers*) { return makeNamedNumbersEditor(binding); },
            [&](core::Choice) { return choiceEditor(binding); },
            [&](core::Object) { return followsEditor(binding); },
            [&](core::List list) { return isRailKeys(list) ? makeRailKeysEditor(binding) : FieldEditor(); },
        },
        binding.slot());
}

} // namespace sightline::views
