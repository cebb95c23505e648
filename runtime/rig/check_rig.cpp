#include "rig/check_rig.h"

#include "rig/check_nesting.h"
#include "rig/compiled_drivers.h"
#include "rig/complete_rig.h"
#include "rig/tags.h"
#include "rig/zone_volume.h"

#include <algorithm>

namespace sightline::core {
namespace {

/// Suggestions compare with every name, so a file with thousands of faults gets them only for the first.
constexpr std::size_t mostSuggestions = 50;

/// The names of one kind of object, which must differ.
class NameSet {
public:
    explicit NameSet(const char* noun) : noun_(noun) {}

    void add(const String& name, const String& owner, Problems& problems) {
        if (name.empty()) {
            addError(problems, joinPath(owner, "name"), "it needs a name");
        } else if (name.find('\0') != String::npos) {
            addError(problems, joinPath(owner, "name"), "a name cannot hold a zero character");
        } else if (!unique_.insert(name).second) {
            addError(problems, joinPath(owner, "name"), "another " + noun_ + " is already named " + inQuotes(name));
        }
        inOrder_.push_back(name);
    }

    void require(const String& name, const String& path, Problems& problems) const {
        if (!unique_.contains(name)) {
            const String hint = problems.size() < mostSuggestions ? suggestion(name, inOrder_) : "";
            addError(problems, path, "there is no " + noun_ + " named " + inQuotes(name) + hint);
        }
    }

private:
    String noun_;
    Set<String> unique_;
    Names inOrder_;
};

class RigChecker final : public FieldVisitor {
public:
    RigChecker(const RigSettings& rig, String path, Problems& problems)
        : rig_(rig), path_(std::move(path)), problems_(problems) {}

    void run() {
        if (rig_.shots.empty()) {
            shots_.add(implicitShotName, path_, problems_);
            cameras_.add(implicitShotName, path_, problems_);
        }
        checkEach(rig_.shots, "shots");
        checkEach(rig_.waiting.cameras, "waiting.cameras");
        checkEach(rig_.spans, "spans");
        checkEach(rig_.zones, "zones");
        checkEach(rig_.volumes, "volumes");
        checkEach(rig_.anchors, "anchors");
        checkNesting(rig_.shots, joinPath(path_, "shots"), problems_);
        checkEach(rig_.cues, "cues");
        checkEach(rig_.blends.pairs, "blends.pairs");
        checkRule(rig_.blends.fallback, joinPath(path_, "blends.default"), problems_);
        checkDrivers(nullptr, rig_, path_, problems_);
        if (signals_.size() > mostSignals) {
            addError(problems_, joinPath(path_, "shots"),
                     "shots may carry at most " + countText(mostSignals) + " different signals");
        }
        const Names tags = reliedTags(rig_);
        if (tags.size() - static_cast<std::size_t>(std::count_if(tags.begin(), tags.end(), isStandardTag)) >
            mostCustomTags) {
            addError(problems_, joinPath(path_, "tags"),
                     "a rig may rely on at most " + countText(mostCustomTags) + " tags of its own");
        }
        visitFields(objectOf(rig_), path_, *this);
    }

    void visit(const Field& field, const Slot& slot, const String& path) override {
        if (const auto* text = std::get_if<String*>(&slot); text != nullptr && field.exported) {
            checkReference(field, **text, path);
        } else if (const auto* names = std::get_if<Names*>(&slot)) {
            for (const String& name : **names) {
                checkReference(field, name, path);
            }
        }
    }

private:
    void checkReference(const Field& field, const String& name, const String& path) {
        const bool namesOneShot = field.refers == Refers::ShotOrAny && name != anyShot;
        if (namesOneShot || (field.refers == Refers::Shot && !name.empty())) {
            shots_.require(name, path, problems_);
        } else if (field.refers == Refers::Span && !name.empty()) {
            spans_.require(name, path, problems_);
        } else if (field.refers == Refers::Zone && !name.empty()) {
            zones_.require(name, path, problems_);
        } else if (field.refers == Refers::Anchor && !name.empty()) {
            anchors_.require(name, path, problems_);
        }
    }

    template <class T>
    void checkEach(const Vector<T>& items, const char* key) {
        for (std::size_t index = 0; index < items.size(); ++index) {
            checkItem(items[index], indexPath(joinPath(path_, key), index));
        }
    }

    void errorIf(bool wrong, const String& owner, const char* key, const String& message) {
        if (wrong) {
            addError(problems_, joinPath(owner, key), message);
        }
    }

    void addCameraName(const String& name, const String& path) {
        cameras_.add(name, path, problems_);
        if (const char* fault = shotNameFault(name)) {
            addError(problems_, joinPath(path, "name"), inQuotes(name) + ": " + fault);
        }
    }

    void checkAim(const dvec3& position, const dvec3& lookAt, const String& path) {
        errorIf(glm::distance(position, lookAt) < 1e-6, path, "look_at", "a camera cannot look at its own position");
    }

    void checkItem(const Shot& shot, const String& path) {
        Problems alreadyReported;
        shots_.add(shot.name, path, alreadyReported);
        addCameraName(shot.name, path);
        for (const auto& [name, value] : shot.signals) {
            signals_.insert(name);
        }
        confiners_.insert(shot.confiner.zone);
        if (hasStand(shot) && !shot.fixed.track) {
            checkAim(shot.fixed.position, shot.fixed.lookAt, path);
        }
        checkDrivers(&shot, rig_, path, problems_);
        if (typeOf(shot).checkSettings != nullptr) {
            typeOf(shot).checkSettings(shot, path, problems_);
        }
    }

    void checkItem(const Anchor& anchor, const String& path) {
        anchors_.add(anchor.name, path, problems_);
    }

    void checkItem(const WaitingCamera& camera, const String& path) {
        addCameraName(camera.name, path);
        checkAim(camera.position, camera.lookAt, path);
        checkCondition(camera.condition, path);
    }

    void checkItem(const Span& span, const String& path) {
        spans_.add(span.name, path, problems_);
        errorIf(span.keys.empty(), path, "keys", "a span needs at least one key");
        const auto outOfOrder = [](const SpanKey& a, const SpanKey& b) { return a.angle >= b.angle; };
        errorIf(std::adjacent_find(span.keys.begin(), span.keys.end(), outOfOrder) != span.keys.end(), path, "keys",
                "each key's angle must be greater than the one before");
    }

    void checkItem(const Zone& zone, const String& path) {
        zones_.add(zone.name, path, problems_);
        checkCondition(zone.condition, path);
        if (zone.shot.empty() && zone.span.empty() && zone.allowWaiting && !zone.lock &&
            !confiners_.contains(zone.name)) {
            addWarning(problems_, path, "the zone " + inQuotes(zone.name) + " does nothing; give it a shot or a span");
        }
        if (zone.shape != ZoneShape::Prism) {
            return;
        }
        if (zone.points.size() < 3 || zone.points.size() > mostPrismCorners) {
            errorIf(true, path, "points", "a prism needs 3 to " + countText(mostPrismCorners) + " corners");
        } else if (crossesItself(zone.points)) {
            errorIf(true, path, "points", "the prism's outline crosses itself");
        } else {
            errorIf(polygonArea(zone.points) < 1e-9, path, "points", "the prism's corners lie on one line");
        }
    }

    void checkItem(const Volume& volume, const String& path) {
        volumes_.add(volume.name, path, problems_);
    }

    void checkItem(const Cue& cue, const String& path) {
        errorIf(cue.flag.empty() && cue.condition.when.empty(), path, "flag", "a cue needs a flag");
        errorIf(cue.shot.empty() && !cue.lock, path, "shot", "a cue needs a shot");
        checkCondition(cue.condition, path);
    }

    void checkItem(const BlendPair& pair, const String& path) {
        errorIf(!pairs_.emplace(pair.from, pair.to).second, path, "",
                "there is already a rule from " + inQuotes(pair.from) + " to " + inQuotes(pair.to));
        checkRule(pair.rule, path, problems_);
    }

    void checkCondition(const Condition& condition, const String& path) {
        const Set<String> needed(condition.when.begin(), condition.when.end());
        for (const String& flag : condition.unless) {
            if (needed.contains(flag)) {
                addWarning(problems_, joinPath(path, "unless"),
                           "it can never count: the flag " + inQuotes(flag) + " is in both when and unless");
            }
        }
    }

    const RigSettings& rig_;
    String path_;
    Problems& problems_;
    NameSet shots_{"shot"};
    NameSet cameras_{"shot or waiting camera"};
    NameSet spans_{"span"};
    NameSet zones_{"zone"};
    NameSet volumes_{"volume"};
    NameSet anchors_{"anchor"};
    Set<String> confiners_;
    Set<String> signals_;
    Set<std::pair<String, String>> pairs_;
};

} // namespace

void checkRule(const BlendRule& rule, const String& path, Problems& problems) {
    if (rule.style != BlendStyle::Custom) {
        return;
    }
    const Points& curve = rule.curve;
    const auto outOfOrder = [](const dvec2& a, const dvec2& b) { return a.x >= b.x; };
    const bool spansAll = curve.size() >= 2 && curve.front() == dvec2(0) && curve.back() == dvec2(1);
    if (!spansAll || std::adjacent_find(curve.begin(), curve.end(), outOfOrder) != curve.end()) {
        addError(problems, joinPath(path, "curve"), "a curve must run from [0, 0] to [1, 1] in rising order of time");
    }
}

void checkHeldShots(const Shot& shot, const String& path, Problems& problems) {
    const Names held = shotsHeldBy(shot);
    if (held.empty()) {
        addError(problems, path, "the shot " + inQuotes(shot.name) + " lists no shots");
    } else if (std::count(held.begin(), held.end(), "") > 0) {
        addError(problems, path, "the shot " + inQuotes(shot.name) + " has an entry with no shot");
    }
}

const char* shotNameFault(std::string_view name) {
    if (name == anyShot) {
        return "the name * is kept for blends, where it means any shot";
    }
    return name.find('/') != std::string_view::npos ? "a name cannot hold /" : nullptr;
}

void checkRig(const RigSettings& rig, const String& path, Problems& problems) {
    checkLimits(objectOf(rig), path, problems);
    RigChecker(rig, path, problems).run();
}

} // namespace sightline::core
