#include "model/audit/testbed.h"

#include "model/audit/walker.h"
#include "model/audit/watch.h"
#include "model/formats/rig_file.h"

namespace sightline::model {
namespace {

/// Those that none of the others is a sighting of too.
std::vector<Sighting> notAmong(std::vector<Sighting> sightings, const std::vector<Sighting>& others) {
    constexpr double near = 4;
    std::erase_if(sightings, [&](const Sighting& sighting) {
        return std::ranges::any_of(others, [&](const Sighting& other) {
            return other.fault == sighting.fault && glm::distance(other.position, sighting.position) < near;
        });
    });
    return sightings;
}

} // namespace

Testbed::Testbed(Project project, std::shared_ptr<const Geometry> geometry, std::shared_ptr<const Territory> territory)
    : project_(std::move(project)), geometry_(std::move(geometry)), territory_(std::move(territory)),
      rig_(exportedRig(project_).value()), eyes_(project_, *geometry_) {}

WalkRecord Testbed::playOn(const Screen& screen, const Walk& walk,
                           const std::function<void(const Walker&)>& stepped) const {
    const CharacterSettings& character = territory_->surveys()[walk.survey].character();
    const Build build{character.body.height, character.crawl.height, character.body.radius};
    Walker walker(project_, rig_, geometry_, *territory_, walk, screen);
    WalkRecord record;
    Observations& seen = record.seen;
    std::optional<Watch> watch;
    std::size_t step = 0;
    for (int placements = 0; walker.step(); ++step) {
        const Session& session = walker.session();
        if (std::exchange(placements, walker.placements()) != walker.placements()) {
            watch.emplace(project_, eyes_, Watch::Of::Walk);
        }
        if (!session.input().teleport) {
            watch->judge({session.input(), session.director(), session.frame(), session.figure(), build,
                          session.scenery().world(), step},
                         record);
        }
        if (watch->isSuspicious()) {
            walker.linger();
        }
        if (const std::optional<Territory::Cell> cell = walker.cell();
            cell && (seen.cells.empty() || seen.cells.back() != cell)) {
            seen.cells.push_back(*cell);
        }
        if (stepped) {
            stepped(walker);
        }
    }
    seen.microseconds = microsecondsOf(static_cast<double>(step) / screen.rate(project_.audit));
    seen.stuck = walk.gait == Walk::Gait::Running ? static_cast<std::size_t>(walker.placements() - 1) : 0;
    for (Sighting& sighting : seen.sightings) {
        sighting.screen = screen;
    }
    return record;
}

WalkRecord Testbed::play(const Walk& walk) const {
    WalkRecord record = playOn(walk.screen, walk);
    std::vector<Sighting> unexplained = std::exchange(record.seen.sightings, {});
    std::vector<Sighting>& kept = record.seen.sightings;
    // The main screen, and then its frame rate alone.
    for (const Screen& plainer : std::set{Screen(), Screen{walk.screen.shape}}) {
        if (unexplained.empty() || plainer == walk.screen) {
            break;
        }
        const WalkRecord again = playOn(plainer, walk);
        std::ranges::move(notAmong(again.seen.sightings, kept), std::back_inserter(kept));
        unexplained = notAmong(std::move(unexplained), kept);
        record.seen.microseconds += again.seen.microseconds;
        record.feet.add(again.feet);
        record.eyes.add(again.eyes);
        record.shots.insert(again.shots.begin(), again.shots.end());
    }
    std::ranges::move(unexplained, std::back_inserter(kept));
    return record;
}

} // namespace sightline::model
