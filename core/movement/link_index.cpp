#include "core/movement/link_index.h"

namespace escarp::movement {
namespace {

auto byRowOf(Place LinkEdge::* end) {
    return [end](const LinkEdge& linkEdge) { return std::pair{(linkEdge.*end).y, (linkEdge.*end).x}; };
}

void sortLinkEdges(std::vector<LinkEdge>& linkEdges, Place LinkEdge::* end) {
    std::ranges::sort(linkEdges, {}, [&](const LinkEdge& linkEdge) {
        return std::tuple(byRowOf(end)(linkEdge), linkEdge.from, linkEdge.to, linkEdge.cost);
    });
}

void collectLinkEdges(const std::vector<LinkEdge>& sorted, Place LinkEdge::* end, CellRect cells,
                      std::vector<LinkEdge>& found) {
    const auto getCell = byRowOf(end);
    auto next = std::ranges::lower_bound(sorted, std::pair{cells.min.y, cells.min.x}, {}, getCell);
    const auto last = std::ranges::upper_bound(next, sorted.end(), std::pair{cells.max.y, cells.max.x}, {}, getCell);
    while (next != last) {
        if (const auto [y, x] = getCell(*next); x < cells.min.x || x > cells.max.x) {
            next =
                std::ranges::lower_bound(next, last, std::pair{x < cells.min.x ? y : y + 1, cells.min.x}, {}, getCell);
        } else {
            found.push_back(*next++);
        }
    }
}

} // namespace

LinkIndex::LinkIndex(const Links& links, const MovementTypeId& type) {
    for (const auto& [id, link] : links) {
        if (link.from == link.to || (link.allowed && !std::ranges::contains(*link.allowed, type))) {
            continue;
        }
        m_byStart.push_back({link.from, link.to, link.cost});
        m_cheapest = std::min(link.cost, m_cheapest.value_or(link.cost));
        if (link.twoWay) {
            m_byStart.push_back({link.to, link.from, link.cost});
        }
    }
    m_byEnd = m_byStart;
    sortLinkEdges(m_byStart, &LinkEdge::from);
    sortLinkEdges(m_byEnd, &LinkEdge::to);
}

std::vector<LinkEdge> LinkIndex::touching(CellRect cells) const {
    std::vector<LinkEdge> found;
    collectLinkEdges(m_byEnd, &LinkEdge::to, cells, found);
    std::erase_if(found, [&](const LinkEdge& linkEdge) { return cells.contains(linkEdge.from.cell()); });
    collectLinkEdges(m_byStart, &LinkEdge::from, cells, found);
    return found;
}

} // namespace escarp::movement
