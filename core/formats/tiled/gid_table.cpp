#include "core/formats/tiled/gid_table.h"

#include "core/formats/tiled/layer_encoding.h"
#include "core/formats/tiled/map_conversion.h"
#include "core/formats/tiled/tileset_writer.h"
#include "core/formats/tiled/tmx_tree.h"
#include "core/model/asset_path.h"

namespace escarp::tiled {
namespace {

/// The number of gids that a tileset takes. `tileset` may be null.
Gid countGids(const Tileset* tileset) {
    if (tileset == nullptr) {
        return 0;
    }
    const int lastDefinedId = tileset->tiles.empty() ? 0 : tileset->tiles.rbegin()->first;
    return std::max(tileset->getColumnCount() * tileset->getRowCount(), lastDefinedId + 1);
}

void checkGidLimit(std::uint64_t gid) {
    if (gid > gidMask) {
        throwFormatError("count-limit", ESCARP_TR("the map's tilesets have more than %1 tiles in all"),
                         {std::to_string(gidMask)});
    }
}

void forEachBlock(Element map, const std::function<void(const Block&)>& visit) {
    for (const Layer& layer : layersOf(map, "layer")) {
        if (layer.element.child("data").exists()) {
            std::ranges::for_each(blocksOf(layer), visit);
        }
    }
}

void forEachTileObject(Element map, const std::function<void(Element)>& visit) {
    for (const Layer& layer : layersOf(map, "objectgroup")) {
        for (const Element object : layer.element.children("object")) {
            if (object.has("gid")) {
                visit(object);
            }
        }
    }
}

} // namespace

GidTable::GidTable(DocumentEditor& editor, Element map, NamedFiles& files, const ReadContext& context,
                   const Rules& rules, bool isHex)
    : m_editor(editor), m_map(map), m_context(context), m_rules(rules), m_isHex(isHex),
      m_entries(listTilesets(map, files)) {}

void GidTable::reserveTile(const ArtTile& tile) {
    if (const Gid firstGid = ensureTileset(tile.tileset); firstGid != 0) {
        if (const Gid end = findRangeEnd(firstGid); firstGid + tile.tile >= end) {
            const Gid count = std::max<Gid>(tile.tile + 1, countGids(m_rules.art->findTileset(tile.tileset)));
            shiftGids(end, firstGid + count - end);
        }
        encodeTile(tile);
    }
}

Gid GidTable::encodeTile(const ArtTile& tile) {
    const Gid firstGid = ensureTileset(tile.tileset);
    const Gid gid = firstGid + tile.tile;
    if (firstGid == 0 || gid >= findRangeEnd(firstGid)) {
        return 0;
    }
    m_maxEncodedGid = std::max(m_maxEncodedGid, gid);
    if (const auto bits = encodeTransform(tile.transform, m_isHex)) {
        return gid | *bits;
    }
    m_hasDroppedRotation = true;
    return gid | *encodeTransform({tile.transform.flipX, tile.transform.flipY}, m_isHex);
}

Gid GidTable::ensureTileset(const TilesetId& id) {
    if (const auto known = std::ranges::find(m_entries, id, &TilesetEntry::id); known != m_entries.end()) {
        return known->firstGid;
    }
    const Tileset* const tileset = m_rules.art->findTileset(id);
    if (tileset == nullptr) {
        return 0;
    }
    const Gid firstGid = findFirstFreeGid();
    checkGidLimit(std::uint64_t{firstGid} + countGids(tileset));
    pugi::xml_node next = m_entries.empty() ? m_map.node.first_child() : m_entries.back().entry.node.next_sibling();
    while (std::string_view(next.name()) == "properties" || std::string_view(next.name()) == "editorsettings") {
        next = next.next_sibling();
    }
    const Element entry = m_editor.insertElement(m_map, "tileset", {next, m_map.file});
    fillTilesetEntry(entry, *tileset);
    m_editor.setNumber(entry, "firstgid", firstGid);
    m_entries.push_back({entry, entry, firstGid, id});
    return firstGid;
}

void GidTable::fillTilesetEntry(Element entry, const Tileset& tileset) {
    const std::string directory = m_context.resolveDirectory({});
    const std::string path = toRelativeAssetPath(tileset.source, directory);
    const auto bytes = path.empty() ? Result<std::string>() : m_context.resolve(path);
    const bool hasFile = bytes && !bytes->empty();
    const bool hasDefaultId = tileset.id.text == slug(tileset.name);
    // Phaser, among others, loads only the tilesets that are embedded in a JSON map.
    const bool needsEmbedding = m_map.file->isJson() && std::ranges::none_of(m_entries, [](const auto& other) {
                                    return other.entry.has("source");
                                });
    if (!hasFile) {
        writeTilesetElement(entry.node, tileset, m_rules, directory);
    } else if (const File file(*bytes, path);
               hasDefaultId && !needsEmbedding && file.root().text("name") == tileset.name) {
        m_editor.setAttribute(entry, "source", path);
        return;
    } else {
        pugi::xml_node source = file.root().node;
        for (const char* const name : {"version", "tiledversion", "type", "source"}) {
            source.remove_attribute(name);
        }
        source.remove_child("editorsettings");
        source.set_name("tileset");
        normalizeForXml(source);
        for (const pugi::xml_attribute attribute : source.attributes()) {
            entry.node.append_copy(attribute);
        }
        for (const pugi::xml_node child : source.children()) {
            m_editor.insertCopy(entry, child);
        }
        m_editor.setAttribute(entry, "name", tileset.name);
        rebasePaths(m_editor, entry, m_context.resolveDirectory(path), directory);
    }
    if (!hasDefaultId) {
        addProperty(entry.node, idProperty, tileset.id.text);
    }
}

Gid GidTable::findRangeEnd(Gid firstGid) const {
    Gid end = gidMask + 1;
    for (const TilesetEntry& entry : m_entries) {
        end = entry.firstGid > firstGid ? std::min(end, entry.firstGid) : end;
    }
    return end;
}

Gid GidTable::findFirstFreeGid() const {
    Gid end = m_maxEncodedGid + 1;
    for (const TilesetEntry& entry : m_entries) {
        const Gid statedCount = entry.element.node.attribute("tilecount").as_uint(1) & gidMask;
        end = std::max(end, entry.firstGid + std::max(statedCount, countGids(m_rules.art->findTileset(entry.id))));
    }
    // The size of a tileset is unknown if its file or its image is missing.
    forEachBlock(m_map, [&](const Block& block) {
        for (const Gid gid : decodeGids(block)) {
            end = std::max(end, (gid & gidMask) + 1);
        }
    });
    forEachTileObject(m_map, [&](Element object) { end = std::max(end, gidOf(object) + 1); });
    return end;
}

void GidTable::shiftGids(Gid firstGid, Gid offset) {
    checkGidLimit(std::uint64_t{findFirstFreeGid()} + offset);
    const auto shift = [&](Gid gid) { return (gid & gidMask) >= firstGid ? gid + offset : gid; };
    forEachBlock(m_map, [&](const Block& block) {
        std::vector<Gid> gids = decodeGids(block);
        std::ranges::transform(gids, gids.begin(), shift);
        replaceGids(m_editor, block, gids);
    });
    forEachTileObject(m_map, [&](Element object) {
        if (gidOf(object) >= firstGid) {
            m_editor.setNumber(object, "gid", object.number("gid") + offset);
        }
    });
    for (TilesetEntry& entry : m_entries) {
        entry.firstGid = shift(entry.firstGid);
        m_editor.setNumber(entry.entry, "firstgid", entry.firstGid);
    }
    m_maxEncodedGid = shift(m_maxEncodedGid);
}

} // namespace escarp::tiled
