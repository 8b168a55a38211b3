#pragma once

#include "core/analysis/checks.h"
#include "core/analysis/progression.h"

// The checks that reason over keys, switches and events. Each level here has been through `resolveUnitTypes`.
namespace escarp {

/// A level that `hasProgression`, solved with all teams cooperating.
struct SolvedScenario {
    /// `graphCache`, if it is not null, must track `resolvedLevel`.
    SolvedScenario(const Level& resolvedLevel, const WorkProgress& progress, ComponentGraphCache* graphCache = nullptr);

    const Level& level;
    ComponentGraphCache* graphs;
    std::vector<Agent> agents;
    bool hasStarts; ///< False: the level has no unit and no deployment zone, so `agents` start on every tile.
    Progression progression;
};

/// Objects that never open or that no unit gets to.
void checkObjects(const SolvedScenario& scenario, Problems& problems);
/// Events that never fire, and reinforcements that never arrive.
void checkEvents(const SolvedScenario& scenario, Problems& problems);
/// Win conditions that cannot be met, and objectives that an alliance cannot reach by itself.
void checkGoals(const SolvedScenario& scenario, Problems& problems, const WorkProgress& progress);
/// Cycles of events, and changes of height for which there is no room.
void checkEventActions(const SolvedScenario& scenario, Problems& problems, const WorkProgress& progress);

/// `"gate", "postern"`, ending in an ellipsis after the first few.
template <typename IdType>
std::string formatIds(const std::vector<IdType>& ids) {
    constexpr std::size_t maxListed = 6;
    std::string text;
    for (const IdType& id : std::span(ids).first(std::min(ids.size(), maxListed))) {
        text.append(text.empty() ? "\"" : ", \"").append(id.text).append("\"");
    }
    return ids.size() > maxListed ? text + " …" : text;
}

/// `key-behind-door`, `opener-behind-door` or `never-opens`.
Problem describeStuckObject(const Level& level, const StuckObject& stuck);
/// Why the object that blocks a fact stays closed. None if there is no such object.
std::optional<Diagnostic> describeBlocker(const Level& level, const ObjectId& blocker, const TeamId& team);

} // namespace escarp
