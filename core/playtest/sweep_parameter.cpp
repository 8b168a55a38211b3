#include "core/playtest/sweep_parameter.h"

#include "core/analysis/overlay.h"
#include "core/edit/scenario_edits.h"
#include "core/model/entity_values.h"
#include "core/playtest/outcome.h"

#include <cmath>

namespace escarp::playtest {
namespace {

using SweepParameters = std::vector<SweepParameter>;

constexpr double minSweepCost = 0.01;

Cost roundToCost(double value) {
    return {std::llround(value * Cost::perPoint)};
}

/// Adds the parameters of the entry at `index` of one list of the rules.
template <typename Entry>
struct RuleEntryLister {
    SweepParameters& parameters;
    SharedList<Entry> Rules::* list = nullptr;
    std::size_t index = 0;
    SweepParameter common{};

    /// `limits` has the suffix of the key, the label, the value and its range.
    void add(SweepParameter limits, std::function<void(Entry&, double)> setValue) const {
        limits.key = common.key + '.' + limits.key;
        limits.kind = common.kind;
        limits.ownerName = common.ownerName;
        limits.apply = [member = list, entryIndex = index, set = std::move(setValue)](Transaction& edit, double value) {
            Rules rules = edit.level().rules;
            set((rules.*member).at(entryIndex), value);
            edit.setRules(std::move(rules));
            return Result<void>();
        };
        parameters.push_back(std::move(limits));
    }

    /// `getMember` returns a reference to the integer.
    template <typename GetMember>
    void addInteger(const Entry& entry, std::string key, Diagnostic label, std::pair<int, int> range,
                    GetMember getMember) const {
        add(SweepParameter{.key = std::move(key),
                           .label = std::move(label),
                           .value = static_cast<double>(getMember(entry)),
                           .min = static_cast<double>(range.first),
                           .max = static_cast<double>(range.second)},
            [getMember](Entry& target, double value) { getMember(target) = static_cast<int>(value); });
    }
};

SweepParameter describeCostParameter(std::string key, Diagnostic label, Cost cost) {
    return {.key = std::move(key),
            .label = std::move(label),
            .value = cost.toNumber(),
            .min = minSweepCost,
            .max = limits::points,
            .isInteger = false};
}

void addTerrainParameters(SweepParameters& parameters, const Rules& rules, std::size_t index) {
    const Terrain& terrain = rules.terrains[index];
    const RuleEntryLister<Terrain> lister{
        parameters,
        &Rules::terrains,
        index,
        {"terrain:" + terrain.id.text, SweepParameter::Kind::Terrain, phrase("%1", {terrain.name})}};
    const auto addCost = [&](const MovementTypeId& type, std::string key, Diagnostic label) {
        lister.add(describeCostParameter(std::move(key), std::move(label), terrain.traversalRule(type).cost),
                   [type](Terrain& target, double value) {
                       TraversalOverride entry = target.traversal.entry(type);
                       entry.cost = roundToCost(value);
                       target.traversal.setEntry(type, entry);
                   });
    };
    // The default cost has no effect where every movement type is shut out or has a cost of its own.
    if (std::ranges::any_of(rules.movementTypes, [&](const MovementType& type) {
            return terrain.traversalRule(type.id).access != Access::Closed && !terrain.traversal.entry(type.id).cost;
        })) {
        addCost({}, "cost", phrase(ESCARP_TR("Cost")));
    }
    for (const MovementType& type : rules.movementTypes) {
        if (terrain.traversalRule(type.id).access != Access::Closed) {
            addCost(type.id, "cost." + type.id.text, phrase(ESCARP_TR("Cost for %1"), {type.name}));
        }
    }
    lister.addInteger(terrain, "defence", phrase(ESCARP_TR("Defence")), {0, limits::health},
                      [](auto& target) -> auto& { return target.defence; });
}

void addUnitTypeParameters(SweepParameters& parameters, const Rules& rules, std::size_t index) {
    const UnitType& type = rules.unitTypes[index];
    const RuleEntryLister<UnitType> lister{
        parameters,
        &Rules::unitTypes,
        index,
        {"type:" + type.id.text, SweepParameter::Kind::UnitType, phrase("%1", {type.name})}};
    lister.addInteger(type, "health", phrase(ESCARP_TR("Health")), {1, limits::health},
                      [](auto& target) -> auto& { return target.loadout.health; });
    lister.add(describeCostParameter("move", phrase(ESCARP_TR("Move")), type.move),
               [](UnitType& target, double value) { target.move = roundToCost(value); });
    if (type.climb) {
        lister.addInteger(type, "climb", phrase(ESCARP_TR("Climb")), {0, limits::height},
                          [](auto& target) -> auto& { return *target.climb; });
    }
    if (type.drop) {
        lister.addInteger(type, "drop", phrase(ESCARP_TR("Drop")), {0, limits::height},
                          [](auto& target) -> auto& { return *target.drop; });
    }
    for (std::size_t slot = 0; slot < type.loadout.items.size(); ++slot) {
        const Item& item = type.loadout.items[slot];
        const std::string prefix = "item" + std::to_string(slot + 1) + '.';
        const bool isWeapon = item.use == ItemUse::Weapon;
        lister.addInteger(type, prefix + "amount",
                          phrase(isWeapon ? ESCARP_TR("Damage of %1") : ESCARP_TR("Healing of %1"), {item.name}),
                          {0, limits::health},
                          [slot](auto& target) -> auto& { return target.loadout.items.at(slot).amount; });
        if (isWeapon) {
            lister.addInteger(type, prefix + "hitChance", phrase(ESCARP_TR("Hit chance of %1"), {item.name}), {0, 100},
                              [slot](auto& target) -> auto& { return target.loadout.items.at(slot).hitChance; });
            lister.addInteger(type, prefix + "mostRange", phrase(ESCARP_TR("Range of %1"), {item.name}),
                              {item.range.least, limits::attackRange},
                              [slot](auto& target) -> auto& { return target.loadout.items.at(slot).range.most; });
        }
    }
}

void addScenarioParameters(SweepParameters& parameters, const Level& level) {
    const auto addTurn = [&](const std::string& owner, Diagnostic ownerName, int turn,
                             std::function<void(Transaction&, int)> setTurn) {
        parameters.push_back({.key = owner + ".turn",
                              .kind = SweepParameter::Kind::Scenario,
                              .ownerName = std::move(ownerName),
                              .label = phrase(ESCARP_TR("Turn")),
                              .value = static_cast<double>(turn),
                              .min = 1,
                              .max = limits::rounds,
                              .apply = [set = std::move(setTurn)](Transaction& edit, double value) {
                                  set(edit, static_cast<int>(value));
                                  return Result<void>();
                              }});
    };
    const auto setScenarioTurn = [](std::function<int&(Scenario&)> getTurn) {
        return [get = std::move(getTurn)](Transaction& edit, int turn) {
            LevelSettings settings = edit.level().settings;
            get(settings.scenario) = turn;
            edit.setSettings(std::move(settings));
        };
    };
    for (const Reinforcement& reinforcement : listReinforcements(level)) {
        if (reinforcement.group.empty()) {
            const std::string turn = std::to_string(reinforcement.turn);
            const EntityReference firstUnit = EntityReference::to<Unit>(reinforcement.units.front());
            addTurn(
                "reinforcement:" + turn, phrase(ESCARP_TR("Reinforcement with %1"), {getDisplayName(level, firstUnit)}),
                reinforcement.turn,
                [units = reinforcement.units](Transaction& edit, int value) { setArrivalTurn(edit, units, value); });
            parameters.back().entity = firstUnit;
        }
    }
    const Scenario& scenario = level.settings.scenario;
    for (std::size_t index = 0; index < scenario.events.size(); ++index) {
        if (const ScenarioEvent& event = scenario.events[index]; event.trigger.kind == TriggerKind::Turn) {
            addTurn(
                "event:" + event.id.text, phrase(ESCARP_TR("Event %1"), {event.id.text}), event.trigger.turn,
                setScenarioTurn([index](Scenario& target) -> int& { return target.events.at(index).trigger.turn; }));
        }
    }
    for (std::size_t index = 0; index < scenario.conditions.size(); ++index) {
        if (const BattleCondition& condition = scenario.conditions[index]; condition.kind == ConditionKind::Survive) {
            addTurn("condition:" + std::to_string(index), phrase(ESCARP_TR("Survival condition")), condition.turn,
                    setScenarioTurn([index](Scenario& target) -> int& { return target.conditions.at(index).turn; }));
        }
    }
}

PropertyValue toPropertyValue(const PropertyDeclaration& declaration, double number) {
    switch (declaration.kind) {
    case ValueKind::Boolean:
        return number != 0;
    case ValueKind::Integer:
        return static_cast<std::int64_t>(number);
    case ValueKind::Enum:
        return declaration.options.at(static_cast<std::size_t>(number));
    default:
        return number;
    }
}

/// The value and the range of a property. None if it has no order.
std::optional<SweepParameter> describeValueRange(const PropertyDeclaration& declaration, const PropertyValue& value) {
    constexpr double defaultLimit = 1e9;
    SweepParameter parameter{.min = declaration.min.value_or(-defaultLimit),
                             .max = declaration.max.value_or(defaultLimit)};
    if (const auto* const integer = std::get_if<std::int64_t>(&value)) {
        parameter.value = static_cast<double>(*integer);
    } else if (const auto* const number = std::get_if<double>(&value)) {
        parameter.value = *number;
        parameter.isInteger = false;
    } else if (const auto* const boolean = std::get_if<bool>(&value)) {
        parameter.value = *boolean ? 1 : 0;
        parameter.options = {"false", "true"};
    } else if (const auto* const option = std::get_if<std::string>(&value);
               option != nullptr && std::ranges::contains(declaration.options, *option)) {
        parameter.value =
            static_cast<double>(std::ranges::find(declaration.options, *option) - declaration.options.begin());
        parameter.options = declaration.options;
    } else {
        return std::nullopt;
    }
    if (!parameter.options.empty()) {
        parameter.min = 0;
        parameter.max = static_cast<double>(parameter.options.size() - 1);
    }
    return parameter;
}

} // namespace

std::string SweepParameter::formatValue(double number) const {
    return options.empty() ? roundToCost(number).toString() : options.at(static_cast<std::size_t>(number));
}

std::vector<SweepParameter> listLevelParameters(const Level& level) {
    SweepParameters parameters;
    addScenarioParameters(parameters, level);
    for (std::size_t index = 0; index < level.rules.unitTypes.size(); ++index) {
        addUnitTypeParameters(parameters, level.rules, index);
    }
    for (std::size_t index = 0; index < level.rules.terrains.size(); ++index) {
        addTerrainParameters(parameters, level.rules, index);
    }
    return parameters;
}

std::vector<SweepParameter> listEntityParameters(const Level& level, const Entity& entity) {
    SweepParameters parameters;
    const EntityReference reference = entity.getReference();
    const Properties values = resolveEntityProperties(level, entity);
    for (const PropertyDeclaration& declaration : describeEntityProperties(level, entity)) {
        std::optional<SweepParameter> parameter = describeValueRange(declaration, values.at(declaration.key));
        if (!parameter) {
            continue;
        }
        const PropertyDefinition* const field = entity.getDefinition().findProperty(declaration.key);
        parameter->key = entity.getDefinition().id.text + ':' + entity.getId() + '.' + declaration.key;
        parameter->kind = SweepParameter::Kind::Entity;
        parameter->ownerName = phrase("%1", {getDisplayName(level, reference)});
        parameter->label =
            field != nullptr && !field->label.empty() ? phrase(field->label) : phrase("%1", {declaration.key});
        parameter->entity = reference;
        parameter->apply = [reference, declaration](Transaction& edit, double value) {
            Entity changed = *edit.level().findEntity(reference);
            return setEntityProperty(edit.level(), changed, declaration.key, toPropertyValue(declaration, value))
                .transform([&] { edit.setEntity(std::move(changed)); });
        };
        parameters.push_back(std::move(*parameter));
    }
    return parameters;
}

Result<SweepParameter> findSweepParameter(const Level& level, const std::string& key) {
    SweepParameters matches = listLevelParameters(level);
    std::erase_if(matches, [&](const SweepParameter& parameter) { return parameter.key != key; });
    for (const EntityStore* const store : level.getEntityStores()) {
        const std::string prefix = store->getDefinition().id.text + ':';
        const std::string path = key.starts_with(prefix) ? key.substr(prefix.size()) : key;
        // An id may contain dots.
        for (std::size_t dot = path.find('.'); dot != std::string::npos; dot = path.find('.', dot + 1)) {
            if (const Entity* const entity = store->findEntity(path.substr(0, dot))) {
                std::ranges::copy_if(listEntityParameters(level, *entity), std::back_inserter(matches),
                                     [&](const SweepParameter& parameter) { return parameter.key == prefix + path; });
            }
        }
    }
    if (matches.empty()) {
        return failure("unknown-parameter", ESCARP_TR("the level has no value \"%1\" to vary"), {key});
    }
    if (matches.size() > 1) {
        return failure("ambiguous-parameter", ESCARP_TR("\"%1\" is ambiguous; write \"%2\" or \"%3\""),
                       {key, matches[0].key, matches[1].key});
    }
    return std::move(matches.front());
}

Result<void> checkSweepValue(const SweepParameter& parameter, double value) {
    if (value >= parameter.min && value <= parameter.max && (!parameter.isInteger || value == std::round(value))) {
        return {};
    }
    return failure("out-of-range",
                   parameter.isInteger ? ESCARP_TR("each value must be an integer from %1 to %2")
                                       : ESCARP_TR("each value must be a number from %1 to %2"),
                   {roundToCost(parameter.min).toString(), roundToCost(parameter.max).toString()});
}

} // namespace escarp::playtest
