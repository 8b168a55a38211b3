#include "core/analysis/leg_field.h"

#include "core/analysis/footprints.h"

namespace escarp {

LegField::LegField(const Level& level, const UnitType& creep, Place stop)
    : m_field(level, creep, ArrivalField::Direction::ToSources) {
    m_field.setSources({stop});
}

std::optional<Cost> LegField::getCost(Place place) const {
    return m_field.getArrival(place).transform([](auto arrival) { return arrival.second; });
}

LegField::Leg LegField::traceLeg(Navigator& navigator, Place start, Cost legCost) {
    Leg leg{.chunkKeys = {Chunk::keyOf(start)}};
    OutgoingEdges edges;
    for (Cost remaining = legCost; remaining > Cost{}; ++m_tracedCount) {
        navigator.getOutgoingEdges(leg.steps.empty() ? start : leg.steps.back().place, edges);
        for (const OnwardStep& step : edges.steps) {
            if (const Place key = Chunk::keyOf(step.to); key != leg.chunkKeys.back()) {
                leg.chunkKeys.push_back(key);
            }
        }
        // As in `Navigator::fieldTowards`, the first of the cheapest steps.
        const OnwardStep& step = *std::ranges::find_if(
            edges.steps, [&](const OnwardStep& each) { return getCost(each.to) == remaining - each.cost; });
        remaining = remaining - step.cost;
        leg.steps.push_back({step.to, legCost - remaining});
    }
    sortUnique(leg.chunkKeys);
    return leg;
}

const std::vector<LaneStep>* LegField::findSteps(Navigator& navigator, Place start, const WorkProgress& progress) {
    constexpr std::size_t maxLegCount = 64;
    m_field.update(navigator, progress, start);
    const std::vector<Place> changedKeys = m_field.takeChangedKeys();
    std::erase_if(m_legs, [&](const auto& entry) {
        return std::ranges::any_of(changedKeys,
                                   [&](Place key) { return std::ranges::binary_search(entry.second.chunkKeys, key); });
    });
    const std::optional<Cost> legCost = progress.cancelled() ? std::nullopt : getCost(start);
    if (!legCost) {
        return nullptr;
    }
    if (!m_legs.contains(start)) {
        if (m_legs.size() == maxLegCount) {
            m_legs.clear();
        }
        m_legs.emplace(start, traceLeg(navigator, start, *legCost));
    }
    return &m_legs.at(start).steps;
}

} // namespace escarp
