#pragma once

#include "core/formats/tiled/document_editor.h"
#include "core/formats/tiled/import.h"

namespace escarp::tiled {

/// The state of writing a level back into the map that it was read from.
struct MapUpdate {
    /// The map after the update of its tile layers. `import.level` is the level that the unchanged map gives.
    Import& import;
    const Level& level; ///< The level to write.
    DocumentEditor& editor;
    /// Of the map that is written, like `import.geometry`. If its origin has moved, so have all objects.
    Geometry geometry{};
    std::vector<Diagnostic> warnings{}; ///< What the map cannot hold.
    /// The gid of `tile` in the written map, with its flip bits. Adds the tileset to the map if it is missing. 0 if the
    /// level has no such tile.
    std::function<Gid(const ArtTile& tile)> encodeTile{};
    std::string directory{}; ///< Of the destination. The paths of Tiled's own attributes are rebased afterwards.
};

/// Adds a layer with the map's next layer id, above all others.
Element appendLayer(DocumentEditor& editor, Element map, const char* tag, const std::string& name);

} // namespace escarp::tiled
