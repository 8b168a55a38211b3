#pragma once

#include "core/analysis/agents.h"
#include "core/analysis/component_graph.h"
#include "core/movement/link_index.h"

#include <deque>

namespace escarp {

/// Where each agent can get to on an empty board that changes: the union over every state of the board so far. It is
/// incremental, so a change costs work only near it and in what it opens up. Where nothing is watched, it visits the
/// components of a `ComponentGraph` instead of tiles.
class ReachFlood {
public:
    using AgentIndex = std::uint32_t;
    /// Called once for each agent and each watched position on which it can stop, and perhaps for others.
    using StopHandler = std::function<void(AgentIndex, Place)>;

    /// The arguments must outlive the flood. If `graphs` is null, every cell is watched.
    ReachFlood(const Level& level, std::span<const Agent> agents, const EffectSelector& selector, StopHandler onStop,
               const WorkProgress& progress, ComponentGraphCache* graphs);
    ReachFlood(const ReachFlood&) = delete;
    ReachFlood& operator=(const ReachFlood&) = delete;

    /// Before any agent is added: names cells whose stops are of interest, or whose tiles or effects may change.
    void watchCells(CellRect cells);
    /// After the last `watchCells`: adds the cells that links connect to those.
    void watchLinks();

    /// On the board as it is now.
    const ObjectEffectCache& getEffects() const { return m_effects; }
    bool canStop(AgentIndex agent, Place place) const;
    std::size_t getStopCount(AgentIndex agent) const { return m_states[agent].stopCount; }
    /// Tries the latest stops first.
    bool isAnyStop(AgentIndex agent, const std::function<bool(Place)>& predicate) const;
    /// Grows whenever an agent reaches another place.
    std::size_t getReachedCount() const { return m_reachedCount; }

    /// Searches from the agent's starts.
    void addAgent(AgentIndex agent);
    /// Drops what is cached about `places`, whose tiles or effects have changed.
    void invalidate(std::vector<Place> places);
    /// Searches on from the reached places whose steps depend on `places`.
    void resumeNear(std::span<const Place> places);
    /// Restores the tiles of `places`, applies `actions` to the board, and searches on.
    void setTileActions(std::span<const Place> places, std::span<const EventAction* const> actions);
    /// An agent that has reached any place whose steps depend on `places` reaches them all, and can stop there.
    void connectNear(std::span<const Place> places);
    /// How many cells away a change of one tile can affect a step.
    int getInfluence() const { return m_influence; }

private:
    using Node = PlaceNumbers::Number;

    struct Profile {
        Navigator navigator;
        movement::LinkIndex links;
        std::shared_ptr<const ComponentGraph> graph{}; ///< Null if every cell is watched.
    };
    struct AgentState {
        Profile* profile = nullptr;    ///< Null until the agent is added.
        std::vector<bool> isReached{}; ///< In a chunk that is not watched, by `getComponentFlag`.
        std::vector<bool> isStop{};
        std::vector<Place> stops{};
        std::vector<ComponentGraph::Component> components{}; ///< Reached, with stops that `stops` does not list.
        std::size_t stopCount = 0;
    };

    Profile& getProfile(const UnitType& type);
    /// The nodes within the influence of `places`, and the starts of links that end there. Sorted and unique.
    std::vector<Node> findDependentNodes(std::span<const Place> places) const;
    void addStop(AgentIndex agent, Node node);
    bool isWatched(Node node) const { return m_isWatched[node / Chunk::area] != 0; }
    /// Marks `node` as reached. If it was not, adds it to `open`, or floods its component if it is not watched.
    void reach(AgentState& state, Node node, std::vector<Node>& open);
    void floodComponents(AgentState& state, ComponentGraph::Component first, std::vector<Node>& open);
    /// Expands each of `nodes` that is watched even if it has been reached before.
    void search(AgentIndex agent, std::span<const Node> nodes);

    const Level& m_original;
    Level m_level;
    std::span<const Agent> m_agents;
    const EffectSelector& m_selector;
    StopHandler m_onStop;
    const WorkProgress& m_progress;
    ObjectEffectCache m_effects;
    ComponentGraphCache* m_graphs;
    PlaceNumbers m_numbers;
    std::vector<std::uint8_t> m_isWatched; ///< By slot.
    int m_influence = 1;
    std::deque<Profile> m_profiles;
    std::vector<AgentState> m_states;
    std::size_t m_reachedCount = 0;
};

/// The cells within `radius` of `places`, as one rectangle for each run of consecutive places in a row.
std::vector<CellRect> findRectsNear(std::span<const Place> places, int radius);

} // namespace escarp
