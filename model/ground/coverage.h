#pragma once

#include "model/base/drawing.h"
#include "model/ground/survey.h"

namespace sightline::model {

struct CoverageMap {
    Drawing drawing;
    std::map<std::string, double> areas; ///< In square metres, by shot.
    double tiedArea = 0;
    double overlapArea = 0;
    bool complete = true;
};

CoverageMap mapCoverage(const Project& project, const Survey& survey);

} // namespace sightline::model
