#include "model/base/disk.h"
#include "model/base/system.h"
#include "model/formats/files.h"
#include "tests/scratch.h"

#include <QFile>
#include <thread>

namespace sightline::model {
namespace {

TEST(Disk, AFileIsReplacedWhileAnotherProgramReadsIt) {
    const Scratch scratch;
    const std::filesystem::path path = scratch.write("a.rig.json", "old");
    std::ifstream reader(path);
    std::string seen;
    std::thread slowGame([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        reader >> seen;
        reader.close();
    });
    EXPECT_EQ(refusal([&] { writeAtomically(path, "new"); }), "");
    slowGame.join();
    EXPECT_EQ(seen, "old");
    EXPECT_EQ(contentOf(path), "new");
    EXPECT_THAT(entriesOf(scratch.folder), testing::ElementsAre(path));
}

TEST(Disk, TellsAFileThatIsBeingWritten) {
    const Scratch scratch;
    const std::filesystem::path path = scratch.write("a.obj", "v");
    EXPECT_FALSE(isOpenForWriting(path));
    const std::ofstream writer(path);
    EXPECT_TRUE(isOpenForWriting(path));
}

TEST(Disk, AMissingFileIsNotEvenTheSameAsItself) {
    const Scratch scratch;
    const std::filesystem::path path = scratch.write("art/a.obj", "v");
    EXPECT_TRUE(areSameFile(path, scratch.folder / "art/../art/a.obj"));
    EXPECT_FALSE(areSameFile(scratch.folder / "b.obj", scratch.folder / "b.obj"));
    EXPECT_EQ(realPath(scratch.folder / "art/./b.obj"), realPath(scratch.folder) / "art/b.obj");
}

#ifdef _WIN32
TEST(Disk, KeepsDrivesAndSharesApart) {
    EXPECT_EQ(pathFrom(R"(C:\game\cameras)", R"(c:\game\art\a.obj)"), "../art/a.obj");
    EXPECT_EQ(pathFrom(R"(C:\game)", R"(D:\art\a.obj)"), "D:/art/a.obj");
    EXPECT_EQ(tidyPath(fullPath(R"(\\studio\art\old\..\a.obj)")).string(), "//studio/art/a.obj");
    EXPECT_EQ(pathWithin(R"(C:\game)", "//studio/art/a.obj").string(), "//studio/art/a.obj");
}
#endif

} // namespace
} // namespace sightline::model
