#include "core/formats/game/game_scenario.h"

#include "core/formats/game/game_properties.h"

namespace escarp {
namespace {

// Each of these calls `visit(name, field)` for the plain fields of an entry.
constexpr auto visitGameCondition = [](auto& condition, const auto& visit) {
    visit("kind", condition.kind);
    visit("team", condition.team);
    visit("unit", condition.unit);
    visit("target", condition.target.id);
    visit("targetStore", condition.target.type);
    visit("turn", condition.turn);
    visit("count", condition.count);
};
constexpr auto visitGameTrigger = [](auto& trigger, const auto& visit) {
    visit("kind", trigger.kind);
    visit("turn", trigger.turn);
    visit("team", trigger.team);
    visit("unit", trigger.unit);
    visit("target", trigger.target.id);
    visit("targetStore", trigger.target.type);
};
constexpr auto visitGameAction = [](auto& action, const auto& visit) {
    visit("kind", action.kind);
    visit("target", action.target.id);
    visit("targetStore", action.target.type);
    visit("terrain", action.terrain);
    visit("group", action.group);
    visit("team", action.team);
};
constexpr auto visitGameWave = [](auto& wave, const auto& visit) {
    visit("start", wave.start);
    visit("creep", wave.creep);
    visit("count", wave.count);
    visit("spacing", wave.spacing);
    visit("lane", wave.lane);
};

template <typename Entry, typename VisitFields>
JsonLine writeScenarioEntry(const Entry& entry, const VisitFields& visitFields) {
    JsonLine line;
    visitFields(entry, [&](std::string_view name, const auto& field) { line.add(name, field); });
    if constexpr (requires { entry.key; }) {
        line.add("property", writeGameProperty(entry.key, entry.value));
    }
    return line;
}

template <typename Entry, typename VisitFields>
Entry readScenarioEntry(const JsonValue& value, const VisitFields& visitFields) {
    JsonObject fields(value);
    Entry entry;
    visitFields(entry, [&](std::string_view name, auto& field) { fields.get(name).readInto(field); });
    if constexpr (requires { entry.key; }) {
        std::tie(entry.key, entry.value) = readGameProperty(fields.get("property"));
    }
    if constexpr (requires { entry.target; }) {
        if (entry.target.empty()) {
            entry.target = {};
        } else if (Level().findEntityStore(entry.target.type) == nullptr) {
            fields.get("targetStore")
                .throwFormatError("bad-value", ESCARP_TR("\"%1\" is not entity, unit, link, region or lane"),
                                  {entry.target.type.text});
        }
    }
    return entry;
}

JsonLine writeGameEvent(const ScenarioEvent& event) {
    std::vector<JsonLine> actions;
    for (const EventAction& action : event.actions) {
        JsonLine& line = actions.emplace_back(writeScenarioEntry(action, visitGameAction));
        line.add("hasHeight", action.height.has_value()).add("height", action.height.value_or(0));
    }
    JsonLine line = JsonLine().add("id", event.id).add("repeats", event.repeats);
    return line.add("trigger", writeScenarioEntry(event.trigger, visitGameTrigger)).add("actions", actions);
}

ScenarioEvent readGameEvent(const JsonValue& value) {
    JsonObject fields(value);
    ScenarioEvent event{{fields.get("id").text()}, readScenarioEntry<Trigger>(fields.get("trigger"), visitGameTrigger)};
    event.repeats = fields.get("repeats").flag();
    for (const JsonValue& entry : fields.get("actions").list()) {
        EventAction& action = event.actions.emplace_back(readScenarioEntry<EventAction>(entry, visitGameAction));
        if (JsonObject actionFields(entry); actionFields.get("hasHeight").flag()) {
            action.height = actionFields.get("height").integer();
        }
    }
    return event;
}

} // namespace

void addGameScenario(JsonWriter& writer, const Scenario& scenario) {
    if (scenario.conditions.empty() && scenario.events.empty() && scenario.waves.empty()) {
        return;
    }
    writer.openObject("scenario");
    writer.addList("conditions", scenario.conditions,
                   [](const BattleCondition& condition) { return writeScenarioEntry(condition, visitGameCondition); });
    writer.addList("events", scenario.events, writeGameEvent);
    writer.addList("waves", scenario.waves,
                   [](const ScheduledWave& wave) { return writeScenarioEntry(wave, visitGameWave); });
    writer.close();
}

Scenario readGameScenario(const JsonValue& value) {
    JsonObject fields(value);
    Scenario scenario;
    for (const JsonValue& entry : fields.get("conditions").list()) {
        scenario.conditions.push_back(readScenarioEntry<BattleCondition>(entry, visitGameCondition));
    }
    for (const JsonValue& entry : fields.get("events").list()) {
        scenario.events.push_back(readGameEvent(entry));
    }
    for (const JsonValue& entry : fields.get("waves").list()) {
        scenario.waves.push_back(readScenarioEntry<ScheduledWave>(entry, visitGameWave));
    }
    return scenario;
}

} // namespace escarp
