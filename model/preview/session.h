#pragma once

#include "math/rigid.h"
#include "model/character/character.h"
#include "model/character/player_input.h"
#include "model/figure/animator.h"

#include <sightline/director.h>

#include <set>

namespace sightline::model {

/// The flags that the preview raises by itself: while someone is spoken to, and while the player aims.
inline constexpr const char* dialogueFlag = "dialogue";
inline constexpr const char* aimFlag = "aim";

/// The preview, which is a game like any other: a character, filmed by an exported rig through the public interface.
class Session {
public:
    Session(const Project& project, const Rig& rig, std::shared_ptr<const Geometry> geometry, const Spawn& start,
            Id character = fixed::nothing);
    Session(const Session&) = delete;

    /// Carries on with an edited project. Without a rig, the last one stays.
    void adopt(const Project& project, const std::optional<Rig>& rig, std::shared_ptr<const Geometry> geometry);

    /// Steps the character as often as `dt` needs, and updates the camera once.
    void advance(const PlayerInput& player, double dt);

    /// Has the project's character of this name take over. False if there is none.
    bool switchCharacter(const std::string& name);

    void nextCharacter();

    const CharacterSettings& character() const {
        return settings_;
    }

    /// Raises or lowers a flag, as a game would.
    void setFlag(const std::string& flag, bool raised);

    const std::set<std::string>& flags() const {
        return flags_;
    }

    void setParameter(const std::string& name, double value) {
        parameters_[name] = value;
    }

    void forgetParameters() {
        parameters_.clear();
    }

    /// Sets the shape of the picture, as width over height.
    void setAspect(double aspect) {
        aspect_ = aspect;
    }

    /// Sets what a game's options screen would.
    void setPlayer(const PlayerSettings& player) {
        player_ = player;
    }

    /// Enables one shot by name, as a game would. Empty enables none.
    void enableShot(const std::string& shot) {
        enabledShot_ = shot;
    }

    /// At the next update, moves the waiting clock on to the next thing that it would do.
    void skipWaiting() {
        skipWaiting_ = true;
    }

    /// Jolts the camera at the next update, as a heavy landing beside the character would.
    void fireImpulse() {
        fires_ = true;
    }

    /// What the director was last told. It lasts until the next change to the session.
    const Input& input() const {
        return input_;
    }

    /// There is none before the first `advance`.
    bool hasFrame() const {
        return frame_ != nullptr;
    }

    const Frame& frame() const {
        return *frame_;
    }

    Director& director() {
        return director_;
    }

    const Director& director() const {
        return director_;
    }

    /// Between the character's last two steps.
    const CharacterPose& figure() const {
        return figure_;
    }

    const Skeleton& skeleton() const {
        return animator_.skeleton();
    }

    const Scenery& scenery() const {
        return scenery_;
    }

    const std::vector<Target>& targets() const {
        return targets_;
    }

    double time() const {
        return time_;
    }

private:
    /// Where what carries the character is, after its last step and before it.
    struct Carrier {
        core::Rigid now;
        core::Rigid before;
    };

    bool stepCharacter(const PlayerInput& player);
    void ride();
    void film(const PlayerInput& player, double dt, bool teleported);
    double unseenShare() const;
    void listFlags(const PlayerInput& player);
    void listParameters();
    void listTargets();
    void poseAnchors(double time);

    Scenery scenery_;
    core::WorldSettings world_;
    Spawn spawn_;
    std::vector<CharacterSettings> characters_;
    CharacterSettings settings_;
    Character character_;
    CharacterPose previous_;
    CharacterPose figure_;
    std::optional<Carrier> platform_; ///< Nothing unless it has just moved.
    dvec3 drift_{0};                  ///< How far it moves in a step, on the level.
    Animator animator_;
    double owed_ = 0; ///< Time that the character has yet to step through.
    Actions held_;
    Actions pressed_; ///< Since the last step.
    bool looked_ = false;

    Rig rig_;
    Director director_;
    Input input_;
    const Frame* frame_ = nullptr;
    std::set<std::string> flags_;
    std::vector<const char*> flagNames_;
    std::map<std::string, double> parameters_;
    std::vector<Parameter> namedParameters_;
    PlayerInput lastPlayer_;
    bool otherShoulder_ = false;
    std::string enabledShot_;
    std::array<const char*, 1> shotNames_{};
    std::vector<Target> targets_;
    std::vector<TargetDetail> targetDetails_;
    std::optional<std::size_t> targetsVersion_; ///< Of the scenery.
    bool skipWaiting_ = false;
    bool fires_ = false;
    std::array<Impulse, 1> impulses_{};
    std::vector<core::Anchor> anchors_;
    std::vector<AnchorPose> anchorPoses_;
    double aspect_ = Frame().aspect;
    PlayerSettings player_;

    double time_ = 0;
};

} // namespace sightline::model
