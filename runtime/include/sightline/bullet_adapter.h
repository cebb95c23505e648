#pragma once

#include <sightline/mesh_world.h>

#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <btBulletCollisionCommon.h>

#include <algorithm>
#include <cmath>

namespace sightline {

/// A game's own `btCollisionWorld` as a `World`, in metres with +Y up. It is all in this header, so that it is compiled
/// with the game's Bullet. Meshes, boxes and planes are exact; other convex shapes are good to about a millimetre.
class BulletAdapter : public World {
public:
    /// It must outlive this, and its boxes must be up to date, as they are after a step.
    explicit BulletAdapter(btCollisionWorld& world) : world_(world) {}

    /// What the camera is to make of an object.
    struct Surface {
        bool blocks = true; ///< False for the subject.
        Tags tags = 0;
        std::uint64_t object = 0;
    };

    /// By default, all but triggers and character controllers block, with no tags, and are known by their user index.
    virtual Surface surfaceOf(const btCollisionObject& object) const {
        const bool isCharacter = (object.getCollisionFlags() & btCollisionObject::CF_CHARACTER_OBJECT) != 0;
        return {object.hasContactResponse() && !isCharacter, 0,
                static_cast<std::uint64_t>((std::max)(object.getUserIndex(), 0))};
    }

    Hit sweep(const Vec3& from, const Vec3& to, double radius, Filter filter) const override {
        return Query(*this, from, to, true, radius, filter).run();
    }

    Hit pushOut(const Vec3& center, double radius, Filter filter) const override {
        return Query(*this, center, center, false, radius, filter).run();
    }

private:
    static btVector3 toBullet(const Vec3& v) {
        return {static_cast<btScalar>(v.x), static_cast<btScalar>(v.y), static_cast<btScalar>(v.z)};
    }

    static Vec3 fromBullet(const btVector3& v) {
        return {v.x(), v.y(), v.z()};
    }

    /// Bullet's own sweep lets a sphere through a mesh that it starts in, so only its boxes and shapes are used.
    class Query final : private btBroadphaseAabbCallback, private btTriangleCallback {
    public:
        Query(const BulletAdapter& adapter, const Vec3& from, const Vec3& to, bool sweeps, double radius, Filter filter)
            : adapter_(adapter), from_(from), to_(to), sweeps_(sweeps), radius_(radius), filter_(filter) {}

        Hit run() {
            const auto [low, high] = boxIn(btTransform::getIdentity());
            adapter_.world_.getBroadphase()->aabbTest(low, high, *this);
            return best_;
        }

    private:
        static constexpr double tolerance = 5e-4;

        /// The nearest point of a convex shape's surface.
        struct Gap {
            double distance;
            btVector3 away;
            bool isInside;
        };

        std::array<btVector3, 2> boxIn(const btTransform& transform) const {
            const btVector3 reach = btVector3(1, 1, 1) * static_cast<btScalar>(radius_ + 0.01);
            btVector3 low = transform.invXform(toBullet(from_));
            btVector3 high = low;
            low.setMin(transform.invXform(toBullet(to_)));
            high.setMax(transform.invXform(toBullet(to_)));
            return {low - reach, high + reach};
        }

        bool process(const btBroadphaseProxy* proxy) override {
            const auto& object = *static_cast<const btCollisionObject*>(proxy->m_clientObject);
            surface_ = adapter_.surfaceOf(object);
            if (surface_.blocks && filter_.sees(surface_.tags)) {
                tryShape(*object.getCollisionShape(), object.getWorldTransform());
            }
            return true;
        }

        void tryShape(const btCollisionShape& shape, const btTransform& transform) {
            transform_ = transform;
            if (shape.isCompound()) {
                tryChildren(static_cast<const btCompoundShape&>(shape), transform);
            } else if (shape.isConcave()) {
                const auto [low, high] = boxIn(transform);
                static_cast<const btConcaveShape&>(shape).processAllTriangles(this, low, high);
            } else if (shape.getShapeType() == BOX_SHAPE_PROXYTYPE) {
                tryBox(static_cast<const btBoxShape&>(shape).getHalfExtentsWithMargin());
            } else if (shape.isConvex()) {
                const auto& convex = static_cast<const btConvexShape&>(shape);
                keep(sweeps_ ? sweepConvex(convex) : pushOutOfConvex(convex));
            }
        }

        void tryChildren(const btCompoundShape& compound, const btTransform& transform) {
            const auto [low, high] = boxIn(transform);
            for (int child = 0; child < compound.getNumChildShapes(); ++child) {
                btVector3 childLow;
                btVector3 childHigh;
                compound.getChildShape(child)->getAabb(compound.getChildTransform(child), childLow, childHigh);
                if (TestAabbAgainstAabb2(low, high, childLow, childHigh)) {
                    tryShape(*compound.getChildShape(child), transform * compound.getChildTransform(child));
                }
            }
        }

        void tryBox(const btVector3& half) {
            for (int face = 0; face < 6; ++face) {
                std::array<btVector3, 4> corners{half, half, half, half};
                for (int index = 0; index < 4; ++index) {
                    btVector3& corner = corners[static_cast<std::size_t>(index)];
                    corner[face % 3] *= face < 3 ? 1 : -1;
                    corner[(face + 1) % 3] *= index % 2 == 0 ? 1 : -1;
                    corner[(face + 2) % 3] *= index < 2 ? 1 : -1;
                }
                processTriangle(corners.data(), 0, 0);
                processTriangle(corners.data() + 1, 0, 0);
            }
        }

        void processTriangle(btVector3* corners, int /*part*/, int /*index*/) override {
            const std::array<Vec3, 3> placed{fromBullet(transform_(corners[0])), fromBullet(transform_(corners[1])),
                                             fromBullet(transform_(corners[2]))};
            keep(sweeps_ ? sweepTriangle(from_, to_, radius_, placed) : pushOutOfTriangle(from_, radius_, placed));
        }

        Gap gapTo(const btConvexShape& shape, const btVector3& point) const {
            btGjkEpaSolver2::sResults results;
            results.normal.setValue(0, 1, 0);
            const double distance = btGjkEpaSolver2::SignedDistance(point, 0, &shape, transform_, results);
            const btVector3 away = point - results.witnesses[0];
            const bool isKnown = std::abs(distance) < BT_LARGE_FLOAT;
            return {isKnown ? std::abs(distance) : 0,
                    isKnown && away.length2() > 1e-8F ? away.normalized() : results.normal, distance < 0};
        }

        Hit pushOutOfConvex(const btConvexShape& shape) const {
            const Gap gap = gapTo(shape, toBullet(from_));
            return {gap.distance < radius_, radius_ - gap.distance, fromBullet(gap.away)};
        }

        /// Steps as far as the nearest point allows: from outside, to the plane that touches the shape there.
        Hit sweepConvex(const btConvexShape& shape) const {
            constexpr int mostSteps = 128;
            const btVector3 way = toBullet(to_) - toBullet(from_);
            const double length = way.length();
            // Along an inner wall the nearest point tells nothing of what lies ahead.
            const double leastStepInside = (std::max)(0.02, 2 * length / mostSteps);
            double done = 0;
            for (int step = 0; step < mostSteps && done < length; ++step) {
                const Gap gap = gapTo(shape, toBullet(from_) + way * static_cast<btScalar>(done / length));
                const double closing = -gap.away.dot(way) / length;
                const double room = gap.distance - radius_;
                if (closing > 1e-4 && room < 2 * tolerance) {
                    return {true, done, fromBullet(gap.away)};
                }
                if (closing <= 1e-4 && !gap.isInside) {
                    break;
                }
                done += gap.isInside ? (std::max)(room - tolerance, closing > 0 ? tolerance : leastStepInside)
                                     : (room - tolerance) / closing;
            }
            return {};
        }

        void keep(const Hit& hit) {
            if (hit.found &&
                (!best_.found || (sweeps_ ? hit.distance < best_.distance : hit.distance > best_.distance))) {
                best_ = {true, hit.distance, hit.normal, surface_.tags, surface_.object};
            }
        }

        const BulletAdapter& adapter_;
        Vec3 from_;
        Vec3 to_;
        bool sweeps_;
        double radius_;
        Filter filter_;
        Surface surface_;
        btTransform transform_;
        Hit best_;
    };

    btCollisionWorld& world_;
};

} // namespace sightline
