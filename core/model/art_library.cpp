#include "core/model/art_library.h"

#include "core/model/rules.h"

#include <set>

namespace escarp {
namespace {

void remapAssetPath(std::string& path, const PathMapping& mapping) {
    if (!path.empty()) {
        path = mapping(path);
    }
}

} // namespace

const Tileset* ArtLibrary::findTileset(const TilesetId& id) const {
    return findById(tilesets, id);
}

const TerrainArt* ArtLibrary::findTerrainArt(const TerrainId& id) const {
    const auto found = terrains.find(id);
    return found != terrains.end() ? &found->second : nullptr;
}

const ArtTile* ArtLibrary::findSprite(const ArtSubject& subject) const {
    const auto found = sprites.find(subject);
    return found != sprites.end() ? &found->second : nullptr;
}

std::vector<std::string> listAssetPaths(const ArtLibrary& library) {
    std::set<std::string> paths;
    for (const Tileset& tileset : library.tilesets) {
        paths.insert(tileset.path);
        for (const auto& [tile, definition] : tileset.tiles) {
            paths.insert(definition.path);
        }
    }
    for (const ModelAsset& asset : library.models.assets) {
        paths.insert(asset.path);
    }
    paths.erase(std::string());
    return {paths.begin(), paths.end()};
}

void remapAssetPaths(Tileset& tileset, const PathMapping& mapping) {
    remapAssetPath(tileset.path, mapping);
    remapAssetPath(tileset.source, mapping);
    for (auto& [tile, definition] : tileset.tiles) {
        remapAssetPath(definition.path, mapping);
    }
}

void remapAssetPaths(ArtLibrary& library, const PathMapping& mapping) {
    for (Tileset& tileset : library.tilesets) {
        remapAssetPaths(tileset, mapping);
    }
    for (ModelAsset& asset : library.models.assets) {
        remapAssetPath(asset.path, mapping);
    }
}

} // namespace escarp
