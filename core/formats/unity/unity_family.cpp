#include "core/formats/format_families.h"
#include "core/formats/unity/unity_format.h"

namespace escarp {

std::vector<Format> makeUnityFormats() {
    return {
        {.id = "unity",
         .name = ESCARP_TR("Tactics RPG tutorial level for Unity"),
         .extensions = {".asset"},
         .matchesContent = isUnityAsset,
         .read = readUnityAsset,
         .write = writeUnityAsset,
         .findManagedSection = findUnityTileLines},
    };
}

} // namespace escarp
