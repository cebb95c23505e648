#include "views/viewport/bars.h"

#include "views/theme.h"
#include "views/widgets/controls.h"

#include <QBoxLayout>
#include <QPushButton>

#include <fmt/core.h>

namespace sightline::views {
namespace {

using namespace model;

constexpr std::array unitScales{1.0, 0.01, 0.001, 0.0254, 0.3048};

std::string findings(Workspace& workspace) {
    if (workspace.level.isLoading()) {
        return "Loading the level…";
    }
    if (!workspace.level.loaded().error.empty()) {
        return workspace.level.loaded().error;
    }
    const dvec3 size = workspace.geometry().busyBounds().size();
    const char* question = workspace.levelImport.foundSpawn() ? "Does the 1.8 m figure look right?"
                                                              : "There is nowhere for the 1.8 m figure to stand.";
    constexpr double implausibleSide = 1500;
    const bool isVast = std::max(size.x, size.z) > implausibleSide;
    return fmt::format("{} Most of the level fits in {:.0f} × {:.0f} m, and it is {:.1f} m tall.{}", question, size.x,
                       size.z, size.y, isVast ? " That is vast: was it made in a smaller unit?" : "");
}

class ImportBar : public QFrame {
public:
    explicit ImportBar(Workspace& workspace) : workspace_(workspace) {
        setObjectName("banner");
        scale_->setObjectName("import scale");
        up_->setObjectName("import up");
        confirm_->setObjectName("primary");
        text_->setWordWrap(true);
        units_->setMinimumContentsLength(11);
        scale_->setMaximumWidth(90);
        connect(confirm_, &QPushButton::clicked, this, [this] { workspace_.levelImport.confirm(); });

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

        workspace.viewChanged.listen([this] { refresh(); });
        workspace.document.changed.listen([this] { refresh(); });
        hide();
    }

private:
    void change(const std::function<void(LevelSettings&)>& edit) {
        workspace_.document.edit(LevelImport::label, [&](Project& project) { edit(project.level); }, "import");
    }

    void setScale(double scale) {
        change([=](LevelSettings& level) { level.scale = scale; });
    }

    void refresh() {
        setVisible(workspace_.levelImport.isUnderWay());
        if (!workspace_.levelImport.isUnderWay()) {
            return;
        }
        const LevelSettings& level = workspace_.project().level;
        const auto unit =
            static_cast<int>(std::find(unitScales.begin(), unitScales.end(), level.scale) - unitScales.begin());
        units_->display({"Metres", "Centimetres", "Millimetres", "Inches", "Feet", "Other"}, unit);
        scale_->display(level.scale);
        up_->display({"Y", "Z"}, static_cast<int>(level.up));
        text_->setText(toQt(findings(workspace_)));
        confirm_->setEnabled(!workspace_.level.isLoading() && workspace_.level.loaded().level != nullptr);
    }

    Workspace& workspace_;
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

QWidget* makeImportBar(Workspace& workspace) {
    return new ImportBar(workspace);
}

} // namespace sightline::views
