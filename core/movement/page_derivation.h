#pragma once

#include "core/movement/navigator.h"
#include "core/movement/step_cache.h"

#include <map>

namespace escarp::movement {

/// Derives pages from the step rule, and evaluates the rule only where its caches have no answer.
class PageDeriver {
public:
    PageDeriver(StepRule& rule, SearchWork& work, NodeResolver nodeAt)
        : m_rule(rule), m_work(work), m_nodeAt(std::move(nodeAt)), m_stepCache(rule) {}

    /// Every step that starts or lands in the cells of the page `key`. The layers share their steps, so it returns that
    /// page and those of the other layers that have tiles there. It leaves out `around` and `flags`.
    PagesByLayer derivePages(Place key);
    /// The edge costs of all pages but those that needed more than it holds.
    const EdgeCostTable& getSharedEdgeCosts() const { return *m_sharedEdgeCosts; }

private:
    /// The bits of the tile on each layer, then whether the unit crosses a hole there.
    using ColumnKey = std::array<std::uint64_t, limits::layers + 1>;
    using TablesByLayer = std::array<std::shared_ptr<const StepPage::Table>, limits::layers>;

    /// None unless all columns of `window` are equal.
    std::optional<ColumnKey> findUniformColumn(CellRect window);
    PagesByLayer buildPages(Place key, const AffectedTiles& affectedTiles, std::span<const LinkEdge> linkEdges);
    /// The surfaces of `cell`, with the rule focused on all their steps that have an end in the page.
    std::span<const Surface> focusColumn(Cell cell);
    void addColumn(Cell cell, PageBuilder& builder);

    StepRule& m_rule;
    SearchWork& m_work;
    NodeResolver m_nodeAt;
    std::shared_ptr<EdgeCostTable> m_sharedEdgeCosts = std::make_shared<EdgeCostTable>();
    StepCache m_stepCache;
    std::map<ColumnKey, TablesByLayer> m_uniformTables;
    CellRect m_sources;    ///< The cells from which a step can land in the page.
    int m_focusBudget = 0; ///< Cells that may be focused piecemeal. Negative once all of `m_sources` is in focus.
    std::vector<Cell> m_missedCells;
};

} // namespace escarp::movement
