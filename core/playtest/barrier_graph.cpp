#include "core/playtest/barrier_graph.h"

#include "core/analysis/footprints.h"
#include "core/analysis/object_reach.h"
#include "core/model/entity_values.h"
#include "core/model/object_queries.h"
#include "core/movement/neighbourhood.h"
#include "core/movement/turns.h"
#include "core/scenario/scenario_state.h"

namespace escarp::playtest {
namespace {

bool isClosedToAll(const TraversalTable& table) {
    return table.everyone.access == Access::Closed && table.byType.empty();
}

} // namespace

BarrierGraph::BarrierGraph(const Level& level) : m_level(level), m_openLevel(level) {
    for (const auto& [id, object] : level.objects) {
        if (const ObjectType* const type = findObjectType(level, object)) {
            addAssignment(object, type->interaction.stateKey, true);
        }
    }
    const SharedList<ScenarioEvent>& events = level.settings.scenario.events;
    for (int event = 0; event < std::ssize(events); ++event) {
        for (const EventAction& action : events[event].actions) {
            if (action.kind == ActionKind::ChangeTiles) {
                addTileChange(event, action);
            } else if (const GameObject* const object = findObject(level, action.target);
                       object != nullptr && action.kind == ActionKind::SetProperty) {
                addAssignment(*object, action.key, action.value);
            }
        }
    }
    for (int barrier = 0; barrier < std::ssize(m_barriers); ++barrier) {
        sortUnique(m_barriers[barrier].places);
        for (const Place place : m_barriers[barrier].places) {
            m_barriersByPlace[place].push_back(barrier);
        }
    }
}

Barrier& BarrierGraph::getBarrier(const EntityReference& target, bool isObject) {
    const auto [entry, added] = m_barrierIndices.try_emplace({target, isObject}, m_barriers.size());
    if (added) {
        m_barriers.push_back({target});
    }
    return m_barriers[entry->second];
}

void BarrierGraph::addAssignment(const GameObject& object, const std::string& key, const PropertyValue& value) {
    const ObjectType* const type = findObjectType(m_level, object);
    if (type == nullptr || type->effects.empty()) {
        return;
    }
    Entity changed = Entity::from(object);
    if (!setEntityProperty(m_level, changed, key, value)) {
        return;
    }
    const ObjectEffect* const effect = findActiveEffect(m_level, changed.as<GameObject>());
    if (effect == findActiveEffect(m_level, object) || (effect != nullptr && isClosedToAll(effect->traversal))) {
        return;
    }
    Barrier& barrier = getBarrier(changed.getReference(), true);
    if (barrier.assignments.empty()) {
        barrier.isOnEdge = object.placement == Placement::Edge;
        barrier.places = getContactPlaces(m_level, object);
        m_openLevel.objects.setEntity(changed);
    }
    barrier.assignments.push_back({key, value});
}

void BarrierGraph::addTileChange(int event, const EventAction& action) {
    const Terrain* const terrain = findById(m_level.rules.terrains, action.terrain);
    std::vector<Place> places = getTargetPlaces(m_level, action.target);
    const auto isChanged = [&](Place place) {
        const Tile tile = m_level.board.at(place);
        return tile.exists() && ((terrain != nullptr && terrain != m_level.terrainOf(tile)) ||
                                 action.height.value_or(tile.height) != tile.height);
    };
    if ((terrain != nullptr && isClosedToAll(terrain->traversal)) || std::ranges::none_of(places, isChanged)) {
        return;
    }
    Barrier& barrier = getBarrier(action.target, false);
    if (barrier.events.empty() || barrier.events.front() == event) {
        barrier.places = std::move(places);
        applyTileChange(m_openLevel, action);
    }
    barrier.events.push_back(event);
}

BarrierGraph::TypeGraph& BarrierGraph::getTypeGraph(std::size_t typeIndex, const UnitType& type) {
    return m_typeGraphs.try_emplace(typeIndex, *this, type).first->second;
}

BarrierGraph::TypeGraph::TypeGraph(const BarrierGraph& owner, const UnitType& type)
    : m_owner(owner), m_current(owner.m_level, type), m_open(owner.m_openLevel, type) {}

int BarrierGraph::TypeGraph::getNodeIndex(Place place) {
    const auto [entry, added] = m_indices.try_emplace(place, static_cast<int>(m_nodes.size()));
    if (added) {
        m_nodes.push_back({place});
    }
    return entry->second;
}

std::vector<int> BarrierGraph::TypeGraph::findBarriers(Place from, Place to) const {
    const Level& level = m_owner.m_level;
    const int footprint = getFootprint(level, m_current.type());
    std::vector<Place> covered = movement::coveredPlaces(level, from, footprint);
    covered.append_range(movement::coveredPlaces(level, to, footprint));
    const auto isCovered = [&](Place place) { return std::ranges::contains(covered, place); };
    std::vector<int> barriers;
    for (const Place place : covered) {
        const auto found = m_owner.m_barriersByPlace.find(place);
        for (const int index : found != m_owner.m_barriersByPlace.end() ? found->second : std::span<const int>()) {
            const Barrier& barrier = m_owner.m_barriers[index];
            if ((!barrier.isOnEdge || std::ranges::all_of(barrier.places, isCovered)) &&
                !std::ranges::contains(barriers, index)) {
                barriers.push_back(index);
            }
        }
    }
    return barriers;
}

const BarrierGraph::Node& BarrierGraph::TypeGraph::expandNode(int node) {
    if (m_nodes[node].isExpanded) {
        return m_nodes[node];
    }
    const Place place = m_nodes[node].place;
    const UnitType& type = m_current.type();
    OutgoingEdges current;
    OutgoingEdges open;
    m_current.getOutgoingEdges(place, current);
    m_open.getOutgoingEdges(place, open);
    std::vector<Edge> edges;
    const auto addEdge = [&](const OnwardStep& step, std::vector<int> barriers) {
        if (step.cost <= movement::pointsWithBands(type)) { // No points are saved up in a battle.
            const std::int64_t time =
                step.cost.millionths * timePerTurn / std::max<std::int64_t>(type.move.millionths, 1);
            edges.push_back({getNodeIndex(step.to), static_cast<int>(std::clamp<std::int64_t>(time, 1, timePerTurn)),
                             std::move(barriers)});
        }
    };
    for (const OnwardStep& step : current.steps) {
        addEdge(step, {});
    }
    for (const OnwardStep& step : open.steps) {
        if (!std::ranges::contains(current.steps, step.to, &OnwardStep::to)) {
            // A diagonal past a barrier touches none. It is dropped, since the straight steps remain.
            if (std::vector<int> barriers = findBarriers(place, step.to); !barriers.empty()) {
                addEdge(step, std::move(barriers));
            }
        }
    }
    return m_nodes[node] = {place, true, current.canStop || open.canStop, std::move(edges)};
}

} // namespace escarp::playtest
