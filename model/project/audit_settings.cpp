#include "model/project/audit_settings.h"

#include "rig/check_rig.h"

#include <QRegularExpression>

namespace sightline::model {

std::optional<double> aspectOf(const std::string& shape) {
    constexpr double widest = 10;
    static const QRegularExpression form(R"(^\s*([\d.]+)\s*(?:[:x×/]\s*([\d.]+)\s*)?$)");
    const QRegularExpressionMatch parts = form.match(QString::fromStdString(shape));
    const double aspect = parts.captured(1).toDouble() / (parts.hasCaptured(2) ? parts.captured(2).toDouble() : 1);
    return aspect >= 1 / widest && aspect <= widest ? std::optional(aspect) : std::nullopt;
}

void checkAuditSettings(const AuditSettings& settings, const std::string& path, core::Problems& problems) {
    core::checkLimits(core::objectOf(settings), path, problems);
    for (const std::string& shape : settings.shapes) {
        if (!aspectOf(shape)) {
            core::addError(problems, core::joinPath(path, "shapes"),
                           core::inQuotes(shape) + " is not the shape of a screen, such as 16:9");
        }
    }
    if (settings.shapes.empty()) {
        core::addError(problems, core::joinPath(path, "shapes"), "it needs the shape of a screen, such as 16:9");
    }
    if (settings.slowestRate > settings.fastestRate) {
        core::addError(problems, core::joinPath(path, "slowest_rate"), "it is above the fastest rate");
    }
}

const core::Table& tableOf(const AuditSettings*) {
    using core::field;
    using S = AuditSettings;
    static const core::Table table{{
        field<&S::shapes>("shapes", "Screen shapes",
                          "Such as 16:9. The first is the main one: a fault that shows only on another is a warning."),
        field<&S::slowestRate>(
            "slowest_rate", "Slowest frame rate",
            "Players are also filmed at this rate. Most are filmed at 60, or as near as these allow.")
            .range(15, 500, "Hz"),
        field<&S::fastestRate>("fastest_rate", "Fastest frame rate", "Likewise.").range(15, 500, "Hz"),
    }};
    return table;
}

} // namespace sightline::model
