#include "core/analysis/reach_flood.h"

#include "core/analysis/footprints.h"
#include "core/analysis/stretch_search.h"
#include "core/movement/neighbourhood.h"
#include "core/scenario/scenario_state.h"

#include <ranges>

namespace escarp {
namespace {

/// The index in `isReached` of a component. Local index 0 is never reached, so the last possible one takes its flag.
std::size_t getComponentFlag(ComponentGraph::Component component) {
    return std::size_t{ComponentGraph::getSlot(component)} * Chunk::area +
           ComponentGraph::getLocalIndex(component) % Chunk::area;
}

} // namespace

std::vector<CellRect> findRectsNear(std::span<const Place> places, int radius) {
    std::vector<CellRect> rects;
    for (const Place place : places) {
        const CellRect rect = movement::grown({place.cell(), place.cell()}, radius, radius);
        if (!rects.empty() && rects.back().min.y == rect.min.y && rects.back().max.x + 1 == rect.max.x) {
            rects.back().max.x = rect.max.x;
        } else {
            rects.push_back(rect);
        }
    }
    return rects;
}

ReachFlood::ReachFlood(const Level& level, std::span<const Agent> agents, const EffectSelector& selector,
                       StopHandler onStop, const WorkProgress& progress, ComponentGraphCache* graphs)
    : m_original(level), m_level(level), m_agents(agents), m_selector(selector), m_onStop(std::move(onStop)),
      m_progress(progress), m_effects(m_level, selector), m_graphs(graphs),
      m_numbers(level.board, std::ranges::any_of(agents, passesHoles, &Agent::type)),
      m_isWatched(m_numbers.getSlotCount(), graphs == nullptr ? 1 : 0), m_states(agents.size()) {
    for (const Agent& agent : agents) {
        m_influence = std::max(m_influence, getStepInfluence(level, agent.type));
    }
}

void ReachFlood::watchCells(CellRect cells) {
    const int margin = m_influence + limits::footprint;
    m_numbers.forEachSlotIn(movement::grown(cells, margin, margin),
                            [&](PlaceNumbers::Slot slot) { m_isWatched[slot] = 1; });
}

void ReachFlood::watchLinks() {
    std::vector<Node> ends;
    for (const auto& [id, link] : m_level.links) {
        const Node from = m_numbers.of(link.from);
        const Node to = m_numbers.of(link.to);
        if (from != PlaceNumbers::none && to != PlaceNumbers::none && isWatched(from) != isWatched(to)) {
            ends.insert(ends.end(), {from, to});
        }
    }
    for (const Node end : ends) {
        m_isWatched[end / Chunk::area] = 1;
    }
}

bool ReachFlood::canStop(AgentIndex agent, Place place) const {
    const AgentState& state = m_states[agent];
    const Node node = m_numbers.of(place);
    if (node >= state.isStop.size()) {
        return false;
    }
    const ComponentGraph* const graph = state.profile->graph.get();
    return state.isStop[node] || (!isWatched(node) && node < graph->getNumbers().count() && graph->canStop(node) &&
                                  state.isReached[getComponentFlag(graph->getComponent(node))]);
}

bool ReachFlood::isAnyStop(AgentIndex agent, const std::function<bool(Place)>& predicate) const {
    const AgentState& state = m_states[agent];
    const auto isAnyStopOf = [&](ComponentGraph::Component component) {
        const ComponentGraph& graph = *state.profile->graph;
        const Node first = ComponentGraph::getSlot(component) * Chunk::area;
        return std::ranges::any_of(std::views::iota(first, first + Chunk::area), [&](Node node) {
            return graph.getComponent(node) == component && graph.canStop(node) && predicate(m_numbers.placeOf(node));
        });
    };
    return std::ranges::any_of(state.stops | std::views::reverse, predicate) ||
           std::ranges::any_of(state.components | std::views::reverse, isAnyStopOf);
}

ReachFlood::Profile& ReachFlood::getProfile(const UnitType& type) {
    const UnitType profile = getMovementProfile(type, m_level.rules);
    const auto found =
        std::ranges::find_if(m_profiles, [&](const Profile& other) { return other.navigator.type() == profile; });
    if (found != m_profiles.end()) {
        return *found;
    }
    Profile& added = m_profiles.emplace_back(Navigator(m_level, profile, m_selector),
                                             movement::LinkIndex(m_level.links, type.movementType));
    if (std::ranges::contains(m_isWatched, 0)) {
        added.graph = m_graphs->getGraph(profile, StepFilter::Affordable, false, m_progress);
        if (!added.graph) { // It was cancelled.
            std::ranges::fill(m_isWatched, 1);
        }
    }
    return added;
}

void ReachFlood::addAgent(AgentIndex agent) {
    AgentState& state = m_states[agent];
    state.profile = &getProfile(m_agents[agent].type);
    state.isReached.resize(m_numbers.count());
    state.isStop.resize(m_numbers.count());
    std::vector<Node> starts;
    for (const Place position : m_agents[agent].positions) {
        if (m_level.board.at(position).exists()) {
            starts.push_back(m_numbers.of(position));
            addStop(agent, starts.back());
        }
    }
    OutgoingEdges edges;
    for (const Place position : m_agents[agent].zonePositions) {
        const Node node = m_numbers.of(position);
        if (m_level.board.at(position).exists() &&
            (isWatched(node) ? state.profile->navigator.getOutgoingEdges(position, edges) && edges.canStop
                             : state.profile->graph->canStop(node))) {
            starts.push_back(node);
        }
    }
    search(agent, starts);
}

void ReachFlood::addStop(AgentIndex agent, Node node) {
    if (AgentState& state = m_states[agent]; !state.isStop[node]) {
        state.isStop[node] = true;
        state.stops.push_back(m_numbers.placeOf(node));
        ++state.stopCount;
        ++m_reachedCount;
        m_onStop(agent, state.stops.back());
    }
}

void ReachFlood::reach(AgentState& state, Node node, std::vector<Node>& open) {
    if (!isWatched(node)) {
        floodComponents(state, state.profile->graph->getComponent(node), open);
    } else if (!state.isReached[node]) {
        state.isReached[node] = true;
        ++m_reachedCount;
        open.push_back(node);
    }
}

void ReachFlood::floodComponents(AgentState& state, ComponentGraph::Component first, std::vector<Node>& open) {
    if (state.isReached[getComponentFlag(first)]) {
        return;
    }
    const ComponentGraph& graph = *state.profile->graph;
    state.isReached[getComponentFlag(first)] = true;
    for (std::vector components{first}; !components.empty(); ++m_reachedCount) {
        const ComponentGraph::Component component = components.back();
        components.pop_back();
        if (graph.getStopCount(component) > 0) {
            state.stopCount += graph.getStopCount(component);
            state.components.push_back(component);
        }
        bool bordersWatched = false;
        for (const ComponentGraph::Component next : graph.getSuccessors(component)) {
            if (m_isWatched[ComponentGraph::getSlot(next)] != 0) {
                bordersWatched = true;
            } else if (!state.isReached[getComponentFlag(next)]) {
                state.isReached[getComponentFlag(next)] = true;
                components.push_back(next);
            }
        }
        for (const Node exit : bordersWatched ? graph.getExits(component) : std::span<const Node>()) {
            if (isWatched(exit)) {
                reach(state, exit, open);
            }
        }
    }
}

void ReachFlood::search(AgentIndex agent, std::span<const Node> nodes) {
    AgentState& state = m_states[agent];
    Navigator& navigator = state.profile->navigator;
    std::vector<Node> open;
    for (const Node node : nodes) {
        if (isWatched(node)) {
            state.isReached[node] = true;
            open.push_back(node);
        } else {
            reach(state, node, open);
        }
    }
    OutgoingEdges edges;
    while (!open.empty() && !m_progress.cancelled()) {
        const Node node = open.back();
        open.pop_back();
        if (!navigator.getOutgoingEdges(m_numbers.placeOf(node), edges)) {
            continue;
        }
        if (edges.canStop) {
            addStop(agent, node);
        }
        for (const OnwardStep& step : edges.steps) {
            if (canAffordStep(m_level.rules, navigator.type(), step)) {
                reach(state, m_numbers.of(step.to), open);
            }
        }
    }
}

void ReachFlood::invalidate(std::vector<Place> places) {
    const ChangeSet changes{.tiles = std::move(places)};
    for (Profile& profile : m_profiles) {
        profile.navigator.levelChanged(changes);
    }
    m_effects = ObjectEffectCache(m_level, m_selector);
}

std::vector<ReachFlood::Node> ReachFlood::findDependentNodes(std::span<const Place> places) const {
    std::vector<Node> nodes;
    for (const CellRect& cells : findRectsNear(places, m_influence)) {
        for (int layer = 0; layer < m_level.board.layerCount(); ++layer) {
            for (int index = 0; index < cells.width() * cells.height(); ++index) {
                nodes.push_back(
                    m_numbers.of({cells.min.x + index % cells.width(), cells.min.y + index / cells.width(), layer}));
            }
        }
        for (const Profile& profile : m_profiles) {
            for (const movement::LinkEdge& link : profile.links.touching(cells)) {
                nodes.push_back(m_numbers.of(link.from));
            }
        }
    }
    std::erase_if(nodes, [&](Node node) { return node == PlaceNumbers::none || !isWatched(node); });
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    return nodes;
}

void ReachFlood::resumeNear(std::span<const Place> places) {
    const std::vector<Node> nodes = findDependentNodes(places);
    for (AgentIndex agent = 0; agent < m_states.size(); ++agent) {
        if (const AgentState& state = m_states[agent]; state.profile != nullptr) {
            std::vector<Node> open = nodes;
            std::erase_if(open, [&](Node node) { return !state.isReached[node]; });
            search(agent, open);
        }
    }
}

void ReachFlood::setTileActions(std::span<const Place> places, std::span<const EventAction* const> actions) {
    for (const Place place : places) {
        if (const Tile tile = m_original.board.at(place); tile.exists()) {
            m_level.board.set(place, tile);
        }
    }
    for (const EventAction* const action : actions) {
        applyTileChange(m_level, *action);
    }
    invalidate({places.begin(), places.end()});
    resumeNear(places);
}

void ReachFlood::connectNear(std::span<const Place> places) {
    const std::vector<Node> nodes = findDependentNodes(places);
    for (AgentIndex agent = 0; agent < m_states.size(); ++agent) {
        const AgentState& state = m_states[agent];
        if (state.profile == nullptr ||
            std::ranges::none_of(nodes, [&](Node node) -> bool { return state.isReached[node]; })) {
            continue;
        }
        for (const Node node : nodes) {
            if (m_level.board.at(m_numbers.placeOf(node)).exists()) {
                addStop(agent, node);
            }
        }
        search(agent, nodes);
    }
}

} // namespace escarp
