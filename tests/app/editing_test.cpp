#include "model/project/edits.h"
#include "tests/app/editor_fixture.h"

#include <QAbstractSpinBox>
#include <QListWidget>
#include <QMenuBar>

namespace sightline::app {
namespace {

using testing::ElementsAre;

class TwoZones : public Editor {
protected:
    TwoZones() {
        for (const double left : {-8, 3}) {
            press(Qt::Key_B);
            drag(pointAt({left, 0, -8}), pointAt({left + 4, 0, -4}));
        }
        press(Qt::Key_Escape);
    }

    void selectBoth() {
        drag(pointAt({-11, 6, -9}), pointAt({11, 0, -3.6}));
    }
};

TEST_F(TwoZones, AreSelectedInABoxAndEditedAtOnce) {
    selectBoth();
    ASSERT_EQ(workspace.document.selectedIds().size(), 2U);
    EXPECT_EQ(find<QAbstractSpinBox>("position.x")->text(), "—");
    typeInto("priority", "3");
    typeInto("position.x", "1");
    for (const core::Zone& zone : rig().zones) {
        EXPECT_EQ(std::tuple(zone.priority, zone.position.x), std::tuple(3, 1));
    }
}

TEST_F(TwoZones, ArePastedIntoAnotherProject) {
    selectBoth();
    press(Qt::Key_C, Qt::ControlModifier);
    workspace.document.open(model::emptyProject(), {});
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(rig().zones.size(), 2U);
}

TEST_F(TwoZones, AreFiledSearchedHiddenAndLockedInTheOutliner) {
    auto* outliner = find<QTreeWidget>("outliner");
    selectBoth();
    QTest::keyClicks(find("field search"), "folder");
    typeInto("folder", "Town/Shop");
    click(rowIn(outliner, "zone 1", 2));
    click(rowIn(outliner, "Shop", 1));
    EXPECT_EQ(workspace.display.visibility().hidden.size(), 2U);
    EXPECT_THAT(workspace.display.visibility().locked, ElementsAre(rig().zones[0].id));
    typeInto("search", "NE 2");
    click(rowIn(outliner, "Town"));
    EXPECT_THAT(workspace.document.selectedIds(), ElementsAre(rig().zones[1].id));
}

TEST_F(TwoZones, AreMovedByATypedAmountAndByKeys) {
    workspace.document.select(rig().zones[1].id);
    const dvec3 start = rig().zones[1].position;
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, pointAt(start + dvec3(3, 0, 0)));
    press(Qt::Key_3);
    press(Qt::Key_Return);
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, pointAt(start + dvec3(3, 0, 0)));
    press(Qt::Key_Up);
    EXPECT_TRUE(isNear(rig().zones[1].position, start + dvec3(3, 0, -0.5)));
    EXPECT_EQ(workspace.viewer.navigator.side(), model::Navigator::Side::None);
}

TEST_F(TwoZones, AreUndoneFromTheHistoryAndFoundByTheirShot) {
    workspace.document.select(rig().zones[1].id);
    press(Qt::Key_C);
    press(Qt::Key_F12, Qt::ShiftModifier);
    auto* users = find<QListWidget>("users");
    ASSERT_TRUE(waitUntil([&] { return users->count() == 1 && users->item(0)->text() == "zone 2"; }));
    action("History")->trigger();
    auto* history = find<QListWidget>("history");
    ASSERT_TRUE(waitUntil([&] { return history->count() == 4; }));
    click(history->viewport()->mapTo(&window, history->visualItemRect(history->item(1)).center()));
    EXPECT_EQ(rig().zones.size(), 1U);
}

TEST_F(TwoZones, AreFollowedByTheCoverageMap) {
    press(Qt::Key_M);
    workspace.document.select(rig().zones[0].id);
    press(Qt::Key_C);
    EXPECT_TRUE(
        waitUntil([&] { return workspace.coverage.map() && workspace.coverage.map()->areas.contains("fixed 1"); }));
}

TEST_F(Editor, ThePaletteRunsACommandThatIsTypedInPart) {
    answering([&] { press(Qt::Key_K, Qt::ControlModifier); },
              [&](QWidget* dialog) {
                  QTest::keyClicks(dialog->findChild<QLineEdit*>(), "pair sh");
                  QTest::keyClick(dialog->findChild<QLineEdit*>(), Qt::Key_Return);
              });
    EXPECT_EQ(rig().shots.back().name, "pair 1");
}

TEST_F(Editor, ABookmarkAndTheViewOutlastTheProjectsClosing) {
    chooseFile(Qt::Key_S, scratch.folder / "a");
    press(Qt::Key_7);
    press(Qt::Key_Z);
    find("outliner");
    answering([&] { press(Qt::Key_B, Qt::ControlModifier); },
              [&](QWidget* dialog) { QTest::keyClick(dialog->focusWidget(), Qt::Key_Return); });
    window.files().open(scratch.folder / "a.sightline");
    EXPECT_EQ(workspace.display.visibility().cut, 2.3);
    press(Qt::Key_5);
    EXPECT_TRUE(waitUntil([&] {
        press(Qt::Key_1, Qt::ControlModifier);
        return workspace.viewer.navigator.side() == model::Navigator::Side::Top;
    }));
}

TEST_F(Editor, TheStoryboardNumbersTheWaitingCuts) {
    press(Qt::Key_C);
    press(Qt::Key_V);
    action("Storyboard")->trigger();
    auto* board = find<QListWidget>("storyboard");
    ASSERT_TRUE(waitUntil([&] { return board->count() == 2; }));
    EXPECT_EQ(board->item(0)->text(), "waiting 1 · macro");
}

TEST_F(Editor, PlayFilmsForTheChosenAspectFromTheSelectedSpawnPoint) {
    action("Aspect 32:9")->trigger();
    press(Qt::Key_J, Qt::ShiftModifier);
    click(pointAt({6, 0, -3}));
    press(Qt::Key_F5);
    EXPECT_TRUE(waitUntil([&] { return workspace.play.session()->frame().aspect == 32.0 / 9; }));
    EXPECT_TRUE(isNear(workspace.viewer.subject().position, {6, 0, -3}, 0.1));
    press(Qt::Key_F5);
    action("Aspect 16:9")->trigger();
}

TEST_F(Editor, NoTwoCommandsShareAKeyAndTheWindowFitsASmallScreen) {
    std::set<QKeySequence> keys;
    for (const QAction* each : window.menuBar()->findChildren<QAction*>()) {
        for (const QKeySequence& key : each->shortcuts()) {
            EXPECT_TRUE(keys.insert(key).second) << key.toString().toStdString();
        }
    }
    window.files().openSample(samples[0]);
    EXPECT_EQ(window.minimumSizeHint().boundedTo({1366, 700}), window.minimumSizeHint());
}

} // namespace

} // namespace sightline::app
