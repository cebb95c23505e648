#include "model/audit/reports/review_page.h"
#include "model/audit/reports/reports.h"

#include <fmt/format.h>

namespace sightline::model {
namespace {

constexpr const char* reviewStyle = R"(
* { box-sizing: border-box; }
body { max-width: 1280px; margin: 0 auto; padding: 16px; background: #1b1d21; color: #dcdfe5;
       font: 16px/1.45 Inter, system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 8px 0; }
h2 { margin: 36px 0 12px; }
h3 { margin: 0; font-size: 17px; }
p { margin: 4px 0; }
nav a { display: inline-block; padding: 6px 18px 6px 0; color: #7fb2ff; }
svg { width: 100%; height: auto; max-height: 80vh; background: #141518; border-radius: 8px; }
.cards { display: grid; gap: 16px; grid-template-columns: repeat(auto-fill, minmax(min(100%, 360px), 1fr)); }
.wide { grid-template-columns: repeat(auto-fill, minmax(min(100%, 600px), 1fr)); }
figure { margin: 0; background: #26282d; border-radius: 8px; overflow: hidden; }
figure:target { outline: 2px solid #3d7edb; }
img, video { display: block; width: 100%; aspect-ratio: 16 / 9; object-fit: contain; background: #000; }
figcaption { padding: 10px 14px; }
.faint, .accepted b { color: #9398a3; }
.error b { color: #f2635c; }
.warning b { color: #f0b840; }
)";

std::string imageOf(const std::string& base64, const std::string& description) {
    return fmt::format(R"(<img alt="{}" src="data:image/jpeg;base64,{}">)", escaped(description), base64);
}

std::string cardsOf(const std::vector<Exhibit>& exhibits, bool areVideos) {
    std::string html;
    for (const Exhibit& exhibit : exhibits) {
        const std::string shown =
            areVideos
                ? fmt::format(R"(<video controls playsinline src="data:video/mp4;base64,{}"></video>)", exhibit.base64)
                : imageOf(exhibit.base64, exhibit.title);
        html += fmt::format(R"(<figure>{}<figcaption><h3>{}</h3><p class="faint">{}</p></figcaption></figure>)", shown,
                            escaped(exhibit.title), escaped(exhibit.about));
    }
    return html.empty() ? "" : fmt::format(R"(<div class="cards{}">{}</div>)", areVideos ? " wide" : "", html);
}

std::string findingCards(const Report& report, const std::vector<std::string>& pictures) {
    std::string html = fmt::format("<p>{}. {}</p>", report.tally(), report.extent());
    for (const std::string& note : report.notes) {
        html += fmt::format("<p>{}</p>", escaped(note));
    }
    html += R"(<div class="cards">)";
    for (std::size_t index = 0; index < report.findings.size(); ++index) {
        const Finding& finding = report.findings[index];
        html += fmt::format(R"(<figure id="f{}" class="{}">{})", index + 1, standingOf(finding),
                            imageOf(pictures.at(index), finding.title));
        html += fmt::format("<figcaption><h3><b>{}, {}:</b> {}</h3><p>{}</p>", index + 1, standingOf(finding),
                            escaped(finding.title), escaped(finding.message));
        html += fmt::format(R"(<p class="faint">{}</p></figcaption></figure>)",
                            escaped(finding.accepted.value_or(finding.advice)));
    }
    return html + "</div>";
}

} // namespace

std::string reviewHtml(const Audit& audit, const Report& report, const ReviewExhibits& exhibits,
                       const std::string& name) {
    const char* key =
        R"(<p class="faint">The ground that players can reach, from above. Zones are outlined, placed )"
        R"(cameras are white, and the numbers are the audit's findings, each with faint dots where it was seen.</p>)";
    const std::array<std::pair<const char*, std::string>, 5> sections{{
        {"Map", mapSvg(audit, report) + key},
        {"Recordings", cardsOf(exhibits.videos, true)},
        {"Shots", cardsOf(exhibits.shots, false)},
        {"Waiting cameras", cardsOf(exhibits.waitingCameras, false)},
        {"Audit", findingCards(report, exhibits.findings)},
    }};
    std::string links;
    std::string body;
    int number = 0;
    for (const auto& [title, content] : sections) {
        if (!content.empty()) {
            ++number;
            links += fmt::format(R"(<a href="#s{}">{}</a>)", number, title);
            body += fmt::format("<h2 id=\"s{}\">{}</h2>\n{}\n", number, title, content);
        }
    }
    std::string html = R"(<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">)";
    html += R"(<meta name="viewport" content="width=device-width, initial-scale=1">)";
    html += fmt::format("<title>Cameras of {0}</title><style>{1}</style></head><body>\n<h1>Cameras of {0}</h1>",
                        escaped(name), reviewStyle);
    return html + "<nav>" + links + "</nav>\n" + body + "</body></html>\n";
}

} // namespace sightline::model
