#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "model/audit/reports/reports.h"
#include "model/formats/json_writer.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sightline::app {
namespace {

using namespace model;

Json jsonOf(const Parting& parting, const Film& first, const Film& second) {
    const Film::Moment& worst = first.moments()[parting.worst];
    const dvec3 place = tidy(worst.feet);
    return {{"from", tidy(first.moments()[parting.first].time)},
            {"to", tidy(first.moments()[parting.last].time)},
            {"worst_at", tidy(worst.time)},
            {"position", {place.x, place.y, place.z}},
            {"shots", Json::array({worst.frame.shot, second.moments()[parting.worst].frame.shot})},
            {"metres", tidy(parting.metres)},
            {"degrees", tidy(parting.degrees)},
            {"fov_degrees", tidy(parting.fovDegrees)}};
}

void print(const Parting& parting, const Film& first, const Film& second) {
    const Film::Moment& worst = first.moments()[parting.worst];
    fmt::print("{:.2f} to {:.2f} s: apart by up to {:.2f} m, {:.1f}° and {:.1f}° of lens\n",
               first.moments()[parting.first].time, first.moments()[parting.last].time, parting.metres, parting.degrees,
               parting.fovDegrees);
    fmt::print("    most at {:.2f} s, with the subject at {}: “{}” against “{}”\n", worst.time, placeText(worst.feet),
               worst.frame.shot, second.moments()[parting.worst].frame.shot);
}

} // namespace

void diff(const DiffOptions& options) {
    const Source one = readSource(options.first);
    const Source other = readSource(options.second);
    const std::optional<Project> level =
        options.level.empty() ? std::nullopt : std::optional(soundProject(readJsonFile(options.level), options.level));
    const auto feed = std::make_shared<const Feed>(readFeed(options.feed));
    const auto film = [&](const Source& source, const Source& partner) {
        const std::optional<Project>& own = source.project ? source.project : partner.project;
        const Project project = level ? *level : own.value_or(Project());
        return Film(feed, source.rig, geometryFor(project, source.rig));
    };
    const Film first = film(one, other);
    const Film second = film(other, one);
    const std::vector<Parting> partings = findPartings(first, second, options.tolerance);
    if (options.json) {
        Json json{{"seconds", tidy(first.seconds())}, {"partings", Json::array()}};
        for (const Parting& parting : partings) {
            json["partings"].push_back(jsonOf(parting, first, second));
        }
        fmt::print("{}\n", jsonText(json));
        return;
    }
    double apart = 0;
    for (const Parting& parting : partings) {
        print(parting, first, second);
        apart += first.moments()[parting.last].time - first.moments()[parting.first].time +
                 feed->lines()[parting.first].input.dt;
    }
    if (partings.empty()) {
        fmt::print("The two are the same for all {:.1f} s.\n", first.seconds());
    } else {
        fmt::print("The two are apart for {:.1f} of {:.1f} s.\n", apart, first.seconds());
    }
}

} // namespace sightline::app
