#pragma once

#include <algorithm>
#include <string>

/// The properties by which a map that Escarp wrote holds what Tiled has no place for.
namespace escarp::tiled::own {

/// On the map: a level file with no tiles or entities. On a tile: its details, as a level file has them. On an object:
/// its `ObjectExtras`.
constexpr const char* rest = "escarp";
constexpr const char* originX = "escarpOriginX";
constexpr const char* originY = "escarpOriginY";
constexpr const char* rulesFile = "escarpRulesFile";
/// On a tile whose terrain the rules did not have.
constexpr const char* unknownTerrain = "escarpUnknownTerrain";

// These work in any map.
constexpr const char* deck = "deck"; ///< On a layer or an object.
constexpr const char* toDeck = "toDeck";
constexpr const char* unitType = "unitType";
constexpr const char* entityType = "entityType";
constexpr const char* team = "team";
/// The content of a text object, and the entity type of one that has no class.
constexpr const char* text = "text";

/// Of the object that `findAnchorOffset` reads, which is no entity.
constexpr const char* anchorClass = "escarpAnchor";
inline bool isAnchor(const std::string& className) {
    return className == anchorClass;
}

/// An id as a map gives it, since XML cannot hold control characters.
inline std::string shown(std::string id) {
    std::ranges::replace_if(id, [](unsigned char letter) { return letter < ' '; }, '?');
    return id;
}

} // namespace escarp::tiled::own
