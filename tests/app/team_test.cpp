#include "app/editor/recovery.h"
#include "tests/app/editor_fixture.h"

#include <QMessageBox>

#ifdef __linux__
#include <csignal>
#include <sys/resource.h>
#endif

namespace sightline::app {
namespace {

class Team : public Editor {
protected:
    Team() {
        scratch.write("art/yard.obj", walledYard);
        scratch.write("house.sightline", house);
        window.files().open(scratch.write("a.sightline", level));
        waitUntil([&] { return !workspace.level.isLoading(); });
        workspace.document.select(rig().shots[0].id);
    }

    static void answerFirst(QWidget* dialog) {
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
    }

    const std::string house =
        R"({"format": "sightline-project", "version": 1, "rig": {"shots": [{"name": "house", "fov": 70}]}})";
    const std::string level = R"({"format": "sightline-project", "version": 1, "include": ["house.sightline"],
        "level": {"file": "art/yard.obj"}, "spawn": {"position": [0, 2, 0]},
        "rig": {"shots": [{"name": "near", "base": "house", "distance": 3}]}})";
};

TEST_F(Team, TheInspectorMarksAnOverrideAndRevertsIt) {
    EXPECT_TRUE(find("revert distance")->isVisible());
    EXPECT_FALSE(find("revert fov")->isVisible());
    typeInto("fov", "40");
    click(middleOf(find("revert fov")));
    EXPECT_EQ(rig().shots[0].fov, 70);
}

TEST_F(Team, AHalfWrittenProjectIsTakenUpOnceWholeAndKeepsTheSelection) {
    scratch.write("a.sightline", level.substr(0, 90));
    ASSERT_TRUE(waitUntil([&] { return !workspace.disk.conflict().empty(); }));
    scratch.write("a.sightline", replaced(level, R"("shots": [)", R"("shots": [{"name": "first"}, )"));
    ASSERT_TRUE(waitUntil([&] { return rig().shots.size() == 3; }));
    EXPECT_EQ(workspace.document.selection(), rig().shots[1].id);
    EXPECT_TRUE(workspace.disk.conflict().empty() && !workspace.document.isModified());
}

TEST_F(Team, UnsavedWorkIsKeptThroughChangesToEveryFile) {
    typeInto("distance", "4");
    scratch.write("house.sightline", replaced(house, "70", "85.5"));
    scratch.write("art/yard.obj", "v 0 0");
    scratch.write("a.sightline", level + "\n");
    ASSERT_TRUE(waitUntil([&] {
        return rig().shots[0].fov == 85.5 && !workspace.level.loaded().error.empty() &&
               find("take theirs")->isVisible();
    }));
    EXPECT_EQ(workspace.geometry().triangles(), 10U);
    EXPECT_EQ(rig().shots[0].orbit.distance, 4);
    scratch.write("art/yard.obj", walledYard + "f 5 6 7\n");
    ASSERT_TRUE(waitUntil([&] { return workspace.geometry().triangles() == 11; }));
    click(middleOf(find("take theirs")));
    EXPECT_EQ(rig().shots[0].orbit.distance, 3);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(rig().shots[0].orbit.distance, 4);
}

TEST_F(Team, OffersToFindALevelThatHasMoved) {
    std::filesystem::rename(scratch.folder / "art", scratch.folder / "moved");
    window.files().open(scratch.folder / "a.sightline");
    ASSERT_TRUE(waitUntil([&] { return find("find level")->isVisible(); }));
    answering([&] { click(middleOf(find("find level"))); },
              [&](QWidget* dialog) { typePath(dialog, scratch.folder / "moved" / "yard.obj"); });
    EXPECT_EQ(workspace.project().level.file, "moved/yard.obj");
}

TEST_F(Team, ExportsOnSave) {
    action("Export on Save")->trigger();
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(Rig::load(contentOf(scratch.folder / "a.rig.json")));
}

#ifdef __linux__
TEST_F(Team, AFullDiskLeavesTheFileAndTheWork) {
    typeInto("distance", "4");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{100, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    answering([&] { press(Qt::Key_S, Qt::ControlModifier); },
              [&](QWidget* dialog) {
                  setrlimit(RLIMIT_FSIZE, &usual);
                  EXPECT_THAT(qobject_cast<QMessageBox*>(dialog)->text().toStdString(),
                              testing::HasSubstr("File too large"));
                  dialog->close();
              });
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_EQ(contentOf(scratch.folder / "a.sightline"), level);
    EXPECT_TRUE(workspace.document.isModified());
}
#endif

TEST_F(Team, WorkThatAKillLeftBehindIsOfferedBack) {
    const QDir running(textOf(scratch.folder / "running"));
    const Recovery killed(workspace.document, workspace.messages, running);
    typeInto("distance", "4");
    ASSERT_TRUE(waitUntil([&] { return !running.entryList({"*.json"}).isEmpty(); }));
    scratch.write("left/old.json", contentOf(running.entryInfoList({"*.json"}).front().filesystemFilePath()));
    workspace.document.open(model::emptyProject(), {});

    Recovery next(workspace.document, workspace.messages, QDir(textOf(scratch.folder / "left")));
    answering([&] { next.offer(&window); }, answerFirst);
    EXPECT_EQ(rig().shots[0].orbit.distance, 4);
    EXPECT_EQ(workspace.document.path(), scratch.folder / "a.sightline");
    EXPECT_TRUE(workspace.document.isModified());
}

} // namespace

} // namespace sightline::app
