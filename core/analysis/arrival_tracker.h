#pragma once

#include "core/analysis/arrival_field.h"
#include "core/analysis/fairness.h"

namespace escarp {

/// `computeArrivals` for successive versions of a level. It repairs one field for each start, as long as those fit in
/// its memory, and searches them afresh otherwise.
class ArrivalTracker {
public:
    /// The result is valid until the next call.
    const ArrivalAnalysis& update(const Level& level, const UnitType& type, const WorkProgress& progress);
    std::size_t getWorkCount() const { return m_tracker.getWorkCount(); }

private:
    struct Standing;
    /// Of one tile, before the contested line is drawn.
    struct Race {
        FirstArrival first{};
        bool isClose = false; ///< Another side is there at most one turn later.
    };
    struct Start {
        std::string key{};
        std::uint16_t side = 0;
        std::unique_ptr<ArrivalField> field{}; ///< Null if it is not kept.
    };

    void follow(const Level& level, const UnitType& type);
    void updateField(std::size_t startIndex, const WorkProgress& progress);
    void markStale(CellRect cells);
    void addStandings(const Start& start, std::span<const PlaceNumbers::Slot> slots, std::span<Standing> standings);
    bool bordersAnotherSide(Place place, std::uint16_t side) const;
    void drawChunk(PlaceNumbers::Slot slot);

    LevelTracker m_tracker;
    UnitType m_type;
    std::vector<Start> m_starts;
    bool m_keepsFields = true;
    std::vector<std::uint8_t> m_isStale; ///< By slot.
    std::vector<Race> m_races;           ///< By number.
    ArrivalAnalysis m_analysis;
};

} // namespace escarp
