#pragma once

#include "kinds/kinds.h"
#include "model/audit/mender.h"
#include "model/project/edits.h"
#include "model/project/objects.h"
#include "tests/scratch.h"

namespace sightline::model {

/// A yard 24 m square, in walls too high to jump, in which faults are planted.
class Auditing : public testing::Test {
protected:
    Auditing() {
        project.blockout[0].size = {26, 1, 26};
        for (const double side : {-12.5, 12.5}) {
            addWall({side, 4, 0}, {1, 8, 26});
            addWall({0, 4, side}, {26, 8, 1});
        }
    }

    void addWall(const dvec3& position, const dvec3& size) {
        addBlock(project, {0, {}, BlockShape::Box, position, noRotation, size});
    }

    core::Shot& addFixed(const std::string& name, const dvec3& position, const std::optional<dvec3>& lookAt = {}) {
        addShot(project, core::fixedType);
        core::Shot& shot = project.rig.shots.back();
        shot.name = name;
        shot.fixed = {position, !lookAt, lookAt.value_or(dvec3(0))};
        return shot;
    }

    core::Zone& addArea(const std::string& name, const dvec3& position, const dvec3& size, const std::string& shot) {
        project.rig.zones.push_back({project.nextId++,
                                     name,
                                     core::ZoneShape::Box,
                                     position,
                                     noRotation,
                                     size,
                                     {},
                                     shot,
                                     {},
                                     0,
                                     0.25,
                                     true,
                                     {},
                                     {}});
        return project.rig.zones.back();
    }

    const Report& run(const AuditOptions& options = {}) {
        played = playAudit(project, std::make_shared<const Geometry>(nullptr, project), options).value();
        return report;
    }

    /// Null if there is none.
    const Finding* found(const std::string& kind, const dvec3& place = dvec3(0), double within = 100) const {
        const auto finding = std::ranges::find_if(report.findings, [&](const Finding& each) {
            return nameOf(each.kind) == kind && glm::distance(each.worst().position, place) <= within;
        });
        return finding != report.findings.end() ? &*finding : nullptr;
    }

    void expectFound(const std::string& kind, const dvec3& place, double within, const std::string& object) {
        run();
        ASSERT_NE(found(kind, place, within), nullptr) << kind;
        EXPECT_THAT(found(kind, place, within)->objects, testing::Contains(object));
    }

    /// The worst finding of a kind.
    void applyFix(const std::string& kind) {
        ASSERT_NE(found(kind), nullptr);
        const Finding chosen = *found(kind);
        const Mending mending =
            mend(played, {[&](const Finding& finding) { return finding.message == chosen.message; }});
        ASSERT_THAT(mending.mends, testing::Not(testing::IsEmpty()));
        project = mending.result.audit->project();
        played = mending.result;
    }

    Project project = emptyProject();
    PlayedAudit played;
    const std::shared_ptr<const Audit>& audit = played.audit;
    const Report& report = played.report;
};

} // namespace sightline::model
