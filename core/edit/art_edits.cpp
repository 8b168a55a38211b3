#include "core/edit/art_edits.h"

#include "core/edit/rules_import.h"
#include "core/model/art_library.h"
#include "core/model/level_art.h"

#include <cmath>
#include <numbers>
#include <tuple>
#include <utility>

namespace escarp {
namespace {

/// The direction of `step` in degrees clockwise from north.
int getBearing(const Level& level, Axial step) {
    const PlanPoint point = level.grid().centre(level.grid().fromAxial(step));
    const double north = level.settings.rows == RowDirection::North ? point.y : -point.y;
    return static_cast<int>(std::lround(std::atan2(point.x, north) * 180 / std::numbers::pi));
}

bool isEditableLayer(const ArtLayer& layer) {
    return !layer.settings.isLocked && !layer.tiles.empty();
}

/// Keeps the first error of many steps.
void keepFirstError(Result<void>& result, Result<void> next) {
    if (result && !next) {
        result = std::move(next);
    }
}

/// The frame of an imported map no longer fits a board that has been shifted or resized.
void clearProjectionFrame(LevelArt& art) {
    art.projection.frame = {};
    art.projection.frameMargins = {};
}

} // namespace

ArtLayerId addArtLayer(Transaction& edit, const std::string& name, std::optional<std::size_t> index) {
    LevelArt art = *edit.level().art;
    auto id =
        generateUniqueId<ArtLayerId>(name, [&](const ArtLayerId& other) { return art.findLayer(other) != nullptr; });
    ArtLayer layer{id, {name}};
    if (std::ranges::any_of(art.layers, [](const ArtLayer& other) { return other.settings.traits.has_value(); })) {
        layer.settings.traits.emplace(); // In a game's map, the layer will be read like any other.
    }
    art.layers.insert(art.layers.begin() + static_cast<std::ptrdiff_t>(index.value_or(art.layers.size())),
                      std::move(layer));
    edit.setArt(std::move(art));
    return id;
}

Result<std::size_t> findEditableLayer(const Level& level, const ArtLayerId& id) {
    const ArtLayer* const layer = level.art->findLayer(id);
    if (layer == nullptr) {
        return failure("no-art-layer", ESCARP_TR("the level has no art layer yet"));
    }
    if (layer->settings.isLocked) {
        return failure("layer-locked", ESCARP_TR("the layer \"%1\" is locked"), {layer->settings.name});
    }
    if (!layer->settings.isVisible) {
        return failure("layer-hidden", ESCARP_TR("the layer \"%1\" is hidden"), {layer->settings.name});
    }
    return static_cast<std::size_t>(layer - level.art->layers.data());
}

ArtTransform getArtTransform(const Level& source, const Level& target, const Isometry& isometry) {
    if (target.art->projection.kind != ProjectionKind::Orthogonal && !target.grid().isHex()) {
        return {};
    }
    const auto isClockwise = [](int first, int second) { return (second - first + 720) % 360 < 180; };
    const int sourceBearing = getBearing(source, {1, 0});
    const int targetBearing = getBearing(target, isometry.qAxis);
    const bool isFlipped = isClockwise(sourceBearing, getBearing(source, {0, 1})) !=
                           isClockwise(targetBearing, getBearing(target, isometry.rAxis));
    return ArtTransform::fromRotation(targetBearing + (isFlipped ? sourceBearing : -sourceBearing), isFlipped);
}

ArtTile transformTile(ArtTile tile, ArtTransform transform) {
    if (!tile.empty() && transform != ArtTransform{}) {
        tile.transform = tile.transform.then(transform);
    }
    return tile;
}

TerrainId getImpliedTerrain(const Rules& rules, const ArtTile& tile) {
    const Tileset* const tileset = rules.art->findTileset(tile.tileset);
    const TerrainId terrain = tileset != nullptr ? tileset->getDefinition(tile.tile).terrain : TerrainId{};
    return !terrain.empty() && findById(rules.terrains, terrain) != nullptr ? terrain : TerrainId{};
}

void eraseArt(Transaction& edit, std::span<const Place> places) {
    for (std::size_t index = 0; index < edit.level().art->layers.size(); ++index) {
        for (const Place place : isEditableLayer(edit.level().art->layers[index]) ? places : places.first(0)) {
            std::ignore = edit.setArtTile(index, place, {});
        }
    }
}

Result<void> moveArt(Transaction& edit, std::span<const Place> places, const Isometry& isometry,
                     std::optional<std::size_t> layerIndex) {
    const SharedArt<LevelArt> original = edit.level().art;
    const ArtTransform transform = getArtTransform(edit.level(), edit.level(), isometry);
    Result<void> result;
    for (std::size_t index = 0; index < original->layers.size(); ++index) {
        const ArtLayer& layer = original->layers[index];
        if (!isEditableLayer(layer) || layerIndex.value_or(index) != index) {
            continue;
        }
        for (const Place place : places) {
            std::ignore = edit.setArtTile(index, place, {});
        }
        for (const Place place : places) {
            if (const ArtTile tile = layer.tiles.getTile(place); !tile.empty() || !layerIndex) {
                keepFirstError(result, edit.setArtTile(index, isometry.apply(edit.level().grid(), place),
                                                       transformTile(tile, transform)));
            }
        }
    }
    return result;
}

Result<void> shiftAllArt(Transaction& edit, const Isometry& isometry) {
    LevelArt art = *edit.before().art;
    for (ArtLayer& layer : art.layers) {
        const ArtGrid original = std::exchange(layer.tiles, {});
        original.forEachTile([&](Place place, PackedArtTile tile) {
            edit.countStep();
            layer.tiles.setTile(isometry.apply(edit.level().grid(), place), original.unpack(tile));
        });
    }
    if (isometry != Isometry{}) {
        clearProjectionFrame(art);
    }
    edit.setArt(std::move(art));
    return edit.checkLimits();
}

void cropArt(Transaction& edit, CellRect bounds) {
    LevelArt art = *edit.level().art;
    for (ArtLayer& layer : art.layers) {
        const ArtGrid original = layer.tiles;
        original.forEachTile([&](Place place, PackedArtTile) {
            if (!bounds.contains(place.cell())) {
                layer.tiles.setPackedTile(place, {});
            }
        });
    }
    if (bounds != edit.before().board.bounds()) {
        clearProjectionFrame(art);
    }
    edit.setArt(std::move(art));
}

void mirrorArt(Transaction& edit, const Level& edited, const Isometry& isometry) {
    const ArtTransform transform = getArtTransform(edited, edited, isometry);
    const ArtGrid emptyGrid;
    for (std::size_t index = 0; index < edited.art->layers.size(); ++index) {
        const ArtLayer& layer = edited.art->layers[index];
        const ArtLayer* const earlierLayer = edit.before().art->findLayer(layer.id);
        const ArtGrid& before = earlierLayer != nullptr ? earlierLayer->tiles : emptyGrid;
        for (const Place place : layer.tiles.findDifferences(before)) {
            const Place image = isometry.apply(edited.grid(), place);
            if (edit.level().art->layers[index].tiles.getTile(image) == before.getTile(image)) {
                std::ignore = edit.setArtTile(index, image, transformTile(layer.tiles.getTile(place), transform));
            }
        }
    }
}

void copyArt(const Level& level, std::span<const Place> places, Level& clip) {
    for (const ArtLayer& layer : level.art->layers) {
        ArtLayer copy{layer.id, layer.settings};
        copy.settings.isLocked = false;
        for (const Place place : layer.tiles.empty() ? places.first(0) : places) {
            copy.tiles.setTile(place, layer.tiles.getTile(place));
        }
        if (!copy.tiles.empty()) {
            clip.art.detach().layers.push_back(std::move(copy));
        }
    }
}

Result<void> pasteArt(Transaction& edit, const Level& clip, const Isometry& isometry, RulesImport& rulesImport,
                      std::optional<std::size_t> layerIndex) {
    const Level& level = edit.level();
    const ArtTransform transform = getArtTransform(clip, level, isometry);
    Result<void> result;
    for (const ArtLayer& layer : clip.art->layers) {
        const bool usesGivenLayer = layerIndex && clip.art->layers.size() == 1;
        if (!usesGivenLayer && level.art->findLayer(layer.id) == nullptr) {
            LevelArt art = *level.art;
            art.layers.push_back({layer.id, layer.settings});
            edit.setArt(std::move(art));
        }
        const std::size_t index =
            usesGivenLayer ? *layerIndex
                           : static_cast<std::size_t>(level.art->findLayer(layer.id) - level.art->layers.data());
        if (level.art->layers[index].settings.isLocked) {
            continue;
        }
        layer.tiles.forEachTile([&](Place place, PackedArtTile tile) {
            keepFirstError(
                result, edit.setArtTile(index, TileTransform{isometry}.landing(clip.grid(), level.grid(), place),
                                        transformTile(rulesImport.importArtTile(layer.tiles.unpack(tile)), transform)));
        });
    }
    return result;
}

} // namespace escarp
