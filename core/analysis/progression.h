#pragma once

#include "core/analysis/agents.h"
#include "core/base/progress.h"
#include "core/model/object_effects.h"

namespace escarp {

class ComponentGraphCache;

/// Something that an agent can do, or an event that can fire.
struct ProgressionFact {
    std::size_t agent = 0; ///< Unused for an event.
    ObjectId blocker{};    ///< Not empty: it is impossible, but would not be if this `StuckObject` opened.
};

/// An object that agents get to, and that never opens.
struct StuckObject {
    ObjectId id{};
    TeamId team{}; ///< Of an agent that gets to it.
    /// Whatever opens it can be had only once it is open.
    bool isCircular = false;
    std::vector<ObjectId> cycle{}; ///< Then: the other objects that must be used on the way there, keys apart.
    /// It would open if another stuck object did.
    bool isConsequence = false;
};

/// All that can ever happen in a level, assuming that nothing is ever lost: a door that has been open stays usable, and
/// a unit can be wherever it has been. It is therefore a superset: what it lacks happens in no battle.
struct Progression {
    std::vector<std::optional<ProgressionFact>> events{}; ///< By index in the scenario.
    /// By the target of an `Enter` trigger or a condition, and by objective region: the agents that stop on it.
    std::map<EntityReference, std::vector<ProgressionFact>> entries{};
    /// By the agent of a unit that the scenario wants defeated: the agents that defeat it.
    std::vector<std::vector<ProgressionFact>> defeats{};
    std::vector<StuckObject> stuckObjects{};
    std::vector<ObjectId> unreachableObjects{};    ///< No agent gets to them even with every stuck object open.
    std::vector<const EventAction*> tileActions{}; ///< Those that can run. They point into the level's scenario.
    EffectSelector selector{};                     ///< Merges the effects that each object can have.
};

/// Whether the level has an event, a condition, a reinforcement, or an object that can change.
bool hasProgression(const Level& level);

/// Only the alliance of `team` uses objects and attacks; other teams just move. Without `team`, all teams cooperate.
/// With `graphs`, which must track `level`, only the chunks near objects, goals and events are searched tile by tile.
Progression solveProgression(const Level& level, std::span<const Agent> agents, const std::optional<TeamId>& team,
                             const WorkProgress& progress, ComponentGraphCache* graphs = nullptr);

/// `level`, then a copy after each of the first few of `progression.tileActions`, and last a copy after all of them.
std::vector<Level> listBoardStates(const Level& level, const Progression& progression);

} // namespace escarp
