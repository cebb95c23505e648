#pragma once

#include <sightline/world.h>
#include <span>
#include <vector>

namespace sightline::test {

/// Tries every triangle. It stands in for `BulletWorld` on a platform that has no Bullet.
class PlainWorld final : public World {
public:
    void add(std::span<const Vec3> corners, Tags tags);
    void move(std::size_t body, const Vec3& position);

    Hit sweep(const Vec3& from, const Vec3& to, double radius, Filter filter) const override;
    Hit pushOut(const Vec3& center, double radius, Filter filter) const override;

private:
    struct Body {
        std::vector<Vec3> corners;
        Tags tags = 0;
        Vec3 position;
    };

    std::vector<Body> bodies_;
};

} // namespace sightline::test
