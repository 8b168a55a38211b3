#include "core/formats/format_families.h"
#include "core/formats/level/level_format.h"

namespace escarp {
namespace {

/// Whether `existing` differs from `replacement` only in its layout or version.
bool holdsSameLevel(std::string_view existing, std::string_view replacement, const WriteContext& /*context*/) {
    const auto rewritten =
        readLevelFile(existing, {}).and_then([](const LoadedLevel& loaded) { return writeLevelFile(loaded.level); });
    return rewritten && rewritten->bytes == replacement;
}

} // namespace

std::vector<Format> makeLevelFormats() {
    return {
        {.id = std::string(levelFormatId),
         .name = ESCARP_TR("Escarp level"),
         .extensions = {".escarp"},
         .bringsRules = true,
         .matchesContent = isLevelFile,
         .read = readLevelFile,
         .write = writeLevelFile,
         .checksumLocation = ChecksumLocation::None,
         .isLosslessReplacement = holdsSameLevel},
    };
}

} // namespace escarp
