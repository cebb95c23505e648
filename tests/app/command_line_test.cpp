#include "model/formats/project_file.h"
#include "tests/scratch.h"

#include <QImage>
#include <QProcess>
#include <nlohmann/json.hpp>

namespace sightline {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

class Programs : public testing::Test {
protected:
    int run(const QString& program, const QStringList& arguments) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        if (!program.endsWith("/sightline")) {
            environment.remove("DISPLAY");
        }
        environment.insert("XDG_CONFIG_HOME", scratch.folder.c_str());
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(scratch.folder.c_str());
        process.start(program, arguments);
        process.waitForFinished(120000);
        output = process.readAllStandardOutput().toStdString();
        messages = process.readAllStandardError().toStdString();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    int cli(const QStringList& arguments) {
        return run(SIGHTLINE_PROGRAMS "/sightline-cli", arguments);
    }

    json lastLine() const {
        return json::parse(output.substr(output.rfind('\n', output.size() - 2) + 1));
    }

    model::Project project(const char* name) const {
        return model::loadProject(scratch.folder / name);
    }

    const QString sample = samplePath.c_str();
    Scratch scratch;
    std::string output;
    std::string messages;
};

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

TEST_F(Programs, ExitTwoForAWrongCall) {
    for (const char* call : {"", "fly", "export a", "new a.obj -o b --scale 0", "new a.obj -o b --scale 1,5",
                             "new a.obj -o b --spawn=1,2"}) {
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
    const QImage picture((scratch.folder / "a.png").c_str());
    ASSERT_GT(picture.width(), 1000);
    const QColor sky = picture.pixelColor(picture.width() / 5, 80);
    EXPECT_GT(sky.blue(), sky.red() + 20);
    EXPECT_EQ(run(SIGHTLINE_PROGRAMS "/sightline", {"missing.sightline", "--screenshot", "b.png"}), 1);
}

} // namespace
} // namespace sightline
