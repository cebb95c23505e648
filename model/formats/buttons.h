#pragma once

#include "rig/fields.h"
#include "rig/problems.h"

#include <algorithm>
#include <set>

namespace sightline::model {

/// The held buttons, in lower case. A name that is not among `known` is a warning.
inline std::set<std::string> heldButtons(const core::Names& held, const core::Names& known, core::Problems& problems) {
    std::set<std::string> buttons;
    for (const std::string& name : held) {
        buttons.insert(core::lowerCase(name));
        if (std::find(known.begin(), known.end(), core::lowerCase(name)) == known.end()) {
            core::addWarning(problems, "buttons",
                             "the button " + core::inQuotes(name) + " does nothing here" +
                                 core::suggestion(name, known));
        }
    }
    return buttons;
}

} // namespace sightline::model
