#pragma once

#include "core/edit/transaction.h"

#include <functional>

namespace escarp::playtest {

/// One value of a level that a sweep can vary. It stays valid while only that value changes.
struct SweepParameter {
    enum class Kind : std::uint8_t { Terrain, UnitType, Scenario, Entity };

    /// For the command line: `terrain:forest.cost`, `type:knight.health`, `entity:gate.open`.
    std::string key{};
    Kind kind = Kind::Terrain;
    Diagnostic ownerName{};   ///< `Forest`
    Diagnostic label{};       ///< `Cost for Horse`
    EntityReference entity{}; ///< For `Kind::Entity`. For a reinforcement, its first unit.
    double value = 0;         ///< When it was listed.
    double min = 0;
    double max = limits::health;
    bool isInteger = true;
    /// For a boolean or an enum: the name of each value, from 0.
    std::vector<std::string> options{};
    /// `checkSweepValue` accepts the argument.
    std::function<Result<void>(Transaction&, double)> apply{};

    /// `2.5`, `true`
    std::string formatValue(double number) const;
};

/// The arrival turns of reinforcements, the turns of events and conditions, and the values of the rules.
std::vector<SweepParameter> listLevelParameters(const Level& level);
/// The numbers, booleans and enums among `describeEntityProperties`.
std::vector<SweepParameter> listEntityParameters(const Level& level, const Entity& entity);
/// For an entity, `key` may omit the store, as in `gate.open`, unless that is ambiguous.
Result<SweepParameter> findSweepParameter(const Level& level, const std::string& key);

Result<void> checkSweepValue(const SweepParameter& parameter, double value);

} // namespace escarp::playtest
