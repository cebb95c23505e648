#include "tests/app/programs_fixture.h"

#include <QImage>

namespace sightline {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

TEST_F(Programs, NewScalesAndTurnsALevel) {
    scratch.write("art/Yard.OBJ", walledYard);
    ASSERT_EQ(cli({"new", "art/Yard.OBJ", "-o", "a.sightline", "--scale", "0.5", "--up", "z", "--spawn=-1,2.5,3"}), 0)
        << messages;
    EXPECT_EQ(project("a.sightline").level.file, "art/Yard.OBJ");
    EXPECT_TRUE(isNear(project("a.sightline").spawn.position, {-1, 2.5, 3}));
    ASSERT_EQ(cli({"info", "a.sightline"}), 0);
    EXPECT_EQ(json::parse(output),
              json::parse(R"({"triangles": 10, "min": [-10, -10, -3.5], "max": [10, 10, -1], "tags": []})"));
}

TEST_F(Programs, NewCanDrawAnotherFileAndKeepARigExported) {
    const char* floor = "v -9 0 -9\nv 9 0 -9\nv 0 0 9\nf 1 3 2\n";
    scratch.write("art/solid.obj", floor);
    scratch.write("art/pretty.obj", floor);
    QStringList call{"new",        "art/solid.obj",  "-o",          "art/a.sightline",
                     "--drawn-as", "art/pretty.obj", "--export-to", "a.rig.json"};
    ASSERT_EQ(cli(call), 0) << messages;
    const model::Project made = project("art/a.sightline");
    EXPECT_EQ(made.level.use, model::FileUse::Collision);
    EXPECT_EQ(made.level.extraFiles.at(0).file, "pretty.obj");
    EXPECT_EQ(made.team.exporting, (model::ExportSettings{"../a.rig.json", true}));
    EXPECT_EQ(cli({"export", "art/a.sightline", "--as-set", "--check"}), 0) << messages;
    call[3] = "art/b.sightline";
    EXPECT_EQ(cli(call), 1);
}

TEST_F(Programs, NewFindsTheFloorAndNotTheRoofOrTheGroundOutside) {
    const std::string roof = "f 5 6 7 8\nf 8 7 6 5\n";
    const std::string plain = "v -900 -3 -900\nv -900 -3 900\nv 900 -3 900\nv 900 -3 -900\nf 9 10 11 12\n";
    std::string detail;
    for (int copy = 0; copy < 100; ++copy) {
        detail += "f 1 5 6 2\nf 3 7 8 4\n";
    }
    scratch.write("hall.obj", walledYard + roof + plain + detail);
    ASSERT_EQ(cli({"new", "hall.obj", "-o", "a.sightline"}), 0);
    EXPECT_EQ(project("a.sightline").spawn.position.y, 2);
}

TEST_F(Programs, ExitOneForAFaultyInputAndLeaveTheDiskAlone) {
    scratch.write("cut.sightline", contentOf(samplePath).substr(0, 900));
    scratch.write("yard.obj", walledYard);
    const std::filesystem::path old = scratch.write("old.json", "old");
    EXPECT_EQ(cli({"export", "cut.sightline", "-o", "old.json"}), 1);
    EXPECT_THAT(messages, AllOf(HasSubstr("cut.sightline: line "), HasSubstr("cut short")));
    EXPECT_EQ(cli({"new", "yard.obj", "-o", "old.json"}), 1);
    EXPECT_EQ(cli({"check", "missing.sightline"}), 1);
    EXPECT_EQ(contentOf(old), "old");
}

TEST_F(Programs, AnAuditFailsOnAnErrorAndItsEvidenceTellsRigsApart) {
    scratch.write("yard.obj", walledYard);
    const std::string text = R"({"format": "sightline-project", "version": 1, "level": {"file": "yard.obj"},
"spawn": {"position": [0, 2, 0]}, "rig": {"shots": [{"name": "follow"},
{"name": "away", "kind": "fixed", "position": [0, 5, 8], "look_at": [0, 5, 20]}],
"zones": [{"name": "mat", "position": [0, 3, -8], "shot": "away"}]}})";
    scratch.write("a.sightline", text);
    scratch.write("b.sightline", replaced(text, R"("look_at": [0, 5, 20])", R"("track": true)"));
    EXPECT_EQ(cli({"audit", "b.sightline"}), 0) << output;
    EXPECT_EQ(cli({"audit", "a.sightline", "--json", "a.json", "--html", "a.html", "--junit", "a.xml"}), 1);
    const json worst = json::parse(contentOf(scratch.folder / "a.json"))["findings"][0];
    EXPECT_EQ(worst["kind"], "hidden");
    EXPECT_EQ(worst["objects"], json({"away", "mat"}));
    const QString feed = QString::fromStdString(worst["replay"]["feed"]);
    ASSERT_EQ(cli({"diff", "a.sightline", "b.sightline", feed, "--json"}), 0);
    EXPECT_GT(json::parse(output)["partings"][0]["degrees"], 150);
    ASSERT_EQ(cli({"diff", "a.sightline", "a.sightline", feed}), 0);
    EXPECT_THAT(output, HasSubstr("the same"));

    EXPECT_EQ(cli({"audit", "a.sightline", "--feed", feed, "--json", "feed.json"}), 1);
    EXPECT_EQ(json::parse(contentOf(scratch.folder / "feed.json"))["findings"][0]["kind"], "hidden");
    EXPECT_EQ(cli({"audit", "b.sightline", "--feed", feed}), 0) << output;

    std::filesystem::create_directory(scratch.folder / "mended");
    EXPECT_EQ(cli({"audit", "a.sightline", "--fix"}), 2);
    EXPECT_EQ(cli({"audit", "a.sightline", "--fix", "-o", "yard.obj"}), 1);
    EXPECT_EQ(cli({"audit", "a.sightline", "--fix", "-o", "mended/c.sightline"}), 0) << output;
    EXPECT_EQ(cli({"audit", "mended/c.sightline", "--seed", "2"}), 0) << output;
    EXPECT_EQ(contentOf(scratch.folder / "a.sightline"), text);
}

TEST_F(Programs, NoCommandWritesOverWhatItReads) {
    ASSERT_EQ(cli({"blockout", sample, "-o", "art.gltf"}), 0);
    const std::map<std::string, std::string> files{
        {"art.gltf", contentOf(scratch.folder / "art.gltf")},
        {"a.sightline",
         R"({"format": "sightline-project", "version": 1, "level": {"file": "art.gltf"}, "blockout": [{"name": "a"}]})"},
        {"feed.jsonl", R"({"dt": 1, "position": [0, 0, 0]})"},
        {"take.jsonl", R"({"seconds": 1})"}};
    for (const auto& [name, text] : files) {
        scratch.write(name, text);
    }
    for (const char* call : {"blockout a.sightline -o a.sightline", "blockout a.sightline -o art.gltf",
                             "blockout a.sightline -o b.glb", "replay a.sightline feed.jsonl --gltf ./art.gltf",
                             "audit a.sightline --json a.sightline", "audit a.sightline --html art.gltf",
                             "play a.sightline take.jsonl --feed take.jsonl", "new art.gltf -o art.gltf --force"}) {
        EXPECT_EQ(cli(QString(call).split(' ')), 1) << call;
    }
    for (const auto& [name, text] : files) {
        EXPECT_TRUE(contentOf(scratch.folder / name) == text) << name;
    }
}

TEST_F(Programs, WorkAtALongPathInOtherScripts) {
    const QString step = "Уровень 関卡 مرحلة é ";
    const QString folder = textOf(scratch.folder) + "/" + (step + QString(60, 'x') + "/").repeated(4);
    ASSERT_TRUE(QDir().mkpath(folder + "art"));
    ASSERT_TRUE(QFile::copy(textOf(scratch.write("a.obj", walledYard)), folder + "art/двор.obj"));
    ASSERT_EQ(cli({"new", folder + "art/двор.obj", "-o", folder + "庭.sightline"}), 0) << messages;
    EXPECT_EQ(model::loadProject((folder + "庭.sightline").toStdString()).level.file, "art/двор.obj");
    EXPECT_EQ(cli({"new", folder + "art/двор.obj", "-o", folder + "庭.sightline"}), 1);
    EXPECT_THAT(messages, testing::HasSubstr("庭.sightline: it already exists"));
    ASSERT_EQ(cli({"export", folder + "庭.sightline", "-o", folder + "rigs/"}), 0) << messages;
    EXPECT_EQ(cli({"check", folder + "rigs/庭.rig.json"}), 0) << messages;
    EXPECT_EQ(cli({"audit", folder + "庭.sightline", "--html", folder + "a.html"}), 0) << messages;
    EXPECT_TRUE(QFile::exists(folder + "a.html"));
}

TEST_F(Programs, ExitTwoForAWrongCall) {
    for (const char* call : {"", "fly", "export a", "new a.obj -o b --scale 0", "new a.obj -o b --scale 1,5",
                             "new a.obj -o b --spawn=1,2", "audit a --json b --shard 3/2", "audit a --shard 1/2"}) {
        EXPECT_EQ(cli(QString(call).split(' ', Qt::SkipEmptyParts)), 2) << call;
    }
}

TEST_F(Programs, AnExportFitsTheSchemaAndRunsInTheExampleGame) {
    ASSERT_EQ(cli({"export", sample, "-o", "a.rig.json"}), 0);
    EXPECT_EQ(cli({"check", "a.rig.json"}), 0);
    const auto validate = [&](const char* file) {
        const char* schema = SIGHTLINE_SOURCE "/resources/schema/rig.schema.json";
        return run("/usr/bin/python3", {"-m", "jsonschema", "-i", file, schema});
    };
    EXPECT_EQ(validate("a.rig.json"), 0) << messages;
    scratch.write("bad.rig.json", replaced(contentOf(scratch.folder / "a.rig.json"), "\"fov\": 45", "\"fov\": 450"));
    EXPECT_NE(validate("bad.rig.json"), 0);

    ASSERT_EQ(run(SIGHTLINE_PROGRAMS "/sightline-example-game", {"a.rig.json", "0,0,0", "0,0,-18"}), 0);
    EXPECT_THAT(output,
                AllOf(HasSubstr("entered gateway"), HasSubstr("blend to gate"), HasSubstr("cut to tower view")));
}

TEST_F(Programs, ReplayRunsABareRigInEmptySpaceAndAProjectInItsLevel) {
    scratch.write("a.jsonl", R"({"dt": 0.1, "position": [8, 0, -13], "forward": [-1, 0, 0]})");
    ASSERT_EQ(cli({"export", sample, "-o", "a.rig.json"}), 0);
    ASSERT_EQ(cli({"replay", "a.rig.json", "a.jsonl"}), 0);
    EXPECT_NEAR(lastLine()["distance"], 5, 1e-9);
    ASSERT_EQ(cli({"replay", sample, "a.jsonl"}), 0);
    const std::string inLevel = output;
    EXPECT_LT(lastLine()["position"][0], 10);
    ASSERT_EQ(cli({"replay", sample, "a.jsonl", "--rig", "a.rig.json"}), 0);
    EXPECT_EQ(output, inLevel);
    ASSERT_EQ(cli({"replay", sample, "a.jsonl", "--time"}), 0);
    EXPECT_TRUE(lastLine()["us_per_frame"].is_number());
}

TEST_F(Programs, PlayRunsATakeAtSixtyHertz) {
    scratch.write("a.jsonl", R"({"seconds": 3, "move": [0, 1]})");
    ASSERT_EQ(cli({"play", sample, "a.jsonl"}), 0);
    EXPECT_EQ(std::count(output.begin(), output.end(), '\n'), 180);
    EXPECT_NEAR(lastLine()["subject"]["position"][2], -18, 0.3);
    EXPECT_EQ(lastLine()["shot"], "gate");
}

TEST_F(Programs, TheEditorSavesAScreenshotAndExits) {
    ASSERT_EQ(run(SIGHTLINE_PROGRAMS "/sightline", {sample, "--screenshot", "a.png"}), 0) << messages;
    const QImage picture(textOf(scratch.folder / "a.png"));
    ASSERT_GT(picture.width(), 1000);
    const QColor sky = picture.pixelColor(picture.width() / 5, 130);
    EXPECT_GT(sky.blue(), sky.red() + 20);
    EXPECT_EQ(run(SIGHTLINE_PROGRAMS "/sightline", {"missing.sightline", "--screenshot", "b.png"}), 1);
}

TEST_F(Programs, TheEditorSaysWhenItHasNoOpenGl33OrNoDisplay) {
    for (const auto& [name, value] : {std::pair("MESA_GL_VERSION_OVERRIDE", "2.1"), std::pair("DISPLAY", "")}) {
        variables.insert(name, value);
        EXPECT_EQ(run(SIGHTLINE_PROGRAMS "/sightline", {"--screenshot", "a.png"}), 1) << name;
        EXPECT_THAT(messages, HasSubstr("OpenGL 3.3"));
    }
}

TEST_F(Programs, ABlockoutExportsAsALevelOfTheSameShape) {
    scratch.write("a.sightline", R"({"format": "sightline-project", "version": 1, "blockout": [
        {"name": "wall", "position": [1000, 1, 0], "rotation": [0, 1, 0, 1], "size": [8, 2, 1], "tags": ["Building"]}]})");
    ASSERT_EQ(cli({"blockout", "a.sightline", "-o", "a.gltf"}), 0) << messages;
    EXPECT_EQ(json::parse(contentOf(scratch.folder / "a.gltf"))["nodes"][0]["extras"]["tags"], json({"building"}));
    ASSERT_EQ(cli({"info", "a.gltf"}), 0);
    const json info = json::parse(output);
    EXPECT_EQ(info["triangles"], 12);
    EXPECT_TRUE(isNear({info["max"][0], info["max"][1], info["max"][2]}, {1000.5, 2, 4}));
}

TEST_F(Programs, ExportsManyProjectsAndChecksThemForABuildServer) {
    scratch.write("a.sightline", contentOf(samplePath));
    scratch.write("cut.sightline", "{");
    scratch.write("b.sightline", replaced(contentOf(samplePath), "\"version\": 1,",
                                          R"("version": 1, "export": {"to": "other.rig.json"},)"));
    const QStringList check{"export", "--as-set", "--check", "a.sightline", "b.sightline"};
    EXPECT_EQ(cli(check), 1);
    EXPECT_FALSE(exists(scratch.folder / "a.rig.json"));
    EXPECT_EQ(cli({"export", "--as-set", "a.sightline", "cut.sightline", "b.sightline"}), 1);
    scratch.write("a.rig.json", "\xEF\xBB\xBF" + replaced(contentOf(scratch.folder / "other.rig.json"), "\n", "\r\n"));
    EXPECT_EQ(cli(check), 0) << messages;
    scratch.write("a.sightline", replaced(contentOf(samplePath), "\"fov\": 45", "\"fov\": 46"));
    EXPECT_EQ(cli(check), 1);
    EXPECT_THAT(messages, AllOf(HasSubstr("a.rig.json: it is out of date"), HasSubstr("/fov")));
    EXPECT_EQ(cli({"export", "a.sightline", "b.sightline", "-o", "rigs"}), 0);
    EXPECT_TRUE(exists(scratch.folder / "rigs" / "other.rig.json"));
}

TEST_F(Programs, TwoBranchesThatEditNeighbouringObjectsMergeCleanlyInGit) {
    const auto git = [&](const QString& command) {
        return run("git", ("-c user.name=test -c user.email=test@example.invalid " + command).split(' '));
    };
    const auto commit = [&](const std::function<void(model::Project&)>& edit) {
        model::Project edited = project("a.sightline");
        edit(edited);
        saveProject(edited, scratch.folder / "a.sightline");
        return git("commit -am edit");
    };
    model::Project first = model::loadProject(samplePath);
    first.source.reset();
    saveProject(first, scratch.folder / "a.sightline");
    for (const char* command : {"init -b main", "add .", "commit -m start", "checkout -b other"}) {
        ASSERT_EQ(git(command), 0) << messages;
    }
    commit([](model::Project& edited) {
        edited.rig.zones[0].exitMargin = 2;
        edited.blockout.erase(edited.blockout.begin() + 1);
    });
    git("checkout main");
    commit([](model::Project& edited) {
        edited.rig.zones[1].name = "renamed";
        edited.blockout[2].position.y = 9;
    });
    ASSERT_EQ(git("merge other -m merge"), 0) << output;
    const model::Project merged = project("a.sightline");
    EXPECT_EQ(std::tuple(merged.rig.zones[0].exitMargin, merged.rig.zones[1].name, merged.blockout[1].position.y),
              std::tuple(2, "renamed", 9));
}

} // namespace
} // namespace sightline
