#include "core/formats/format_families.h"
#include "core/formats/tiled/tiled_format.h"

namespace escarp {

std::vector<Format> makeTiledFormats() {
    return {
        {.id = "tmx",
         .name = ESCARP_TR("Tiled map"),
         .extensions = {".tmx"},
         .bringsRules = true,
         .matchesContent = isTmx,
         .read = readTiledMap,
         .write = writeTmx,
         .checksumLocation = ChecksumLocation::XmlComment,
         .isLosslessReplacement = isCanonicalTmx,
         .update = updateTmx,
         .family = "tiled"},
        {.id = "tmj",
         .name = ESCARP_TR("Tiled map in JSON"),
         .extensions = {".tmj"},
         .bringsRules = true,
         .matchesContent = isTmj,
         .read = readTiledMap,
         .write = writeTmj,
         .checksumLocation = ChecksumLocation::JsonWhitespace,
         .isLosslessReplacement = isCanonicalTmj,
         .update = updateTmj,
         .family = "tiled"},
    };
}

} // namespace escarp
