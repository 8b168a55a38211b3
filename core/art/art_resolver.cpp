#include "core/art/art_resolver.h"

#include "core/art/autotiler.h"

namespace escarp {

enum VariantStream : std::uint8_t { TopStream, AutotileStream, SideStream };

namespace {

ResolvedTile resolveInLibrary(const ArtLibrary& library, const ArtTile& tile) {
    return tile.empty() ? ResolvedTile{} : ResolvedTile{library.findTileset(tile.tileset), tile.tile, tile.transform};
}

bool hasIsometricCells(const Level& level) {
    return level.art->projection.kind != ProjectionKind::Orthogonal;
}

} // namespace

class VariantList {
public:
    VariantList() = default;
    VariantList(const ArtLibrary& library, const std::vector<ArtTile>& tiles) {
        for (const ArtTile& tile : tiles) {
            const ResolvedTile resolved = resolveInLibrary(library, tile);
            m_choice.addItem(static_cast<int>(m_tiles.size()),
                             resolved.tileset != nullptr ? resolved.tileset->getDefinition(tile.tile).probability : 1);
            m_tiles.push_back(resolved);
        }
    }

    ResolvedTile selectTile(Place place, std::uint32_t seed, VariantStream stream) const {
        return m_tiles.empty() ? ResolvedTile{} : m_tiles[m_choice.selectItem(hashPlace(place, seed, stream))];
    }

private:
    std::vector<ResolvedTile> m_tiles;
    WeightedChoice m_choice;
};

struct ArtResolver::Cache {
    struct TerrainEntry {
        TerrainId id{};
        VariantList top{};
        VariantList side{};
        const Tileset* tileset = nullptr;
        Autotiler* autotiler = nullptr;
        AutotileCell cell{};
    };

    SharedArt<ArtLibrary> library{}; ///< While this copy exists, a changed library has a different address.
    Grid grid{};
    RowDirection rows{};
    bool isIsometric = false;
    std::map<const TerrainSet*, Autotiler> autotilers{};
    std::vector<TerrainEntry> terrains{}; ///< By terrain key.
    std::pair<TilesetId, const Tileset*> lastTileset{};

    /// Valid until the board has more terrain keys.
    const TerrainEntry& getTerrain(const Level& level, Tile tile) {
        terrains.resize(std::max(terrains.size(), level.board.terrainKeyCount()));
        TerrainEntry& entry = terrains[tile.terrain];
        if (const TerrainId& id = level.board.terrainId(tile.terrain); entry.id != id) {
            entry = createEntry(level, id);
        }
        return entry;
    }

    TerrainEntry createEntry(const Level& level, const TerrainId& id) {
        const TerrainArt* const art = library->findTerrainArt(id);
        if (art == nullptr) {
            return {id};
        }
        TerrainEntry entry{id, {*library, art->top}, {*library, art->side}};
        entry.tileset = art->autotile ? library->findTileset(art->autotile->tileset) : nullptr;
        if (const TerrainSet* const set =
                entry.tileset != nullptr ? findById(entry.tileset->terrainSets, art->autotile->terrainSet) : nullptr) {
            entry.autotiler =
                &autotilers.try_emplace(set, *entry.tileset, *set, level.settings, isIsometric).first->second;
            entry.cell = {art->autotile->colour, art->autotile->priority};
        }
        return entry;
    }
};

ArtResolver::ArtResolver(const Level& level) : m_level(level) {}

ArtResolver::~ArtResolver() = default;

ArtResolver::Cache& ArtResolver::getCache() {
    if (!m_cache || &*m_cache->library != &*m_level.rules.art || m_cache->grid != m_level.grid() ||
        m_cache->rows != m_level.settings.rows || m_cache->isIsometric != hasIsometricCells(m_level)) {
        m_cache = std::make_unique<Cache>(
            Cache{m_level.rules.art, m_level.grid(), m_level.settings.rows, hasIsometricCells(m_level)});
    }
    return *m_cache;
}

ResolvedTerrain ArtResolver::resolveTerrain(Place place) {
    const Tile tile = m_level.board.at(place);
    if (!tile.exists()) {
        return {};
    }
    Cache& cache = getCache();
    const Cache::TerrainEntry& terrain = cache.getTerrain(m_level, tile);
    const std::uint32_t seed = m_level.art->seed;
    ResolvedTerrain resolved{.top = terrain.top.selectTile(place, seed, TopStream),
                             .side = terrain.side.selectTile(place, seed, SideStream)};
    if (terrain.autotiler == nullptr) {
        return resolved;
    }
    std::array<AutotileCell, TerrainPattern::maxSlots> neighbours{};
    const Axial centre = cache.grid.toAxial(place.cell());
    for (std::size_t slot = 0; const Axial offset : terrain.autotiler->getNeighbourOffsets()) {
        const Cell cell = cache.grid.fromAxial({centre.q + offset.q, centre.r + offset.r});
        if (const Tile other = m_level.board.at(Place::at(cell, place.layer)); other.exists()) {
            const Cache::TerrainEntry& entry =
                other.terrain == tile.terrain ? terrain : cache.getTerrain(m_level, other);
            neighbours[slot] = entry.autotiler == terrain.autotiler ? entry.cell : AutotileCell{AutotileCell::foreign};
        }
        ++slot;
    }
    const auto piece = terrain.autotiler->selectPiece(terrain.cell, neighbours, hashPlace(place, seed, AutotileStream));
    if (piece.tile >= 0) {
        resolved.autotile = {terrain.tileset, piece.tile, piece.transform};
    }
    return resolved;
}

ResolvedTile ArtResolver::resolveLayer(const ArtLayer& layer, Place place) {
    const PackedArtTile tile = layer.tiles.getPackedTile(place);
    if (!tile.exists()) {
        return {};
    }
    Cache& cache = getCache();
    if (const TilesetId& id = layer.tiles.getTilesetId(tile.tilesetKey); cache.lastTileset.first != id) {
        cache.lastTileset = {id, cache.library->findTileset(id)};
    }
    return {cache.lastTileset.second, static_cast<int>(tile.tile), tile.getTransform()};
}

ResolvedTile ArtResolver::resolveSprite(const ArtSubject& subject) {
    const ArtTile* const sprite = getCache().library->findSprite(subject);
    return sprite != nullptr ? resolveTile(*sprite) : ResolvedTile{};
}

ResolvedTile ArtResolver::resolveTile(const ArtTile& tile) {
    return resolveInLibrary(*getCache().library, tile);
}

bool hasArt(const Level& level) {
    const ArtLibrary& library = *level.rules.art;
    return !library.terrains.empty() || !library.sprites.empty() || !library.models.bindings.empty() ||
           std::ranges::any_of(level.art->layers, [](const ArtLayer& layer) { return !layer.tiles.empty(); });
}

PixelSize getCellPixelSize(const Level& level) {
    if (!level.art->projection.tileSize.empty()) {
        return level.art->projection.tileSize;
    }
    for (const Tileset& tileset : level.rules.art->tilesets) {
        if (!tileset.tileSize.empty()) {
            return tileset.tileSize;
        }
    }
    return {32, 32};
}

} // namespace escarp
