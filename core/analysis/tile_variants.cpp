#include "core/analysis/tile_variants.h"

#include "core/scenario/scenario_state.h"

#include <numeric>
#include <unordered_map>

namespace escarp {
namespace {

std::vector<std::vector<const EventAction*>> listSequences(std::span<const EventAction* const> actions) {
    std::vector<std::vector<const EventAction*>> sequences(1);
    for (std::size_t index = 0; index < sequences.size(); ++index) {
        for (const EventAction* const action : actions) {
            if (!std::ranges::contains(sequences[index], action)) {
                std::vector<const EventAction*> longer = sequences[index];
                longer.push_back(action);
                sequences.push_back(std::move(longer));
            }
        }
    }
    return sequences;
}

} // namespace

std::vector<TileActionCluster> clusterTileActions(const Level& level, std::span<const EventAction* const> actions,
                                                  int influence) {
    std::vector<std::size_t> parents(actions.size()); // A disjoint-set forest.
    std::ranges::iota(parents, 0);
    const auto findRoot = [&](std::size_t index) {
        while (parents[index] != index) {
            index = parents[index] = parents[parents[index]];
        }
        return index;
    };
    // Two tiles within `influence` of each other share one of the blocks at the corners of their squares.
    const int blockSide = influence + 1;
    std::unordered_map<Place, std::size_t> actionsByBlock;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        for (const Place place : getTargetPlaces(level, actions[index]->target)) {
            for (int corner = 0; corner < 4; ++corner) {
                const Place block{(place.x + limits::coordinate + corner % 2 * influence) / blockSide,
                                  (place.y + limits::coordinate + corner / 2 * influence) / blockSide};
                const std::size_t root = findRoot(actionsByBlock.try_emplace(block, index).first->second);
                parents[root] = findRoot(index);
            }
        }
    }
    std::map<std::size_t, std::vector<const EventAction*>> members;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        members[findRoot(index)].push_back(actions[index]);
    }
    std::vector<TileActionCluster> clusters;
    clusters.reserve(members.size());
    for (const auto& [root, clusterActions] : members) {
        TileActionCluster& cluster = clusters.emplace_back();
        for (const EventAction* const action : clusterActions) {
            cluster.places.append_range(getTargetPlaces(level, action->target));
        }
        sortUnique(cluster.places);
        if (clusterActions.size() <= TileActionCluster::maxActionCount) {
            cluster.sequences = listSequences(clusterActions);
        }
    }
    return clusters;
}

} // namespace escarp
