#include "core/model/scenario_validation.h"

namespace escarp {

void validateScenario(Validator& validator, const Scenario& scenario) {
    validator.checkCount("events", scenario.events.size(), limits::events);
    validator.checkCount("conditions", scenario.conditions.size(), limits::conditions);
    validator.checkIds("events", scenario.events);
    for (const ScenarioEvent& event : scenario.events) {
        validator.enterEntry("events[" + event.id.text + ']');
        validator.checkRange("turn", event.trigger.turn, 1, limits::rounds);
        validator.checkValue(event.trigger.key, event.trigger.value);
        validator.checkRange("then", std::ssize(event.actions), 0, limits::eventActions);
        for (const EventAction& action : event.actions) {
            validator.checkValue(action.key, action.value);
            validator.checkRange("height", action.height.value_or(0), -limits::height, limits::height);
        }
    }
    validator.checkCount("waves", scenario.waves.size(), limits::waves);
    for (std::size_t index = 0; index < scenario.waves.size(); ++index) {
        const ScheduledWave& wave = scenario.waves[index];
        validator.enterEntry("waves[" + std::to_string(index) + ']');
        validator.checkNonNegative("start", wave.start, limits::waveStart);
        validator.checkRange("count", wave.count, 0, limits::waveCreeps);
        validator.checkPositive("spacing", wave.spacing, limits::points);
    }
    validator.enterEntry("conditions");
    for (const BattleCondition& condition : scenario.conditions) {
        validator.checkRange("turn", condition.turn, 1, limits::rounds);
        validator.checkRange("count", condition.count, 0, limits::units);
    }
}

} // namespace escarp
