#pragma once

#include "core/movement/navigator.h"
#include "tests/support/boards.h"

#include <functional>

namespace escarp::test {

/// A drawn level and a unit on it, of the team `player`. Every question goes to a new navigator.
struct Scene {
    explicit Scene(const std::vector<std::string>& rows, GridShape shape = GridShape::Square)
        : level(levelFromRows(rows, shape)), type(level.rules.unitTypes.front()) {}

    void addDeck(Place place, int height);
    void change(Place place, const std::function<void(TileDetail&)>& edit);
    void addWall(Place place, Side side, const Wall& wall = {});
    /// An archer, who has a zone of control, or a knight, who has none.
    void addUnit(Place place, const std::string& kind, const std::string& team);

    std::vector<Reached> range(RangeOptions options = {}) const;
    /// Whether the unit can end this turn there.
    bool lit(Place place) const;
    std::optional<Route> route(const std::vector<Place>& stops, RouteOptions options = {}) const;
    /// Of the best route, or `none`.
    std::string costTo(Place target) const;
    /// The reason, then the step: `no ground: 0,0 > 1,0`. Empty if there is none.
    std::string whyNot(Place target) const;

    Level level;
    UnitType type;
    MoveState start{};

private:
    template <typename Question>
    auto ask(const Question& question) const;
};

/// Adds or replaces the object `id` on a tile, and returns it.
GameObject addObject(Level& level, const std::string& id, const std::string& type, Place place,
                     Properties properties = {});
GameObject addEdgeObject(Level& level, const std::string& id, const std::string& type, Place place, Side side,
                         Properties properties = {});
inline EntityReference referToObject(std::string id) {
    return EntityReference::to<GameObject>({std::move(id)});
}

/// The places of a route, with `|` where a turn ends: `0,0 1,0 | 2,0`. `none` for no route.
std::string drawn(const std::optional<Route>& route);

} // namespace escarp::test
