#include "core/movement/page_builder.h"

#include <numeric>

namespace escarp::movement {

std::uint8_t EdgeCostTable::intern(const EdgeCost& edgeCost) {
    std::uint8_t& recent =
        m_recentIndices[static_cast<std::uint32_t>(edgeCost.paid(true).millionths) * 2654435761U >> 24U];
    if (m_edgeCosts[recent] == edgeCost) {
        return recent;
    }
    const auto used = std::span(m_edgeCosts).first(m_size);
    const auto index = static_cast<std::size_t>(std::ranges::find(used, edgeCost) - used.begin());
    if (index == m_edgeCosts.size()) {
        return 0;
    }
    m_edgeCosts[index] = edgeCost;
    m_size = std::max(m_size, index + 1);
    return recent = static_cast<std::uint8_t>(index);
}

StepPage::Table& PageBuilder::getTable(int layer) {
    if (!m_tables[layer]) {
        m_tables[layer] = std::make_shared<StepPage::Table>();
    }
    return *m_tables[layer];
}

inline void PageBuilder::addStepEnd(SearchDirection searchDirection, Place end, Place other, const Step& step,
                                    std::uint8_t costIndex) {
    const Node index = StepPage::indexOf(end.cell());
    StepPage::Table& table = getTable(end.layer);
    if (costIndex != 0) {
        table.nearSteps[static_cast<std::size_t>(searchDirection)][index][step.heading] = costIndex;
    } else {
        m_farArcs.push_back(
            {end.layer, index, searchDirection, {m_nodeAt(other), step.heading, step.kind, step.edgeCost}});
    }
}

void PageBuilder::addSteps(Place from, std::span<const Step> steps) {
    const bool leaves = m_cells.contains(from.cell());
    for (const Step& step : steps) {
        const bool lands = m_cells.contains(step.to.cell());
        if (step.rejection || (!leaves && !lands)) {
            continue;
        }
        const bool isNear = step.kind == StepKind::Walk && step.to.layer == from.layer;
        const std::uint8_t costIndex = isNear ? m_edgeCosts->intern(step.edgeCost) : 0;
        m_hasOverflowed |= isNear && costIndex == 0;
        if (leaves) {
            addStepEnd(SearchDirection::Out, from, step.to, step, costIndex);
        }
        if (lands) {
            addStepEnd(SearchDirection::In, step.to, from, step, costIndex);
        }
    }
}

PagesByLayer PageBuilder::finish() {
    PagesByLayer pages;
    for (int layer = 0; layer < limits::layers; ++layer) {
        if (m_tables[layer]) {
            pages[layer] = std::make_unique<StepPage>();
            pages[layer]->table = std::move(m_tables[layer]);
            pages[layer]->edgeCosts = m_edgeCosts;
        }
    }
    const auto getArcs = [&](const FarArc& entry) -> StepPage::FarArcs& {
        return pages[entry.layer]->farArcsByDirection[static_cast<std::size_t>(entry.searchDirection)];
    };
    for (const FarArc& entry : m_farArcs) {
        pages[entry.layer]->hasFarArcs = true;
        for (StepPage::FarArcs& arcs : pages[entry.layer]->farArcsByDirection) {
            arcs.listStarts.resize(StepPage::area + 1);
        }
        ++getArcs(entry).listStarts[entry.index];
    }
    for (const auto& page : pages) {
        if (page && page->hasFarArcs) {
            for (StepPage::FarArcs& arcs : page->farArcsByDirection) {
                std::partial_sum(arcs.listStarts.begin(), arcs.listStarts.end(), arcs.listStarts.begin());
                arcs.listed.resize(arcs.listStarts.back());
            }
        }
    }
    // Each list is filled from its end, which leaves its entry in `listStarts` at its start.
    for (; !m_farArcs.empty(); m_farArcs.pop_back()) {
        StepPage::FarArcs& arcs = getArcs(m_farArcs.back());
        arcs.listed[--arcs.listStarts[m_farArcs.back().index]] = m_farArcs.back().arc;
    }
    return pages;
}

} // namespace escarp::movement
