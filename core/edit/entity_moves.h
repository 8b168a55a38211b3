#pragma once

#include "core/edit/tile_transform.h"

/// Moving and turning entities over tiles that stay where they are.
namespace escarp {

struct EntityTransform {
    Isometry isometry{};
    /// Added to each layer. Where that has no tile, the nearest layer below is taken, or else the nearest above.
    int layerOffset = 0;
};

/// Where `transform` takes `place`. That is a hole if its cell has no tile at all.
Place getLandingPlace(const Level& level, Place place, const EntityTransform& transform);

/// `entities` with their geometry transformed, and the position values that name a tile which one of them covers.
std::vector<Entity> transformEntities(const Level& level, std::span<const Entity> entities,
                                      const EntityTransform& transform);
/// Fails if one of `entities` covers a hole.
Result<void> checkEntitiesOnTiles(const Level& level, std::span<const Entity> entities);

/// `Transaction::setEntity` for each, after which every object that is one of them or held by one has the place of its
/// holder. So an object is dropped where it is drawn if its holder is deleted.
void setEntitiesWithHeldObjects(Transaction& edit, std::span<const Entity> entities);

/// `turn` about the middle of `cells` or of their rectangle where the grid allows that, and otherwise about `pivot`.
/// Each of these is a fixed point, so a full round of turns restores the cells.
Isometry centreIsometry(const Grid& grid, const Isometry& turn, std::span<const Place> places, Cell pivot);

} // namespace escarp
