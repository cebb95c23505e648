#include "model/audit/mender.h"

#include "model/audit/fixes.h"
#include "model/audit/likeness.h"
#include "model/base/parallel.h"
#include "model/formats/project_file.h"
#include "model/project/sharing.h"

#include <fmt/format.h>

namespace sightline::model {
namespace {

bool isUsuallyMended(const Finding& finding) {
    return !finding.accepted && !finding.fault().cause->isMeant && finding.fault().cue.empty();
}

bool sharesFault(const Finding& a, const Finding& b) {
    return a.fault() == b.fault();
}

/// The first, with the sightings of all that share its fault, so that one change can be fitted to them all.
Finding withItsLike(const std::vector<Finding>& findings) {
    Finding joined = findings.front();
    for (const Finding& other : std::span(findings).subspan(1)) {
        if (sharesFault(joined, other)) {
            std::ranges::copy(other.sightings, std::back_inserter(joined.sightings));
        }
    }
    return joined;
}

/// Nothing if that leaves it with errors, or as it was.
std::optional<Project> withFix(const Project& project, const QuickFix& fix) {
    Project edited = project;
    fix.apply(edited);
    settle(edited, project);
    return edited != project && !core::hasErrors(checkProject(edited)) ? std::optional(edited) : std::nullopt;
}

/// The search for one mend. Where no one change will do, it takes the best, and goes on from there.
class MendSearch {
public:
    MendSearch(const PlayedAudit& start, const std::vector<Finding>& targets, const MendOptions& options,
               const AuditProgress& progress)
        : start_(start), targets_(targets), options_(options), progress_(progress),
          isTarget_(targets, start.audit->project()), isKnown_(start.report.findings, start.audit->project()) {}

    struct Trial {
        std::vector<QuickFix> steps;
        PlayedAudit played;
        std::vector<Finding> obstacles; ///< What is left of the targets, and what is new. The gravest first.

        /// Errors weigh more than any number of warnings.
        std::pair<std::size_t, std::size_t> weight() const {
            std::pair<std::size_t, std::size_t> sum;
            for (const Finding& finding : obstacles) {
                std::size_t& count = finding.fails() ? sum.first : sum.second;
                count += finding.sightings.size();
            }
            return sum;
        }
    };

    /// The best that it came to, which may still have obstacles.
    Trial run() const {
        constexpr std::size_t mostSteps = 6;
        Trial best{{}, start_, targets_};
        while (!best.obstacles.empty() && best.steps.size() < mostSteps) {
            std::optional<Trial> better = improve(best);
            if (!better) {
                break;
            }
            best = std::move(*better);
        }
        return best;
    }

    bool endsTargets(const Trial& trial) const {
        return std::ranges::none_of(trial.obstacles,
                                    [&](const Finding& finding) { return isTarget_.of(finding.worst()) != nullptr; });
    }

private:
    /// Each is cut down to the sightings that stand in the way.
    std::vector<Finding> obstaclesIn(const Report& report) const {
        std::vector<Finding> obstacles;
        for (Finding finding : report.findings) {
            const bool isError = finding.severity == Problem::Severity::Error;
            std::erase_if(finding.sightings, [&](const Sighting& sighting) {
                const Finding* known = isKnown_.of(sighting);
                const bool isNoWorse = known != nullptr && (known->fails() || (!isError && !known->accepted));
                const bool isAllowed = options_.allowsWarnings && !isError;
                return isAllowed || (isNoWorse && isTarget_.of(sighting) == nullptr);
            });
            if (!finding.sightings.empty() && !finding.accepted) {
                obstacles.push_back(std::move(finding));
            }
        }
        return obstacles;
    }

    /// How often a few of the walks that showed a finding still do, in an edited project. It spares most whole trials.
    std::size_t sightingsLeft(const Finding& finding, const Audit& audit, const Project& edited) const {
        constexpr std::size_t mostWalks = 12;
        std::set<std::size_t> showed;
        for (const Sighting& sighting : finding.sightings) {
            if (sighting.walk) {
                showed.insert(*sighting.walk);
            }
        }
        const std::vector<std::size_t> walks = thinned(std::vector(showed.begin(), showed.end()), mostWalks);
        const Testbed testbed(edited, audit.testbed().geometry(), audit.testbed().territory());
        const Likeness likeness({&finding, 1}, audit.project());
        std::atomic<std::size_t> left = 0;
        shareOut(walks.size(), audit.options().threads, [&](std::size_t turn) {
            for (Sighting& sighting : testbed.play(audit.walks()[walks[turn]]).seen.sightings) {
                left += likeness.of(sighting) != nullptr ? 1 : 0;
            }
            return true;
        });
        return left;
    }

    std::optional<Trial> tryOut(const Trial& from, const QuickFix& fix, const Project& edited) const {
        const Audit& audit = *from.played.audit;
        std::optional<PlayedAudit> played =
            playAudit(edited, audit.testbed().geometry(), audit.options(), &from.played, progress_);
        if (!played) {
            return std::nullopt;
        }
        Trial trial{from.steps, std::move(*played), {}};
        trial.steps.push_back(fix);
        trial.obstacles = obstaclesIn(trial.played.report);
        return trial;
    }

    /// One more step. Nothing if none helps.
    std::optional<Trial> improve(const Trial& from) const {
        const Audit& audit = *from.played.audit;
        const Finding obstacle = withItsLike(from.obstacles);
        std::optional<Trial> best;
        const auto keep = [&](std::optional<Trial> trial) {
            if (trial && trial->weight() < (best ? *best : from).weight()) {
                best = std::move(trial);
            }
        };
        std::optional<std::pair<std::size_t, QuickFix>> partial;
        for (const QuickFix& fix : fixesFor(obstacle, audit)) {
            if ((best && best->obstacles.empty()) || !progress_(AuditStage::Mending, 0)) {
                break;
            }
            const std::optional<Project> edited = withFix(audit.project(), fix);
            if (!edited) {
                continue;
            }
            if (const std::size_t left = sightingsLeft(obstacle, audit, *edited); left == 0) {
                keep(tryOut(from, fix, *edited));
            } else if (!partial || left < partial->first) {
                partial.emplace(left, fix);
            }
        }
        if (!best && partial && partial->first < sightingsLeft(obstacle, audit, audit.project())) {
            keep(tryOut(from, partial->second, *withFix(audit.project(), partial->second)));
        }
        return best;
    }

    const PlayedAudit& start_;
    const std::vector<Finding>& targets_;
    const MendOptions& options_;
    const AuditProgress& progress_;
    Likeness isTarget_;
    Likeness isKnown_;
};

class Mender {
public:
    Mender(PlayedAudit played, const MendOptions& options, const AuditProgress& progress)
        : first_(std::move(played)), options_(options), progress_(progress), mending_{{}, first_, {}} {}

    Mending run() {
        std::vector<Finding> wanted = first_.report.findings;
        std::erase_if(wanted, [&](const Finding& finding) {
            return !(options_.isWanted ? options_.isWanted(finding) : isUsuallyMended(finding));
        });
        const auto count = static_cast<double>(wanted.size());
        while (!wanted.empty() && goesOn_) {
            const Finding next = wanted.front();
            const auto rest =
                std::ranges::stable_partition(wanted, [&](const Finding& other) { return sharesFault(next, other); });
            const std::vector<Finding> alike(wanted.begin(), rest.begin());
            share_ = 1 - static_cast<double>(wanted.size()) / count;
            wanted.erase(wanted.begin(), rest.begin());
            if (!mendAll(alike) && alike.size() > 1) {
                std::ranges::for_each(alike, [&](const Finding& finding) { mendAll({finding}); });
            }
        }
        return std::move(mending_);
    }

private:
    /// Of the first audit's findings, as they stand now. False if they do still.
    bool mendAll(const std::vector<Finding>& findings) {
        const PlayedAudit& now = mending_.result;
        const Likeness likeness(findings, first_.audit->project());
        std::vector<Finding> targets;
        for (Finding finding : now.report.findings) {
            std::erase_if(finding.sightings,
                          [&](const Sighting& sighting) { return likeness.of(sighting) == nullptr; });
            const bool counts = !options_.allowsWarnings || finding.severity == Problem::Severity::Error;
            if (!finding.sightings.empty() && !finding.accepted && counts) {
                targets.push_back(std::move(finding));
            }
        }
        if (targets.empty() || !goesOn_) {
            return true;
        }
        const AuditProgress progress = [&](AuditStage /*stage*/, double /*amount*/) {
            goesOn_ = goesOn_ && (!progress_ || progress_(AuditStage::Mending, share_));
            return goesOn_;
        };
        const MendSearch search(now, targets, options_, progress);
        MendSearch::Trial trial = search.run();
        if (!trial.obstacles.empty()) {
            if (findings.size() == 1 && search.endsTargets(trial)) {
                mending_.nearMisses.push_back(fmt::format(
                    "“{}” would mend “{}” of “{}”, but brings this: {}", inTurn(trial.steps).label,
                    targets.front().title, targets.front().fault().culprit, trial.obstacles.front().message));
            }
            return false;
        }
        mending_.mends.push_back({inTurn(trial.steps), targets, now.audit->evidence(targets.front()),
                                  now.audit->testbed().rig(), trial.played.audit->testbed().rig()});
        mending_.result = std::move(trial.played);
        return true;
    }

    PlayedAudit first_;
    const MendOptions& options_;
    const AuditProgress& progress_;
    Mending mending_;
    double share_ = 0;
    bool goesOn_ = true;
};

} // namespace

Mending mend(PlayedAudit played, const MendOptions& options, const AuditProgress& progress) {
    return Mender(std::move(played), options, progress).run();
}

} // namespace sightline::model
