#include "tests/app/editor_fixture.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <QCheckBox>
#include <QTreeWidget>

namespace sightline::app {
namespace {

using model::Film;

class Reviewing : public Editor {
protected:
    /// Four seconds along -Z at 3 m/s, through where `dragOutZone` draws.
    void openLoggedFeed() {
        std::string log = "\xEF\xBB\xBF";
        for (int step = 0; step < 240; ++step) {
            log += R"({"dt": 0.016666666666666666, "position": [0, 0, )" + std::to_string(-step / 20.0) + "]}\r\n";
        }
        const std::filesystem::path path = scratch.write("tester.jsonl", log);
        answering([&] { action("Open Recording")->trigger(); }, [&](QWidget* dialog) { typePath(dialog, path); });
        ASSERT_TRUE(waitUntil([&] { return review.film() != nullptr; }));
    }

    QPoint onTimeline(double seconds) {
        const QWidget* tracks = find("timeline");
        return tracks->mapTo(&window, QPoint(150 + static_cast<int>((tracks->width() - 150) * seconds / 4), 8));
    }

    void auditAndChooseTheWorst() {
        press(Qt::Key_F9);
        ASSERT_TRUE(waitUntil([&] { return !workspace.auditor.isRunning(); }));
        const auto* list = find<QTreeWidget>("findings");
        ASSERT_GT(list->topLevelItemCount(), 0);
        click(list->viewport()->mapTo(&window, list->visualItemRect(list->topLevelItem(0)).center()));
        ASSERT_TRUE(waitUntil([&] { return review.isShown(); }));
    }

    /// A zone whose camera has its back to it.
    void placeLostZone() {
        dragOutZone();
        workspace.viewer.navigate(
            [](model::Navigator& view) { view.standAt({{0, 3, 8}, core::viewRotation(180, 0)}, 5); });
        press(Qt::Key_C);
    }

    QStringList findingRows() {
        QStringList rows;
        for (QTreeWidgetItemIterator each(find<QTreeWidget>("findings")); *each != nullptr; ++each) {
            rows << (*each)->text(0).section('\n', 0, 0);
        }
        return rows;
    }

    /// Waits for the fixes to be offered, unticks some, and keeps the rest.
    void keepFixes(const std::function<void()>& ask, qsizetype dropped = 0) {
        bool isAnswered = false;
        QTimer watch;
        watch.callOnTimeout([&] {
            if (QWidget* dialog = QApplication::activeModalWidget();
                dialog != nullptr && !std::exchange(isAnswered, true)) {
                for (QCheckBox* box : dialog->findChildren<QCheckBox*>().first(dropped)) {
                    QTest::mouseClick(box, Qt::LeftButton, {}, QPoint(6, box->height() / 2));
                }
                QTest::keyClick(dialog, Qt::Key_Return);
            }
        });
        watch.start(20);
        ask();
        ASSERT_TRUE(waitUntil([&] { return isAnswered; }));
    }

    views::Review& review = workspace.review;
};

TEST_F(Reviewing, PlayIsRecordedBesideTheProjectAndFilmsTheSame) {
    workspace.document.save(scratch.folder / "yard.sightline");
    press(Qt::Key_F5);
    QTest::keyPress(window.windowHandle(), Qt::Key_D);
    ASSERT_TRUE(waitUntil([&] { return workspace.play.session()->figure().feet.x > 2; }));
    QTest::keyRelease(window.windowHandle(), Qt::Key_D);
    const dvec3 last = model::toGlm(workspace.play.session()->frame().position);
    action("Stop")->trigger();
    ASSERT_TRUE(waitUntil([&] { return review.film() != nullptr && exists(scratch.folder / "yard.last.feed.jsonl"); }));
    EXPECT_EQ(model::toGlm(review.film()->moments().back().frame.position), last);
    EXPECT_EQ(contentOf(scratch.folder / "yard.last.feed.jsonl"), review.feed()->text());
}

TEST_F(Reviewing, PlayIsRecordedThoughAnotherProjectIsOpenedDuringIt) {
    workspace.document.save(scratch.folder / "other.sightline");
    workspace.document.save(scratch.folder / "yard.sightline");
    press(Qt::Key_F5);
    ASSERT_NE(workspace.play.session(), nullptr);
    press(Qt::Key_Escape);
    chooseFile(Qt::Key_O, scratch.folder / "other.sightline");
    EXPECT_TRUE(waitUntil([&] { return exists(scratch.folder / "yard.last.feed.jsonl"); }));
    EXPECT_EQ(workspace.document.path().filename(), "other.sightline");
    EXPECT_EQ(review.feed(), nullptr);
}

TEST_F(Reviewing, AnEditOfTheLensAloneIsSaidToBeOne) {
    openLoggedFeed();
    workspace.document.edit("Lens", [](model::Project& project) { project.rig.shots[0].fov -= 25; });
    EXPECT_TRUE(waitUntil([&] {
        return std::ranges::any_of(window.findChildren<QLabel*>(),
                                   [](const QLabel* label) { return label->text().contains("25° of lens"); });
    }));
}

TEST_F(Reviewing, AGamesFeedIsScrubbedSteppedAndLooped) {
    openLoggedFeed();
    click(onTimeline(2));
    EXPECT_NEAR(workspace.viewer.subject().position.z, -6, 0.1);
    EXPECT_TRUE(find("review view")->isVisible());
    const std::size_t before = review.playhead();
    press(Qt::Key_Left);
    EXPECT_EQ(review.playhead(), before - 1);

    QTest::mousePress(window.windowHandle(), Qt::LeftButton, Qt::ShiftModifier, onTimeline(1));
    QMouseEvent moved(QEvent::MouseMove, find("timeline")->mapFrom(&window, onTimeline(1.5)), QPointF(), Qt::NoButton,
                      Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(find("timeline"), &moved);
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, Qt::ShiftModifier, onTimeline(1.5));
    press(Qt::Key_Space);
    EXPECT_TRUE(waitUntil([&] { return review.moment().time < 1.3; }));
    EXPECT_GT(review.moment().time, 0.95);
    press(Qt::Key_Escape);
    EXPECT_FALSE(find("review view")->isVisible());
}

TEST_F(Reviewing, AnEditIsFilmedAtOnceBesideTheOldPath) {
    openLoggedFeed();
    dragOutZone();
    press(Qt::Key_C);
    ASSERT_TRUE(waitUntil([&] { return !review.isBusy(); }));
    EXPECT_EQ(review.film()->nameAt(Film::Track::Shot, 100), "fixed 1");
    EXPECT_EQ(review.oldFilm()->nameAt(Film::Track::Shot, 100), "follow");
    ASSERT_FALSE(review.partings().empty());
    EXPECT_NEAR(review.film()->moments()[review.partings()[0].first].feet.z, -2, 0.15);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(waitUntil([&] { return !review.isBusy() && review.partings().empty(); }));
}

TEST_F(Reviewing, AFindingIsReplayedAndFixedByClicksAndTurnsGreen) {
    placeLostZone();
    auditAndChooseTheWorst();
    EXPECT_EQ(review.caption(), "Player out of frame · fixed 1");
    EXPECT_TRUE(review.isPlaying());
    keepFixes([&] { click(middleOf(find("fix"))); });
    EXPECT_TRUE(waitUntil([&] { return findingRows().contains("Fixed: Player out of frame"); }));
    EXPECT_THAT(workspace.auditor.report().tally(), testing::StartsWith("0 errors"));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(waitUntil([&] { return findingRows().contains("Player out of frame"); }));
    EXPECT_FALSE(findingRows().contains("Fixed: Player out of frame"));
}

TEST_F(Reviewing, FixAllKeepsWhatIsTickedAsOneUndo) {
    workspace.document.edit("Bury cameras", [](model::Project& project) {
        for (const double x : {-9, 0, 9}) {
            addWaitingCamera(project, {{x, -0.5, 0}}, 5);
        }
    });
    const core::Waiting before = rig().waiting;
    auditAndChooseTheWorst();
    keepFixes([&] { action("Fix All")->trigger(); }, 1);
    const auto isBuried = [](const core::WaitingCamera& camera) { return camera.position.y == -0.5; };
    EXPECT_EQ(std::ranges::count_if(rig().waiting.cameras, isBuried), 1);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(rig().waiting, before);
}

TEST_F(Reviewing, FindingsAreFilteredGroupedAndAcceptedInBulk) {
    workspace.document.edit("Misplace cameras", [](model::Project& project) {
        addWaitingCamera(project, {{-9, -0.5, 0}}, 5);
        addWaitingCamera(project, {{9, -0.5, 0}}, 5);
        addWaitingCamera(project, {{0, 90, 0}}, 5);
    });
    auditAndChooseTheWorst();
    QTest::keyClicks(find("finding filter"), "ERROR waiting");
    QTest::keyClick(find("finding groups"), Qt::Key_Down);
    EXPECT_EQ(findingRows(), QStringList({"Blind camera (2)", "Camera inside geometry", "Camera inside geometry"}));
    const auto* list = find<QTreeWidget>("findings");
    click(list->viewport()->mapTo(&window, list->visualItemRect(list->topLevelItem(0)).center()));
    answering([&] { click(middleOf(find("accept"))); },
              [](QWidget* dialog) {
                  QTest::keyClicks(dialog->findChild<QLineEdit*>(), "Moles");
                  QTest::keyClick(dialog, Qt::Key_Return);
              });
    EXPECT_EQ(workspace.auditor.report().tally(), "0 errors, 1 warning, 2 accepted");
}

TEST_F(Reviewing, ARecordingIsAuditedInTheTimeline) {
    placeLostZone();
    openLoggedFeed();
    const auto feed = review.feed();
    press(Qt::Key_F9, Qt::ShiftModifier);
    ASSERT_TRUE(waitUntil([&] { return workspace.auditor.isOfOpenRecording(); }));
    ASSERT_TRUE(findingRows().contains("Player out of frame"));
    const auto* list = find<QTreeWidget>("findings");
    click(list->viewport()->mapTo(&window, list->visualItemRect(list->topLevelItem(0)).center()));
    EXPECT_EQ(review.feed(), feed);
    EXPECT_TRUE(review.loop());
}

TEST_F(Reviewing, AFindingIsAcceptedWithAReason) {
    workspace.viewer.navigate([](model::Navigator& view) { view.standAt({{0, -0.5, 0}}, 5); });
    press(Qt::Key_V);
    auditAndChooseTheWorst();
    answering([&] { click(middleOf(find("accept"))); },
              [](QWidget* dialog) {
                  QTest::keyClicks(dialog->findChild<QLineEdit*>(), "A mole's view");
                  QTest::keyClick(dialog, Qt::Key_Return);
              });
    ASSERT_EQ(workspace.project().accepted.size(), 1);
    EXPECT_EQ(workspace.auditor.report().findings.back().accepted, "A mole's view");
}

TEST_F(Reviewing, AnAuditCanBeCancelled) {
    press(Qt::Key_F9);
    press(Qt::Key_F9);
    EXPECT_FALSE(workspace.auditor.isRunning());
    EXPECT_EQ(workspace.auditor.audit(), nullptr);
}

} // namespace
} // namespace sightline::app
