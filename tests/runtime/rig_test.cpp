#include "fixture.h"

/// Reading a rig's text, and what is said of a faulty one.
namespace sightline::test {
namespace {

struct Fault {
    std::string text;
    std::string place;
    std::string words; ///< A part of the message.
};

void expectProblem(const Fault& fault, Problem::Severity severity) {
    SCOPED_TRACE(fault.text.substr(0, 200));
    std::vector<Problem> problems;
    EXPECT_EQ(Rig::load(fault.text, &problems).has_value(), severity == Problem::Severity::Warning);
    ASSERT_FALSE(problems.empty());
    EXPECT_EQ(problems[0].severity, severity);
    EXPECT_EQ(problems[0].place, fault.place);
    EXPECT_NE(problems[0].message.find(fault.words), std::string::npos) << problems[0].message;
}

void expectError(const std::string& members, const std::string& place, const std::string& words) {
    expectProblem({rigText(members), place, words}, Problem::Severity::Error);
}

std::string repeated(const std::string& before, const std::string& after, int count) {
    std::string list;
    for (int number = 0; number < count; ++number) {
        list += number > 0 ? ", " : "";
        list += before;
        list += std::to_string(number);
        list += after;
    }
    return list;
}

TEST(RigFile, WithNoShotsIsTheDefaultRig) {
    EXPECT_TRUE(isSame(Game(rigOf("")).step(), Game().step()));
}

TEST(RigFile, DefaultShotIsTheFirstUnlessNamed) {
    const std::string shots = R"("shots": [{"name": "one"}, {"name": "två"}])";
    EXPECT_STREQ(Game(rigOf(shots)).step().shot, "one");
    EXPECT_STREQ(Game(rigOf(shots + R"(, "default_shot": "två")")).step().shot, "två");
}

TEST(RigFile, MayHaveAByteOrderMarkAndWindowsLineEnds) {
    std::vector<Problem> problems;
    const std::optional<Rig> rig = Rig::load(
        "\xEF\xBB\xBF" + rigText("\r\n\"shots\": [{\"name\": \"a\",\r\n\"fov\": 45}]\r\n") + "\r\n", &problems);
    ASSERT_TRUE(rig);
    EXPECT_TRUE(problems.empty());
    EXPECT_EQ(Game(*rig).step().fov, 45);
}

TEST(RigFile, UnknownKeyIsAWarningThatSuggestsTheNearest) {
    expectProblem({rigText(R"("shots": [{"name": "a", "distnace": 3}])"), "shots[0].distnace", R"(mean "distance")"},
                  Problem::Severity::Warning);
    expectProblem({rigText(R"("shots": [{"name": "a", "track": true}])"), "shots[0].track", "no effect"},
                  Problem::Severity::Warning);
}

TEST(RigFile, WrongHeaderOrSyntaxIsRefusedWithItsPlace) {
    const std::vector<Fault> faults{
        {"", "", "empty"},
        {"[]", "format", "sightline-rig"},
        {R"({"format": "sightline-project", "version": 1})", "format", "sightline-project"},
        {R"({"format": "sightline-rig"})", "version", "1"},
        {R"({"format": "sightline-rig", "version": 2, "shots": 7})", "version", "version 2 is newer"},
        {"{\r\n\"format\": \"sightline-rig\",\r\n  oops}", "line 3, column 3", "not valid JSON"},
        {rigText(R"("waiting": {"cut_every": 1, "cut_every": 2})"), "waiting", "twice"},
        {std::string(100000, '['), "", "nested"},
    };
    for (const Fault& fault : faults) {
        expectProblem(fault, Problem::Severity::Error);
    }
}

TEST(RigFile, UnknownKindsAreRefusedByName) {
    expectError(R"("shots": [{"name": "a", "kind": "drone"}])", "shots[0].kind", "drone");
    expectError(R"("zones": [{"name": "a", "shape": "torus"}])", "zones[0].shape", "torus");
    expectError(R"("blends": {"default": {"style": "wipe"}})", "blends.default.style", "wipe");
}

TEST(RigFile, WrongValuesAreRefusedWithTheirKeyPath) {
    expectError(R"("shots": [{"name": "a", "fov": "wide"}])", "shots[0].fov", "a number");
    expectError(R"("shots": [{"name": "a", "fov": 180}])", "shots[0].fov", "1 to 170");
    expectError(R"("shots": [{"name": "a", "zoom": {"min": 9, "max": 3}}])", "shots[0].zoom.min", "beyond");
    expectError(R"("zones": [{"name": "a", "position": [1, 2]}])", "zones[0].position", "three numbers");
    expectError(R"("zones": [{"name": "a", "rotation": [0, 0, 0, 0]}])", "zones[0].rotation", "zeros");
    expectError(R"("zones": [{"name": "a", "priority": 1.5}])", "zones[0].priority", "whole");
    expectError(R"("spans": [{"name": "a", "keys": []}])", "spans[0].keys", "at least one");
    expectError(R"("spans": [{"name": "a", "keys": [{"angle": 5}, {"angle": 5}]}])", "spans[0].keys", "greater");
    expectError(R"("blends": {"default": {"style": "custom", "curve": [[0, 0]]}})", "blends.default.curve", "[1, 1]");
    expectError(
        R"("zones": [{"name": "a", "shot": "follow", "shape": "prism", "points": [[0, 0], [1, 1], [1, 0], [0, 1]]}])",
        "zones[0].points", "crosses");
}

TEST(RigFile, NamesMustDifferAndExist) {
    expectError(R"("shots": [{"name": "a"}], "waiting": {"cameras": [{"name": "a"}]})", "waiting.cameras[0].name",
                "already");
    expectError(R"("shots": [{"name": "a/b"}])", "shots[0].name", "/");
    expectError(R"("shots": [{"name": "*"}])", "shots[0].name", "*");
    expectError(R"("zones": [{"name": "z", "shot": "folow"}])", "zones[0].shot", R"(mean "follow")");
    expectError(R"("shots": [{"name": "a", "span": "gone"}])", "shots[0].span", "gone");
    expectError(R"("blends": {"pairs": [{"from": "gone"}]})", "blends.pairs[0].from", "gone");
}

TEST(RigFile, LimitsAreErrorsThatNameTheLimit) {
    expectError(R"("shots": [{"name": "a", "signals": {)" + repeated("\"s", "\": 1", 33) + "}}]", "shots", "32");
    expectError(R"("tags": [)" + repeated("\"t", "\"", 65) + "]", "tags", "at most");
    expectError(R"("tags": [)" + repeated("", "", 100001) + "]", "tags", "100000");
}

TEST(RigFile, ATimeTooSmallToDivideByIsNoTime) {
    Game tiny(orbitRig(R"("states": {"targeting": {"ease_in": 1e-320}})"));
    Game none(orbitRig(R"("states": {"targeting": {"ease_in": 0}})"));
    for (Game* game : {&tiny, &none}) {
        game->targets = {{1, {3, 1, -4}}};
        game->step();
        game->input.buttons.target = true;
        game->run(0.1);
    }
    EXPECT_TRUE(isSame(tiny.frame, none.frame));
}

TEST(RigFile, CutShortAnywhereIsRefused) {
    const std::string text = rigText(R"("shots": [{"name": "a", "shift": [0.5, -1e-1], "leash": {"enabled": true}}])");
    for (std::size_t size = 0; size < text.size(); ++size) {
        std::vector<Problem> problems;
        EXPECT_FALSE(Rig::load(text.substr(0, size), &problems));
        EXPECT_EQ(problems.size(), 1U);
    }
}

TEST(RigFile, ListsTheTagsAndFlagsThatItReliesOn) {
    const Rig rig = rigOf(R"("collision": {"tags": ["glass"]}, "cues": [{"flag": "dialogue", "shot": "follow"}],
        "zones": [{"name": "z", "shot": "follow", "unless": ["open"]}])");
    EXPECT_EQ(std::vector(rig.tags().begin(), rig.tags().end()),
              (std::vector<std::string>{"glass", "rooftop", "water"}));
    EXPECT_EQ(std::vector(rig.flags().begin(), rig.flags().end()), (std::vector<std::string>{"dialogue", "open"}));
    EXPECT_EQ(std::vector(rig.shots().begin(), rig.shots().end()), std::vector<std::string>{"follow"});
    EXPECT_EQ(std::vector(rig.zones().begin(), rig.zones().end()), std::vector<std::string>{"z"});
    EXPECT_EQ(rig.tag("no_camera"), tag::noCamera);
    EXPECT_GT(rig.tag("glass"), tag::noCamera);
    EXPECT_EQ(rig.tag("unheard of"), 0U);
}

} // namespace
} // namespace sightline::test
