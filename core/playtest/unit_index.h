#pragma once

#include "core/playtest/battle.h"
#include "core/playtest/place_table.h"
#include "core/playtest/roster.h"

#include <bit>

namespace escarp::playtest {

/// The positions and the order of play of a battle's units, so that no action has to visit all of them.
class UnitIndex {
public:
    /// With no more units than this, a scan of all is the fastest query.
    static constexpr std::size_t maxScannedCount = 32;

    /// `places` must outlive the index.
    explicit UnitIndex(PlaceTable& places) : m_places(places) {}

    void updateUnit(const Battle& battle, int unit);
    void updateAll(const Battle& battle);
    /// Differs after any unit has moved, arrived or left.
    std::uint64_t getRevision() const { return m_revision; }
    /// Differs after anything but a move or a use of an item by the team whose turn it is, or a hit that defeats no
    /// unit.
    std::uint64_t getTurnRevision() const { return m_turnRevision; }
    Node getNode(int unit) const { return m_entries[unit].node; }
    bool isLarge() const { return m_entries.size() > maxScannedCount; }

    /// Calls `visit(int)`, in no particular order, for each unit on the board whose own cell is in `cells`.
    template <typename Visit>
    void forEachUnitIn(CellRect cells, const Visit& visit) {
        // Whether a unit is inside is unpredictable, so this has no branch.
        const auto isInside = [&](int unit) {
            const Entry& entry = m_entries[unit];
            const int margins = (entry.place.x - cells.min.x) | (cells.max.x - entry.place.x) |
                                (entry.place.y - cells.min.y) | (cells.max.y - entry.place.y);
            return (margins | (static_cast<int>(entry.isOnBoard) - 1)) >= 0;
        };
        if (!isLarge()) {
            m_visitCount += m_entries.size();
            std::uint32_t insideBits = 0;
            for (int unit = 0; unit < std::ssize(m_entries); ++unit) {
                insideBits |= static_cast<std::uint32_t>(isInside(unit)) << unit;
            }
            for (; insideBits != 0; insideBits &= insideBits - 1) {
                visit(std::countr_zero(insideBits));
            }
            return;
        }
        const auto visitIfInside = [&](int unit) {
            if (isInside(unit)) {
                visit(unit);
            }
        };
        const Place first = getBucketKey(cells.min);
        const Place last = getBucketKey(cells.max);
        if (std::int64_t{last.x - first.x + 1} * (last.y - first.y + 1) > std::ssize(m_entries) / 2) {
            m_visitCount += m_entries.size();
            for (int unit = 0; unit < std::ssize(m_entries); ++unit) {
                visitIfInside(unit);
            }
            return;
        }
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                if (const Node bucket = m_bucketKeys.findNode({x, y}); bucket != invalidNode) {
                    m_visitCount += m_buckets[bucket].size();
                    std::ranges::for_each(m_buckets[bucket], visitIfInside);
                }
            }
        }
    }
    /// How many units `forEachUnitIn` has examined.
    std::size_t getVisitCount() const { return m_visitCount; }

    /// Call it when units have become `Stage::Ready`.
    void invalidateTurnOrder() {
        m_hasTurnOrder = false;
        ++m_turnRevision;
    }
    /// The unit that the AI plays next, in an order that the battle's RNG draws. `invalidIndex` if all are done.
    int findNextUnit(const Roster& roster, const Battle& battle);

private:
    struct Entry {
        Place place{};
        Node node = invalidNode;
        bool isOnBoard = false;
    };

    static Place getBucketKey(Cell cell) { return {cell.x >> 3, cell.y >> 3}; }
    std::vector<int>& getBucket(Place place);

    PlaceTable& m_places;
    std::vector<Entry> m_entries; ///< By unit.
    PlaceTable m_bucketKeys;
    std::vector<std::vector<int>> m_buckets;                ///< Of the units on the board, if `isLarge`.
    std::vector<std::pair<std::uint64_t, int>> m_turnOrder; ///< A min-heap.
    bool m_hasTurnOrder = false;
    std::uint64_t m_revision = 0;
    std::uint64_t m_turnRevision = 0;
    std::size_t m_visitCount = 0;
};

/// Holds every cell of any board.
constexpr CellRect allCells{{-4 * limits::coordinate, -4 * limits::coordinate},
                            {4 * limits::coordinate, 4 * limits::coordinate}};

} // namespace escarp::playtest
