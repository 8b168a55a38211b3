#pragma once

#include "app/panels/forms/form.h"
#include "core/model/art_library.h"

namespace escarp {

class AssetCache;
class DocumentManager;
class ToolManager;

/// The top, side and terrain set of a terrain. None if the rules have no tileset.
Form::Fields createTerrainArtFields(DocumentManager& documents, ToolManager& tools, const TerrainId& terrain);
/// None if the rules have no tileset.
Form::Fields createSpriteFields(DocumentManager& documents, ToolManager& tools, const ArtSubject& subject);
/// What the selected tiles imply, their probability, and the terrains and types that use them.
Form::Fields createTileUseFields(DocumentManager& documents, ToolManager& tools);

/// Which terrain set of a tileset is being edited, and the colour that a click on a tile marks.
struct TerrainSetCursor {
    TerrainSetId set{};
    int colour = 1; ///< 0 if the set has no colours.
};

Form::Fields createTerrainSetFields(DocumentManager& documents, const Tileset& tileset, const TerrainSetCursor& cursor,
                                    const std::function<void(const TerrainSetCursor&)>& setCursor);

/// `reload` reads the file that the tileset came from again.
Form::Fields createTilesetFields(DocumentManager& documents, AssetCache& assets, const Tileset& tileset,
                                 const std::function<void()>& reload);
/// The projection and the seed of the level, and the offset of `layer` if there is one.
Form::Fields createProjectionFields(DocumentManager& documents, const Id<struct ArtLayerTag>& layer);

} // namespace escarp
