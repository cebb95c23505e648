#include "model/formats/files.h"
#include "runtime/examples/live_link.h"
#include "tests/app/editor_fixture.h"

#include <QLabel>
#include <QPushButton>
#include <gmock/gmock.h>

namespace sightline::app {
namespace {

using testing::HasSubstr;

/// The editor beside a game that stands at (3, 0, -5).
class Linked : public Editor {
protected:
    Linked() {
        workspace.document.save(scratch.folder / "yard.sightline");
        input.dt = 1.0 / 60;
        input.position = {3, 0, -5};
        input.move = {0, 1};
        clock.callOnTimeout([this] {
            moveSubject();
            const double fovBefore = frame.fov;
            frame = director.update(input, EmptyWorld());
            largestZoom = std::max(largestZoom, std::abs(frame.fov - fovBefore));
            cuts += frame.cut ? 1 : 0;
            game->afterUpdate(director, input);
        });
        start();
    }

    void start() {
        game.reset();
        game.emplace(scratch.folder / "yard.sightline");
        clock.start(16);
        ASSERT_TRUE(waitUntil([&] { return review.isFollowing(); }));
    }

    void setFov(double fov) {
        workspace.document.edit("Change", [&](model::Project& project) {
            model::keepDefaultShot(project);
            project.rig.shots.front().fov = fov;
        });
    }

    std::string barText() {
        return find("follow game")->parentWidget()->findChild<QLabel*>()->text().toStdString();
    }

    views::Review& review = workspace.review;
    std::function<void()> moveSubject = [] {};
    Director director;
    Input input;
    Frame frame;
    int cuts = 0;
    double largestZoom = 0;
    std::optional<::LiveLink> game;
    QTimer clock;
};

TEST_F(Linked, AnUnsavedEditReachesTheGameWithNoJump) {
    setFov(41);
    EXPECT_TRUE(waitUntil([&] { return frame.fov == 41; }));
    EXPECT_EQ(cuts, 1);
    EXPECT_LT(largestZoom, 3);
    EXPECT_THAT(barText(), HasSubstr("A game is linked"));
}

TEST_F(Linked, TheViewportShowsTheGamesOwnSubjectAndCamera) {
    input.player.fovOffset = 7;
    input.position.x = 4;
    ASSERT_TRUE(waitUntil([&] { return review.moment().feet == dvec3(4, 0, -5); }));
    EXPECT_TRUE(review.isShown());
    const auto& lines = review.feed()->lines();
    ASSERT_TRUE(lines.back().camera);
    EXPECT_EQ(review.moment().frame.position.x, lines.back().camera->position.x);
    EXPECT_EQ(review.moment().frame.fov, lines.back().camera->fov);
}

TEST_F(Linked, ScrubbingRefilmsWhatCameAndTheButtonGoesBackToTheGame) {
    ASSERT_TRUE(waitUntil([&] { return review.film()->seconds() > 0.5; }));
    click(middleOf(find("timeline")));
    EXPECT_FALSE(review.isFollowing());
    const double seconds = review.film()->seconds();
    setFov(33);
    EXPECT_TRUE(waitUntil([&] { return review.film()->moments().front().frame.fov == 33; }));
    EXPECT_EQ(review.film()->seconds(), seconds);
    click(middleOf(find("follow game")));
    EXPECT_TRUE(waitUntil([&] { return review.isFollowing() && review.film()->seconds() > seconds; }));
}

TEST_F(Linked, TheAuditGoesOnWithTheGameAndTellsWhenItBeginsToShake) {
    const model::Report& report = workspace.auditor.report();
    const auto tellsOfPhysics = [&] {
        return std::ranges::any_of(report.findings, [](const model::Finding& finding) {
            return finding.message.find("physics steps, about 25 a second") != std::string::npos;
        });
    };
    press(Qt::Key_F9, Qt::ShiftModifier);
    ASSERT_TRUE(waitUntil([&] { return report.isOfRecording; }));
    EXPECT_FALSE(tellsOfPhysics());

    moveSubject = [this, time = 0.0]() mutable {
        time += input.dt;
        const double stepped = std::floor(time * 25) / 25;
        input.position = {3 * std::cos(stepped), 0, 3 * std::sin(stepped) - 5};
        input.state = SubjectState::Run;
    };
    EXPECT_TRUE(waitUntil(tellsOfPhysics));
    EXPECT_TRUE(review.isFollowing());
}

TEST_F(Linked, AGameThatStartsAgainLeavesARecordingThatIsBeingStudied) {
    review.seek(0);
    const std::shared_ptr<const model::Feed> studied = review.feed();
    game.reset();
    game.emplace(scratch.folder / "yard.sightline");
    setFov(41);
    ASSERT_TRUE(waitUntil([&] { return frame.fov == 41; }));
    EXPECT_EQ(review.feed(), studied);
}

TEST_F(Linked, AFaultyRigLeavesTheLastGoodOneAndTheEditorSaysSo) {
    setFov(41);
    ASSERT_TRUE(waitUntil([&] { return frame.fov == 41; }));
    workspace.document.edit("Break", [](model::Project& project) {
        project.rig.defaultShot = "gone";
        project.rig.shots.front().fov = 50;
    });
    EXPECT_TRUE(waitUntil([&] { return barText().starts_with("The rig has errors"); }));
    EXPECT_EQ(frame.fov, 41);
}

TEST_F(Linked, AHalfWrittenRigIsRefusedByTheGame) {
    scratch.write("yard.live.rig", R"({"format": "sightline-rig", "version": 1, "sho)");
    EXPECT_TRUE(waitUntil([&] { return barText().starts_with("The game refused the rig"); }));
    setFov(41);
    EXPECT_TRUE(waitUntil([&] { return frame.fov == 41 && barText().starts_with("A game is linked"); }));
}

TEST_F(Linked, AGameThatEndsLeavesItsRecordingAndTheNextGetsTheEdits) {
    setFov(41);
    ASSERT_TRUE(waitUntil([&] { return frame.fov == 41; }));
    clock.stop();
    ASSERT_TRUE(waitUntil([&] { return !workspace.link.isLinked(); }));
    EXPECT_FALSE(review.isShown());
    EXPECT_NE(review.film(), nullptr);
    core::Problems warnings;
    EXPECT_FALSE(model::Feed(scratch.folder / "yard.live.feed", warnings).lines().empty());
    EXPECT_TRUE(warnings.empty());

    director = Director();
    start();
    EXPECT_TRUE(waitUntil([&] { return frame.fov == 41; }));
    workspace.document.open(model::emptyProject(), {});
    EXPECT_FALSE(exists(scratch.folder / "yard.live.rig"));
}

} // namespace
} // namespace sightline::app
