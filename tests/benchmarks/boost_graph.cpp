#include "tests/benchmarks/boost_graph.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

#include <numbers>

namespace escarp::test {

using Vertex = std::uint32_t;

template <typename Weight>
struct CsrSearch {
    struct Edge {
        Weight weight;
    };
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge, boost::no_property,
                                                     Vertex, Vertex>;

    void build(const std::vector<std::pair<Vertex, Vertex>>& ends, const std::vector<Edge>& edges, Vertex count) {
        graph = Graph(boost::edges_are_sorted, ends.begin(), ends.end(), edges.begin(), count);
        distances.resize(count);
        parents.resize(count);
    }

    template <typename Value>
    auto mapOf(std::vector<Value>& values) const {
        return boost::make_iterator_property_map(values.data(), get(boost::vertex_index, graph));
    }

    Graph graph;
    std::vector<Weight> distances;
    std::vector<Vertex> parents;
};

namespace {

struct GoalFound {};

struct StopAtGoal : boost::default_astar_visitor {
    explicit StopAtGoal(Vertex wanted) : goal(wanted) {}

    template <typename Graph>
    void examine_vertex(Vertex vertex, const Graph& /*graph*/) const { // NOLINT(*-identifier-naming): Boost's name
        if (vertex == goal) {
            throw GoalFound{};
        }
    }

    Vertex goal;
};

} // namespace

struct BoostField::Search : CsrSearch<int> {};

BoostField::BoostField(std::uint32_t vertices, std::vector<Step> steps) : m_search(std::make_unique<Search>()) {
    std::ranges::sort(steps, {}, [](const Step& step) { return std::pair(step.to, step.from); });
    std::vector<std::pair<Vertex, Vertex>> ends;
    std::vector<Search::Edge> edges;
    for (const Step& step : steps) {
        ends.emplace_back(step.to, step.from);
        edges.push_back({step.cost});
    }
    m_search->build(ends, edges, vertices);
}

BoostField::~BoostField() = default;

const std::vector<int>& BoostField::costsTo(std::uint32_t target) {
    Search& search = *m_search;
    boost::dijkstra_shortest_paths(search.graph, target,
                                   boost::weight_map(get(&Search::Edge::weight, search.graph))
                                       .distance_map(search.mapOf(search.distances))
                                       .predecessor_map(search.mapOf(search.parents)));
    return search.distances;
}

struct BoostPaths::Search : CsrSearch<double> {
    int width = 0;
    std::vector<Vertex> vertices; ///< By cell.
    std::vector<Cell> cells;      ///< By vertex.
    std::vector<double> ranks;
    std::vector<boost::default_color_type> colours;
    std::vector<Cell> path;
};

BoostPaths::BoostPaths(int width, const std::vector<bool>& open) : m_search(std::make_unique<Search>()) {
    Search& search = *m_search;
    const CellRect board{{0, 0}, {width - 1, static_cast<int>(open.size()) / width - 1}};
    const auto isOpen = [&](int x, int y) { return board.contains({x, y}) && open[y * width + x]; };
    for (int index = 0; index < std::ssize(open); ++index) {
        search.vertices.push_back(search.cells.size());
        if (open[index]) {
            search.cells.push_back({index % width, index / width});
        }
    }
    std::vector<std::pair<Vertex, Vertex>> ends;
    std::vector<Search::Edge> edges;
    for (const auto [x, y] : search.cells) {
        for (int around = 0; around < 9; ++around) {
            const Cell to{x + around % 3 - 1, y + around / 3 - 1};
            if (to != Cell{x, y} && isOpen(to.x, to.y) && isOpen(to.x, y) && isOpen(x, to.y)) {
                ends.emplace_back(search.vertices[y * width + x], search.vertices[to.y * width + to.x]);
                edges.push_back({to.x != x && to.y != y ? std::numbers::sqrt2 : 1});
            }
        }
    }
    search.width = width;
    search.build(ends, edges, search.cells.size());
    search.ranks.resize(search.cells.size());
    search.colours.resize(search.cells.size());
}

BoostPaths::~BoostPaths() = default;

double BoostPaths::length(Cell from, Cell to) {
    Search& search = *m_search;
    const Vertex start = search.vertices[from.y * search.width + from.x];
    const Vertex goal = search.vertices[to.y * search.width + to.x];
    const auto octile = [&](Vertex vertex) {
        const int across = std::abs(search.cells[vertex].x - to.x);
        const int along = std::abs(search.cells[vertex].y - to.y);
        return std::abs(across - along) + std::numbers::sqrt2 * std::min(across, along);
    };
    try {
        boost::astar_search(search.graph, start, octile,
                            boost::weight_map(get(&Search::Edge::weight, search.graph))
                                .distance_map(search.mapOf(search.distances))
                                .predecessor_map(search.mapOf(search.parents))
                                .rank_map(search.mapOf(search.ranks))
                                .color_map(search.mapOf(search.colours))
                                .visitor(StopAtGoal(goal)));
    } catch (const GoalFound&) {
        search.path.clear();
        for (Vertex vertex = goal; vertex != start; vertex = search.parents[vertex]) {
            search.path.push_back(search.cells[vertex]);
        }
        return search.distances[goal];
    }
    return -1;
}

} // namespace escarp::test
