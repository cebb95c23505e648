#include "tests/fuzz/readers.h"

#include "model/film/replayer.h"
#include "model/formats/files.h"
#include "model/formats/project_file.h"
#include "model/formats/rig_file.h"
#include "model/formats/trace.h"
#include "model/preview/take_player.h"
#include "rig/json.h"

namespace sightline::test {
namespace {

using namespace model;

void require(bool holds, const std::string& promise) {
    if (!holds) {
        throw std::logic_error("broken: " + promise);
    }
}

void checkFrame(const Frame& frame, const Director& director) {
    const dquat turn = toGlm(frame.rotation);
    double sum = glm::length(toGlm(frame.position)) + glm::length(toGlm(frame.moveForward)) + frame.yaw + frame.pitch +
                 frame.distance + frame.focusDistance + frame.progress + frame.cover + frame.subjectFade;
    for (const double entry : projectionMatrix(frame)) {
        sum += entry;
    }
    const bool isSound =
        std::isfinite(sum) && std::abs(glm::length(turn) - 1) < 1e-3 && frame.fov > 0 && frame.fov < 180;
    if (!isSound) {
        require(false, "a frame is finite: " + traceLine(0, frame, director));
    }
}

struct Town {
    Project project = loadProject(SIGHTLINE_SOURCE "/tests/version1/town.sightline");
    Rig rig = exportedRig(project).value();
    std::shared_ptr<const Geometry> geometry = std::make_shared<const Geometry>(loadGeometry(project));
};

const Town& town() {
    static const Town made;
    return made;
}

/// Runs past the town's zones, asks for each shot, flag and state in turn, and then waits.
void film(const Rig& rig) {
    constexpr std::size_t framesOfEach = 6;
    const std::array targets{Target{1, {3, 1, -4}}};
    Director director(rig);
    for (std::size_t step = 0; step < 150; ++step) {
        const std::size_t turn = step / framesOfEach;
        const auto nameIn = [&](std::span<const std::string> names) {
            return std::array{turn % 2 == 1 && !names.empty() ? names[turn / 2 % names.size()].c_str() : nullptr};
        };
        const std::array shots = nameIn(rig.shots());
        const std::array flags = nameIn(rig.flags());
        const std::array anchors{AnchorPose{nameIn(rig.anchors())[0], {0, 3, 1}, {0, 1, 0, 1}}};
        Input input;
        input.dt = 0.1;
        input.skipWaiting = step >= 140;
        if (!input.skipWaiting) {
            input.position = {0.4 * static_cast<double>(step) - 30, 0, step < 60 ? 10.0 : 0.0};
            input.state = static_cast<SubjectState>(turn % 13);
            input.stick = {0.5, turn % 4 < 2 ? 1.0 : -1.0};
            input.buttons.target = turn % 5 == 4;
            input.shots = shots;
            input.flags = turn % 3 == 0 ? flags : std::span<const char* const>();
            input.anchors = anchors;
            input.targets = targets;
        }
        checkFrame(director.update(input, town().geometry->world()), director);
        if (step == 75) {
            director.setRig(town().rig);
            director.setRig(rig);
        }
    }
}

bool runRig(const std::filesystem::path& file) {
    const std::optional<Rig> rig = Rig::load(readText(file, core::mostJsonBytes));
    if (rig) {
        film(*rig);
    }
    return rig.has_value();
}

/// Whatever it names, it gets the town's library and no level, so that no other file is ever opened.
bool runProject(const std::filesystem::path& file) {
    const std::string text = readText(file, core::mostJsonBytes);
    const auto include = [](const Project& project) {
        return project.team.include.empty() ? nullptr : town().project.library;
    };
    const Project project = parseProjectWith(text, file, include);
    require(projectText(project, folderOf(file)) == text, "an untouched project saves as it was");
    if (core::hasErrors(checkProject(project))) {
        return false;
    }
    const std::optional<Rig> rig = exportedRig(project);
    require(rig.has_value(), "a project with no errors exports a rig that loads");
    film(*rig);
    Session session(project, *rig, std::make_shared<const Geometry>(nullptr, project), project.spawn);
    PlayerInput running;
    running.move = {0, 1};
    for (int step = 0; step < 10; ++step) {
        session.advance(running, 0.05);
        checkFrame(session.frame(), session.director());
    }
    return true;
}

bool runFeed(const std::filesystem::path& file) {
    core::Problems warnings;
    const Feed feed(file, warnings);
    Replayer replayer(town().rig, town().geometry);
    for (const Feed::Line& line : feed.lines()) {
        checkFrame(replayer.run(line), replayer.director());
    }
    return true;
}

bool runTake(const std::filesystem::path& file) {
    constexpr std::int64_t mostStepsOfALine = 40;
    core::Problems warnings;
    Take take = readTake(file, town().project, warnings);
    for (TakeLine& line : take) {
        line.steps = std::min(line.steps, mostStepsOfALine);
    }
    TakePlayer player(take);
    Session session(town().project, town().rig, town().geometry, town().project.spawn);
    while (player.step(session)) {
        require(session.frame().error == nullptr, "the camera accepts what a take makes");
        checkFrame(session.frame(), session.director());
    }
    return true;
}

} // namespace

bool readAndRun(std::string_view reader, const std::filesystem::path& file) {
    static const std::map<std::string_view, bool (*)(const std::filesystem::path&)> readers{
        {"rig", runRig}, {"project", runProject}, {"feed", runFeed}, {"take", runTake}};
    try {
        return readers.at(reader)(file);
    } catch (const FileError&) {
        return false;
    }
}

} // namespace sightline::test
