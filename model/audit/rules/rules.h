#pragma once

#include "model/audit/eyes.h"
#include "model/audit/sighting.h"
#include "model/audit/territory.h"
#include "model/character/pose.h"
#include "model/project/shot_editing.h"

#include <sightline/director.h>

#include <set>

namespace sightline::model {

/// The shot that is blending in or live, but under a cover the old one until the cut.
inline const char* shotOnScreen(const Frame& frame) {
    return frame.coverName != nullptr && frame.progress < 0.5 && frame.from != nullptr ? frame.from : frame.showing;
}

/// The subject's size, in metres.
struct Build {
    double height;
    double crawlHeight;
    double radius;

    /// That of the standard character, at another height.
    static Build ofHeight(double height) {
        const double scale = height / BodySettings().height;
        return {height, CrawlSettings().height * scale, BodySettings().radius * scale};
    }

    /// What the rules' lengths are multiplied by.
    double scale() const {
        return height / BodySettings().height;
    }
};

/// One frame, and all that a rule may ask about it.
struct Glimpse {
    const Project& project;
    const Eyes& eyes;
    const Input& input;
    const Director& director;
    const Frame& frame;
    const Frame& before; ///< In the first frame, the same one.
    const CharacterPose& subject;
    const Build& build;
    /// The one on screen. Null for a waiting camera, and for the shot of a rig that lists none.
    const core::Shot* shot;
    double time;
    double dt;
    bool isSimulated;
    bool isLeftAlone; ///< The player has not touched the camera of late.

    double scale() const {
        return build.scale();
    }

    /// Whether an orbit has the picture to itself.
    bool orbits() const {
        return frame.span != nullptr && frame.from == nullptr && frame.state != CameraState::LookUp;
    }

    /// From the camera to the subject's chin.
    double armLength() const {
        return glm::distance(toGlm(frame.position), onBody(0.83));
    }

    /// Likewise, but as if it stood, so that ducking changes nothing.
    double steadyArmLength() const {
        return glm::distance(toGlm(frame.position), subject.feet + subject.up * (build.height * 0.83));
    }

    bool isPlaced() const {
        return shot != nullptr && core::isPlaced(*shot);
    }

    /// Whether the game is fading whatever is in the way.
    bool seesThrough() const {
        return !director.occluders().empty();
    }

    bool changesShot() const {
        return std::string_view(frame.showing) != before.showing;
    }

    /// A point on the subject's upright, from 0 at its feet to 1 at the top of its head.
    dvec3 onBody(double share) const {
        const double height = subject.state == SubjectState::Crawl ? build.crawlHeight : build.height;
        return subject.feet + subject.up * (height * share);
    }
};

/// What a rule has seen. The walk's position, zones and step are filled in for it.
using Verdict = std::optional<Sighting>;

/// What the walks saw of the zones.
struct ZoneRecord {
    std::set<std::string> won;
    std::map<std::string, std::string> lostTo; ///< The zone or flag that won instead.

    void note(const Glimpse& now);
    void add(const ZoneRecord& other);
};

/// Those that no player was in.
core::Names findUnreachedZones(const Project& project, const ZoneRecord& record);

/// Watches a walk frame by frame, for as long as the character is not put down again.
class Watcher {
public:
    virtual ~Watcher() = default;

    virtual Verdict judge(const Glimpse& now) = 0;

    /// Whether something has begun that would be a fault if the player stood still.
    virtual bool isSuspicious() const {
        return false;
    }
};

template <class Kind>
std::unique_ptr<Watcher> watchWith() {
    return std::make_unique<Kind>();
}

/// What can be judged without playing.
struct Inspection {
    const Project& project;
    const Geometry& geometry;
    const Territory& territory;
};

/// What a finding's culprit is, and so what shows it best.
enum class Blame : std::uint8_t { Shot, CameraPlace, CameraRange, Zone, ZoneEdges };

/// All that the audit knows of one kind of finding. Each is one file here. What is null does not apply.
struct Rule {
    const char* name; ///< As reports and projects spell it.
    std::vector<const Cause*> causes;
    Blame blames = Blame::Shot;
    bool isOfGames = false; ///< Only a game's recording can show it.
    std::unique_ptr<Watcher> (*watch)() = nullptr;
    std::vector<Sighting> (*inspect)(const Inspection& scene) = nullptr;
    /// Once the walks are over.
    std::vector<Sighting> (*conclude)(const Inspection& scene, const ZoneRecord& record) = nullptr;
};

extern const Rule blindCameraRule;
extern const Rule clipRule;
extern const Rule hiddenRule;
extern const Rule flickerRule;
extern const Rule blendBlockedRule;
extern const Rule reversalRule;
extern const Rule deadZoneRule;
extern const Rule unusedCameraRule;
extern const Rule popRule;
extern const Rule crampedRule;
extern const Rule jitterRule;
extern const Rule blankRule;
extern const Rule rushRule;
extern const Rule pumpingRule;

/// The gravest first.
inline constexpr std::array allRules{&blindCameraRule,  &clipRule,     &hiddenRule,   &jitterRule,       &flickerRule,
                                     &blendBlockedRule, &reversalRule, &deadZoneRule, &unusedCameraRule, &blankRule,
                                     &popRule,          &crampedRule,  &rushRule,     &pumpingRule};

FindingKind kindOf(const Rule& rule);

/// Null if no rule has one of that name.
const Cause* causeNamed(std::string_view name);

} // namespace sightline::model
