#include "tests/app/editor_fixture.h"
#include "tests/app/programs_fixture.h"
#include "views/controllers/video.h"

#include <QToolButton>
#include <fmt/format.h>

namespace sightline::app {
namespace {

using testing::HasSubstr;

/// Half a second of standing, in which a covered change to the shot "side" is at its darkest at 0.25 s.
class Filming : public Programs {
protected:
    Filming() {
        scratch.write("a.sightline", R"({"format": "sightline-project", "version": 1, "rig": {
            "shots": [{"name": "follow"}, {"name": "side", "kind": "fixed", "position": [5, 2, 0], "track": true}],
            "blends": {"default": {"style": "covered", "seconds": 0.4}}}})");
        std::string feed;
        for (int line = 0; line < 10; ++line) {
            feed +=
                fmt::format("{{\"dt\": 0.05, \"position\": [0, 0, 0], \"shots\": [{}]}}\n", line > 1 ? "\"side\"" : "");
        }
        scratch.write("a.feed.jsonl", feed);
    }

    int film(const QStringList& more) {
        return run(SIGHTLINE_PROGRAMS "/sightline", QStringList{"a.sightline", "--film", "a.feed.jsonl"} + more);
    }
};

TEST_F(Filming, WritesAsManyFramesAsTheRecordingLastsWithItsCover) {
    ASSERT_EQ(film({"-o", "a b:c.mp4", "--size", "64x36", "--fps", "20"}), 0) << messages;
    ASSERT_EQ(run("ffmpeg", {"-i", "file:a b:c.mp4", "-vf", "scale=1:1", "-f", "rawvideo", "-pix_fmt", "gray", "-"}),
              0);
    EXPECT_THAT(messages, HasSubstr("64x36"));
    const std::vector<unsigned char> shades(output.begin(), output.end());
    ASSERT_EQ(shades.size(), 10);
    EXPECT_GT(shades.front(), 60);
    EXPECT_LT(shades[5], 20);
    EXPECT_GT(shades.back(), 60);
}

TEST_F(Filming, SaysWhatIsMissingOrWrong) {
    EXPECT_EQ(film({"-o", "a.mp4", "--size", "65x36"}), 2);
    variables.insert("PATH", textOf(scratch.folder));
    EXPECT_EQ(film({"-o", "a.mp4"}), 1);
    EXPECT_THAT(messages, HasSubstr("needs FFmpeg"));
}

TEST_F(Editor, AVideoThatIsStoppedLeavesNothing) {
    const auto feed = std::make_shared<const model::Feed>(
        model::rehearsalFeed(workspace.project(), rig().shots[0], {}, workspace.level.geometry(), true));
    EXPECT_FALSE(views::writeVideo(scratch.folder / "a.mp4", feed, {.size = {64, 36}}, workspace.project(),
                                   workspace.level.geometry(), studio, [](double share) { return share < 0.05; }));
    EXPECT_TRUE(is_empty(scratch.folder));
}

TEST_F(Editor, TheReviewPageHasEveryCameraAndFindingAndNamesStayText) {
    workspace.document.edit("Furnish", [](model::Project& project) {
        project.blockout[0].size = {8, 1, 8};
        rename(project, addWaitingCamera(project, {{0, -0.5, 0}}, 5), "<b>mole & co");
    });
    int dialogs = 0;
    QTimer timer;
    timer.callOnTimeout([&] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog != nullptr && dialogs == 0) {
            ++dialogs;
            QTest::keyClick(dialog, Qt::Key_Return);
        } else if (dialog != nullptr && dialog->findChild<QLineEdit*>("fileNameEdit") != nullptr) {
            typePath(dialog, scratch.folder / "review.html");
        }
    });
    timer.start(20);
    action("Export Review")->trigger();
    const QString page = QString::fromStdString(contentOf(scratch.folder / "review.html"));
    EXPECT_EQ(page.count("data:image/jpeg;base64,/9j/"), 3 + page.count("<figure id=\"f"));
    EXPECT_TRUE(page.contains("Camera inside geometry"));
    EXPECT_TRUE(page.contains("<h3>&lt;b&gt;mole &amp; co</h3>"));
    EXPECT_FALSE(page.contains("<b>mole"));
}

TEST_F(Editor, PlayFillsTheWindowWithEveryFlagInSightAndEscEndsItFromAPanel) {
    workspace.document.edit("Add cues", [](model::Project& project) {
        for (int cue = 0; cue < 14; ++cue) {
            addCue(project);
        }
    });
    press(Qt::Key_F5);
    QTest::qWait(50);
    int inSight = 0;
    for (const QToolButton* button : window.findChildren<QToolButton*>()) {
        inSight += button->text().startsWith("flag ") && button->visibleRegion() == QRegion(button->rect()) ? 1 : 0;
    }
    EXPECT_EQ(inSight, 14);
    press(Qt::Key_F10);
    EXPECT_TRUE(waitUntil([&] { return find("game view")->width() == window.width(); }));
    press(Qt::Key_F10);
    ASSERT_TRUE(find("inspector")->isVisible());
    find("field search")->setFocus();
    press(Qt::Key_Escape);
    EXPECT_EQ(workspace.play.session(), nullptr);
}

TEST_F(Editor, AFoldedFieldIsFoundBySearchAndByThePalette) {
    workspace.document.select(rig().shots[0].id);
    EXPECT_FALSE(find("far")->isVisible());
    QTest::keyClicks(find("field search"), "far plane");
    EXPECT_TRUE(find("far")->isVisible());
    EXPECT_EQ(find("distance"), nullptr);
    answering([&] { press(Qt::Key_K, Qt::ControlModifier); },
              [](QWidget* dialog) {
                  QTest::keyClicks(dialog->findChild<QLineEdit*>(), "return speed");
                  QTest::keyClick(dialog->findChild<QLineEdit*>(), Qt::Key_Return);
              });
    EXPECT_TRUE(waitUntil([&] { return QApplication::focusWidget() == find("collision.return_speed"); }));
}

TEST_F(Editor, ACustomBlendIsShapedByDragging) {
    workspace.document.edit(
        "Custom", [](model::Project& project) { project.rig.blends.fallback.style = core::BlendStyle::Custom; });
    workspace.document.select(model::fixed::defaultBlend);
    const QPoint middle = middleOf(find("curve"));
    drag(middle, middle - QPoint(0, 400));
    ASSERT_EQ(rig().blends.fallback.curve.size(), 3);
    EXPECT_NEAR(rig().blends.fallback.curve[1].x, 0.5, 0.02);
    EXPECT_EQ(rig().blends.fallback.curve[1].y, 1);
    QTest::mouseClick(find("curve"), Qt::RightButton, {}, {find("curve")->width() / 2, 8});
    EXPECT_EQ(rig().blends.fallback.curve.size(), 2);
}

/// Looks level at a wall 20 m off, which stands on the floor.
class Pictures : public Editor {
protected:
    Pictures() {
        workspace.document.edit("Build", [](model::Project& project) {
            addBlock(project,
                     {0, {}, model::BlockShape::Box, {5, 5, -10.5}, core::noRotation, {10, 10, 1}, {}, "#ff0000"});
        });
    }

    QImage picture() {
        return studio.gameView(view, {400, 400}, 1, model::Spawn{{-20, 0, 20}});
    }

    model::Viewpoint view{{0, 2, 10}};
};

TEST_F(Pictures, EndAtTheFarPlane) {
    view.farPlane = 21;
    EXPECT_LT(picture().pixelColor(250, 150).blue(), 60);
    view.farPlane = 19;
    EXPECT_GT(picture().pixelColor(250, 150).blue(), 120);
}

TEST_F(Pictures, BlurOnlyWhatIsOutOfFocus) {
    const int sharp = picture().pixelColor(200, 150).blue();
    view.blur = 1;
    view.focusDistance = 20;
    EXPECT_NEAR(picture().pixelColor(200, 150).blue(), sharp, 3);
    view.focusDistance = 2;
    EXPECT_GT(picture().pixelColor(200, 150).blue(), sharp + 30);
}

TEST_F(Pictures, AreDarkerInACornerAndNotOnAPlainFloor) {
    const auto shadeRound = [&](int y) {
        return qGray(picture().copy(280, y, 8, 4).scaled(1, 1, {}, Qt::SmoothTransformation).pixel(0, 0));
    };
    // The wall's foot is 2 m down at 20 m, which with a lens of 60° is 35 pixels.
    const std::pair shaded(shadeRound(235), shadeRound(360));
    workspace.display.shadesHollows = false;
    EXPECT_LT(shaded.first, shadeRound(235) - 8);
    EXPECT_EQ(shaded.second, shadeRound(360));
}

TEST_F(Pictures, ShowTheDesignersOwnStandInAtTheCharactersHeight) {
    scratch.write("slab.mtl", "newmtl blue\nKd 0 0 1\n");
    const auto slab = scratch.write(
        "slab.obj", "mtllib slab.mtl\nusemtl blue\nv -50 0 0\nv 50 0 0\nv 50 100 0\nv -50 100 0\nf 1 2 3 4\n");
    workspace.document.edit("Dress", [&](model::Project& project) { project.characters[0].model = slab.string(); });
    ASSERT_TRUE(waitUntil([&] { return !studio.isBusy(); }));
    const auto isModelAt = [&](double height) {
        return studio.gameView({{-0.7, height, 4}}, {64, 64}, 1, model::Spawn()).pixelColor(32, 32).green() < 40;
    };
    EXPECT_TRUE(isModelAt(1.65));
    EXPECT_FALSE(isModelAt(1.95));
}

} // namespace
} // namespace sightline::app
