#pragma once

#include <compare>
#include <string>
#include <string_view>

namespace escarp {

/// A stable text id. The tag keeps ids of different kinds apart.
template <typename Tag>
struct Id {
    std::string text{};

    bool empty() const { return text.empty(); }
    auto operator<=>(const Id&) const = default;
};

using TerrainId = Id<struct TerrainTag>;
using MovementTypeId = Id<struct MovementTypeTag>;
using UnitTypeId = Id<struct UnitTypeTag>;
using TeamId = Id<struct TeamTag>;
using UnitId = Id<struct UnitTag>;
using LinkId = Id<struct LinkTag>;
using RegionId = Id<struct RegionTag>;
using LaneId = Id<struct LaneTag>;
using ObjectId = Id<struct ObjectTag>;
using ObjectTypeId = Id<struct ObjectTypeTag>;
using PropTypeId = Id<struct PropTypeTag>;
using TowerTypeId = Id<struct TowerTypeTag>;
using EventId = Id<struct EventTag>;
using WeaponKindId = Id<struct WeaponKindTag>;

/// `Deep Water` gives `deep-water`. Letters outside ASCII are kept.
std::string slug(std::string_view name);

/// An id made from `name`, numbered if need be. Ids come from content, never a counter, so branches merge.
template <typename IdType, typename IsTaken>
IdType generateUniqueId(std::string_view name, const IsTaken& isTaken) {
    const std::string stem = slug(name);
    IdType id{stem};
    for (int number = 2; isTaken(id); ++number) {
        id.text = stem + '-' + std::to_string(number);
    }
    return id;
}

} // namespace escarp
