#include "views/viewport/bars.h"

#include "model/level/size_check.h"
#include "model/project/carrying.h"
#include "model/project/objects.h"
#include "views/base/theme.h"
#include "views/widgets/controls.h"

#include <QBoxLayout>
#include <QPushButton>

#include <fmt/core.h>

namespace sightline::views {
namespace {

using namespace model;

constexpr std::array unitScales{1.0, 0.01, 0.001, 0.0254, 0.3048};

std::string rolesOf(const Level& level) {
    std::array<std::size_t, 4> counts{};
    for (const PartTags& part : level.tagging.parts) {
        ++counts.at((part.drawn ? 1 : 0) + (part.collides ? 2 : 0));
    }
    if (counts.back() == level.tagging.parts.size()) {
        return {};
    }
    return fmt::format(" Parts only drawn: {}, only solid: {}, left out: {}. Alt+4 shows them.", counts[1], counts[2],
                       counts[0]);
}

std::string findings(Document& document, LevelLoader& loader, LevelImport& levelImport) {
    if (loader.isLoading()) {
        return "Loading the level…";
    }
    if (!loader.loaded().error.empty()) {
        return loader.loaded().error;
    }
    const Level* level = loader.geometry()->level();
    if (level == nullptr || level->samples.empty()) {
        return "Every part of this level is hidden or left out. A tag rule's Use brings parts back.";
    }
    const double height = characterOf(document.project()).body.height;
    if (const std::string doubt = doubtAboutSize(*level, height); !doubt.empty()) {
        return "Check the scale: " + doubt + (doubt.ends_with('?') ? "" : ".") + rolesOf(*level);
    }
    const dvec3 size = level->busyBounds.size();
    const std::string question = levelImport.foundSpawn()
                                     ? fmt::format("Does the {:g} m figure look right?", height)
                                     : fmt::format("There is nowhere for the {:g} m figure to stand.", height);
    return fmt::format("{} Most of the level fits in {:.0f} × {:.0f} m, and it is {:.1f} m tall.{}", question, size.x,
                       size.z, size.y, rolesOf(*level));
}

class ImportBar : public QFrame {
public:
    explicit ImportBar(Document& document, LevelLoader& level, LevelImport& levelImport, Viewer& viewer)
        : document_(document), level_(level), levelImport_(levelImport) {
        setObjectName("banner");
        scale_->setObjectName("import scale");
        up_->setObjectName("import up");
        confirm_->setObjectName("primary");
        text_->setObjectName("import findings");
        text_->setWordWrap(true);
        units_->setMinimumContentsLength(11);
        scale_->setMaximumWidth(90);
        connect(confirm_, &QPushButton::clicked, this, [this] { levelImport_.confirm(); });

        auto* row = new QHBoxLayout;
        for (QWidget* widget : std::initializer_list<QWidget*>{plainLabel("Made in"), units_, plainLabel("Scale"),
                                                               scale_, plainLabel("Up"), up_}) {
            row->addWidget(widget);
        }
        row->addStretch();
        row->addWidget(confirm_);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(text_);
        layout->addLayout(row);

        viewer.viewChanged.listen(this, [this] { refresh(); });
        document.changed.listen(this, [this] { refresh(); });
        hide();
    }

private:
    void change(const std::function<void(LevelSettings&)>& edit) {
        document_.edit(
            LevelImport::label,
            [&](Project& project) {
                const Project before = project;
                edit(project.level);
                carryEverything(project, carriageBetween(before.level, project.level));
                // The import finds the figure its place.
                project.spawn = before.spawn;
            },
            "import");
    }

    void setScale(double scale) {
        change([=](LevelSettings& level) { level.scale = scale; });
    }

    void refresh() {
        setVisible(levelImport_.isUnderWay());
        if (!levelImport_.isUnderWay()) {
            return;
        }
        const LevelSettings& level = document_.project().level;
        const auto unit =
            static_cast<int>(std::find(unitScales.begin(), unitScales.end(), level.scale) - unitScales.begin());
        units_->display({"Metres", "Centimetres", "Millimetres", "Inches", "Feet", "Other"}, unit);
        scale_->display(level.scale);
        up_->display({"Y", "Z", "X", "−Y", "−Z", "−X"}, static_cast<int>(level.up));
        text_->setText(toQt(findings(document_, level_, levelImport_)));
        confirm_->setEnabled(!level_.isLoading() && level_.loaded().level != nullptr);
    }

    Document& document_;
    LevelLoader& level_;
    LevelImport& levelImport_;
    QLabel* text_ = plainLabel();
    NumberBox* scale_ = new NumberBox(fieldNamed<LevelSettings>("scale"), [this](double scale) { setScale(scale); });
    ChoiceBox* units_ = new ChoiceBox([this](int unit) {
        if (unit < std::ssize(unitScales)) {
            setScale(unitScales.at(static_cast<std::size_t>(unit)));
        } else {
            scale_->setFocus();
            scale_->selectAll();
        }
    });
    ChoiceBox* up_ = new ChoiceBox(
        [this](int axis) { change([=](LevelSettings& level) { level.up = static_cast<UpAxis>(axis); }); });
    QPushButton* confirm_ = new QPushButton("Confirm");
};

} // namespace

QWidget* makeImportBar(Document& document, LevelLoader& level, LevelImport& levelImport, Viewer& viewer) {
    return new ImportBar(document, level, levelImport, viewer);
}

} // namespace sightline::views
