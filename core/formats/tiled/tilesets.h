#pragma once

#include "core/formats/tiled/layer_data.h"

#include <memory>

namespace escarp::tiled {

/// What a map's tilesets say of one tile.
struct TileInfo {
    Element tileset{};
    Element tile{}; ///< Need not exist.
    std::string tilesetName{};
    int id = 0;           ///< In its tileset.
    Element tileOffset{}; ///< Of the tileset. Need not exist.

    /// `Desert 12`
    std::string name() const { return tilesetName + ' ' + std::to_string(id); }
};

class Tilesets {
public:
    Tilesets(Element map, NamedFiles& files);

    /// Throws a `FormatError` if no tileset has it.
    TileInfo tile(Gid gid) const;

private:
    struct Tileset {
        Element element{};
        std::string name{};
        std::shared_ptr<std::map<int, Element>> tiles{};
        Element tileOffset{};
    };

    std::map<Gid, Tileset> m_byFirstGid;
};

/// An object's or a tile's class, which Tiled 1.9 alone does not call `type`.
inline std::string classOf(Element element) {
    return element.text(element.has("class") ? "class" : "type");
}

} // namespace escarp::tiled
