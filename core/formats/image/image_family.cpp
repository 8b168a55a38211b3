#include "core/formats/format_families.h"
#include "core/formats/image/image_formats.h"
#include "core/formats/image/png.h"

namespace escarp {

std::vector<Format> makeImageFormats() {
    const Format plan{.id = "png",
                      .name = ESCARP_TR("Picture from above"),
                      .extensions = {".png"},
                      .matchesContent = isOwnPng,
                      .write = writePlanPicture,
                      .checksumLocation = ChecksumLocation::PngChunk};
    return {
        plan,
        plan.createGreyboxVariant(ESCARP_TR("Picture from above, without art")),
        {.id = "heightmap",
         .name = ESCARP_TR("Height map"),
         .extensions = {".png"},
         .matchesContent = isPng,
         .read = readHeightMap},
    };
}

} // namespace escarp
