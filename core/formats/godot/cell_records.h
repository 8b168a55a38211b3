#pragma once

#include "core/formats/godot/scene_tree.h"
#include "core/grid/cell.h"

namespace escarp::godot {

/// A cell of a `TileMapLayer`, a `TileMap` or a `GridMap`, as the six 16-bit words that all three store.
struct CellRecord {
    static constexpr std::size_t maxCount = std::size_t{16} << 20U; ///< Of one node.

    std::array<std::uint16_t, 6> words{};

    int getCoordinate(std::size_t axis) const { return static_cast<std::int16_t>(words.at(axis)); }
    static constexpr bool isValidCoordinate(int value) { return value >= INT16_MIN && value <= INT16_MAX; }
    bool operator==(const CellRecord&) const = default;
};

/// Identifies a tile of a `TileSet`.
struct TileKey {
    /// In a cell's `alternative`. The image is transposed first.
    static constexpr unsigned flipX = 1U << 12U;
    static constexpr unsigned flipY = 1U << 13U;
    static constexpr unsigned transpose = 1U << 14U;
    static constexpr unsigned maxAlternative = flipX - 1;

    int source = 0;
    int column = 0;
    int row = 0;
    unsigned alternative = 0;

    auto operator<=>(const TileKey&) const = default;
};

CellRecord createTileRecord(Cell cell, TileKey key);
TileKey getTileKey(const CellRecord& record);
inline Cell getTileCell(const CellRecord& record) {
    return {record.getCoordinate(0), record.getCoordinate(1)};
}
/// `flags` has the bits of `TileKey`.
ArtTransform decodeTileFlags(unsigned flags);
/// Rounds the rotation down to a quarter turn.
unsigned encodeTileFlags(ArtTransform transform);

CellRecord createBlockRecord(int x, int y, int z, int item, std::uint16_t orientation = 0);
inline int getBlockItem(const CellRecord& record) {
    return record.words[4];
}

/// The cells in the property `key` of `node`: `tile_map_data`, `layer_N/tile_data` or `data`. Throws a `FormatError`
/// if they are damaged.
std::vector<CellRecord> readCellRecords(const Node& node, const std::string& key);
/// The value for such a property. Bytes are in base64 if `usesBase64`, and in decimal otherwise.
std::string formatCellRecords(std::span<const CellRecord> records, std::string_view key, bool usesBase64 = true);
/// Throws a `FormatError` if `count` is over `CellRecord::maxCount`.
void checkCellCount(std::size_t count);

} // namespace escarp::godot
