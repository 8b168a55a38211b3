#include "core/runtime/runtime_level.h"

namespace escarp {

Result<void> RuntimeLevel::applyEdit(const std::function<Result<void>(Transaction&)>& edit) {
    Transaction transaction(m_level);
    if (Result<void> result = edit(transaction).and_then([&] { return transaction.checkLimits(); }); !result) {
        return result;
    }
    const ChangeSet changes = transaction.takeChanges();
    if (changes.empty()) {
        transaction.commit();
        return {};
    }
    for (Navigator& navigator : m_navigators) {
        navigator.levelChanged(changes);
    }
    // Heights decide which layer each cell of a large footprint is on.
    const auto isLarge = [](const UnitType& type) { return type.footprint > 1; };
    if (changes.everything || (!changes.tiles.empty() && m_level.board.layerCount() > 1 &&
                               std::ranges::any_of(m_level.rules.unitTypes, isLarge))) {
        m_occupancy.reset();
    } else if (m_occupancy && changes.affects<Unit>()) {
        m_occupancy = Occupancy(m_level, m_level.units, *m_occupancy);
    }
    if (changes.everything || !changes.tiles.empty()) {
        m_effects.reset();
    }
    m_targetTiles.clear();
    transaction.commit();
    return {};
}

void RuntimeLevel::replaceLevel(Level level, bool keepsUnits) {
    if (keepsUnits) {
        level.units.clear();
        for (auto [id, unit] : m_level.units) {
            if (findById(level.rules.unitTypes, unit.type) != nullptr &&
                findById(level.settings.teams, unit.team) != nullptr && level.board.at(unit.place).exists()) {
                unit.facing %= level.grid().sideCount();
                level.units.emplace(id, std::move(unit));
            }
        }
    }
    clearCaches();
    m_level = std::move(level);
}

void RuntimeLevel::clearCaches() {
    m_navigators.clear();
    m_occupancy.reset();
    m_effects.reset();
    m_targetTiles.clear();
}

ResolvedMover RuntimeLevel::resolveMover(const MoverRequest& request) {
    static const TeamId noTeam;
    static const UnitId noUnit;
    const Occupancy& occupancy = getOccupancy();
    const Unit* unit = request.unit != nullptr ? request.unit : occupancy.unitAt(request.start.place);
    const TeamId& unitTeam = unit != nullptr ? unit->team : noTeam;
    m_mover.start = request.start;
    m_mover.self = unit != nullptr ? unit->id : noUnit;
    m_mover.team = request.team != nullptr ? request.team->id : unitTeam;
    m_mover.others = request.ignoresUnits ? nullptr : &occupancy;

    const UnitType& type = *request.type;
    unit = unit != nullptr && unit->type == type.id ? unit : nullptr;
    const Cost ownMove = unit != nullptr ? unit->move.value_or(type.move) : type.move;
    return {getNavigator(type, request.move.value_or(ownMove)), m_mover, unit};
}

const Occupancy& RuntimeLevel::getOccupancy() {
    return m_occupancy ? *m_occupancy : m_occupancy.emplace(m_level, m_level.units);
}

const ObjectEffectCache& RuntimeLevel::getEffects() {
    return m_effects ? *m_effects : m_effects.emplace(m_level);
}

TargetTiles& RuntimeLevel::getTargetTiles(const TeamId& attackers) {
    return m_targetTiles.try_emplace(attackers, m_level, attackers).first->second;
}

Navigator& RuntimeLevel::getNavigator(const UnitType& type, Cost move) {
    const auto found = std::ranges::find_if(m_navigators, [&](const Navigator& navigator) {
        return navigator.type().move == move && navigator.type().id == type.id;
    });
    if (found != m_navigators.end()) {
        m_navigators.splice(m_navigators.begin(), m_navigators, found);
        return m_navigators.front();
    }
    if (m_navigators.size() == maxNavigatorCount) {
        m_navigators.pop_back();
    }
    UnitType movingType = type;
    movingType.move = move;
    return m_navigators.emplace_front(m_level, std::move(movingType));
}

} // namespace escarp
