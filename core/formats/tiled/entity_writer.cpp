#include "core/formats/tiled/entity_writer.h"

#include "core/edit/entity_kinds.h"
#include "core/formats/level/entity_json.h"
#include "core/formats/tiled/own_map.h"
#include "core/model/art_library.h"
#include "core/model/entity_values.h"
#include "core/model/object_queries.h"

#include <format>

namespace escarp::tiled {
namespace {

std::string getNameField(const Entity& entity) {
    const PropertyDefinition* const name = entity.getDefinition().findProperty("name");
    return name != nullptr ? name->get<std::string>(entity) : std::string();
}

/// Whether the reader gives a property with this key a meaning of its own.
bool isReservedKey(const std::string& key, const std::string& store) {
    return key == own::rest || key == own::deck || (key == own::entityType && store == GameObject::typeId) ||
           ((key == own::unitType || key == own::team) && store == Unit::typeId);
}

} // namespace

Properties getCustomValues(const Entity& entity) {
    const PropertyDefinition* const custom = entity.getDefinition().findProperty(PropertyType::CustomProperties);
    return custom != nullptr ? custom->get<Properties>(entity) : Properties();
}

void EntityWriter::setClass(Element object, const std::string& className) {
    const bool usesClassAttribute =
        object.has("class") || (!object.has("type") && m_update.import.map.text("version") == "1.9");
    m_editor.setAttribute(object, usesClassAttribute ? "class" : "type", className);
}

void EntityWriter::initializeObject(const SourceObject& source, const Entity& entity) {
    if (const auto* const object = castEntity<GameObject>(entity)) {
        writeSprite(source, *object, object->placement <= Placement::Edge);
    } else {
        setClass(source.element, entity.getDefinition().id.text);
    }
    if (const auto* const unit = castEntity<Unit>(entity)) {
        m_properties.setProperty(source.element, own::unitType, unit->type.text);
        if (findById(m_level.settings.teams, unit->team) != nullptr) {
            m_properties.setProperty(source.element, own::team, unit->team.text);
        }
    }
    const PlaceList places = getEntityPlaces(entity);
    m_shapes.initializeShape(source, places.empty() ? m_level.board.bounds().min : places.front().cell());
    if (entity.getDefinition().placement > Placement::Area) {
        m_shapes.writeShape(source, entity.getDefinition().placement, places);
    }
}

void EntityWriter::writeType(const EntitySource& source, const GameObject& entity) {
    const ObjectType* const type = findObjectType(m_level, entity);
    const Element element = source.objects.front().element;
    const bool isUnclassedExport =
        m_update.import.isOwn && classOf(element).empty() && findProperty(element, own::rest).node.empty();
    if (type == nullptr || !isStorableText(type->id.text) ||
        (!isUnclassedExport && m_reader.readEntity(source).as<GameObject>().type == entity.type)) {
        return;
    }
    if (findProperty(element, own::entityType).exists()) {
        m_properties.setProperty(element, own::entityType, type->id.text);
        return;
    }
    // An imported type has the spelling of its class, unless the designer has renamed it.
    const ObjectType* const importedType =
        findById(std::as_const(m_update.import.level.rules.objectTypes), entity.type);
    const bool usesName = importedType != nullptr && slug(importedType->name) == type->id.text &&
                          findById(getDefaultObjectTypes(), type->id) == nullptr;
    std::string className = usesName && !m_update.import.isOwn ? importedType->name : type->id.text;
    for (const auto& [name, tiledClass] : m_update.import.types.getClasses()) {
        className = tiledClass.isForObjects && slug(name) == type->id.text ? name : className;
    }
    setClass(element, own::isAnchor(className) ? slug(className) : className);
}

void EntityWriter::writeSprite(const SourceObject& source, const GameObject& entity, bool usesTypeSprite) {
    const ArtSubject subject = getSpriteSubject(m_level, entity);
    const ArtTile* const tile = m_level.rules.art->findSprite(subject);
    const MapObject object = m_reader.readObject(source);
    const bool mayHaveTile = object.gid != 0 || (!m_update.import.isOwn && entity.placement <= Placement::Edge &&
                                                 object.shape != ObjectShapeKind::Text &&
                                                 (usesTypeSprite || subject.kind == ArtSubjectKind::Named));
    if (tile == nullptr || !mayHaveTile || !m_update.encodeTile) {
        return;
    }
    const ArtTile* const oldTile =
        m_update.import.level.rules.art->findSprite({ArtSubjectKind::Named, m_reader.importSprite(object)});
    if (oldTile != nullptr && *oldTile == *tile) {
        return;
    }
    // An object has flips, and its rotation is an attribute.
    const Gid gid = m_update.encodeTile({tile->tileset, tile->tile, {tile->transform.flipX, tile->transform.flipY}});
    if (gid == 0) {
        return;
    }
    m_reader.reloadTilesets();
    m_editor.setAttribute(source.element, "gid", std::to_string(gid));
    const Pixel size = getTileMetrics(m_reader.readObject(source).tile).size;
    const Pixel oldSize = object.gid != 0 ? getTileMetrics(object.tile).size : Pixel{};
    if (size.x != oldSize.x || size.y != oldSize.y) {
        m_shapes.initializeShape(source, getEntityAnchor(Entity::from(entity)).value_or(Place{}).cell());
    }
}

void EntityWriter::writeName(const EntitySource& source, const Entity& entity) {
    std::string name = getNameField(entity);
    const Element element = source.objects.front().element;
    // An export shows an entity that has no name by its id.
    const bool showsId =
        m_update.import.isOwn && name.empty() && entity.getDefinition().findProperty(PropertyType::Name) == nullptr;
    if (showsId && !source.extras.id.empty()) {
        name = entity.getId();
    } else if (getNameField(m_reader.readEntity(source)) == name) {
        return;
    }
    if (name.empty() && !element.has("template") && !element.file->isJson()) {
        m_editor.removeAttribute(element, "name");
    } else {
        m_editor.setAttribute(element, "name", own::shown(name));
    }
}

void EntityWriter::writeGeometry(const SourceObject& source, Placement placement, const PlaceList& places) {
    if (places.empty()) {
        return;
    }
    m_shapes.writeShape(source, placement, places);
    const auto writeDeck = [&](const char* key, std::size_t end, int deck) {
        const auto readDeck = [&] { return m_reader.readPlaces(source, Placement::Connection)[end].layer; };
        if (readDeck() != deck) {
            m_properties.removeProperty(source.element, key);
        }
        if (readDeck() != deck) {
            m_properties.setProperty(source.element, key, std::int64_t{deck});
        }
    };
    writeDeck(own::deck, 0, places.front().layer);
    if (placement == Placement::Connection) {
        writeDeck(own::toDeck, 1, places.back().layer);
    }
}

void EntityWriter::writeWaypoints(EntitySource& source, const PlaceList& stops, const Waypoint& first) {
    std::vector<SourceObject>& objects = source.objects;
    const auto [prefixLength, suffixLength] = findCommonEnds(getEntityPlaces(m_reader.readEntity(source)), stops);
    const bool needsNewNumbers = objects.size() != stops.size();
    const std::size_t digitCount = m_reader.readObject(objects.front()).name.size() - first.nameStem.size();
    while (objects.size() > stops.size()) {
        const auto removed = objects.end() - static_cast<std::ptrdiff_t>(suffixLength) - 1;
        m_editor.removeElement(removed->element);
        objects.erase(removed);
    }
    while (objects.size() < stops.size()) {
        const auto next = objects.end() - static_cast<std::ptrdiff_t>(suffixLength);
        SourceObject copy = next == objects.begin() ? *next : *(next - 1);
        const Element original = copy.element;
        const pugi::xml_node before = next == objects.begin() ? original.node : original.node.next_sibling("object");
        copy.element =
            m_editor.insertCopy(m_reader.getLayers()[copy.layerIndex].element, original.node, {before, original.file});
        copy.id = m_reader.allocateObjectId();
        m_editor.setNumber(copy.element, "id", copy.id);
        m_reader.setEntityOfObject(copy.id, source.reference);
        objects.insert(next, copy);
    }
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const Element element = objects[index].element;
        writeGeometry(objects[index], Placement::Tile, {stops[index]});
        const std::int64_t number = first.number + static_cast<std::int64_t>(index);
        if (needsNewNumbers && first.numberProperty.empty()) {
            m_editor.setAttribute(element, "name", std::format("{}{:0{}}", first.nameStem, number, digitCount));
        } else if (needsNewNumbers) {
            const bool isInteger = findProperty(element, first.numberProperty).text("type") == "int";
            m_properties.setProperty(element, first.numberProperty,
                                     isInteger ? PropertyValue(number) : std::to_string(number));
        }
        if (index > 0) {
            m_properties.removeProperty(element, own::rest);
        }
    }
}

void EntityWriter::writeTeamAndUnitType(const EntitySource& source, const Entity& entity) {
    const Element element = source.objects.front().element;
    const Entity current = m_reader.readEntity(source);
    const auto* const unit = castEntity<Unit>(entity);
    if (unit != nullptr && current.as<Unit>().type != unit->type) {
        m_properties.setProperty(element, own::unitType, unit->type.text);
    }
    const auto* const region = castEntity<Region>(current);
    if (unit != nullptr || (region != nullptr && region->kind != RegionKind::Area)) {
        const PropertyDefinition& property = *entity.getDefinition().findTeamProperty();
        const TeamId team{property.get<std::string>(entity)};
        if (property.get<std::string>(current) != team.text &&
            (findById(m_level.settings.teams, team) == nullptr ||
             !m_properties.setProperty(element, own::team, team.text))) {
            m_properties.removeProperty(element, own::team);
        }
    }
}

void EntityWriter::writeCustomProperties(const EntitySource& source, const Entity& entity) {
    const MapObject object = m_reader.readObject(source.objects.front());
    const auto inherited = m_reader.getInheritedElements(object);
    const PropertyDeclarations& declarations = getDeclarations(m_level, entity);
    const Properties values = getCustomValues(entity);
    for (const auto& [key, value] : getCustomValues(m_reader.readEntity(source))) {
        if (!values.contains(key)) {
            m_properties.removeProperty(object.element, key);
        }
    }
    const Properties currentValues = getCustomValues(m_reader.readEntity(source));
    Properties targetValues = values;
    // An inherited value cannot be removed, so the game gets the default as an override.
    for (const auto& [key, value] : currentValues) {
        if (const PropertyDeclaration* const declaration = findDeclaration(declarations, key)) {
            targetValues.emplace(key, declaration->getDefault());
        }
    }
    for (const auto& [key, value] : targetValues) {
        const auto current = currentValues.find(key);
        if ((current != currentValues.end() && current->second == value) ||
            isReservedKey(key, source.reference.type.text)) {
            continue;
        }
        const auto* const text = std::get_if<std::string>(&value);
        if (key == own::text && object.shape == ObjectShapeKind::Text && text != nullptr && isStorableText(*text)) {
            const Element child = object.element.child("text");
            m_editor.setText(
                child.exists() ? child : m_editor.insertCopy(object.element, object.findChild("text").node), *text);
        } else if (!m_properties.setProperty(object.element, key, value, inherited,
                                             findDeclaration(declarations, key))) {
            m_properties.removeProperty(object.element, key);
        }
    }
}

void EntityWriter::writeExtras(EntitySource& source, const Entity& entity,
                               const std::optional<Waypoint>& formerWaypoint) {
    ObjectExtras& extras = source.extras;
    const SourceObject& first = source.objects.front();
    const MapObject object = m_reader.readObject(first);
    const bool isWaypointLane = source.objects.size() > 1;
    const std::optional<Waypoint> waypoint = m_reader.findWaypoint(object, first);
    const auto getPosition = [](const Waypoint& each) { return std::pair(each.sequenceKey, each.number); };
    const bool couldJoinLane = waypoint && waypoint.transform(getPosition) != formerWaypoint.transform(getPosition);
    if (!isWaypointLane && (couldJoinLane || m_reader.findDefaultStore(object, first) != source.reference.type)) {
        extras.store = source.reference.type;
    }
    const auto* const gameObject = castEntity<GameObject>(entity);
    if (gameObject != nullptr) {
        extras.placement.reset();
        const Entity inferred = m_reader.readEntity(source);
        if (inferred.as<GameObject>().placement != gameObject->placement ||
            inferred.as<GameObject>().places != gameObject->places) {
            extras.placement = gameObject->placement;
        }
    }
    const Entity current = m_reader.readEntity(source);
    if (const PlaceList places = getEntityPlaces(current); places != getEntityPlaces(entity)) {
        extras.geometry = {getEntityPlaces(entity), places.front(), static_cast<int>(places.size())};
    }
    JsonLine fields;
    writeEntityFields(fields, entity, current, m_level.grid());
    extras.fields = fields.empty() ? std::string() : toJson(fields);
    if (gameObject != nullptr && !fields.empty()) {
        extras.tileSprite =
            gameObject->sprite != current.as<GameObject>().sprite ? current.as<GameObject>().sprite : std::string();
    }
    extras.properties = getCustomValues(entity);
    for (const auto& [key, value] : getCustomValues(current)) {
        if (const auto own = extras.properties.find(key); own == extras.properties.end()) {
            extras.unsetKeys.push_back(key);
        } else if (own->second == value) {
            extras.properties.erase(own);
        }
    }
    if (const std::string json = extras.formatJson(); json.empty()) {
        m_properties.removeProperty(first.element, own::rest);
    } else {
        m_properties.setProperty(first.element, own::rest, json);
    }
}

void EntityWriter::writeEntity(EntitySource& source, const Entity& entity) {
    m_reader.resetWorkLimit();
    const bool isLane = source.reference.type.text == Lane::typeId;
    while (!isLane && source.objects.size() > 1) {
        m_editor.removeElement(source.objects.back().element);
        source.objects.pop_back();
    }
    const auto* const gameObject = castEntity<GameObject>(entity);
    const SourceObject first = source.objects.front();
    const std::optional<Waypoint> waypoint = m_reader.findWaypoint(m_reader.readObject(first), first);
    const bool namedItsStore = !ObjectExtras::read(first.element).store.empty();
    source.legacyEntity = {};
    source.extras = {.id = entity.getId(),
                     .placement = gameObject != nullptr ? std::optional(gameObject->placement) : std::nullopt};
    const auto updateId = [&] {
        const int objectId = std::ranges::min(source.objects, {}, &SourceObject::id).id;
        source.extras.id =
            entity.getId() == getDefaultEntityId(objectId) && !m_update.import.isOwn ? std::string() : entity.getId();
    };
    if (isLane && waypoint) {
        writeWaypoints(source, getEntityPlaces(entity), *waypoint);
        updateId();
    } else {
        updateId();
        if (gameObject != nullptr) {
            writeSprite(first, *gameObject, false);
            writeType(source, *gameObject);
        }
        writeGeometry(first, entity.getDefinition().placement, getEntityPlaces(entity));
        writeName(source, entity);
        writeTeamAndUnitType(source, entity);
        writeCustomProperties(source, entity);
    }
    writeExtras(source, entity, namedItsStore ? std::nullopt : waypoint);
}

} // namespace escarp::tiled
