#include "tests/model/level_readers/level_fixture.h"

#include <locale>

namespace sightline::model::reader_tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ObjFile : public LevelFixture {
protected:
    LevelFile read(const std::string& text) const {
        return readLevelFile(write("level.obj", text));
    }

    LevelFile readWithMaterial(const std::string& description) const {
        write("level.mtl", "newmtl wall\n" + description);
        return read("mtllib level.mtl\n" + vertices + "usemtl wall\nf 1 2 3\n");
    }

    const std::string vertices = "v 0 0 0\nv 1.5 0 0\nv 0 1 0\n";
    const Points triangle{{0, 0, 0}, {1.5, 0, 0}, {0, 1, 0}};
};

TEST(LevelFileName, EndsInOneOfFourExtensionsInAnyCase) {
    for (const char* name : {"a.gltf", "a.GLB", "b.c/a.Obj", "a.FBX"}) {
        EXPECT_TRUE(isLevelFile(name)) << name;
    }
    for (const char* name : {"", "obj", "a.obj.bak", "a.blend"}) {
        EXPECT_FALSE(isLevelFile(name)) << name;
    }
}

TEST_F(ObjFile, PolygonsAreSplitAndDegenerateTrianglesKept) {
    const LevelFile level = read(vertices + "v 1 1 0\no Floor\nf 1 2 4 3\no Sliver\nf 1 1 2\n");
    ASSERT_EQ(level.parts.size(), 2);
    EXPECT_EQ(level.parts[0].node, "Floor");
    EXPECT_EQ(meshOf(level).indices.size(), 6);
    EXPECT_EQ(level.parts[1].node, "Sliver");
    EXPECT_EQ(meshOf(level, 1).indices.size(), 3);
    EXPECT_EQ(meshOf(level).material, -1);
    EXPECT_TRUE(level.materials.empty());
}

TEST_F(ObjFile, CoordinatesAreKeptToTheLastBit) {
    const Points corners = cornersOf(read("v 5000.125 0.0009765625 -3\nv 5001 900000 -4\nv 5002.5 0 -5\nf 1 2 3\n"));
    EXPECT_TRUE(areNear(corners, {{5000.125, 0.0009765625, -3}, {5001, 900000, -4}, {5002.5, 0, -5}}, 0));
}

TEST_F(ObjFile, MillimetresSurviveAtMapCoordinates) {
    const Points corners =
        cornersOf(read("v 500000.101 9 4649776.222\nv 500003.3 9 4649776.2\nv 500000 9 4649779.703\nf 1 2 3\n"));
    EXPECT_TRUE(areNear(corners, {{500000.101, 9, 4649776.222}, {500003.3, 9, 4649776.2}, {500000, 9, 4649779.703}}));
}

TEST_F(ObjFile, TextureOptionsTileAndClamp) {
    write("wall.png", "pixels");
    write("level.mtl", "newmtl wall\nmap_Kd -s 4 2 1 -o 0.5 0 0 -clamp on wall.png\n");
    const LevelFile level = read("mtllib level.mtl\n" + vertices + "vt 1 0.25\nusemtl wall\nf 1/1 2/1 3/1\n");
    EXPECT_EQ(meshOf(level).uvs.at(0), glm::vec2(4.5, 0.5));
    EXPECT_EQ(level.materials.at(0).wrap[0], Material::Wrap::Clamp);
    EXPECT_EQ(textOf(level.textures.at(0)), "pixels");
}

TEST_F(ObjFile, WhereverAnExportIsCutInALineItIsRefusedOrDoubted) {
    std::string whole;
    for (int object = 0; object < 5; ++object) {
        whole += "o Crate\n" + vertices + "v 1.25 1.25 0\nf -4 -3 -2\nf -3 -1 -2\n";
    }
    ASSERT_TRUE(read(whole).doubtedSources.empty());
    for (std::size_t length = 1; length < whole.size(); ++length) {
        const std::string start = whole.substr(0, length);
        if (!start.ends_with("-1 -2\n") && refusalOf(write("cut.obj", start)) == "(it was read)") {
            EXPECT_FALSE(read(start).doubtedSources.empty()) << start;
        }
    }
    EXPECT_THAT(refusalOf(write("cut.obj", whole + "v 1 2")), HasSubstr("is cut short in line 36"));
}

TEST_F(ObjFile, AnExportThatIsCutInItsLastFaceIsRefusedButOneThatLacksOnlyItsEndingIsNot) {
    std::string whole;
    for (int object = 0; object < 100; ++object) {
        const auto index = [&](int corner) { return " " + std::to_string(4 * object + corner); };
        whole += "\no Tile\n" + vertices + "v 1 1 0\nf" + index(1) + index(2) + index(4) + index(3);
        whole += "\nf" + index(3) + index(4) + index(2) + index(1);
    }
    EXPECT_EQ(read(whole).parts.size(), 100);
    for (std::size_t length = whole.rfind('f') + 1; length < whole.size(); ++length) {
        EXPECT_THAT(refusalOf(write("cut.obj", whole.substr(0, length))), HasSubstr("is cut short"));
    }
    EXPECT_TRUE(read(vertices + "vn 0 0 1\nvn 0 1 0\nf 1//1 2//1 3//1").warnings.empty());
}

TEST_F(ObjFile, MayBeSavedOnWindows) {
    write("matériaux 1.mtl", "\xEF\xBB\xBFnewmtl red\r\nKd 1 0 0\r\n");
    const std::string text = "\xEF\xBB\xBFv 0 0 0\r\nv 1.5 0 0\r\nv 0 1 0\r\n"
                             "mtllib matériaux 1.mtl\r\nusemtl red\r\nf 1 2 3";
    const LevelFile level = readLevelFile(write("Château 1.OBJ", text));
    EXPECT_TRUE(areNear(cornersOf(level), triangle));
    EXPECT_EQ(level.materials.at(meshOf(level).material).color, glm::vec4(1, 0, 0, 1));
}

TEST_F(ObjFile, MayBeInUtf16) {
    std::string text = "\xFF\xFE";
    for (const char letter : vertices + "f 1 2 3\n") {
        text += {letter, '\0'};
    }
    EXPECT_TRUE(areNear(cornersOf(read(text)), triangle));
}

TEST_F(ObjFile, LinesMayBeIndentedOrContinued) {
    EXPECT_TRUE(areNear(cornersOf(read("  v 0 0 0\n\tv 1.5 0 0\nv 0 1\\\r\n  0\n f 1 2\\\n 3\n")), triangle));
}

TEST_F(ObjFile, IsReadTheSameWhereTheDecimalMarkIsAComma) {
    struct Comma : std::numpunct<char> {
        char do_decimal_point() const override {
            return ',';
        }
    };
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Comma));
    EXPECT_NO_THROW(EXPECT_TRUE(areNear(cornersOf(read(vertices + "f 1 2 3\n")), triangle)));
    std::locale::global(before);
}

TEST_F(ObjFile, UvsStartAtTheTopAndVertexColoursBecomeLinear) {
    const LevelMesh mesh = meshOf(read("v 0 0 0 1 0.5 0\nv 1 0 0 1 1 1\nv 0 1 0 1 1 1\nvt 0.5 0.25\nf 1/1 2/1 3/1\n"));
    EXPECT_EQ(mesh.uvs.at(0), glm::vec2(0.5, 0.75));
    EXPECT_TRUE(isNear(glm::vec3(mesh.colors.at(0)), {1, 0.214, 0}, 1e-3));
}

TEST_F(ObjFile, ATranslucentMaterialBlends) {
    const Material material = readWithMaterial("Kd 0.5 0.25 0\nd 0.5\n").materials.at(0);
    EXPECT_EQ(material.color, glm::vec4(0.5, 0.25, 0, 0.5));
    EXPECT_EQ(material.alpha, Material::Alpha::Blend);
}

TEST_F(ObjFile, ATextureIsFoundByAWindowsPathAndReplacesTheColour) {
    write("maps/old wall.png", "pixels");
    for (const std::string path : {R"(maps\old wall.png)", R"(C:\Users\Ana\Maps\Old Wall.PNG)"}) {
        const LevelFile level = readWithMaterial("Kd 0 0 0\nmap_Kd " + path);
        EXPECT_EQ(textOf(level.textures.at(level.materials.at(0).texture)), "pixels");
        EXPECT_EQ(level.materials.at(0).color, glm::vec4(1));
    }
}

TEST_F(ObjFile, ATextureNamedInAnOldWindowsCodePageIsFound) {
    write("pavé.png", "pixels");
    EXPECT_EQ(textOf(readWithMaterial("map_Kd pav\xE9.png\n").textures.at(0)), "pixels");
}

TEST_F(ObjFile, AMissingTextureIsAWarning) {
    const LevelFile level = readWithMaterial("map_Kd lost.png\n");
    EXPECT_EQ(level.materials.at(0).texture, -1);
    EXPECT_THAT(level.warnings, ElementsAre(HasSubstr("lost.png")));
}

TEST_F(ObjFile, AMissingMaterialLibraryIsAWarning) {
    EXPECT_THAT(read("mtllib lost.mtl\n" + vertices + "f 1 2 3\n").warnings, ElementsAre(HasSubstr("\"lost.mtl\"")));
}

TEST_F(ObjFile, LinesAreLeftOutWithTheirVertices) {
    const LevelFile level = read(vertices + "v 99 99 99\nf 1 2 3\nl 1 4\n");
    EXPECT_EQ(meshOf(level).positions.size(), 3);
    EXPECT_THAT(level.warnings, ElementsAre(HasSubstr("lines")));
}

TEST_F(ObjFile, WhatCannotBeALevelIsRefusedWithItsCause) {
    EXPECT_THAT(refusalOf(folder / "absent.obj"), HasSubstr("absent.obj: cannot be opened"));
    EXPECT_THAT(refusalOf(write("level.blend", vertices)), HasSubstr(".gltf, .glb, .obj or .fbx"));
    EXPECT_THAT(refusalOf(write("level.obj", "")), HasSubstr("is empty"));
    EXPECT_THAT(refusalOf(write("level.obj", vertices)), HasSubstr("has no triangles"));
    EXPECT_THAT(refusalOf(write("level.obj", vertices + "f 1 2 4\n")), HasSubstr("index out of range"));
    EXPECT_THAT(refusalOf(write("level.obj", vertices + "v nan 0 0\nf 1 2 4\n")), HasSubstr("not a finite number"));
}

TEST_F(ObjFile, ReadingCanBeCancelledAtEveryReport) {
    const auto path = write("level.obj", vertices + "f 1 2 3\n");
    int reports = 0;
    readLevelFile(path, [&](double) { return ++reports > 0; });
    ASSERT_GE(reports, 3);
    for (int last = 1; last <= reports; ++last) {
        int heard = 0;
        EXPECT_THROW(readLevelFile(path, [&](double) { return ++heard != last; }), Cancelled);
        EXPECT_EQ(heard, last);
    }
}

} // namespace
} // namespace sightline::model::reader_tests
