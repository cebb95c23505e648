#pragma once

#include "views/controllers/studio.h"

class QWidget;

namespace sightline::views {

/// Shows what each would do, and returns those that the designer keeps.
model::Fixes askWhichMendsToKeep(QWidget* parent, const std::vector<model::Mend>& mends, const model::Audit& audit,
                                 Studio& studio);

} // namespace sightline::views
