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
        ++opening_;
        if (report_.isOfRecording) {
            reported.send();
        }
    });
    review.filmed.listen(this, soon(&guiThread_, 2000, [this] {
                             if (follows_ && isOfOpenRecording() && review_.isFollowing() && !isRunning() &&
                                 refusal().empty()) {
                                 auditRecording(openRecording(), opening_);
                             }
                         }));
}

bool Auditor::isOfOpenRecording() const {
    return report_.isOfRecording && (judgedOpening_ == opening_ || review_.feed() == audit()->recording());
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
        auditRecording(openRecording(), opening_);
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
              return [this, findings, start = played->audit, mending = mend(*played, options, reporter(cancelled))] {
                  // What was tried on the project as it was proves nothing of it now.
                  if (!suits(*start)) {
                      searchForFixes(findings);
                      progressed.send();
                      return;
                  }
                  mending_ = mending;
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
                  show(result);
              };
          });
}

/// A running game's goes on growing, so it is copied.
std::shared_ptr<const Feed> Auditor::openRecording() const {
    return review_.isFollowing() ? LiveFilm::freeze(*review_.film())->sharedFeed() : review_.feed();
}

void Auditor::auditRecording(std::shared_ptr<const Feed> feed, std::size_t opening) {
    const bool goesOn = judge_ && opening == judgedOpening_ && report_.isOfRecording && !isStale();
    const std::shared_ptr<RecordingJudge> earlier = std::exchange(judge_, nullptr);
    begin(AuditStage::Playing,
          [this, opening, feed = std::move(feed), project = document_.project(), geometry = level_.geometry(),
           earlier = goesOn ? earlier : nullptr](const std::atomic<bool>& cancelled) -> Background::Finish {
              const auto judge = earlier ? earlier : std::make_shared<RecordingJudge>(project, geometry);
              return [this, opening, judge, played = judge->catchUp(feed, cancelled)] {
                  judge_ = judge;
                  judgedOpening_ = opening;
                  show(std::make_shared<const PlayedAudit>(played.value()));
              };
          });
}

void Auditor::show(Played played) {
    const Played before = std::exchange(shown_, std::move(played));
    const std::vector<Finding> wereFixed = std::exchange(fixed_, {});
    std::vector<Finding> known = wereFixed;
    std::ranges::copy(report_.findings, std::back_inserter(known));
    accepted_ = document_.project().accepted;
    const bool acceptsAlike = !audit() || audit()->project().accepted == accepted_;
    report_ = acceptsAlike ? shown_->report : audit()->report(shown_->seen, accepted_);
    if (!std::exchange(isAfresh_, false) && before->audit) {
        const bool isUndone = auditsAlike(beforeEdit_.first, audit()->project()) &&
                              beforeEdit_.first.blockout == audit()->project().blockout;
        fixed_ = findingsGone(isUndone ? beforeEdit_.second : known, before->audit->project(), report_.findings);
        beforeEdit_ = {before->audit->project(), wereFixed};
    } else {
        beforeEdit_ = {};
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
        auditRecording(audit()->recording(), judgedOpening_);
    } else {
        auditLevel();
    }
}

void Auditor::cancel() {
    follows_ = false;
    job_.cancel();
    progressed.send();
}

bool Auditor::suits(const Audit& audit) {
    return &audit.geometry() == level_.geometry().get() && auditsAlike(audit.project(), document_.project());
}

bool Auditor::isStale() {
    return audit() && !suits(*audit());
}

void Auditor::setShowsHeat(bool shows) {
    showsHeat_ = shows;
    reported.send();
}

} // namespace sightline::views
