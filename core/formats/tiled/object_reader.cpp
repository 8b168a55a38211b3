#include "core/formats/tiled/object_reader.h"

#include "core/formats/inference/map_inference.h"
#include "core/formats/text_lines.h"
#include "core/formats/tiled/own_map.h"
#include "core/formats/tiled/tileset_reader.h"
#include "core/formats/tiled/traits.h"
#include "core/model/asset_path.h"

#include <iterator>

namespace escarp::tiled {
namespace {

/// The deck that `value` names, if it is an integer in range. A game may use the name for something else.
std::optional<int> toDeckIndex(const PropertyValue& value) {
    const auto* const deck = std::get_if<std::int64_t>(&value);
    return deck != nullptr && *deck >= 0 && *deck < limits::layers ? std::optional(static_cast<int>(*deck))
                                                                   : std::nullopt;
}

std::optional<int> findDeckProperty(Element owner, const char* name, const CustomTypes& types) {
    const Element property = findProperty(owner, name);
    return property.exists() ? readPropertyValue(TypedProperty::create(property), {types}).and_then(toDeckIndex)
                             : std::nullopt;
}

/// Removes `key` from `properties`. None if it is absent, or if it is how a map shows `currentId`.
std::optional<std::string> extractChangedId(Properties& properties, const char* key, const std::string& currentId) {
    const auto property = properties.extract(key);
    return property && textOf(property.mapped()) != own::shown(currentId) ? std::optional(textOf(property.mapped()))
                                                                          : std::nullopt;
}

/// An export shows an entity that has no name by its id.
std::string getOwnName(const EntitySource& source, const MapObject& object) {
    return !source.extras.id.empty() && object.name == own::shown(source.extras.id) ? std::string() : object.name;
}

} // namespace

ObjectReader::ObjectReader(Import& import, const Level& legacyLevel)
    : m_import(import), m_teamNames(import.level.settings.teams) {
    const CellRect bounds = import.level.board.bounds();
    m_mapBounds = {{},
                   {std::min(import.map.node.attribute("width").as_int(1), limits::boardSide) - 1,
                    std::min(import.map.node.attribute("height").as_int(1), limits::boardSide) - 1}};
    if (import.map.node.attribute("infinite").as_bool()) {
        for (const Cell corner :
             {bounds.min, bounds.max, Cell{bounds.min.x, bounds.max.y}, Cell{bounds.max.x, bounds.min.y}}) {
            m_mapBounds = m_mapBounds.including(import.geometry.mapCell(corner));
        }
    }
    resetWorkLimit();
    reloadTilesets();
    listObjects();
    createSources(legacyLevel);
    assignEntityIds();
}

void ObjectReader::reloadTilesets() {
    m_tilesetsByFile.clear();
    for (const TilesetEntry& entry : listTilesets(m_import.map, m_import.files)) {
        m_tilesetIds[entry.element.node] = entry.id;
    }
}

std::size_t ObjectReader::addLayer(Layer layer) {
    m_layers.push_back(std::move(layer));
    return m_layers.size() - 1;
}

PropertyContext ObjectReader::getPropertyContext() {
    return {m_import.types, [this](int objectId) {
                const auto found = m_entitiesByObject.find(objectId);
                return found != m_entitiesByObject.end()
                           ? found->second
                           : EntityReference{{GameObject::typeId}, getDefaultEntityId(objectId)};
            }};
}

MapObject ObjectReader::readObject(const SourceObject& source) {
    return readMapObject(
        source.element, m_layers[source.layerIndex], m_import.geometry, m_import.files, [this](Element owner, Gid gid) {
            const Element root = owner.file->root();
            const auto [tilesets, isNew] = m_tilesetsByFile.try_emplace(owner.file, root, m_import.files);
            for (const Element entry : isNew ? root.children("tileset") : std::vector<Element>()) {
                if (entry.has("source")) {
                    m_tilesetSources[m_import.files.open(entry, "source").node] = toAbsoluteAssetPath(
                        entry.file->pathTo(entry.text("source")), m_import.source.resolveDirectory({}));
                }
            }
            return tilesets->second.tile(gid);
        });
}

std::array<Element, 3> ObjectReader::getInheritedElements(const MapObject& object) const {
    const ClassType* const type = m_import.types.findClass(object.className);
    return {object.templateObject, object.tile.tile, type != nullptr ? type->definition : Element{}};
}

const ObjectReader::LayerFacts& ObjectReader::getLayerFacts(const SourceObject& source) {
    if (const auto cached = m_layerFacts.find(source.layerIndex); cached != m_layerFacts.end()) {
        return cached->second;
    }
    std::optional<int> deck;
    for (Element layer = m_layers[source.layerIndex].element; !deck && layer.node != m_import.map.node;
         layer.node = layer.node.parent()) {
        deck = findDeckProperty(layer, own::deck, m_import.types);
    }
    return m_layerFacts[source.layerIndex] = {deck.value_or(0), findLayerCollisionReason(source)};
}

int ObjectReader::readDeck(const MapObject& object, const SourceObject& source, const char* key) {
    return findDeckProperty(object.element, key, m_import.types)
        .or_else([&] { return findDeckProperty(object.templateObject, key, m_import.types); })
        .value_or(getLayerFacts(source).deck);
}

PlaceList ObjectReader::readPlaces(const SourceObject& source, Placement placement) {
    const MapObject object = readObject(source);
    const Geometry& geometry = m_import.geometry;
    std::vector<Cell> cells;
    if (placement == Placement::Area) {
        auto coveredCells = object.findCoveredCells(geometry, m_mapBounds, m_remainingWork);
        m_hasExceededWorkLimit = m_hasExceededWorkLimit || !coveredCells;
        cells = std::move(coveredCells).value_or(std::vector<Cell>());
    } else if (placement > Placement::Area && object.shape == ObjectShapeKind::Polyline) {
        std::ranges::transform(object.outline, std::back_inserter(cells),
                               std::bind_front(&Geometry::mapCellAt, &geometry));
    }
    if (cells.empty()) {
        cells = {geometry.mapCellAt(object.foot)};
    }
    PlaceList places(cells.size());
    std::ranges::transform(cells, places.begin(), [&, deck = readDeck(object, source, own::deck)](Cell mapCell) {
        const Cell cell = geometry.boardCell(mapCell);
        return Place{std::clamp(cell.x, -limits::coordinate, limits::coordinate),
                     std::clamp(cell.y, -limits::coordinate, limits::coordinate), deck};
    });
    if (placement == Placement::Area) {
        sortUnique(places);
    } else if (placement == Placement::Connection) {
        places = {places.front(), Place::at(places.back().cell(), readDeck(object, source, own::toDeck))};
    }
    return places;
}

std::string ObjectReader::importSprite(const MapObject& object) {
    if (!object.tile.tileset.exists() || object.tile.id > limits::tileId) {
        return {};
    }
    SharedArt<ArtLibrary>& art = m_import.level.rules.art;
    TilesetId& id = m_tilesetIds[object.tile.tileset.node];
    const std::string& source = m_tilesetSources[object.tile.tileset.node];
    if (id.empty() && !source.empty()) {
        // A template in another directory names the map's tileset by another path.
        const auto known =
            std::ranges::find(art->tilesets, toAbsoluteAssetPath(source, "/"),
                              [](const Tileset& tileset) { return toAbsoluteAssetPath(tileset.source, "/"); });
        id = known != art->tilesets.end() ? known->id : id;
    }
    // A template can use a tileset that the map does not list, and an export has no tilesets but its embedded level's.
    if (art->findTileset(id) == nullptr) {
        if (std::ssize(art->tilesets) >= limits::tilesets) {
            return {};
        }
        Tileset tileset = readTilesetElement(object.tile.tileset, m_import.source);
        if (id.empty()) {
            id = generateUniqueId<TilesetId>(
                tileset.name, [&](const TilesetId& other) { return art->findTileset(other) != nullptr; });
        }
        tileset.id = id;
        tileset.source = source;
        art.detach().tilesets.push_back(std::move(tileset));
    }
    const ArtTile tile{id, object.tile.id, decodeTransform(object.gid & 3U << 30U, false)};
    const ArtSubject subject{ArtSubjectKind::Named, tile.tileset.text + '-' + std::to_string(tile.tile) +
                                                        (tile.transform.flipX ? "x" : "") +
                                                        (tile.transform.flipY ? "y" : "")};
    if (art->findSprite(subject) == nullptr) {
        art.detach().sprites[subject] = tile;
    }
    return subject.id;
}

Properties ObjectReader::readObjectProperties(const MapObject& object, const SourceObject& source, bool isGameObject) {
    const ClassType* const type = m_import.types.findClass(object.className);
    const Properties& defaults = m_import.types.getClassDefaults(object.className);
    Properties properties = readProperties(std::array{object.element, object.templateObject, object.tile.tile},
                                           getPropertyContext(), defaults);
    properties.erase(own::rest);
    if (const auto deck = properties.find(own::deck); deck != properties.end() && toDeckIndex(deck->second)) {
        properties.erase(deck);
    }
    if (object.shape == ObjectShapeKind::Text) {
        properties[own::text] = object.findChild("text").content();
    }
    // An entity type supplies the defaults that it declares. The other stores have no such type.
    for (const auto& [key, value] : defaults) {
        const PropertyDeclaration* const declaration = findDeclaration(type->declarations, key);
        if (declaration == nullptr ? value != PropertyValue(PropertyList())
                                   : !isGameObject && declaration->kind != ValueKind::Reference) {
            properties.emplace(key, value);
        }
    }
    const bool isObstacle = object.className.empty()
                                ? object.tile.tile.child("objectgroup").child("object").exists()
                                : object.shape != ObjectShapeKind::Point && getLayerFacts(source).collisionReason;
    if (isGameObject && isObstacle && chooseMeaning(object, source) != "blocked" &&
        !inference::findBlockingFlag(properties) && !inference::findBlockingFlag(defaults)) {
        properties.emplace("blocked", true);
    }
    return properties;
}

TeamId ObjectReader::importTeam(const std::string& name) {
    constexpr std::size_t maxTeamCount = 256;
    if (const auto knownId = m_teamNames.findId(name)) {
        return *knownId;
    }
    std::vector<Team>& teams = m_import.level.settings.teams;
    const TeamId id = m_teamNames.addName(name);
    if (teams.size() < maxTeamCount) {
        teams.push_back({id, name, madeUpColour(teams.size())});
    }
    return id;
}

GameObject ObjectReader::readGameObject(const EntitySource& source, const MapObject& object, Properties properties) {
    const SourceObject& first = source.objects.front();
    const bool isObstacle = source.extras.store.empty() && chooseMeaning(object, first) == "blocked";
    GameObject entity{.name = getOwnName(source, object), .sprite = importSprite(object)};
    const bool isPlainText = object.shape == ObjectShapeKind::Text && object.className.empty();
    const std::string kind =
        extractChangedId(properties, own::entityType, {}).value_or(isPlainText ? own::text : getKind(object, first));
    entity.type = {
        findById(std::as_const(m_import.level.rules.objectTypes), ObjectTypeId{kind}) != nullptr ? kind : slug(kind)};
    entity.properties = std::move(properties);
    if (source.extras.placement) {
        entity.placement = *source.extras.placement;
    } else if (object.shape == ObjectShapeKind::Polyline && !isObstacle &&
               std::ssize(object.outline) <= limits::pathStops) {
        entity.placement = Placement::Path;
    } else if (object.shape != ObjectShapeKind::Tile || isObstacle) {
        entity.places = readPlaces(first, Placement::Area);
        entity.placement = entity.places.size() > 1 ? Placement::Area : Placement::Tile;
        return entity;
    }
    entity.places = readPlaces(first, entity.placement);
    return entity;
}

Unit ObjectReader::readUnit(const EntitySource& source, const MapObject& object, Properties properties) {
    const Level& level = m_import.level;
    Unit unit = source.legacyEntity ? source.legacyEntity.as<Unit>() : Unit{.name = getOwnName(source, object)};
    if (!source.legacyEntity) {
        const UnitType* const namedType = findById(level.rules.unitTypes, UnitTypeId{slug(object.className)});
        unit.type = level.rules.unitTypes.empty() ? UnitTypeId() : level.rules.unitTypes.front().id;
        unit.type = namedType != nullptr && !m_import.isOwn ? namedType->id : unit.type;
        unit.team = level.settings.teams.empty() ? TeamId() : level.settings.teams.front().id;
    }
    unit.place = readPlaces(source.objects.front(), Placement::Tile).front();
    unit.type.text = extractChangedId(properties, own::unitType, unit.type.text).value_or(unit.type.text);
    if (const auto team = extractChangedId(properties, own::team, unit.team.text)) {
        unit.team = importTeam(*team);
    }
    properties.merge(unit.properties);
    unit.properties = std::move(properties);
    return unit;
}

Region ObjectReader::readRegion(const EntitySource& source, const MapObject& object, Properties properties) {
    const SourceObject& first = source.objects.front();
    Region region{.name = object.name.empty() ? getKind(object, first) : object.name};
    if (source.legacyEntity) {
        region = source.legacyEntity.as<Region>();
    } else if (source.extras.store.empty()) {
        const auto* const kind = std::ranges::find(regionKindKeys, chooseMeaning(object, first));
        region.kind = static_cast<RegionKind>((kind - regionKindKeys.begin()) % std::ssize(regionKindKeys));
        if (const auto team =
                region.kind == RegionKind::Area ? std::nullopt : extractChangedId(properties, own::team, {})) {
            region.team = importTeam(*team);
        }
    }
    for (const SourceObject& part : source.objects) {
        region.places.append_range(readPlaces(part, Placement::Area));
    }
    sortUnique(region.places);
    properties.merge(region.properties);
    region.properties = std::move(properties);
    return region;
}

Lane ObjectReader::readLane(const EntitySource& source, const MapObject& object, Properties properties) {
    const SourceObject& first = source.objects.front();
    Lane lane{.name = object.name.empty() ? getKind(object, first) : object.name};
    for (const SourceObject& part : source.objects) {
        lane.stops.append_range(readPlaces(part, Placement::Path));
    }
    if (const auto& unitTypes = std::as_const(m_import.level.rules.unitTypes); !unitTypes.empty() && !m_import.isOwn) {
        lane.creeps = {unitTypes.front().id};
    }
    if (const auto waypoint = findWaypoint(object, first)) {
        // The names and properties are those of single waypoints, and stay in the map.
        const bool usesStem = waypoint->numberProperty.empty() && waypoint->nameStem.size() > 3;
        lane.name = usesStem ? waypoint->nameStem.substr(0, waypoint->nameStem.find_last_not_of(" _-.#") + 1)
                             : m_layers[first.layerIndex].path;
    } else {
        lane.properties = std::move(properties);
    }
    return lane;
}

Entity ObjectReader::readEntity(const EntitySource& source) {
    const SourceObject& first = source.objects.front();
    const MapObject object = readObject(first);
    const std::string& store = source.reference.type.text;
    Properties properties = readObjectProperties(object, first, store == GameObject::typeId);
    Entity entity;
    if (store == Unit::typeId) {
        entity = Entity::from(readUnit(source, object, std::move(properties)));
    } else if (store == Region::typeId) {
        entity = Entity::from(readRegion(source, object, std::move(properties)));
    } else if (store == Lane::typeId) {
        entity = Entity::from(readLane(source, object, std::move(properties)));
    } else if (store == Link::typeId) {
        Link link = source.legacyEntity ? source.legacyEntity.as<Link>() : Link{};
        const PlaceList ends = readPlaces(first, Placement::Connection);
        link.from = ends.front();
        link.to = ends.back();
        entity = Entity::from(std::move(link));
    } else {
        entity = Entity::from(readGameObject(source, object, std::move(properties)));
    }
    entity.setId(source.reference.id);
    source.extras.applyTo(entity, m_import.level.grid(), first.element);
    return entity;
}

} // namespace escarp::tiled
