#include "model/formats/based_shots.h"

#include <nlohmann/json.hpp>
#include <set>

namespace sightline::model {
namespace {

Json::json_pointer pointerTo(std::string keyPath) {
    std::replace(keyPath.begin(), keyPath.end(), '.', '/');
    return Json::json_pointer("/" + keyPath);
}

std::string textAt(const Json& object, const char* key) {
    return object.contains(key) && object[key].is_string() ? object[key].get<std::string>() : "";
}

} // namespace

Json withInheritedKinds(Json project, const Library* library) {
    const Json::json_pointer list("/rig/shots");
    if (!project.contains(list) || !project[list].is_array()) {
        return project;
    }
    std::map<std::string, Json*> own;
    for (Json& shot : project[list]) {
        own.emplace(textAt(shot, "name"), &shot);
    }
    for (Json& shot : project[list]) {
        std::set<const Json*> seen;
        const Json* link = &shot;
        while (!link->contains("kind") && own.contains(textAt(*link, "base")) && !textAt(*link, "base").empty() &&
               seen.insert(link).second) {
            link = own.at(textAt(*link, "base"));
        }
        const core::Shot* shared =
            library != nullptr ? findNamed(library->shared.rig.shots, textAt(*link, "base")) : nullptr;
        if (link->contains("kind")) {
            shot["kind"] = Json((*link)["kind"]);
        } else if (shared != nullptr) {
            shot["kind"] = namesOf(shared->kind)[static_cast<std::size_t>(shared->kind)];
        }
    }
    return project;
}

void noteOverrides(const Json& project, std::vector<core::Shot>& shots) {
    for (std::size_t index = 0; index < shots.size(); ++index) {
        core::Shot& shot = shots[index];
        if (!shot.base.empty()) {
            const Json& written = project["rig"]["shots"][index];
            shot.overrides = inheritableKeys(shot);
            std::erase_if(shot.overrides, [&](const std::string& key) { return !written.contains(pointerTo(key)); });
            std::sort(shot.overrides.begin(), shot.overrides.end());
        }
    }
}

Json overridesOf(const core::Shot& shot) {
    const Json all = allFields(core::objectOf(shot));
    Json json = {{"name", shot.name}, {"base", shot.base}};
    for (const std::string& key : inheritableKeys(shot)) {
        if (std::binary_search(shot.overrides.begin(), shot.overrides.end(), key)) {
            json[pointerTo(key)] = all[pointerTo(key)];
        }
    }
    if (!shot.folder.empty()) {
        json["folder"] = shot.folder;
    }
    return json;
}

} // namespace sightline::model
