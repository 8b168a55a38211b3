#pragma once

#include "core/playtest/ai.h"
#include "tests/support/boards.h"
#include "tests/support/scenarios.h"

#include <QString>

namespace escarp::test {

/// A drawn level with swords, axes and lances that never miss, and a battle on it. Units are numbered as they are
/// added.
struct Field {
    explicit Field(const std::vector<std::string>& rows, GridShape shape = GridShape::Square)
        : level(levelFromRows(rows, shape)) {
        level.rules.combat.weaponKinds = {
            {{"sword"}, "Sword", {{"axe"}}}, {{"axe"}, "Axe", {{"lance"}}}, {{"lance"}, "Lance", {{"sword"}}}};
        level.rules.combat.advantageHitChance = 0;
        for (const WeaponKind& kind : level.rules.combat.weaponKinds) {
            UnitType type = level.rules.unitTypes.front();
            type.id = {kind.id.text};
            type.move = Cost::points(2);
            type.loadout = {10, {{kind.name, ItemUse::Weapon, 4, 100, {}, kind.id}, {"Vial", ItemUse::Vial, 5}}};
            level.rules.unitTypes.push_back(type);
        }
    }

    UnitType& type(const char* id) { return *findById(level.rules.unitTypes, UnitTypeId{id}); }
    Unit& add(const char* team, const char* typeId, Place place, Orders orders = Orders::Attack) {
        const UnitId id{std::to_string(100 + level.units.size())};
        return level.units[id] = {.id = id, .type = {typeId}, .team = {team}, .place = place, .orders = orders};
    }
    playtest::Battle& begin(std::uint64_t seed = 1) {
        std::ignore = playtest::buildRoster(level).value(); // It throws for a level that cannot be played.
        queryCache.emplace(level);
        return battle = playtest::beginBattle(*queryCache, playtest::CounterRng(seed));
    }
    playtest::Plan plan(int unit) { return playtest::decide(*queryCache, battle, unit); }

    void allyNeutral() { level.settings.teams[0].alliance = level.settings.teams[2].alliance = "good"; }
    void addCondition(BattleCondition condition) { level.settings.scenario.conditions.push_back(std::move(condition)); }

    Result<Route> move(int unit, Place to) { return playtest::move(*queryCache, battle, unit, to); }
    Result<std::vector<playtest::Blow>> attack(int unit, int target) {
        return playtest::attack(*queryCache, battle, unit, target);
    }
    Result<int> interact(int unit, const char* object) {
        return playtest::interact(*queryCache, battle, unit, {object});
    }
    void endTurn() { playtest::endTurn(*queryCache, battle); }
    void endRound() {
        for (const int round = battle.round; battle.round == round && !battle.over;) {
            endTurn();
        }
    }

    bool isUsed(const char* object) const { return isObjectUsed(battle.scenario->state.getLevel(), object); }
    /// `Player: Throne is seized`, `draw: ...` or `not over`.
    QString getResult() const {
        const int winner = battle.outcome.winner;
        const std::string name = winner == playtest::invalidIndex
                                     ? "draw"
                                     : playtest::getAllianceName(level, queryCache->roster().teams, winner);
        return QString::fromStdString(battle.over ? name + ": " + describeOutcome(level, battle.outcome).message()
                                                  : "not over");
    }
    /// Begins a battle, lets the AI play every team, and returns `getResult`.
    QString playToEnd() {
        for (begin(); !battle.over;) {
            playtest::playNext(*queryCache, battle);
        }
        return getResult();
    }

    Level level;
    std::optional<playtest::BattleQueryCache> queryCache;
    playtest::Battle battle;
};

} // namespace escarp::test
