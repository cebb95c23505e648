#include "views/controllers/studio.h"

#include "model/audit/heat.h"
#include "model/film/path_drawing.h"
#include "model/scene/blockout_drawing.h"
#include "model/scene/colors.h"
#include "model/scene/figure_drawing.h"
#include "model/scene/markup.h"
#include "model/scene/placement.h"
#include "model/scene/section.h"
#include "views/controllers/level_look.h"

#include <QPainter>

namespace sightline::views {

using namespace model;

namespace {

void addGroupOfSelection(Drawing& drawing, Document& document, Viewer& viewer) {
    const core::Shot* shot = findIn(document.project().rig.shots, document.selection());
    if (shot != nullptr && shot->group.enabled && aimsAtSubject(*shot)) {
        addGroupBounds(drawing, document.project(), *shot, viewer.subject().position);
    }
}

/// A stand-in at each pair's anchor that has no person at it.
void addPartners(Drawing& drawing, const Project& project, const Geometry& geometry, const dvec3& subject) {
    std::set<const core::Anchor*> anchors;
    for (const core::Shot& shot : project.rig.shots) {
        anchors.insert(partnerOf(project, &shot));
    }
    anchors.erase(nullptr);
    for (const core::Anchor* anchor : anchors) {
        const auto standsThere = [&](const Thing& thing) {
            return thing.tags.contains("npc") &&
                   thing.bounds.meets({anchor->position, anchor->position}, anchor->radius);
        };
        if (std::ranges::none_of(geometry.things(), standsThere)) {
            const double height = 1.8 * std::max(anchor->radius, 0.05) / 0.5;
            const dvec3 feet = anchor->position - upAt(project, anchor->position) * (0.9 * height);
            const Spawn place{feet, core::directionOr(subject - feet, unitZ)};
            addFigure(drawing, standingSkeleton(standingPose(place, project.rig.world), height), {colors::anchor});
        }
    }
}

} // namespace

Studio::Studio(Document& document, LevelLoader& level, Toolbox& tools, Play& play, Review& review, Auditor& auditor,
               Coverage& coverage, Display& display, Viewer& viewer)
    : document_(document), level_(level), play_(play), review_(review), auditor_(auditor), coverage_(coverage),
      display_(display), viewer_(viewer) {
    const auto touch = [this] {
        markupStale_ = true;
        sceneChanged.send();
    };
    document.opened.listen(this, [this] { thumbnails_.clear(); });
    document.changed.listen(this, [this] {
        // The selection is drawn afresh with every picture, so a drag of it leaves the rest as it is.
        const Document& document = document_;
        const Touched& touched = document.touched();
        const auto isSelected = [&](Id id) { return isAmong(document.selectedIds(), id); };
        markupStale_ =
            markupStale_ || !document.isDragging() || !std::all_of(touched.ids.begin(), touched.ids.end(), isSelected);
        sceneChanged.send();
    });
    display.visibilityChanged.listen(this, touch);
    coverage.changed.listen(this, touch);
    document.selected.listen(this, touch);
    level.finished.listen(this, touch);
    play.toggled.listen(this, [this] { propsVersion_.reset(); });
    play.toggled.listen(this, touch);
    display.shadingChanged.listen(this, touch);
    display.standIns.loaded.listen(this, touch);
    tools.standInMoved.listen(this, [this] { sceneChanged.send(); });
    const auto touchLayer = [this](bool& stale) {
        return [this, &stale] {
            stale = true;
            sceneChanged.send();
        };
    };
    auditor.reported.listen(this, touchLayer(heatStale_));
    review.filmed.listen(this, touchLayer(pathStale_));
    review.toggled.listen(this, touchLayer(pathStale_));
    thumbnailTimer_.setSingleShot(true);
    thumbnailTimer_.callOnTimeout([this] { drawThumbnail(); });
}

std::span<const Occluder> Studio::liveOccluders() {
    if (const Session* session = play_.session()) {
        return session->director().occluders();
    }
    return review_.isShown() ? review_.moment().occluders : std::span<const Occluder>();
}

void Studio::prepare(std::span<const Occluder> occluders) {
    const Session* session = play_.session();
    prepare(occluders, session != nullptr ? &session->scenery() : review_.scenery(), session != nullptr);
}

void Studio::prepare(std::span<const Occluder> occluders, const Scenery* scenery, bool showsAll) {
    const Project& project = document_.project();
    const bool moved = std::exchange(geometry_, level_.geometry()) != level_.geometry();
    const bool shaded = std::exchange(shading_, display_.shading()) != display_.shading();
    const bool blocksOthers = std::exchange(collision_, project.rig.collision) != project.rig.collision;
    std::set<Id> hidden = showsAll ? std::set<Id>() : display_.visibility().hidden;
    std::erase_if(hidden, [&](Id id) { return findIn(project.blockout, id) == nullptr; });
    const bool hides = std::exchange(hiddenBlocks_, hidden) != hidden;
    Opacities faded = opacitiesOf(occluders);
    const Opacities blocks(faded.lower_bound(firstBlockObject), faded.end());
    faded.erase(faded.lower_bound(firstBlockObject), faded.end());
    const bool fades = std::exchange(fadedBlocks_, blocks) != blocks;
    const bool changed = moved || shaded || blocksOthers || hides;
    if (changed) {
        ++version_;
        prepareLevel();
    }
    if (changed || fades) {
        renderer_.setDrawing(Layer::Blockout, blockoutDrawing(project, shading_, hidden, fadedBlocks_));
        propsVersion_.reset();
    }
    renderer_.fadeLevelObjects(faded);
    prepareProps(scenery);
}

void Studio::prepareLevel() {
    const LevelLoader::Loaded& loaded = level_.loaded();
    const LevelLook look = loaded.level ? lookOf(*loaded.level, shading_, collision_) : LevelLook();
    if (prepared_ == loaded.prepared && look == look_) {
        return;
    }
    const bool isPrepared = look == loaded.look;
    if (std::exchange(prepared_, loaded.prepared) != loaded.prepared || isPrepared) {
        renderer_.setLevel(prepared_);
    }
    look_ = look;
    restyling_.cancel();
    if (!isPrepared) {
        restyling_.start([this, level = prepared_, file = loaded.file, look](const std::atomic<bool>& /*cancelled*/) {
            return [this, restyled = restyleLevel(*level, *file, look)] {
                renderer_.setLevel(restyled);
                ++version_;
                sceneChanged.send();
            };
        });
    }
}

void Studio::prepareProps(const Scenery* scenery) {
    // After an edit, play takes up the new geometry only at its next tick.
    const bool inPlay = scenery != nullptr && &scenery->geometry() == geometry_.get();
    const std::pair<const Scenery*, std::size_t> version(inPlay ? scenery : nullptr, inPlay ? scenery->version() : 0);
    if (std::exchange(propsVersion_, version) != version) {
        const Displacements moved = inPlay ? scenery->displacements() : Displacements();
        renderer_.moveLevelParts(moved);
        renderer_.setDrawing(Layer::Props,
                             propsDrawing(document_.project(), shading_, *geometry_, moved, fadedBlocks_));
    }
}

QImage Studio::render(const Viewpoint& view, QSize size, double pixelRatio, std::vector<Layer> layers, bool cuts) {
    const Project& project = document_.project();
    const core::WorldSettings& world = project.rig.world;
    std::optional<Renderer::Cut> cut;
    if (const std::optional<double>& height = display_.visibility().cut; height && cuts) {
        const bool round = world.shape == core::WorldShape::Sphere;
        cut = round ? Renderer::Cut{world.center + unitY * *height, world.center} : Renderer::Cut{unitY * *height, {}};
    }
    renderer_.setCut(cut);
    renderer_.setShadesHollows(display_.shadesHollows);
    layers.insert(layers.end(), {Layer::Blockout, Layer::Props});
    renderer_.setSky(upAt(project, view.position), project.rig.world.shape == core::WorldShape::Sphere);
    return renderer_.render(view, size, pixelRatio, layers);
}

Skeleton Studio::skeletonAt(const Spawn& place) const {
    const Project& project = document_.project();
    const CharacterSettings& character = characterOf(project, document_.selection());
    return standingSkeleton(standingPose(place, project.rig.world), character.body.height);
}

Dress Studio::dress(double fade, bool hideHead) const {
    const Session* session = play_.session();
    const CharacterSettings& character =
        session != nullptr ? session->character() : characterOf(document_.project(), document_.selection());
    return {.fade = fade, .hideHead = hideHead, .model = display_.standIns.of(character)};
}

void Studio::addStanding(Drawing& drawing, const Spawn& subject, const Viewpoint& view) const {
    const Skeleton skeleton = skeletonAt(subject);
    addFigure(drawing, skeleton, dress(0, glm::distance(view.position, skeleton.toWorld(skeleton.eye())) < 0.5));
}

void Studio::prepareMarkup(const dvec3& eye) {
    const Project& project = document_.project();
    const std::set<Id> atEye = objectsAt(project, eye);
    if (std::exchange(markupStale_, false) || atEye != leftOut_) {
        leftOut_ = atEye;
        const Ids& selection = document_.selectedIds();
        std::set<Id> others = display_.visibility().hidden;
        others.insert(selection.begin(), selection.end());
        Drawing markup;
        addMarkup(markup, project, {[&](Id id) { return !others.contains(id); }, false, leftOut_});
        if (const TagRule* rule = findIn(project.level.rules, document_.selection());
            rule != nullptr && geometry_->level() != nullptr) {
            addRuleOutlines(markup, *rule, *geometry_->level());
        }
        // Over a coverage map, the zones' own colours would only confuse.
        markup.glass.resize(coverage_.isShown() ? 0 : markup.glass.size());
        renderer_.setDrawing(Layer::Markup, markup);
    }
    const std::optional<double>& cut = display_.visibility().cut;
    if (const std::pair section(cut, version_); std::exchange(section_, section) != section) {
        renderer_.setDrawing(Layer::Section, cut ? sectionDrawing(project, *geometry_, *cut) : Drawing());
    }
    if (std::exchange(coverageMap_, coverage_.map()) != coverage_.map()) {
        renderer_.setDrawing(Layer::Coverage, coverageMap_ ? coverageMap_->drawing : Drawing());
    }
}

void Studio::prepareEvidence() {
    const Auditor& auditor = auditor_;
    const Review& review = review_;
    if (std::exchange(heatStale_, false)) {
        const bool shown = auditor.audit() && auditor.showsHeat();
        renderer_.setDrawing(Layer::Heat, shown ? heatDrawing(*auditor.audit(), auditor.report()) : Drawing());
    }
    if (std::exchange(pathStale_, false)) {
        Drawing path;
        if (review.isShown() && !review.isFollowing()) {
            addPaths(path, review.loop().value_or(Review::Range(0, review.film()->seconds())), 1.2F);
        }
        renderer_.setDrawing(Layer::Path, path);
    }
}

void Studio::addPaths(Drawing& drawing, const Review::Range& range, float width) const {
    const Review& review = review_;
    const std::size_t first = review.film()->momentAt(range.first);
    const std::size_t last = review.film()->momentAt(range.second);
    addOldPath(drawing, *review.oldFilm(), review.partings(), first, last, width);
    addCameraPath(drawing, document_.project(), *review.film(), first, last, width);
}

/// The paths round the playhead, and the cameras on them.
void Studio::addPlayhead(Drawing& drawing) const {
    constexpr double seconds = 2;
    const Review& review = review_;
    const Film::Moment& now = review.moment();
    addPaths(drawing, {now.time - seconds, now.time + seconds}, 3.5F);
    addFrustum(drawing, viewpointOf(now.frame), now.frame.aspect, shotColor(document_.project(), now.frame.shot), 2);
    const auto holdsPlayhead = [&](const Parting& parting) {
        return parting.first <= review.playhead() && review.playhead() <= parting.last;
    };
    if (std::ranges::any_of(review.partings(), holdsPlayhead)) {
        const Frame& old = review.oldFilm()->moments()[review.playhead()].frame;
        addFrustum(drawing, viewpointOf(old), old.aspect, Color(1), 1.2F);
    }
}

QImage Studio::editorView(const Viewpoint& view, QSize size, double pixelRatio) {
    prepare(liveOccluders());
    const Project& project = document_.project();
    const Id selection = document_.selection();
    prepareMarkup(view.position);
    prepareEvidence();
    Drawing live;
    Drawing figure;
    const std::set<Id> selected(document_.selectedIds().begin(), document_.selectedIds().end());
    const std::set<Id>& hidden = display_.visibility().hidden;
    addMarkup(live, project, {[&](Id id) { return selected.contains(id) && !hidden.contains(id); }, true, leftOut_});
    addArcs(live, spanArcs(project, selection, viewer_.subject(), view.position, *geometry_, hidden));
    const Session* session = play_.session();
    if (session != nullptr) {
        addPlayMarkup(live, project, session->frame(), session->director());
    }
    if (review_.isShown()) {
        addPlayhead(live);
        addFigure(figure, review_.skeleton(), dress());
    } else {
        addFigure(figure, session != nullptr ? session->skeleton() : skeletonAt(viewer_.subject()), dress());
    }
    if (const std::optional<ShotRehearsal> tried = viewer_.triedShot()) {
        addFrustum(live, tried->view, display_.guides.aspect, shotColor(project, tried->showing), 3);
    }
    addGroupOfSelection(live, document_, viewer_);
    if (viewer_.scrub) {
        std::vector<dvec3> path;
        for (const BlendRehearsal::Moment& moment : viewer_.scrub->rehearsal.moments) {
            path.push_back(moment.view.position);
        }
        addPolyline(live, path, colors::selection, 3);
    }
    renderer_.setDrawing(Layer::Live, live);
    renderer_.setDrawing(Layer::Figure, figure);
    return render(
        view, size, pixelRatio,
        {Layer::Figure, Layer::Coverage, Layer::Heat, Layer::Path, Layer::Section, Layer::Markup, Layer::Live}, true);
}

QImage Studio::gameView(const Viewpoint& view, QSize size, double pixelRatio, const std::optional<Spawn>& subject,
                        std::span<const Occluder> occluders) {
    prepare(subject ? occluders : liveOccluders());
    Drawing figure;
    if (const Session* session = play_.session(); session != nullptr && !subject) {
        addFigure(figure, session->skeleton(), dress(session->frame().subjectFade, session->frame().hideHead));
    } else if (const Review& review = review_; review.isShown() && !subject) {
        const Frame& frame = review.moment().frame;
        addFigure(figure, review.skeleton(), dress(frame.subjectFade, frame.hideHead));
    } else {
        addStanding(figure, subject.value_or(viewer_.subject()), view);
    }
    if (play_.session() == nullptr) {
        addGroupOfSelection(figure, document_, viewer_);
        if (subject || review_.isPreview()) {
            addPartners(figure, document_.project(), *geometry_, subject.value_or(viewer_.subject()).position);
        }
    }
    renderer_.setDrawing(Layer::Figure, figure);
    return render(view, size, pixelRatio, {Layer::Figure});
}

QImage Studio::filmView(const Film::Moment& moment, const Reenactment& reenactment, QSize size, double pixelRatio) {
    const Frame& frame = moment.frame;
    prepare(moment.occluders, reenactment.scenery(), true);
    Drawing figure;
    addFigure(figure, reenactment.skeleton(), dress(frame.subjectFade, frame.hideHead));
    if (partnerOf(document_.project(), findNamed(document_.project().rig.shots, frame.showing)) != nullptr) {
        addPartners(figure, document_.project(), *geometry_, moment.feet);
    }
    renderer_.setDrawing(Layer::Figure, figure);
    QImage picture = render(focusedView(frame, document_.project()), size * pixelRatio, pixelRatio, {Layer::Figure})
                         .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter(&picture).fillRect(picture.rect(), QColor::fromRgbF(0, 0, 0, static_cast<float>(frame.cover)));
    return picture;
}

std::vector<QImage> Studio::portraits(std::span<const Portrait> portraits, QSize size,
                                      const std::shared_ptr<const PreparedLevel>& level) {
    constexpr int fineness = 2;
    prepare({}, nullptr, true);
    if (level) {
        renderer_.setLevel(level);
    }
    std::vector<QImage> pictures;
    for (const Portrait& portrait : portraits) {
        prepare(portrait.occluders, nullptr, true);
        Drawing figure;
        addStanding(figure, portrait.subject, portrait.view);
        addPartners(figure, document_.project(), *geometry_, portrait.subject.position);
        renderer_.setDrawing(Layer::Figure, figure);
        pictures.push_back(render(portrait.view, size * fineness, fineness, {Layer::Figure})
                               .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    if (level) {
        prepared_.reset();
        prepareLevel();
    }
    return pictures;
}

QImage Studio::thumbnail(Id camera) {
    const std::optional<PlacedCamera> placed = placedCamera(document_.project(), camera);
    const Thumbnail& cached = thumbnails_[camera];
    const bool sceneIsStale = cached.version != version_ || geometry_ != level_.geometry();
    if (placed && (sceneIsStale || cached.view != placed->view)) {
        wanted_.insert(camera);
        // The wait keeps a drag from drawing a thumbnail at every step.
        constexpr int waitMilliseconds = 120;
        if (!thumbnailTimer_.isActive()) {
            thumbnailTimer_.start(waitMilliseconds);
        }
    }
    return cached.image;
}

void Studio::drawThumbnail() {
    const Id camera = wanted_.extract(wanted_.begin()).value();
    if (const std::optional<PlacedCamera> placed = placedCamera(document_.project(), camera)) {
        prepare();
        thumbnails_[camera] = {placed->view, version_, render(placed->view, {256, 144}, 1, {})};
    }
    thumbnailsChanged.send();
    if (!wanted_.empty()) {
        thumbnailTimer_.start(0);
    }
}

} // namespace sightline::views
