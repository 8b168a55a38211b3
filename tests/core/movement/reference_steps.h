#pragma once

#include "core/movement/navigator.h"

namespace escarp::test {

struct ReferenceStep {
    Place to{};
    StepKind kind = StepKind::Walk;
    Cost cost{};
    Cost costIfOdd{};
    bool countsDiagonal = false;
};

/// The steps of docs/movement.md, worked out from the level with no tables and none of the navigator's code.
class ReferenceSteps {
public:
    ReferenceSteps(const Level& level, const UnitType& type, const Mover& mover);

    /// To places that the unit may enter. For a teleporter, to the next cells of its straight-line distance.
    const std::vector<ReferenceStep>& from(Place place);
    bool canStop(Place place) const;
    bool inZone(Place place) const;
    bool canEnter(Place place) const;
    bool hasTile(Place place) const { return m_level.board.at(place).exists(); }
    /// Whether the unit, standing on `place`, would be next to `target` or to the unit on it.
    bool touches(Place place, Place target) const;

private:
    using Extra = std::optional<Cost>; ///< On top of the ground's cost. Nothing if the way is shut.

    const TileDetail& detailAt(Place place) const { return m_level.board.detail(m_level.board.at(place)); }
    void modifyDetail(Place place, const std::function<void(TileDetail&)>& modify);
    /// None if the object has no effect.
    std::optional<TraversalOverride> getEffect(const GameObject& object) const;
    void applyObjects();
    bool isAlly(const Unit& unit) const;
    std::vector<Place> column(Cell cell) const;
    double height(Place place, std::initializer_list<Side> towards = {}) const;
    double roof(Place place) const;
    Place levelWith(Place place, Cell cell) const;
    std::vector<Place> feet(Place place, int size) const;
    bool adjacent(Place one, Place other) const;
    std::vector<const Unit*> unitsOn(Place place) const;
    bool fits(Place place) const;
    Cost groundCost(Place place) const;

    std::optional<double> climb(Place from, double leaving, Place to, double arriving) const;
    Extra wallToll(Place from, Place to, Side side) const;
    bool edgeOpen(Place from, Place to, Side side) const;
    Extra sideToll(Place from, Place to, Side side) const;
    Extra climbCost(Place from, Place to, std::initializer_list<Side> out, std::initializer_list<Side> in) const;
    bool blocksDiagonal(Place from, Place beside, Place to, Side first, Side second) const;
    bool hinders(Place place) const;
    bool canLeapOver(Place start, Place place, double leaving, double arriving) const;
    bool isLeapBlockedAt(Cell cell, Place from) const;
    Extra cornerToll(Place from, Place to, Side first, Side second) const;
    Extra leapExtra(Place from, Place to, Side side, int gap) const;
    void addStraight(Place place, Side side, std::vector<ReferenceStep>& steps) const;
    void addDiagonal(Place place, Side first, std::vector<ReferenceStep>& steps) const;

    Level m_level; ///< The effects of its objects on the movement type are on its tiles.
    const UnitType& m_type;
    Grid m_grid;
    CellRect m_bounds;
    int m_size;
    bool m_teleports;
    bool m_diagonals;
    TeamId m_team;
    std::multimap<Place, const Unit*> m_others;
    std::map<Place, std::vector<ReferenceStep>> m_steps;
};

} // namespace escarp::test
