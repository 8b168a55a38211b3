#pragma once

#include "core/edit/entity_kinds.h"
#include "core/edit/symmetry.h"

/// Which entity is the mirror image, or twin, of which.
namespace escarp {

/// Finds entities of one store by their kind, placement and places.
class LocationIndex {
public:
    /// Indexes only the entities of `store` that could lie on one of `queries`, which may include null ones.
    LocationIndex(const Level& level, const EntityStore& store, std::span<const Entity> queries);

    void insert(const Entity& entity);
    void erase(const Entity& entity);
    /// The entities of the kind of `query` that have its places or its edge, or that share a tile of its footprint.
    std::vector<Entity> findAll(const Entity& query) const;
    /// The twin of `entity`, which is not an area. The index covers both `entity` and its `image`. Null if there is
    /// none, or if several could be.
    Entity findTwin(const Entity& entity, const Entity& image) const;

private:
    using Key = std::tuple<ObjectTypeId, Placement, std::vector<Place>>;

    std::vector<Key> getKeys(const Entity& entity) const;

    const Level& m_level;
    std::multimap<Key, Entity> m_entities;
};

/// Maps entities and values onto one image of a symmetry.
class TwinFinder {
public:
    /// `settings` has the teams.
    TwinFinder(const LevelSettings& settings, const Symmetry& symmetry, std::size_t imageIndex)
        : m_settings(settings), m_symmetry(symmetry), m_imageIndex(imageIndex) {}

    const Isometry& getIsometry() const { return m_symmetry.images[m_imageIndex]; }
    std::size_t getImageIndex() const { return m_imageIndex; }
    Place getImage(Place place) const { return getIsometry().apply(m_settings.grid, place); }

    /// Whether the area `other` has the type and the enum values of `entity`, and is in its mirrored team.
    bool isSameKind(const Entity& entity, const Entity& other) const;
    /// The area of the same kind in `level` that is the image of `places`. With `acceptsOverlap`, failing that, one
    /// that overlaps the image, or else one with the name of `entity`. Null if there is none.
    Entity findAreaTwin(const Level& level, const Entity& entity, std::span<const Place> places,
                        bool acceptsOverlap) const;
    /// For an entity of `level` with any placement. Null if it has no twin.
    Entity findTwin(const Level& level, const Entity& entity) const;

    /// Overrides the search for the twin of `entity` in the two functions that mirror references.
    void recordTwin(const Entity& entity, const Entity& twin) { m_twinIds[entity.getReference()] = twin.getId(); }
    /// `entity` in the mirrored team, with its position values mirrored.
    Entity mirrorTeamAndPositions(Entity entity) const;
    /// `entity` referring to the twins in `level` of the entities that it refers to, where they have twins.
    Entity mirrorReferences(const Level& level, Entity entity);
    /// Gives `target` the mirrored value of each key in which `before` and `after` differ.
    void copyChangedValues(const Level& level, const Properties& before, const Properties& after, Properties& target);

private:
    std::string getMirroredTeam(const std::string& team) const;
    /// Its own id if it has no twin.
    const std::string& findTwinId(const Level& level, const EntityReference& reference);

    const LevelSettings& m_settings;
    const Symmetry& m_symmetry;
    std::size_t m_imageIndex;
    std::map<EntityReference, std::string> m_twinIds;
};

} // namespace escarp
