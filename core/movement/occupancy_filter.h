#pragma once

#include "core/movement/navigator.h"
#include "core/movement/neighbourhood.h"
#include "core/movement/step_rule.h"

namespace escarp::movement {

/// The other units that matter to a unit with its place on one surface. Each may be null.
struct Presence {
    const Unit* occupant = nullptr; ///< Keeps it from stopping there.
    const Unit* blocker = nullptr;  ///< Keeps it from entering.
    const Unit* guard = nullptr;    ///< Has it in a zone of control.
};

/// The part of the step rule that concerns other units.
class OccupancyFilter {
public:
    OccupancyFilter(const StepRule& rule, const Mover& mover);

    void setMover(const Mover& mover);
    bool isBoardEmpty() const { return m_others.empty(); }
    /// False if no zone of control can affect the mover.
    bool mayMeetZones() const { return m_meetsZones && !m_others.empty(); }

    const TeamId& getTeam() const { return m_team; }
    /// For a mover that this `surrounds`. On an empty board the team affects only explanations.
    void setTeam(const TeamId& team) { m_team = team; }
    /// Whether this is also the filter for `mover`.
    bool surrounds(const Mover& mover) const;
    /// Those that cover `place`, the mover apart.
    std::vector<const Unit*> unitsAt(Place place) const;
    Presence at(Place place) const;
    /// Whether `at(place)` has an occupant.
    bool isOccupied(Place place) const;
    /// Why a unit cannot enter `place`, given whether the ground there would let it stop.
    StepRejection rejection(Place place, const Presence& presence, bool canStopHere) const;
    /// Applies the other units to `flags`, which hold the ground's flags for the page `key`. Returns how many it
    /// examined.
    std::size_t applyToPage(Place key, StepPage::Flags& flags);
    /// Calls `visit(CellRect)` with the footprint of each unit that the mover cannot pass and that may touch `cells`.
    template <typename Visit>
    void forEachBlockerFootprint(CellRect cells, const Visit& visit) {
        for (const Unit* const unit : collectOthers(cells)) {
            if (const Cell cell = unit->place.cell(); !canPass(*unit)) {
                visit(grown({cell, cell}, 0, getFootprint(*unit) - 1));
            }
        }
    }
    /// The surface of a unit that blocks the leap from `from` to `to` across `side`. Only horizontal leaps have one.
    StepRejection findLeapRejection(Place from, Place to, Side side) const;

private:
    bool isSelf(const Unit& unit) const { return !m_self.empty() && unit.id == m_self; }
    int getFootprint(const Unit& unit) const { return std::max(m_rule->level().footprintOf(unit.type), 1); }
    /// The other units that can affect a mover whose place is in `cells`. Valid until the next call.
    std::span<const Unit* const> collectOthers(CellRect cells);
    bool isAlly(const Unit& unit) const;
    bool canPass(const Unit& unit) const;
    bool blocksEntry(const Unit& unit) const { return !canPass(unit) && !m_rule->teleports(); }
    /// Whether a unit on `place` that the mover cannot pass overlaps its body at `leapHeight`, in half steps.
    bool blocksLeap(Place place, int leapHeight) const;
    bool guards(const Unit& unit) const;

    const StepRule* m_rule;
    Occupancy m_others;
    TeamId m_team;
    UnitId m_self;
    bool m_meetsZones;
    std::vector<const Unit*> m_nearbyUnits;
    std::vector<Presence> m_presences; ///< Of single surfaces, during `applyToPage`. All empty otherwise.
    std::vector<Place> m_markedPlaces; ///< Those whose entry in `m_presences` is not empty.
};

} // namespace escarp::movement
