#include "core/formats/format_families.h"
#include "core/formats/gltf/gltf_format.h"

namespace escarp {

std::vector<Format> makeGltfFormats() {
    return {
        {.id = "gltf",
         .name = ESCARP_TR("glTF model"),
         .extensions = {".glb"},
         .matchesContent = isGlb,
         .write = writeGltf,
         .checksumLocation = ChecksumLocation::GlbExtras},
    };
}

} // namespace escarp
