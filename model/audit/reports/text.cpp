#include "model/audit/reports/reports.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace sightline::model {

const char* standingOf(const Finding& finding) {
    if (finding.accepted) {
        return "accepted";
    }
    return finding.fails() ? "error" : "warning";
}

std::string placeText(const dvec3& position) {
    const dvec3 place = glm::round(position * 10.0) / 10.0 + 0.0;
    return fmt::format("{}, {}, {}", place.x, place.y, place.z);
}

std::string escaped(const std::string& text) {
    static const QRegularExpression controls(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    return QString::fromStdString(text)
        .replace(controls, QChar(QChar::ReplacementCharacter))
        .toHtmlEscaped()
        .toStdString();
}

std::string headline(const Finding& finding) {
    return fmt::format("{} at {}: {}", nameOf(finding.kind), placeText(finding.worst().position), finding.message);
}

std::string reportText(const Report& report) {
    std::string text;
    for (const Finding& finding : report.findings) {
        text += fmt::format("{}: {}\n", standingOf(finding), headline(finding));
        text += fmt::format("    {}\n", finding.accepted.value_or(finding.advice));
    }
    for (const std::string& untried : report.untried) {
        text += "Not tried: " + untried + "\n";
    }
    for (const std::string& note : report.notes) {
        text += note + "\n";
    }
    return text + fmt::format("{}. {}\n", report.tally(), report.extent());
}

} // namespace sightline::model
