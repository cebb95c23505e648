#pragma once

#include "model/preview/session.h"

namespace sightline::model {

/// What the play overlay says.
struct Explanation {
    std::string shot;
    std::string reason;
    std::vector<std::string> details;
};

Explanation explain(const Session& session, const Project& project);

/// "ease_in_out" as "Ease in out".
std::string wordsOf(std::string name);

} // namespace sightline::model
