#include "core/playtest/unit_index.h"

namespace escarp::playtest {

std::vector<int>& UnitIndex::getBucket(Place place) {
    const Node bucket = m_bucketKeys.getNode(getBucketKey(place.cell()));
    m_buckets.resize(m_bucketKeys.size());
    return m_buckets[bucket];
}

void UnitIndex::updateUnit(const Battle& battle, int unit) {
    const CombatantState& combatant = battle.combatants[unit];
    Entry& entry = m_entries[unit];
    if (entry.node != invalidNode && entry.place == combatant.place && entry.isOnBoard == combatant.isOnBoard()) {
        return;
    }
    if (isLarge() && entry.isOnBoard) {
        std::erase(getBucket(entry.place), unit);
    }
    m_turnRevision += entry.isOnBoard != combatant.isOnBoard() ? 1 : 0;
    entry = {combatant.place, m_places.getNode(combatant.place), combatant.isOnBoard()};
    if (isLarge() && entry.isOnBoard) {
        getBucket(entry.place).push_back(unit);
    }
    ++m_revision;
}

void UnitIndex::updateAll(const Battle& battle) {
    m_entries.resize(std::max(m_entries.size(), battle.combatants.size()));
    for (int unit = 0; unit < std::ssize(battle.combatants); ++unit) {
        updateUnit(battle, unit);
    }
    invalidateTurnOrder();
}

int UnitIndex::findNextUnit(const Roster& roster, const Battle& battle) {
    const auto isDone = [&](int unit) { return battle.combatants[unit].stage == Stage::Done; };
    if (!std::exchange(m_hasTurnOrder, true)) {
        const CounterRng order = battle.rng.of(-battle.round);
        m_turnOrder.clear();
        for (int unit = 0; unit < std::ssize(battle.combatants); ++unit) {
            if (!isDone(unit)) {
                m_turnOrder.emplace_back(order.of(roster.specs[unit].rngKey).bits(), unit);
            }
        }
        std::ranges::make_heap(m_turnOrder, std::greater{});
    }
    while (!m_turnOrder.empty() && isDone(m_turnOrder.front().second)) {
        std::ranges::pop_heap(m_turnOrder, std::greater{});
        m_turnOrder.pop_back();
    }
    return m_turnOrder.empty() ? invalidIndex : m_turnOrder.front().second;
}

} // namespace escarp::playtest
