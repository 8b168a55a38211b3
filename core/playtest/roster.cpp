#include "core/playtest/roster.h"

#include "core/analysis/endpoints.h"
#include "core/analysis/footprints.h"
#include "core/model/object_queries.h"
#include "core/movement/neighbourhood.h"
#include "core/playtest/counter_rng.h"
#include "core/scenario/scenario_state.h"

#include <set>
#include <unordered_set>

namespace escarp::playtest {
namespace {

/// Teams that the settings do not list come last.
std::vector<Team> teamsWithUnits(const Level& level) {
    std::set<TeamId> unlisted;
    for (const auto& [id, unit] : level.units) {
        unlisted.insert(unit.team);
    }
    std::vector<Team> teams;
    for (const Team& team : level.settings.teams) {
        if (unlisted.erase(team.id) > 0) {
            teams.push_back(team);
        }
    }
    for (auto entry = level.units.begin(); !unlisted.empty(); ++entry) {
        if (const TeamId& team = entry->second.team; unlisted.erase(team) > 0) {
            teams.push_back({team, team.text});
        }
    }
    return teams;
}

WeaponTriangleBits getTriangleBits(const Combat& combat, const Item& item) {
    static_assert(limits::weaponKinds <= 64);
    const auto getBit = [&](const WeaponKindId& id) {
        const WeaponKind* const kind = findById(combat.weaponKinds, id);
        return kind != nullptr ? std::uint64_t{1} << (kind - combat.weaponKinds.data()) : 0;
    };
    WeaponTriangleBits bits{getBit(item.kind)};
    if (const WeaponKind* const kind = findById(combat.weaponKinds, item.kind)) {
        for (const WeaponKindId& beaten : kind->beats) {
            bits.beatenKinds |= getBit(beaten);
        }
    }
    return bits;
}

/// Resolves the members of a `CombatantSpec` that follow from a unit's type and stats, once for all units with equal
/// ones.
class SpecFactory {
public:
    SpecFactory(const Level& level, Roster& roster) : m_level(level), m_roster(roster) {}

    CombatantSpec createSpec(const Unit& unit) {
        std::vector<CombatantSpec>& similar = m_specs[{unit.type.text, unit.health, unit.move}];
        const auto known =
            std::ranges::find_if(similar, [&](const CombatantSpec& spec) { return spec.unit->items == unit.items; });
        CombatantSpec spec = known != similar.end() ? *known : similar.emplace_back(resolveSpec(unit));
        spec.unit = &unit;
        spec.rngKey = createRngKey(unit.id.text);
        return spec;
    }

private:
    CombatantSpec resolveSpec(const Unit& unit) {
        CombatantSpec spec{.unit = &unit, .footprint = m_level.footprintOf(unit.type)};
        spec.type = findById(m_level.rules.unitTypes, unit.type);
        if (unit.health || unit.move || unit.items) {
            spec.type = m_roster.resolvedTypes
                            .emplace_back(std::make_shared<const UnitType>(m_level.resolveUnitType(unit).value()))
                            .get();
        }
        for (std::size_t index = 0; index < spec.items().size(); ++index) {
            const Item& item = spec.items()[index];
            spec.maxRange = std::max(spec.maxRange, item.use == ItemUse::Weapon ? item.range.most : 0);
            spec.triangleBits[index] = getTriangleBits(m_level.rules.combat, item);
        }
        const std::tuple obstacle{spec.footprint, spec.type->bodyHeight, spec.type->hasZone};
        spec.obstacleIndex = m_obstacleIndices.try_emplace(obstacle, m_obstacleIndices.size()).first->second;
        m_roster.maxFootprint = std::max(m_roster.maxFootprint, spec.footprint);
        return spec;
    }

    const Level& m_level;
    Roster& m_roster;
    std::map<std::tuple<std::string_view, std::optional<int>, std::optional<Cost>>, std::vector<CombatantSpec>> m_specs;
    std::map<std::tuple<int, int, bool>, std::size_t> m_obstacleIndices;
};

/// None if the condition can never be met.
std::optional<ConditionSpec> resolveCondition(const Level& level, const Roster& roster, int index) {
    const BattleCondition& condition = level.settings.scenario.conditions[index];
    const Team* const team = findById(roster.teams, condition.team);
    ConditionSpec spec{.source = &condition,
                       .index = index,
                       .team = team != nullptr ? static_cast<int>(team - roster.teams.data()) : invalidIndex,
                       .alliance = roster.findAlliance(level, condition.team)};
    bool isValid = spec.alliance != invalidIndex;
    if (condition.kind == ConditionKind::Seize || condition.kind == ConditionKind::Escape) {
        spec.unit = roster.findUnit(condition.unit);
        spec.places = getTargetPlaces(level, condition.target);
        isValid = isValid && !spec.places.empty() && (condition.unit.empty() || spec.unit != invalidIndex);
    } else if (condition.kind == ConditionKind::Defeat) {
        spec.targetUnit = roster.findUnit(condition.target.getId<Unit>());
        isValid = isValid && spec.targetUnit != invalidIndex;
    } else if (condition.kind == ConditionKind::Protect) {
        spec.targetUnit = roster.findUnit(condition.target.getId<Unit>());
        if (!condition.target.getId<Region>().empty()) {
            spec.places = getTargetPlaces(level, condition.target);
        }
        isValid = isValid && level.findEntity(condition.target) != nullptr;
    }
    sortUnique(spec.places);
    return isValid ? std::optional(std::move(spec)) : std::nullopt;
}

void addScenario(const Level& level, Roster& roster) {
    for (int index = 0; index < std::ssize(level.settings.scenario.conditions); ++index) {
        if (std::optional<ConditionSpec> condition = resolveCondition(level, roster, index)) {
            if (const int unit = std::max(condition->unit, condition->targetUnit); unit != invalidIndex) {
                roster.specs[unit].isVital = true;
            }
            roster.conditions.push_back(std::move(*condition));
        }
    }
    for (const auto& [id, object] : level.objects) {
        if (const ObjectType* const type = findObjectType(level, object);
            type != nullptr && type->interaction.kind != InteractionKind::None) {
            roster.interactiveObjects.push_back(id);
        }
    }
    roster.hasScenario =
        !roster.conditions.empty() || !roster.interactiveObjects.empty() || !level.settings.scenario.events.empty() ||
        std::ranges::any_of(roster.specs, [](const CombatantSpec& spec) { return !spec.unit->isOnBoard(); });
}

Result<void> checkUnits(const Level& level) {
    std::unordered_set<Place> occupied;
    for (const auto& [id, unit] : level.units) {
        if (findById(level.rules.unitTypes, unit.type) == nullptr) {
            return failure("unknown-unit-type", ESCARP_TR("the unit at %1 needs a type: the rules have no \"%2\""),
                           {unit.place.toString(), unit.type.text});
        }
        if (!level.board.at(unit.place).exists()) {
            return failure("unit-on-hole", ESCARP_TR("the unit at %1 has no tile to stand on"),
                           {unit.place.toString()});
        }
        for (const Place place : movement::coveredPlaces(level, unit.place, level.footprintOf(unit.type))) {
            if (unit.isOnBoard() && !occupied.insert(place).second) {
                return failure("units-overlap", ESCARP_TR("two units stand on %1: move one of them"),
                               {place.toString()});
            }
        }
    }
    return {};
}

/// Whether a battle can end with no unit defeated.
bool hasPeacefulEnding(const Scenario& scenario) {
    return std::ranges::any_of(scenario.conditions,
                               [](const BattleCondition& condition) {
                                   return condition.kind == ConditionKind::Seize ||
                                          condition.kind == ConditionKind::Escape;
                               }) ||
           std::ranges::any_of(scenario.events, [](const ScenarioEvent& event) {
               return std::ranges::contains(event.actions, ActionKind::EndBattle, &EventAction::kind);
           });
}

} // namespace

int Roster::findUnit(const UnitId& id) const {
    const auto found = std::ranges::lower_bound(
        specs, id.text, {}, [](const CombatantSpec& spec) -> const std::string& { return spec.unit->id.text; });
    return found != specs.end() && found->unit->id == id ? static_cast<int>(found - specs.begin()) : invalidIndex;
}

int Roster::findAlliance(const Level& level, const TeamId& team) const {
    const auto ally =
        std::ranges::find_if(teams, [&](const Team& other) { return level.settings.areAllies(team, other.id); });
    return ally != teams.end() ? static_cast<int>(ally - teams.begin()) : invalidIndex;
}

bool Roster::winsByRout(int alliance) const {
    bool hasOtherCondition = false;
    for (const ConditionSpec& condition : conditions) {
        if (condition.alliance == alliance && condition.source->kind == ConditionKind::Rout) {
            return true;
        }
        hasOtherCondition |= condition.alliance == alliance && condition.source->kind != ConditionKind::Protect;
    }
    return !hasOtherCondition;
}

Roster createRoster(const Level& level) {
    Roster roster{teamsWithUnits(level)};
    std::map<TeamId, int> teamIndices;
    std::map<std::string_view, int> firstTeams; // By `Team::alliance`.
    for (int index = 0; index < std::ssize(roster.teams); ++index) {
        const Team& team = roster.teams[index];
        teamIndices.emplace(team.id, index);
        roster.alliances.push_back(team.alliance.empty() ? index
                                                         : firstTeams.try_emplace(team.alliance, index).first->second);
    }
    SpecFactory factory(level, roster);
    roster.specs.reserve(level.units.size());
    for (const auto& [id, unit] : level.units) {
        CombatantSpec& spec = roster.specs.emplace_back(factory.createSpec(unit));
        spec.team = teamIndices.at(unit.team);
        spec.alliance = roster.alliances[spec.team];
        spec.objective = findCoveringPositions(level, objectivePlaces(level, unit), spec.footprint);
    }
    addScenario(level, roster);
    return roster;
}

Result<Roster> buildRoster(const Level& level) {
    const std::vector<Team> teams = teamsWithUnits(level);
    if (teams.empty()) {
        return failure("no-units", ESCARP_TR("there is nothing to play: place units of two teams, or lay a lane"));
    }
    const bool needsCombat = !hasPeacefulEnding(level.settings.scenario);
    if (needsCombat && teams.size() == 1) {
        return failure("one-team", ESCARP_TR("only the team \"%1\" has units: place a unit of another team"),
                       {teams.front().name});
    }
    if (needsCombat && std::ranges::all_of(teams, [&](const Team& team) {
            return level.settings.areAllies(team.id, teams.front().id);
        })) {
        return failure("one-alliance",
                       ESCARP_TR("all teams that have units are allies: place a unit of an enemy team"));
    }
    return checkUnits(level).and_then([&]() -> Result<Roster> {
        Roster roster = createRoster(level);
        if (needsCombat && std::ranges::none_of(roster.specs, [](const CombatantSpec& spec) {
                return std::ranges::contains(spec.items(), ItemUse::Weapon, &Item::use);
            })) {
            return failure("no-weapons", ESCARP_TR("no unit has a weapon: give one to a unit type"));
        }
        return roster;
    });
}

} // namespace escarp::playtest
