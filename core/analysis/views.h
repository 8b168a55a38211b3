#pragma once

#include "core/analysis/chokepoints.h"
#include "core/analysis/fairness.h"
#include "core/analysis/overlay.h"

// Each analysis as colours with a legend. Where the level lacks what one needs, its summary says what to place.
namespace escarp {

/// Computes the overlays of successive versions of a level. It keeps the state of the analysis that was last asked for,
/// so that the next version costs work only for what has changed. Use it from one thread at a time.
class ViewTracker {
public:
    ViewTracker();
    ~ViewTracker();

    Overlay getThreatView(const Level& level, const TeamId& team, const WorkProgress& progress);
    /// `unit` may be null.
    Overlay getSightView(const Level& level, const Unit* unit, const WorkProgress& progress);
    /// This and the next result are valid until the next call.
    const ArrivalAnalysis& getArrivals(const Level& level, const UnitType& type, const WorkProgress& progress);
    const Chokepoint& getChokepoint(const Level& level, const UnitType& type, const AnalysisEndpoint& from,
                                    const AnalysisEndpoint& to, const WorkProgress& progress);
    Overlay getAsymmetryView(const Level& level, const WorkProgress& progress);
    Overlay getTowerView(const Level& level, const WorkProgress& progress);

    /// The tiles that the current analysis has visited so far, for tests and profiles.
    std::size_t getWorkCount() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

inline Overlay threatView(const Level& level, const TeamId& team, const WorkProgress& progress = {}) {
    return ViewTracker().getThreatView(level, team, progress);
}
inline Overlay sightView(const Level& level, const Unit* unit, const WorkProgress& progress = {}) {
    return ViewTracker().getSightView(level, unit, progress);
}
inline Overlay asymmetryView(const Level& level, const WorkProgress& progress = {}) {
    return ViewTracker().getAsymmetryView(level, progress);
}
inline Overlay towerView(const Level& level, const WorkProgress& progress = {}) {
    return ViewTracker().getTowerView(level, progress);
}
Overlay arrivalView(const ArrivalAnalysis& analysis);
/// What chokepoints can lie between: the sides, then the objectives.
std::vector<AnalysisEndpoint> chokepointEnds(const Level& level);
/// For a level with fewer than two `chokepointEnds`.
Overlay emptyChokepointView();
/// Highlights one cut: `found.tiles` for a `cutIndex` of 0, or else `found.alternatives[cutIndex - 1]`.
Overlay chokepointView(const UnitType& type, const AnalysisEndpoint& from, const AnalysisEndpoint& to,
                       const Chokepoint& found, std::size_t cutIndex = 0);

} // namespace escarp
