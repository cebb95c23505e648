#include "model/level/readers/assimp_reader.h"

#include "model/level/readers/assimp_files.h"
#include "model/level/readers/assimp_materials.h"
#include "model/level/readers/unreadable.h"

#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <span>

namespace sightline::model::readers {
namespace {

/// Assimp ignores what `Update` returns, so it is stopped by the meter's exception, which it catches.
class ParsingProgress : public Assimp::ProgressHandler {
public:
    explicit ParsingProgress(ProgressMeter& progress) : progress_(progress) {}

    bool Update(float /*percentage*/) override {
        return true;
    }

    void UpdateFileRead(int done, int total) override {
        progress_.report(parsingStage, done, total);
    }

private:
    ProgressMeter& progress_;
};

struct PlacedMesh {
    const aiMesh* mesh;
    std::string path;
    glm::dmat4 transform;
};

/// Assimp makes a node of its own for each FBX pivot, which the artist never saw.
std::string childPath(const std::string& parentPath, const aiNode& child) {
    const std::string name = child.mName.C_Str();
    if (name.find("_$AssimpFbx$_") != std::string::npos) {
        return parentPath;
    }
    return parentPath.empty() ? name : fmt::format("{}/{}", parentPath, name);
}

void collectMeshes(const aiScene& scene, const aiNode& node, const std::string& path, const glm::dmat4& parentTransform,
                   int depth, std::vector<PlacedMesh>& found) {
    if (depth > maxNodeDepth) {
        throw Unreadable("node \"{}\" is nested more than {} deep", node.mName.C_Str(), maxNodeDepth);
    }
    const glm::mat4 rows = glm::make_mat4(&node.mTransformation.a1);
    const glm::dmat4 transform = parentTransform * glm::dmat4(glm::transpose(rows));
    const std::span meshes(scene.mMeshes, scene.mNumMeshes);
    for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
        found.push_back({itemAt(meshes, mesh, "mesh"), path, transform});
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        collectMeshes(scene, *child, childPath(path, *child), transform, depth + 1, found);
    }
}

void appendVertex(Mesh& mesh, const aiMesh& source, unsigned vertex) {
    const aiVector3D& position = source.mVertices[vertex];
    mesh.positions.emplace_back(position.x, position.y, position.z);
    if (source.HasNormals()) {
        const aiVector3D& normal = source.mNormals[vertex];
        mesh.normals.emplace_back(normal.x, normal.y, normal.z);
    }
    if (source.HasTextureCoords(0)) {
        // OBJ and FBX count v from the bottom of the image.
        const aiVector3D& uv = source.mTextureCoords[0][vertex];
        mesh.uvs.emplace_back(uv.x, 1 - uv.y);
    }
    if (source.HasVertexColors(0)) {
        // Modelling tools and scanners write these as they are displayed.
        const aiColor4D& color = source.mColors[0][vertex];
        mesh.colors.push_back(glm::convertSRGBToLinear(glm::vec4(color.r, color.g, color.b, color.a)));
    }
}

/// Takes only the vertices of triangles, so that a stray line does not widen the level.
Mesh trianglesOf(const aiMesh& source, LevelBuilder& builder) {
    Mesh mesh;
    std::vector<std::optional<std::uint32_t>> newNumbers(source.mNumVertices);
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (face.mNumIndices != 3) {
            builder.warn(pointsAndLinesWarning);
            continue;
        }
        for (const unsigned vertex : std::span(face.mIndices, face.mNumIndices)) {
            std::optional<std::uint32_t>& number = itemAt(newNumbers, vertex, "vertex");
            if (!number) {
                number = static_cast<std::uint32_t>(mesh.positions.size());
                appendVertex(mesh, source, vertex);
            }
            mesh.indices.push_back(*number);
        }
    }
    return mesh;
}

} // namespace

LevelFile readWithAssimp(const std::filesystem::path& path, Bytes content, ProgressMeter& progress) {
    // The importer deletes both of its handlers.
    Assimp::Importer importer;
    auto* files = new AssimpFiles(path, std::move(content));
    importer.SetIOHandler(files);
    importer.SetProgressHandler(new ParsingProgress(progress));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(files->levelName(), aiProcess_Triangulate);
    // Before the error is looked at, since cancelling is one of its causes.
    progress.finish(parsingStage);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw Unreadable("cannot be read: {}", importer.GetErrorString());
    }

    LevelBuilder builder(progress);
    std::vector<PlacedMesh> placedMeshes;
    collectMeshes(*scene, *scene->mRootNode, "", glm::dmat4(1), 0, placedMeshes);
    for (const PlacedMesh& placed : placedMeshes) {
        builder.expectTriangles(placed.mesh->mNumFaces);
    }
    if (files->firstMissing()) {
        builder.warn(fmt::format("The material library \"{}\" is missing or cannot be read.", *files->firstMissing()));
    }
    const std::vector<int> materials = addAssimpMaterials(*scene, path.parent_path(), builder);
    progress.finish(unpackingStage);

    for (const PlacedMesh& placed : placedMeshes) {
        Mesh mesh = trianglesOf(*placed.mesh, builder);
        mesh.material = itemAt(materials, placed.mesh->mMaterialIndex, "material");
        builder.addPart(placed.path, mesh, Placements::once(placed.transform));
    }
    return builder.finish();
}

} // namespace sightline::model::readers
