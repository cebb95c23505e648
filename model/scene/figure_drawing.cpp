#include "model/scene/figure_drawing.h"

#include "model/level/shapes.h"
#include "model/scene/colors.h"

namespace sightline::model {
namespace {

const Color cloth{0.2F, 0.27F, 0.38F, 1};
const Color skin{0.95F, 0.84F, 0.72F, 1};
const Color dark{0.13F, 0.14F, 0.17F, 1};
const Color paint{0.85F, 0.22F, 0.2F, 1};

/// A radius at a height, of a shape that is turned about its Y axis.
using Profile = std::initializer_list<dvec2>;

class Sculptor {
public:
    Sculptor(Drawing& drawing, const Skeleton& skeleton, double fade)
        : drawing_(drawing), skeleton_(skeleton), opacity_(static_cast<float>(1 - fade)) {}

    /// `depth` flattens it from front to back.
    void lathe(const dvec3& origin, const dquat& turn, Profile profile, const Color& color, double depth = 1) {
        constexpr int sides = 10;
        const auto at = [&](const dvec2& ring, int side) {
            const dvec3 out = core::headingOf(360.0 * side / sides) * ring.x;
            return origin + turn * dvec3(out.x, ring.y, out.z * depth);
        };
        for (const dvec2* ring = profile.begin() + 1; ring != profile.end(); ++ring) {
            for (int side = 0; side < sides; ++side) {
                add({at(ring[-1], side), at(ring[-1], side + 1), at(*ring, side + 1)}, color);
                add({at(ring[-1], side), at(*ring, side + 1), at(*ring, side)}, color);
            }
        }
    }

    /// A tapering bone with round ends.
    void bone(const dvec3& from, const dvec3& to, double start, double end, const Color& color) {
        const double length = glm::distance(from, to);
        const dquat turn = core::rotationBetween(unitY, core::directionOr(to - from, unitY));
        lathe(from, turn,
              {{0, -start},
               {start * 0.75, -start * 0.7},
               {start, 0},
               {end, length},
               {end * 0.75, length + end * 0.7},
               {0, length + end}},
              color);
    }

    void box(const dvec3& center, const dquat& turn, const dvec3& size, const Color& color) {
        for (const Triangle& face : solidOf(Block{0, {}, BlockShape::Box, center, turn, size}).faces) {
            add(face, color);
        }
    }

    void add(const Triangle& face, const Color& color) {
        const Triangle placed{skeleton_.toWorld(face[0]), skeleton_.toWorld(face[1]), skeleton_.toWorld(face[2])};
        drawing_.solid.push_back({placed, withOpacity(color, opacity_)});
    }

private:
    Drawing& drawing_;
    const Skeleton& skeleton_;
    float opacity_;
};

void addHead(Sculptor& sculptor, const Skeleton& skeleton) {
    const dvec3& neck = skeleton.neck;
    sculptor.lathe(neck, skeleton.head, {{0.045, -0.06}, {0.045, 0.02}, {0.09, 0.06}, {0.115, 0.14}, {0.11, 0.2}},
                   skin);
    sculptor.lathe(neck, skeleton.head, {{0.12, 0.19}, {0.105, 0.255}, {0.06, 0.29}, {0, 0.3}}, cloth);
    sculptor.box(neck + skeleton.head * dvec3(0, 0.2, -0.14), skeleton.head, {0.17, 0.02, 0.12}, cloth);
}

void addJointedBody(Sculptor& sculptor, const Skeleton& skeleton, const Dress& dress) {
    sculptor.lathe(skeleton.hips, skeleton.torso, {{0, -0.11}, {0.15, -0.07}, {0.17, 0.05}}, cloth, 0.7);
    sculptor.lathe(skeleton.hips, skeleton.torso, {{0.178, 0.02}, {0.155, 0.2}, {0.2, 0.44}, {0.17, 0.52}, {0, 0.55}},
                   dress.coat, 0.66);
    if (!dress.hideHead) {
        addHead(sculptor, skeleton);
    }
    for (std::size_t side = 0; side < 2; ++side) {
        const Limb& leg = skeleton.legs.at(side);
        const Limb& arm = skeleton.arms.at(side);
        const dquat& foot = skeleton.feet.at(side);
        sculptor.bone(leg.root, leg.joint, 0.085, 0.063, cloth);
        sculptor.bone(leg.joint, leg.tip, 0.063, 0.045, cloth);
        sculptor.box(leg.tip + foot * dvec3(0, -0.03, -0.055), foot, {0.11, 0.08, 0.25}, dark);
        sculptor.bone(arm.root, arm.joint, 0.058, 0.046, dress.coat);
        sculptor.bone(arm.joint, arm.tip, 0.04, 0.036, skin);
    }
}

/// It has no joints, so it leans and sinks as the torso does.
void addOwnModel(Sculptor& sculptor, const Skeleton& skeleton, const Drawing& model) {
    const dvec3 standingHips = Skeleton().hips;
    for (auto [corners, color] : model.solid) {
        for (dvec3& corner : corners) {
            corner = skeleton.hips + skeleton.torso * (corner - standingHips);
        }
        sculptor.add(corners, color);
    }
}

void addKart(Sculptor& sculptor) {
    const dquat sideways = glm::angleAxis(glm::radians(90.0), unitZ);
    sculptor.box({0, 0.25, -0.1}, noRotation, {0.56, 0.14, 1.3}, paint);
    sculptor.box({0, 0.55, 0.42}, noRotation, {0.44, 0.5, 0.08}, dark);
    sculptor.bone({0, 0.3, -0.62}, {0, 0.82, -0.26}, 0.02, 0.02, dark);
    sculptor.bone({-0.15, 0.84, -0.25}, {0.15, 0.84, -0.25}, 0.02, 0.02, dark);
    for (const dvec3& hub :
         {dvec3(-0.35, 0.18, -0.55), dvec3(0.35, 0.18, -0.55), dvec3(-0.35, 0.18, 0.35), dvec3(0.35, 0.18, 0.35)}) {
        sculptor.lathe(hub, sideways, {{0, -0.07}, {0.18, -0.06}, {0.18, 0.06}, {0, 0.07}}, dark);
    }
}

void addCanopy(Sculptor& sculptor, const Skeleton& skeleton) {
    sculptor.lathe({0, 2.35, 0}, noRotation, {{0.85, 0}, {0.62, 0.2}, {0.3, 0.31}, {0, 0.34}}, paint, 0.6);
    for (const Limb& arm : skeleton.arms) {
        sculptor.bone(arm.tip, {arm.tip.x * 4, 2.36, 0}, 0.008, 0.008, dark);
    }
}

} // namespace

void addFigure(Drawing& drawing, const Skeleton& skeleton, const Dress& dress) {
    if (dress.fade >= 1) {
        return;
    }
    Sculptor sculptor(drawing, skeleton, dress.fade);
    if (dress.model == nullptr) {
        addJointedBody(sculptor, skeleton, dress);
    } else if (!dress.hideHead) {
        addOwnModel(sculptor, skeleton, *dress.model);
    }
    if (skeleton.state == SubjectState::Drive) {
        addKart(sculptor);
    } else if (skeleton.state == SubjectState::Float) {
        addCanopy(sculptor, skeleton);
    }
}

} // namespace sightline::model
