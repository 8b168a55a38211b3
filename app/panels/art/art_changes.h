#pragma once

#include "app/panels/forms/member_fields.h"
#include "core/edit/tileset_edits.h"
#include "core/model/level_art.h"

/// What the art forms share. Each change is one undo step, and finds its target by id when it is made.
namespace escarp {

class ToolManager;

bool changeArt(DocumentManager& documents, const UndoLabel& label, const std::function<void(ArtLibrary&)>& change);
bool changeLevelArt(DocumentManager& documents, const UndoLabel& label, const std::function<void(LevelArt&)>& change);

MemberFields<LevelArt> getLevelArtFields(DocumentManager& documents, const UndoLabel& label);
/// `tileset` is one of the active level's.
MemberFields<Tileset> getTilesetFields(DocumentManager& documents, const UndoLabel& label, const Tileset& tileset);

/// The tiles that are selected in the Art panel.
std::vector<ArtTile> getSelectedTiles(const ToolManager& tools);
/// `Town 12`, or `Town 12 and 2 more`. Empty if there are none.
QString describeTiles(const ArtLibrary& library, std::span<const ArtTile> tiles);

} // namespace escarp
