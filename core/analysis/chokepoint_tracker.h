#pragma once

#include "core/analysis/chokepoints.h"
#include "core/analysis/level_tracker.h"

namespace escarp {

/// `findChokepoint` for successive versions of a level. It keeps the answer for as long as a check near each edit
/// proves that the maximum flow and its minimum cuts are the same, and searches the whole board again otherwise.
class ChokepointTracker {
public:
    /// The result is valid until the next call.
    const Chokepoint& update(const Level& level, const UnitType& type, const AnalysisEndpoint& from,
                             const AnalysisEndpoint& to, const WorkProgress& progress);
    std::size_t getWorkCount() const { return m_tracker.getWorkCount(); }

private:
    /// Whether the answer for `before` holds for the tracker's level, which differs by `changes`.
    bool staysValid(const Level& before, const LevelChanges& changes);

    LevelTracker m_tracker;
    UnitType m_type;
    std::array<AnalysisEndpoint, 2> m_ends;
    std::optional<Chokepoint> m_chokepoint; ///< None after a cancelled search.
    std::optional<FlowCertificate> m_certificate;
};

} // namespace escarp
