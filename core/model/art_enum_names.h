#pragma once

#include "core/model/art_library.h"
#include "core/model/enum_names.h"
#include "core/model/level_art.h"

namespace escarp {

template <>
inline constexpr auto enumNames<ProjectionKind> = wordList("orthogonal", "isometric", "staggered");
template <>
inline constexpr auto enumNames<RenderOrder> = wordList("right-down", "right-up", "left-down", "left-up");
template <>
inline constexpr auto enumNames<TilesetKind> = wordList("sheet", "images");
template <>
inline constexpr auto enumNames<ModelRole> = wordList("object", "top", "column", "ramp", "wall");
template <>
inline constexpr auto enumNames<ModelSubject> = wordList("terrain", "prop", "wall", "entityType", "unitType");
template <>
inline constexpr auto enumNames<TerrainSetType> = wordList("corner", "edge", "mixed");
template <>
inline constexpr auto enumNames<TileScaling> = wordList("none", "stretch", "fit");
template <>
inline constexpr auto enumNames<TileShape> = wordList("square", "hex-flat", "hex-pointy");
template <>
inline constexpr auto enumNames<ArtSubjectKind> = wordList("unitType", "entityType", "prop", "named");

} // namespace escarp
