#include "app/editor/merging.h"
#include "model/formats/project_file.h"
#include "tests/app/editor_fixture.h"
#include "tests/app/programs_fixture.h"
#include "tests/village.h"

#include <QLabel>
#include <QProcess>
#include <QRadioButton>

namespace sightline::app {
namespace {

using testing::HasSubstr;

class ArtChanges : public Editor {
protected:
    ArtChanges() {
        model::Project project = model::newProject();
        project.level.file = writeVillage(scratch, R"("translation": [0, 0, -5])").string();
        workspace.document.open(project, {});
        waitForLevel();
        lookDown();
    }

    void waitForLevel() {
        ASSERT_TRUE(waitUntil([&] { return !workspace.level.isLoading(); }));
    }

    void take(const char* offer) {
        ASSERT_TRUE(waitUntil([&] { return find(offer)->isVisible(); }));
        click(middleOf(find(offer)));
    }
};

TEST_F(ArtChanges, AZoneDrawnOnAHouseFollowsItAndItsCameraIsShownBeforeAndAfter) {
    dragOutZone();
    take("follow node");
    press(Qt::Key_C);
    const dvec3 before = rig().zones.at(0).position;
    writeVillage(scratch, R"("translation": [30, 0, -5])");
    ASSERT_TRUE(waitUntil([&] { return rig().zones[0].position != before; }));
    EXPECT_TRUE(isNear(rig().zones[0].position, before + dvec3(30, 0, 0)));
    EXPECT_NEAR(rig().shots.back().fixed.position.x, 30, 1e-3);
    answering([&] { take("picture changes"); },
              [](QWidget* dialog) {
                  QStringList texts;
                  std::ranges::transform(dialog->findChildren<QLabel*>(), std::back_inserter(texts), &QLabel::text);
                  EXPECT_THAT(texts.join('\n').toStdString(), HasSubstr("Moved: “House”"));
                  EXPECT_TRUE(texts.contains("follow"));
                  dialog->close();
              });
}

TEST_F(ArtChanges, ANewScaleCarriesAZoneUnlessThatIsTakenBack) {
    dragOutZone();
    const core::Zone before = rig().zones.at(0);
    workspace.document.select(model::fixed::level);
    typeInto("scale", "2");
    EXPECT_TRUE(isNear(rig().zones[0].position, before.position * 2.0));
    EXPECT_TRUE(isNear(rig().zones[0].size, before.size * 2.0));
    take("leave in place");
    EXPECT_EQ(rig().zones[0], before);
    EXPECT_EQ(workspace.project().level.scale, 2);
}

TEST_F(ArtChanges, AResizedExportIsScaledBackAndABlackOneIsDrawnPlain) {
    writeVillage(scratch, R"("translation": [0, 0, -5])", 12.5);
    take("restore size");
    EXPECT_DOUBLE_EQ(workspace.project().level.scale, 0.08);
    writeVillage(scratch, R"("translation": [0, 0, -5])", 12.5, "House", 0);
    take("plain look");
    EXPECT_EQ(workspace.display.shading(), model::Shading::Plain);
}

TEST_F(ArtChanges, SeveralObjectsScaleTogetherByATypedAmount) {
    workspace.document.addSeveral("Add", [](model::Project& project) {
        return model::Ids{addAnchor(project, {-3, 1, 0}, core::noRotation),
                          addAnchor(project, dvec3(0), core::noRotation)};
    });
    press(Qt::Key_R);
    const QPoint grip = pointAt(dvec3(0)) + QPoint(120, 0);
    QTest::mouseMove(window.windowHandle(), grip);
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, grip);
    press(Qt::Key_3);
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, grip);
    EXPECT_EQ(rig().anchors[0].position, dvec3(-9, 3, 0));
    EXPECT_EQ(rig().anchors[0].radius, 1.5);
}

class Git {
public:
    explicit Git(std::filesystem::path folder) : folder_(std::move(folder)) {}

    int operator()(const QStringList& arguments) {
        QProcess git;
        git.setWorkingDirectory(textOf(folder_));
        git.start("git", QStringList{"-c", "user.name=test", "-c", "user.email=test@example.com"} + arguments);
        git.waitForFinished();
        messages = git.readAllStandardError().toStdString();
        return git.exitCode();
    }

    std::string messages;

private:
    std::filesystem::path folder_;
};

TEST_F(Editor, MarkersWithNoBaseAskWhetherNamesakesAreOneZone) {
    const auto path =
        scratch.write("town.sightline", R"({"format": "sightline-project", "version": 1, "rig": {"zones": [
<<<<<<< HEAD
{"name": "zone 1", "position": [1, 0, 0]}
=======
{"name": "zone 1", "position": [2, 0, 0]}
>>>>>>> theirs
]}})");
    answering([&] { window.files().open(path); },
              [](QWidget* dialog) {
                  EXPECT_EQ(dialog->findChild<QRadioButton*>()->text(), "Each branch added one: keep both");
                  QTest::keyClick(dialog, Qt::Key_Return);
              });
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(model::loadProject(path).rig.zones.size(), 2);
}

TEST_F(Editor, AFileWithConflictMarkersIsMergedAndOnlyTheTrueConflictIsAsked) {
    const auto path =
        scratch.write("town.sightline", R"({"format": "sightline-project", "version": 1, "rig": {"zones": [
<<<<<<< HEAD
{"name": "hall", "fade": 1}, {"name": "zone 1", "position": [1, 0, 0]}
||||||| base
{"name": "hall"}
=======
{"name": "hall", "fade": 2}, {"name": "zone 1", "position": [2, 0, 0]}
>>>>>>> theirs
]}})");
    answering([&] { window.files().open(path); },
              [](QWidget* dialog) {
                  const QList<QRadioButton*> choices = dialog->findChildren<QRadioButton*>();
                  EXPECT_EQ(choices.size(), 2);
                  QTest::keyClick(choices.back(), Qt::Key_Space);
                  QTest::keyClick(dialog, Qt::Key_Return);
              });
    press(Qt::Key_S, Qt::ControlModifier);
    const model::Project saved = model::loadProject(path);
    ASSERT_EQ(saved.rig.zones.size(), 3);
    EXPECT_EQ(saved.rig.zones[0].fade, 2);
    EXPECT_EQ(saved.rig.zones[2].name, "zone 2");
}

TEST_F(Editor, AFileThatGitLeftInConflictIsMergedFromGitsOwnVersions) {
    const std::filesystem::path path = scratch.folder / "town.sightline";
    Git git(scratch.folder);
    // As a script writes it, with no end to the last line.
    const auto commit = [&](const char* zones) {
        nlohmann::json project = R"({"format": "sightline-project", "version": 1})"_json;
        project["rig"]["zones"] = nlohmann::json::parse(zones);
        scratch.write("town.sightline", project.dump(2));
        git({"add", "town.sightline"});
        git({"commit", "--quiet", "-m", "Edit"});
    };
    git({"init", "--quiet", "-b", "ours"});
    commit(R"([{"name": "hall"}])");
    git({"checkout", "--quiet", "-b", "theirs"});
    commit(R"([{"name": "hall"}, {"name": "zone 1", "position": [2, 0, 0]}])");
    git({"checkout", "--quiet", "ours"});
    commit(R"([{"name": "hall"}, {"name": "zone 1", "position": [1, 0, 0]}])");
    ASSERT_EQ(git({"merge", "--no-edit", "theirs"}), 1);

    // Only the versions in the index show that each side added a zone of its own.
    const model::Merged merged = mergeMarkedFile(contentOf(path), path, nullptr).value_or(model::Merged());
    EXPECT_TRUE(merged.conflicts.empty());
    const model::Project project = model::loadProject(scratch.write("merged.sightline", merged.text));
    ASSERT_EQ(project.rig.zones.size(), 3);
    EXPECT_EQ(project.rig.zones[1].position.x, 1);
    EXPECT_EQ(project.rig.zones[2].position.x, 2);
}

TEST_F(Programs, ExportCarriesWhatFollowsANode) {
    writeVillage(scratch, R"("translation": [30, 0, 0])");
    scratch.write("a.sightline", R"({"format": "sightline-project", "version": 1, "level": {"file": "village.gltf"},
        "rig": {"zones": [{"name": "in", "position": [11, 2, 0], "shot": "follow",
                           "follows": {"node": "House", "position": [10, 0, 0], "rotation": [0, 0, 0, 1]}}]}})");
    ASSERT_EQ(cli({"export", "a.sightline", "-o", "a.rig.json"}), 0) << messages;
    const nlohmann::json zone = nlohmann::json::parse(contentOf(scratch.folder / "a.rig.json"))["zones"][0];
    EXPECT_EQ(zone["position"], nlohmann::json({31, 2, 0}));
    EXPECT_FALSE(zone.contains("follows"));
}

TEST_F(Programs, MergeServesAsGitsDriverAndNamesAConflict) {
    Git git(scratch.folder);
    const auto commit = [&](const std::string& zones) {
        scratch.write("a.sightline",
                      R"({"format": "sightline-project", "version": 1, "rig": {"zones": [)" + zones + "]}}");
        git({"add", "."});
        git({"commit", "-m", "Edit"});
    };
    scratch.write(".gitattributes", "*.sightline merge=sightline\n");
    git({"init", "-b", "ours"});
    git({"config", "merge.sightline.driver", "'" SIGHTLINE_PROGRAMS "/sightline-cli' merge %O %A %B -o %A"});
    commit(R"({"name": "hall"})");
    git({"branch", "clashing"});
    git({"checkout", "-b", "theirs"});
    commit(R"({"name": "hall"}, {"name": "zone 1", "fade": 2})");
    git({"checkout", "clashing"});
    commit(R"({"name": "hall", "fade": 5})");
    git({"checkout", "ours"});
    commit(R"({"name": "hall", "fade": 4}, {"name": "zone 1", "fade": 1})");
    EXPECT_EQ(git({"merge", "--no-edit", "theirs"}), 0) << git.messages;
    EXPECT_EQ(project("a.sightline").rig.zones.at(2).fade, 2);
    EXPECT_EQ(git({"merge", "--no-edit", "clashing"}), 1);
    EXPECT_THAT(git.messages, HasSubstr(R"(rig.zones["hall"].fade: ours is 4, and theirs is 5)"));
}

} // namespace
} // namespace sightline::app
