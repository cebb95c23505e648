#pragma once

#include "model/character/body.h"
#include "model/project/project.h"

namespace sightline::model {

/// How a character gets from one place to the next.
enum class Passage : std::uint8_t { Walk, Crawl, Drop, Jump, Climb, Float, Drive };

struct Footing {
    dvec3 feet{0};
    dvec3 normal{0, 1, 0};
    Passage passage = Passage::Walk;
    bool afloat = false;
};

/// Works out where a character's abilities can take it from a place, with its body but without playing.
class Scout {
public:
    Scout(const World& world, const core::WorldSettings& shape, const CharacterSettings& character);

    /// Where it comes to rest when let go at a point.
    std::optional<Footing> settle(const dvec3& feet, bool crawling = false) const;

    /// Where it gets to on foot, as far as it can along a level move. It may fall on the way.
    std::optional<Footing> walk(const dvec3& feet, const dvec3& move, bool crawling) const;

    /// Where a jump that way lands, on a ledge or beyond a gap.
    std::optional<Footing> jump(const dvec3& feet, const dvec3& move) const;

    /// The top of something climbable beside it.
    std::optional<Footing> climb(const dvec3& feet) const;

    bool canStandAt(const dvec3& feet) const;
    /// Whether there is neither ground nor water right under the middle of its feet.
    bool overhangs(const dvec3& feet) const;
    Body bodyAt(const dvec3& feet, bool crawling = false) const;

    const World& world() const {
        return world_;
    }

    const CharacterSettings& character() const {
        return character_;
    }

private:
    std::optional<Footing> stride(const Footing& from, const dvec3& move, bool crawling) const;
    std::optional<Footing> afloatAt(const dvec3& feet) const;

    const World& world_;
    core::WorldSettings shape_;
    const CharacterSettings& character_;
};

} // namespace sightline::model
