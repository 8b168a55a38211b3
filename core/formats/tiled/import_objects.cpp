#include "core/formats/inference/map_inference.h"
#include "core/formats/tiled/export_objects.h"
#include "core/formats/tiled/object_reader.h"
#include "core/formats/tiled/own_map.h"
#include "core/formats/tiled/traits.h"
#include "core/model/entity_values.h"

#include <numeric>

namespace escarp::tiled {
namespace {

/// Also removes the effects and the roles that depend on the property.
void removeTypeDeclaration(ObjectType& type, const std::string& key) {
    std::erase_if(type.properties, [&](const PropertyDeclaration& declaration) { return declaration.key == key; });
    std::erase_if(type.effects, [&](const ObjectEffect& effect) { return effect.conditionKey == key; });
    Interaction& roles = type.interaction;
    for (std::string* const role :
         {&roles.stateKey, &roles.lockKey, &roles.sealedKey, &roles.targetsKey, &roles.healthKey, &roles.holderKey}) {
        *role = *role == key ? std::string() : *role;
    }
}

void addTypeDeclaration(PropertyDeclarations& declarations, PropertyDeclaration declaration) {
    if (findDeclaration(declarations, declaration.key) == nullptr && std::ssize(declarations) < limits::declarations) {
        declarations.push_back(std::move(declaration));
    }
}

/// Makes an entity block movement, or not, while it has a value such as `solid` = true.
void addBlockingFlagEffect(ObjectType& type, const std::string& key, const PropertyValue& value, bool blocks) {
    ObjectEffect effect{key, value};
    effect.traversal.everyone.access = blocks ? std::optional(Access::Closed) : std::nullopt;
    const bool blocksByDefault = !type.effects.empty() && type.effects.back().conditionKey.empty();
    if (blocks == blocksByDefault || std::ranges::contains(type.effects, effect) ||
        std::ssize(type.effects) >= limits::objectEffects) {
        return;
    }
    PropertyDeclaration declaration = describeStoredValue(key, value);
    if (const auto* const flag = std::get_if<bool>(&value)) {
        declaration.defaultValue = !*flag;
    } else if (declaration.getDefault() == value) {
        declaration.defaultValue = std::int64_t{1};
    }
    addTypeDeclaration(type.properties, std::move(declaration));
    const PropertyDeclaration* const declared = findDeclaration(type.properties, key);
    if (declared != nullptr && declared->accepts(value)) {
        type.effects.insert(type.effects.begin(), std::move(effect));
    }
}

/// Declares the properties of `owner` whose form needs a declaration: enums, for their options, and files.
void declareTypedProperties(PropertyDeclarations& declarations, Element owner, const CustomTypes& types) {
    visitProperties(owner, types, [&](const std::string& key, const TypedProperty& property) {
        if (property.type != "file" && property.customType.empty()) {
            return;
        }
        if (auto declaration = declareProperty(key, property, types)) {
            declaration->defaultValue.reset();
            addTypeDeclaration(declarations, std::move(*declaration));
        }
    });
}

/// Adds an entity type for each class, and for each layer whose objects have none.
class ObjectTypeImporter {
public:
    explicit ObjectTypeImporter(Import& import)
        : m_import(import), m_types(import.level.rules.objectTypes.getValues()) {
        for (std::size_t index = 0; index < m_types.size(); ++index) {
            m_indices.emplace(m_types[index].id, index);
        }
    }

    void addProjectClasses() {
        for (const auto& [name, type] : m_import.types.getClasses()) {
            if (type.isForObjects) {
                ensureType({slug(name)}, name);
            }
        }
    }

    void addObject(const GameObject& entity, const MapObject& object, const std::string& kind, bool isObstacle) {
        const bool isPlainText = object.className.empty() && entity.type.text == own::text;
        const bool isNew = !m_indices.contains(entity.type);
        ObjectType* const type = ensureType(entity.type, slug(kind) == entity.type.text ? kind : entity.type.text);
        if (type == nullptr) {
            return;
        }
        if (m_usedTypes.insert(entity.type).second &&
            (isNew || findById(getDefaultObjectTypes(), entity.type) == nullptr)) {
            type->placement = entity.placement == Placement::Edge ? Placement::Tile : entity.placement;
            type->shape = isPlainText ? ObjectShape::Sign : type->shape;
        }
        const ArtSubject typeSubject{ArtSubjectKind::ObjectType, entity.type.text};
        SharedArt<ArtLibrary>& art = m_import.level.rules.art;
        if (const ArtTile* const tile = art->findSprite({ArtSubjectKind::Named, entity.sprite});
            tile != nullptr && isTypeSprite(entity)) {
            const ArtTile sprite = *tile;
            art.detach().sprites.emplace(typeSubject, sprite);
        }
        if (isObstacle && type->effects.empty()) {
            type->effects = {{.traversal = {.everyone = {.access = Access::Closed}}}};
            type->icon = "block";
        }
        if (object.shape == ObjectShapeKind::Text) {
            addTypeDeclaration(type->properties, {.key = own::text, .kind = ValueKind::MultilineText});
        }
        for (const Element owner : {object.element, object.templateObject}) {
            declareTypedProperties(type->properties, owner, m_import.types);
        }
        addValues(*type, entity.properties, m_import.types.findClass(object.className));
    }

    void finish() {
        if (m_types != m_import.level.rules.objectTypes.getValues()) {
            m_import.level.rules.objectTypes = SharedList<ObjectType>(std::move(m_types));
        }
    }

private:
    /// A type takes the sprite of its first entity, unless that has none.
    bool isTypeSprite(const GameObject& entity) {
        return m_firstEntities.emplace(entity.type, entity.id).first->second == entity.id;
    }

    /// Null if there are too many types.
    ObjectType* ensureType(const ObjectTypeId& id, const std::string& name) {
        if (!m_indices.contains(id)) {
            if (std::ssize(m_types) >= limits::objectTypes) {
                return nullptr;
            }
            m_indices.emplace(id, m_types.size());
            // The colour follows from the id alone, so adding a class to the map changes no other type.
            m_types.push_back({.id = id,
                               .name = name.empty() ? id.text : name,
                               .colour = madeUpColour(
                                   std::accumulate(id.text.begin(), id.text.end(), std::size_t{0},
                                                   [](std::size_t sum, unsigned char byte) { return sum + byte; }))});
        }
        ObjectType& type = m_types[m_indices.at(id)];
        if (const ClassType* const tiledClass = m_import.types.findClass(name);
            tiledClass != nullptr && m_addedClasses.insert(tiledClass).second) {
            type.colour = tiledClass->colour.value_or(type.colour);
            for (const PropertyDeclaration& declaration : tiledClass->declarations) {
                const auto builtIn = std::ranges::find(type.properties, declaration.key, &PropertyDeclaration::key);
                if (builtIn != type.properties.end() && builtIn->kind == declaration.kind &&
                    builtIn->isList == declaration.isList) {
                    *builtIn = declaration;
                } else {
                    removeTypeDeclaration(type, declaration.key);
                    addTypeDeclaration(type.properties, declaration);
                }
            }
            addValues(type, tiledClass->defaults, tiledClass);
        }
        return &type;
    }

    void addValues(ObjectType& type, const Properties& values, const ClassType* tiledClass) const {
        for (const auto& [key, value] : values) {
            // A class such as `door` takes the built-in type, but the game's own values win over its declarations.
            const PropertyDeclaration* const declaration = findDeclaration(type.properties, key);
            if (declaration != nullptr && !declaration->accepts(value) && declaration->kind != ValueKind::Enum &&
                !m_import.isOwn &&
                (tiledClass == nullptr || findDeclaration(tiledClass->declarations, key) == nullptr)) {
                removeTypeDeclaration(type, key);
            }
            if (const auto blocks = inference::findBlockingFlag({{key, value}})) {
                addBlockingFlagEffect(type, key, value, *blocks);
            }
        }
    }

    Import& m_import;
    std::vector<ObjectType> m_types;
    std::map<ObjectTypeId, std::size_t> m_indices;
    std::set<ObjectTypeId> m_usedTypes;
    std::map<ObjectTypeId, ObjectId> m_firstEntities;
    std::set<const ClassType*> m_addedClasses;
};

void addProps(Level& level, const PlaceList& places, const PropTypeId& prop) {
    for (const Place place : places) {
        if (Tile tile = level.board.at(place); tile.exists()) {
            TileDetail detail = level.board.detail(tile);
            detail.prop = prop;
            detail.overrides.everyone.access = std::nullopt;
            tile.detail = level.board.detailKey(detail);
            level.board.set(place, tile);
        }
    }
}

void importMapProperties(Import& import, ObjectReader& reader) {
    Level& level = import.level;
    if (const ClassType* const mapClass = import.types.findClass(import.map.text("class"))) {
        for (const PropertyDeclaration& declaration : mapClass->declarations) {
            addTypeDeclaration(level.rules.levelProperties, declaration);
        }
    }
    if (!import.isOwn) {
        declareTypedProperties(level.rules.levelProperties, import.map, import.types);
    }
    for (auto& [key, value] : readMapProperties(import, reader.getPropertyContext())) {
        level.settings.properties[key] = std::move(value);
    }
}

} // namespace

void importObjects(Import& import) {
    Level& level = import.level;
    const Level legacyLevel = level;
    ObjectReader reader(import, legacyLevel);
    // In an export of version 0.2, a unit or a link exists only while it has an object.
    level.units.clear();
    level.links.clear();
    ObjectTypeImporter types(import);
    if (!import.isOwn) {
        types.addProjectClasses();
    }
    for (const EntitySource& source : reader.getSources()) {
        const Entity entity = reader.readEntity(source);
        level.getStore(entity).setEntity(entity);
        // An export has the types of its own entities.
        if (source.reference.type.text == GameObject::typeId && (!import.isOwn || source.extras.id.empty())) {
            const SourceObject& first = source.objects.front();
            const MapObject object = reader.readObject(first);
            types.addObject(entity.as<GameObject>(), object, reader.getKind(object, first),
                            source.extras.store.empty() && reader.chooseMeaning(object, first) == "blocked");
        }
    }
    types.finish();
    for (const SourceObject& source : reader.getPropObjects()) {
        addProps(level, reader.readPlaces(source, Placement::Area),
                 {reader.chooseMeaning(reader.readObject(source), source)});
    }
    importMapProperties(import, reader);
    translatePositions(level, findAnchorOffset(import));
    if (reader.hasExceededWorkLimit()) {
        import.warnings.push_back(
            {"objects-too-large", ESCARP_TR("the objects cover too many cells, so some are shown on one tile")});
    }
}

} // namespace escarp::tiled
