#pragma once

#include "core/base/cost.h"
#include "core/grid/grid.h"
#include "core/model/combat.h"
#include "core/model/entity_store.h"
#include "core/model/properties.h"

#include <array>
#include <optional>

/// The entity types that movement, analysis and the playtest read. Each is stored as a plain struct, which its
/// `EntityDefinition` binds member by member.
namespace escarp {

/// Each `...Keys` list has the words that files use for an enum's values, in their order.
constexpr auto ordersKeys = std::to_array<std::string_view>({"attack", "hold", "objective"});

struct Unit {
    static constexpr const char* typeId = "unit";
    static const std::shared_ptr<const EntityDefinition>& getDefinition();

    UnitId id{};
    UnitTypeId type{};
    TeamId team{};
    Place place{};
    Side facing = 0;
    UnknownFields unknownFields{};
    Properties properties{};
    Orders orders = Orders::Attack;
    RegionId goal{};             ///< For `Orders::Objective`. Empty or unknown: the nearest objective of its team.
    std::string name{};          ///< Empty: that of its type.
    std::optional<int> health{}; ///< This and the next two replace those of its type.
    std::optional<Cost> move{};
    std::optional<std::vector<Item>> items{};
    int attack = 0;      ///< Added to the damage of its hits.
    int defence = 0;     ///< Taken off the damage of each hit on it.
    int arrivalTurn = 1; ///< The turn at whose start it arrives, unless it has a `group`.
    std::string group{}; ///< It arrives when an event spawns this group.

    /// False for a reinforcement, which neither blocks nor threatens until it arrives.
    bool isOnBoard() const { return arrivalTurn <= 1 && group.empty(); }
    bool operator==(const Unit&) const = default;
};

enum class LinkKind : std::uint8_t { Ladder, Drop, Portal };
constexpr auto linkKindKeys = std::to_array<std::string_view>({"ladder", "drop", "portal"});

/// A step between any two surfaces. Its cost is the whole cost, and height limits and walls do not apply.
struct Link {
    static constexpr const char* typeId = "link";
    static const std::shared_ptr<const EntityDefinition>& getDefinition();

    LinkId id{};
    LinkKind kind = LinkKind::Ladder;
    Place from{};
    Place to{};
    bool twoWay = true;
    Cost cost = Cost::points(1);
    std::optional<std::vector<MovementTypeId>> allowed{}; ///< Sorted. None: every movement type.
    UnknownFields unknownFields{};

    bool operator==(const Link&) const = default;
};

enum class RegionKind : std::uint8_t { Area, Deployment, Objective };
constexpr auto regionKindKeys = std::to_array<std::string_view>({"area", "deployment", "objective"});

/// A named set of surfaces. Regions may overlap.
struct Region {
    static constexpr const char* typeId = "region";
    static const std::shared_ptr<const EntityDefinition>& getDefinition();

    RegionId id{};
    std::string name{};
    RegionKind kind = RegionKind::Area;
    TeamId team{};               ///< Who deploys there, or whose objective it is. Empty: everyone.
    std::vector<Place> places{}; ///< Sorted, and each once. May be empty.
    UnknownFields unknownFields{};
    Properties properties{};
    int party = 0; ///< Units that deploy here. 0: as many as its team has on the board.

    bool operator==(const Region&) const = default;
};

/// What a lane sends of each of its creep types.
struct Wave {
    int count = 10;
    double spacing = 1; ///< Seconds between two creeps.
    double speed = 2;   ///< Movement points a second, so dear ground is slow ground.
    int health = 20;

    bool operator==(const Wave&) const = default;
};

/// The way that creeps go in a tower defence game. Lanes may share stops.
struct Lane {
    static constexpr const char* typeId = "lane";
    static const std::shared_ptr<const EntityDefinition>& getDefinition();

    LaneId id{};
    std::string name{};
    std::vector<Place> stops{};       ///< The spawn, the waypoints in order, then the exit.
    std::vector<UnitTypeId> creeps{}; ///< Each has a route of its own: one on the ground, another in the air.
    Wave wave{};
    UnknownFields unknownFields{};
    Properties properties{};

    bool operator==(const Lane&) const = default;
};

using Units = TypedEntityStore<Unit>;
using Links = TypedEntityStore<Link>;
using Regions = TypedEntityStore<Region>;
using Lanes = TypedEntityStore<Lane>;

} // namespace escarp
