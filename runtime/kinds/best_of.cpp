#include "kinds/kinds.h"
#include "math/easing.h"
#include "rig/check_rig.h"
#include "shots/holder.h"

namespace sightline::core {
namespace {

const BlendRule* chooseBest(const Turn& turn) {
    constexpr double scoringInterval = 0.1;
    // Two that see about equally well must not take turns.
    constexpr double leastGain = 0.05;
    const auto& [shot, cursor, isNew, held, context] = turn;
    cursor.elapsed += context.dt;
    cursor.sinceScoring += context.dt;
    const bool isDue = isNew || context.input.teleport || cursor.sinceScoring + timeSlack >= scoringInterval;
    std::size_t best = 0;
    for (std::size_t entry = 0; entry < held.size(); ++entry) {
        const double score = isDue ? held.rate(entry, shot.bestOf.size) : held.lastRating(entry);
        held.publish(entry);
        best = score > held.lastRating(best) ? entry : best;
    }
    if (!isDue) {
        return nullptr;
    }
    cursor.sinceScoring = 0;
    const bool isBetter = held.lastRating(best) > held.lastRating(cursor.entry) + leastGain;
    const bool mayChange = cursor.elapsed + timeSlack >= shot.bestOf.hold || context.input.teleport;
    if (!isNew && !(isBetter && mayChange)) {
        return nullptr;
    }
    cursor.entry = best;
    cursor.elapsed = 0;
    return isNew ? nullptr : &shot.bestOf.blend;
}

double rateByBest(HeldShots& held, std::size_t /*entry*/, double bestSize) {
    double best = 0;
    for (std::size_t entry = 0; entry < held.size(); ++entry) {
        best = std::max(best, held.rate(entry, bestSize));
    }
    return best;
}

void checkBestOf(const Shot& shot, const String& path, Problems& problems) {
    checkHeldShots(shot, joinPath(path, "shots"), problems);
    checkRule(shot.bestOf.blend, joinPath(path, "blend"), problems);
}

} // namespace

const Table& tableOf(const BestOfSettings*) {
    using S = BestOfSettings;
    static const Table table{{
        field<&S::shots>("shots", "Candidates", "It shows whichever of these sees the subject best.")
            .naming(Refers::Shot)
            .alwaysWritten(),
        field<&S::hold>("hold", "Least hold", "It stays with one for at least this long.").range(0, 3600, "s"),
        field<&S::size>("size", "Best size",
                        "The share of the picture's height that the subject should fill. Being seen counts for more.")
            .range(0.01, 1),
        field<&S::blend>("blend", "Change", "How it goes from one candidate to another."),
    }};
    return table;
}

constinit const ShotType bestOfType{
    .name = "best_of",
    .row =
        [] { return field<&Shot::bestOf>("", "Best of", "A choice among other shots.").onlyIf(isOfType<bestOfType>); },
    .checkSettings = checkBestOf,
    .held = [](const Shot& shot) { return shot.bestOf.shots; },
    .rules = [](const Shot& shot) { return Vector<const BlendRule*>{&shot.bestOf.blend}; },
    .choose = chooseBest,
    .rate = rateByBest,
};

} // namespace sightline::core
