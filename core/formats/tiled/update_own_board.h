#pragma once

#include "core/formats/tiled/document_editor.h"
#include "core/formats/tiled/import.h"

namespace escarp::tiled {

/// The changes to the board of a map that Escarp exported, as changes to its tile layers.
struct OwnBoardUpdate {
    Level original{}; ///< Only its art is set: the map's tilesets and tile layers.
    LevelArt edited{};
    Element tileset{};   ///< The generated tileset. It does not exist if the map has none.
    std::string image{}; ///< Its new PNG. Empty if that is unchanged.
};

/// `import.level` is the level that the map gives. Adds the tiles that `level` needs to the generated tileset, and
/// updates those whose rules have changed.
OwnBoardUpdate prepareOwnBoardUpdate(DocumentEditor& editor, const Import& import, const Level& level);

} // namespace escarp::tiled
