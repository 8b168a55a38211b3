#include "core/formats/format_families.h"
#include "core/formats/movingai/map_format.h"

namespace escarp {

std::vector<Format> makeMovingAiFormats() {
    return {
        {.id = "movingai",
         .name = ESCARP_TR("Moving AI map"),
         .extensions = {".map"},
         .matchesContent = isMovingAiMap,
         .read = readMovingAiMap},
    };
}

} // namespace escarp
