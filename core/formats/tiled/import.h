#pragma once

#include "core/formats/format.h"
#include "core/formats/tiled/custom_types.h"
#include "core/formats/tiled/geometry.h"
#include "core/formats/tiled/tilesets.h"

namespace escarp::tiled {

/// A map on its way to becoming a level.
struct Import {
    Element map;
    const ReadContext& source;
    NamedFiles& files;
    Tilesets& tilesets;
    Level& level;
    std::vector<Diagnostic>& warnings;
    Geometry geometry{};
    bool isOwn = false; ///< Escarp wrote it, and `level` starts with all that is in its `own::rest`.
    std::map<std::string, std::string> answers{};
    std::map<pugi::xml_node, int> decks{};          ///< The board layer of each tile layer that the board uses.
    std::map<TilesetId, Element> tilesetElements{}; ///< An element does not exist if its file was skipped.
    CustomTypes types{source, warnings};

    /// Asks once for each key, since layers can share a name.
    const std::string& choose(const ImportOption& choice) {
        const auto known = answers.find(choice.key);
        return known != answers.end() ? known->second : answers[choice.key] = source.choose(choice);
    }
};

/// Fills the art and the board, and adds the terrain that it needs to the rules.
void importTileLayers(Import& import);
/// Adds the tilesets and the tile layers as art, on the `decks` of `import`.
void importArt(Import& import);
/// Needs the board.
void importObjects(Import& import);

} // namespace escarp::tiled
