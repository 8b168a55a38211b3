#include "core/formats/level/art_rows.h"
#include "core/formats/tiled/art_mapping.h"
#include "core/formats/tiled/import.h"
#include "core/formats/tiled/tileset_reader.h"
#include "core/model/art_library.h"
#include "core/model/art_validation.h"
#include "core/model/asset_path.h"

#include <cmath>
#include <ranges>

namespace escarp::tiled {
namespace {

class ArtImporter {
public:
    explicit ArtImporter(Import& import) : m_import(import) {}

    void run() {
        for (const TilesetEntry& entry : listTilesets(m_import.map, m_import.files)) {
            addTileset(entry);
        }
        const std::vector<Layer> layers = layersOf(m_import.map, "layer");
        if (layers.size() > limits::artLayers) {
            layers[limits::artLayers].element.throwFormatError(
                "count-limit", ESCARP_TR("a list has more than %1 entries"), {std::to_string(limits::artLayers)});
        }
        for (const auto& [layer, id] : std::views::zip(layers, assignLayerIds(layers))) {
            addLayer(layer, id);
        }
        readProjection();
        Validator validator;
        validateArtLibrary(validator, m_library);
        valueOrThrow(validator.getResult().and_then([this] { return checkLevelArt(m_art); }));
        m_import.level.rules.art.detach() = std::move(m_library);
        m_import.level.art.detach() = std::move(m_art);
    }

private:
    /// The gids of one tileset.
    struct GidRange {
        Gid first = 0;
        Gid count = 0;
        std::size_t tilesetIndex = 0;
    };

    void addTileset(const TilesetEntry& source) {
        const std::vector<Tileset>& tilesets = m_library.tilesets.getValues();
        const std::size_t index = std::ranges::find(tilesets, source.id, &Tileset::id) - tilesets.begin();
        m_indexByFirstGid[source.firstGid] = index;
        if (index < tilesets.size()) {
            return;
        }
        const std::string path = source.entry.text("source");
        Tileset tileset = source.element.exists() ? readTilesetElement(source.element, m_import.source)
                                                  : Tileset{.name = path, .kind = TilesetKind::Images};
        if (!path.empty()) {
            tileset.source = toAbsoluteAssetPath(source.entry.file->pathTo(path), m_import.source.resolveDirectory({}));
        }
        tileset.id = source.id;
        m_import.tilesetElements[tileset.id] = source.element;
        m_library.tilesets.push_back(std::move(tileset));
    }

    GidRange findGidRange(Gid gid) const {
        const auto next = m_indexByFirstGid.upper_bound(gid);
        if (next == m_indexByFirstGid.begin() || gid - std::prev(next)->first > limits::tileId) {
            throwFormatError("no-tileset", ESCARP_TR("the map uses tile %1, and has no tileset for it"),
                             {std::to_string(gid)});
        }
        const auto& [first, index] = *std::prev(next);
        const Gid end = next != m_indexByFirstGid.end() ? next->first : gidMask + 1;
        return {first, std::min<Gid>(end - first, limits::tileId + 1), index};
    }

    void addLayer(const Layer& source, const ArtLayerId& id) {
        const LayerAppearance appearance = LayerAppearance::resolve(source.element);
        ArtLayer layer{id,
                       {.name = source.path,
                        .isVisible = appearance.isVisible,
                        .isLocked = appearance.isLocked,
                        .opacity = appearance.opacity,
                        .offset = {source.offsetX, source.offsetY},
                        .tint = appearance.tint}};
        std::vector<std::uint16_t> keys;
        std::ranges::transform(m_library.tilesets.getValues(), std::back_inserter(keys),
                               [&](const Tileset& tileset) { return layer.tiles.pack({tileset.id}).tilesetKey; });
        for (const Block& block : blocksOf(source)) {
            addBlock(block, m_import.decks[source.element.node], keys, layer.tiles);
        }
        m_chunkCount += layer.tiles.getChunks().size();
        m_art.layers.push_back(std::move(layer));
    }

    void addBlock(const Block& block, int deck, std::span<const std::uint16_t> keys, ArtGrid& grid) {
        if (block.cells.empty()) {
            decodeGids(block); // Reports tiles that have no cells.
            return;
        }
        m_cellCount += std::int64_t{block.cells.width()} * block.cells.height();
        valueOrThrow(checkArtChunkCount(static_cast<std::size_t>(m_cellCount / Chunk::area / 4)));
        const Geometry& geometry = m_import.geometry;
        const bool isStaggered = geometry.orientation == Geometry::Orientation::Staggered;
        const bool isInfinite = m_import.map.node.attribute("infinite").as_bool();
        const std::vector<Gid> gids = decodeGids(block);
        std::vector<PackedArtTile> row(block.cells.width());
        for (int y = block.cells.min.y; y <= block.cells.max.y; ++y) {
            packRow(std::span(gids).subspan((y - block.cells.min.y) * row.size(), row.size()), keys, row);
            for (int x = block.cells.min.x; (isInfinite || isStaggered) && x <= block.cells.max.x; ++x) {
                const PackedArtTile tile = row[x - block.cells.min.x];
                if (tile.exists() && isInfinite) {
                    // Tiled frames an infinite map by the blocks of 16 by 16 cells that have tiles.
                    const Cell corner{x - (x % 16 + 16) % 16, y - (y % 16 + 16) % 16};
                    m_frame = m_frame.including(corner).including({corner.x + 15, corner.y + 15});
                }
                if (tile.exists() && isStaggered) {
                    grid.setPackedTile(Place::at(geometry.boardCell({x, y}), deck), tile);
                }
            }
            if (!isStaggered) {
                grid.setPackedRow(Place::at(geometry.boardCell({block.cells.min.x, y}), deck), row);
            }
            valueOrThrow(checkArtChunkCount(m_chunkCount + grid.getChunks().size()));
        }
    }

    /// Has no branch on whether a cell is empty, which a sparse layer would mispredict.
    void packRow(std::span<const Gid> gids, std::span<const std::uint16_t> keys, std::span<PackedArtTile> row) {
        const bool isHex = m_import.geometry.grid().isHex();
        GidRange range = m_lastRange;
        std::uint16_t key = range.count > 0 ? keys[range.tilesetIndex] : 0;
        for (std::size_t index = 0; index < gids.size(); ++index) {
            const Gid id = gids[index] & gidMask;
            const Gid mask = 0U - static_cast<Gid>(id != 0);
            if (((id - range.first) & mask) >= range.count && id != 0) {
                range = findGidRange(id);
                key = keys[range.tilesetIndex];
            }
            const Gid tile = (id - range.first) & mask;
            row[index] = (gids[index] & mask) > gidMask
                             ? PackedArtTile::create(key, static_cast<int>(tile), decodeTransform(gids[index], isHex))
                             : PackedArtTile{tile, static_cast<std::uint16_t>(key & mask)};
        }
        m_lastRange = range;
    }

    void readProjection() {
        const Element map = m_import.map;
        const Geometry& geometry = m_import.geometry;
        ArtProjection& projection = m_art.projection;
        projection.tileSize = {geometry.tileWidth, geometry.tileHeight};
        if (geometry.orientation == Geometry::Orientation::Isometric) {
            projection.kind = ProjectionKind::Isometric;
        } else if (geometry.orientation != Geometry::Orientation::Orthogonal) {
            projection.kind = geometry.grid().isHex() ? ProjectionKind::Orthogonal : ProjectionKind::Staggered;
            projection.hexSideLength = geometry.grid().isHex() ? geometry.hexSide : 0;
            projection.staggersColumns = geometry.staggersColumns;
            projection.staggersEven = geometry.staggersEven;
        }
        constexpr auto orders = enumNames<RenderOrder>;
        projection.renderOrder = static_cast<RenderOrder>(
            (std::ranges::find(orders, map.text("renderorder")) - orders.begin()) % std::ssize(orders));
        constexpr int maxSide = 2 * limits::coordinate;
        projection.frame =
            map.node.attribute("infinite").as_bool()
                ? m_frame
                : CellRect{{}, {map.integer("width", 0, maxSide) - 1, map.integer("height", 0, maxSide) - 1}};
        if (!projection.frame.empty()) {
            const auto [x, y] = geometry.origin;
            CellRect& frame = projection.frame;
            frame = {{frame.min.x + x, frame.min.y + y}, {frame.max.x + x, frame.max.y + y}};
        }
        projection.frameMargins = computeFrameMargins();
        if (const auto colour = parseArgbColour(map.text("backgroundcolor"))) {
            projection.backgroundColour = *colour & 0xffffffU;
        }
    }

    /// The margins that Tiled's rasterizer adds for the offsets of layers of every kind.
    std::array<int, 4> computeFrameMargins() const {
        std::array<double, 4> margins{};
        for (const char* const tag : {"layer", "objectgroup", "imagelayer"}) {
            for (const Layer& layer : layersOf(m_import.map, tag)) {
                const std::array offsets{-layer.offsetX, -layer.offsetY, layer.offsetX, layer.offsetY};
                std::ranges::transform(margins, offsets, margins.begin(), std::ranges::max);
            }
        }
        if (m_art.projection.kind == ProjectionKind::Isometric && m_import.map.node.attribute("infinite").as_bool()) {
            // It centres an infinite isometric map by the height that the map declares.
            const double shift = std::trunc((m_import.map.number("height") - m_frame.height() - 2 * m_frame.min.y) *
                                            m_import.geometry.tileWidth / 2);
            margins[0] += shift;
            margins[2] -= shift;
        }
        std::array<int, 4> pixels{};
        std::ranges::transform(margins, pixels.begin(), [](double margin) {
            return static_cast<int>(std::clamp<double>(std::ceil(margin), -limits::frameMargin, limits::frameMargin));
        });
        return pixels;
    }

    Import& m_import;
    ArtLibrary m_library;
    LevelArt m_art;
    GidRange m_lastRange;
    std::map<Gid, std::size_t> m_indexByFirstGid;
    CellRect m_frame;
    std::int64_t m_cellCount = 0;
    std::size_t m_chunkCount = 0; ///< Of the finished layers.
};

} // namespace

void importArt(Import& import) {
    ArtImporter(import).run();
}

} // namespace escarp::tiled
