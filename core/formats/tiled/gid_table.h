#pragma once

#include "core/formats/tiled/art_mapping.h"
#include "core/formats/tiled/document_editor.h"
#include "core/model/art_library.h"
#include "core/model/rules.h"

namespace escarp::tiled {

/// Gives the tiles of a level their gids in a map that is being edited, and adds the tilesets that the map lacks.
class GidTable {
public:
    /// `rules` holds the tilesets. All arguments must outlive the table.
    GidTable(DocumentEditor& editor, Element map, NamedFiles& files, const ReadContext& context, const Rules& rules,
             bool isHex);

    /// Makes room for `tile`. If its tileset has outgrown its range of gids, this renumbers the later tilesets
    /// throughout the map, which invalidates gids that the caller holds.
    void reserveTile(const ArtTile& tile);
    /// With the flip bits. 0 if `tile` is empty, has no tileset, or needs `reserveTile`.
    Gid encodeTile(const ArtTile& tile);

    /// Whether a tile has lost a rotation that Tiled cannot express.
    bool hasDroppedRotation() const { return m_hasDroppedRotation; }

private:
    /// The first gid of the tileset, which is added if necessary. 0 if neither the map nor the rules have it.
    Gid ensureTileset(const TilesetId& id);
    void fillTilesetEntry(Element entry, const Tileset& tileset);
    /// The first gid of the following tileset.
    Gid findRangeEnd(Gid firstGid) const;
    Gid findFirstFreeGid() const;
    /// Adds `offset` to every gid from `firstGid` on.
    void shiftGids(Gid firstGid, Gid offset);

    DocumentEditor& m_editor;
    Element m_map;
    const ReadContext& m_context;
    const Rules& m_rules;
    bool m_isHex;
    std::vector<TilesetEntry> m_entries;
    Gid m_maxEncodedGid = 0;
    bool m_hasDroppedRotation = false;
};

} // namespace escarp::tiled
