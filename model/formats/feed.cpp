#include "model/formats/feed.h"

#include "director/check_input.h"
#include "model/formats/buttons.h"
#include "model/formats/json_lines.h"
#include "model/geometry.h"

#include <nlohmann/json.hpp>
#include <sightline/feed.h>

namespace sightline::model {
namespace {

using core::Table;

/// A feed's keys have no inspector, so they need no label or help.
template <auto Member>
core::Field key(const char* name) {
    return core::field<Member>(name, "", "");
}

struct Head {
    dvec3 position{0};
    dquat rotation{1, 0, 0, 0};
};

struct FedTarget {
    double id = 0;
    dvec3 position{0};
};

struct Player : PlayerSettings {};
struct FedView : View {};

/// Those of the input's fields that are not plain numbers are read in the forms that tables know.
struct FedLine : Input {
    dvec3 feet{0};
    dvec3 facing{0, 0, -1};
    dvec3 upward{0};
    dvec3 speed{0};
    dvec3 shift{0};
    Head head;
    dvec2 moveAxes{0};
    dvec2 stickAxes{0};
    dvec2 mouseAxes{0};
    core::Names held;
    core::Names flagNames;
    core::Names shotNames;
    core::Names zoneNames;
    std::vector<FedTarget> targetList;
    Player settings;
    FedView view;
};

const Table& tableOf(const Head*) {
    static const Table table{{key<&Head::position>("position"), key<&Head::rotation>("rotation")}};
    return table;
}

const Table& tableOf(const FedTarget*) {
    static const Table table{{key<&FedTarget::id>("id"), key<&FedTarget::position>("position")}};
    return table;
}

const Table& tableOf(const Player*) {
    static const Table table{{
        key<&Player::sensitivity>("sensitivity"),
        key<&Player::invertX>("invert_x"),
        key<&Player::invertY>("invert_y"),
        key<&Player::fovOffset>("fov_offset"),
        key<&Player::automaticSwings>("automatic_swings"),
    }};
    return table;
}

const Table& tableOf(const FedView*) {
    static const Table table{{
        key<&View::yaw>("yaw"),
        key<&View::pitchOffset>("pitch_offset"),
        key<&View::zoomOffset>("zoom_offset"),
    }};
    return table;
}

const Table& tableOf(const FedLine*) {
    using S = FedLine;
    static const Table table{{
        key<&S::dt>("dt"),
        key<&S::realDt>("real_dt"),
        key<&S::feet>("position"),
        key<&S::facing>("forward"),
        key<&S::speed>("velocity"),
        key<&S::upward>("up"),
        key<&S::head>("head"),
        key<&S::state>("state"),
        key<&S::moveAxes>("move"),
        key<&S::stickAxes>("stick"),
        key<&S::mouseAxes>("mouse"),
        key<&S::zoom>("zoom"),
        key<&S::held>("buttons"),
        key<&S::flagNames>("flags"),
        key<&S::shotNames>("shots"),
        key<&S::zoneNames>("disabled_zones"),
        key<&S::targetList>("targets"),
        key<&S::aspect>("aspect"),
        key<&S::teleport>("teleport"),
        key<&S::reset>("reset"),
        key<&S::shift>("origin_shift"),
        key<&S::skipWaiting>("skip_waiting"),
        key<&S::canCover>("can_cover"),
        key<&S::settings>("player"),
        key<&S::view>("view"),
    }};
    return table;
}

/// All but the lists, which need somewhere to live.
Input inputOf(const FedLine& line, const core::Json& json, core::Problems& problems) {
    Input input = static_cast<const Input&>(line);
    input.position = toPlain(line.feet);
    input.forward = toPlain(line.facing);
    input.up = toPlain(line.upward);
    input.hasVelocity = json.contains("velocity");
    input.velocity = toPlain(line.speed);
    input.hasHead = json.contains("head");
    input.headPosition = toPlain(line.head.position);
    input.headRotation = toPlain(line.head.rotation);
    input.move = toPlain(line.moveAxes);
    input.stick = toPlain(line.stickAxes);
    input.mouse = toPlain(line.mouseAxes);
    input.originShift = toPlain(line.shift);
    input.player = static_cast<const PlayerSettings&>(line.settings);
    const std::set<std::string> held = heldButtons(line.held, {"target", "center", "steer"}, problems);
    input.buttons = {held.contains("target"), held.contains("center"), held.contains("steer")};
    if (input.hasHead) {
        requireKeys(json["head"], "head", {"position"}, problems);
    }
    return input;
}

std::vector<Target> targetsOf(const FedLine& line, core::Problems& problems) {
    constexpr double largestExact = 9007199254740991;
    std::vector<Target> targets;
    for (const FedTarget& target : line.targetList) {
        if (target.id != std::floor(target.id) || std::abs(target.id) > largestExact) {
            core::addError(problems, "targets", "an id must be a whole number under 2^53");
            break;
        }
        targets.push_back({static_cast<std::int64_t>(target.id), toPlain(target.position)});
    }
    return targets;
}

} // namespace

Feed::Feed(const std::filesystem::path& path, core::Problems& warnings) {
    readJsonLines(path, warnings, [&](const core::Json& json, core::Problems& problems) {
        FedLine line;
        core::readFields(json, core::objectOf(line), "", problems);
        requireKeys(json, "", {"dt", "position"}, problems);
        for (std::size_t index = 0; index < line.targetList.size(); ++index) {
            requireKeys(json["targets"][index], core::indexPath("targets", index), {"id", "position"}, problems);
        }
        Input input = inputOf(line, json, problems);
        const std::vector<Target> targets = targetsOf(line, problems);
        input.targets = targets;
        if (const char* fault = core::inputFault(input)) {
            core::addError(problems, "", fault);
        }
        input.flags = keep(line.flagNames);
        input.shots = keep(line.shotNames);
        input.disabledZones = keep(line.zoneNames);
        input.targets = keep(targets);
        lines_.push_back({input, json.contains("view") ? std::optional<View>(line.view) : std::nullopt});
    });
}

void Feed::add(Input input, const std::optional<View>& view) {
    for (std::span<const char* const>* names : {&input.flags, &input.shots, &input.disabledZones}) {
        *names = keep(core::Names(names->begin(), names->end()));
    }
    input.targets = keep(input.targets);
    lines_.push_back({input, view});
}

std::string Feed::text() const {
    std::string text;
    for (const Line& line : lines_) {
        text += feedLine(line.input, line.view);
    }
    return text;
}

/// Targets seldom move, so a line shares the list of the one before it if it can.
std::span<const Target> Feed::keep(std::span<const Target> targets) {
    const auto isSame = [](const Target& a, const Target& b) {
        return a.id == b.id && toGlm(a.position) == toGlm(b.position);
    };
    if (targetLists_.empty() || !std::ranges::equal(targetLists_.back(), targets, isSame)) {
        targetLists_.emplace_back(targets.begin(), targets.end());
    }
    return targetLists_.back();
}

std::span<const char* const> Feed::keep(const std::vector<std::string>& names) {
    std::vector<const char*> list;
    list.reserve(names.size());
    for (const std::string& name : names) {
        if (!name.empty()) {
            list.push_back(names_.insert(name).first->c_str());
        }
    }
    return *nameLists_.insert(std::move(list)).first;
}

} // namespace sightline::model
