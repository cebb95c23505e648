#include "model/audit/reports/reports.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline::model {
namespace {

constexpr const char* style = R"(
body { margin: 0; background: #1b1d21; color: #dcdfe5; font: 15px/1.45 Inter, system-ui, sans-serif; }
header { padding: 14px 24px; background: #26282d; }
h1 { margin: 0; font-size: 22px; }
h2 { margin: 0; font-size: 16px; }
p { margin: 4px 0; overflow-wrap: anywhere; }
main { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 20px; padding: 20px 24px; }
figure { flex: 3 1 480px; margin: 0; }
@media (min-width: 950px) { figure { position: sticky; top: 20px; } }
svg { width: 100%; height: auto; max-height: 78vh; background: #141518; border-radius: 6px; }
section { flex: 2 1 380px; }
article { margin-bottom: 10px; padding: 10px 14px; background: #26282d; border-left: 4px solid var(--tone); }
article:target { outline: 2px solid #3d7edb; }
.error { --tone: #f2635c; }
.warning, .note { --tone: #f0b840; }
.accepted { --tone: #9398a3; }
.note, h2 b { color: var(--tone); }
figcaption, .faint { color: #9398a3; font-size: 13px; }
)";

std::string articleOf(const Finding& finding, const Replay& replay, std::size_t number) {
    std::string html = fmt::format(R"(<article id="f{}" class="{}">)", number, standingOf(finding));
    html += fmt::format("<h2><b>{}</b> {}</h2><p>{}</p>", number, escaped(finding.title), escaped(finding.message));
    html += fmt::format("<p>{}</p>", escaped(finding.accepted ? "Accepted: " + *finding.accepted : finding.advice));
    const std::string objects = fmt::to_string(fmt::join(finding.objects, ", "));
    html += fmt::format(R"(<p class="faint">{} · {} · at {} · {} · seen {}×</p>)", standingOf(finding),
                        nameOf(finding.kind), placeText(finding.worst().position), escaped(objects),
                        finding.sightings.size());
    html += fmt::format(R"(<p class="faint">Open the recording {} at {:.1f} s</p>)", escaped(replay.feed), replay.time);
    return html + "</article>\n";
}

} // namespace

std::string reportHtml(const Audit& audit, const Report& report, const std::vector<Replay>& replays,
                       const std::string& name) {
    std::string html = R"(<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">)";
    html += R"(<meta name="viewport" content="width=device-width, initial-scale=1">)";
    html += fmt::format("<title>Camera audit: {}</title><style>{}</style></head><body>\n", escaped(name), style);
    html +=
        fmt::format("<header><h1>Camera audit: {}</h1><p>{}. {}</p>", escaped(name), report.tally(), report.extent());
    for (const std::string& note : report.notes) {
        html += fmt::format(R"(<p class="note">{}</p>)", escaped(note));
    }
    for (const std::string& untried : report.untried) {
        html += fmt::format(R"(<p class="faint">Not tried: {}</p>)", escaped(untried));
    }
    html += "</header>\n<main><figure>" + mapSvg(audit, report) + "<figcaption>";
    html += report.isOfRecording ? "The recording's way from above."
                                 : "The reachable ground from above, lighter where it is higher.";
    html += " Zones are outlined, and placed cameras are white. Click a number for its "
            "finding.</figcaption></figure>\n<section>\n";
    for (std::size_t index = 0; index < report.findings.size(); ++index) {
        html += articleOf(report.findings[index], replays[index], index + 1);
    }
    html += report.findings.empty() ? "<p>Nothing was found.</p>" : "";
    return html + "</section></main></body></html>\n";
}

} // namespace sightline::model
