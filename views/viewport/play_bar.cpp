#include "views/viewport/bars.h"

#include "model/project/edits.h"
#include "views/base/theme.h"
#include "views/widgets/controls.h"

#include <QAction>
#include <QToolBar>

namespace sightline::views {
namespace {

using namespace model;

class PlayBar : public QToolBar {
public:
    explicit PlayBar(Document& document, Play& play) : document_(document), play_(play) {
        setIconSize({16, 16});
        setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        QAction* skip = addAction(icon("skip-end-fill"), "Skip wait", [this] { session().skipWaiting(); });
        skip->setShortcut(Qt::Key_T);
        skip->setToolTip("Move the waiting clock on to the next thing that it would do (T)");
        addAction(icon("lightning-charge"), "Impulse", [this] {
            session().fireImpulse();
        })->setToolTip("Jolt the camera, as a game would for an explosion");
        probes_ = addAction(icon("eye"), "Probes", [this] { apply(); });
        probes_->setCheckable(true);
        probes_->setChecked(true);
        probes_->setToolTip("Draw the camera's probes and whiskers in the view from outside");
        QAction* card = addAction(icon("keyboard"), "Keys", [this](bool shown) { play_.showsControls = shown; });
        card->setCheckable(true);
        card->setChecked(play.showsControls);
        card->setShortcut(Qt::Key_H);
        card->setToolTip("Show the card of keys and buttons (H)");
        addSeparator();
        addCharacters();
        shot_->setToolTip("Enable a shot by name, as a game would");
        shot_->setMinimumContentsLength(15);
        shot_->setFocusPolicy(Qt::NoFocus);
        addWidget(shot_);
        document.changed.listen(this, [this] { refresh(); });
        play.toggled.listen(this, [this] { refresh(); });
    }

private:
    Session& session() {
        return *play_.session();
    }

    void addCharacters() {
        character_->setObjectName("character");
        character_->setToolTip("The character that is being driven (Tab while driving)");
        character_->setMinimumContentsLength(10);
        character_->setFocusPolicy(Qt::NoFocus);
        characterItem_ = addWidget(character_);
        play_.ticked.listen(this, [this] { character_->setCurrentText(toQt(session().character().name)); });
    }

    void refresh() {
        if (play_.session() == nullptr) {
            return;
        }
        QStringList characters;
        for (const CharacterSettings& character : document_.project().characters) {
            characters << toQt(character.name);
        }
        character_->display(characters, static_cast<int>(characters.indexOf(toQt(session().character().name))));
        characterItem_->setVisible(characters.size() > 1);
        QStringList shots{"Try a shot…"};
        for (const std::string& name : namesFor(document_.project(), core::Refers::Shot)) {
            shots << toQt(name);
        }
        shot_->display(shots, std::max(static_cast<int>(shots.indexOf(shot_->currentText())), 0));
        apply();
    }

    void apply() {
        session().director().recordProbes(probes_->isChecked());
        session().enableShot(shot_->currentIndex() > 0 ? shot_->currentText().toStdString() : "");
    }

    Document& document_;
    Play& play_;
    ChoiceBox* shot_ = new ChoiceBox([this](int /*index*/) { apply(); });
    ChoiceBox* character_ =
        new ChoiceBox([this](int /*index*/) { session().switchCharacter(character_->currentText().toStdString()); });
    QAction* characterItem_ = nullptr;
    QAction* probes_ = nullptr;
};

} // namespace

QWidget* makePlayBar(Document& document, Play& play) {
    return new PlayBar(document, play);
}

} // namespace sightline::views
