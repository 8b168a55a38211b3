#pragma once

#include "core/formats/tiled/tiled_file.h"
#include "core/grid/cell.h"

namespace escarp::tiled {

/// A tile's number in its map. 0 is no tile.
using Gid = std::uint32_t;
/// The bits above these flip and turn the tile's picture.
constexpr Gid gidMask = 0x0FFFFFFF;

/// A rectangle of a tile layer: the whole of it, or a chunk of an infinite one.
struct Block {
    Element data{};   ///< Names the encoding.
    Element holder{}; ///< Has the tiles.
    CellRect cells{};
};

struct Layer {
    Element element{};
    std::string path{}; ///< Its groups' names and its own, with `/` between.
    double offsetX = 0; ///< In pixels on the screen, its groups' included.
    double offsetY = 0;
};

/// Those of `map` and its groups that have this tag, from the bottom up.
std::vector<Layer> layersOf(Element map, std::string_view tag);

std::vector<Block> blocksOf(const Layer& layer);

/// Row by row. Unpacks no more than the block's size implies.
std::vector<Gid> decodeGids(const Block& block);
/// The `gid` attribute of an object or a tile, without the bits that flip.
Gid gidOf(Element element);

} // namespace escarp::tiled
