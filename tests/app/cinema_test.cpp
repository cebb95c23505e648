#include "tests/app/editor_fixture.h"

#include <QToolButton>

namespace sightline::app {
namespace {

TEST_F(Editor, TheCameraRidesARailAsTheFigureIsDragged) {
    press(Qt::Key_I);
    click(pointAt({-8, 0, -6}));
    click(pointAt({8, 0, -6}));
    press(Qt::Key_Return);
    ASSERT_TRUE(workspace.viewer.triedShot());
    drag(pointAt(workspace.viewer.subject().position), pointAt({5, 0, 2}));
    EXPECT_TRUE(isNear(workspace.viewer.triedShot()->view.position, {5 - 4.5, 3, -6}, 0.2));
    EXPECT_EQ(workspace.document.undoLabel(), "Add rail");
}

TEST_F(Editor, FramingIsDraggedOnThePicture) {
    workspace.document.edit("Frame", [](model::Project& project) { project.rig.shots[0].framing.enabled = true; });
    workspace.document.select(rig().shots[0].id);
    const QWidget* view = find("camera view");
    const QSizeF half = QSizeF(16, 9).scaled(view->size(), Qt::KeepAspectRatio) / 2;
    const auto at = [&](double x, double y) {
        return middleOf(view) + QPointF(x * half.width(), -y * half.height()).toPoint();
    };
    drag(at(0.6, 0), at(0.4, 0));
    drag(at(0, 0), at(-0.3, 0.2));
    EXPECT_NEAR(rig().shots[0].framing.softZone.x, 0.4, 0.02);
    EXPECT_NEAR(glm::distance(rig().shots[0].framing.screen, {-0.3, 0.2}), 0, 0.02);
}

TEST_F(Editor, ASequencesStepsAreDraggedOnItsStrip) {
    workspace.document.selectSeveral({rig().shots[0].id, rig().shots[1].id});
    action("Sequence")->trigger();
    const auto steps = [&] { return rig().shots.back().sequence.steps; };
    ASSERT_EQ(steps().size(), 2);
    const QWidget* strip = find("sequence strip");
    // Five seconds and a fifth to spare fill its width.
    const auto at = [&](double seconds) {
        return strip->mapTo(&window,
                            QPoint(12 + static_cast<int>((strip->width() - 24) * seconds / 6), strip->height() - 15));
    };
    drag(at(2), at(1));
    EXPECT_EQ(steps()[0].hold, 1);
    drag(at(3), at(0.3));
    EXPECT_EQ(steps()[0].shot, "first_person");
    press(Qt::Key_Delete);
    EXPECT_EQ(steps().size(), 1);
}

TEST_F(Editor, AnImpulseIsFiredFromTheInspector) {
    workspace.document.select(rig().shots[0].id);
    find<QAbstractButton>("fire")->click();
    ASSERT_TRUE(waitUntil([&] { return workspace.review.isShown(); }));
    const std::vector<model::Film::Moment>& moments = workspace.review.film()->moments();
    EXPECT_EQ(moments[20].speed, 0);
    EXPECT_GT(moments[33].speed, 1);
}

TEST_F(Editor, APreviewWalksBesideTheRailAndThenGivesTheRecordingBack) {
    const auto recording = std::make_shared<model::Feed>();
    recording->add({});
    workspace.review.open(recording, "Mine");
    press(Qt::Key_I);
    click(pointAt({-8, 0, -6}));
    click(pointAt({8, 0, -6}));
    press(Qt::Key_Return);
    drag(pointAt(workspace.viewer.subject().position), pointAt({0, 0, 2}));
    press(Qt::Key_F5, Qt::ShiftModifier);
    ASSERT_TRUE(waitUntil([&] { return workspace.review.isShown(); }));
    EXPECT_TRUE(isNear(workspace.review.film()->moments().back().feet, {8, 0, 2}, 1));
    press(Qt::Key_Escape);
    EXPECT_EQ(workspace.review.feed(), recording);
}

} // namespace
} // namespace sightline::app
