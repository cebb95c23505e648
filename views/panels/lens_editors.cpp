#include "math/angles.h"
#include "model/scene/colors.h"
#include "shots/shake.h"
#include "views/base/theme.h"
#include "views/panels/field_editors.h"
#include "views/widgets/controls.h"

#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace sightline::views {
namespace {

using core::ShakeSettings;

struct ShakePreset {
    const char* name;
    double metres;
    double degrees;
    double frequency;
};

constexpr std::array<ShakePreset, 6> shakePresets{{{"None", 0, 0, 0.5},
                                                   {"Breathing", 0.01, 0.15, 0.25},
                                                   {"Handheld", 0.02, 0.6, 0.5},
                                                   {"Running", 0.05, 1.5, 1.6},
                                                   {"Engine", 0.004, 0.15, 14},
                                                   {"Earthquake", 0.12, 1.2, 6}}};

ShakeSettings& settingsOf(const core::Slot& slot) {
    return *static_cast<ShakeSettings*>(std::get<core::Object>(slot).data);
}

/// Four seconds of the turn about each axis, with an impulse in the last.
class ShakeGraph : public QWidget {
public:
    ShakeGraph() {
        setFixedHeight(64);
        setToolTip("Four seconds of tilt, pan and roll. An impulse comes after three.");
    }

    ShakeSettings settings;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr double seconds = 4;
        const double scale = std::max({settings.degrees, settings.metres * 10, 1.0}) + settings.impulses;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(rect(), theme::base);
        for (int axis = 0; axis < 3; ++axis) {
            QPolygonF line;
            for (int x = 0; x <= 2 * width(); ++x) {
                const double time = seconds * x / (2 * width());
                const core::Shake noise = core::noiseAt(settings, time);
                const double jolt = core::joltOf({}, 5, time - 3).degrees[axis] * settings.impulses;
                const double value = (settings.degrees > 0 ? noise.degrees[axis] : noise.metres[axis] * 10) + jolt;
                line << QPointF(x / 2.0, height() * (1 - value / scale) / 2);
            }
            painter.setPen(toQt(model::colors::axes.at(static_cast<std::size_t>(axis))));
            painter.drawPolyline(line);
        }
    }
};

} // namespace

FieldEditor withFocalLengths(const Binding& binding, const FieldEditor& editor) {
    constexpr double halfSensor = 12; // Of a full-frame camera's 24 mm.
    QToolButton* button = iconButton("chevron-down", "Focal lengths, on a full-frame camera", [] {});
    auto* menu = new QMenu(button);
    for (const int length : {14, 18, 24, 28, 35, 50, 85, 135}) {
        const double fov = std::round(2 * core::atanDegrees(halfSensor, length) * 10) / 10;
        menu->addAction(QString("%1 mm\t%2°").arg(length).arg(fov),
                        [=] { binding.change<double>([=](double& value) { value = fov; }); });
    }
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    editor.widget->setObjectName("fov number");
    QWidget* row = rowOf({editor.widget, button});
    row->setFocusProxy(editor.widget);
    return {row, editor.refresh};
}

FieldEditor makeShakeTools(const Binding& binding) {
    auto* graph = new ShakeGraph;
    auto* fire = new QPushButton(icon("lightning-charge"), "Fire an Impulse");
    auto* presets = new ChoiceBox([=](int index) {
        const ShakePreset& preset = shakePresets.at(static_cast<std::size_t>(index));
        binding.edit([&](const core::Slot& slot) {
            settingsOf(slot).metres = preset.metres;
            settingsOf(slot).degrees = preset.degrees;
            settingsOf(slot).frequency = preset.frequency;
        });
    });
    presets->setObjectName("shake presets");
    presets->setPlaceholderText("Custom");
    fire->setObjectName("fire");
    QObject::connect(fire, &QPushButton::clicked, fire, [viewer = binding.viewer] { viewer->tryImpulse(); });
    auto* tools = new QWidget;
    auto* layout = new QVBoxLayout(tools);
    layout->setContentsMargins({});
    layout->addWidget(rowOf({presets, fire}));
    layout->addWidget(graph);
    const auto refresh = [=] {
        const core::Slot slot = binding.slot();
        const ShakeSettings& now = settingsOf(slot);
        QStringList names;
        int current = -1;
        for (const ShakePreset& preset : shakePresets) {
            if (preset.metres == now.metres && preset.degrees == now.degrees && preset.frequency == now.frequency) {
                current = static_cast<int>(names.size());
            }
            names << preset.name;
        }
        presets->display(names, current);
        graph->settings = now;
        graph->update();
    };
    return {tools, refresh};
}

} // namespace sightline::views
