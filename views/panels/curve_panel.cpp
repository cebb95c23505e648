#include "model/project/edits.h"
#include "model/scene/span_arcs.h"
#include "model/tools/driver_edits.h"
#include "views/base/theme.h"
#include "views/panels/driver_bar.h"
#include "views/panels/panels.h"

#include <QMenu>
#include <QVBoxLayout>

namespace sightline::views {
namespace {

using namespace model;

class CurvePanel : public QWidget {
public:
    CurvePanel(Document& document, Play& play, Commands& commands, Messages& messages)
        : document_(document), plot_(new CurvePlot(document, play, messages)) {
        curves_->setObjectName("curves");
        at_->setObjectName("key at");
        value_->setObjectName("key value");
        shape_->setObjectName("key curve");
        at_->setMaximumWidth(80);
        value_->setMaximumWidth(80);
        curves_->setMinimumContentsLength(22);
        shape_->setToolTip("The shape of the curve from this key to the next");
        QWidget* bar = rowOf(
            {curves_, makeAddButton(), presets_, new QWidget, atLabel_, at_, valueLabel_, value_, shape_, remove_});
        static_cast<QBoxLayout*>(bar->layout())->setStretch(3, 1);
        bar->layout()->setContentsMargins(6, 4, 6, 4);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(bar);
        layout->addWidget(driverBar_);
        layout->addWidget(plot_, 1);
        document.changed.listen(this, [this] { display(plot_->ref().driver ? plot_->ref() : curveOfSelection()); });
        document.selected.listen(this, [this] { display(curveOfSelection()); });
        commands.curveAsked.listen(this, [this, &commands] { display(commands.askedCurve()); });
        plot_->keySelected.listen(this, [this] { display(plot_->ref()); });
    }

private:
    static QToolButton* menuButton(const QString& text, const QString& iconName) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setIcon(icon(iconName));
        button->setIconSize({11, 11});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setMenu(new QMenu(button));
        button->setPopupMode(QToolButton::InstantPopup);
        return button;
    }

    QWidget* makeAddButton() {
        QToolButton* button = menuButton("New", "plus-lg");
        const auto addDriverTo = [this](Id owner) {
            CurveRef added;
            document_.edit("Add driver", [&](Project& project) { added = addDriver(project, owner, "fov"); });
            display(added);
        };
        button->menu()->addAction("Span", [this] {
            document_.add("Add span", [&](Project& project) { return addSpan(project, document_.selection()); });
        });
        QAction* ofShot =
            button->menu()->addAction("Driver of the Selected Shot", [=, this] { addDriverTo(document_.selection()); });
        button->menu()
            ->addAction("Driver That Adds to Every Shot", [=] { addDriverTo(fixed::rig); })
            ->setObjectName("add rig driver");
        connect(button->menu(), &QMenu::aboutToShow, this, [=, this] {
            const Id id = document_.selection();
            ofShot->setEnabled(id != fixed::rig && !isShared(id) && driversOf(document_.project(), id) != nullptr);
        });
        return button;
    }

    QWidget* makePresets() {
        QToolButton* button = menuButton("Presets", "chevron-down");
        for (const SpanPreset& preset : spanPresets()) {
            button->menu()->addAction(preset.name, [this, &preset] {
                if (plot_->mayEdit()) {
                    document_.edit("Apply span preset", [&](Project& project) {
                        findIn(project.rig.spans, plot_->ref().owner)->keys = preset.keys;
                    });
                }
            });
        }
        return button;
    }

    void moveSelectedKey() {
        plot_->edit("Move key",
                    [this](Curve& curve, std::size_t& key) { curve.moveKey(key, {at_->value(), value_->value()}); });
    }

    /// A driver of the selection, or the span that it is or uses, or else the last curve shown.
    CurveRef curveOfSelection() const {
        const Project& project = document_.project();
        const Id selection = document_.selection();
        const core::Span* span = findIn(project.rig.spans, selection);
        span = span != nullptr ? span : spanOf(project, selection);
        if (span != nullptr) {
            return {span->id};
        }
        return driverAt(project, {selection, 0}) != nullptr ? CurveRef{selection, 0} : plot_->ref();
    }

    void listCurves(const CurveRef& shown) {
        const Project& project = document_.project();
        QStringList names;
        listed_.clear();
        for (const core::Span& span : project.rig.spans) {
            listed_.push_back({span.id});
            names << "Span: " + toQt(span.name);
        }
        const auto listDrivers = [&](Id owner, const QString& title, const std::vector<core::Driver>& drivers) {
            for (std::size_t index = 0; index < drivers.size(); ++index) {
                listed_.push_back({owner, index});
                names << title + ": " + toQt(drivers[index].setting + " by " + drivers[index].by);
            }
        };
        listDrivers(fixed::rig, "Every shot", project.rig.drivers);
        for (const core::Shot& shot : project.rig.shots) {
            if (!shot.drivers.empty() && !holdsShots(shot)) {
                listDrivers(shot.id, toQt(shot.name), shot.drivers);
            }
        }
        const auto found = std::ranges::find(listed_, shown);
        curves_->display(names, found != listed_.end() ? static_cast<int>(found - listed_.begin()) : 0);
    }

    void display(CurveRef wanted) {
        listCurves(wanted);
        plot_->display(listed_.empty() ? CurveRef() : listed_.at(static_cast<std::size_t>(curves_->currentIndex())));
        driverBar_->refresh();
        const bool isDriver = plot_->ref().driver.has_value();
        presets_->setVisible(!isDriver);
        atLabel_->setText(isDriver ? "At" : "Angle");
        valueLabel_->setText(isDriver ? (plot_->ref().owner == fixed::rig ? "Adds" : "Value") : "Speed");
        const core::DriverKey* key = plot_->key();
        for (QWidget* widget : std::initializer_list<QWidget*>{at_, value_, shape_}) {
            widget->setEnabled(key != nullptr);
        }
        const Curve curve = plot_->curve().value_or(Curve());
        remove_->setEnabled(key != nullptr && curve.canRemoveKey());
        if (key != nullptr) {
            at_->setLimits(curve.least.x, curve.most.x, curve.atUnit);
            value_->setLimits(curve.least.y, curve.most.y, curve.valueUnit);
            at_->display(key->at);
            value_->display(key->value);
            shape_->display({"Smooth", "Linear"}, static_cast<int>(key->interpolation));
        }
    }

    void choose(int index) {
        const CurveRef chosen = listed_.at(static_cast<std::size_t>(index));
        document_.select(chosen.owner);
        display(chosen);
    }

    Document& document_;
    CurvePlot* plot_;
    DriverBar* driverBar_ = new DriverBar(document_, *plot_);
    std::vector<CurveRef> listed_;
    ChoiceBox* curves_ = new ChoiceBox([this](int index) { choose(index); });
    QWidget* presets_ = makePresets();
    QLabel* atLabel_ = plainLabel({}, "faint");
    QLabel* valueLabel_ = plainLabel({}, "faint");
    NumberBox* at_ = new NumberBox(0, 1, "", [this](double /*at*/) { moveSelectedKey(); });
    NumberBox* value_ = new NumberBox(0, 1, "", [this](double /*value*/) { moveSelectedKey(); });
    ChoiceBox* shape_ = new ChoiceBox([this](int index) {
        plot_->edit("Change curve", [=](Curve& curve, std::size_t& key) {
            curve.keys.at(key).interpolation = static_cast<core::Interpolation>(index);
        });
    });
    QToolButton* remove_ = iconButton("trash", "Remove the selected key", [this] { plot_->removeSelectedKey(); });
};

} // namespace

QWidget* makeCurvePanel(Document& document, Play& play, Commands& commands, Messages& messages) {
    return new CurvePanel(document, play, commands, messages);
}

} // namespace sightline::views
