// Times `check` and `report` in this process on inputs of two sizes, along each axis that the limits allow.
#include "core/analysis/problems.h"
#include "core/analysis/report.h"
#include "tests/benchmarks/analysis_levels.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/boards.h"

#include <cmath>

namespace escarp::test {
namespace {

/// Has about `scale` times `tileCount` tiles, a unit in two corners, and a wall where `isWall(Place, side)`.
Level createArena(int tileCount, int scale, const std::function<bool(Place, int)>& isWall = {}) {
    const auto side = static_cast<int>(std::lround(std::sqrt(tileCount * scale)));
    Level level = flatLevel(side, side);
    level.rules.terrains.front().buildable = true;
    for (int index = 0; isWall && index < side * side; ++index) {
        if (const Place place{index % side, index / side}; isWall(place, side)) {
            level.board.set(place, {9, level.board.terrainKey({"wall"})});
        }
    }
    level.units[{"hero"}] = {{"hero"}, {"walk"}, {"player"}, {0, 0}};
    level.units[{"boss"}] = {{"boss"}, {"walk"}, {"enemy"}, {side - 2, side - 2}};
    return level;
}

void addLane(Level& level, const std::string& id, Place from, Place to) {
    level.lanes[{id}] = {{id}, id, {from, to}, {{"walk"}}};
}

Level createMaze(int scale) {
    Level level = createArena(50 * 50, scale, [](Place place, int side) {
        return place.y % 3 == 2 && (place.y % 2 == 0 ? side - 1 - place.x : place.x) >= 2;
    });
    level.rules.unitTypes.front().footprint = 2;
    level.units.clear();
    addLane(level, "lane", {0, 0}, {0, level.board.bounds().max.y - 1});
    return level;
}

Level createSiege(int scale) {
    Level level = createArena(128 * 128, scale, [](Place place, int side) { return place.x == side / 2; });
    level.rules.unitTypes.front().loadout.items.push_back({.range = {1, limits::attackRange, true}});
    return level;
}

Level createFords(int scale) {
    Level level = createArena(80 * 80, scale, [](Place place, int) { return place.x % 2 == 1; });
    level.rules.terrains.back().traversal = {{.access = Access::PassOnly}};
    level.rules.leftover = Leftover::Lost;
    level.rules.diagonals = Diagonals::Euclidean;
    level.rules.unitTypes.front().move = Cost::points(100);
    level.rules.unitTypes.front().climb = level.rules.unitTypes.front().drop = std::nullopt;
    return level;
}

Level createDecks(int scale) {
    Level level = createArena(200 * 200, scale);
    Board(level.board).forEachTile([&](Place place, Tile tile) {
        for (int layer = 1; layer < limits::layers; ++layer) {
            level.board.set(Place::at(place.cell(), layer), {static_cast<std::int16_t>(4 * layer), tile.terrain});
        }
    });
    return level;
}

/// A board of 128 by 128, after `count` times `scale` calls of `add(Level&, id, Place)`, each with another place.
auto repeat(int count, const std::function<void(Level&, const std::string&, Place)>& add) {
    return [=](int scale) {
        Level level = createArena(128 * 128, 1);
        for (int index = 0; index < count * scale; ++index) {
            add(level, std::to_string(index), {index * 37 % 127, index * 37 / 127 % 128});
        }
        return level;
    };
}

std::vector<std::pair<std::string, std::function<Level(int)>>> listGrowthRows() {
    return {{"maze for a large creep", createMaze},
            {"range 64 behind a wall", createSiege},
            {"move 100 over fords", createFords},
            {"eight full layers", createDecks},
            {"doors and keys", [](int scale) { return createDungeon(scale == 1 ? 40 : 128, true); }},
            {"tower range 64",
             [](int scale) {
                 Level level = createArena(300 * 300, scale);
                 level.rules.towerTypes.front().range = limits::attackRange;
                 addLane(level, "lane", {0, 0}, Place::at(level.board.bounds().max, 0));
                 return level;
             }},
            {"links on one tile",
             repeat(3000, [](Level& level, const std::string& id,
                             Place place) { level.links[{id}] = {.id = {id}, .from = {5, 5}, .to = place}; })},
            {"units on one tile", repeat(3000, [](Level& level, const std::string& id,
                                                  Place) { level.units[{id}] = {{id}, {"walk"}, {"enemy"}, {5, 5}}; })},
            {"teams", repeat(6,
                             [](Level& level, const std::string& id, Place place) {
                                 level.settings.teams.push_back({{id}, id});
                                 level.units[{id}] = {{id}, {"walk"}, {id}, place};
                             })},
            {"objectives",
             repeat(400, [](Level& level, const std::string& id,
                            Place place) { level.regions[{id}] = {{id}, id, RegionKind::Objective, {}, {place}}; })},
            {"lanes", repeat(25, [](Level& level, const std::string& id,
                                    Place place) { addLane(level, id, place, {127 - place.x, 127 - place.y}); })},
            {"events that change tiles", repeat(400, [](Level& level, const std::string& id, Place place) {
                 level.regions[{id}] = {{id}, id, RegionKind::Area, {}, {place}};
                 ScenarioEvent& event = level.settings.scenario.events.emplace_back({{id}});
                 event.actions.push_back(
                     {.kind = ActionKind::ChangeTiles, .target = EntityReference::to<Region>({id})});
                 event.actions.back().height = 1;
             })}};
}

} // namespace

Level createDungeon(int side, bool hasDoors) {
    Level level;
    level.rules.movementTypes = {{{"foot"}}};
    level.rules.terrains = {{{"floor"}}, {.id = {"wall"}, .traversal = {{.access = Access::Closed}}}};
    level.rules.unitTypes = {{.id = {"knight"}, .movementType = {"foot"}}};
    for (int index = 0; index < side * side; ++index) {
        const Place place{index % side, index / side};
        const bool isWall = place.x % 4 == 3 || place.y % 4 == 3;
        const bool isGap = isWall && (place.x % 4 == 1 || place.y % 4 == 1);
        level.board.set(place, {0, level.board.terrainKey({isWall && !isGap ? "wall" : "floor"})});
        if (isGap && hasDoors) {
            const Place room{place.x / 4 * 4, place.y / 4 * 4};
            const ObjectId key{"key-" + room.toString()};
            level.objects.emplace(key, {.type = {"key"}, .places = {room}});
            level.objects.emplace(
                {"door-" + place.toString()},
                {.type = {"door"}, .places = {place}, .properties = {{"key", EntityReference::to<GameObject>(key)}}});
        }
    }
    level.units[{"hero"}] = {{"hero"}, {"knight"}, {"player"}, {1, 1}};
    level.units[{"boss"}] = {{"boss"}, {"knight"}, {"enemy"}, {side - 3, side - 3}};
    level.regions[{"throne"}] = {{"throne"}, "Throne", RegionKind::Objective, {"player"}, {{side - 2, side - 2}}};
    return level;
}

void printGrowthRows(std::string_view filter) {
    printHeading("Ten times the size", "large", "small");
    for (const auto& [name, createLevel] : listGrowthRows()) {
        if (!name.contains(filter)) {
            continue;
        }
        const Level small = createLevel(1);
        const Level large = createLevel(10);
        const auto check = [](const Level& level) {
            WorkProgress progress;
            ProblemFinder().find(level, progress);
        };
        printRow("check: " + name, {secondsFor([&] { check(large); }), secondsFor([&] { check(small); })},
                 "at most 12x");
        printRow("report: " + name, {secondsFor([&] { reportOn(large); }), secondsFor([&] { reportOn(small); })},
                 "at most 12x");
    }
}

} // namespace escarp::test
