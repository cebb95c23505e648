#pragma once

#include "model/document/document.h"
#include "views/controllers/level_import.h"
#include "views/controllers/level_loader.h"
#include "views/controllers/messages.h"
#include "views/controllers/play.h"

class QMenu;
class QToolBar;
class QWidget;

namespace sightline::app {

struct Sample {
    const char* name; ///< Of its files.
    const char* title;
    const char* icon;
    const char* summary;
};

inline constexpr std::array samples{
    Sample{"harbour", "Harbour Town", "water", "Zones, a shop, an alley, rooftops, water and waiting cameras."},
    Sample{"planet", "Small Planet", "globe2", "A world that can be run round, framed with a shifted lens."},
    Sample{"gallery", "Camera Gallery", "collection-play", "A station for each camera that New Shot offers."},
};

/// New, open, save and export, with the questions and messages that go with them.
class Files : public model::Listener {
public:
    Files(model::Document& document, views::LevelLoader& level, views::Play& play, views::LevelImport& levelImport,
          views::Messages& messages, QWidget* window);

    void addActions(QMenu* menu, QToolBar* toolBar);

    /// Opens a project, or starts to import a level. Throws `FileError`, and then nothing has changed.
    void open(const std::filesystem::path& path, bool mayAsk = true);
    /// Likewise, but it first asks about unsaved work, and shows what goes wrong.
    void openAsked(const std::filesystem::path& path);

    /// Opens a copy, which has no file until it is saved.
    void openSample(const Sample& sample);

    /// These two first ask about unsaved work.
    void openSampleAsked(const Sample& sample);
    void askToOpen();

    /// The sample that the project began as, or null.
    const Sample* sample() const {
        return sample_;
    }

    /// Where the project's guided tour would be.
    std::filesystem::path tourPath() const;

    std::filesystem::path folder() const;

    /// Stops play, and asks what to do with unsaved work. False if the user wants to go on with it.
    bool mayDiscard();

    /// What the title bar and file names call the project.
    QString projectName() const;

private:
    void openProject(const std::filesystem::path& path, bool mayAsk);
    bool save();
    bool saveAs();
    bool saveTo(const std::filesystem::path& path);
    void exportRig(bool asksWhere);
    void exportBlockout();
    bool exportTo(const std::filesystem::path& path);
    void listRecent(QMenu* menu);

    /// Runs something that may fail, and shows why if it does.
    bool attempt(const QString& title, const std::function<void()>& act);

    model::Document& document_;
    views::LevelLoader& level_;
    views::Play& play_;
    views::LevelImport& levelImport_;
    views::Messages& messages_;
    QWidget* window_;
    const Sample* sample_ = nullptr;
    const Sample* opening_ = nullptr;
    QString untitledName_ = "untitled";
};

} // namespace sightline::app
