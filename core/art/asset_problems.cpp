#include "core/art/asset_problems.h"

#include "core/model/art_library.h"

#include <ranges>

namespace escarp {
namespace {

/// Raises `size` to hold `tile`, if that is a part of its image.
void includeTile(PixelSize& size, const Tileset& tileset, int tile) {
    if (const PixelRect rect = tileset.getTileRect(tile); !rect.size.empty()) {
        size = {std::max(size.width, rect.origin.x + rect.size.width),
                std::max(size.height, rect.origin.y + rect.size.height)};
    }
}

/// The smallest size that each image may have, by path.
std::map<std::string, PixelSize> getRequiredImageSizes(const ArtLibrary& library) {
    std::map<std::string, PixelSize> sizes;
    for (const Tileset& tileset : library.tilesets) {
        if (tileset.kind == TilesetKind::Sheet) {
            PixelSize& size = sizes[tileset.path];
            if (const int count = tileset.getColumnCount() * tileset.getRowCount(); count > 0) {
                includeTile(size, tileset, count - 1);
            }
            continue;
        }
        for (const auto& [id, definition] : tileset.tiles) {
            includeTile(sizes[definition.path], tileset, id);
        }
    }
    sizes.erase("");
    return sizes;
}

} // namespace

std::vector<AssetProblem> findAssetProblems(const Level& level, const AssetSource& assets) {
    std::map<std::string, AssetProblem> problems;
    for (const auto& [path, size] : getRequiredImageSizes(*level.rules.art)) {
        const AssetResult<Image> image = assets.loadImage(path);
        if (!image) {
            problems[path] = {path, false, image.error()};
        } else if (*image && ((*image)->width < size.width || (*image)->height < size.height)) {
            problems[path] = {path,
                              false,
                              {"asset-too-small",
                               ESCARP_TR("the image is %1 by %2 pixels, and its tiles need %3 by %4"),
                               {std::to_string((*image)->width), std::to_string((*image)->height),
                                std::to_string(size.width), std::to_string(size.height)},
                               {path}}};
        }
    }
    for (const ModelAsset& asset : level.rules.art->models.assets) {
        if (const AssetResult<ModelData> model = assets.loadModel(asset.path); !model) {
            problems[asset.path] = {asset.path, true, model.error()};
        }
    }
    return std::ranges::to<std::vector>(problems | std::views::values);
}

Diagnostic describeAssetProblem(const AssetProblem& problem) {
    const std::string& code = problem.error.code;
    const std::string& file = problem.error.location.file;
    const bool isOverLimit = code.ends_with("-limit");
    const std::string otherCode = code.starts_with("asset-") ? code : "asset-damaged";
    return {isOverLimit ? "asset-limit" : otherCode,
            ESCARP_TR("the art file \"%1\" cannot be used"),
            {file.empty() ? problem.path : file}};
}

} // namespace escarp
