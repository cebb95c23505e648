#include "model/ground/coverage.h"

#include "director/chooser.h"
#include "model/ground/tiles.h"
#include "model/level/shapes.h"
#include "model/project/objects.h"
#include "model/scene/colors.h"
#include "model/scene/placement.h"
#include "rig/complete_rig.h"

#include <set>

namespace sightline::model {
namespace {

/// Which shot wins on a square of the ground, while no flag is raised.
struct Cover {
    enum class Contest : std::uint8_t {
        None,
        Overlap, ///< A zone that asks for another shot is outranked here.
        Tie,     ///< One has the same priority, so the winner depends on the way that the player came.
    };

    const core::Zone* winner = nullptr; ///< Null where the default shot is live.
    const core::Zone* rival = nullptr;
    Contest contest = Contest::None;
};

using Contest = Cover::Contest;

/// The zones that ask for a shot, each named by its place in the project. No other fault of the project counts.
core::RigSettings rigOfZones(const Project& project) {
    core::RigSettings rig;
    std::set<std::string> shots;
    for (std::size_t index = 0; index < project.rig.zones.size(); ++index) {
        if (const core::Zone& zone = project.rig.zones[index]; !zone.shot.empty() && hasShape(zone)) {
            core::Zone& copy = rig.zones.emplace_back(zone);
            copy.name = std::to_string(index);
            copy.span.clear();
            copy.anchor.clear();
            shots.insert(zone.shot);
        }
    }
    for (const std::string& name : shots) {
        rig.shots.emplace_back().name = name;
    }
    return rig;
}

/// The winner comes first.
Cover coverOfRequests(const Project& project, std::span<const Request> requests) {
    Cover cover;
    for (const Request& request : requests) {
        const core::Zone* zone =
            request.source == Request::Source::Zone ? &project.rig.zones[std::stoul(request.origin)] : nullptr;
        if (cover.winner == nullptr) {
            cover.winner = zone;
        } else if (zone != nullptr && zone->shot != cover.winner->shot) {
            return {cover.winner, zone,
                    request.verdict == Request::Verdict::LowerPriority ? Contest::Overlap : Contest::Tie};
        }
    }
    return cover;
}

class CoverageMapper {
public:
    CoverageMapper(const Project& project, const Survey& survey)
        : project_(project), survey_(survey), sites_(core::share<core::CompiledRig>(rigOfZones(project))),
          usual_(defaultShot(project) != nullptr ? defaultShot(project)->name : core::implicitShotName) {
        chooser_.addSite(0, sites_.home());
        events_.makeRoom(chooser_.mostEvents());
    }

    void add(const Survey::Patch& patch) {
        const std::vector<Survey::Index> squares = survey_.squaresOf(patch);
        std::vector<Cover> covers;
        std::ranges::transform(squares, std::back_inserter(covers),
                               [&](Survey::Index index) { return coverAt(index); });
        const auto isLikeFirst = [&](const Cover& cover) {
            return cover.winner == covers.front().winner && cover.contest == Contest::None;
        };
        if (patch.plain && std::ranges::all_of(covers, isLikeFirst)) {
            addTile(map.drawing, cornersOf(survey_, survey_.plainOf(patch)), colorOf(covers.front()));
            map.areas[shotOf(covers.front())] += survey_.areaOf(squares.front()) * static_cast<double>(squares.size());
            return;
        }
        for (std::size_t place = 0; place < squares.size(); ++place) {
            addSquare(squares[place], covers[place]);
        }
    }

    CoverageMap map;

private:
    Cover coverAt(Survey::Index index) {
        const dvec3 feet = survey_.square(index).feet;
        events_.clear();
        chooser_.forget();
        chooser_.update(sites_, {}, feet + upAt(project_, feet) * zoneHeightOf(project_, survey_.character()), true,
                        events_);
        return coverOfRequests(project_, chooser_.requests());
    }

    const std::string& shotOf(const Cover& cover) const {
        return cover.winner != nullptr ? cover.winner->shot : usual_;
    }

    Color colorOf(const Cover& cover) const {
        return withOpacity(shotColor(project_, shotOf(cover)), cover.winner != nullptr ? 0.7F : 0.45F);
    }

    void addSquare(Survey::Index index, const Cover& cover) {
        const Color color = colorOf(cover);
        const Color rival = cover.rival != nullptr ? withOpacity(shotColor(project_, cover.rival->shot), 0.9F) : color;
        const Grid::Column column = survey_.square(index).column;
        const bool showsRival = cover.contest == Contest::Tie && (column.across + column.along) % 2 != 0;
        addTile(map.drawing, cornersOf(survey_, index, 1), showsRival ? withOpacity(rival, color.a) : color);
        const double area = survey_.areaOf(index);
        map.areas[shotOf(cover)] += area;
        if (cover.contest != Contest::None) {
            addTile(map.drawing, cornersOf(survey_, index, 0.3), cover.contest == Contest::Tie ? Color(1) : rival);
            double& contested = cover.contest == Contest::Tie ? map.tiedArea : map.overlapArea;
            contested += area;
        }
    }

    const Project& project_;
    const Survey& survey_;
    core::Sites sites_;
    std::string usual_;
    core::Chooser chooser_;
    core::EventLog events_;
};

} // namespace

CoverageMap mapCoverage(const Project& project, const Survey& survey) {
    CoverageMapper mapper(project, survey);
    for (const Survey::Patch& patch : survey.patches()) {
        mapper.add(patch);
    }
    mapper.map.complete = survey.isComplete();
    return std::move(mapper.map);
}

} // namespace sightline::model
