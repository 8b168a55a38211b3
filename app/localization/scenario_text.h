#pragma once

#include "core/model/level.h"

#include <QString>

/// A level's events and battle conditions as sentences in the designer's language.
namespace escarp {

/// How a sentence names an entity: by its name, else by an id that the designer chose, else by its type and position.
QString describeTarget(const Level& level, const EntityReference& target);
QString describeValue(const Level& level, const PropertyValue& value);
/// The state in which `key` has `value`: `open`, `not open`, `position “up”`.
QString describeToggle(const Level& level, const std::string& key, const PropertyValue& value);

/// `When turn 3 starts, spawn group Cavalry`.
QString describeEvent(const Level& level, const ScenarioEvent& event);
/// `Player wins by seizing Throne`.
QString describeCondition(const Level& level, const BattleCondition& condition);

} // namespace escarp
