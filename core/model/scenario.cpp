#include "core/model/scenario.h"

#include "core/model/builtin_entities.h"

namespace escarp {

void remapReferences(Scenario& scenario, const EntityMapping& mapping) {
    const auto remap = [&](EntityReference& reference) {
        reference = reference.empty() ? reference : mapping(reference);
    };
    const auto remapUnit = [&](UnitId& id) {
        id = id.empty() ? id : mapping(EntityReference::to<Unit>(id)).getId<Unit>();
    };
    for (ScenarioEvent& event : scenario.events) {
        remap(event.trigger.target);
        remapUnit(event.trigger.unit);
        remapReferences(event.trigger.value, mapping);
        for (EventAction& action : event.actions) {
            remap(action.target);
            remapReferences(action.value, mapping);
        }
    }
    for (BattleCondition& condition : scenario.conditions) {
        remap(condition.target);
        remapUnit(condition.unit);
    }
    std::vector<ScheduledWave> waves;
    for (ScheduledWave& wave : scenario.waves) {
        EntityReference lane = EntityReference::to<Lane>(wave.lane);
        remap(lane);
        if (wave.lane.empty() || !lane.empty()) { // A wave goes with its lane: an empty id would mean every lane.
            wave.lane = lane.getId<Lane>();
            waves.push_back(std::move(wave));
        }
    }
    scenario.waves = std::move(waves);
}

} // namespace escarp
