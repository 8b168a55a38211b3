#pragma once

#include "core/art/image.h"
#include "core/base/diagnostic.h"

#include <functional>
#include <memory>

namespace escarp {

struct ModelData;

template <typename Value>
using AssetResult = Result<std::shared_ptr<const Value>>;

/// Gives core the decoded content of the files that a level's art names. `path` is an asset path, as in `Tileset`.
/// Repeated calls for one path are cheap.
struct AssetSource {
    std::function<AssetResult<Image>(const std::string& path)> loadImage = [](const std::string& /*path*/) {
        return failure("asset-missing", ESCARP_TR("there is no such file"));
    };
    std::function<AssetResult<ModelData>(const std::string& path)> loadModel = [](const std::string& /*path*/) {
        return failure("asset-missing", ESCARP_TR("there is no such file"));
    };
};

} // namespace escarp
