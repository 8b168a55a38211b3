#pragma once

#include "core/edit/transaction.h"
#include "core/model/art_library.h"

/// Changes to the art library.
namespace escarp {

/// The tileset that cuts the same images into the same tiles as `tileset`, or null.
const Tileset* findEquivalentTileset(const ArtLibrary& library, const Tileset& tileset);
/// Adds `tileset` under its own id, or one that is made from it, and returns that.
TilesetId addTileset(ArtLibrary& library, Tileset tileset);
/// Replaces the tileset that was read from the same file, or else adds `tileset` unless it has an equivalent. The
/// replaced one keeps its id, its implied terrains and the terrain sets that only it has. Returns the id.
TilesetId addOrUpdateTileset(ArtLibrary& library, Tileset tileset);

/// Applies `change` to a copy of the library, drops the entries that it leaves at their defaults, and stores it.
void changeArtLibrary(Transaction& edit, const std::function<void(ArtLibrary&)>& change);
/// Removes a tileset, and each use of it by a terrain, a sprite or a layer of this level.
void removeTileset(Transaction& edit, const TilesetId& id);

/// Removes the tiles, the sprite and the model bindings of a terrain or type that is being deleted.
void removeSubjectArt(Rules& rules, ModelSubject subject, const std::string& id);

/// Also takes it from the terrains that use it.
void removeTerrainSet(ArtLibrary& library, const TilesetId& tileset, const TerrainSetId& set);
/// Removes a colour, and renumbers the later ones in the set's patterns and in the terrains that use the set.
void removeTerrainColour(ArtLibrary& library, const TilesetId& tileset, const TerrainSetId& set, int colour);
/// Gives one edge or corner of `tile` a colour, or none for 0. A tile without colours leaves the set.
void markTerrainSlot(TerrainSet& set, int tile, int slot, int colour);
/// Changes the type, and clears the slots that it does not use.
void setTerrainSetType(TerrainSet& set, TerrainSetType type);

} // namespace escarp
