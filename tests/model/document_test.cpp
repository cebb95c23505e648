#include "kinds/kinds.h"
#include "model/document/document.h"
#include "model/formats/project_file.h"
#include "model/project/edits.h"
#include "tests/scratch.h"

namespace sightline::model {
namespace {

class Editing : public testing::Test {
protected:
    Editing() {
        document.open(loadProject(samplePath), {});
    }

    Id shot(const char* name) const {
        return findNamed(rig().shots, name)->id;
    }

    const core::RigSettings& rig() const {
        return document.project().rig;
    }

    Document document;
};

TEST_F(Editing, RenamingAShotUpdatesWhateverNamesIt) {
    document.edit("Rename", [&](Project& project) {
        rename(project, shot("close"), "near");
        rename(project, shot("follow"), "chase");
    });
    EXPECT_EQ(findNamed(rig().zones, "well side")->shot, "near");
    EXPECT_EQ(rig().cues[0].shot, "near");
    EXPECT_EQ(rig().blends.pairs[2].to, "near");
    EXPECT_EQ(rig().defaultShot, "chase");
    EXPECT_THAT(document.problems(), testing::IsEmpty());
}

TEST_F(Editing, FindsAndEditsObjectsThatAreOutOfTheOrderInWhichTheyWereMade) {
    document.edit("Reorder", [](Project& project) { std::ranges::reverse(project.rig.shots); });
    for (const core::Shot& each : std::vector(rig().shots)) {
        EXPECT_EQ(locate(document.project(), each.id).label, each.name);
        document.edit("Widen", [&](Project& project) { findIn(project.rig.shots, each.id)->fov = 99; }, {}, {each.id});
        EXPECT_EQ(findNamed(rig().shots, each.name)->fov, 99);
    }
    EXPECT_EQ(locate(document.project(), document.project().nextId).kind, Kind::Nothing);
}

TEST_F(Editing, RefusesNamesThatARigCannotHold) {
    for (const char* name : {"", "*", "a/b", "gate", "tower view"}) {
        EXPECT_NE(nameFault(document.project(), shot("close"), name), "") << name;
    }
    EXPECT_EQ(nameFault(document.project(), shot("close"), "gateway"), "");
}

TEST_F(Editing, DeletingAShotLeavesNoErrorAndCanBeUndone) {
    const Project before = document.project();
    document.edit("Delete", [&](Project& project) { remove(project, shot("close")); });
    EXPECT_FALSE(core::hasErrors(document.problems()));
    EXPECT_TRUE(rig().cues.empty());
    document.undo();
    EXPECT_TRUE(document.project() == before);
    EXPECT_FALSE(document.isModified());
}

TEST_F(Editing, ADragIsOneStepThatStartsAfreshEachTime) {
    for (const double distance : {1.0, 2.0, 3.0}) {
        document.drag("Move", [&](Project& project) { project.spawn.position.x += distance; });
    }
    document.endDrag();
    EXPECT_EQ(document.project().spawn.position.x, 3);
    document.undo();
    EXPECT_EQ(document.project().spawn.position.x, 0);
    EXPECT_EQ(document.undoLabel(), "");
    document.redo();
    EXPECT_EQ(document.project().spawn.position.x, 3);
}

TEST_F(Editing, AFailedSaveLeavesTheWorkUnsaved) {
    const Scratch scratch;
    document.add("Add cue", addCue);
    EXPECT_THAT(refusal([&] { document.save(scratch.folder / "missing" / "a.sightline"); }),
                testing::HasSubstr("cannot be written"));
    EXPECT_TRUE(document.isModified());
    document.save(scratch.folder / "a.sightline");
    EXPECT_FALSE(document.isModified());
    document.undo();
    EXPECT_TRUE(document.isModified());
}

TEST_F(Editing, NoticesAnotherProgramsChangeToItsFile) {
    const Scratch scratch;
    document.save(scratch.folder / "a.sightline");
    EXPECT_FALSE(document.isChangedOnDisk());
    scratch.write("a.sightline", contentOf(samplePath) + "\n");
    EXPECT_TRUE(document.isChangedOnDisk());
}

TEST_F(Editing, NamesItsLevelFromWhereverItWasLastSavedAndKeepsLinks) {
    const Scratch scratch;
    scratch.write("store/town.obj", walledYard);
    std::filesystem::create_directory_symlink(scratch.folder / "store", scratch.folder / "art");
    document.save(scratch.folder / "a.sightline");
    document.edit("Level", [](Project& project) { project.level.file = "art/town.obj"; });
    document.add("Add cue", addCue);
    document.save(scratch.write("cameras/b.sightline", ""));
    document.undo();
    EXPECT_EQ(document.project().level.file, "../art/town.obj");
    EXPECT_TRUE(exists(document.project().levelSources().front().path));
}

TEST_F(Editing, AProblemLeadsToItsObject) {
    document.edit("Break", [](Project& project) { project.rig.zones[1].span = "none such"; });
    ASSERT_EQ(document.problems().size(), 1U);
    EXPECT_EQ(objectAt(document.project(), document.problems()[0].place), rig().zones[1].id);
}

TEST(Edits, AFirstListedShotDoesNotDisplaceTheImpliedOne) {
    Project project;
    addShot(project, core::fixedType);
    EXPECT_EQ(defaultShot(project)->name, "follow");
}

} // namespace
} // namespace sightline::model
