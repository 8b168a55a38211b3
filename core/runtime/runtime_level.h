#pragma once

#include "core/analysis/targets.h"
#include "core/edit/transaction.h"
#include "core/movement/navigator.h"

#include <list>

namespace escarp {

/// Describes who moves.
struct MoverRequest {
    const UnitType* type = nullptr; ///< Required. Navigators are cached by its id, so it must not vary for one id.
    MoveState start{};
    const Unit* unit = nullptr; ///< Null: the unit at `start`, if there is one.
    const Team* team = nullptr; ///< Null: that of the unit.
    std::optional<Cost> move{}; ///< None: the unit's own if it is of `type`, and otherwise that of `type`.
    bool ignoresUnits = false;
};

/// Valid until the next `resolveMover` or change of the level.
struct ResolvedMover {
    Navigator& navigator;
    const Mover& mover;
    const Unit* unit = nullptr; ///< The unit whose own stats apply, or null.
};

/// A level in play. It keeps navigators and other caches between queries, and updates them after each edit.
class RuntimeLevel {
public:
    /// Past this many combinations of unit type and move, the least recently used navigator is dropped.
    static constexpr std::size_t maxNavigatorCount = 64;

    explicit RuntimeLevel(Level level) : m_level(std::move(level)) {}
    RuntimeLevel(const RuntimeLevel&) = delete;
    RuntimeLevel& operator=(const RuntimeLevel&) = delete;

    const Level& getLevel() const { return m_level; }
    /// Commits the changes of `edit`, unless it fails, throws or exceeds a limit.
    Result<void> applyEdit(const std::function<Result<void>(Transaction&)>& edit);
    /// With `keepsUnits`, the current units replace those of `level`, except for any whose type, team or tile it lacks.
    void replaceLevel(Level level, bool keepsUnits);
    /// For after an exception, which may have interrupted the update of a cache.
    void clearCaches();

    ResolvedMover resolveMover(const MoverRequest& request);
    /// These three are valid until the level changes.
    const Occupancy& getOccupancy();
    const ObjectEffectCache& getEffects();
    TargetTiles& getTargetTiles(const TeamId& attackers);

private:
    Navigator& getNavigator(const UnitType& type, Cost move);

    Level m_level;
    std::list<Navigator> m_navigators; ///< The most recently used first.
    std::optional<Occupancy> m_occupancy;
    std::optional<ObjectEffectCache> m_effects;
    std::map<TeamId, TargetTiles> m_targetTiles;
    Mover m_mover; ///< A member, so that its ids reuse their memory.
};

} // namespace escarp
