#pragma once

#include "core/grid/grid.h"
#include "core/model/entity_store.h"
#include "core/model/placement.h"
#include "core/model/properties.h"

namespace escarp {

/// An entity of an `ObjectType`: a door, a key. The editor and the files call it an entity. It carries its own
/// placement and self-describing values, so it is complete even where the rules lack its type.
struct GameObject {
    static constexpr const char* typeId = "entity";
    static constexpr bool isIndexed = true;
    /// There is one definition for each placement but `Connection`. They differ only in their geometry properties.
    static const std::shared_ptr<const EntityDefinition>& getDefinition(Placement placement = Placement::Tile);

    ObjectId id{};
    ObjectTypeId type{};
    Placement placement = Placement::Tile;
    std::vector<Place> places{}; ///< One for a tile or an edge; sorted and unique for an area; in order for a path.
    Side side = 0;               ///< The edge that it is on, or the side that it faces on a tile.
    TeamId team{};               ///< Only this team and its allies can use it. Empty: every team.
    Properties properties{};
    UnknownFields unknownFields{};
    std::string name{};   ///< Empty: that of its type.
    std::string sprite{}; ///< The id of an `ArtSubjectKind::Named` sprite. Empty or unknown: the sprite of its type.

    bool operator==(const GameObject&) const = default;
};

using GameObjects = TypedEntityStore<GameObject>;

} // namespace escarp
