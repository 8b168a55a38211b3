#include "core/movement/jump_graph.h"

#include <bit>

namespace escarp::movement {

void JumpGraph::refresh() {
    constexpr std::size_t maxVertexCount = std::size_t{1} << 18U;
    constexpr std::size_t maxEdgeCount = std::size_t{1} << 21U;
    if (std::exchange(m_revision, m_graph.revision()) != m_graph.revision() || m_vertices.size() > maxVertexCount ||
        m_keptEdgeCount > maxEdgeCount) {
        m_vertexIds = {};
        m_vertices.clear();
        m_rays.clear();
        m_keptEdgeCount = 0;
    }
}

JumpGraph::VertexId JumpGraph::findVertex(Place place) {
    const std::uint64_t key = StepGraph::packKey(place);
    VertexId vertex = m_vertexIds.find(key);
    if (vertex == IntegerMap::missing) {
        vertex = static_cast<VertexId>(m_vertices.size());
        m_vertexIds.insert(key, vertex);
        m_vertices.push_back({m_graph.nodeAt(place), place});
        m_rays.push_back({});
    }
    return vertex;
}

Place JumpGraph::getPlaceAlong(Place place, Heading heading, int stepCount) const {
    const Grid grid = m_graph.rule().level().grid();
    const Axial origin = grid.toAxial(place.cell());
    const Axial offset = m_tables.getOffset(heading);
    return Place::at(grid.fromAxial({origin.q + stepCount * offset.q, origin.r + stepCount * offset.r}), place.layer);
}

unsigned JumpGraph::getOpenHeadings(Node node) {
    const StepPage& page = m_graph.pageOf(node);
    unsigned headings = farBit;
    for (Heading heading = 0; heading < m_graph.rule().headings(); ++heading) {
        if (page.getNearSteps(SearchDirection::Out, node)[heading] != 0 &&
            m_graph.getFlags(m_graph.getNeighbour(SearchDirection::Out, page, node, heading)).passable) {
            headings |= 1U << heading;
        }
    }
    return headings;
}

void JumpGraph::addEdge(Place target, Heading arrival, Cost cost) {
    const VertexId vertex = findVertex(target);
    const Node node = m_vertices[vertex].node;
    const JumpTables::Table& table = m_tables.getTable(node);
    const unsigned successors = table.entries[node % StepPage::area].patternIndex == JumpTables::unprunedPattern
                                    ? getOpenHeadings(node)
                                    : m_tables.getPattern(table, node).successors[arrival];
    m_edges.push_back({cost, vertex, static_cast<std::uint16_t>(successors)});
}

int JumpGraph::addPrimaryEdges(Vertex source, Heading heading, Cost stepCost) {
    const EdgeCostTable& edgeCosts = m_graph.getSharedEdgeCosts();
    const unsigned branchHeadings = m_tables.getBranches(heading);
    JumpTables::Table* table = &m_tables.getTable(source.node);
    Node index = source.node;
    for (int length = 1;; ++length) {
        const StepGraph::Neighbour next = m_graph.getNeighbourInPages(SearchDirection::Out, index, heading);
        index = next.index;
        bool isStop = false;
        if (next.page != StepGraph::Neighbour::samePage) {
            isStop = (table->otherRegions >> next.page & 1U) != 0;
            table = &m_tables.getTable(table->around[next.page]);
        }
        const JumpTables::Pattern& pattern = m_tables.getPattern(*table, index);
        if (isStop || (pattern.stopHeadings >> heading & 1U) != 0) {
            addEdge(getPlaceAlong(source.place, heading, length), heading, stepCost * length);
            return length;
        }
        const unsigned successors = pattern.successors[heading];
        for (unsigned branches = successors & branchHeadings; branches != 0; branches &= branches - 1) {
            const Heading branch = std::countr_zero(branches);
            if (const JumpTables::Jump jump = m_tables.findJump(*table, index, branch); jump.isJumpPoint) {
                const Cost branchCost = edgeCosts[m_tables.getPattern(*table, index).steps[branch]].cost;
                addEdge(getPlaceAlong(getPlaceAlong(source.place, heading, length), branch, jump.length), branch,
                        stepCost * length + branchCost * jump.length);
            }
        }
        if ((successors >> heading & 1U) == 0) {
            return length;
        }
    }
}

JumpGraph::Ray JumpGraph::buildRay(VertexId vertex, Heading heading, bool isKept) {
    m_edges.erase(m_edges.begin() + static_cast<std::ptrdiff_t>(m_keptEdgeCount), m_edges.end());
    const auto [node, place] = m_vertices[vertex];
    const Cost stepCost = m_graph.nearArc(SearchDirection::Out, m_graph.pageOf(node), node, heading).edgeCost.cost;
    int length = 0;
    if (m_tables.isPrimary(heading)) {
        length = addPrimaryEdges({node, place}, heading, stepCost);
    } else {
        const JumpTables::Jump jump = m_tables.findJump(m_tables.getTable(node), node, heading);
        length = jump.length;
        if (jump.isJumpPoint) {
            addEdge(getPlaceAlong(place, heading, length), heading, stepCost * length);
        }
    }
    const Ray ray{static_cast<std::uint32_t>(m_keptEdgeCount),
                  static_cast<std::uint16_t>(m_edges.size() - m_keptEdgeCount), static_cast<std::uint16_t>(length)};
    if (isKept) {
        m_rays[vertex][heading] = ray;
        m_keptEdgeCount = m_edges.size();
    }
    return ray;
}

} // namespace escarp::movement
