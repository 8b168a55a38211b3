#include "app/tools/entity_lookup.h"

#include "core/model/entity_definition.h"

#include <map>
#include <mutex>

namespace escarp {

std::size_t EntityPlaceCache::update(const EntityStore& store) {
    // The members stay consistent if an allocation fails.
    const EntityStore previous = std::exchange(m_store, std::nullopt).value_or(EntityStore(store.shareDefinition()));
    PlaceIndex index = std::exchange(m_index, {});
    const std::vector<EntityChange> changes = EntityStore::diff(previous, store);
    for (const auto& [before, after] : changes) {
        if (before) {
            index.erase(before.getId(), getEntityPlaces(before));
        }
        if (after) {
            index.insert(after, getEntityPlaces(after));
        }
    }
    m_index = std::move(index);
    m_store = store;
    return changes.size();
}

std::vector<const Entity*> lookUpEntitiesNear(const EntityStore& store, CellRect cells) {
    // A small temporary store, such as the combatants under the pointer, must not replace the cached one.
    constexpr std::size_t maxScannedCount = 64;
    if (store.getDefinition().isIndexed || store.size() <= maxScannedCount) {
        return store.findEntitiesNear(cells);
    }
    static std::mutex mutex;
    static std::map<const EntityDefinition*, EntityPlaceCache> caches;
    const std::scoped_lock lock(mutex);
    EntityPlaceCache& cache = caches[&store.getDefinition()];
    cache.update(store);
    std::vector<const Entity*> entities = cache.findEntitiesNear(cells);
    for (const Entity*& entity : entities) {
        entity = store.findEntity(entity->getId());
    }
    return entities;
}

} // namespace escarp
