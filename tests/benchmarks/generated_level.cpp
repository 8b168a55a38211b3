#include "tests/benchmarks/generated_level.h"

#include "core/formats/presets.h"

#include <cmath>
#include <functional>
#include <random>
#include <set>

namespace escarp::test {
namespace {

void addGround(Level& level, const LevelRecipe& recipe, std::mt19937& random) {
    findById(level.rules.terrains, TerrainId{"forest"})->traversal.everyone.cost = Cost::points(2);
    findById(level.rules.terrains, TerrainId{"water"})->traversal.everyone.cost = Cost::points(3);
    const auto grass = level.board.terrainKey({"grass"});
    const auto forest = level.board.terrainKey({"forest"});
    const auto water = level.board.terrainKey({"water"});
    const auto phase = static_cast<double>(random() % 1000);
    for (int y = 0; y < recipe.side; ++y) {
        for (int x = 0; x < recipe.side; ++x) {
            const double hills = 4 + 2 * std::sin(x * 0.23 + phase) + 2 * std::cos(y * 0.19 + phase);
            const double wetness = std::sin(x * 0.31 + y * 0.13 - phase) + std::sin(y * 0.37 - x * 0.07) +
                                   static_cast<double>(random() % 100) / 100;
            const auto dry = wetness > 1 ? forest : grass;
            level.board.set(
                {x, y}, {static_cast<std::int16_t>(recipe.randomHeights ? static_cast<double>(random() % 8) : hills),
                         wetness > 2 ? water : dry});
        }
    }
}

void addEveryRule(Level& level, std::mt19937& random, const std::function<Place()>& freePlace) {
    level.rules.leftover = Leftover::Lost;
    UnitType& walker = level.rules.unitTypes.front();
    walker.climbCost = Cost::points(1);
    walker.gapJump = 1;
    walker.hasZone = true;
    walker.passesAllies = true;

    Board& board = level.board;
    const std::size_t count = board.tileCount() / 100;
    for (std::size_t index = 0; index < count; ++index) {
        const auto side = static_cast<Side>(random() % level.grid().sideCount());
        const TileDetail slope = level.grid().isHex() ? TileDetail{} : TileDetail{.ramp = Ramp{side}};
        for (const TileDetail& detail : {TileDetail{.walls = {{side, {}}}}, TileDetail{.prop = {"rock"}}, slope}) {
            const Place place = freePlace();
            board.set(place, {board.at(place).height, board.at(place).terrain, board.detailKey(detail)});
        }
        const Place below = freePlace();
        const Place deck = Place::at(below.cell(), 1);
        if (index % 10 == 0) {
            board.set(deck, {static_cast<std::int16_t>(board.at(below).height + 4), board.at(below).terrain});
            const LinkId id{"ladder-" + std::to_string(index)};
            level.links[id] = {.id = id, .from = below, .to = deck};
        }
    }
}

} // namespace

unsigned freshSeed() {
    const char* const given = std::getenv("ESCARP_SEED");
    return given != nullptr ? static_cast<unsigned>(std::stoul(given)) : std::random_device{}();
}

std::string LevelRecipe::name() const {
    return std::to_string(side) + (Grid(shape).isHex() ? " hex" : " square") +
           (randomHeights ? " random " : " smooth ") + std::to_string(units) + (everyRule ? " rules" : "");
}

Level generatedLevel(const LevelRecipe& recipe) {
    Level level{{.grid = Grid(recipe.shape)}, builtInPreset("classic")->rules};
    std::mt19937 random(recipe.seed);
    addGround(level, recipe, random);

    const Place middle{recipe.side / 2, recipe.side / 2};
    std::set<Place> taken{middle};
    const auto freePlace = [&] {
        Place place = middle;
        while (!taken.insert(place).second) {
            place = {static_cast<int>(random() % recipe.side), static_cast<int>(random() % recipe.side)};
        }
        return place;
    };
    for (int index = 0; index < std::min(recipe.units, recipe.side * recipe.side / 4); ++index) {
        const UnitId id{index == 0 ? "hero" : "unit-" + std::to_string(index)};
        level.units[id] = {id, level.rules.unitTypes.front().id, level.settings.teams[index % 2].id,
                           index == 0 ? middle : freePlace()};
    }
    if (recipe.everyRule) {
        addEveryRule(level, random, freePlace);
    }
    return level;
}

Level createAnalysisLevel(const LevelRecipe& recipe) {
    Level level = generatedLevel(recipe);
    const int last = recipe.side - 1;
    level.regions[{"keep"}] = {{"keep"}, "Keep", RegionKind::Objective, {}, {{last, last / 2}}};
    level.lanes[{"lane"}] = {
        {"lane"}, "Lane", {{0, 0}, {last / 2, last / 3}, {last, last}}, {level.rules.unitTypes.front().id}};
    level.rules.terrains.front().buildable = true;
    level.rules.unitTypes.back().loadout.items.push_back({.range = {2, 5, true}});
    std::size_t index = 0;
    level.units.modifyEach(
        [&](Unit& unit) { unit.type = level.rules.unitTypes[index++ % level.rules.unitTypes.size()].id; });
    return level;
}

} // namespace escarp::test
