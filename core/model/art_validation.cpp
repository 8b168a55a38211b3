#include "core/model/art_validation.h"

#include "core/base/number_parsing.h"
#include "core/model/art_library.h"
#include "core/model/level_art.h"

#include <cmath>

namespace escarp {
namespace {

constexpr int maxArtProbability = 1'000'000;

void validateFraction(Validator& validator, const char* field, double value, double min, double max) {
    if (std::isnan(value) || value < min || value > max) {
        validator.addError("out-of-range", ESCARP_TR("%1 is %2, and must be from %3 to %4"),
                           {field, formatDouble(value), formatDouble(min), formatDouble(max)});
    }
}

void validatePixelSize(Validator& validator, const char* field, PixelSize size, int min) {
    validator.checkRange(field, size.width, min, limits::artPixels);
    validator.checkRange(field, size.height, min, limits::artPixels);
}

void validatePixelPoint(Validator& validator, const char* field, PixelPoint point, int min) {
    validatePixelSize(validator, field, {point.x, point.y}, min);
}

void validateArtTile(Validator& validator, const ArtTile& tile) {
    if (tile.empty()) {
        validator.addError("empty-id", ESCARP_TR("tile %1 has no tileset id"), {std::to_string(tile.tile)});
    }
    validator.checkRange("tile", tile.tile, 0, limits::tileId);
}

void validateTerrainSet(Validator& validator, const TerrainSet& set) {
    validator.checkRange("colours", std::ssize(set.colours), 0, limits::terrainColours);
    validator.checkRange("tiles", std::ssize(set.patterns), 0, limits::tileDefinitions);
    for (const TerrainColour& colour : set.colours) {
        validateFraction(validator, "probability", colour.probability, 0, maxArtProbability);
    }
    for (const auto& [tile, pattern] : set.patterns) {
        validator.checkRange("tile", tile, 0, limits::tileId);
        validator.checkRange("colour", std::ranges::max(pattern.colours), 0, std::ssize(set.colours));
    }
}

void validateTileset(Validator& validator, const Tileset& tileset) {
    const std::string entry = "art.tilesets[" + tileset.id.text + ']';
    validator.checkIds((entry + ".terrainSets").c_str(), tileset.terrainSets);
    validator.enterEntry(entry);
    validatePixelSize(validator, "tileSize", tileset.tileSize, tileset.kind == TilesetKind::Sheet ? 1 : 0);
    validatePixelSize(validator, "imageSize", tileset.imageSize, 0);
    validatePixelPoint(validator, "tileOffset", tileset.tileOffset, -limits::artPixels);
    validator.checkRange("margin", tileset.margin, 0, limits::artPixels);
    validator.checkRange("spacing", tileset.spacing, 0, limits::artPixels);
    if (validator.getResult()) {
        validator.checkRange("tileCount", std::int64_t{tileset.getColumnCount()} * tileset.getRowCount(), 0,
                             limits::tileId);
    }
    validator.checkRange("tiles", std::ssize(tileset.tiles), 0, limits::tileDefinitions);
    validator.checkRange("terrainSets", std::ssize(tileset.terrainSets), 0, limits::terrainSets);
    for (const auto& [tile, definition] : tileset.tiles) {
        validator.checkRange("tile", tile, 0, limits::tileId);
        validatePixelPoint(validator, "rect", definition.rect.origin, 0);
        validatePixelSize(validator, "rect", definition.rect.size, 0);
        validateFraction(validator, "probability", definition.probability, 0, maxArtProbability);
        for (const AnimationFrame frame : definition.animation) {
            validator.checkRange("animation", frame.tile, 0, limits::tileId);
        }
    }
    for (const TerrainSet& set : tileset.terrainSets) {
        validator.enterEntry(entry + ".terrainSets[" + set.id.text + ']');
        validateTerrainSet(validator, set);
    }
}

void validateModelAsset(Validator& validator, const ModelAsset& asset) {
    constexpr double maxMagnitude = 1e9;
    validator.enterEntry("art.models[" + asset.id.text + ']');
    validateFraction(validator, "scale", asset.scale, 1 / maxMagnitude, maxMagnitude);
    validateFraction(validator, "rotation", asset.rotation, -360, 360);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        validateFraction(validator, "pivot", asset.pivot[axis], -maxMagnitude, maxMagnitude);
        validateFraction(validator, "min", asset.min[axis], -maxMagnitude, maxMagnitude);
        validateFraction(validator, "max", asset.max[axis], asset.min[axis], maxMagnitude);
    }
    validator.checkRange("weight", asset.weight, 0, ModelAsset::maxWeight);
    if (!std::ranges::contains(std::array{0, 4, 6}, std::ssize(asset.sides)) ||
        (!asset.corners.empty() && asset.corners.size() != asset.sides.size())) {
        validator.addError("bad-value", ESCARP_TR("the model has %1 sides and %2 corners; expected 4 or 6 of each"),
                           {std::to_string(asset.sides.size()), std::to_string(asset.corners.size())});
    }
}

void validateModelArt(Validator& validator, const ModelArt& art) {
    validator.checkCount("art.models", art.assets.size(), ModelAsset::maxCount);
    validator.checkCount("art.modelBindings", art.bindings.size(), ModelBinding::maxCount);
    validator.checkIds("art.models", art.assets);
    for (const ModelAsset& asset : art.assets) {
        validateModelAsset(validator, asset);
    }
    std::int64_t boundModelCount = 0;
    for (const ModelBinding& binding : art.bindings) {
        validator.enterEntry("art.modelBindings[" + binding.subjectId + ']');
        validator.checkRange("models", boundModelCount += std::ssize(binding.models), 0, ModelBinding::maxCount);
        validator.checkRange("joins", std::ssize(binding.joins), 0, limits::terrains);
        validator.checkValue("is", binding.conditionValue);
    }
}

} // namespace

void validateArtLibrary(Validator& validator, const ArtLibrary& library) {
    validateModelArt(validator, library.models);
    validator.checkCount("art.tilesets", library.tilesets.size(), limits::tilesets);
    validator.checkCount("art.terrains", library.terrains.size(), limits::terrains);
    validator.checkIds("art.tilesets", library.tilesets);
    for (const Tileset& tileset : library.tilesets) {
        validateTileset(validator, tileset);
    }
    for (const auto& [terrain, art] : library.terrains) {
        validator.enterEntry("art.terrains[" + terrain.text + ']');
        for (const auto& [field, tiles] : {std::pair("top", &art.top), std::pair("side", &art.side)}) {
            validator.checkRange(field, std::ssize(*tiles), 0, limits::artVariants);
            for (const ArtTile& tile : *tiles) {
                validateArtTile(validator, tile);
            }
        }
        if (art.autotile) {
            validator.checkRange("colour", art.autotile->colour, 1, limits::terrainColours);
        }
    }
    for (const auto& [subject, tile] : library.sprites) {
        validator.enterEntry("art.sprites[" + subject.id + ']');
        validateArtTile(validator, tile);
    }
}

void validateReferenceImage(Validator& validator, const ReferenceImage& image) {
    validator.enterEntry("referenceImage");
    validateFraction(validator, "x", image.x, -limits::coordinate, limits::coordinate);
    validateFraction(validator, "y", image.y, -limits::coordinate, limits::coordinate);
    validateFraction(validator, "width", image.width, ReferenceImage::minWidth, ReferenceImage::maxWidth);
    validator.checkRange("elevation", image.elevation, -limits::height, limits::height);
    validateFraction(validator, "opacity", image.opacity, 0, 1);
}

Result<void> checkLevelArt(const LevelArt& art) {
    Validator validator;
    validator.checkCount("art.layers", art.layers.size(), limits::artLayers);
    validator.checkIds("art.layers", art.layers);
    validator.enterEntry("art");
    validator.checkRange("seed", art.seed, 0, limits::artSeed);
    validator.enterEntry("art.projection");
    validatePixelSize(validator, "tileSize", art.projection.tileSize, 0);
    validator.checkRange("hexSideLength", art.projection.hexSideLength, 0, limits::artPixels);
    validator.checkRange("stepPixels", art.projection.stepPixels, 0, limits::artPixels);
    std::size_t chunkCount = 0;
    CellRect extent;
    for (const ArtLayer& layer : art.layers) {
        validator.enterEntry("art.layers[" + layer.id.text + ']');
        validateFraction(validator, "opacity", layer.settings.opacity, 0, 1);
        validateFraction(validator, "offset", layer.settings.offset.x, -limits::artPixels, limits::artPixels);
        validateFraction(validator, "offset", layer.settings.offset.y, -limits::artPixels, limits::artPixels);
        chunkCount += layer.tiles.getChunks().size();
        if (const CellRect bounds = layer.tiles.computeBounds(); !bounds.empty()) {
            extent = extent.including(bounds.min).including(bounds.max);
        }
    }
    return validator.getResult().and_then([&] { return checkArtChunkCount(chunkCount); }).and_then([&] {
        return checkExtent(extent);
    });
}

} // namespace escarp
