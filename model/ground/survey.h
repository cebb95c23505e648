#pragma once

#include "base/short_list.h"
#include "model/ground/plain.h"
#include "model/level/geometry.h"

#include <unordered_map>

namespace sightline::model {

/// The ground that one character can reach from a project's spawn points, as linked squares. No camera has a part in
/// it.
class Survey {
public:
    using Index = std::uint32_t;

    struct Link {
        Index to = 0;
        Passage passage = Passage::Walk;
    };

    /// A walk, a jump and a crawl in each of eight ways, and a climb.
    using Links = core::ShortList<Link, 25>;

    struct Square {
        Grid::Column column;
        dvec3 feet{0};    ///< Where the character fits in it.
        bool low = false; ///< It can only be crawled in.
        bool afloat = false;
        bool walled = false; ///< Something stops the character at one of its sides.
    };

    /// A plain, or all the other squares of a block of that width.
    struct Patch {
        Grid::Column corner;
        Bounds bounds;
        std::optional<Index> plain; ///< Its place among the plains, if it is one.
        std::vector<Index> listed;  ///< Otherwise, its squares.
    };

    /// A way through the air to ground that cannot be walked to.
    struct Leap {
        Index from = 0;
        dvec3 to{0};
        Passage passage = Passage::Jump;
    };

    /// A lift or a ferry that the character can board.
    struct Ride {
        dvec3 deck{0}; ///< Where it stands as play begins.
        double seconds = 0;
    };

    /// `progress` hears the square metres found so far, and stops the survey if it returns false.
    Survey(const Project& project, const CharacterSettings& character, const Geometry& geometry,
           const Progress& progress = {});

    const Grid& grid() const {
        return grid_;
    }

    const CharacterSettings& character() const {
        return character_;
    }

    /// False if the level has more ground than a survey holds, or it was stopped.
    bool isComplete() const {
        return isComplete_;
    }

    Square square(Index index) const;
    dvec3 normalAt(Index index) const;
    /// In square metres, as seen from above.
    double areaOf(Index index) const;
    Links linksOf(Index index) const;

    static bool isOnPlain(Index index) {
        return index >= firstOnPlain;
    }

    /// In an order that depends only on where they are.
    const std::vector<Patch>& patches() const {
        return patches_;
    }

    const Plain& plainOf(const Patch& patch) const {
        return plains_[*patch.plain];
    }

    std::vector<Index> squaresOf(const Patch& patch) const;
    /// Of the patches that meet a box, in their order.
    std::vector<Index> squaresNear(const Bounds& bounds) const;

    /// The square of a column that is nearest in height to a place, if one is within `reach`.
    std::optional<Index> squareAt(const Grid::Column& column, const dvec3& place, double reach) const;
    /// Nothing if there are no squares.
    std::optional<Index> nearest(const dvec3& point) const;

    const std::vector<Leap>& leaps() const {
        return leaps_;
    }

    const std::vector<Ride>& rides() const {
        return rides_;
    }

private:
    friend class Surveyor;

    static constexpr Index firstOnPlain = 1U << 31U;
    static constexpr Index squaresInPlain = Plain::width * Plain::width;

    /// A square that is not on a plain.
    struct Listed {
        Square square;
        glm::vec3 normal;
        std::vector<Link> links;
    };

    struct PlainPlace {
        const Plain& plain;
        std::int64_t across;
        std::int64_t along;
    };

    PlainPlace placeOf(Index index) const;
    Index indexOn(Index plain, const Grid::Column& column) const;
    void gatherPatches();

    CharacterSettings character_;
    Grid grid_;
    bool isComplete_ = true;
    std::vector<Listed> listed_;
    std::vector<Plain> plains_;
    std::unordered_multimap<Grid::Column, Index, Grid::Hash> listedByColumn_;
    std::unordered_multimap<Grid::Column, Index, Grid::Hash> plainsByCorner_;
    std::vector<Patch> patches_;
    core::BoxTree patchTree_;
    std::vector<Leap> leaps_;
    std::vector<Ride> rides_;
};

/// Whether a survey of one project would do for another, which has the same geometry.
bool startsAlike(const Project& a, const Project& b);

/// How far above this character's feet zones test. The rig's lengths grow with the subject.
inline double zoneHeightOf(const Project& project, const CharacterSettings& character) {
    return project.rig.subject.zoneHeight * character.body.height / project.rig.subject.height;
}

} // namespace sightline::model
