#include "math/angles.h"
#include "model/audit/reports/reports.h"
#include "model/level/shapes.h"
#include "model/scene/colors.h"
#include "model/scene/visibility.h"
#include "rig/compiled_rig.h"

#include <fmt/format.h>

namespace sightline::model {
namespace {

class Map {
public:
    explicit Map(const Audit& audit) : project_(audit.project()), territory_(audit.territory()) {
        forEachTile(
            [&](const Survey& /*survey*/, const Survey::Square& square, int /*squares*/) { include(square.feet); });
        dvec3 origin(0);
        for (const Feed::Line& line :
             audit.recording() ? std::span(audit.recording()->lines()) : std::span<const Feed::Line>()) {
            origin += toGlm(line.input.originShift);
            trail_.push_back(toGlm(line.input.position) - origin);
            include(trail_.back());
        }
        include(trail_.empty() ? project_.spawn.position : trail_.front());
    }

    std::string svg(const Report& report) {
        for (const Finding& finding : report.findings) {
            bounds_.add(dvec3(flat(finding.worst().position), bounds_.min.z));
        }
        unit_ = std::max({bounds_.size().x, bounds_.size().y, 10.0}) / 100;
        const dvec2 corner = dvec2(bounds_.min) - 6 * unit_;
        const dvec2 size = dvec2(bounds_.size()) + 12 * unit_;
        const std::string box =
            fmt::format(R"(x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}")", corner.x, corner.y, size.x, size.y);
        // A build server may forbid the page its styles, so the map carries its own size and colours.
        const dvec2 pixels = size * (720 / std::max(size.x, size.y));
        std::string svg =
            fmt::format(R"(<svg role="img" aria-label="Map" width="{:.0f}" height="{:.0f}" )", pixels.x, pixels.y);
        svg += fmt::format(R"(viewBox="{:.1f} {:.1f} {:.1f} {:.1f}" font-size="{:.2f}" font-family="sans-serif">)",
                           corner.x, corner.y, size.x, size.y, 2 * unit_);
        svg += fmt::format(R"(<rect {} fill="#141518"/>)", box) + ground() + trail() + zones() + cameras();
        for (const Finding& finding : report.findings) {
            svg += heat(finding);
        }
        svg += zoneNames();
        for (std::size_t number = 1; number <= report.findings.size(); ++number) {
            svg += marker(report.findings[number - 1], number);
        }
        return svg + scale({corner.x + 2 * unit_, corner.y + size.y - 2 * unit_}) + "</svg>";
    }

private:
    static const char* toneOf(const Finding& finding) {
        if (finding.accepted) {
            return "#9398a3";
        }
        return finding.fails() ? "#f2635c" : "#f0b840";
    }

    /// Calls `visit` with each square, or with the middle of a plain, and its width in squares.
    template <class Visit>
    void forEachTile(const Visit& visit) const {
        for (const Survey& survey : territory_.surveys()) {
            for (const Survey::Patch& patch : survey.patches()) {
                if (patch.plain) {
                    visit(survey, {patch.corner, patch.bounds.center(), false, survey.plainOf(patch).afloat},
                          Plain::width);
                }
                for (const Survey::Index index : patch.listed) {
                    visit(survey, survey.square(index), 1);
                }
            }
        }
    }

    void include(const dvec3& feet) {
        bounds_.add(dvec3(flat(feet), heightOf(project_.rig.world, feet)));
    }

    bool isRound() const {
        return project_.rig.world.shape == core::WorldShape::Sphere;
    }

    /// A round world is unrolled by longitude and latitude. Far from zero a browser's floats would not do.
    dvec2 flat(const dvec3& point) const {
        if (!isRound()) {
            const dvec3 offset = point - glm::floor(project_.spawn.position);
            return {offset.x, offset.z};
        }
        const dvec3 out = point - project_.rig.world.center;
        const double radius = glm::distance(project_.spawn.position, project_.rig.world.center);
        return glm::radians(
                   dvec2(core::atanDegrees(out.x, out.y), core::atanDegrees(out.z, std::hypot(out.x, out.y)))) *
               radius;
    }

    /// One path for each shade, lowest first, of a stroke for each square.
    std::string ground() const {
        constexpr int shades = 10;
        std::map<std::tuple<int, bool, double>, std::string> paths;
        forEachTile([&](const Survey& survey, const Survey::Square& square, int squares) {
            const double width = survey.grid().spacing() * squares;
            const double rise =
                (heightOf(project_.rig.world, square.feet) - bounds_.min.z) / std::max(bounds_.size().z, 6.0);
            const dvec2 middle = flat(survey.grid().pointIn(square.column, square.feet, dvec2(squares - 1) / 2.0));
            const dvec3 up = core::upAt(project_.rig.world, square.feet);
            const double stretch = isRound() ? 1.4 / std::max(std::hypot(up.x, up.y), 0.1) : 1;
            paths[{static_cast<int>(rise * shades), square.afloat, width}] +=
                fmt::format("M{:.1f} {:.1f}h{:.2g}", middle.x - width * stretch / 2, middle.y, width * stretch * 1.06);
        });
        std::string svg;
        for (const auto& [look, path] : paths) {
            const auto& [shade, afloat, width] = look;
            const std::string color = afloat ? "#2b4a6b" : fmt::format("hsl(220 8% {}%)", 28 + shade * 4);
            svg += fmt::format(R"(<path stroke="{}" stroke-width="{:.2f}" d="{}"/>)", color,
                               width * (isRound() ? 1.5 : 1.06), path);
        }
        return svg;
    }

    /// The way that a recording's subject went.
    std::string trail() const {
        constexpr std::size_t mostPoints = 5000;
        std::string points;
        for (const dvec3& feet : thinned(trail_, mostPoints)) {
            points += fmt::format("{:.1f},{:.1f} ", flat(feet).x, flat(feet).y);
        }
        return fmt::format(R"(<polyline fill="none" stroke="#9398a3" stroke-width="{:.2f}" points="{}"/>)", unit_ / 3,
                           points);
    }

    std::string zones() const {
        std::string svg;
        for (const core::Zone& zone : project_.rig.zones) {
            std::string path;
            for (const auto& [from, to] : hasShape(zone) ? solidOf(zone).edges : Solid().edges) {
                const dvec2 start = flat(from);
                const dvec2 end = flat(to);
                const bool wraps = isRound() && std::abs(start.x - end.x) > bounds_.size().x / 2;
                path += wraps ? "" : fmt::format("M{:.1f} {:.1f}L{:.1f} {:.1f}", start.x, start.y, end.x, end.y);
            }
            const glm::ivec3 color(zoneColor(project_, zone) * 255.0F);
            svg += fmt::format(
                R"(<path stroke="#{:02x}{:02x}{:02x}" stroke-width="{:.2f}" d="{}"><title>{}</title></path>)", color.r,
                color.g, color.b, unit_ / 5, path, escaped(zone.name));
        }
        return svg;
    }

    std::string heat(const Finding& finding) const {
        constexpr std::size_t mostSpots = 400;
        std::string svg = fmt::format(R"(<g fill="{}" fill-opacity="0.25">)", toneOf(finding));
        for (const Sighting& sighting : thinned(finding.sightings, mostSpots)) {
            const dvec2 spot = flat(sighting.position);
            svg += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}"/>)", spot.x, spot.y, std::max(unit_, 1.0));
        }
        return svg + "</g>";
    }

    std::string cameras() const {
        std::string svg;
        for (const core::Shot& shot : project_.rig.shots) {
            const auto course = editingOf(shot).course;
            std::string points;
            for (const dvec3& place : course != nullptr ? course(shot) : core::Path()) {
                points += fmt::format("{0:.1f},{1:.1f} {0:.1f},{1:.1f} ", flat(place).x, flat(place).y);
            }
            if (!points.empty()) {
                svg += fmt::format(R"(<polyline fill="none" stroke="#fff" stroke-linecap="round" )"
                                   R"(stroke-width="{:.2f}" points="{}"><title>{}</title></polyline>)",
                                   unit_ * 0.8, points, escaped(shot.name));
            }
        }
        return svg;
    }

    /// The nearest place at which a label of this size covers no other. Nothing if all round it is taken.
    std::optional<dvec2> claim(const dvec2& wanted, const dvec2& size) {
        constexpr int tries = 40;
        for (int turn = 0; turn < tries; ++turn) {
            const dvec3 way = core::headingOf(137.5 * turn) * (0.75 * std::sqrt(turn));
            const dvec2 place = wanted + dvec2(way.x, way.z) * size.y;
            const auto covers = [&](const auto& other) {
                return glm::all(glm::lessThan(glm::abs(other.first - place), (other.second + size) * 0.49));
            };
            if (std::ranges::none_of(labels_, covers)) {
                labels_.emplace_back(place, size);
                return place;
            }
        }
        return std::nullopt;
    }

    std::string zoneNames() {
        std::string svg;
        for (const core::Zone& zone : project_.rig.zones) {
            const dvec2 size = dvec2(1.2 * static_cast<double>(zone.name.size()), 2.6) * unit_;
            if (const std::optional<dvec2> place = hasShape(zone) ? claim(flat(zone.position), size) : std::nullopt) {
                svg +=
                    fmt::format(R"(<text fill="#fff" text-anchor="middle" x="{:.1f}" y="{:.1f}" dy="0.35em">{}</text>)",
                                place->x, place->y, escaped(zone.name));
            }
        }
        return svg;
    }

    std::string marker(const Finding& finding, std::size_t number) {
        const dvec2 wanted = flat(finding.worst().position);
        const dvec2 spot = claim(wanted, dvec2(3.4 * unit_)).value_or(wanted);
        std::string svg = fmt::format(R"(<path stroke="{}" stroke-width="{:.2f}" d="M{:.1f} {:.1f}L{:.1f} {:.1f}"/>)",
                                      toneOf(finding), unit_ / 4, wanted.x, wanted.y, spot.x, spot.y);
        svg += fmt::format(R"(<a href="#f{}" transform="translate({:.1f} {:.1f}) "><title>{}</title>)", number, spot.x,
                           spot.y, escaped(finding.message));
        svg += fmt::format(R"svg(<circle r="{:.2f}" fill="{}" stroke="#141518" stroke-width="{:.2f}"/>)svg",
                           1.7 * unit_, toneOf(finding), unit_ / 5);
        return svg + fmt::format(R"(<text text-anchor="middle" dy="0.35em" fill="#141518">{}</text></a>)", number);
    }

    std::string scale(const dvec2& start) const {
        const double metres = std::pow(10, std::floor(std::log10(30 * unit_)));
        std::string svg = fmt::format(R"(<path stroke="#dcdfe5" stroke-width="{:.2f}" d="M{:.1f} {:.1f}h{}"/>)",
                                      unit_ / 3, start.x, start.y, metres);
        return svg + fmt::format(R"(<text fill="#dcdfe5" x="{:.1f}" y="{:.1f}" dy="0.35em">{} m</text>)",
                                 start.x + metres + unit_, start.y, metres);
    }

    const Project& project_;
    const Territory& territory_;
    std::vector<dvec3> trail_;
    std::vector<std::pair<dvec2, dvec2>> labels_; ///< The middle and size of each.
    Bounds bounds_;                               ///< Across and down the map, and in height.
    double unit_ = 1;                             ///< A hundredth of the map.
};

} // namespace

std::string mapSvg(const Audit& audit, const Report& report) {
    return Map(audit).svg(report);
}

} // namespace sightline::model
