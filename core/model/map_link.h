#pragma once

#include "core/model/unknown_fields.h"

namespace escarp {

/// Describes the base of a link: the level that the map gave when it was last read or written. With the linked level,
/// it determines that base, for a three-way merge with the map's current content. See `map_base.h`.
struct MapBaseRecord {
    std::map<std::string, std::string> digests{}; ///< Of the base, by section.
    /// The base's value, as JSON text, for each entry of the level file in which the linked level differs from it.
    std::map<std::string, std::string> entries{};
    /// The base has one layer, at height 0. `entries` then ignore the linked level's heights and upper layers.
    bool isFlat = false;

    bool operator==(const MapBaseRecord&) const = default;
};

/// Ties a level to a game's own map, such as a Tiled map or a Godot scene, which a save updates in place.
struct MapLink {
    std::string path{};   ///< An asset path: absolute in memory, and relative in the level file.
    std::string format{}; ///< The id of a format that has `Format::update`.
    std::map<std::string, std::string> choices{}; ///< The `Mapping` with which the map is read.
    MapBaseRecord base{};
    UnknownFields unknownFields{};

    bool operator==(const MapLink&) const = default;
};

} // namespace escarp
