#pragma once

#include "model/document/document.h"
#include "model/preview/portraits.h"
#include "model/scene/blockout_drawing.h"
#include "model/scene/figure_drawing.h"
#include "model/tools/toolbox.h"
#include "views/controllers/auditor.h"
#include "views/controllers/coverage.h"
#include "views/controllers/display.h"
#include "views/controllers/level_loader.h"
#include "views/controllers/play.h"
#include "views/controllers/review.h"
#include "views/controllers/viewer.h"
#include <map>

namespace sightline::views {

/// Takes pictures of the scene, bringing the renderer up to date only when one is asked for.
class Studio : public model::Listener {
public:
    explicit Studio(model::Document& document, LevelLoader& level, model::Toolbox& tools, Play& play, Review& review,
                    Auditor& auditor, Coverage& coverage, Display& display, Viewer& viewer);

    /// The scene with the editor's markup.
    QImage editorView(const model::Viewpoint& view, QSize size, double pixelRatio);

    /// The scene as a player would see it, with the figure at `subject` and `occluders` faded or, without a subject, as
    /// the frame of play or of the recording dresses it.
    QImage gameView(const model::Viewpoint& view, QSize size, double pixelRatio,
                    const std::optional<model::Spawn>& subject = std::nullopt,
                    std::span<const Occluder> occluders = {});

    /// These two are for showing to others, so nothing is hidden or marked. The first has the cover drawn too.
    QImage filmView(const model::Film::Moment& moment, const model::Reenactment& reenactment, QSize size,
                    double pixelRatio);
    /// With `level`, in that one in place of the project's.
    std::vector<QImage> portraits(std::span<const model::Portrait> portraits, QSize size,
                                  const std::shared_ptr<const PreparedLevel>& level = nullptr);

    /// What a placed camera sees. It is null, or out of date, until `thumbnailsChanged` is sent.
    QImage thumbnail(model::Id camera);

    bool isBusy() const {
        return !wanted_.empty() || restyling_.isBusy() || display_.standIns.isLoading();
    }

    model::Notifier sceneChanged;
    model::Notifier thumbnailsChanged;

private:
    struct Thumbnail {
        model::Viewpoint view;
        int version = -1;
        QImage image;
    };

    std::span<const Occluder> liveOccluders();
    void prepare(std::span<const Occluder> occluders = {});
    void prepare(std::span<const Occluder> occluders, const model::Scenery* scenery, bool showsAll);
    model::Dress dress(double fade = 0, bool hideHead = false) const;
    void addStanding(model::Drawing& drawing, const model::Spawn& subject, const model::Viewpoint& view) const;
    void prepareLevel();
    void prepareProps(const model::Scenery* scenery);
    void prepareMarkup(const model::dvec3& eye);
    void prepareEvidence();
    void addPaths(model::Drawing& drawing, const Review::Range& range, float width) const;
    void addPlayhead(model::Drawing& drawing) const;
    QImage render(const model::Viewpoint& view, QSize size, double pixelRatio, std::vector<Layer> layers,
                  bool cuts = false);
    model::Skeleton skeletonAt(const model::Spawn& place) const;
    void drawThumbnail();

    model::Document& document_;
    LevelLoader& level_;
    Play& play_;
    Review& review_;
    Auditor& auditor_;
    Coverage& coverage_;
    Display& display_;
    Viewer& viewer_;
    Renderer renderer_;
    std::shared_ptr<const PreparedLevel> prepared_;
    LevelLook look_;
    std::shared_ptr<const model::Geometry> geometry_;
    model::Shading shading_ = model::Shading::Materials;
    core::CollisionSettings collision_;
    std::optional<std::pair<const model::Scenery*, std::size_t>> propsVersion_;
    int version_ = 0; ///< Counts changes to the geometry.
    bool markupStale_ = true;
    bool heatStale_ = false;
    bool pathStale_ = false;
    std::set<model::Id> leftOut_; ///< Of the markup.
    std::set<model::Id> hiddenBlocks_;
    model::Opacities fadedBlocks_;
    std::pair<std::optional<double>, int> section_; ///< The cut and the version that its lines were drawn for.
    std::shared_ptr<const model::CoverageMap> coverageMap_;
    std::map<model::Id, Thumbnail> thumbnails_;
    std::set<model::Id> wanted_;
    QTimer thumbnailTimer_;
    Background restyling_;
};

} // namespace sightline::views
