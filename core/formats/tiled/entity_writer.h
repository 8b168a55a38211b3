#pragma once

#include "core/formats/tiled/map_update.h"
#include "core/formats/tiled/object_shapes.h"
#include "core/formats/tiled/property_writer.h"

namespace escarp::tiled {

/// Edits objects until they read as a given entity. Each step changes an object only if reading it gives another value,
/// and what then still differs goes into its `ObjectExtras`.
class EntityWriter {
public:
    /// `level` has the entities and their definitions.
    EntityWriter(MapUpdate& update, const Level& level, ObjectReader& reader, PropertyWriter& properties)
        : m_update(update), m_level(level), m_editor(update.editor), m_reader(reader), m_properties(properties),
          m_shapes(update.editor, reader, update.import.geometry) {}

    /// Gives a new, empty object the class, the tile and the size that suit `entity`.
    void initializeObject(const SourceObject& source, const Entity& entity);
    /// Adds or removes objects of `source` if it is a lane of waypoints.
    void writeEntity(EntitySource& source, const Entity& entity);

private:
    void setClass(Element object, const std::string& className);
    void writeType(const EntitySource& source, const GameObject& entity);
    /// An object without a tile gets one only for a sprite of the entity's own, or with `usesTypeSprite`.
    void writeSprite(const SourceObject& source, const GameObject& entity, bool usesTypeSprite);
    void writeName(const EntitySource& source, const Entity& entity);
    void writeGeometry(const SourceObject& source, Placement placement, const PlaceList& places);
    void writeWaypoints(EntitySource& source, const PlaceList& stops, const Waypoint& first);
    void writeTeamAndUnitType(const EntitySource& source, const Entity& entity);
    void writeCustomProperties(const EntitySource& source, const Entity& entity);
    /// `formerWaypoint` is what the object was before the edits, unless its extras named its store.
    void writeExtras(EntitySource& source, const Entity& entity, const std::optional<Waypoint>& formerWaypoint);

    MapUpdate& m_update;
    const Level& m_level;
    DocumentEditor& m_editor;
    ObjectReader& m_reader;
    PropertyWriter& m_properties;
    ShapeWriter m_shapes;
};

/// The custom properties of an entity of any store.
Properties getCustomValues(const Entity& entity);

} // namespace escarp::tiled
