#pragma once

#include "app/panels/forms/value_fields.h"
#include "core/edit/scenario_edits.h"

/// The forms of the Scenario panel, for the active level. Each change is one undo step.
namespace escarp {

/// In the order of the enum's values.
QStringList listConditionKindNames();
QStringList listTriggerKindNames();

/// These start from the selected entity, where it fits as the target.
BattleCondition createCondition(const Level& level, ConditionKind kind, const EntityReference& selected);
ScenarioEvent createEvent(const Level& level, TriggerKind kind, const EntityReference& selected);

Form::Fields createConditionFields(const ValueContext& context, std::size_t conditionIndex);
Form::Fields createEventFields(const ValueContext& context, std::size_t eventIndex);
/// `onChanged` gets the new turn or group name after an edit.
Form::Fields createReinforcementFields(DocumentManager& documents, const Reinforcement& reinforcement,
                                       const std::function<void(const Reinforcement&)>& onChanged);

} // namespace escarp
