#pragma once

#include "app/storage/model_import.h"
#include "core/model/art_library.h"
#include "tests/support/boards.h"

namespace escarp::test {

constexpr const char* valleyKitDirectory = ESCARP_SOURCE_DIR "/resources/samples/valley";

/// Imports `paths` as the editor does, and returns the errors.
inline std::vector<Diagnostic> importKit(Level& level, const QStringList& paths) {
    WorkProgress progress;
    const KitImport imported = readKit(paths, level.rules.art->models, false, progress);
    addKit(level.rules, level.grid(), level.settings.teams, imported);
    return imported.errors;
}

/// Flat grass, with the further terrains `road`, `river`, `bridge` and `forest`, and the kit in `directory`.
inline Level createKitLevel(const QString& directory, int side, GridShape shape = GridShape::Square) {
    Level level = flatLevel(side, side, shape);
    for (const char* name : {"road", "river", "bridge", "forest"}) {
        level.rules.terrains.push_back({{name}, name});
    }
    importKit(level, {directory});
    return level;
}

inline void setTile(Level& level, Place place, const char* terrain, int height = 0, const TileDetail& detail = {}) {
    level.board.set(
        place, {static_cast<std::int16_t>(height), level.board.terrainKey({terrain}), level.board.detailKey(detail)});
}

} // namespace escarp::test
