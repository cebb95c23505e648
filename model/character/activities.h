#pragma once

#include "model/character/step.h"

/// What a character can be doing. An activity's `begin` gives nothing unless it begins in this step. Its `advance`
/// either takes the step and returns true, or returns false because it is over, and the step is then taken on foot.
namespace sightline::model {

/// Idle, walking, running, jumping, falling, floating and crawling.
class OnFoot {
public:
    bool advance(const Step& step);

private:
    static void toggleCrawl(const Step& step);
    static void steerInAir(const Step& step);
    static void hover(const Step& step);
};

class Climbing {
public:
    static std::optional<Climbing> begin(const Step& step);
    bool advance(const Step& step);

private:
    bool climb(const Step& step);
    bool hasGrip(const Step& step, const dvec3& feet) const;
    void startMounting(const Step& step);
    bool mount(const Step& step);

    dvec3 normal_{0};
    dvec3 toGrip_{0};
    double mountRise_ = 0;
    std::optional<double> mounted_; ///< How much of the way over the top it has come.
};

class Swimming {
public:
    static std::optional<Swimming> begin(const Step& step);
    bool advance(const Step& step);
};

class Driving {
public:
    static std::optional<Driving> begin(const Step& step);
    bool advance(const Step& step);

private:
    dvec3 heading_{0};
    double speed_ = 0;
};

class Pushing {
public:
    static std::optional<Pushing> begin(const Step& step);
    bool advance(const Step& step);

private:
    void measure(const Step& step);
    void shove(const Step& step, double distance);
    double roomFor(const Step& step, double distance) const;
    std::optional<double> groundUnder(const Step& step, const dvec3& offset) const;

    std::size_t crate_ = 0;
    dvec3 inward_{0};
    dvec3 up_{0};     ///< Where the crate is.
    dvec3 center_{0}; ///< Of the box round the crate.
    dvec3 half_{0};   ///< Its half extents: sideways, up and inward.
    double gap_ = 0;  ///< What the character has yet to close.
};

class Sitting {
public:
    static std::optional<Sitting> begin(const Step& step);
    bool advance(const Step& step);

private:
    dvec3 place_{0};
    dvec3 facing_{0};
    double seatHeight_ = 0;
    double approachLeft_ = 0;
};

class Interacting {
public:
    static std::optional<Interacting> begin(const Step& step);
    bool advance(const Step& step);

private:
    Gesture gesture_ = Gesture::Shrugging;
    std::size_t thing_ = 0;
    dvec3 point_{0};
    double seconds_ = 0;
};

} // namespace sightline::model
