#pragma once

#include "core/movement/jump_tables.h"

namespace escarp::movement {

/// The jump points of `JumpTables` and the canonical paths between them, found as searches need them and kept until the
/// step graph's revision changes.
class JumpGraph {
public:
    using VertexId = std::uint32_t;
    /// In a bit set of headings: the far arcs.
    static constexpr unsigned farBit = 1U << noHeading;

    struct Vertex {
        Node node = 0;
        Place place{};
    };
    /// Steps with the heading of a ray, and then, if that is primary, with one of its branches.
    struct Edge {
        Cost cost{};
        VertexId target = 0;
        std::uint16_t successors = 0; ///< The headings that the arrival leaves unpruned.
    };
    /// The edges that leave a vertex with one heading.
    struct Ray {
        std::uint32_t firstEdge = 0;
        std::uint16_t edgeCount = 0;
        std::uint16_t length = 0; ///< In steps with that heading. 0 until the ray is needed.
    };

    JumpGraph(StepGraph& graph, JumpTables& tables) : m_graph(graph), m_tables(tables) {}

    /// Empties the graph if it is out of date or has grown too large. Call it before each search.
    void refresh();
    /// Any passable node can be a vertex. It is added if it is not one yet.
    VertexId findVertex(Place place);
    const Vertex& getVertex(VertexId vertex) const { return m_vertices[vertex]; }
    std::size_t getVertexCount() const { return m_vertices.size(); }
    /// `stepCount` steps with `heading` from `place`.
    Place getPlaceAlong(Place place, Heading heading, int stepCount) const;
    /// The headings of the steps from `node` to passable nodes, and `farBit`.
    unsigned getOpenHeadings(Node node);

    /// The unit must be able to take the step with `heading` from `vertex`. Unless `isKept`, a new ray is valid only
    /// until the next call.
    Ray getRay(VertexId vertex, Heading heading, bool isKept) {
        return m_rays[vertex][heading].length != 0 ? m_rays[vertex][heading] : buildRay(vertex, heading, isKept);
    }
    /// Valid until the next `getRay`.
    std::span<const Edge> getEdges(Ray ray) const { return std::span(m_edges).subspan(ray.firstEdge, ray.edgeCount); }

private:
    Ray buildRay(VertexId vertex, Heading heading, bool isKept);
    /// Adds the edges of a ray with the primary `heading`, and returns its length.
    int addPrimaryEdges(Vertex source, Heading heading, Cost stepCost);
    void addEdge(Place target, Heading arrival, Cost cost);

    StepGraph& m_graph;
    JumpTables& m_tables;
    std::uint64_t m_revision = 0;
    IntegerMap m_vertexIds; ///< By the place.
    std::vector<Vertex> m_vertices;
    std::vector<std::array<Ray, maxHeadings>> m_rays; ///< By vertex.
    std::vector<Edge> m_edges;
    std::size_t m_keptEdgeCount = 0;
};

} // namespace escarp::movement
