#pragma once

#include "core/formats/tiled/document_editor.h"
#include "core/formats/tiled/layer_data.h"

#include <span>

namespace escarp::tiled {

/// How a map stores the tiles of a block.
struct DataStyle {
    std::string encoding = "csv"; ///< Empty for `tile` elements.
    std::string compression{};
    int compressionLevel = -1; ///< -1: the library's default.
    std::string prefix = "\n";
    std::string separator = ",";
    std::string rowSeparator = ",\n";
    std::string suffix = "\n";
    bool omitsZeroGid = false; ///< An empty cell is `<tile/>`.

    static DataStyle detect(const Block& block);
    /// That of the first block of `layer`, or else of the first block of its map, with the encoding of `layer`.
    static DataStyle detectForLayer(Element layer);

    /// The text of a block that is `width` cells wide. Not for `tile` elements.
    std::string encode(std::span<const Gid> gids, int width) const;
};

/// Replaces the tiles of `block` with as many others. The text of each unchanged gid, and all whitespace, stays.
void replaceGids(DocumentEditor& editor, const Block& block, std::span<const Gid> gids);

/// Replaces the content of `holder`, which is `data` or `chunk`. With no `gids`, it only removes the content.
void writeGids(DocumentEditor& editor, Element holder, const DataStyle& style, std::span<const Gid> gids, int width);

/// Sets `startx`, `starty`, `width` and `height`, which JSON has for a layer of an infinite map, from its chunks.
void writeChunkBounds(DocumentEditor& editor, Element layer);

} // namespace escarp::tiled
