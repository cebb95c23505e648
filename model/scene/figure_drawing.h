#pragma once

#include "model/base/drawing.h"
#include "model/figure/skeleton.h"

namespace sightline::model {

struct Dress {
    Color coat{0.95F, 0.52F, 0.18F, 1};
    double fade = 0;
    bool hideHead = false;
    /// A designer's own, in the jointed figure's place: as tall as that, on its zero, and facing -Z.
    const Drawing* model = nullptr;
};

/// Adds a jointed figure, with its kart if it drives and its canopy if it floats.
void addFigure(Drawing& drawing, const Skeleton& skeleton, const Dress& dress = {});

} // namespace sightline::model
