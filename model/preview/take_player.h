#pragma once

#include "model/formats/take.h"
#include "model/preview/session.h"

namespace sightline::model {

/// Drives a session with a take, one step of the character at a time.
class TakePlayer {
public:
    explicit TakePlayer(Take take) : take_(std::move(take)) {}

    /// False, with the session untouched, once the take is over.
    bool step(Session& session);

    const std::string& caption() const {
        return caption_;
    }

private:
    Take take_;
    std::size_t line_ = 0;
    std::int64_t taken_ = 0; ///< Steps of that line.
    std::string caption_;
};

/// Input that heads for a point, with the move stick pushed as far as it is in `input`, or else fully.
PlayerInput steerToward(PlayerInput input, const dvec3& point, bool face, const Session& session);

} // namespace sightline::model
