#include "tests/app/programs_fixture.h"

namespace sightline {
namespace {

using testing::HasSubstr;

std::string repeated(const std::string& text, std::size_t count) {
    std::string all;
    all.reserve(text.size() * count);
    for (std::size_t copy = 0; copy < count; ++copy) {
        all += text;
    }
    return all;
}

class Limits : public Programs {
protected:
    /// With 600 MB of address space and 20 s of processor time, past which the program is killed.
    std::string refusalOf(const QStringList& arguments) {
        const QStringList caps{"--as=600000000", "--cpu=20", SIGHTLINE_PROGRAMS "/sightline-cli"};
        EXPECT_EQ(run("prlimit", caps + arguments), 1) << messages.substr(0, 300);
        return messages.substr(0, 300);
    }

    std::string refusalOfRig(const std::string& members) {
        scratch.write("a.rig.json", R"({"format": "sightline-rig", "version": 1, )" + members + "}");
        return refusalOf({"check", "a.rig.json"});
    }

    void writeHollow(const char* name, std::uintmax_t gigabytes) {
        std::filesystem::resize_file(scratch.write(name, "{"), gigabytes << 30U);
    }
};

TEST_F(Limits, AFileThatIsTooLargeIsNotRead) {
    for (const char* name : {"a.sightline", "a.jsonl", "a.glb"}) {
        writeHollow(name, 5);
    }
    EXPECT_THAT(refusalOf({"check", "a.sightline"}), HasSubstr("a.sightline: it is over the limit of 64 MB"));
    EXPECT_THAT(refusalOf({"replay", sample, "a.jsonl"}), HasSubstr("a.jsonl: it is over the limit of 1024 MB"));
    EXPECT_THAT(refusalOf({"play", sample, "a.jsonl"}), HasSubstr("a.jsonl: it is over the limit of 1024 MB"));
    EXPECT_THAT(refusalOf({"info", "a.glb"}), HasSubstr("over the limit of 4 GB"));
}

TEST_F(Limits, NestingAndCountsAreRefusedByName) {
    EXPECT_THAT(refusalOfRig(R"("shots": )" + repeated("[", 1000000)), HasSubstr("nested at most 64 deep"));
    EXPECT_THAT(refusalOfRig(R"("zones": [{})" + repeated(",{}", 1000000) + "]"), HasSubstr("at most 100000 items"));
    const std::string sequence = R"({"kind": "sequence", "steps": [{})" + repeated(",{}", 99999) + "]}";
    EXPECT_THAT(refusalOfRig(R"("shots": [)" + repeated(sequence + ",", 50) + "{}]"), HasSubstr("objects or lists"));
}

TEST_F(Limits, AFeedOrTakeThatIsTooLongIsNotPlayed) {
    scratch.write("a.jsonl", repeated("{}\n", 5000001));
    EXPECT_THAT(refusalOf({"replay", sample, "a.jsonl"}), HasSubstr("over the limit of 5000000 lines"));
    scratch.write("a.jsonl", repeated("{\"seconds\": 50000}\n", 2));
    EXPECT_THAT(refusalOf({"play", sample, "a.jsonl"}), HasSubstr("line 2, seconds: a take may last at most 24 hours"));
}

} // namespace
} // namespace sightline
