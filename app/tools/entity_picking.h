#pragma once

#include "app/tools/picking.h"
#include "core/edit/entity_search.h"

namespace escarp {

using EntityPredicate = std::function<bool(const Entity&)>;

/// Contains the place of every unit that `pickUnit` can return for `ray`, which meets the board at `ground`.
CellRect findUnitPickCells(const Level& level, const Ray& ray, const std::optional<Hit>& ground);

/// The entities under `ray` that satisfy `accepts`, in this order: those whose model it meets, nearest first; the units
/// and objects on the tile that it meets; the links and paths with a place there; and the areas that include it.
/// Valid until the level changes.
std::vector<const Entity*> pickEntities(const Level& level, const Ray& ray, int topLayer,
                                        const EntityPredicate& accepts);

/// The tile and the side of the nearest wall that `ray` meets.
std::optional<std::pair<Place, Side>> pickWall(const Level& level, const Ray& ray, int topLayer);

} // namespace escarp
