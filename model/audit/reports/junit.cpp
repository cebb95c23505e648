#include "model/audit/reports/reports.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline::model {
namespace {

std::string caseOf(const Finding& finding, const std::string& suite) {
    const std::string title = fmt::format("{} at {}: {}", finding.title, placeText(finding.worst().position),
                                          fmt::join(finding.objects, ", "));
    std::string outcome =
        fmt::format("<system-out>warning: {} {}</system-out>", escaped(finding.message), escaped(finding.advice));
    if (finding.accepted) {
        outcome = fmt::format(R"(<skipped message="{}"/>)", escaped(*finding.accepted));
    } else if (finding.fails()) {
        outcome = fmt::format(R"(<failure type="{}" message="{}">{}</failure>)", nameOf(finding.kind),
                              escaped(finding.message), escaped(finding.advice));
    }
    return fmt::format(R"(    <testcase classname="{}.{}" name="{}">{}</testcase>)", suite, nameOf(finding.kind),
                       escaped(title), outcome);
}

} // namespace

/// The first case is the search itself, so that a clean level is not a report with no tests.
std::string reportJunit(const Report& report, const std::string& name) {
    const std::string suite = escaped(name);
    const auto failures = std::ranges::count_if(report.findings, &Finding::fails) + (report.isComplete() ? 0 : 1);
    const auto skipped =
        std::ranges::count_if(report.findings, [](const Finding& finding) { return finding.accepted.has_value(); });
    const std::string extent = fmt::format("{} {}", report.extent(), fmt::join(report.notes, " "));
    const std::string unfinished =
        fmt::format(R"(<failure type="incomplete" message="The audit did not finish">{}</failure>)", escaped(extent));
    std::vector<std::string> lines{R"(<?xml version="1.0" encoding="UTF-8"?>)", "<testsuites>"};
    lines.push_back(fmt::format(R"(  <testsuite name="{}" tests="{}" failures="{}" errors="0" skipped="{}">)", suite,
                                report.findings.size() + 1, failures, skipped));
    lines.push_back(
        fmt::format(R"(    <testcase classname="{}" name="Search">{}<system-out>{}</system-out></testcase>)", suite,
                    report.isComplete() ? "" : unfinished, escaped(extent)));
    for (const Finding& finding : report.findings) {
        lines.push_back(caseOf(finding, suite));
    }
    return fmt::format("{}\n  </testsuite>\n</testsuites>\n", fmt::join(lines, "\n"));
}

} // namespace sightline::model
