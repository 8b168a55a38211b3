#pragma once

#include "core/formats/imported_rules.h"
#include "core/formats/tiled/import.h"
#include "core/formats/tiled/map_object.h"
#include "core/formats/tiled/object_extras.h"
#include "core/formats/tiled/property_values.h"
#include "core/model/entity_definition.h"

namespace escarp::tiled {

/// An `object` element. One without a unique id has the id that Tiled gives it when it loads the map.
struct SourceObject {
    Element element{};
    std::size_t layerIndex = 0;
    int id = 0;
};

/// The objects that one entity is read from: one, the waypoints of a lane in order, or the rectangles of a region in an
/// export of version 0.2.
struct EntitySource {
    EntityReference reference{};
    std::vector<SourceObject> objects{};
    ObjectExtras extras{};
    Entity legacyEntity{}; ///< In an export of version 0.2, the entity with the object's name. Otherwise null.
};

/// The position of an object in a sequence such as `wp1`, `wp2`.
struct Waypoint {
    std::string sequenceKey{};
    int number = 0;
    std::string numberProperty{}; ///< Empty if the number ends the name.
    std::string nameStem{};
};

/// Maps the objects of a map to entities. It reads the tree as it is at each call, so a writer can check its edits. It
/// adds the teams, tilesets and sprites that objects name to `Import::level`, and no entity.
class ObjectReader {
public:
    /// `legacyLevel` has the entities that an export of version 0.2 keeps in the map's property.
    ObjectReader(Import& import, const Level& legacyLevel);

    /// In the map's order. Objects whose meaning is no entity are in `getPropObjects`, or left out.
    const std::vector<EntitySource>& getSources() const { return m_sources; }
    const std::vector<SourceObject>& getPropObjects() const { return m_propObjects; }
    /// Every object of the map as it was at construction.
    const std::vector<SourceObject>& getObjects() const { return m_objects; }
    const std::vector<Layer>& getLayers() const { return m_layers; }
    int getNextObjectId() const { return m_nextObjectId; }
    /// Valid for as long as the reader.
    PropertyContext getPropertyContext();

    MapObject readObject(const SourceObject& source);
    /// The class, or else the path of the layer. Objects of one kind share a choice and an entity type.
    std::string getKind(const MapObject& object, const SourceObject& source) const;
    /// The answer to the choice `objects:KIND`.
    const std::string& chooseMeaning(const MapObject& object, const SourceObject& source);
    /// The store that a single object belongs in unless its extras name another. Empty: it is no entity.
    EntityTypeId findDefaultStore(const MapObject& object, const SourceObject& source);
    std::optional<Waypoint> findWaypoint(const MapObject& object, const SourceObject& source) const;
    /// The places that one object gives an entity with `placement`.
    PlaceList readPlaces(const SourceObject& source, Placement placement);
    /// With `source.extras` applied.
    Entity readEntity(const EntitySource& source);
    /// The elements that `object` inherits properties from: its template, its tile and its class.
    std::array<Element, 3> getInheritedElements(const MapObject& object) const;
    /// The id of the named sprite that shows the object's tile. Empty if it has none.
    std::string importSprite(const MapObject& object);

    /// These tell the reader of a writer's edits.
    int allocateObjectId() { return m_nextObjectId++; }
    void setEntityOfObject(int objectId, const EntityReference& reference) { m_entitiesByObject[objectId] = reference; }
    std::size_t addLayer(Layer layer);
    void reloadTilesets();
    void resetWorkLimit() { m_remainingWork = 2 * std::int64_t{limits::regionPlaces}; }
    /// Whether an area was reduced to one tile because the objects cover too many cells.
    bool hasExceededWorkLimit() const { return m_hasExceededWorkLimit; }

private:
    /// What the properties of a layer and of its groups say about its objects.
    struct LayerFacts {
        int deck = 0;
        std::optional<Diagnostic> collisionReason{};
    };

    void listObjects();
    void createSources(const Level& legacyLevel);
    void assignEntityIds();
    std::optional<Diagnostic> findLayerCollisionReason(const SourceObject& source) const;
    /// Cached, because a search for a layer's properties passes over all its objects.
    const LayerFacts& getLayerFacts(const SourceObject& source);
    int readDeck(const MapObject& object, const SourceObject& source, const char* key);
    Properties readObjectProperties(const MapObject& object, const SourceObject& source, bool isGameObject);
    TeamId importTeam(const std::string& name);
    GameObject readGameObject(const EntitySource& source, const MapObject& object, Properties properties);
    Unit readUnit(const EntitySource& source, const MapObject& object, Properties properties);
    Region readRegion(const EntitySource& source, const MapObject& object, Properties properties);
    Lane readLane(const EntitySource& source, const MapObject& object, Properties properties);

    Import& m_import;
    std::vector<Layer> m_layers;
    std::map<std::size_t, LayerFacts> m_layerFacts; ///< By index in `m_layers`.
    std::vector<SourceObject> m_objects;
    std::vector<SourceObject> m_propObjects;
    std::vector<EntitySource> m_sources;
    std::map<int, EntityReference> m_entitiesByObject;
    std::map<const File*, Tilesets> m_tilesetsByFile;
    std::map<pugi::xml_node, TilesetId> m_tilesetIds;
    std::map<pugi::xml_node, std::string> m_tilesetSources; ///< Of external tilesets, as in `Tileset::source`.
    NameIndex<Team> m_teamNames;
    CellRect m_mapBounds;
    int m_nextObjectId = 1;
    std::int64_t m_remainingWork = 0;
    bool m_hasExceededWorkLimit = false;
};

/// The entity id of an object whose extras have none: `object-17`.
inline std::string getDefaultEntityId(int objectId) {
    return "object-" + std::to_string(objectId);
}

} // namespace escarp::tiled
