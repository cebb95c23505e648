#include "views/controllers/auditor.h"

#include "model/audit/likeness.h"
#include "model/film/live_film.h"

#include <QDeadlineTimer>

namespace sightline::views {

using namespace model;

Auditor::Auditor(Document& document, LevelLoader& level, Review& review)
    : document_(document), level_(level), review_(review),
      followSoon_(soon(&guiThread_, 400, [this] { followEdits(); })) {
    document.opened.listen(this, [this] {
        cancel();
        ofLevel_.reset();
        isAfresh_ = true;
        isOfOpenRecording_ = false;
        show(std::make_shared<const PlayedAudit>());
    });
    document.changed.listen(this, [this] {
        if (audit() && accepted_ != document_.project().accepted) {
            accepted_ = document_.project().accepted;
            report_ = audit()->report(shown_->seen, accepted_);
            reported.send();
        }
        followSoon_();
    });
    level.finished.listen(this, followSoon_);
    review.opened.listen(this, [this] {
        const bool isBack = audit() && review_.feed() && review_.feed() == audit()->recording();
        if (std::exchange(isOfOpenRecording_, isBack) != isBack) {
            reported.send();
        }
    });
    review.filmed.listen(this, soon(&guiThread_, 2000, [this] {
                             if (follows_ && isOfOpenRecording_ && review_.isFollowing() && !isRunning() &&
                                 refusal().empty()) {
                                 auditRecording(openRecording());
                             }
                         }));
}

std::string Auditor::refusal() {
    if (level_.isLoading() || !level_.loaded().error.empty()) {
        return "The level has not been loaded, so it cannot be audited.";
    }
    return core::hasErrors(document_.problems())
               ? "The project has errors, so it cannot be audited. They are listed under Problems."
               : "";
}

std::string Auditor::start() {
    const std::string refused = refusal();
    if (refused.empty()) {
        isAfresh_ = true;
        follows_ = true;
        auditLevel();
        asked.send();
    }
    return refused;
}

std::string Auditor::startOnRecording() {
    const std::string refused = review_.feed() ? refusal() : "There is no recording in the timeline.";
    if (refused.empty()) {
        isAfresh_ = true;
        follows_ = true;
        isOfOpenRecording_ = false;
        auditRecording(openRecording());
        asked.send();
    }
    return refused;
}

std::string Auditor::searchForFixes(const std::vector<Finding>& findings) {
    if (!audit() || audit()->recording()) {
        return "Audit the level first: a fix is kept only if its walks, played again, are the better for it.";
    }
    if (const std::string refused = refusal(); !refused.empty()) {
        return refused;
    }
    follows_ = true;
    begin(AuditStage::Mending,
          [this, findings, project = document_.project(), geometry = level_.geometry(),
           earlier = shown_](const std::atomic<bool>& cancelled) -> Background::Finish {
              std::optional<PlayedAudit> played = playAudit(project, geometry, {}, earlier.get(), reporter(cancelled));
              if (!played) {
                  return {};
              }
              const Likeness chosen(findings, earlier->audit->project());
              const auto isChosen = [&](const Finding& finding) { return chosen.of(finding.worst()) != nullptr; };
              const MendOptions options{findings.empty() ? MendOptions().isWanted : isChosen};
              return [this, project, mending = mend(std::move(*played), options, reporter(cancelled))] {
                  // They were tried on the project as it was.
                  mends_ = project.rig == document_.project().rig ? mending.mends : std::vector<Mend>();
                  ofLevel_ = std::make_shared<const PlayedAudit>(mending.result);
                  followSoon_();
                  progressed.send();
                  mended.send();
              };
          });
    return {};
}

void Auditor::begin(AuditStage stage, Background::Job job) {
    stage_ = stage;
    progress_ = 0;
    job_.start(std::move(job));
    progressed.send();
}

/// It tells the GUI thread no more often than an eye can follow.
AuditProgress Auditor::reporter(const std::atomic<bool>& cancelled) {
    return [this, &cancelled, quiet = QDeadlineTimer()](AuditStage stage, double amount) mutable {
        if (quiet.hasExpired() && !cancelled) {
            quiet.setRemainingTime(50);
            QMetaObject::invokeMethod(&guiThread_, [this, stage, amount] {
                stage_ = stage_ == AuditStage::Mending ? stage_ : stage;
                progress_ = stage_ == stage ? amount : progress_;
                progressed.send();
            });
        }
        return !cancelled;
    };
}

void Auditor::auditLevel() {
    begin(ofLevel_ ? AuditStage::Playing : AuditStage::Surveying,
          [this, project = document_.project(), geometry = level_.geometry(),
           earlier = ofLevel_](const std::atomic<bool>& cancelled) -> Background::Finish {
              std::optional<PlayedAudit> played = playAudit(project, geometry, {}, earlier.get(), reporter(cancelled));
              return [this, result = played ? std::make_shared<const PlayedAudit>(std::move(*played)) : nullptr] {
                  ofLevel_ = result;
                  isOfOpenRecording_ = false;
                  show(result);
              };
          });
}

/// A running game's goes on growing, so it is copied.
std::shared_ptr<const Feed> Auditor::openRecording() const {
    return review_.isFollowing() ? LiveFilm::freeze(*review_.film())->sharedFeed() : review_.feed();
}

void Auditor::auditRecording(std::shared_ptr<const Feed> feed) {
    const bool isOpen = isOfOpenRecording_ || review_.isFollowing();
    begin(AuditStage::Playing,
          [this, isOpen, feed = std::move(feed), project = document_.project(),
           geometry = level_.geometry()](const std::atomic<bool>& /*cancelled*/) -> Background::Finish {
              return [this, isOpen,
                      result = std::make_shared<const PlayedAudit>(judgeRecording(project, geometry, feed))] {
                  isOfOpenRecording_ = isOpen || review_.feed() == result->audit->recording();
                  show(result);
              };
          });
}

void Auditor::show(Played played) {
    const Played before = std::exchange(shown_, std::move(played));
    std::vector<Finding> known = std::exchange(fixed_, {});
    std::ranges::copy(report_.findings, std::back_inserter(known));
    accepted_ = document_.project().accepted;
    const bool acceptsAlike = !audit() || audit()->project().accepted == accepted_;
    report_ = acceptsAlike ? shown_->report : audit()->report(shown_->seen, accepted_);
    if (!std::exchange(isAfresh_, false) && before->audit) {
        fixed_ = findingsGone(known, before->audit->project(), report_.findings);
    }
    followSoon_();
    progressed.send();
    reported.send();
}

void Auditor::followEdits() {
    if (!follows_ || isRunning() || !isStale() || !refusal().empty()) {
        return;
    }
    if (document_.isDragging()) {
        followSoon_();
    } else if (audit()->recording()) {
        auditRecording(audit()->recording());
    } else {
        auditLevel();
    }
}

void Auditor::cancel() {
    follows_ = false;
    job_.cancel();
    progressed.send();
}

bool Auditor::isStale() {
    if (!audit()) {
        return false;
    }
    const auto inputsOf = [](const Project& project) {
        return std::tie(project.rig, project.spawn, project.spawns, project.characters, project.audit);
    };
    return &audit()->geometry() != level_.geometry().get() ||
           inputsOf(audit()->project()) != inputsOf(document_.project());
}

void Auditor::setShowsHeat(bool shows) {
    showsHeat_ = shows;
    reported.send();
}

} // namespace sightline::views
