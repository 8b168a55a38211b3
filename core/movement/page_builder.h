#pragma once

#include "core/base/limits.h"
#include "core/movement/step_page.h"

#include <functional>

namespace escarp::movement {

using PagesByLayer = std::array<std::unique_ptr<StepPage>, limits::layers>;
using NodeResolver = std::function<Node(Place)>;

/// Packs the steps that start or land in one square of cells into a page for each layer.
class PageBuilder {
public:
    PageBuilder(CellRect cells, std::shared_ptr<EdgeCostTable> edgeCosts, const NodeResolver& nodeAt)
        : m_cells(cells), m_edgeCosts(std::move(edgeCosts)), m_nodeAt(nodeAt) {}

    CellRect getCells() const { return m_cells; }
    /// Creates the page of `layer` if there is none.
    StepPage::Table& getTable(int layer);
    /// Adds those of `steps` that are allowed and have an end in the cells.
    void addSteps(Place from, std::span<const Step> steps);
    /// Whether a near step became a far arc because the table of edge costs was full.
    bool hasOverflowed() const { return m_hasOverflowed; }
    /// The pages, without `around` and `flags`.
    PagesByLayer finish();

private:
    struct FarArc {
        int layer = 0;
        Node index = 0;
        SearchDirection searchDirection = SearchDirection::Out;
        Arc arc{};
    };

    void addStepEnd(SearchDirection searchDirection, Place end, Place other, const Step& step, std::uint8_t costIndex);

    CellRect m_cells;
    std::shared_ptr<EdgeCostTable> m_edgeCosts;
    const NodeResolver& m_nodeAt;
    std::array<std::shared_ptr<StepPage::Table>, limits::layers> m_tables;
    std::vector<FarArc> m_farArcs;
    bool m_hasOverflowed = false;
};

} // namespace escarp::movement
