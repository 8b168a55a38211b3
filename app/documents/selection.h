#pragma once

#include "core/model/entity_definition.h"
#include "core/model/level.h"

namespace escarp {

/// What the property panel edits: some tiles, or some entities.
struct Selection {
    std::vector<Place> tiles{};              ///< Sorted, and all exist.
    Place anchor{};                          ///< The one of `tiles` that carries the height handle.
    EntityReference entity{};                ///< The one of `entities` that was picked last.
    std::vector<EntityReference> entities{}; ///< Sorted and unique. `LevelDocument::select` adds `entity` to it.

    static Selection ofTile(Place place) { return {{place}, place}; }
    /// For a built-in type: `Selection::of<Unit>(unitId)`.
    template <typename Value>
    static Selection of(decltype(Value::id) id) {
        return id.empty() ? Selection() : ofEntities({EntityReference::to<Value>(std::move(id))});
    }
    /// A connection is edited with the tile that it starts from, so that tile is selected in its place.
    static Selection ofEntity(const Entity& selected) {
        return selected.getDefinition().placement == Placement::Connection ? ofTile(*getEntityAnchor(selected))
                                                                           : ofEntities({selected.getReference()});
    }

    /// `references` may be in any order. The last one becomes `entity`.
    static Selection ofEntities(std::vector<EntityReference> references) {
        Selection selection{.entity = references.empty() ? EntityReference() : references.back()};
        std::ranges::sort(references);
        references.erase(std::ranges::unique(references).begin(), references.end());
        selection.entities = std::move(references);
        return selection;
    }

    bool empty() const { return tiles.empty() && entity.empty(); }
    bool containsEntity(const EntityReference& reference) const {
        return std::ranges::binary_search(entities, reference);
    }
    bool contains(Place place) const { return std::ranges::binary_search(tiles, place); }
    bool operator==(const Selection&) const = default;
};

} // namespace escarp
