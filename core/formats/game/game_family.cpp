#include "core/formats/format_families.h"
#include "core/formats/game/game_format.h"

namespace escarp {
namespace {

/// Exports of version 0.2 have no checksum. One that its own content reproduces byte for byte has had nothing added.
bool isCanonicalGameExport(std::string_view existing, std::string_view /*replacement*/, const WriteContext& context) {
    const auto write = existing.contains("\"stepGraphs\": []") ? writeGameExport : writeCheckedGameExport;
    const auto rewritten =
        readGameExport(existing).and_then([&](const LoadedLevel& loaded) { return write(loaded.level, context); });
    return rewritten && isSameGameExport(existing, rewritten->bytes);
}

} // namespace

std::vector<Format> makeGameFormats() {
    return {
        {.id = "game",
         .name = ESCARP_TR("Game export"),
         .extensions = {".json"},
         .bringsRules = true,
         .matchesContent = isGameExport,
         .read = readGameExport,
         .write = writeGameExport,
         .checksumLocation = ChecksumLocation::JsonWhitespace,
         .isLosslessReplacement = isCanonicalGameExport},
        {.id = "game-checked",
         .name = ESCARP_TR("Game export with step graphs and test data"),
         .extensions = {".json"},
         .bringsRules = true,
         .matchesContent = isGameExport,
         .write = writeCheckedGameExport,
         .checksumLocation = ChecksumLocation::JsonWhitespace,
         .variantOf = "game",
         .isLosslessReplacement = isCanonicalGameExport},
    };
}

} // namespace escarp
