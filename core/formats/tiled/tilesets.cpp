#include "core/formats/tiled/tilesets.h"

namespace escarp::tiled {

Tilesets::Tilesets(Element map, NamedFiles& files) {
    std::map<pugi::xml_node, std::shared_ptr<std::map<int, Element>>> indexed; // A map may name a file many times.
    for (const Element entry : map.children("tileset")) {
        const Element element = entry.has("source") ? files.open(entry, "source") : entry;
        auto& tiles = indexed[element.node];
        if (!tiles) {
            if (element.exists() && !element.has("tilewidth") && !element.child("tile").exists()) {
                element.throwFormatError("not-a-tileset", ESCARP_TR("this is not a tileset"));
            }
            tiles = std::make_shared<std::map<int, Element>>();
            for (const Element tile : element.children("tile")) {
                // In old JSON a tile comes twice, and its properties matter most.
                if (Element& known = (*tiles)[tile.integer("id", 0, gidMask)]; !known.child("properties").exists()) {
                    known = tile;
                }
            }
        }
        m_byFirstGid[entry.integer("firstgid", 1, gidMask)] = {
            element, element.exists() ? element.text("name") : entry.text("source"), tiles,
            element.child("tileoffset")};
    }
}

TileInfo Tilesets::tile(Gid gid) const {
    const auto after = m_byFirstGid.upper_bound(gid);
    if (after == m_byFirstGid.begin()) {
        throwFormatError("no-tileset", ESCARP_TR("the map uses tile %1, and has no tileset for it"),
                         {std::to_string(gid)});
    }
    const auto& [first, tileset] = *std::prev(after);
    const auto id = static_cast<int>(gid - first);
    const auto found = tileset.tiles->find(id);
    return {tileset.element, found == tileset.tiles->end() ? Element{{}, tileset.element.file} : found->second,
            tileset.name, id, tileset.tileOffset};
}

} // namespace escarp::tiled
