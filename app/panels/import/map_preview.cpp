#include "app/panels/import/map_preview.h"

#include "app/files/file_filters.h"
#include "app/localization/display_text.h"
#include "app/localization/localization.h"
#include "app/storage/asset_files.h"
#include "core/art/art_compositor.h"
#include "core/edit/cell_state.h"
#include "core/model/object_effects.h"

#include <cmath>
#include <ranges>

namespace escarp {
namespace {

/// The surface of a stacked block is the top of its image, and not the bottom.
double computeGroundOffset(const Level& level, PixelSize cellSize) {
    for (const ArtLayer& layer : level.art->layers) {
        if (const auto& traits = layer.settings.traits; traits && traits->isStacked && !layer.tiles.empty()) {
            const auto& tiles = layer.tiles.getChunks().begin()->second->tiles;
            const ArtTile tile = layer.tiles.unpack(*std::ranges::find_if(tiles, &PackedArtTile::exists));
            if (const Tileset* const tileset = level.rules.art->findTileset(tile.tileset)) {
                const int height =
                    traits->cell.height.value_or(0) + tileset->getDefinition(tile.tile).traits.height.value_or(0);
                return layer.settings.offset.y + tileset->tileOffset.y + cellSize.height - tileset->tileSize.height +
                       static_cast<double>(height) * level.art->projection.stepPixels;
            }
        }
    }
    return 0;
}

} // namespace

QString describeReasons(const ImportOption& choice) {
    return toSingleLines(textsOf(choice.reasons)).join("; ");
}

MapPreview::MapPreview(Level level, std::span<const ImportOption> choices)
    : m_level(bakeObjectEffects(std::move(level))), m_layout(m_level), m_cells(computeArtBounds(m_level)),
      m_groundOffset(computeGroundOffset(m_level, m_layout.getCellSize())) {
    const Grid& grid = m_level.grid();
    const PlanPoint centre = m_layout.toPixel({});
    for (int corner = 0; corner < grid.sideCount(); ++corner) {
        const PlanPoint pixel = m_layout.toPixel(grid.cornerOffset(corner));
        m_cellOutline << QPointF(pixel.x - centre.x, pixel.y - centre.y);
    }
    for (const ImportOption& choice : choices) {
        if (!choice.tile.empty()) {
            const QString reasons = describeReasons(choice);
            m_tileDescriptions[choice.tile] =
                toSingleLine(toQString(choice.label)) + (reasons.isEmpty() ? QString() : " (" + reasons + ')');
        } else if (!choice.artLayerId.empty()) {
            m_layerReasons[choice.artLayerId] = describeReasons(choice);
        }
    }
    drawArt();
}

void MapPreview::drawArt() {
    constexpr std::int64_t maxPixelCount = std::int64_t{2048} * 2048;
    ArtCompositor compositor(m_level, createAssetSource());
    const PixelRect bounds = compositor.getCoveredRect(m_cells, true);
    int mipLevel = 0;
    const auto countPixels = [](PixelRect rect) { return std::int64_t{rect.size.width} * rect.size.height; };
    while (countPixels(reduceRect(bounds, mipLevel)) > maxPixelCount && mipLevel < m_layout.getMaxMipLevel()) {
        ++mipLevel;
    }
    const PixelRect area = reduceRect(bounds, mipLevel);
    const double scale = std::ldexp(1, mipLevel);
    m_bounds = {area.origin.x * scale, area.origin.y * scale, area.size.width * scale, area.size.height * scale};
    // Past that size, as under a huge offset, the view shows only the colours of the terrain.
    if (countPixels(area) <= 4 * maxPixelCount && !area.size.empty()) {
        const Image image = compositor.composite(area, {.mipLevel = mipLevel, .bounds = m_cells});
        m_image = QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                         QImage::Format_RGBA8888_Premultiplied)
                      .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }
}

QSizeF MapPreview::getCellSize() const {
    return QSize(m_layout.getCellSize().width, m_layout.getCellSize().height);
}

Place MapPreview::getTopPlace(Cell cell) const {
    Place place = Place::at(cell, std::max(m_level.board.layerCount() - 1, 0));
    while (place.layer > 0 && !m_level.board.at(place).exists()) {
        --place.layer;
    }
    return place;
}

QPointF MapPreview::getCellCentre(Cell cell) const {
    const PlanPoint pixel = m_layout.toPixel(m_level.grid().centre(cell));
    const double height = m_level.board.at(getTopPlace(cell)).height;
    return {pixel.x, pixel.y + m_groundOffset - height * m_level.art->projection.stepPixels};
}

std::vector<Cell> MapPreview::listCells(const QRectF& area, int stride) const {
    const HeightRange heights = m_level.board.heightEnvelope();
    const double stepPixels = m_level.art->projection.stepPixels;
    const QRectF footprints = area.intersected(m_bounds).adjusted(0, heights.min * stepPixels - m_groundOffset, 0,
                                                                  heights.max * stepPixels - m_groundOffset);
    CellRect range;
    for (const QPointF corner :
         {footprints.topLeft(), footprints.topRight(), footprints.bottomLeft(), footprints.bottomRight()}) {
        const Cell cell = m_level.grid().cellAt(m_layout.toPlan({corner.x(), corner.y()}));
        range = range.including({cell.x - 1, cell.y - 1}).including({cell.x + 1, cell.y + 1});
    }
    std::vector<Cell> cells;
    for (int y = m_cells.min.y; y <= std::min(m_cells.max.y, range.max.y); y += stride) {
        for (int x = m_cells.min.x; y >= range.min.y && x <= std::min(m_cells.max.x, range.max.x); x += stride) {
            if (x >= range.min.x) {
                cells.push_back({x, y});
            }
        }
    }
    return cells;
}

std::optional<Cell> MapPreview::findCell(QPointF pixel) const {
    std::optional<Cell> found;
    for (const Cell cell : listCells({pixel, QSizeF(1, 1)})) {
        found = m_cellOutline.containsPoint(pixel - getCellCentre(cell), Qt::OddEvenFill) ? cell : found;
    }
    return found;
}

ArtTile MapPreview::getLayerTile(const ArtLayer& layer, Cell cell) const {
    static const LayerTraits unshifted;
    const Place place =
        toArtPlace(m_level.grid(), layer.settings.traits ? *layer.settings.traits : unshifted, getTopPlace(cell));
    ArtTile tile = layer.tiles.getTile(place);
    tile.transform = {};
    return tile;
}

ArtTile MapPreview::findTile(Cell cell, std::optional<std::size_t> layerIndex) const {
    const std::vector<ArtLayer>& layers = m_level.art->layers;
    for (std::size_t index = layers.size(); index-- > 0;) {
        const ArtLayerSettings& settings = layers[index].settings;
        if (layerIndex ? index == *layerIndex : settings.isVisible && settings.traits) {
            if (ArtTile tile = getLayerTile(layers[index], cell); !tile.empty()) {
                return tile;
            }
        }
    }
    return {};
}

QStringList MapPreview::describeCell(Cell cell) const {
    const Place place = getTopPlace(cell);
    const Tile tile = m_level.board.at(place);
    QStringList facts{toQString(place.toString())};
    if (const Terrain* const terrain = m_level.terrainOf(tile)) {
        const TraversalRule rule = m_level.traversalRuleOf(tile, {});
        facts << toSingleLine(toQString(terrain->name));
        if (rule.access != Access::Closed) {
            facts << tr("cost %1").arg(toQString(rule.cost.toString(2)));
        } else {
            facts << (readImpliedTile(m_level, place).rule.access == Access::Closed ? tr("closed")
                                                                                    : tr("closed by an object"));
        }
        facts << tr("height %1").arg(tile.height);
    } else {
        facts << tr("hole");
    }
    QStringList lines{facts.join(" · ")};
    for (const ArtLayer& layer : m_level.art->layers | std::views::reverse) {
        if (const ArtTile layerTile = getLayerTile(layer, cell); !layerTile.empty()) {
            QString line = toSingleLine(toQString(layer.settings.name));
            if (const auto reasons = m_layerReasons.find(layer.id.text);
                reasons != m_layerReasons.end() && !reasons->second.isEmpty()) {
                line += " (" + reasons->second + ')';
            }
            const auto description = m_tileDescriptions.find(layerTile);
            lines << (description != m_tileDescriptions.end() ? line + ": " + description->second : line);
        }
    }
    return lines;
}

} // namespace escarp
