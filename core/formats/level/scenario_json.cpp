#include "core/formats/level/scenario_json.h"

#include "core/formats/level/rules_json.h"

namespace escarp {
namespace {

// Each of these calls `visit(name, member)` for the fields that a file omits at their default value.
constexpr auto visitTriggerFields = [](const auto& visit) {
    visit("turn", &Trigger::turn);
    visit("team", &Trigger::team);
    visit("unit", &Trigger::unit);
    visit("target", &Trigger::target);
    visit("property", &Trigger::key);
    visit("value", &Trigger::value);
};
constexpr auto visitActionFields = [](const auto& visit) {
    visit("target", &EventAction::target);
    visit("property", &EventAction::key);
    visit("value", &EventAction::value);
    visit("terrain", &EventAction::terrain);
    visit("height", &EventAction::height);
    visit("group", &EventAction::group);
    visit("team", &EventAction::team);
};
constexpr auto visitConditionFields = [](const auto& visit) {
    visit("team", &BattleCondition::team);
    visit("unit", &BattleCondition::unit);
    visit("target", &BattleCondition::target);
    visit("turn", &BattleCondition::turn);
    visit("count", &BattleCondition::count);
};

JsonLine writeScheduledWaveLine(const ScheduledWave& wave) {
    JsonLine line = JsonLine().add("start", wave.start).add("creep", wave.creep);
    line.add("count", wave.count).add("spacing", wave.spacing);
    if (!wave.lane.empty()) {
        line.add("lane", wave.lane);
    }
    return line.addExtras(wave.unknownFields);
}

ScheduledWave readScheduledWave(const JsonValue& value) {
    JsonObject fields(value);
    ScheduledWave wave{.creep = {fields.get("creep").text()}};
    fields.read("start", wave.start);
    fields.read("count", wave.count);
    fields.read("spacing", wave.spacing);
    fields.read("lane", wave.lane);
    wave.unknownFields = fields.rest();
    return wave;
}

template <typename Entry, typename VisitFields>
JsonLine writeKindLine(const Entry& entry, const VisitFields& visitFields) {
    JsonLine line = JsonLine().add("kind", entry.kind);
    return addNonDefaultFields(line, entry, visitFields).addExtras(entry.unknownFields);
}

template <typename Entry, typename VisitFields>
Entry readKindLine(const JsonValue& value, const VisitFields& visitFields) {
    JsonObject fields(value);
    Entry entry;
    fields.get("kind").readInto(entry.kind);
    readOptionalFields(fields, entry, visitFields);
    entry.unknownFields = fields.rest();
    return entry;
}

JsonLine writeEventLine(const ScenarioEvent& event) {
    std::vector<JsonLine> actions;
    actions.reserve(event.actions.size());
    for (const EventAction& action : event.actions) {
        actions.push_back(writeKindLine(action, visitActionFields));
    }
    JsonLine line = JsonLine().add("id", event.id).add("when", writeKindLine(event.trigger, visitTriggerFields));
    line.add("then", actions);
    if (event.repeats) {
        line.add("repeats", true);
    }
    return line.addExtras(event.unknownFields);
}

ScenarioEvent readEvent(const JsonValue& value) {
    JsonObject fields(value);
    ScenarioEvent event{{fields.get("id").text()}, readKindLine<Trigger>(fields.get("when"), visitTriggerFields)};
    for (const JsonValue& action : fields.listOrNone("then")) {
        event.actions.push_back(readKindLine<EventAction>(action, visitActionFields));
    }
    fields.read("repeats", event.repeats);
    event.unknownFields = fields.rest();
    return event;
}

} // namespace

void addScenario(JsonWriter& writer, const Scenario& scenario) {
    if (scenario == Scenario()) {
        return;
    }
    writer.openObject("scenario");
    if (!scenario.conditions.empty()) {
        writer.addList("conditions", scenario.conditions,
                       [](const BattleCondition& condition) { return writeKindLine(condition, visitConditionFields); });
    }
    if (!scenario.events.empty()) {
        writer.addList("events", scenario.events, writeEventLine);
    }
    if (!scenario.waves.empty()) {
        writer.addList("waves", scenario.waves, writeScheduledWaveLine);
    }
    writer.addExtras(scenario.unknownFields);
    writer.close();
}

Scenario readScenario(const JsonValue& value) {
    JsonObject fields(value);
    Scenario scenario;
    for (const JsonValue& condition : fields.listOrNone("conditions")) {
        scenario.conditions.push_back(readKindLine<BattleCondition>(condition, visitConditionFields));
    }
    for (const JsonValue& event : fields.listOrNone("events")) {
        scenario.events.push_back(readEvent(event));
    }
    for (const JsonValue& wave : fields.listOrNone("waves")) {
        scenario.waves.push_back(readScheduledWave(wave));
    }
    scenario.unknownFields = fields.rest();
    return scenario;
}

} // namespace escarp
