#include "app/cli/commands.h"
#include "model/base/system.h"
#include "model/formats/files.h"
#include "model/formats/rig_file.h"
#include "model/level/reader_process.h"

#include <CLI/CLI.hpp>

#include <iostream>
#include <regex>

namespace {

using namespace sightline;

using app::Outcome;

Outcome outcomeOf(bool isSound) {
    return isSound ? Outcome::Success : Outcome::Fault;
}

/// CLI11's own range lets "nan" through.
CLI::Validator within(double least, double most) {
    const auto check = [=](const std::string& text) {
        double value = 0;
        const bool sound = CLI::detail::lexical_cast(text, value) && value >= least && value <= most;
        std::ostringstream fault;
        fault << "expected a number from " << least << " to " << most << ", with a point for decimals, not " << text;
        return sound ? std::string() : fault.str();
    };
    return {check, ""};
}

void addNew(CLI::App& cli, app::NewOptions& options) {
    CLI::App* command = cli.add_subcommand("new", "Make a project with the default rig from a level");
    command->add_option("LEVEL", options.level, "A glTF, GLB, OBJ or FBX file")->required();
    command->add_option("-o,--output", options.output, "The project to write")->required();
    command
        ->add_option("--scale", options.scale,
                     "Multiplies the file's coordinates to give metres; by default, as it declares")
        ->check(within(1e-6, 1e6));
    const std::span<const char* const> axes = namesOf(model::UpAxis());
    command->add_option("--up", options.up, "The file's up axis; by default, as it declares")
        ->transform(CLI::IsMember(core::Names(axes.begin(), axes.end()), CLI::ignore_case));
    command->add_option("--spawn", options.spawn, "X,Y,Z in metres; without it, the file's own, or walkable ground")
        ->delimiter(',')
        ->expected(3)
        ->check(within(-core::worldLimit, core::worldLimit));
    command->add_option("--drawn-as", options.drawnAs, "A file to draw, with the same axes; LEVEL then only collides");
    command->add_option("--export-to", options.exportTo, "Write the rig there, now and whenever the project is saved");
    command->add_flag("--force", options.force, "Overwrite the project if it exists");
    command->callback([&] { app::createProject(options); });
}

void addReplay(CLI::App& cli, app::ReplayOptions& options) {
    CLI::App* command = cli.add_subcommand("replay", "Run a feed through the runtime and print the trace");
    command->add_option("FILE", options.source, "A project, or a rig to run in empty space")->required();
    command->add_option("FEED", options.feed, "One update's input on each line")->required();
    command->add_option("--rig", options.rig, "An exported rig to try in the project's level");
    CLI::Option* time =
        command->add_flag("--time", options.time, "Print the mean cost of an update in place of the trace");
    command->add_option("--gltf", options.gltf, "Write the camera's path as a glTF animation in its place")
        ->excludes(time);
    command->callback([&] { app::replay(options); });
}

void addPlay(CLI::App& cli, app::PlayOptions& options) {
    CLI::App* command = cli.add_subcommand("play", "Drive the preview character with a take and print the trace");
    command->add_option("PROJECT", options.project, "The project")->required();
    command->add_option("TAKE", options.take, "The player's input")->required();
    command->add_option("--spawn", options.spawn, "The named spawn point to start from");
    command->add_option("--feed", options.feed, "Also write what the camera was told, as a feed");
    command->callback([&] { app::play(options); });
}

void addDiff(CLI::App& cli, app::DiffOptions& options) {
    CLI::App* command = cli.add_subcommand("diff", "Say where and by how much two rigs part on a recording");
    command->add_option("FIRST", options.first, "A project or a rig")->required();
    command->add_option("SECOND", options.second, "Another. A bare rig is filmed in the other's level")->required();
    command->add_option("FEED", options.feed, "The recording")->required();
    command->add_option("--in", options.level, "A project in whose level to film both");
    command->add_option("--metres", options.tolerance.metres, "The distance that counts as none")
        ->check(within(0, 1e6))
        ->capture_default_str();
    command->add_option("--degrees", options.tolerance.degrees, "The angle that counts as none")
        ->check(within(0, 180))
        ->capture_default_str();
    command->add_flag("--json", options.json, "Print JSON");
    command->callback([&] { app::diff(options); });
}

void addMerge(CLI::App& cli, app::MergeOptions& options, Outcome& outcome) {
    CLI::App* command = cli.add_subcommand("merge", "Merge two versions of a project, by object and field");
    command->add_option("BASE", options.base, "What both began from")->required();
    command->add_option("OURS", options.ours, "One version, whose layout is kept")->required();
    command->add_option("THEIRS", options.theirs, "The other")->required();
    command->add_option("-o,--output", options.output, "The project to write, which may be OURS")->required();
    command->callback([&] { outcome = outcomeOf(app::merge(options)); });
}

model::Shard shardOf(const std::string& text) {
    std::smatch parts;
    if (std::regex_match(text, parts, std::regex(R"((\d{1,6})/(\d{1,6}))"))) {
        const model::Shard shard{std::stoul(parts[1]), std::stoul(parts[2])};
        if (shard.number >= 1 && shard.number <= shard.count) {
            return shard;
        }
    }
    throw CLI::ValidationError("--shard", "expected K/N, with K from 1 to N, not " + text);
}

void addAudit(CLI::App& cli, app::AuditCommand& audit, Outcome& outcome) {
    CLI::App* command = cli.add_subcommand("audit", "Search a level for camera faults");
    command->add_option("PROJECT", audit.project, "The project")->required();
    CLI::Option* json =
        command->add_option("--json", audit.json, "Write the report as JSON, with its recordings beside it");
    CLI::Option* html = command->add_option("--html", audit.html, "Write it as one page with a map, likewise");
    CLI::Option* junit = command->add_option("--junit", audit.junit, "Write it as JUnit XML");
    CLI::Option* seed = command
                            ->add_option("--seed", audit.options.seed,
                                         "Another seed takes other lanes, screens and swings of the camera")
                            ->capture_default_str();
    CLI::Option* seconds = command
                               ->add_option("--seconds", audit.options.seconds,
                                            "The most play to plan, in simulated seconds; by default, all")
                               ->check(within(1, 1e9));
    command->add_option("--threads", audit.options.threads, "By default, one for each core")
        ->check(CLI::Range(1, 1024));
    CLI::Option* merge =
        command->add_option("--merge", audit.merged, "Report from the files of all the shards, and play nothing");
    const auto setShard = [&](const std::string& text) { audit.shard = shardOf(text); };
    CLI::Option* shard = command
                             ->add_option_function<std::string>("--shard", setShard,
                                                                "K/N: play one share, and write what it saw to --json")
                             ->needs(json)
                             ->excludes(html, junit, merge);
    CLI::Option* fix = command->add_flag("--fix")->description("Search for changes to the rig that mend what it finds");
    fix->needs(command->add_option("-o,--output", audit.fixed, "The mended project to write")->needs(fix))
        ->excludes(shard, merge);
    command->add_option("--feed", audit.feed, "Judge this recording, and walk nowhere")
        ->excludes(fix, shard, merge, seed, seconds);
    command->callback([&] { outcome = app::audit(audit); });
}

std::string unwrittenResult() {
    return "the result could not be written: " + model::causeOfFailedWrite(errno);
}

Outcome run(int argc, char** argv) {
    CLI::App cli("Makes, checks, exports and runs Sightline's camera rigs.", "sightline-cli");
    cli.set_version_flag("--version", SIGHTLINE_VERSION);
    cli.require_subcommand(1);
    app::NewOptions newOptions;
    app::ReplayOptions replayOptions;
    app::ExportOptions exportOptions;
    app::DiffOptions diffOptions;
    app::MergeOptions mergeOptions;
    app::AuditCommand auditCommand;
    app::PlayOptions playOptions;
    app::path file;
    app::path other;
    Outcome outcome = Outcome::Success;

    addNew(cli, newOptions);
    CLI::App* info = cli.add_subcommand("info", "Print the triangles, bounds and tags of a project or level");
    info->add_option("FILE", file, "A project or a level")->required();
    info->callback([&] { app::printInfo(file); });

    CLI::App* check = cli.add_subcommand("check", "List the errors and warnings of a project or rig");
    check->add_option("FILE", file, "A project or a rig")->required();
    check->callback([&] { outcome = outcomeOf(app::check(file)); });

    CLI::App* exporting = cli.add_subcommand("export", "Write the rig that a game loads");
    exporting->add_option("PROJECT", exportOptions.projects, "One or more projects")->required();
    CLI::Option_group* where = exporting->add_option_group("Where to");
    where->add_option("-o,--output", exportOptions.output,
                      "The rig to write, or a folder for the rigs of several projects");
    where->add_flag("--as-set")->description("Where each project says, or else beside it");
    where->require_option(1);
    exporting->add_flag("--check", exportOptions.check, "Write nothing, and fail if a rig is out of date");
    exporting->callback([&] { outcome = outcomeOf(app::exportProjects(exportOptions)); });

    addReplay(cli, replayOptions);
    addDiff(cli, diffOptions);
    addMerge(cli, mergeOptions, outcome);
    addAudit(cli, auditCommand, outcome);
    addPlay(cli, playOptions);

    CLI::App* blockout = cli.add_subcommand("blockout", "Write a project's blockout as glTF, for a game to run");
    blockout->add_option("PROJECT", file, "The project")->required();
    blockout->add_option("-o,--output", other, "The .gltf file to write")->required();
    blockout->callback([&] { app::exportBlockout(file, other); });

    cli.add_subcommand("schema", "Print the rig format's JSON Schema")->callback([] {
        std::cout << model::rigSchema();
    });
    cli.add_subcommand("reference", "Print every key of a project, as Markdown")->callback([] {
        std::cout << model::fieldReference();
    });

    try {
        cli.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return cli.exit(error) == 0 ? Outcome::Success : Outcome::WrongCall;
    } catch (const std::exception& error) {
        std::cerr << (std::ferror(stdout) != 0 ? unwrittenResult() : error.what()) << '\n';
        return Outcome::Fault;
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        std::cerr << unwrittenResult() << '\n';
        return Outcome::Fault;
    }
    return outcome;
}

} // namespace

int main(int argc, char** argv) {
    model::openStandardStreams();
    model::readLevelsApart(argc, argv);
    return static_cast<int>(run(argc, argv));
}
