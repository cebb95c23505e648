#pragma once

#include "model/project/audit_settings.h"

namespace sightline::model {

enum class Pace : std::uint8_t { Usual, Slowest, Fastest };

/// One of the ways in which a project is shown. The default is its main one.
struct Screen {
    std::size_t shape = 0; ///< Its place among the project's.
    Pace pace = Pace::Usual;

    auto operator<=>(const Screen&) const = default;

    double aspect(const AuditSettings& settings) const {
        return aspectOf(settings.shapes.at(shape)).value();
    }

    /// In frames a second.
    double rate(const AuditSettings& settings) const {
        const std::array rates{std::clamp(60.0, settings.slowestRate, settings.fastestRate), settings.slowestRate,
                               settings.fastestRate};
        return rates.at(static_cast<std::size_t>(pace));
    }
};

} // namespace sightline::model
