#pragma once

#include "core/model/level.h"

namespace escarp {

struct ArtSubject;
struct ArtTile;
struct LevelArt;

/// Translates the ids of one level's rules and teams into another's. An id matches an entry with the same id, or else
/// with the same name. If there is none, the source's entry is added, along with what it depends on.
class RulesImport {
public:
    RulesImport(const Level& source, const Level& target)
        : m_source(source), m_rules(target.rules), m_settings(target.settings) {}

    TerrainId importTerrain(const TerrainId& id);
    UnitTypeId importUnitType(const UnitTypeId& id);
    /// Also imports the entity types that its reference properties target.
    ObjectTypeId importObjectType(const ObjectTypeId& id);
    TeamId importTeam(const TeamId& id);
    /// A tileset matches one that cuts the same images into the same tiles, whatever its id and name.
    ArtTile importArtTile(ArtTile tile);
    /// Imports all tilesets and models, and the art of each terrain and type for which the target has none.
    void importMissingArt();
    /// `art` with the target's tileset ids in its layers.
    LevelArt importLevelArt(LevelArt art);
    /// Returns the id of the target's `ArtSubjectKind::Named` sprite with the same tile. Empty if the source lacks
    /// `id`.
    std::string importNamedSprite(const std::string& id);

    /// Adds nothing: empty if the target has no such movement type, since none of its units could then use it.
    MovementTypeId matchMovementType(const MovementTypeId& id) const;
    /// `detail` with its movement types matched, and its prop type and the declarations of its values imported.
    TileDetail translateDetail(TileDetail detail);

    /// The target's, with all that has been added.
    const Rules& getRules() const { return m_rules; }
    const LevelSettings& getSettings() const { return m_settings; }

private:
    MovementTypeId importMovementType(const MovementTypeId& id);
    /// For an entry that has just been added.
    void importTerrainArt(const TerrainId& id);
    void importSprite(const ArtSubject& subject);
    WeaponKindId importWeaponKind(const WeaponKindId& id);
    PropTypeId importPropType(const PropTypeId& id);
    /// Adds the source's declaration of each key of `values` that the target's `list` lacks.
    void importDeclarations(PropertyDeclarations Rules::* list, const Properties& values);
    TraversalTable translateTable(const TraversalTable& table) const;

    const Level& m_source;
    Rules m_rules;
    LevelSettings m_settings;
    std::map<std::string, std::string> m_tilesetIds; ///< The target's by the source's.
};

} // namespace escarp
