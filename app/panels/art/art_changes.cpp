#include "app/panels/art/art_changes.h"

#include "app/localization/localization.h"
#include "app/panels/art/art_panel.h"
#include "app/tools/tool_manager.h"

namespace escarp {

bool changeArt(DocumentManager& documents, const UndoLabel& label, const std::function<void(ArtLibrary&)>& change) {
    return editRules(documents, label, [&](Transaction& edit) {
        changeArtLibrary(edit, change);
        return Result<void>{};
    });
}

bool changeLevelArt(DocumentManager& documents, const UndoLabel& label, const std::function<void(LevelArt&)>& change) {
    return documents.active().edit(label, [&](Transaction& edit) {
        LevelArt art = *edit.level().art;
        change(art);
        edit.setArt(std::move(art));
        return Result<void>{};
    });
}

MemberFields<LevelArt> getLevelArtFields(DocumentManager& documents, const UndoLabel& label) {
    return {*documents.level().art, [&documents, label](const MemberFields<LevelArt>::Change& change) {
                documents.active().edit(label, [&](Transaction& edit) {
                    LevelArt art = *edit.level().art;
                    return change(art).transform([&] { edit.setArt(std::move(art)); });
                });
            }};
}

MemberFields<Tileset> getTilesetFields(DocumentManager& documents, const UndoLabel& label, const Tileset& tileset) {
    return {tileset, [&documents, label, id = tileset.id](const MemberFields<Tileset>::Change& change) {
                editRules(documents, label, [&](Transaction& edit) {
                    Result<void> result;
                    changeArtLibrary(edit, [&](ArtLibrary& library) {
                        if (Tileset* const found = findById(library.tilesets, id)) {
                            result = change(*found);
                        }
                    });
                    return result;
                });
            }};
}

std::vector<ArtTile> getSelectedTiles(const ToolManager& tools) {
    std::vector<ArtTile> tiles = tools.brush().art.pattern.tiles;
    std::erase_if(tiles, [](const ArtTile& tile) { return tile.empty(); });
    return tiles;
}

QString describeTiles(const ArtLibrary& library, std::span<const ArtTile> tiles) {
    if (tiles.empty()) {
        return {};
    }
    const Tileset* const tileset = library.findTileset(tiles.front().tileset);
    const QString first = toQString(tileset != nullptr ? tileset->name : tiles.front().tileset.text) + ' ' +
                          QString::number(tiles.front().tile);
    return tiles.size() == 1 ? first
                             : ArtPanel::tr("%1 and %n more", nullptr, static_cast<int>(tiles.size()) - 1).arg(first);
}

} // namespace escarp
