#pragma once

#include "model/document/document.h"
#include "model/tools/handles.h"
#include "model/tools/snapping.h"

namespace sightline::model {

enum class Tool : std::uint8_t {
    Move,
    Turn,
    Resize,
    BoxZone,
    SphereZone,
    PrismZone,
    Volume,
    Rail,
    Anchor,
    Block,
    Spawn,
    NamedSpawn,
    Tag
};

/// What the left mouse button does in the viewport.
class Toolbox {
public:
    explicit Toolbox(Document& document);

    Tool tool() const {
        return tool_;
    }

    void choose(Tool tool);

    /// Chooses the block tool, to place this entry of the palette.
    void chooseStamp(std::size_t stamp);

    std::size_t stamp() const {
        return stamp_;
    }

    void chooseVolume(core::VolumeKind kind);

    /// Has the next zone that is drawn confine this shot, whichever shape is then chosen.
    void chooseConfiner(Id shot);
    /// The tag that the tag tool gives and takes.
    void chooseTag(std::string tag);

    const std::string& tag() const {
        return tag_;
    }

    /// The selection's handles for the current tool.
    std::vector<Handle> handles(const Sight& sight) const;

    /// The handle that is under the pointer or being dragged, as an index into `handles`.
    std::optional<std::size_t> hotHandle() const {
        return hot_;
    }

    /// Returns false if it had no use for the press, which may then select something.
    bool press(const Sight& sight, const dvec2& pixel, bool reversesSnap = false);
    void move(const Sight& sight, const dvec2& pixel, bool reversesSnap);
    void release();

    /// Takes a key that was typed while a handle is held, to give the drag an exact amount. False if it is no use.
    bool type(char key);

    /// Ends the prism or rail that is being drawn.
    void finish();

    /// Takes back the last corner of that prism. False if there is none.
    bool takeBackCorner();

    /// Abandons a drag or an outline, or else puts down a drawing tool. False if there was nothing to cancel.
    bool cancel();

    /// What the tool expects, for the status line.
    std::string hint() const;

    /// The outline being drawn, up to the pointer. With no outline, the point that a drawing tool would start at.
    std::vector<dvec3> sketch() const;

    Snapping snapping;
    bool localAxes = false;
    /// Where the figure has been dragged to, to try the selected shot.
    std::optional<dvec3> standIn;
    Notifier changed;
    Notifier standInMoved;

private:
    static Id addDrawnZone(Project& project, core::Zone zone, Id confined);
    void finishRail(bool closed);
    bool draws() const;
    void addCorner(const Sight& sight, const dvec2& pixel);
    void startDrawing(const Sight& sight, const dvec2& pixel);
    void dragOut(const dvec3& to);
    void pull();
    Id addDragged(Project& project, const dvec3& from, const dvec3& to) const;
    void reset();

    Document& document_;
    Tool tool_ = Tool::Move;
    std::size_t stamp_ = 0;
    core::VolumeKind volumeKind_ = core::VolumeKind::Block;
    std::string tag_ = "rooftop";
    std::string underPointer_; ///< What the tag tool would tag.
    std::optional<std::size_t> hot_;
    std::string hotAction_;
    std::optional<Handle> held_;
    Ids heldIds_;
    std::optional<Geometry> others_; ///< What a held shape of the blockout can snap to.
    Pull pull_;
    std::string typed_;
    std::optional<dvec3> start_;
    std::vector<dvec3> groundUnderDrag_;
    std::optional<dvec3> pointer_;
    Id made_ = fixed::nothing;
    Id confined_ = fixed::nothing;
    std::vector<dvec3> corners_;
    std::string complaint_;
};

} // namespace sightline::model
