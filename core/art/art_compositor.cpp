#include "core/art/art_compositor.h"

#include "core/art/bitmap_blending.h"
#include "core/model/surface.h"

#include <cmath>

namespace escarp {
namespace {

constexpr Colour unknownTerrainColour = 0xff00c8;
constexpr double fadedLayerOpacity = 0.25;

PixelPoint getLayerOffset(const Level& level, const ArtLayerSettings& settings, bool isNative) {
    // On a column, the height that such an offset stands for is real.
    if (!isNative && !settings.followsHeight && level.art->projection.stepPixels != 0) {
        return {};
    }
    return {static_cast<int>(std::floor(settings.offset.x + 0.5)),
            static_cast<int>(std::floor(settings.offset.y + 0.5))};
}

} // namespace

/// Reads one layer's tiles, and remembers the last chunk.
struct ArtLayerReader {
    const ArtLayer* layer = nullptr;
    PixelPoint offset{};
    std::vector<const Tileset*> tilesets{}; ///< By key.
    std::optional<Place> chunkKey{};
    const ArtChunk* chunk = nullptr;

    ResolvedTile readTile(Place place) {
        if (const Place key = Chunk::keyOf(place); key != chunkKey) {
            chunkKey = key;
            chunk = layer->tiles.findChunk(key);
        }
        const PackedArtTile tile = chunk != nullptr ? chunk->tiles[Chunk::indexOf(place.cell())] : PackedArtTile{};
        return tile.exists() ? ResolvedTile{tilesets[tile.tilesetKey], static_cast<int>(tile.tile), tile.getTransform()}
                             : ResolvedTile{};
    }
};

/// One call of `composite`.
class ArtCompositor::Pass {
public:
    Pass(ArtCompositor& compositor, PixelRect area, const CompositeOptions& options)
        : m_compositor(compositor), m_level(compositor.m_level), m_bitmaps(compositor.m_bitmaps), m_options(options),
          m_isNative(!options.boardLayer), m_stepPixels(m_isNative ? m_level.art->projection.stepPixels : 0),
          m_target{{area.size.width, area.size.height}, area.origin, options.mipLevel},
          m_baseShapes(m_level.board.terrainKeyCount()), m_layerCount(m_level.board.layerCount()) {
        for (const ArtLayer& layer : m_level.art->layers) {
            ArtLayerReader& reader =
                m_readers.emplace_back(&layer, getLayerOffset(m_level, layer.settings, m_isNative));
            for (std::size_t key = 0; key < layer.tiles.getTilesetKeyCount(); ++key) {
                reader.tilesets.push_back(m_level.rules.art->findTileset(layer.tiles.getTilesetId(key)));
            }
            if (!layer.tiles.empty()) {
                m_layerCount = std::max(m_layerCount, layer.tiles.getChunks().rbegin()->first.layer + 1);
            }
        }
        const PixelRect reach = compositor.getReach(m_isNative);
        const PixelSize cellSize = m_bitmaps.getLayout().getCellSize();
        const int scale = 1 << options.mipLevel;
        m_searchArea = intersectRects({{area.origin.x * scale - (reach.origin.x + reach.size.width - cellSize.width),
                                        area.origin.y * scale - (reach.origin.y + reach.size.height - cellSize.height)},
                                       {(area.size.width + 1) * scale + reach.size.width - cellSize.width,
                                        (area.size.height + 1) * scale + reach.size.height - cellSize.height}},
                                      m_bitmaps.getLayout().getBounds(options.bounds));
    }

    Image drawAll() {
        const HeightRange heights = m_level.board.heightEnvelope();
        // A raised column hides all that is behind it, so there the layers are drawn cell by cell. Otherwise each
        // covers the one below, as in Tiled.
        const bool drawsByCell = m_stepPixels != 0 && heights.min != heights.max;
        const bool hasTerrainArt = !m_level.rules.art->terrains.empty();
        if (drawsByCell) {
            forEachPlace([&](Place place, PixelPoint origin) { drawColumn(place, origin); });
        } else {
            forEachPlace([&](Place place, PixelPoint origin) { drawBaseColour(place, origin); });
        }
        if (!drawsByCell && hasTerrainArt) {
            forEachPlace([&](Place place, PixelPoint origin) { drawTerrain(place, origin); });
        }
        for (ArtLayerReader& reader : m_readers) {
            if (reader.layer->settings.isVisible && !(drawsByCell && reader.layer->settings.followsHeight)) {
                forEachPlace([&](Place place, PixelPoint origin) { drawLayerTile(reader, place, origin); });
            }
        }
        if (const ArtGhost* const ghost = m_options.ghost;
            ghost != nullptr && !ghost->tiles.empty() && m_level.art->findLayer(ghost->layer) == nullptr) {
            forEachPlace([&](Place place, PixelPoint origin) {
                drawTile(findGhostTile(place).value_or(ResolvedTile{}), place, raiseOrigin(place, origin));
            });
        }
        return std::move(m_target.image);
    }

private:
    template <typename Visit>
    void forEachPlace(const Visit& visit) {
        const int firstLayer = m_options.boardLayer.value_or(0);
        const int lastLayer = m_options.boardLayer.value_or(m_layerCount - 1);
        m_bitmaps.getLayout().forEachCell(m_searchArea, [&](Cell cell, PixelPoint origin) {
            for (int layer = firstLayer; layer <= lastLayer; ++layer) {
                visit(Place::at(cell, layer), origin);
            }
        });
    }

    PixelPoint raiseOrigin(Place place, PixelPoint origin) const {
        if (m_stepPixels != 0) {
            origin.y -= static_cast<int>(std::lround(topHeight(m_level, m_level.board.at(place)) * m_stepPixels));
        }
        return origin;
    }

    double getOpacity(Place place) const {
        return m_isNative && place.layer > m_options.topLayer ? fadedLayerOpacity : 1;
    }

    void drawTile(const ResolvedTile& tile, Place place, PixelPoint origin, double opacity = 1,
                  Colour tint = 0xffffff) {
        if (tile.exists()) {
            blendBitmap(m_target, m_bitmaps.getTile(tile, m_options.mipLevel, tint), origin,
                        opacity * getOpacity(place));
        }
    }

    bool isReady(const ResolvedTile& tile) {
        return tile.exists() && m_bitmaps.getTile(tile, m_options.mipLevel).state == TileBitmap::State::Ready;
    }

    /// The position in `layer` of the tile that its offset puts on the board tile at `place`.
    Place getArtPlace(const ArtLayer& layer, Place place) const {
        if (!layer.settings.traits || layer.settings.traits->cellOffset == Cell{}) {
            return place;
        }
        const Axial cell = m_level.grid().toAxial(place.cell());
        const Axial offset = m_level.grid().toAxial(layer.settings.traits->cellOffset);
        return Place::at(m_level.grid().fromAxial({cell.q - offset.q, cell.r - offset.r}), place.layer);
    }

    /// Whether the native view has art that stands for the terrain at `place`. On an imported map, any layer does.
    bool hasGroundArt(Place place) {
        const ResolvedTerrain terrain = m_compositor.m_resolver.resolveTerrain(place);
        return isReady(terrain.top) || isReady(terrain.autotile) ||
               (!m_level.art->projection.frame.empty() && std::ranges::any_of(m_readers, [&](ArtLayerReader& reader) {
                   return isReady(reader.readTile(getArtPlace(*reader.layer, place)));
               }));
    }

    void drawBaseColour(Place place, PixelPoint origin) {
        const Tile tile = m_level.board.at(place);
        if (!tile.exists() || (m_isNative && hasGroundArt(place))) {
            return;
        }
        const TileBitmap*& shape = m_baseShapes[tile.terrain];
        if (shape == nullptr) {
            const Terrain* const terrain = m_level.terrainOf(tile);
            shape = &m_bitmaps.getCellShape(terrain != nullptr ? terrain->colour : unknownTerrainColour,
                                            m_options.mipLevel);
        }
        blendBitmap(m_target, *shape, origin, getOpacity(place));
    }

    void drawTerrain(Place place, PixelPoint origin) {
        const ResolvedTerrain terrain = m_compositor.m_resolver.resolveTerrain(place);
        drawTile(terrain.top, place, origin);
        drawTile(terrain.autotile, place, origin);
    }

    std::optional<ResolvedTile> findGhostTile(Place place) {
        const auto found = m_options.ghost->tiles.find(place);
        return found != m_options.ghost->tiles.end() ? std::optional(m_compositor.m_resolver.resolveTile(found->second))
                                                     : std::nullopt;
    }

    void drawLayerTile(ArtLayerReader& reader, Place place, PixelPoint origin) {
        const ArtLayerSettings& settings = reader.layer->settings;
        ResolvedTile tile = reader.readTile(place);
        if (const ArtGhost* const ghost = m_options.ghost;
            ghost != nullptr && !ghost->tiles.empty() && ghost->layer == reader.layer->id) {
            tile = findGhostTile(place).value_or(tile);
        }
        origin = settings.followsHeight && tile.exists() ? raiseOrigin(place, origin) : origin;
        drawTile(tile, place, {origin.x + reader.offset.x, origin.y + reader.offset.y}, settings.opacity,
                 settings.tint);
    }

    /// As on a 3D column: `side` hangs from the lower edge of the top, and repeats down to `depth` pixels below it.
    void drawCliffFace(const ResolvedTile& side, Place place, PixelPoint topOrigin, int depth) {
        const TileBitmap& bitmap = m_bitmaps.getTile(side, m_options.mipLevel);
        const int top = topOrigin.y + m_bitmaps.getLayout().getCellSize().height - bitmap.rect.origin.y;
        for (int y = 0; y < depth && !bitmap.rect.size.empty(); y += bitmap.rect.size.height) {
            blendBitmap(m_target, bitmap, {topOrigin.x, top + y}, getOpacity(place), depth - y);
        }
    }

    /// Covers the steps that the cells around leave exposed. On diamonds and hexes, each step is one side tile.
    void drawCliff(Place place, PixelPoint origin, PixelPoint topOrigin, bool hasBaseColour) {
        const ResolvedTile side = m_compositor.m_resolver.resolveTerrain(place).side;
        if (!side.exists() && !hasBaseColour && !m_level.art->projection.frame.empty()) {
            return;
        }
        int bottom = m_level.board.at(place).height;
        for (Side direction = 0; direction < m_level.grid().sideCount() && place.layer == 0; ++direction) {
            const Tile neighbour = m_level.board.at(Place::at(m_level.grid().neighbour(place.cell(), direction), 0));
            bottom = std::min(bottom, neighbour.exists() ? int{neighbour.height} : m_level.board.heightEnvelope().min);
        }
        bottom = place.layer == 0 ? bottom : bottomHeight(m_level.board, place);
        if (side.exists() && m_bitmaps.getLayout().isOrthogonal()) {
            drawCliffFace(side, place, topOrigin, origin.y - bottom * m_stepPixels - topOrigin.y);
            return;
        }
        for (int y = origin.y - bottom * m_stepPixels; y > topOrigin.y && m_stepPixels > 0; y -= m_stepPixels) {
            if (side.exists()) {
                drawTile(side, place, {origin.x, y});
            } else {
                const int depth =
                    std::min({m_stepPixels, y - topOrigin.y, m_bitmaps.getLayout().getCellSize().height * 4});
                blendBitmap(
                    m_target,
                    m_bitmaps.getCellShape(getCliffColour(m_level, m_level.board.at(place)), m_options.mipLevel, depth),
                    {origin.x, y - depth}, getOpacity(place));
            }
        }
    }

    void drawColumn(Place place, PixelPoint origin) {
        if (m_level.board.at(place).exists()) {
            const PixelPoint topOrigin = raiseOrigin(place, origin);
            drawCliff(place, origin, topOrigin, !hasGroundArt(place));
            drawBaseColour(place, topOrigin);
            drawTerrain(place, topOrigin);
        }
        for (ArtLayerReader& reader : m_readers) {
            if (reader.layer->settings.isVisible && reader.layer->settings.followsHeight) {
                drawLayerTile(reader, place, origin);
            }
        }
    }

    ArtCompositor& m_compositor;
    const Level& m_level;
    TileBitmapCache& m_bitmaps;
    const CompositeOptions& m_options;
    bool m_isNative;
    int m_stepPixels;
    BlendTarget m_target;
    std::vector<const TileBitmap*> m_baseShapes; ///< By terrain key.
    int m_layerCount;
    std::vector<ArtLayerReader> m_readers;
    PixelRect m_searchArea; ///< Overlaps the bounding box of each cell whose art can reach the target.
};

ArtCompositor::ArtCompositor(const Level& level, AssetSource assets)
    : m_level(level), m_resolver(level), m_bitmaps(level, std::move(assets)) {}

Image ArtCompositor::composite(PixelRect area, const CompositeOptions& options) {
    m_bitmaps.trim();
    return Pass(*this, area, options).drawAll();
}

PixelRect ArtCompositor::getReach(bool isNative) const {
    const PixelRect tileRect = m_bitmaps.getMaxTileRect();
    PixelRect reach = tileRect;
    for (const ArtLayer& layer : m_level.art->layers) {
        const PixelPoint offset = getLayerOffset(m_level, layer.settings, isNative);
        reach = uniteRects(reach, {{tileRect.origin.x + offset.x, tileRect.origin.y + offset.y}, tileRect.size});
    }
    if (const int stepPixels = m_level.art->projection.stepPixels; isNative && stepPixels > 0) {
        const HeightRange heights = m_level.board.heightEnvelope();
        reach.origin.y -= heights.max * stepPixels;
        reach.size.height += (heights.max - floorHeight(m_level.board)) * stepPixels;
    }
    return reach;
}

PixelRect ArtCompositor::getCoveredRect(CellRect cells, bool isNative) const {
    const PixelRect bounds = getLayout().getBounds(cells);
    const PixelRect reach = getReach(isNative);
    const PixelSize cellSize = getLayout().getCellSize();
    return cells.empty() ? bounds
                         : PixelRect{{bounds.origin.x + reach.origin.x, bounds.origin.y + reach.origin.y},
                                     {bounds.size.width + reach.size.width - cellSize.width,
                                      bounds.size.height + reach.size.height - cellSize.height}};
}

Colour getCliffColour(const Level& level, Tile tile) {
    constexpr Colour earthColour = 0x6b5b4b;
    const Terrain* const terrain = level.terrainOf(tile);
    const Colour colour = terrain != nullptr ? terrain->colour : unknownTerrainColour;
    return ((colour & 0xfefefeU) + (earthColour & 0xfefefeU)) / 2;
}

bool hasTileArt(const Level& level) {
    return !level.art->layers.empty() || !level.rules.art->terrains.empty();
}

CellRect computeArtBounds(const Level& level) {
    CellRect bounds = level.board.tileCount() > 0 ? level.board.bounds() : CellRect{};
    for (const ArtLayer& layer : level.art->layers) {
        for (const auto& [key, chunk] : layer.tiles.getChunks()) {
            const Cell first = Chunk::originOf(key);
            const Cell last = Chunk::placeOf(key, Chunk::area - 1).cell();
            for (int index = 0; index < Chunk::area && !(bounds.contains(first) && bounds.contains(last)); ++index) {
                bounds = chunk->tiles[index].exists() ? bounds.including(Chunk::placeOf(key, index).cell()) : bounds;
            }
        }
    }
    return bounds;
}

} // namespace escarp
