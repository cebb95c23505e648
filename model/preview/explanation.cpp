#include "model/preview/explanation.h"

#include "kinds/kinds.h"
#include "model/formats/feed.h"
#include "model/project/objects.h"

#include <fmt/core.h>

#include <algorithm>

namespace sightline::model {
namespace {

std::string askerOf(const Request& request) {
    switch (request.source) {
    case Request::Source::Zone:
        return fmt::format("zone “{}”, priority {}", request.origin, request.priority);
    case Request::Source::Cue:
        return fmt::format("flag “{}”, priority {}", request.origin, request.priority);
    case Request::Source::Game:
        return fmt::format("the game, priority {}", request.priority);
    case Request::Source::Default:
        break;
    }
    return "default";
}

const char* lossOf(Request::Verdict verdict) {
    static constexpr std::array reasons{"wins",          "gives way",           "has a lower priority",
                                        "began earlier", "has the larger zone", "comes earlier in the file",
                                        "has played"};
    return reasons.at(static_cast<std::size_t>(verdict));
}

std::string clockOf(const core::Waiting& waiting, const core::Shot* showing, double idle) {
    const bool canCircle = showing != nullptr && &core::typeOf(*showing) == &core::orbitType &&
                           showing->orbit.states.waiting.timing.enabled;
    if (canCircle && idle < waiting.orbitAfter) {
        return fmt::format("Idle: circles in {:.0f} s", std::ceil(waiting.orbitAfter - idle));
    }
    const double left = waiting.orbitAfter + waiting.cutsAfter - idle;
    return left > 0 ? fmt::format("Idle: cuts in {:.0f} s", std::ceil(left)) : "Idle: no waiting camera is in range";
}

} // namespace

std::string wordsOf(std::string name) {
    std::replace(name.begin(), name.end(), '_', ' ');
    if (!name.empty()) {
        name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
    }
    return name;
}

Explanation explain(const Session& session, const Project& project) {
    const Frame& frame = session.frame();
    const Director& director = session.director();
    Explanation explanation{frame.shot, {}, {}};
    if (const core::WaitingCamera* camera = findNamed(project.rig.waiting.cameras, frame.shot)) {
        const char* scale = namesOf(camera->scale)[static_cast<std::size_t>(camera->scale)];
        explanation.reason = fmt::format("Waiting camera ({}): idle for {:.0f} s", scale, director.idleSeconds());
        return explanation;
    }
    std::vector<std::string>& details = explanation.details;
    for (const Request& request : director.requests()) {
        if (request.verdict != Request::Verdict::Won) {
            details.push_back(fmt::format("{} ({}) {}", request.shot, askerOf(request), lossOf(request.verdict)));
        } else if (request.source == Request::Source::Default) {
            explanation.reason = "The default shot: nothing else asks";
        } else {
            explanation.reason = "Asked for by " + askerOf(request);
        }
    }
    if (frame.showing != frame.shot) {
        details.push_back(fmt::format("Showing {}", frame.showing));
    }
    for (const Score& score : director.scores()) {
        details.push_back(fmt::format("{} scores {:.0f}%", score.shot, score.value * 100));
    }
    if (frame.from != nullptr) {
        details.push_back(fmt::format("Leaving {}: {:.0f}%", frame.from, frame.progress * 100));
    }
    if (frame.span != nullptr) {
        details.push_back(fmt::format("{} · span “{}” · {:.0f}° · {:.1f} m{}", wordsOf(nameOf(frame.state)), frame.span,
                                      frame.pitch, frame.distance, frame.obstructed ? " · obstructed" : ""));
    }
    const char* state = nameOf(session.figure().state);
    const double speed = glm::length(session.figure().velocity);
    details.push_back(fmt::format("Character: {} · {:.1f} m/s", state, speed));
    if (director.idleSeconds() >= 1) {
        details.push_back(
            clockOf(project.rig.waiting, findNamed(project.rig.shots, frame.showing), director.idleSeconds()));
    }
    return explanation;
}

} // namespace sightline::model
