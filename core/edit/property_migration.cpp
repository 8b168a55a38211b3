#include "core/edit/property_migration.h"

#include "core/edit/value_conversion.h"
#include "core/model/art_library.h"
#include "core/model/object_queries.h"

namespace escarp {
namespace {

void migrateKey(std::string& key, const PropertyMigration& migration) {
    if (key == migration.key && !migration.newKey.empty()) {
        key = migration.newKey;
    }
}

void migrateKeyAndValue(std::string& key, PropertyValue& value, const PropertyMigration& migration) {
    if (key == migration.key && migration.changeValue) {
        migration.changeValue(value);
    }
    migrateKey(key, migration);
}

void migrateValues(Properties& values, const PropertyMigration& migration) {
    if (values.contains(migration.key) && (migration.newKey.empty() || !values.contains(migration.newKey))) {
        auto node = values.extract(migration.key);
        migrateKeyAndValue(node.key(), node.mapped(), migration);
        values.insert(std::move(node));
    }
}

bool isOwnedEntity(const Level& level, const EntityReference& reference, const DeclarationOwner& owner) {
    if (owner.kind == OwnerKind::UnitType) {
        return reference.type.text == Unit::typeId;
    }
    const GameObject* const object = findObject(level, reference);
    return object != nullptr && object->type == owner.type;
}

void migrateEvents(Transaction& edit, const PropertyMigration& migration) {
    LevelSettings settings = edit.level().settings;
    const auto migratePart = [&](auto& part) {
        if (isOwnedEntity(edit.level(), part.target, migration.owner)) {
            migrateKeyAndValue(part.key, part.value, migration);
        }
    };
    for (ScenarioEvent& event : settings.scenario.events) {
        migratePart(event.trigger);
        std::ranges::for_each(event.actions, migratePart);
    }
    edit.setSettings(std::move(settings));
}

/// `store` is a snapshot, because `edit` changes the level's.
template <typename Value>
void migrateEntities(Transaction& edit, const TypedEntityStore<Value>& store, const PropertyMigration& migration) {
    for (const auto& [id, entity] : store) {
        if (entity.properties.contains(migration.key) &&
            isOwnedEntity(edit.level(), EntityReference::to<Value>(id), migration.owner)) {
            Value migrated = entity;
            migrateValues(migrated.properties, migration);
            edit.setEntity(std::move(migrated));
        }
    }
    migrateEvents(edit, migration);
}

void migrateObjectType(ObjectType& type, const PropertyMigration& migration) {
    for (ObjectEffect& effect : type.effects) {
        migrateKeyAndValue(effect.conditionKey, effect.conditionValue, migration);
    }
    for (const auto member : interactionKeys) {
        migrateKey(type.interaction.*member, migration);
    }
}

void migrateModelBindings(Rules& rules, const PropertyMigration& migration) {
    const auto isAffected = [&](const ModelBinding& binding) {
        return binding.subject == ModelSubject::ObjectType && binding.subjectId == migration.owner.type.text &&
               binding.conditionKey == migration.key;
    };
    if (std::ranges::none_of(rules.art->models.bindings, isAffected)) {
        return;
    }
    for (ModelBinding& binding : rules.art.detach().models.bindings) {
        if (isAffected(binding)) {
            migrateKeyAndValue(binding.conditionKey, binding.conditionValue, migration);
        }
    }
}

void forEachDetailValues(const Board& board, const std::function<void(const Properties&)>& visit) {
    std::vector<bool> isVisited(board.detailKeyCount());
    board.forEachTile([&](Place /*place*/, Tile tile) {
        if (!isVisited[tile.detail]) {
            isVisited[tile.detail] = true;
            visit(board.detail(tile).properties);
        }
    });
}

} // namespace

PropertyMigration createConversion(const DeclarationOwner& owner, const PropertyDeclaration& declaration,
                                   const Level& level) {
    return {.owner = owner, .key = declaration.key, .changeValue = [declaration, level](PropertyValue& value) {
                value = convertValue(value, declaration, level).value_or(value);
            }};
}

PropertyMigration createOptionRename(const DeclarationOwner& owner, const std::string& key, const std::string& option,
                                     const std::string& newOption) {
    const auto renameItem = [option, newOption](PropertyValue& item) {
        if (formatValue(item) == option) {
            item = newOption;
        }
    };
    return {.owner = owner, .key = key, .changeValue = [renameItem](PropertyValue& value) {
                if (auto* const list = std::get_if<PropertyList>(&value)) {
                    std::ranges::for_each(list->items, renameItem);
                } else {
                    renameItem(value);
                }
            }};
}

void migrateLevel(Transaction& edit, const PropertyMigration& migration) {
    switch (migration.owner.kind) {
    case OwnerKind::ObjectType:
        migrateEntities(edit, GameObjects(edit.level().objects), migration);
        break;
    case OwnerKind::UnitType:
        migrateEntities(edit, Units(edit.level().units), migration);
        break;
    case OwnerKind::Terrain:
        changeAllDetails(edit, [&](TileDetail& detail) { migrateValues(detail.properties, migration); });
        break;
    case OwnerKind::Level:
        LevelSettings settings = edit.level().settings;
        migrateValues(settings.properties, migration);
        edit.setSettings(std::move(settings));
        break;
    }
}

void migrateRules(Rules& rules, const PropertyMigration& migration) {
    PropertyDeclarations* const declarations = rules.findDeclarations(migration.owner);
    if (declarations == nullptr) {
        return;
    }
    for (PropertyDeclaration& declaration : *declarations) {
        if (declaration.defaultValue) {
            migrateKeyAndValue(declaration.key, *declaration.defaultValue, migration);
        } else {
            migrateKey(declaration.key, migration);
        }
    }
    const auto migrateEntry = [&](auto& entry) { migrateValues(entry.properties, migration); };
    if (migration.owner.kind == OwnerKind::ObjectType) {
        migrateObjectType(*findById(rules.objectTypes, migration.owner.type), migration);
        migrateModelBindings(rules, migration);
    } else if (migration.owner.kind == OwnerKind::Terrain) {
        std::ranges::for_each(rules.terrains, migrateEntry);
    } else if (migration.owner.kind == OwnerKind::UnitType) {
        std::ranges::for_each(rules.unitTypes, migrateEntry);
    }
}

void forEachOwnerValues(const Level& level, const DeclarationOwner& owner,
                        const std::function<void(const Properties&)>& visit) {
    switch (owner.kind) {
    case OwnerKind::ObjectType:
        for (const auto& [id, object] : level.objects) {
            if (object.type == owner.type) {
                visit(object.properties);
            }
        }
        break;
    case OwnerKind::UnitType:
        std::ranges::for_each(level.rules.unitTypes, visit, &UnitType::properties);
        for (const auto& [id, unit] : level.units) {
            visit(unit.properties);
        }
        break;
    case OwnerKind::Terrain:
        std::ranges::for_each(level.rules.terrains, visit, &Terrain::properties);
        forEachDetailValues(level.board, visit);
        break;
    case OwnerKind::Level:
        visit(level.settings.properties);
        break;
    }
}

void changeAllDetails(Transaction& edit, const std::function<void(TileDetail&)>& change) {
    const Board board = edit.level().board;
    std::vector<Tile::DetailKey> newKeys(board.detailKeyCount());
    bool isAnyChanged = false;
    for (Tile::DetailKey key = 0; key < newKeys.size(); ++key) {
        const TileDetail& original = board.detail({.detail = key});
        TileDetail detail = original;
        change(detail);
        newKeys[key] = detail == original ? key : edit.detailKey(detail);
        isAnyChanged = isAnyChanged || newKeys[key] != key;
    }
    if (isAnyChanged) {
        board.forEachTile([&](Place place, Tile tile) {
            if (newKeys[tile.detail] != tile.detail) {
                edit.replaceTile(place, {tile.height, tile.terrain, newKeys[tile.detail]});
            }
        });
    }
}

} // namespace escarp
