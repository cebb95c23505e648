
#include "tests/app/programs_fixture.h"

namespace sightline {
namespace {

using nlohmann::json;

class Version1 : public Programs {
protected:
    Version1() {
        std::filesystem::copy(SIGHTLINE_SOURCE "/tests/version1", scratch.folder);
    }

    /// With no warning, which is what a key that is no longer read would give.
    std::string printed(const QStringList& arguments) {
        EXPECT_EQ(cli(arguments), 0);
        EXPECT_EQ(messages, "");
        return output;
    }

    json fileNamed(const char* name) const {
        return json::parse(contentOf(scratch.folder / name));
    }
};

glm::dvec3 pointOf(const json& list) {
    return {list[0], list[1], list[2]};
}

TEST_F(Version1, TheProjectOpensWholeAndSavesAsItWas) {
    printed({"check", "town.sightline"});
    EXPECT_EQ(model::projectText(project("town.sightline"), scratch.folder),
              contentOf(scratch.folder / "town.sightline"));
    EXPECT_EQ(pointOf(json::parse(printed({"info", "town.sightline"}))["min"]), glm::dvec3(-50, 0, -50));
}

TEST_F(Version1, EveryValueOfTheRigIsStillExportedAndOnlyTheChangelogsDefaultsHaveChanged) {
    const std::set<std::string> calmer{"hold", "return_speed", "look_ahead_seconds"};
    printed({"check", "town.rig.json"});
    printed({"export", "town.sightline", "-o", "now.rig.json"});
    for (const json& change : json::diff(fileNamed("town.rig.json"), fileNamed("now.rig.json"))) {
        const json::json_pointer path(change["path"]);
        const bool isCalmer = calmer.contains(path.back()) && path.parent_pointer().back() == "collision";
        EXPECT_TRUE(change["op"] == "add" || isCalmer) << change;
    }
}

TEST_F(Version1, TheFeedIsFilmedFromWhereEachShotStands) {
    std::istringstream trace(printed({"replay", "town.sightline", "town.feed.jsonl", "--rig", "town.rig.json"}));
    const std::vector<glm::dvec3> places{
        {0, 3.5, std::sqrt(12)}, {std::sqrt(12), 3.5, 0}, {24, 3, 4}, {2, 12, -30}, {20, 1.7, 0}, {107, 8, 9}};
    for (const glm::dvec3& place : places) {
        json line;
        trace >> line;
        EXPECT_TRUE(isNear(pointOf(line["position"]), place, line["shot"] == "eyes" ? 0.3 : 1e-3)) << line;
    }
    EXPECT_EQ(lastLine()["target"], 7);
}

TEST_F(Version1, TheTakeReachesTheTerraceAndItsFeedIsFilmedAlike) {
    printed({"play", "town.sightline", "town.take.jsonl", "--spawn", "gate"});
    printed({"play", "town.sightline", "town.take.jsonl", "--feed", "played.feed.jsonl"});
    json played = lastLine();
    EXPECT_TRUE(isNear(pointOf(played["subject"]["position"]), {20, 0, 0}, 0.35));
    EXPECT_EQ(played["shot"], "café");
    printed({"replay", "town.rig.json", "played.feed.jsonl"});
    EXPECT_EQ(lastLine()["rotation"], played["rotation"]);
}

TEST_F(Version1, FilesSavedOnWindowsReadTheSameUnderADecimalCommaLocale) {
    const std::vector<QStringList> commands{{"play", "town.sightline", "town.take.jsonl"},
                                            {"replay", "town.rig.json", "town.feed.jsonl"},
                                            {"info", "town.sightline"}};
    std::vector<std::string> clean;
    std::ranges::transform(commands, std::back_inserter(clean),
                           [&](const QStringList& command) { return printed(command); });

    std::filesystem::create_directories(scratch.folder / "Île d'art");
    std::filesystem::rename(scratch.folder / "ground.obj", scratch.folder / "Île d'art/ground.obj");
    std::string text = contentOf(scratch.folder / "town.sightline");
    text = replaced(text, "ground.obj", "île D'Art\\\\Ground.OBJ");

    scratch.write("town.sightline", replaced(text, "style.sightline", ".\\\\Style.sightline"));
    for (const char* name :
         {"town.sightline", "style.sightline", "town.rig.json", "town.feed.jsonl", "town.take.jsonl"}) {
        scratch.write(name, "\xEF\xBB\xBF\r\n" + replaced(contentOf(scratch.folder / name), "\n", "\r\n \r\n"));
    }
    ASSERT_EQ(run("localedef", {"-i", "de_DE", "-f", "UTF-8", "./de_DE.UTF-8"}), 0) << messages;
    variables.insert("LOCPATH", textOf(scratch.folder));
    variables.insert("LC_ALL", "de_DE.UTF-8");
    run("printf", {"%.1f", "2"});
    ASSERT_EQ(output, "2,0");

    for (std::size_t index = 0; index < commands.size(); ++index) {
        EXPECT_TRUE(printed(commands[index]) == clean[index]) << commands[index][0].toStdString();
    }
    EXPECT_EQ(run(SIGHTLINE_PROGRAMS "/sightline", {"town.sightline", "--screenshot", "a.png"}), 0) << messages;
}

TEST_F(Version1, ALevelOnAWindowsDriveIsFoundBesideTheProjectWithAWarning) {
    scratch.write("town.sightline",
                  replaced(contentOf(scratch.folder / "town.sightline"), "fence.obj", "D:\\\\Game\\\\fence.obj"));
    EXPECT_EQ(cli({"check", "town.sightline"}), 0);
    EXPECT_THAT(messages, testing::HasSubstr("taken to mean \"" + (scratch.folder / "fence.obj").generic_string()));
}

} // namespace
} // namespace sightline
