#include "model/formats/conflict_markers.h"

#include <cstdint>
#include <sstream>

namespace sightline::model {

bool hasConflictMarkers(const std::string& text) {
    return (text.starts_with("<<<<<<<") || text.find("\n<<<<<<<") != std::string::npos) &&
           text.find("\n>>>>>>>") != std::string::npos;
}

ConflictSides sidesOf(const std::string& text) {
    enum class Within : std::uint8_t { All, Ours, Base, Theirs };
    Within within = Within::All;
    ConflictSides sides;
    std::string base;
    bool hasBase = false;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        line += '\n';
        if (line.starts_with("<<<<<<<")) {
            within = Within::Ours;
        } else if (line.starts_with("|||||||")) {
            within = Within::Base;
            hasBase = true;
        } else if (line.starts_with("=======")) {
            within = Within::Theirs;
        } else if (line.starts_with(">>>>>>>")) {
            within = Within::All;
        } else {
            sides.ours += within == Within::All || within == Within::Ours ? line : "";
            sides.theirs += within == Within::All || within == Within::Theirs ? line : "";
            base += within == Within::All || within == Within::Base ? line : "";
        }
    }
    sides.base = hasBase ? std::optional(base) : std::nullopt;
    return sides;
}

} // namespace sightline::model
