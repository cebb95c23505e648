#pragma once

#include "model/audit/audit.h"

namespace sightline::model {

/// A picture or a video, with the words that go under it.
struct Exhibit {
    std::string title;
    std::string about;
    std::string base64; ///< JPEG, or MP4 for a video.
};

struct ReviewExhibits {
    std::vector<Exhibit> videos;
    std::vector<Exhibit> shots;
    std::vector<Exhibit> waitingCameras;
    std::vector<std::string> findings; ///< A picture of each, in the report's order.
};

/// One page that needs no other file, and no script.
std::string reviewHtml(const Audit& audit, const Report& report, const ReviewExhibits& exhibits,
                       const std::string& name);

} // namespace sightline::model
