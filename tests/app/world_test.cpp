#include "tests/app/editor_fixture.h"

#include <QTableWidget>

namespace sightline::app {
namespace {

using testing::ElementsAre;

TEST_F(Editor, ACrateFromThePaletteCanBePushed) {
    click(middleOf(find("Crate")));
    click(pointAt({0, 0, -1.4}));
    EXPECT_THAT(workspace.project().blockout.back().tags, ElementsAre("pushable"));
    press(Qt::Key_F5);
    press(Qt::Key_G);
    QTest::keyPress(window.windowHandle(), Qt::Key_W);
    EXPECT_TRUE(waitUntil([&] { return workspace.play.session()->scenery().centerOf(0).z < -1.8; }));
    press(Qt::Key_F5);
}

TEST_F(Editor, AClickTagsAPartOfTheLevel) {
    scratch.write("yard.obj", "o Yard\n" + walledYard);
    window.files().open(scratch.write("a.sightline", R"({"format": "sightline-project", "version": 1,
        "level": {"file": "yard.obj"}, "spawn": {"position": [0, 2, 0]}})"));
    ASSERT_TRUE(waitUntil([&] { return !workspace.level.isLoading(); }));
    lookDown();
    press(Qt::Key_L);
    click(pointAt({3, 2, 0}));
    EXPECT_EQ(workspace.project().level.rules.at(0).node, "Yard");
    EXPECT_TRUE(waitUntil([&] { return workspace.geometry().tagsFound().contains("rooftop"); }));
}

TEST_F(Editor, OffersToMoveASpawnPointThatIsOverNothing) {
    workspace.document.select(model::fixed::spawn);
    typeInto("position.x", "34");
    ASSERT_TRUE(waitUntil([&] { return find("move spawn")->isVisible(); }));
    click(middleOf(find("move spawn")));
    EXPECT_LT(workspace.project().spawn.position.x, 30);
    EXPECT_FALSE(find("move spawn")->isVisible());
}

TEST_F(Editor, OneClickPlaysASamplesTourAndAnotherTakesOver) {
    window.files().openSample(samples[0]);
    click(middleOf(find("planet")));
    EXPECT_EQ(rig().world.shape, core::WorldShape::Sphere);
    click(middleOf(find("tour")));
    ASSERT_NE(workspace.play.take(), nullptr);
    EXPECT_TRUE(waitUntil([&] { return workspace.play.session()->figure().state == SubjectState::Walk; }));
    click(middleOf(find("game view")));
    EXPECT_EQ(workspace.play.take(), nullptr);
    press(Qt::Key_F5);
}

TEST_F(Editor, AReboundKeyDrivesTheCharacter) {
    answering([&] { action("Keys and Buttons")->trigger(); },
              [&](QWidget* dialog) {
                  auto* table = dialog->findChild<QTableWidget*>("bindings");
                  table->setCurrentCell(static_cast<int>(views::Control::Crawl), 0);
                  QTest::keyClick(table, Qt::Key_Return);
                  QTest::keyClick(table, Qt::Key_X);
                  dialog->close();
              });
    press(Qt::Key_F5);
    press(Qt::Key_X);
    EXPECT_TRUE(waitUntil([&] { return workspace.play.session()->figure().state == SubjectState::Crawl; }));
    press(Qt::Key_F5);
    workspace.play.hands.bindings.restoreDefaults();
}

} // namespace
} // namespace sightline::app
