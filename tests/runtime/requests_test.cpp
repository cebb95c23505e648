#include "fixture.h"

/// Which shot is picked: requests, ties and zones.
namespace sightline::test {
namespace {

using Verdict = Request::Verdict;

Rig withShots(const std::string& members) {
    return rigOf(R"("shots": [{"name": "follow"}, {"name": "a"}, {"name": "b"}, {"name": "boss", "priority": 50}], )" +
                 members);
}

/// A zone that is a cube about the point that zones test.
std::string cube(const std::string& name, int x, int size, const std::string& members) {
    const std::string side = std::to_string(size);
    return R"({"name": ")" + name + R"(", "position": [)" + std::to_string(x) + R"(, 1, 0], "size": [)" + side + "," +
           side + "," + side + "], " + members + "}";
}

Rig withZones(const std::vector<std::string>& zones) {
    std::string list;
    for (const std::string& zone : zones) {
        list += list.empty() ? zone : "," + zone;
    }
    return withShots(R"("zones": [)" + list + "]");
}

const char* const asksA = R"("shot": "a")";
const char* const asksB = R"("shot": "b")";

TEST(Requests, DefaultShotLosesEvenToANegativePriority) {
    Game game(withZones({cube("low", 10, 4, R"("shot": "a", "priority": -5)")}));
    EXPECT_STREQ(game.step().shot, "follow");
    EXPECT_STREQ(game.stepAt({10, 0, 0}).shot, "a");
}

TEST(Requests, HighestPriorityWinsAndEachIsExplained) {
    Game game(
        withShots(R"("cues": [{"flag": "dialogue", "shot": "b"}], "zones": [)" + cube("room", 0, 4, asksA) + "]"));
    EXPECT_STREQ(game.step().shot, "a");
    game.shots = {"boss", "no such shot"};
    EXPECT_STREQ(game.step().shot, "boss");
    game.flags = {"dialogue", "no such flag"};
    EXPECT_STREQ(game.step().shot, "b");

    const std::span<const Request> requests = game.director.requests();
    ASSERT_EQ(requests.size(), 4U);
    EXPECT_STREQ(requests[0].origin, "dialogue");
    EXPECT_EQ(requests[0].priority, 100);
    EXPECT_EQ(requests[0].verdict, Verdict::Won);
    EXPECT_EQ(requests[1].source, Request::Source::Game);
    EXPECT_STREQ(requests[2].origin, "room");
    EXPECT_EQ(requests[2].verdict, Verdict::LowerPriority);
    EXPECT_EQ(requests[3].verdict, Verdict::Fallback);
}

TEST(Requests, TieGoesToTheMostRecent) {
    Game game(withZones({cube("west", 0, 10, asksA), cube("east", 8, 10, asksB)}));
    game.step();
    EXPECT_STREQ(game.stepAt({4, 0, 0}).shot, "b");
    EXPECT_EQ(game.director.requests()[1].verdict, Verdict::BeganEarlier);
    game.stepAt({8, 0, 0});
    EXPECT_STREQ(game.stepAt({4, 0, 0}).shot, "a");
}

TEST(Requests, InOneFrameTheSmallerZoneWinsAndThenTheLater) {
    Game sized(withZones({cube("shop", 0, 4, asksA), cube("town", 0, 40, asksB)}));
    EXPECT_STREQ(sized.step().shot, "a");
    EXPECT_EQ(sized.director.requests()[1].verdict, Verdict::LargerZone);

    Game equal(withZones({cube("first", 0, 4, asksA), cube("second", 0, 4, asksB)}));
    EXPECT_STREQ(equal.step().shot, "b");
    EXPECT_EQ(equal.director.requests()[1].verdict, Verdict::EarlierInFile);
}

TEST(Requests, FirstFrameAndResetAreCutsToTheSettledPose) {
    Game game(withZones({cube("room", 0, 4, asksA)}));
    const Frame first = game.step();
    EXPECT_TRUE(first.cut);
    EXPECT_EQ(first.from, nullptr);
    EXPECT_EQ(first.progress, 0);
    EXPECT_TRUE(isNear(vec(game.run(2).position), vec(first.position), 0));
    EXPECT_EQ(game.record.cuts, 1);

    game.input.stick = {1, 0.3};
    game.velocity = {5, 0, 0};
    game.run(0.5);
    game.input.stick = {};
    game.velocity = {};
    game.input.reset = true;
    EXPECT_TRUE(isSame(game.stepAt({0, 0, 0}), first));
}

TEST(Zones, BoxIsOrientedAndTestsOneMetreAboveTheFeet) {
    Game game(withShots(R"("zones": [{"name": "slab", "position": [0, 1, 0], "size": [10, 0.2, 1], "shot": "a",
        "rotation": [0, 0.7071068, 0, 0.7071068], "exit_margin": 0}])"));
    EXPECT_STREQ(game.stepAt({0, 0, 4.9}).shot, "a");
    EXPECT_STREQ(game.stepAt({0, 0.15, 4.9}).shot, "follow");
    EXPECT_STREQ(game.stepAt({0.6, 0, 0}).shot, "follow");
}

TEST(Zones, SphereHasItsSizeAsDiameter) {
    Game game(withZones({cube("ball", 0, 4, R"("shape": "sphere", "shot": "a")")}));
    EXPECT_STREQ(game.stepAt({1.5, 0, 1.5}).shot, "follow");
    EXPECT_STREQ(game.stepAt({1.4, 0, 1.4}).shot, "a");
}

TEST(Zones, PrismMayBeConcave) {
    Game game(withZones({cube("ell", 0, 4, R"("shape": "prism", "shot": "a",
        "points": [[0, 0], [10, 0], [10, 2], [2, 2], [2, 10], [0, 10]])")}));
    EXPECT_STREQ(game.stepAt({4, 0, 4}).shot, "follow");
    EXPECT_STREQ(game.stepAt({9, 0, 1}).shot, "a");
    EXPECT_STREQ(game.stepAt({1, 0, 9}).shot, "a");
    EXPECT_STREQ(game.stepAt({1, 2.3, 9}).shot, "follow");
}

TEST(Zones, OverlappingBoxesAreOneRequestAndDoNotTakeTheTieFromAShop) {
    Game game(withZones({cube("west", 0, 20, asksA), cube("east", 18, 20, asksA), cube("shop", 9, 8, asksB)}));
    game.step();
    game.stepAt({6, 0, 0});
    game.velocity = {6, 0, 0};
    game.run(1, [&] { EXPECT_STREQ(game.frame.shot, "b"); });
    EXPECT_EQ(game.director.requests().size(), 3U);
    EXPECT_STREQ(game.run(1).shot, "a");
    EXPECT_EQ(game.record.count(Event::Kind::ZoneEntered), 3);
    EXPECT_EQ(game.record.count(Event::Kind::ZoneLeft), 2);
    EXPECT_EQ(game.record.count(Event::Kind::ShotChanged), 3);
}

TEST(Zones, AreLeftOnlyBeyondTheExitMargin) {
    Game game(withZones({cube("room", 0, 4, asksA)}));
    EXPECT_STREQ(game.stepAt({2.01, 0, 0}).shot, "follow");
    EXPECT_STREQ(game.stepAt({1.99, 0, 0}).shot, "a");
    EXPECT_STREQ(game.stepAt({2.24, 0, 0}).shot, "a");
    EXPECT_STREQ(game.stepAt({2.26, 0, 0}).shot, "follow");
}

TEST(Zones, TeleportingInOrOutIsACut) {
    Game game(withZones({cube("room", 20, 4, asksA)}));
    game.step();
    game.input.teleport = true;
    EXPECT_STREQ(game.stepAt({20, 0, 0}).shot, "a");
    EXPECT_TRUE(game.frame.cut);
    EXPECT_EQ(game.frame.from, nullptr);
    game.input.teleport = true;
    EXPECT_STREQ(game.stepAt({22.1, 0, 0}).shot, "follow");
    EXPECT_TRUE(game.frame.cut);
}

TEST(Zones, DisablingOrDeletingAnOccupiedZoneActsAtOnce) {
    Game game(withZones({cube("room", 0, 4, asksA)}));
    game.step();
    ASSERT_EQ(game.director.zones().size(), 1U);
    EXPECT_STREQ(game.director.zones()[0], "room");
    game.disabledZones = {"room"};
    EXPECT_STREQ(game.step().shot, "follow");
    EXPECT_TRUE(game.director.zones().empty());
    game.disabledZones = {};
    EXPECT_STREQ(game.step().shot, "a");
    game.director.setRig(withZones({}));
    EXPECT_STREQ(game.step().shot, "follow");
}

TEST(Zones, DependOnFlags) {
    Game game(withZones({cube("door", 0, 4, R"("shot": "a", "when": ["key", "night"], "unless": ["open"])")}));
    game.flags = {"key"};
    EXPECT_STREQ(game.step().shot, "follow");
    game.flags = {"key", "night"};
    EXPECT_STREQ(game.step().shot, "a");
    game.flags = {"key", "night", "open"};
    EXPECT_STREQ(game.step().shot, "follow");
}

TEST(Zones, AnEditedRigKeepsWhoBeganLast) {
    Game game(withZones({cube("small", 0, 10, asksA), cube("large", 12, 20, asksB)}));
    game.step();
    game.stepAt({4, 0, 0});
    game.run(1);
    game.director.setRig(withZones({cube("large", 12, 20, asksB), cube("small", 0, 10, asksA)}));
    game.record = {};
    EXPECT_STREQ(game.step().shot, "b");
    EXPECT_TRUE(game.record.events.empty());
    EXPECT_FALSE(game.frame.cut);
}

TEST(Zones, SpansAreChosenByPriorityApartFromShots) {
    Game game(withShots(R"("spans": [{"name": "low"}, {"name": "high"}], "zones": [)" +
                        cube("hall", 0, 20, R"("span": "high", "priority": 1)") + "," +
                        cube("nook", 10, 10, R"("span": "low", "shot": "a")") + "]"));
    game.step();
    EXPECT_STREQ(game.stepAt({7, 0, 0}).span, "high");
    EXPECT_STREQ(game.frame.shot, "a");
    EXPECT_STREQ(game.stepAt({12, 0, 0}).span, "low");
}

} // namespace
} // namespace sightline::test
