#include "tests/runtime/conformance_level.h"

#include "tests/core/movement/random_battle.h"
#include "tests/core/movement/scene.h"
#include "tests/support/art.h"
#include "tests/support/boards.h"

namespace escarp::test {
namespace {

/// Five square boards, one for each rule for diagonals, and then the four hex layouts.
RandomBattle drawBattleOnGrid(unsigned index, int side) {
    const unsigned variant = index % 9;
    const auto shape = static_cast<GridShape>(variant < 5 ? 0 : variant - 4);
    for (unsigned seed = index * 1000;; ++seed) {
        RandomBattle battle(seed, side);
        if (battle.level.grid().shape() == shape &&
            (variant >= 5 || battle.level.rules.diagonals == static_cast<Diagonals>(variant))) {
            return battle;
        }
    }
}

/// Defines what `RandomBattle` leaves unknown on purpose, and adds weapons and effects on sight.
void completeRules(RandomBattle& battle) {
    Rules& rules = battle.level.rules;
    rules.movementTypes.push_back({{"fly"}, "Fly"});
    rules.terrains.push_back({{"unknown"}, "Marsh", 0, {{.cost = Cost::parse("7/3")}}});
    rules.unitTypes[0] = battle.type;
    rules.unitTypes[1].movementType = rules.unitTypes[2].movementType = {"walk"};
    rules.unitTypes[1].loadout.items = {{.range = {2, 4, true}}, {.range = {1, 1}}};
    rules.unitTypes[1].gapJump = 2;
    rules.unitTypes[1].leapStyle = LeapStyle::Horizontal;
    UnitType flier{.id = {"unknown"}, .name = "Flier", .movementType = {"fly"}};
    applyStyleDefaults(flier, battle.oneIn(3) ? MoveStyle::Teleport : MoveStyle::Fly);
    rules.unitTypes.push_back(flier);
    rules.objectTypes.push_back({.id = {"unknown"}});
    for (ObjectType& type : rules.objectTypes) {
        for (ObjectEffect& effect : type.effects) {
            effect.blocksSight = effect.blocksSight || (type.id.text != "door" && battle.oneIn(2));
        }
    }
}

void completeEntities(RandomBattle& battle) {
    Level& level = battle.level;
    level.links.modifyEach([](Link& link) { link.to.layer %= 9; });
    level.units.modifyEach([&](Unit& unit) {
        if (battle.oneIn(4)) {
            unit.move = Cost{Cost::perPoint / 2 * (3 + battle.below(9))};
        }
        if (battle.oneIn(4)) {
            unit.items = {{.range = {battle.below(2) + 1, 3, battle.oneIn(2)}}};
        }
    });
    level.regions[{"camp"}] = {{"camp"}, "Camp", RegionKind::Objective, {"enemy"}, {battle.anyPlace()}};
    addObject(level, "schlüssel", "key", battle.anyPlace(),
              {{"tint", ColourValue{0x86b562}}, {"home", battle.anyPlace()}, {"weight", 1.5}, {"label", "brass"}});
    addObject(level, "gate", "door", battle.anyPlace(), {{"key", EntityReference::to<GameObject>({"schlüssel"})}});
    addObject(level, "lever", "switch", battle.anyPlace(),
              {{"targets", PropertyList{{EntityReference::to<GameObject>({"gate"})}}}});
}

void addConformanceArt(RandomBattle& battle) {
    ArtLibrary& library = battle.level.rules.art.detach();
    library.tilesets = {createSheet("ground"), createSheet("decor")};
    library.terrains[{"grass"}].top = {{{"ground"}, 1}, {{"ground"}, 2}};
    library.sprites[{ArtSubjectKind::UnitType, "walk"}] = {{"decor"}, 9};
    addArtLayer(battle.level, "flowers", {{battle.anyPlace(), {{"decor"}, 3}}, {battle.anyPlace(), {{"decor"}, 4}}});
}

} // namespace

Level createConformanceLevel(unsigned index, int side) {
    RandomBattle battle = drawBattleOnGrid(index, side);
    battle.drawRuleVariants();
    battle.drawScenario();
    completeRules(battle);
    completeEntities(battle);
    if (index % 4 == 0) {
        addConformanceArt(battle);
    }
    return battle.level;
}

Level createCorridorLevel(Diagonals diagonals) {
    const std::string open = "......";
    const std::string walls = "######";
    Level level =
        levelFromRows({open, walls, open, walls, open, walls, open, "##.###", walls, walls, open, "~~~~~~", open});
    level.rules.diagonals = diagonals;
    level.rules.difficultDiagonals = DifficultDiagonals::OneAndAHalf;
    level.rules.corners = Corners::Neither;
    level.settings.teams[0].alliance = level.settings.teams[2].alliance = "crown";
    level.rules.unitTypes[0].passesAllies = true;
    level.rules.unitTypes.push_back({.id = {"guard"}, .movementType = {"walk"}, .hasZone = true, .ignoresZones = true});
    level.rules.unitTypes.push_back({.id = {"mage"}, .movementType = {"walk"}, .reach = ReachStyle::Distance});
    level.units[{"blocker"}] = {{"blocker"}, {"walk"}, {"enemy"}, {2, 0}};
    level.units[{"ally"}] = {{"ally"}, {"walk"}, {"neutral"}, {2, 2}};
    level.units[{"sentry"}] = {{"sentry"}, {"guard"}, {"enemy"}, {2, 7}};
    Tile walled = level.board.at({2, 4});
    walled.detail = level.board.detailKey({.walls = {{0, Wall()}}});
    level.board.set({2, 4}, walled);
    return level;
}

} // namespace escarp::test
