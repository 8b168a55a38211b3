#include "app/tools/art_painter.h"

#include "core/art/art_resolver.h"
#include "core/edit/implied_tiles.h"
#include "core/edit/tile_edits.h"

#include <ranges>

namespace escarp {
namespace {

Result<void> paintArtTile(Transaction& edit, std::size_t layerIndex, Place place, const ArtTile& tile,
                          std::optional<int> newTileHeight) {
    return edit.setArtTile(layerIndex, place, tile).and_then([&]() -> Result<void> {
        if (edit.level().art->layers[layerIndex].settings.traits) {
            return updateImpliedTile(edit, layerIndex, place);
        }
        const TerrainId terrain = tile.empty() ? TerrainId{} : getImpliedTerrain(edit.level().rules, tile);
        if (terrain.empty()) {
            return {};
        }
        setTerrain(edit, place, terrain);
        return newTileHeight ? addTile(edit, place, terrain, *newTileHeight) : Result<void>{};
    });
}

} // namespace

ArtPainter::ArtPainter(const Level& level, const Brush& brush, Cell anchor)
    : m_brush(brush.art), m_symmetry(brush.symmetry), m_anchor(anchor), m_rows(level.settings.rows),
      m_seed(level.art->seed),
      m_variants(brush.art.isRandom ? brush.art.pattern.getVariants(*level.rules.art) : WeightedChoice()) {}

std::string ArtPainter::getDefaultLayerName(const Level& level) {
    for (std::size_t number = level.art->layers.size() + 1;; ++number) {
        std::string name = tr("Layer %1").arg(number).toStdString();
        if (std::ranges::none_of(level.art->layers,
                                 [&](const ArtLayer& layer) { return layer.settings.name == name; })) {
            return name;
        }
    }
}

ArtTile ArtPainter::getTile(Place place) const {
    constexpr std::uint32_t brushStream = 16;
    const int variant = m_variants.selectItem(hashPlace(place, m_seed, brushStream));
    return variant >= 0 ? m_brush.pattern.tiles[variant] : m_brush.pattern.getTile(place.cell(), m_anchor, m_rows);
}

Result<std::size_t> ArtPainter::checkLayer(const Level& level, bool erases) const {
    if (!erases && m_brush.pattern.tiles.empty()) {
        return failure("no-art-tile", ESCARP_TR("select a tile in the Art panel first"));
    }
    if (m_brush.layer.empty() && !erases) {
        return 0;
    }
    return findEditableLayer(level, m_brush.layer);
}

Result<void> ArtPainter::paintPlaces(Transaction& edit, std::span<const Place> places, bool erases,
                                     std::optional<int> newTileHeight) const {
    const Level& level = edit.level();
    const Result<std::size_t> layerIndex = checkLayer(level, erases);
    if (!layerIndex) {
        return std::unexpected(layerIndex.error());
    }
    if (level.art->layers.empty()) {
        addArtLayer(edit, getDefaultLayerName(level));
    }
    // The images come first, so that a place that is also an image gets its own tile.
    std::vector<Isometry> isometries = m_symmetry.images;
    isometries.emplace_back();
    Result<void> result;
    for (const Isometry& isometry : isometries) {
        const ArtTransform transform = getArtTransform(level, level, isometry);
        for (const Place place : places) {
            const ArtTile tile = erases ? ArtTile{} : transformTile(getTile(place), transform);
            if (!erases && tile.empty()) {
                continue;
            }
            if (auto painted =
                    paintArtTile(edit, *layerIndex, isometry.apply(level.grid(), place), tile, newTileHeight);
                !painted) {
                result = std::move(painted);
            }
        }
    }
    return result;
}

void ArtPainter::addPreview(ToolPreview& preview, const Level& level, bool erases) const {
    if (preview.judge(checkLayer(level, erases).transform([](std::size_t) {})).rejected) {
        return;
    }
    preview.artGhost.layer = m_brush.layer;
    for (const Place place : preview.outlined | std::views::take(ToolPreview::mostShown)) {
        if (ArtTile tile = erases ? ArtTile{} : getTile(place); erases || !tile.empty()) {
            preview.artGhost.tiles.emplace(place, std::move(tile));
        }
    }
}

ArtBrush validateArtBrush(ArtBrush brush, const Level& level) {
    const std::vector<ArtLayer>& layers = level.art->layers;
    if (level.art->findLayer(brush.layer) == nullptr) {
        brush.layer = layers.empty() ? ArtLayerId{} : layers.back().id;
    }
    const auto isUnknown = [&](const ArtTile& tile) {
        return !tile.empty() && level.rules.art->findTileset(tile.tileset) == nullptr;
    };
    if (std::ranges::any_of(brush.pattern.tiles, isUnknown)) {
        brush.pattern = {};
    }
    brush.isActive = brush.isActive && (!layers.empty() || !brush.pattern.tiles.empty());
    return brush;
}

ArtBrush pickArtTile(ArtBrush brush, const Level& level, Place place) {
    const ArtLayer* source = level.art->findLayer(brush.layer);
    if (source == nullptr || !source->tiles.getPackedTile(place).exists()) {
        const auto layers = level.art->layers | std::views::reverse;
        const auto top = std::ranges::find_if(layers, [&](const ArtLayer& layer) {
            return layer.settings.isVisible && layer.tiles.getPackedTile(place).exists();
        });
        source = top != layers.end() ? &*top : nullptr;
    }
    if (source != nullptr) {
        brush.layer = source->id;
        brush.pattern = {1, {source->tiles.getTile(place)}};
        return brush;
    }
    ArtResolver resolver(level);
    const ResolvedTerrain terrain = resolver.resolveTerrain(place);
    if (const ResolvedTile tile = terrain.autotile.exists() ? terrain.autotile : terrain.top; tile.tileset != nullptr) {
        brush.pattern = {1, {{tile.tileset->id, tile.tile, tile.transform}}};
    }
    return brush;
}

} // namespace escarp
