#include "core/formats/builtin_formats.h"

#include "core/formats/format_error.h"
#include "core/formats/format_families.h"

namespace escarp {

FormatRegistry makeBuiltInFormatRegistry() {
    FormatRegistry registry;
    for (const auto makeFormats :
         {makeLevelFormats, makeGameFormats, makeGltfFormats, makeUnityFormats, makeTiledFormats, makeMovingAiFormats,
          makeGodotFormats, makeImageFormats, makeCsvFormats, makeReportFormats}) {
        for (Format& format : makeFormats()) {
            valueOrThrow(registry.registerFormat(std::move(format)));
        }
    }
    return registry;
}

} // namespace escarp
