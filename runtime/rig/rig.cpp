#include "rig/compiled_rig.h"
#include "rig/json.h"

#include <sightline/rig.h>

#include <nlohmann/json.hpp>

namespace sightline {
namespace {

std::optional<core::RigSettings> readRig(std::string_view text, core::Problems& problems) {
    core::Json json;
    if (!core::parseJson(text, json, problems) || !core::takeHeader(json, core::rigFormat, problems)) {
        return std::nullopt;
    }
    core::RigSettings settings;
    core::readFields(json, core::objectOf(settings), "", problems);
    for (std::size_t index = 0; index < settings.shots.size(); ++index) {
        if (!settings.shots[index].base.empty()) {
            core::addError(problems, core::indexPath("shots", index) + ".base",
                           "only a project can have a base; export it");
        }
    }
    if (!core::hasErrors(problems)) {
        core::checkRig(settings, "", problems);
    }
    if (core::hasErrors(problems)) {
        return std::nullopt;
    }
    return settings;
}

} // namespace

Rig::Rig() : Rig(std::make_shared<const core::CompiledRig>(core::RigSettings{})) {}

Rig::Rig(std::shared_ptr<const core::CompiledRig> compiled) : compiled_(std::move(compiled)) {}

std::optional<Rig> Rig::load(std::string_view text, std::vector<Problem>* problems) {
    core::Problems found;
    std::optional<core::RigSettings> settings = readRig(text, found);
    if (problems != nullptr) {
        problems->insert(problems->end(), found.begin(), found.end());
    }
    if (!settings) {
        return std::nullopt;
    }
    return Rig(std::make_shared<const core::CompiledRig>(std::move(*settings)));
}

std::span<const std::string> Rig::tags() const {
    return compiled_->settings.tags;
}

Tags Rig::tag(std::string_view name) const {
    return compiled_->tags.bit(name);
}

std::span<const std::string> Rig::flags() const {
    return compiled_->flagNames.names();
}

std::span<const std::string> Rig::shots() const {
    return compiled_->shotNames.names();
}

std::span<const std::string> Rig::zones() const {
    return compiled_->zoneNames.names();
}

std::span<const std::string> Rig::anchors() const {
    return compiled_->anchorNames.names();
}

} // namespace sightline
