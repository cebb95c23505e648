#pragma once

#include "model/base/bounds.h"
#include "model/base/carriage.h"
#include "model/base/drawing.h"
#include "model/base/viewpoint.h"
#include "model/project/project.h"
#include "rig/shot_type.h"

#include <optional>

namespace sightline::model {

class Geometry;
struct Handle;
struct MarkupStyle;
struct Sight;

struct Placement {
    dvec3 position{0};
    dquat rotation{1, 0, 0, 0};
};

/// A fixed shot or a waiting camera.
struct PlacedCamera {
    Viewpoint view;
    dvec3 lookAt{0};
    bool tracks = false;
};

/// What is so of every object of a kind.
struct ObjectFacts {
    const char* heading = nullptr; ///< Null if the outliner does not list it.
    core::Refers referredAs = core::Refers::Nothing;
    bool canBeLive = false;   ///< A frame may give its name as the shot, so all such share one set of names.
    bool canBeBlamed = false; ///< The audit's findings name it.
    bool canBeCopied = false;
    bool staysUpright = false;
    bool showsItsPicture = false; ///< Beside its label in the viewport.
};

/// All that the editor knows of one kind of object. Each is in kinds/. What is null does not apply.
template <class T>
struct ObjectType {
    ObjectFacts facts{};

    Placement (*placement)(const Project&, const T&) = nullptr;
    /// What is equal in `before` and `after` is left as it is, so that its line of the file stays.
    void (*place)(T&, const Placement& before, const Placement& after) = nullptr;
    /// A camera has these two in place of those.
    PlacedCamera (*camera)(const Project&, const T&) = nullptr;
    void (*aim)(T&, const dvec3& position, const dvec3& lookAt) = nullptr;
    /// Takes along all that it has in the level: places, turns and sizes.
    void (*carry)(T&, const Carriage&) = nullptr;

    /// How far its place is above the ground when it rests there. Without it, it hovers at eye height.
    double (*restingHeight)(const Project&, const T&) = nullptr;
    /// What framing it should show.
    Bounds (*bounds)(const Project&, const T&, const Geometry&) = nullptr;

    Color (*color)(const Project&, const T&) = nullptr;
    void (*draw)(Drawing&, const Project&, const T&, const MarkupStyle&) = nullptr;
    /// Whether an eye is in it, so that part of what it draws would only be a haze.
    bool (*holdsEye)(const T&, const dvec3& eye) = nullptr;
    dvec3 (*labelPlace)(const Project&, const T&) = nullptr;
    /// What its label says, if that is more than its name.
    std::string (*caption)(const Project&, const T&) = nullptr;

    /// How far along a ray a click meets it, up to `reach`.
    std::optional<double> (*hit)(const Project&, const T&, const Ray&, double reach) = nullptr;
    std::vector<Handle> (*resizeHandles)(const Sight&, const T&) = nullptr;
    /// Those that show whatever the tool.
    std::vector<Handle> (*ownHandles)(const Sight&, const T&, bool resizing) = nullptr;
    /// For the status line, while it is selected. It may be empty.
    std::string (*hint)(const Project&, const T&) = nullptr;
};

const ObjectType<LevelSettings>& descriptorOf(const LevelSettings&);
const ObjectType<Spawn>& descriptorOf(const Spawn&);
const ObjectType<ExtraFile>& descriptorOf(const ExtraFile&);
const ObjectType<Block>& descriptorOf(const Block&);
const ObjectType<TagRule>& descriptorOf(const TagRule&);
const ObjectType<NamedSpawn>& descriptorOf(const NamedSpawn&);
const ObjectType<CharacterSettings>& descriptorOf(const CharacterSettings&);
const ObjectType<Acceptance>& descriptorOf(const Acceptance&);
const ObjectType<core::Shot>& descriptorOf(const core::Shot&);
const ObjectType<core::Span>& descriptorOf(const core::Span&);
const ObjectType<core::Zone>& descriptorOf(const core::Zone&);
const ObjectType<core::Volume>& descriptorOf(const core::Volume&);
const ObjectType<core::Anchor>& descriptorOf(const core::Anchor&);
const ObjectType<core::Cue>& descriptorOf(const core::Cue&);
const ObjectType<core::WaitingCamera>& descriptorOf(const core::WaitingCamera&);

/// The rest are only settings.
template <class T>
const ObjectType<T>& descriptorOf(const T& /*settings*/) {
    static constexpr ObjectType<T> plain;
    return plain;
}

} // namespace sightline::model
