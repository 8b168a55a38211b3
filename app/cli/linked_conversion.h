#pragma once

#include "app/cli/level_input.h"

// The part of `convert` that concerns a game's own map, and a level file that is linked to one.
namespace escarp::cli {

/// Gives `opened.level`, which was read from `inputPath`, the link that it needs at `levelPath`. The level's file
/// properties are still relative to `inputPath`, and are rebased here.
void prepareLevelFile(OpenedLevel& opened, const QString& inputPath, const QString& levelPath);

struct MapConversion {
    const Format* format = nullptr;
    std::vector<Diagnostic> warnings{};
};

/// Writes `opened` into its map, or into a copy of that map, at `outputPath`. Returns none, and writes nothing, if the
/// output is an export. `inputHash` is the content hash of an input that is a level file.
std::optional<MapConversion> convertIntoMap(const LevelInput& input, const OpenedLevel& opened,
                                            const QByteArray& inputHash, const QString& outputPath,
                                            const WriteOptions& options);

} // namespace escarp::cli
