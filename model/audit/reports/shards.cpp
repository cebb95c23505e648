#include "model/audit/reports/shards.h"

#include "model/base/file_error.h"
#include "model/formats/files.h"
#include "model/formats/json_writer.h"
#include "model/project/objects.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sightline::model {
namespace {

constexpr const char* shardFormat = "sightline-audit-shard";

Json jsonOf(const Sighting& sighting) {
    const Fault& fault = sighting.fault;
    const dvec3& at = sighting.position;
    return {{"cause", fault.cause->name},  {"culprit", fault.culprit},
            {"other", fault.other},        {"cue", fault.cue},
            {"amount", sighting.amount},   {"position", {at.x, at.y, at.z}},
            {"zones", sighting.zones},     {"walk", *sighting.walk},
            {"step", sighting.step},       {"shape", sighting.screen.shape},
            {"pace", sighting.screen.pace}};
}

Sighting sightingOf(const Json& json, const Audit& audit) {
    const Cause* cause = causeNamed(json.at("cause").get<std::string>());
    const auto at = json.at("position").get<std::array<double, 3>>();
    Sighting sighting{{cause, json.at("culprit"), json.at("other"), json.at("cue")},
                      json.at("amount"),
                      {at[0], at[1], at[2]},
                      json.at("zones"),
                      json.at("walk").get<std::size_t>(),
                      json.at("step"),
                      {json.at("shape"), json.at("pace")}};
    if (cause == nullptr || sighting.walk >= audit.walks().size() || sighting.screen.pace > Pace::Fastest ||
        sighting.screen.shape >= audit.project().audit.shapes.size()) {
        throw std::out_of_range("a sighting is not one of this audit's");
    }
    return sighting;
}

Observations observationsOf(const Json& json, const Audit& audit) {
    Observations seen;
    json.at("microseconds").get_to(seen.microseconds);
    json.at("stuck").get_to(seen.stuck);
    json.at("cells").get_to(seen.cells);
    json.at("won").get_to(seen.zones.won);
    for (const Json& loss : json.at("lost")) {
        seen.zones.lostTo.emplace(loss.at(0), loss.at(1));
    }
    for (const Json& sighting : json.at("sightings")) {
        seen.sightings.push_back(sightingOf(sighting, audit));
    }
    return seen;
}

} // namespace

std::string shardJson(const Audit& audit, const Shard& shard, const Observations& seen) {
    Json json{{"audit", audit.fingerprint()},
              {"shard", shard.number},
              {"of", shard.count},
              {"microseconds", seen.microseconds},
              {"stuck", seen.stuck},
              {"cells", seen.cells},
              {"won", seen.zones.won},
              {"lost", Json::array()},
              {"sightings", Json::array()}};
    for (const auto& [zone, winner] : seen.zones.lostTo) {
        json["lost"].push_back(Json::array({zone, winner}));
    }
    for (const Sighting& sighting : seen.sightings) {
        json["sightings"].push_back(jsonOf(sighting));
    }
    return withHeader(shardFormat, json).dump() + "\n";
}

Observations mergeShards(const Audit& audit, const std::vector<std::filesystem::path>& files) {
    const std::string fingerprint = audit.fingerprint();
    Observations all;
    std::set<std::size_t> numbers;
    for (const std::filesystem::path& file : files) {
        Json json;
        core::Problems problems;
        if (parseJson(readText(file, core::mostJsonBytes), json, problems)) {
            takeHeader(json, shardFormat, problems);
        }
        throwErrors(file, problems);
        try {
            if (json.at("audit") != fingerprint) {
                throw FileError(file, "it is a shard of another audit: the project, level, --seed or --seconds differ");
            }
            if (json.at("of") != files.size()) {
                throw FileError(
                    file, fmt::format("it is one of {} shards, and {} were given", json.at("of").dump(), files.size()));
            }
            if (json.at("shard") < 1 || json.at("shard") > files.size()) {
                throw std::out_of_range("its number is not one of the shards'");
            }
            if (!numbers.insert(json.at("shard").get<std::size_t>()).second) {
                throw FileError(file, "shard " + json.at("shard").dump() + " was given twice");
            }
            all.add(observationsOf(json, audit));
        } catch (const Json::exception& error) {
            throw FileError(file, std::string("it is damaged: ") + error.what());
        } catch (const std::out_of_range& error) {
            throw FileError(file, std::string("it is damaged: ") + error.what());
        }
    }
    all.settle();
    return all;
}

} // namespace sightline::model
