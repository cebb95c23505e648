#include "model/kinds/tools/drawing_gestures.h"
#include "model/scene/placement.h"
#include "model/tools/cinema_edits.h"

namespace sightline::model {
namespace {

class RailGesture final : public OutlineGesture {
public:
    using OutlineGesture::OutlineGesture;

protected:
    std::string add(const std::vector<dvec3>& corners, bool closed) override {
        constexpr double height = 3;
        if (corners.size() < 2) {
            return "A rail needs two points. Click another.";
        }
        core::Path points;
        for (const dvec3& corner : corners) {
            points.push_back(tidy(corner + upAt(box.document.project(), corner) * height));
        }
        box.document.add("Add rail", [&](Project& project) {
            return addDrawnRail(project, points, closed, box.document.selection());
        });
        return {};
    }

    const char* nextHint() const override {
        return "Click the next point. Enter ends the rail, and a click on its first point closes it. Backspace takes "
               "one back.";
    }
};

} // namespace

const Tool railTool{
    .entry = {"&Rail", "bezier", "I",
              "Click out a curve for the camera to ride. A selected zone with no shot takes it."},
    .hint = "Click the ground under the rail's first point. It will run 3 m up. Esc cancels.",
    .take = takeUp<RailGesture>,
    .leavesSketchOpen = true,
};

} // namespace sightline::model
