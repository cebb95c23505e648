#pragma once

#include "model/audit/mender.h"
#include "model/audit/recording_judge.h"
#include "views/controllers/review.h"

namespace sightline::views {

/// Audits the level or the timeline's recording in the background, and from then on keeps the report up to date.
class Auditor : public model::Listener {
public:
    Auditor(model::Document& document, LevelLoader& level, Review& review);

    /// Why the project cannot be audited now, or nothing.
    std::string refusal();

    /// These three return why they cannot start, or nothing.
    std::string start();
    std::string startOnRecording();
    /// For these of the report's findings, or with none for all that Fix All covers. `mended` is sent when it is done.
    std::string searchForFixes(const std::vector<model::Finding>& findings = {});

    /// The last report stays, and follows no more edits.
    void cancel();

    bool isRunning() const {
        return job_.isBusy();
    }

    model::AuditStage stage() const {
        return stage_;
    }

    /// As `AuditProgress` hears it.
    double progress() const {
        return progress_;
    }

    /// Null before the first has finished.
    const std::shared_ptr<const model::Audit>& audit() const {
        return shown_->audit;
    }

    /// It follows what the project accepts.
    const model::Report& report() const {
        return report_;
    }

    /// What edits have made an end of, since the audit was asked for.
    const std::vector<model::Finding>& fixed() const {
        return fixed_;
    }

    /// How many walks the last audit had to play.
    std::size_t playedAnew() const {
        return shown_->playedAnew;
    }

    /// Whether the report is of the recording that is in the timeline.
    bool isOfOpenRecording() const;

    /// Whether the project has changed since, in a way that the audit would notice.
    bool isStale();

    /// What the last search for fixes came to.
    const model::Mending& mending() const {
        return mending_;
    }

    bool showsHeat() const {
        return showsHeat_;
    }

    void setShowsHeat(bool shows);

    model::Notifier asked; ///< A search was started by hand.
    model::Notifier progressed;
    model::Notifier reported;
    model::Notifier mended;

private:
    using Played = std::shared_ptr<const model::PlayedAudit>;

    void auditLevel();
    void auditRecording(std::shared_ptr<const model::Feed> feed, std::size_t opening);
    bool suits(const model::Audit& audit);
    std::shared_ptr<const model::Feed> openRecording() const;
    void begin(model::AuditStage stage, Background::Job job);
    model::AuditProgress reporter(const std::atomic<bool>& cancelled);
    void show(Played played);
    void followEdits();

    model::Document& document_;
    LevelLoader& level_;
    Review& review_;
    Played shown_ = std::make_shared<const model::PlayedAudit>();
    Played ofLevel_; ///< The last such, which spares the next most of its walks.
    std::vector<model::Acceptance> accepted_;
    model::Report report_;
    std::vector<model::Finding> fixed_;
    /// The report before the last edit, whose fixed findings come back if that is undone.
    std::pair<model::Project, std::vector<model::Finding>> beforeEdit_;
    model::Mending mending_;
    /// Of the report's recording, while it is not at work.
    std::shared_ptr<model::RecordingJudge> judge_;
    bool follows_ = false;
    bool isAfresh_ = false;   ///< The running one was asked for, so it has no fixed findings.
    std::size_t opening_ = 1; ///< Counts the recordings that the timeline has opened.
    std::size_t judgedOpening_ = 0;
    model::AuditStage stage_ = model::AuditStage::Surveying;
    double progress_ = 0;
    bool showsHeat_ = true;
    QObject guiThread_;
    std::function<void()> followSoon_;
    Background job_;
};

} // namespace sightline::views
