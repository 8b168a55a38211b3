#pragma once

#include "core/formats/tiled/geometry.h"
#include "core/formats/tiled/gid_table.h"

namespace escarp::tiled {

/// The state of writing a level's art layers into the tile layers of a map.
struct ArtUpdate {
    DocumentEditor& editor;
    Element map;
    const LevelArt& original; ///< Its layers are the tile layers of `map`, in their order.
    const LevelArt& edited;   ///< A new layer with an empty id gets the default.
    GidTable& gids;
    Geometry& geometry; ///< Its origin moves if the map is resized on the left or at the top.
    std::vector<Diagnostic>& warnings;
    /// Whether the map may lose rows and columns at its border that no longer have a tile.
    bool allowsShrinking = false;
};

/// Adds, removes and reorders tile layers, and writes their settings. Returns the element of each edited layer.
/// A new one has no `data`.
std::vector<Element> updateLayerTree(const ArtUpdate& update);

/// Writes the changed tiles into `elements`, which `updateLayerTree` has returned, and resizes the map to fit them.
void updateLayerTiles(const ArtUpdate& update, const std::vector<Element>& elements);

/// Sets a property of a layer or of the map, or removes it if `value` is none.
void setOwnProperty(DocumentEditor& editor, Element owner, const char* name, const std::optional<PropertyValue>& value);

} // namespace escarp::tiled
