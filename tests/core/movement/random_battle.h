#pragma once

#include "core/movement/navigator.h"

#include <random>

namespace escarp::test {

/// A level and a mover with every setting drawn from a seed. The board lies across the origin, where pages meet.
class RandomBattle {
public:
    RandomBattle(unsigned seed, int side);

    int below(int bound) { return static_cast<int>(m_random() % static_cast<unsigned>(bound)); }
    bool oneIn(int odds) { return below(odds) == 0; }
    /// Usually one with a tile.
    Place anyPlace();
    /// Changes tiles, links, units or rules, and says what it changed.
    ChangeSet edit();
    /// Also draws solid corners, fixed difficult diagonals and horizontal leaps. The board stays as it is.
    void drawRuleVariants();
    /// Also draws objects of every placement, an alliance and reinforcements. `edit` then changes those too.
    void drawScenario();

    Mover mover() const { return {start, {"player"}, {"self"}, &m_others}; }

    Level level;
    UnitType type;
    MoveState start;

private:
    Cost anyCost();
    void drawRules();
    void drawType();
    Tile drawTile(int layer);
    LinkId drawLink();
    void drawUnits();
    void drawObjectTypes();
    GameObject drawObject();
    ChangeSet editScenario();

    std::mt19937 m_random;
    int m_side;
    int m_layers = 1;
    int m_clutter = 1; ///< One tile in so many has each oddity.
    int m_relief = 1;
    bool m_hasScenario = false;
    Occupancy m_others;
};

/// As text, so that a difference shows where it is.
std::string spelled(const std::optional<Route>& route);

} // namespace escarp::test
