#include "model/audit/recording_judge.h"
#include "model/audit/reports/reports.h"
#include "tests/model/audit_fixture.h"

#include <random>

namespace sightline::model {
namespace {

using testing::HasSubstr;

/// Games in which the subject runs round a ring at 5 m/s.
class Recordings : public Auditing {
protected:
    static dvec3 placeAt(double time) {
        return dvec3(std::cos(time * 5 / 6), 0, std::sin(time * 5 / 6)) * 6.0;
    }

    /// About 60 Hz, give or take a third.
    double unevenFrame() {
        return (2 + static_cast<double>(random() % 1000) / 500) / 180;
    }

    void add(double dt, const dvec3& position, const std::optional<dvec3>& velocity = {}) {
        Input input;
        input.dt = dt;
        input.position = toPlain(position);
        input.hasVelocity = velocity.has_value();
        input.velocity = toPlain(velocity.value_or(dvec3(0)));
        input.state = SubjectState::Run;
        feed->add(input);
    }

    /// `frame` is given the time so far, and returns how long its frame was.
    void record(const std::function<double(double)>& frame) {
        feed = std::make_shared<Feed>();
        for (double time = 0; time < 4;) {
            time += frame(time);
        }
        played = RecordingJudge(project, std::make_shared<const Geometry>(nullptr, project)).catchUp(feed).value();
    }

    std::string jitter() const {
        const auto isJitter = [](const Finding& finding) { return nameOf(finding.kind) == std::string("jitter"); };
        EXPECT_LE(std::ranges::count_if(report.findings, isJitter), 1);
        return found("jitter") != nullptr ? found("jitter")->message : "";
    }

    std::shared_ptr<Feed> feed;
    std::mt19937 random{1};
};

TEST_F(Recordings, FramesOfUnevenLengthAreNoJitterIfTheSubjectKeepsTime) {
    record([&](double time) {
        const double dt = unevenFrame();
        add(dt, placeAt(time + dt));
        return dt;
    });
    EXPECT_THAT(report.findings, testing::IsEmpty());
    EXPECT_NEAR(report.simulatedSeconds, 4, 0.03);
}

TEST_F(Recordings, ASubjectThatMovesAtThePhysicsRateIsToldWithThatRate) {
    for (const auto& [frames, ticks] : {std::pair(144, 60), {60, 50}, {30, 50}, {60, 100}, {240, 30}, {0, 50}}) {
        record([&, rate = frames, physics = ticks](double time) {
            const double dt = rate > 0 ? 1.0 / rate : unevenFrame();
            add(dt, placeAt(std::floor((time + dt) * physics + 1e-6) / physics));
            return dt;
        });
        EXPECT_THAT(jitter(), HasSubstr("physics steps, about " + std::to_string(ticks) + " a second")) << frames;
    }
}

TEST_F(Recordings, ASubjectThatIsAFrameLateIsToldByItsFramesOrItsVelocity) {
    record([&](double time) {
        const double dt = unevenFrame();
        add(dt, placeAt(time));
        return dt;
    });
    EXPECT_THAT(jitter(), HasSubstr("one frame late"));
    for (const double late : {0, 1}) {
        record([&](double time) {
            add(1.0 / 60, placeAt(time - late / 60), (placeAt(time + 1e-4) - placeAt(time - 1e-4)) / 2e-4);
            return 1.0 / 60;
        });
        EXPECT_EQ(jitter().find("one frame late") != std::string::npos, late == 1);
    }
}

TEST_F(Recordings, ADtThatIsNotTheSubjectsIsTold) {
    record([&](double time) {
        add(unevenFrame(), placeAt(time));
        return 1.0 / 60;
    });
    EXPECT_THAT(jitter(), HasSubstr("dt is uneven"));
    record([&](double time) {
        add(1.0 / 60, dvec3(time * 5 - 10, 0, 0));
        return unevenFrame();
    });
    EXPECT_THAT(jitter(), HasSubstr("dt is uneven"));
}

TEST_F(Recordings, ASubjectThatBuzzesOrSnapsBackIsToldWithHowFar) {
    for (const dvec3& buzz : {dvec3(0, 0.08, 0), dvec3(0.08, 0, 0)}) {
        record([&](double time) {
            add(1.0 / 60, dvec3(0, 0, 10 - 5 * time) + buzz * std::fmod(std::round(time * 60), 2));
            return 1.0 / 60;
        });
        EXPECT_THAT(jitter(), HasSubstr("twitches to and fro by about 8 cm"));
    }
    record([&](double time) {
        add(1.0 / 60, dvec3(0, 0, 10 - 5 * time + 0.4 * std::floor(time * 3 + 0.01)));
        return 1.0 / 60;
    });
    EXPECT_THAT(jitter(), HasSubstr("twitches to and fro by about 32 cm"));
}

TEST_F(Recordings, OneThatIsTooShortOrOfAnotherLevelSaysSo) {
    record([&](double /*time*/) {
        add(1.0 / 60, dvec3(500, 0, 0));
        return 1;
    });
    EXPECT_THAT(report.untried, testing::ElementsAre(HasSubstr("Jitter"), HasSubstr("never comes near")));
}

TEST_F(Recordings, OneThatGrowsIsJudgedAsAWholeOneIs) {
    addFixed("away", {0, 3, 0}, dvec3(0, 3, 10));
    addArea("strip", {3, 1, -8}, {8, 4, 4}, "away");
    RecordingJudge judge(project, std::make_shared<const Geometry>(nullptr, project));
    std::string grown;
    record([&](double time) {
        add(1.0 / 60, dvec3(time * 4 - 9, 0, -8));
        grown = reportText(judge.catchUp(feed)->report);
        return 1.0 / 60;
    });
    EXPECT_THAT(grown, HasSubstr("hidden"));
    EXPECT_EQ(grown, reportText(report));
}

TEST_F(Recordings, ACoverThatLastsForSecondsIsAFinding) {
    addFixed("side", {0, 4, 8});
    addArea("strip", {0, 1, -8}, {16, 4, 4}, "side");
    project.rig.blends.fallback.style = core::BlendStyle::Covered;
    project.rig.blends.fallback.seconds = 5;
    record([&](double time) {
        add(1.0 / 60, dvec3(time * 4 - 8.5, 0, -8));
        return 1.0 / 60;
    });
    ASSERT_NE(found("hidden"), nullptr);
    EXPECT_EQ(found("hidden")->title, "Cover hides the game");
}

TEST_F(Recordings, ThePreviewsOwnWalksHaveNoJitter) {
    addWall({3, 0.15, 0}, {2, 0.3, 9});
    addWall({-5, 2, 0}, {1, 4, 7});
    run();
    const PlayedAudit walked = played;
    for (const Walk& walk : walked.audit->walks()) {
        const Evidence evidence =
            walked.audit->testbed().evidence(walk, {.fault = {}, .step = 500, .screen = walk.screen});
        played = RecordingJudge(project, walked.audit->testbed().geometry()).catchUp(evidence.feed).value();
        EXPECT_EQ(jitter(), "");
    }
}

TEST_F(Recordings, AFaultIsFoundWhenAndWhereTheRecordingShowsIt) {
    addFixed("away", {0, 3, 0}, dvec3(0, 3, 10));
    addArea("strip", {3, 1, -8}, {8, 4, 4}, "away");
    project.rig.blends.fallback.style = core::BlendStyle::Cut;
    record([&](double time) {
        add(1.0 / 60, dvec3(time * 4 - 9, 0, -8));
        return 1.0 / 60;
    });
    ASSERT_NE(found("hidden"), nullptr);
    // It enters at x = -1 after 2 s, and has been lost for too long 0.5 s later.
    EXPECT_NEAR(std::ranges::min(found("hidden")->sightings, {}, &Sighting::step).position.x, 1, 0.2);
    EXPECT_EQ(audit->evidence(*found("hidden")).feed, feed);
}

TEST_F(Recordings, AnArmThatSnapsRoundPostsRushesAndPumps) {
    core::AvoidSettings& collision = project.rig.shots[0].orbit.collision;
    collision.lookAhead = false;
    collision.hold = 0;
    collision.returnSpeed = 30;
    project.rig.shots[0].orbit.heading = 0;
    project.rig.shots[0].orbit.yawRange = 0;
    for (const double x : {-6, -2, 2, 6}) {
        addWall({x, 4, 2}, {1.5, 8, 0.5});
    }
    record([&](double time) {
        add(1.0 / 60, dvec3(time * 4 - 8.5, 0, 0));
        return 1.0 / 60;
    });
    EXPECT_NE(found("rush"), nullptr);
    EXPECT_NE(found("pumping"), nullptr);
}

} // namespace
} // namespace sightline::model
