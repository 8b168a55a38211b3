#pragma once

#include "core/model/level.h"

namespace escarp {

/// The words that files and the command line use for an enumeration, in the order of its values.
template <typename Enum>
inline constexpr auto enumNames = nullptr;

template <typename... Words>
constexpr auto wordList(Words... words) {
    return std::array<std::string_view, sizeof...(words)>{words...};
}

template <>
inline constexpr auto enumNames<GridShape> =
    wordList("square", "hex-flat-odd", "hex-flat-even", "hex-pointy-odd", "hex-pointy-even");
template <>
inline constexpr auto enumNames<RowDirection> = wordList("north", "south");
template <>
inline constexpr auto enumNames<Access> = wordList("open", "pass-only", "closed");
template <>
inline constexpr auto enumNames<MoveStyle> = wordList("walk", "fly", "teleport");
template <>
inline constexpr auto enumNames<ReachStyle> = wordList("path", "distance");
template <>
inline constexpr auto enumNames<Diagonals> = wordList("none", "equal", "1.5", "euclidean", "alternating");
template <>
inline constexpr auto enumNames<Corners> = wordList("both", "one", "neither", "solid");
template <>
inline constexpr auto enumNames<DifficultDiagonals> = wordList("alternating", "1.5");
template <>
inline constexpr auto enumNames<LeapStyle> = wordList("gap", "horizontal");
template <>
inline constexpr auto enumNames<RuleKind> =
    wordList("terrain", "movementType", "unitType", "entityType", "propType", "property", "option", "valueType");
template <>
inline constexpr auto enumNames<OwnerKind> = wordList("entityType", "terrain", "unitType", "level");
template <>
inline constexpr auto enumNames<Leftover> = wordList("kept", "lost");
template <>
inline constexpr auto enumNames<WallDirection> = wordList("both", "leaving", "entering");
template <>
inline constexpr auto enumNames<PropShape> = wordList("tree", "rock", "crate", "bush", "barrel", "pillar");
template <>
inline constexpr auto enumNames<LinkKind> = linkKindKeys;
template <>
inline constexpr auto enumNames<RegionKind> = regionKindKeys;
template <>
inline constexpr auto enumNames<TerrainLook> = wordList("plain", "water", "woods", "village");
template <>
inline constexpr auto enumNames<ItemUse> = wordList("weapon", "vial");
template <>
inline constexpr auto enumNames<Orders> = ordersKeys;
template <>
inline constexpr auto enumNames<Placement> =
    wordList("tile", "edge", "area", "path"); // No entity type is a connection.
template <>
inline constexpr auto enumNames<ValueKind> = valueKindKeys;
template <>
inline constexpr auto enumNames<InteractionKind> = wordList("none", "collect", "use", "visit", "attack");
template <>
inline constexpr auto enumNames<ObjectShape> =
    wordList("marker", "block", "door", "key", "chest", "lever", "wall", "house", "sign");
template <>
inline constexpr auto enumNames<TowerTargets> = wordList("all", "ground", "air");
template <>
inline constexpr auto enumNames<TriggerKind> = wordList("turn", "enter", "use", "defeat", "change");
template <>
inline constexpr auto enumNames<ActionKind> = wordList("set", "tiles", "spawn", "end");
template <>
inline constexpr auto enumNames<ConditionKind> = wordList("rout", "defeat", "seize", "escape", "survive", "protect");

template <typename Enum>
constexpr std::string_view nameOf(Enum value) {
    return enumNames<Enum>[static_cast<std::size_t>(value)];
}

} // namespace escarp
