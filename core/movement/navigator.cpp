#include "core/movement/navigator.h"

#include "core/movement/barriers.h"
#include "core/movement/explanation.h"
#include "core/movement/ranges.h"
#include "core/movement/reverse_search.h"
#include "core/movement/router.h"
#include "core/movement/why_not.h"

namespace escarp {
namespace movement {

/// All that is derived from the rules, the settings and the links.
struct Tables {
    Tables(const Level& level, const UnitType& type, SearchWork& work, const EffectSelector& selector)
        : graph(level, type, work, selector) {}

    PathSearch getPathSearch() { return {graph, detour, tieBreaker}; }

    StepGraph graph;
    Router router{graph};
    AreaSearches areaSearches{graph};
    CostSearch field{graph, SearchDirection::In};
    ReverseSearch reverseSearch{graph};
    CostSearch detour{graph, SearchDirection::Out};
    PathTieBreaker tieBreaker;
};

} // namespace movement

struct Navigator::Searches {
    const Level& level;
    UnitType type;
    EffectSelector selector;
    SearchWork work{};
    std::unique_ptr<movement::Tables> tables{};
    std::unique_ptr<movement::Tables> openTables{}; ///< With every barrier open.

    bool hasTile(Place place) const { return level.board.at(place).exists(); }

    movement::Tables& around(const Mover& mover) {
        if (!tables) {
            tables = std::make_unique<movement::Tables>(level, type, work, selector);
        }
        tables->graph.surround(mover);
        return *tables;
    }

    bool getEdges(movement::SearchDirection direction, Place place, OutgoingEdges& edges) {
        movement::StepGraph& graph =
            tables && tables->graph.occupancyFilter().isBoardEmpty() ? tables->graph : around({}).graph;
        const bool isSurface = hasTile(place);
        if (!isSurface && (place.layer != 0 || !graph.rule().crossesHoles())) {
            return false;
        }
        const movement::Node node = graph.nodeAt(place);
        const movement::NodeFlags flags = graph.getFlags(node);
        if (!isSurface && !flags.passable) {
            return false;
        }
        edges.canStop = flags.canStop;
        edges.steps.clear();
        const auto append = [&](const movement::Arc& arc) {
            edges.steps.emplace_back(graph.placeOf(arc.other), arc.kind, arc.edgeCost.cost, arc.edgeCost.doubling);
        };
        if (direction == movement::SearchDirection::Out) {
            graph.forEachArcFrom(node, append);
        } else {
            for (movement::Heading heading = 0; heading <= movement::noHeading; ++heading) {
                graph.forEachArcInto(node, heading, append);
            }
        }
        return true;
    }

    /// None if the level has no objects.
    std::optional<movement::PathSearch> getOpenSearch(const Mover& mover) {
        if (level.objects.empty()) {
            return std::nullopt;
        }
        if (!openTables) {
            openTables = std::make_unique<movement::Tables>(level, type, work, resolveOpenEffect);
        }
        openTables->graph.surround(mover);
        return openTables->getPathSearch();
    }
};

Navigator::Navigator(const Level& level, UnitType type, EffectSelector selector)
    : m_searches(std::make_unique<Searches>(Searches{level, std::move(type), std::move(selector)})) {}
Navigator::~Navigator() = default;
Navigator::Navigator(Navigator&&) noexcept = default;
Navigator& Navigator::operator=(Navigator&&) noexcept = default;

const UnitType& Navigator::type() const {
    return m_searches->type;
}

SearchWork Navigator::work() const {
    return m_searches->work;
}

void Navigator::levelChanged(const ChangeSet& changes) {
    const bool resetsTables = changes.rules || changes.geometry || changes.teams || changes.affects<Link>();
    for (std::unique_ptr<movement::Tables>* const tables : {&m_searches->tables, &m_searches->openTables}) {
        if (resetsTables) {
            tables->reset();
        } else if (*tables && !changes.tiles.empty()) {
            (*tables)->graph.tilesChanged(changes.tiles);
        }
    }
}

Result<void> Navigator::canStand(const Mover& mover) {
    movement::StepGraph& graph = m_searches->around(mover).graph;
    if (const movement::StepRejection rejection = findStandRejection(graph, mover.start.place)) {
        return std::unexpected(explain(graph.rule(), graph.occupancyFilter(), rejection));
    }
    return {};
}

void Navigator::range(const Mover& mover, std::vector<Reached>& tiles, RangeOptions options) {
    tiles.clear();
    if (m_searches->hasTile(mover.start.place)) {
        findRange(m_searches->around(mover).areaSearches, mover.start, options, tiles);
    }
}

std::vector<Reached> Navigator::arrivalsFrom(std::span<const Place> starts, const WorkProgress& progress) {
    return findArrivals(m_searches->around({}).areaSearches, starts, progress);
}

std::vector<std::optional<Reached>> Navigator::findFirstArrivals(std::span<const Place> starts,
                                                                 std::span<const std::vector<Place>> goals,
                                                                 const WorkProgress& progress) {
    movement::Tables& tables = m_searches->around({});
    return movement::findFirstArrivals(tables.areaSearches, tables.router, starts, goals, progress);
}

std::optional<Route> Navigator::route(const Mover& mover, std::span<const Place> stops, RouteOptions options) {
    Route result;
    return route(mover, stops, result, options) ? std::optional(std::move(result)) : std::nullopt;
}

bool Navigator::route(const Mover& mover, std::span<const Place> stops, Route& result, RouteOptions options) {
    if (stops.empty() || !m_searches->hasTile(mover.start.place) ||
        !m_searches->around(mover).router.findRoute(mover.start, stops, options, result)) {
        result.steps.clear();
    }
    return !result.steps.empty();
}

std::optional<RouteSummary> Navigator::findRouteSummary(const Mover& mover, Place target, RouteOptions options) {
    if (!m_searches->hasTile(mover.start.place)) {
        return std::nullopt;
    }
    return m_searches->around(mover).router.findSummary(mover.start, target, options);
}

std::optional<Obstacle> Navigator::whyNot(const Mover& mover, Place target) {
    if (route(mover, target, {.thisTurn = true})) {
        return std::nullopt;
    }
    movement::Tables& tables = m_searches->around(mover);
    const Place rejectedPlace = m_searches->hasTile(mover.start.place) ? target : mover.start.place;
    if (const movement::StepRejection rejection = findStandRejection(tables.graph, rejectedPlace)) {
        return Obstacle{explain(tables.graph.rule(), tables.graph.occupancyFilter(), rejection), rejection.at,
                        rejection.at};
    }
    return findObstacle(tables.getPathSearch(), m_searches->getOpenSearch(mover), mover.start, target);
}

std::optional<Barrier> Navigator::findBarrier(const Mover& mover, Place target) {
    const std::optional<movement::PathSearch> open = m_searches->getOpenSearch(mover);
    if (!open || !m_searches->hasTile(mover.start.place) || !m_searches->hasTile(target)) {
        return std::nullopt;
    }
    return movement::findBarrier(m_searches->around(mover).getPathSearch(), *open, mover.start, target);
}

std::vector<Barrier> Navigator::listBarriers(const Mover& mover, const Route& route) {
    return movement::listBarriers(m_searches->around(mover).graph, route.steps, SIZE_MAX);
}

void Navigator::fieldTowards(const Mover& mover, Place target, std::vector<FieldEntry>& field, std::size_t maxCount,
                             FieldCells cells) {
    field.clear();
    if (m_searches->hasTile(target)) {
        movement::Tables& tables = m_searches->around(mover);
        findField(tables.graph, tables.field, target, maxCount, cells, field);
    }
}

std::vector<std::optional<Cost>> Navigator::costsTowards(const Mover& mover, std::span<const Place> targets,
                                                         std::span<const Reached> places) {
    return m_searches->around(mover).reverseSearch.costs(mover.start.place, targets, places);
}

std::vector<Explored> Navigator::explored(const Mover& mover, Place target, std::size_t maxCount) {
    if (!m_searches->hasTile(mover.start.place)) {
        return {};
    }
    return m_searches->around(mover).router.explored(mover.start, target, maxCount);
}

bool Navigator::getOutgoingEdges(Place place, OutgoingEdges& edges) {
    return m_searches->getEdges(movement::SearchDirection::Out, place, edges);
}

bool Navigator::getIncomingEdges(Place place, OutgoingEdges& edges) {
    return m_searches->getEdges(movement::SearchDirection::In, place, edges);
}

} // namespace escarp
