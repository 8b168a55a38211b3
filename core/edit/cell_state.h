#pragma once

#include "core/model/art_library.h"
#include "core/model/level.h"
#include "core/model/level_art.h"

/// The one rule by which the tiles of a cell, layer on layer, imply a tile of the board. Import and editing share it.
namespace escarp {

/// If the rules have this terrain, the ground has it wherever the art has no tile.
constexpr const char* emptyCellTerrainId = "empty-cell";

/// What one tile on one layer contributes to its cell.
struct TileEffect {
    CellTraits traits{};
    TerrainId terrain{}; ///< A named terrain. Empty if only the tile's id could determine one.
    std::optional<int> layerHeight{};
    bool isStacked = false;
    bool marksWalkable = false;
    bool coversCell = false; ///< False for a transparent tile, and on a mask.

    auto operator<=>(const TileEffect&) const = default;
};

/// The effects of the tiles of a cell so far. It omits the fallback terrain, so that a map has few distinct states.
struct CellState {
    bool exists = false;
    CellTraits traits{};
    TerrainId terrain{};
    std::optional<int> layerHeight{};
    bool isMarkedWalkable = false;

    /// Whether the tile that has `effect` would give the cell its fallback terrain, if it were applied next.
    bool takesFallbackFrom(const TileEffect& effect) const {
        return !effect.traits.isIgnored && (effect.coversCell || !exists);
    }
    void apply(const TileEffect& effect);

    auto operator<=>(const CellState&) const = default;
};

/// A tile of the board, without keys.
struct ImpliedTile {
    TerrainId terrain{}; ///< Empty: a hole.
    std::optional<int> height{};
    TileDetail detail{};
    TraversalRule rule{}; ///< For a movement type that has no entry of its own.

    bool exists() const { return !terrain.empty(); }
    bool operator==(const ImpliedTile&) const = default;
};

/// The indices of the layers that have traits, in the order in which they apply.
std::vector<std::size_t> listDeterminingLayers(const LevelArt& art);
/// Whether a layer marks the walkable cells of the ground, so that all others are closed.
bool hasWalkableLayer(const LevelArt& art);
/// The board's place for a tile at `artPlace` on `layer`, and the inverse.
Place toBoardPlace(const Grid& grid, const LayerTraits& layer, Place artPlace);
Place toArtPlace(const Grid& grid, const LayerTraits& layer, Place boardPlace);

TileEffect getTileEffect(const Level& level, const LayerTraits& layer, const ArtTile& tile);
/// The terrain of a cell that has no named terrain: one per tile, or one for all of a tileset that has terrain sets.
TerrainId getFallbackTerrainId(const ArtLibrary& library, const ArtTile& tile);
/// The same terrain, with the default colour.
Terrain createFallbackTerrain(const ArtLibrary& library, const ArtTile& tile);

/// `closesUnmarked` is `hasWalkableLayer`, on board layer 0.
ImpliedTile resolveCellState(const Rules& rules, const CellState& state, const TerrainId& fallbackTerrain,
                             bool closesUnmarked);
/// What a `place` with no tiles implies: a hole, or `emptyCellTerrainId`.
ImpliedTile resolveEmptyCell(const Rules& rules, Place place);
/// The tile that the art of `level` implies at the board's `place`. `fallbackTile` receives the tile whose id
/// determines the terrain, if one does.
ImpliedTile readImpliedTile(const Level& level, Place place, ArtTile* fallbackTile = nullptr);
/// The height of an upper surface whose tiles specify none: high enough for units to pass below.
int getDefaultHeight(const Board& board, Place place);

} // namespace escarp
