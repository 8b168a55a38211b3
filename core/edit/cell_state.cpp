#include "core/edit/cell_state.h"

#include "core/edit/tile_transform.h"

namespace escarp {
namespace {

/// Replaces the values of `lower` that `upper` specifies, except for heights.
void overlayTraits(CellTraits& lower, const CellTraits& upper) {
    if (upper.passability != Passability::Unspecified) {
        lower.passability = upper.passability;
    }
    lower.cost = upper.cost ? upper.cost : lower.cost;
    lower.raise += upper.raise;
    lower.isHole |= upper.isHole;
    lower.isIgnored |= upper.isIgnored;
    if (!upper.prop.empty()) {
        lower.prop = upper.prop;
    }
    if (upper.detail) {
        lower.detail = upper.detail;
    }
    for (const auto& [name, value] : upper.properties) {
        lower.properties[name] = value;
    }
}

/// What `transform` does to the sides of a cell.
Isometry toIsometry(const LevelSettings& settings, ArtTransform transform) {
    const Grid& grid = settings.grid;
    const int sideCount = transform.rotation * grid.sideCount() / 360;
    const bool isClockwise = settings.rows == RowDirection::South;
    return (transform.flipX ? Isometry::flipX(grid) : Isometry())
        .then(transform.flipY ? Isometry::flipY(grid) : Isometry())
        .then(Isometry::turn(grid, isClockwise ? sideCount : (grid.sideCount() - sideCount) % grid.sideCount()));
}

TerrainId makeFallbackId(const Tileset* tileset, const ArtTile& tile) {
    const bool isShared = tileset != nullptr && !tileset->terrainSets.empty();
    return {tile.tileset.text + '-' + (isShared ? "other" : std::to_string(tile.tile))};
}

} // namespace

void CellState::apply(const TileEffect& effect) {
    if (effect.traits.isIgnored) {
        return;
    }
    if (effect.traits.isHole) {
        *this = {};
        return;
    }
    const bool isOnStack = effect.isStacked && exists;
    const bool isDecoration = isOnStack && !effect.coversCell && !effect.traits.height;
    if (!isDecoration && (!isOnStack || effect.layerHeight >= layerHeight)) {
        if (isOnStack && effect.layerHeight > layerHeight) {
            *this = {.isMarkedWalkable = isMarkedWalkable}; // A block buries the surface below it.
        }
        if (effect.layerHeight && effect.layerHeight != layerHeight) {
            layerHeight = effect.layerHeight;
            traits.height.reset();
        }
        traits.height = effect.traits.height ? effect.traits.height : traits.height;
    }
    overlayTraits(traits, effect.traits);
    if (!effect.terrain.empty()) {
        terrain = effect.terrain;
    }
    isMarkedWalkable |= effect.marksWalkable;
    exists = true;
}

std::vector<std::size_t> listDeterminingLayers(const LevelArt& art) {
    std::vector<std::size_t> indices;
    for (const bool isMask : {false, true}) {
        for (std::size_t index = 0; index < art.layers.size(); ++index) {
            if (const auto& traits = art.layers[index].settings.traits; traits && traits->isMask == isMask) {
                indices.push_back(index);
            }
        }
    }
    return indices;
}

bool hasWalkableLayer(const LevelArt& art) {
    return std::ranges::any_of(art.layers, [](const ArtLayer& layer) {
        return layer.settings.traits && layer.settings.traits->closesEmptyCells;
    });
}

Place toBoardPlace(const Grid& grid, const LayerTraits& layer, Place artPlace) {
    return layer.cellOffset == Cell{} ? artPlace : Isometry::shift(grid, {}, layer.cellOffset).apply(grid, artPlace);
}

Place toArtPlace(const Grid& grid, const LayerTraits& layer, Place boardPlace) {
    return layer.cellOffset == Cell{} ? boardPlace
                                      : Isometry::shift(grid, layer.cellOffset, {}).apply(grid, boardPlace);
}

TileEffect getTileEffect(const Level& level, const LayerTraits& layer, const ArtTile& tile) {
    static const Tileset missingTileset;
    const Tileset* const found = level.rules.art->findTileset(tile.tileset);
    const Tileset& tileset = found != nullptr ? *found : missingTileset;
    const TileDefinition& definition = tileset.getDefinition(tile.tile);
    CellTraits own = definition.traits;
    if (own.passability == Passability::Unspecified && definition.isClosedByShape && layer.usesCollisionShapes) {
        own.passability = Passability::Closed;
    }
    if (own.detail && tile.transform != ArtTransform{}) {
        own.detail = carried(std::move(*own.detail), level.grid(), toIsometry(level.settings, tile.transform));
    }
    TileEffect effect{.traits = layer.overridesTiles ? own : layer.cell,
                      .terrain = definition.terrain != makeFallbackId(found, tile) ? definition.terrain : TerrainId{},
                      .layerHeight = layer.cell.height,
                      .isStacked = layer.isStacked,
                      .marksWalkable = layer.closesEmptyCells && own.passability != Passability::Closed,
                      .coversCell = !layer.isMask && !std::ranges::binary_search(tileset.transparentTiles, tile.tile)};
    overlayTraits(effect.traits, layer.overridesTiles ? layer.cell : own);
    effect.traits.height = own.height;
    if (effect.traits.passability == Passability::Neutral) {
        effect.traits.passability = Passability::Unspecified;
    }
    if (!layer.terrain.empty() && (layer.overridesTiles || effect.terrain.empty())) {
        effect.terrain = layer.terrain;
    }
    return effect;
}

TerrainId getFallbackTerrainId(const ArtLibrary& library, const ArtTile& tile) {
    return makeFallbackId(library.findTileset(tile.tileset), tile);
}

Terrain createFallbackTerrain(const ArtLibrary& library, const ArtTile& tile) {
    const Tileset* const tileset = library.findTileset(tile.tileset);
    Terrain terrain{.id = makeFallbackId(tileset, tile),
                    .name = tileset != nullptr ? tileset->name : tile.tileset.text};
    if (tileset != nullptr && !tileset->terrainSets.empty()) {
        return terrain;
    }
    terrain.name += ' ' + std::to_string(tile.tile);
    if (tileset != nullptr) {
        const CellTraits& traits = tileset->getDefinition(tile.tile).traits;
        terrain.properties = traits.properties;
        terrain.traversal.everyone.cost = traits.cost;
        if (traits.passability == Passability::Closed && traits.prop.empty()) {
            terrain.traversal.everyone.access = Access::Closed;
        }
    }
    return terrain;
}

ImpliedTile resolveCellState(const Rules& rules, const CellState& state, const TerrainId& fallbackTerrain,
                             bool closesUnmarked) {
    if (!state.exists) {
        return {};
    }
    const CellTraits& traits = state.traits;
    ImpliedTile tile{.terrain = state.terrain.empty() ? fallbackTerrain : state.terrain,
                     .detail = traits.detail.value_or(TileDetail())};
    if (traits.height || state.layerHeight || traits.raise != 0) {
        tile.height = std::clamp(traits.height.value_or(0) + state.layerHeight.value_or(0) + traits.raise,
                                 -limits::height, limits::height);
    }
    if (!traits.prop.empty()) {
        tile.detail.prop = traits.prop;
    }
    const Terrain* const terrain = findById(rules.terrains, tile.terrain);
    TraversalRule base = terrain != nullptr ? terrain->traversalRule({}) : TraversalRule{};
    if (const PropType* const prop = rules.resolvePropType(tile.detail.prop)) {
        base = prop->traversal.over(base, {});
    }
    base = tile.detail.overrides.over(base, {});
    const Passability passability =
        closesUnmarked && !state.isMarkedWalkable ? Passability::Closed : traits.passability;
    tile.rule = {traits.cost.value_or(base.cost), base.access};
    if (passability != Passability::Unspecified &&
        (passability == Passability::Closed) != (base.access == Access::Closed)) {
        tile.rule.access = passability == Passability::Closed ? Access::Closed : Access::Open;
    }
    if (terrain == nullptr) {
        return tile;
    }
    TraversalOverride& overrides = tile.detail.overrides.everyone;
    overrides.cost = tile.rule.cost != base.cost ? tile.rule.cost : overrides.cost;
    overrides.access = tile.rule.access != base.access ? tile.rule.access : overrides.access;
    for (const auto& [name, value] : traits.properties) {
        if (const auto inherited = terrain->properties.find(name);
            inherited == terrain->properties.end() || inherited->second != value) {
            tile.detail.properties[name] = value;
        }
    }
    return tile;
}

ImpliedTile resolveEmptyCell(const Rules& rules, Place place) {
    const Terrain* const terrain = place.layer == 0 ? findById(rules.terrains, TerrainId{emptyCellTerrainId}) : nullptr;
    return terrain != nullptr ? ImpliedTile{.terrain = terrain->id, .rule = terrain->traversalRule({})} : ImpliedTile{};
}

ImpliedTile readImpliedTile(const Level& level, Place place, ArtTile* fallbackTile) {
    CellState state;
    ArtTile fallback;
    for (const std::size_t index : listDeterminingLayers(*level.art)) {
        const ArtLayer& layer = level.art->layers[index];
        const LayerTraits& traits = *layer.settings.traits;
        if (const ArtTile tile = layer.tiles.getTile(toArtPlace(level.grid(), traits, place)); !tile.empty()) {
            const TileEffect effect = getTileEffect(level, traits, tile);
            fallback = state.takesFallbackFrom(effect) ? tile : fallback;
            state.apply(effect);
        }
    }
    if (!state.exists) {
        return resolveEmptyCell(level.rules, place);
    }
    if (fallbackTile != nullptr && state.terrain.empty()) {
        *fallbackTile = fallback;
    }
    return resolveCellState(level.rules, state, getFallbackTerrainId(*level.rules.art, fallback),
                            place.layer == 0 && hasWalkableLayer(*level.art));
}

int getDefaultHeight(const Board& board, Place place) {
    constexpr int deckClearance = 4;
    if (place.layer == 0) {
        return 0;
    }
    do {
        --place.layer;
    } while (place.layer > 0 && !board.at(place).exists());
    return std::min(board.at(place).height + deckClearance, limits::height);
}

} // namespace escarp
