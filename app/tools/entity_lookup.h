#pragma once

#include "core/model/entity_store.h"

namespace escarp {

/// A spatial index for a store that has none of its own, which follows successive versions of that store.
class EntityPlaceCache {
public:
    /// Indexes `store`, and returns the number of entities that differ from the previous store. It visits only those.
    std::size_t update(const EntityStore& store);
    /// As `EntityStore::findEntitiesNear` on an indexed store. Valid until the next update.
    std::vector<const Entity*> findEntitiesNear(CellRect cells) const { return m_index.findNear(cells); }

private:
    std::optional<EntityStore> m_store;
    PlaceIndex m_index;
};

/// Each entity of `store` with a place in `cells`, and perhaps others, sorted by id. Valid until `store` changes.
/// Unlike `EntityStore::findEntitiesNear`, it visits only nearby entities in every large store: a process-wide
/// `EntityPlaceCache` for each entity type holds the version that was queried last. Thread-safe.
std::vector<const Entity*> lookUpEntitiesNear(const EntityStore& store, CellRect cells);

} // namespace escarp
