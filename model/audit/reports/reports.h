#pragma once

#include "model/audit/audit.h"

#include <filesystem>

namespace sightline::model {

/// An audit's report, in the forms that people and build servers read.

/// Where a finding's evidence was saved.
struct Replay {
    std::string feed; ///< Relative to the report.
    double time = 0;
};

/// Saves each finding's evidence in `NAME.evidence`, beside a report. Throws `FileError`.
std::vector<Replay> saveEvidence(const Audit& audit, const Report& report, const std::string& name,
                                 const std::filesystem::path& reportPath);

/// `replays` has one for each finding.
std::string reportJson(const Audit& audit, const Report& report, const std::vector<Replay>& replays);
std::string reportText(const Report& report);
std::string reportJunit(const Report& report, const std::string& name);
std::string reportHtml(const Audit& audit, const Report& report, const std::vector<Replay>& replays,
                       const std::string& name);

/// The reachable ground from above, with the zones and findings, as an SVG element.
std::string mapSvg(const Audit& audit, const Report& report);

/// Its kind, place and message.
std::string headline(const Finding& finding);
/// "error", "warning" or "accepted".
const char* standingOf(const Finding& finding);
/// Such as "12.5, 0, -3".
std::string placeText(const dvec3& position);
/// Text that stays text in HTML and XML. Control characters, which XML cannot hold, are replaced.
std::string escaped(const std::string& text);

} // namespace sightline::model
