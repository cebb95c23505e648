#include "tests/app/editor_fixture.h"

#include <QComboBox>
#include <QLabel>
#include <QScrollBar>
#include <QSlider>
#include <QTableView>
#include <QTextBrowser>
#include <QTreeWidget>

namespace sightline::app {
namespace {

TEST_F(Editor, TheInspectorTakesADecimalCommaAndHoldsAValueToItsLimits) {
    click(rowIn(find<QTreeWidget>("outliner"), "follow"));
    typeInto("distance", "3,25");
    typeInto("fov", "500");
    EXPECT_EQ(rig().shots[0].orbit.distance, 3.25);
    EXPECT_EQ(rig().shots[0].fov, 170);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(rig().shots[0].fov, 60);
    EXPECT_EQ(rig().shots[0].orbit.distance, 3.25);
}

TEST_F(Editor, ANameStaysTextAndItsReferencesFollow) {
    click(rowIn(find<QTreeWidget>("outliner"), "follow"));
    typeInto("name", "<b>a & b");
    EXPECT_EQ(rig().cues[0].shot, "<b>a & b");
    EXPECT_EQ(find("inspector")->findChild<QLabel*>("heading")->textFormat(), Qt::PlainText);
    typeInto("name", "first_person");
    EXPECT_EQ(find<QLineEdit>("name")->text(), "<b>a & b");
}

TEST_F(Editor, AValueThatIsBeingTypedGoesToItsOwnObjectWhenTheSelectionMoves) {
    auto* outliner = find<QTreeWidget>("outliner");
    click(rowIn(outliner, "follow"));
    click(middleOf(find("fov")));
    press(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(QApplication::focusWidget(), "75");
    click(rowIn(outliner, "first_person"));
    EXPECT_EQ(rig().shots[0].fov, 75);
    EXPECT_EQ(rig().shots[1].fov, 60);
}

TEST_F(Editor, AHalfTypedValueIsEnteredBeforeACommandRuns) {
    click(rowIn(find<QTreeWidget>("outliner"), "follow"));
    click(middleOf(find("fov")));
    press(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(QApplication::focusWidget(), "75");
    press(Qt::Key_F5);
    EXPECT_EQ(workspace.play.session()->frame().fov, 75);
    press(Qt::Key_F5);
}

TEST_F(Editor, EscAbandonsWhatWasTyped) {
    dragOutZone();
    for (const char* field : {"exit_margin", "name"}) {
        click(middleOf(find(field)));
        QTest::keyClicks(QApplication::focusWidget(), "7");
        press(Qt::Key_Escape);
    }
    EXPECT_EQ(workspace.document.undoLabel(), "Add zone");
}

TEST_F(Editor, AFieldIsGreyedWhileItDoesNothing) {
    const auto changeShot = [&](const std::function<void(core::Shot&)>& change) {
        workspace.document.edit("Change", [&](model::Project& project) { change(project.rig.shots.front()); });
    };
    dragOutZone();
    workspace.document.select(rig().shots.front().id);
    EXPECT_TRUE(find("fov")->isEnabled());
    EXPECT_FALSE(find("confiner.slowing")->isEnabled());
    typeInto("fov", "47");
    changeShot([](core::Shot& shot) {
        shot.viewHeight = 12;
        shot.confiner.zone = "zone 1";
    });
    EXPECT_FALSE(find("fov")->isEnabled());
    EXPECT_TRUE(find("confiner.slowing")->isEnabled());
    changeShot([](core::Shot& shot) { shot.viewHeight.reset(); });
    EXPECT_TRUE(find("fov")->isEnabled());
    EXPECT_EQ(rig().shots.front().fov, 47);
}

TEST_F(Editor, APrismsSizeStretchesItsCorners) {
    dragOutZone();
    find("shape")->setFocus();
    press(Qt::Key_Down);
    press(Qt::Key_Down);
    typeInto("size.x", "20");
    EXPECT_NEAR(rig().zones[0].points.at(1).x, 10, 0.01);
}

TEST_F(Editor, F2RenamesInTheOutliner) {
    dragOutZone();
    press(Qt::Key_F2);
    QTest::keyClicks(QApplication::focusWidget(), "porch");
    press(Qt::Key_Return);
    EXPECT_TRUE(waitUntil([&] { return rig().zones[0].name == "porch"; }));
}

TEST_F(Editor, TheCurveEditorAddsDragsAndDeletesKeys) {
    const QWidget* curve = find("curve");
    // The plot runs from -90° to 90°, and from 0 to 1.5.
    const QRect plot = curve->rect().adjusted(62, 10, -26, -22);
    const auto at = [&](double angle, double speed) {
        const QPointF point(plot.left() + plot.width() * (angle + 90) / 180,
                            plot.top() + plot.height() * (1 - speed / 1.5));
        return curve->mapTo(&window, point.toPoint());
    };
    drag(at(70, 0.25), at(55, 0.5));
    EXPECT_NEAR(rig().spans[0].keys[3].angle, 55, 0.5);
    EXPECT_NEAR(rig().spans[0].keys[3].speed, 0.5, 0.03);
    QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, at(20, 0.6));
    ASSERT_EQ(rig().spans[0].keys.size(), 5U);
    EXPECT_NEAR(rig().spans[0].keys[2].angle, 20, 0.5);
    press(Qt::Key_Delete);
    EXPECT_EQ(rig().spans.at(0).keys.size(), 4U);
}

TEST_F(Editor, TheBlendTableShowsWhichRuleAppliesAndScrubsIt) {
    press(Qt::Key_C);
    find("Blends")->raise();
    auto* table = find<QTableView>("blend table");
    const auto pick = [&](int from, int to) {
        const QModelIndex cell = table->model()->index(from, to);
        table->scrollTo(cell);
        click(table->viewport()->mapTo(&window, table->visualRect(cell).center()));
        return cell.data().toString().toStdString();
    };
    pick(0, 3);
    typeInto("blend seconds", "2");
    EXPECT_EQ(pick(1, 2), "Ease in out, 0.35 s\nfrom the default");
    EXPECT_EQ(pick(1, 3), "Ease in out, 2 s\nfrom * → fixed 1");

    QSlider* slider = find<QSlider>("blend scrub");
    slider->setFocus();
    press(Qt::Key_End);
    EXPECT_TRUE(isNear(workspace.viewer.viewpoint().position, {0, 14, 16}));
    drag(slider->mapTo(&window, QPoint(slider->width() - 5, slider->height() / 2)),
         slider->mapTo(&window, QPoint(0, slider->height() / 2)));
    EXPECT_TRUE(isNear(workspace.viewer.viewpoint().position, {0, 2.794, 4.830}));
    press(Qt::Key_Escape);
    EXPECT_FALSE(workspace.viewer.scrub);
}

TEST_F(Editor, AClickOnAProblemSelectsItsObject) {
    dragOutZone();
    press(Qt::Key_Escape);
    ASSERT_EQ(workspace.document.selection(), model::fixed::nothing);
    find("Problems")->raise();
    auto* list = find<QTreeWidget>("problems");
    ASSERT_TRUE(waitUntil([&] { return list->topLevelItemCount() == 1; }));
    click(rowIn(list, "zone 1"));
    EXPECT_EQ(workspace.document.selection(), rig().zones[0].id);
}

TEST_F(Editor, TheInspectorMarksAFieldUntilItsProblemIsMended) {
    dragOutZone();
    const auto setShot = [&](const std::string& shot) {
        workspace.document.edit("Set", [&](model::Project& project) { project.rig.zones[0].shot = shot; });
    };
    const auto marked = [&] {
        QStringList labels;
        for (const QLabel* label : find("inspector")->findChildren<QLabel*>()) {
            if (label->isVisible() && label->property("problem").isValid()) {
                labels << label->text() + " " + label->property("problem").toString();
            }
        }
        return labels;
    };
    setShot("<b>gone");
    ASSERT_TRUE(waitUntil([&] { return marked() == QStringList{"Shot error"}; }));
    EXPECT_TRUE(find("shot")->property("help").toString().startsWith("there is no shot named \"<b>gone\""));
    setShot("follow");
    ASSERT_TRUE(waitUntil([&] { return marked().isEmpty(); }));
    EXPECT_FALSE(find("shot")->property("help").toString().contains("gone"));
}

TEST_F(Editor, TheManualOpensAndFollowsItsLinks) {
    press(Qt::Key_F1, Qt::ShiftModifier);
    auto* pages = window.findChild<QTextBrowser*>();
    ASSERT_NE(pages, nullptr);
    EXPECT_TRUE(pages->toPlainText().contains("First steps"));
    pages->setSource(QUrl("docs/formats.md#limits"));
    EXPECT_TRUE(pages->toPlainText().contains("Audit report"));
    EXPECT_GT(pages->verticalScrollBar()->value(), 0);
}

} // namespace
} // namespace sightline::app
