#include "views/panels/field_editors.h"

#include "model/scene/placement.h"
#include "model/tools/rail_edits.h"
#include "views/widgets/controls.h"

#include <QCheckBox>
#include <QGridLayout>

namespace sightline::views {
namespace {

using namespace model;
using RailKeyList = std::vector<core::RailKey>;

RailKeyList& keysIn(const core::Slot& slot) {
    return *static_cast<RailKeyList*>(std::get<core::List>(slot).vector);
}

const core::Shot& railOf(const Binding& binding) {
    return *static_cast<const core::Shot*>(binding.page.lock()->objects.back().data);
}

void lookThroughKey(const Binding& binding, std::size_t index) {
    const core::Shot& shot = railOf(binding);
    if (!hasCurve(shot.rail)) {
        return;
    }
    const core::RailKey& key = shot.rail.keys[index];
    const dvec3 place = placeOf(key, core::RailPath(shot.rail));
    const dvec3 aim = key.track ? binding.viewer->subject().position : key.lookAt;
    const Viewpoint view = cameraAt(binding.document->project(), place, aim, key.fov.value_or(shot.fov), {}).view;
    binding.viewer->navigate([&](Navigator& navigator) { navigator.standAt(view, glm::distance(place, aim)); });
}

/// In the middle of the longest stretch that has none, and watching the subject.
void addTrackingKey(RailKeyList& keys) {
    std::vector<double> ends{0};
    std::ranges::transform(keys, std::back_inserter(ends), &core::RailKey::at);
    ends.push_back(1);
    std::size_t widest = 0;
    for (std::size_t gap = 1; gap + 1 < ends.size(); ++gap) {
        widest = ends[gap + 1] - ends[gap] > ends[widest + 1] - ends[widest] ? gap : widest;
    }
    keys.insert(keys.begin() + static_cast<std::ptrdiff_t>(widest),
                {.at = tidy((ends[widest] + ends[widest + 1]) / 2), .track = true});
}

/// Returns what shows the document's values.
std::function<void()> addKeyRow(QGridLayout* grid, const Binding& binding, std::size_t index) {
    const auto change = [=](const std::function<void(core::RailKey&)>& edit) {
        binding.edit([&](const core::Slot& slot) {
            edit(keysIn(slot)[index]);
            std::ranges::stable_sort(keysIn(slot), {}, &core::RailKey::at);
        });
    };
    auto* at = new NumberBox(fieldNamed<core::RailKey>("at"),
                             [=](double share) { change([=](core::RailKey& key) { key.at = share; }); });
    auto* fov = new NumberBox(fieldNamed<core::RailKey>("fov"),
                              [=](double degrees) { change([=](core::RailKey& key) { key.fov = degrees; }); });
    auto* roll = new NumberBox(fieldNamed<core::RailKey>("roll"),
                               [=](double degrees) { change([=](core::RailKey& key) { key.roll = degrees; }); });
    roll->setObjectName(QString("key %1 roll").arg(index));
    auto* track = new QCheckBox;
    track->setToolTip(fieldNamed<core::RailKey>("track").help);
    QObject::connect(track, &QCheckBox::clicked, track,
                     [=](bool on) { change([=](core::RailKey& key) { key.track = on; }); });
    const auto remove = [=] {
        binding.edit([&](const core::Slot& slot) {
            keysIn(slot).erase(keysIn(slot).begin() + static_cast<std::ptrdiff_t>(index));
        });
    };
    const std::array<QWidget*, 6> cells{
        at,
        fov,
        roll,
        track,
        iconButton("eye", "Look from this key", [=] { lookThroughKey(binding, index); }),
        iconButton("x-lg", "Remove this key", remove)};
    for (int column = 0; column < std::ssize(cells); ++column) {
        grid->addWidget(cells.at(static_cast<std::size_t>(column)), static_cast<int>(index) + 1, column);
    }
    return [=] {
        const core::Slot slot = binding.slot();
        const core::RailKey& key = keysIn(slot)[index];
        at->display(key.at);
        fov->display(key.fov.value_or(railOf(binding).fov));
        roll->display(key.roll);
        track->setChecked(key.track);
    };
}

} // namespace

FieldEditor makeRailKeysEditor(const Binding& binding) {
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    int column = 0;
    for (const char* heading : {"At", "View", "Roll", "Track"}) {
        grid->addWidget(plainLabel(heading, "faint"), 0, column++);
    }
    const auto add = [=] { binding.edit([](const core::Slot& slot) { addTrackingKey(keysIn(slot)); }); };
    grid->addWidget(iconButton("plus-lg", "Add a key that watches the player", add), 0, column + 1);
    std::vector<std::function<void()>> rows;
    rows.reserve(keysIn(binding.slot()).size());
    for (std::size_t index = 0; index < keysIn(binding.slot()).size(); ++index) {
        rows.push_back(addKeyRow(grid, binding, index));
    }
    return {table, [rows] { std::ranges::for_each(rows, [](const auto& refresh) { refresh(); }); }};
}

} // namespace sightline::views
