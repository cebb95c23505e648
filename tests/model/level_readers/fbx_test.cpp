#include "tests/model/level_readers/level_fixture.h"

namespace sightline::model::reader_tests {
namespace {

using FbxFile = LevelFixture;

/// A textured triangle, turned about a pivot, in a moved parent. The file declares inches and Z up.
const std::string house = R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {
    FBXVersion: 7400
}
GlobalSettings:  {
    Properties70:  {
        P: "UpAxis", "int", "Integer", "",2
        P: "UnitScaleFactor", "double", "Number", "",2.54
    }
}
Objects:  {
    Geometry: 1, "Geometry::", "Mesh" {
        Vertices: *9 {
            a: 0,0,0,1,0,0,0,1,0
        }
        PolygonVertexIndex: *3 {
            a: 0,1,-3
        }
        LayerElementMaterial: 0 {
            MappingInformationType: "AllSame"
            ReferenceInformationType: "IndexToDirect"
            Materials: *1 {
                a: 0
            }
        }
        Layer: 0 {
            LayerElement:  {
                Type: "LayerElementMaterial"
                TypedIndex: 0
            }
        }
    }
    Model: 2, "Model::House", "Null" {
        Properties70:  {
            P: "Lcl Translation", "Lcl Translation", "", "A",10,0,0
        }
    }
    Model: 3, "Model::Door", "Mesh" {
        Properties70:  {
            P: "RotationPivot", "Vector3D", "Vector", "",1,0,0
            P: "Lcl Rotation", "Lcl Rotation", "", "A",0,0,90
        }
    }
    Material: 4, "Material::Oak", "" {
        ShadingModel: "lambert"
    }
    Texture: 5, "Texture::Oak", "" {
        RelativeFilename: "maps\oak.png"
    }
    Video: 6, "Video::Oak", "Clip" {
        RelativeFilename: "maps\oak.png"
        Content: , "cGl4ZWxz"
    }
}
Connections:  {
    C: "OO",2,0
    C: "OO",3,2
    C: "OO",1,3
    C: "OO",4,3
    C: "OP",5,4, "DiffuseColor"
    C: "OO",6,5
}
)";

TEST_F(FbxFile, NodesPlaceTheMeshInTheFilesOwnUnitAndAxes) {
    const LevelFile level = readLevelFile(write("Maison é.FBX", house));
    EXPECT_TRUE(areNear(cornersOf(level), {{11, -1, 0}, {11, 0, 0}, {10, -1, 0}}));
    EXPECT_EQ(level.parts.at(0).node, "House/Door");
}

TEST_F(FbxFile, AnEmbeddedTextureNeedsNoFile) {
    const LevelFile level = readLevelFile(write("house.fbx", house));
    const Material& material = level.materials.at(level.parts.at(0).material);
    EXPECT_EQ(material.name, "Oak");
    EXPECT_EQ(textOf(level.textures.at(material.texture)), "pixels");
    EXPECT_TRUE(level.warnings.empty());
}

TEST_F(FbxFile, MayHaveAByteOrderMark) {
    EXPECT_EQ(readLevelFile(write("house.fbx", "\xEF\xBB\xBF" + house)).parts.size(), 1);
}

TEST_F(FbxFile, IsRefusedWhereverItIsCutBeforeItsConnections) {
    for (std::size_t length = 0; length < house.find("Connections"); length += 7) {
        const auto path = write("cut.fbx", house.substr(0, length));
        EXPECT_THAT(refusalOf(path), testing::StartsWith(path.string()));
    }
}

} // namespace
} // namespace sightline::model::reader_tests
