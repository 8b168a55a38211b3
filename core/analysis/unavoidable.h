#pragma once

#include "core/analysis/place_map.h"
#include "core/base/progress.h"
#include "core/movement/navigator.h"

namespace escarp {

/// Whether a step is a diagonal that depends on the two cells beside it, so that closing a tile can remove it without
/// touching its ends. Unless corners are solid, the unit could also take a detour of two straight steps.
bool isShortcut(const Level& level, Place from, const OnwardStep& step);

/// Under `Corners::Solid` a closed tile need not block the diagonals past it: it may lie low, or be of such a terrain.
class SolidCorners {
public:
    SolidCorners(const Level& level, const UnitType& type);

    /// True only if `side` lies beside the diagonal from `from` to `to`, and closing any tile under it blocks that.
    bool blocksWhenClosed(Place from, Place side, Place to) const;

private:
    const Level& m_level;
    int m_footprint;
    int m_bodyHeight;
    std::vector<bool> m_blocksCorners; ///< By terrain key.
};

/// Closes a tile to every movement type, as a tower does.
void closeTile(Board& board, Place place);

struct UnavoidablePlaces {
    std::vector<Place> certain{}; ///< In order, both ends included. Empty if there is no path.
    /// Under solid corners: all other tiles whose closing might block every path. Most of them will not.
    std::vector<Place> possible{};
};

class FirmSteps;

/// The places that every path between two places depends on, for a unit of one cell and successive versions of a level.
///
/// A search takes time linear in the path where that has detours, and at most linear in what can be reached. It leaves
/// a certificate: the steps of the path and its detours, and the closed set of places before each unavoidable one.
/// After an edit, only the part of the certificate near the edit is verified.
class UnavoidablePlaceTracker {
public:
    UnavoidablePlaceTracker(Place from, Place to) : m_from(from), m_to(to) {}

    /// `cells` are those of a `LevelChanges`. Replace the tracker after a reset, or a change of unit types or bounds.
    void invalidate(std::span<const CellRect> cells);
    UnavoidablePlaces update(const Level& level, Navigator& navigator, const WorkProgress& progress);

    /// The places that it has memory for.
    std::size_t getSize() const { return m_size; }
    /// The places that it has visited so far.
    std::size_t getWorkCount() const { return m_workCount; }

private:
    /// Sets the certificate for `m_path`.
    void search(const Grid& grid, FirmSteps& steps, const WorkProgress& progress);
    /// Whether the certificate holds for the steps from `places`. It adds to a closed set what that newly leads to.
    bool verifyCertificate(FirmSteps& steps, std::vector<Place> places);

    Place m_from;
    Place m_to;
    std::vector<Place> m_path;
    std::vector<int> m_unavoidablePositions; ///< On the path, from 1 and ascending.
    /// On the path: the position. Off it: minus the position at which the search found the place, or 0.
    PlaceMap<int> m_marks;
    std::vector<std::pair<Place, Place>> m_requiredSteps; ///< Sorted.
    bool m_hasCertificate = false;
    std::vector<CellRect> m_staleCells;
    std::size_t m_size = 0;
    std::size_t m_workCount = 0;
};

} // namespace escarp
