#include "model/ground/scout.h"

#include "rig/compiled_rig.h"

namespace sightline::model {

Scout::Scout(const World& world, const core::WorldSettings& shape, const CharacterSettings& character)
    : world_(world), shape_(shape), character_(character) {}

Body Scout::bodyAt(const dvec3& feet, bool crawling) const {
    return {world_, core::upAt(shape_, feet), character_, crawling};
}

bool Scout::canStandAt(const dvec3& feet) const {
    return bodyAt(feet).overlap(feet) < 0.02;
}

bool Scout::overhangs(const dvec3& feet) const {
    const dvec3 up = core::upAt(shape_, feet);
    return !castRay(world_, {feet + up * character_.body.height, -up}, 3 * character_.body.height,
                    {tag::foliage | tag::item});
}

std::optional<Footing> Scout::afloatAt(const dvec3& feet) const {
    const double draught = character_.swim.depth * character_.body.height;
    const std::optional<double> depth = character_.swim.enabled ? bodyAt(feet).waterDepth(feet) : std::nullopt;
    if (!depth || *depth <= draught) {
        return std::nullopt;
    }
    const dvec3 up = core::upAt(shape_, feet);
    return Footing{feet + up * bodyAt(feet).headroom(feet, *depth - draught), up, Passage::Walk, true};
}

std::optional<Footing> Scout::settle(const dvec3& feet, bool crawling) const {
    constexpr double farthestFall = 100;
    const dvec3 up = core::upAt(shape_, feet);
    const Body body = bodyAt(feet, crawling);
    const double depth =
        shape_.shape == core::WorldShape::Sphere ? glm::distance(feet, shape_.center) * 0.9 : farthestFall;
    const std::optional<Body::Ground> ground = body.ground(feet, depth);
    // Water may have no bed.
    const dvec3 bottom = feet + up * (ground ? ground->rise : -depth);
    if (const std::optional<Footing> afloat = afloatAt(bottom)) {
        return afloat;
    }
    if (!ground || !ground->walkable) {
        return std::nullopt;
    }
    const dvec3 place = body.separate(body.separate(bottom));
    return body.overlap(place) < 0.02 ? std::optional(Footing{place, ground->normal}) : std::nullopt;
}

std::optional<Footing> Scout::stride(const Footing& from, const dvec3& move, bool crawling) const {
    const dvec3 up = core::upAt(shape_, from.feet);
    const Body body = bodyAt(from.feet, crawling);
    const dvec3 feet = body.slide(from.feet, move);
    const std::optional<Body::Ground> ground = body.ground(feet, std::max(body.stepHeight(), glm::length(move)));
    if (ground && ground->walkable) {
        const dvec3 place = feet + up * ground->rise;
        const bool fits = ground->rise < 1e-3 || body.headroom(feet, ground->rise) >= ground->rise;
        return fits ? std::optional(afloatAt(place).value_or(Footing{place, ground->normal})) : std::nullopt;
    }
    if (ground && ground->rise > 0) {
        return std::nullopt;
    }
    // A little farther, so that the body clears the edge.
    const dvec3 clear = from.afloat ? feet : body.slide(feet, glm::normalize(move) * body.radius());
    std::optional<Footing> landing = settle(clear, crawling);
    if (landing && glm::dot(from.feet - landing->feet, up) > body.stepHeight() + glm::length(move)) {
        landing->passage = Passage::Drop;
    }
    return landing;
}

std::optional<Footing> Scout::walk(const dvec3& feet, const dvec3& move, bool crawling) const {
    constexpr double shortStride = 0.2;
    const Footing start{feet, {}, Passage::Walk, afloatAt(feet + core::upAt(shape_, feet) * -0.01).has_value()};
    // On open ground one stride does. Stairs and slopes take short ones.
    std::optional<Footing> reached = stride(start, move, crawling);
    if (!reached || reached->passage == Passage::Drop ||
        glm::dot(reached->feet - feet, move) < 0.95 * glm::dot(move, move)) {
        const int strides = static_cast<int>(std::ceil(glm::length(move) / shortStride));
        reached = start;
        for (int count = 0; count < strides && reached->passage != Passage::Drop; ++count) {
            const std::optional<Footing> next = stride(*reached, move / static_cast<double>(strides), crawling);
            if (!next) {
                break;
            }
            reached = next;
        }
    }
    reached->passage = crawling && reached->passage == Passage::Walk ? Passage::Crawl : reached->passage;
    return reached->feet != feet ? reached : std::nullopt;
}

std::optional<Footing> Scout::jump(const dvec3& feet, const dvec3& move) const {
    constexpr int mostJumps = 3;
    constexpr double widestGap = 12;
    const JumpSettings& jump = character_.jump;
    const dvec3 up = core::upAt(shape_, feet);
    const Body body = bodyAt(feet);
    const double speed = character_.run.enabled ? character_.run.speed : character_.walk.speed;
    const double rising = std::sqrt(2 * jump.height / character_.body.gravity);
    const int jumps = jump.enabled ? std::min(jump.count, mostJumps) : 0;
    for (int count = 1; count <= jumps; ++count) {
        dvec3 top = feet + up * body.headroom(feet, jump.height * count);
        const double reach = std::min(speed * rising * (count + 0.5), widestGap);
        for (double flown = 0; flown < reach;) {
            const dvec3 next = body.slide(top, move);
            if (glm::distance(next, top + move) > glm::length(move) / 2) {
                break;
            }
            top = next;
            flown += glm::length(move);
            std::optional<Footing> landing = settle(top);
            if (landing && glm::dot(landing->feet - feet, up) > -body.stepHeight()) {
                landing->passage = Passage::Jump;
                return landing;
            }
        }
    }
    return std::nullopt;
}

std::optional<Footing> Scout::climb(const dvec3& feet) const {
    constexpr double rung = 0.25;
    constexpr int mostRungs = 800;
    constexpr Filter climbable{tag::climbable, true};
    const dvec3 up = core::upAt(shape_, feet);
    const Body body = bodyAt(feet);
    const double reach = body.radius() + character_.climb.reach;
    const dvec3 toChest = up * (body.height() * 0.55);
    const Hit grip = character_.climb.enabled ? world_.pushOut(toPlain(feet + toChest), reach, climbable) : Hit();
    if (!grip.found || std::abs(glm::dot(toGlm(grip.normal), up)) > 0.7) {
        return std::nullopt;
    }
    const dvec3 inward = -glm::normalize(core::flatten(toGlm(grip.normal), up));
    dvec3 place = body.slide(feet, inward * reach);
    for (int count = 0; count < mostRungs && world_.pushOut(toPlain(place), body.radius() + rung, climbable).found;
         ++count) {
        place = body.slide(body.glide(place, up * rung), inward * 0.1);
    }
    std::optional<Footing> top = settle(body.slide(place, inward * body.radius()));
    if (!top || glm::dot(top->feet - feet, up) < body.height() / 2) {
        return std::nullopt;
    }
    top->passage = Passage::Climb;
    return top;
}

} // namespace sightline::model
