#include "tests/fuzz/extremes.h"
#include "tests/fuzz/readers.h"
#include "tests/scratch.h"

namespace sightline::test {
namespace {

const std::filesystem::path version1 = SIGHTLINE_SOURCE "/tests/version1";

TEST(Readers, KeepTheirPromisesWhenNumbersAreExtreme) {
    const Scratch scratch;
    std::mt19937 random(1);
    for (const auto& [reader, name] : {std::pair("rig", "town.rig.json"), std::pair("project", "town.sightline"),
                                       std::pair("feed", "town.feed.jsonl"), std::pair("take", "town.take.jsonl")}) {
        std::string text = contentOf(version1 / name);
        int loaded = 0;
        for (int count = 0; count < 150; ++count) {
            const std::string changed = withAnExtremeNumber(text, random);
            if (readAndRun(reader, scratch.write(name, changed))) {
                text = changed;
                ++loaded;
            }
        }
        EXPECT_GT(loaded, 30) << reader;
    }
}

} // namespace
} // namespace sightline::test
