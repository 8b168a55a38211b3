#include "core/edit/value_remapping.h"

#include "core/edit/entity_search.h"

namespace escarp {
namespace {

void modifyEachValue(Properties& properties, const ValueModifier& modify) {
    for (auto& [key, value] : properties) {
        modify(value);
    }
}

void modifyTileValues(Transaction& edit, const ValueModifier& modify) {
    const Board board = edit.level().board;
    std::map<Tile::DetailKey, TileDetail> modifiedDetails;
    for (Tile::DetailKey key = 1; key < board.detailKeyCount(); ++key) {
        if (const TileDetail& detail = board.detail({.detail = key}); !detail.properties.empty()) {
            TileDetail modified = detail;
            modifyEachValue(modified.properties, modify);
            if (modified.properties != detail.properties) {
                modifiedDetails.emplace(key, std::move(modified));
            }
        }
    }
    if (modifiedDetails.empty()) {
        return;
    }
    board.forEachTile([&](Place place, Tile tile) {
        if (tile.detail == 0) {
            return;
        }
        if (const auto modified = modifiedDetails.find(tile.detail); modified != modifiedDetails.end()) {
            tile.detail = edit.detailKey(modified->second);
            edit.replaceTile(place, tile);
        }
    });
}

} // namespace

void modifyValuesOutsideEntities(Transaction& edit, const ValueModifier& modify) {
    LevelSettings settings = edit.level().settings;
    modifyEachValue(settings.properties, modify);
    for (ScenarioEvent& event : settings.scenario.events) {
        modify(event.trigger.value);
        for (EventAction& action : event.actions) {
            modify(action.value);
        }
    }
    if (settings != edit.level().settings) {
        edit.setSettings(std::move(settings));
    }
    modifyTileValues(edit, modify);
}

void remapAllPositionValues(Transaction& edit, std::span<const Place> sources, const PositionMapping& mapping) {
    for (const Entity& entity : findEntitiesPointingNearPlaces(edit.level(), sources)) {
        edit.setEntity(remapPositionValues(entity, mapping));
    }
    modifyValuesOutsideEntities(edit, [&](PropertyValue& value) { remapPositionValues(value, mapping); });
}

void cropPositionValues(Transaction& edit, CellRect oldBounds, CellRect newBounds) {
    const auto isCropped = [&](const PropertyValue& value) {
        const auto* const position = std::get_if<Place>(&value);
        return position != nullptr && oldBounds.contains(position->cell()) && !newBounds.contains(position->cell());
    };
    const ValueModifier crop = [&](PropertyValue& value) {
        if (auto* const list = std::get_if<PropertyList>(&value)) {
            std::erase_if(list->items, isCropped);
        } else if (isCropped(value)) {
            value = std::monostate();
        }
    };
    const Level snapshot = edit.level();
    for (const EntityStore* const store : snapshot.getEntityStores()) {
        const PropertyDefinition* const custom = store->getDefinition().findProperty(PropertyType::CustomProperties);
        if (custom == nullptr) {
            continue;
        }
        for (const Entity* const candidate : store->findEntitiesPointingNear(oldBounds)) {
            Entity entity = *candidate;
            auto values = custom->get<Properties>(entity);
            modifyEachValue(values, crop);
            custom->setValue(entity, std::move(values));
            edit.setEntity(std::move(entity));
        }
    }
    modifyValuesOutsideEntities(edit, crop);
}

void replaceEntityReferences(Transaction& edit, const std::map<EntityReference, std::string>& replacements) {
    const ReferenceMapping mapping = [&](const ReferenceTarget& target, const std::string& id) {
        const auto replacement = replacements.find({target.entityType, id});
        return replacement != replacements.end() ? replacement->second : id;
    };
    const Level snapshot = edit.level();
    for (const EntityStore* const store : snapshot.getEntityStores()) {
        std::map<std::string_view, const Entity*> referrers;
        for (const auto& [target, replacementId] : replacements) {
            for (const Entity* const referrer : store->findReferrerCandidates(target)) {
                referrers.emplace(referrer->getId(), referrer);
            }
            if (!store->getDefinition().isIndexed) {
                break; // It has returned every entity.
            }
        }
        for (const auto& [id, referrer] : referrers) {
            edit.setEntity(remapReferences(*referrer, mapping));
        }
    }
    const EntityMapping entityMapping = toEntityMapping(mapping);
    modifyValuesOutsideEntities(edit, [&](PropertyValue& value) { remapReferences(value, entityMapping); });
    LevelSettings settings = edit.level().settings;
    remapReferences(settings.scenario, entityMapping);
    if (settings.scenario != edit.level().settings.scenario) {
        edit.setSettings(std::move(settings));
    }
}

} // namespace escarp
