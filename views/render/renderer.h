#pragma once

#include "model/base/drawing.h"
#include "model/base/viewpoint.h"
#include "model/level/displacement.h"
#include "model/level/level_file.h"

#include <QImage>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sightline::views {

/// A level's meshes merged by material, and its textures decoded.
struct PreparedLevel;

/// How one part of a level is to be drawn.
struct PartLook {
    std::optional<model::Color> color; ///< In place of its material.
    std::vector<int> movers{};         ///< For each copy, or none. Those with one number can be moved together.
    bool hidden = false;
    std::optional<std::size_t> mesh{}; ///< In place of its own.
    std::size_t firstObject = 0;       ///< The number of its first copy.

    bool operator==(const PartLook&) const = default;
};

struct LevelLook {
    std::vector<glm::dmat3> placements; ///< From each of the level's files to the world.
    std::vector<PartLook> parts;

    bool operator==(const LevelLook&) const = default;
};

/// A level that has its textures and nothing to draw yet. Adds a warning for each texture it cannot decode.
std::shared_ptr<const PreparedLevel> decodeTextures(const model::LevelFile& file, std::vector<std::string>& warnings);

/// The same level with another look. These two are the slow part of showing a level, and are safe on any thread.
std::shared_ptr<const PreparedLevel> restyleLevel(const PreparedLevel& level, const model::LevelFile& file,
                                                  const LevelLook& look);

/// The drawings that a renderer keeps beside the level. They change at different rates.
enum class Layer : std::uint8_t {
    Blockout, ///< Shapes that belong to the level. Its solids show the one-metre grid.
    Props,    ///< Those of them that play can move.
    Coverage, ///< Colours on the ground.
    Heat,     ///< Where an audit found faults.
    Path,     ///< The camera's, in a recording.
    Section,  ///< Where walls cross the height cut.
    Markup,   ///< Zones and cameras that are not selected.
    Figure,   ///< The character.
    Live,     ///< What changes with every frame of play.
};

/// Draws the one scene offscreen, for every view, thumbnail and screenshot. Use it on the GUI thread.
class Renderer {
public:
    /// Selects Qt 3D's OpenGL back end. Call it before the application object is made.
    static void configureProcess();

    /// Whether OpenGL 3.3 can be had. A renderer must not be made without it.
    static bool isAvailable();

    Renderer();
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Null shows no level.
    void setLevel(const std::shared_ptr<const PreparedLevel>& level);

    /// Moves or hides the parts whose looks have these numbers, and puts the others back.
    void moveLevelParts(const model::Displacements& moved);

    /// Dithers away some of the level's objects, each to an opacity.
    void fadeLevelObjects(const std::map<std::size_t, float>& opacities);

    /// Leaves out surfaces above the point `through`: beyond it from `center`, if that is given.
    struct Cut {
        glm::dvec3 through;
        std::optional<glm::dvec3> center;
    };
    void setCut(const std::optional<Cut>& cut);

    /// Ambient occlusion, in views with perspective.
    void setShadesHollows(bool shades);

    /// Which way the sky is. A round world has no horizon of its own.
    void setSky(const glm::dvec3& up, bool roundWorld);

    void setDrawing(Layer layer, const model::Drawing& drawing);

    /// Draws the sky, the level and the given layers. `size` is in device pixels, of which `pixelRatio` make one
    /// logical pixel. The image is opaque, and shows every change made before the call.
    QImage render(const model::Viewpoint& viewpoint, QSize size, double pixelRatio, std::span<const Layer> layers);

private:
    struct Scene;
    std::unique_ptr<Scene> scene_;
};

} // namespace sightline::views
