#pragma once

#include "core/art/model_data.h"
#include "core/base/diagnostic.h"

#include <functional>
#include <map>
#include <mutex>

namespace escarp {

/// Returns the bytes of the file at `relativePath` from the model's directory.
using ModelResourceReader = std::function<Result<std::string>(const std::string& relativePath)>;

/// Lets the models of a kit share one decoded copy of a texture, for as long as one of them exists. Thread-safe.
class ModelImageCache {
public:
    Result<std::shared_ptr<const ModelImage>> decode(std::string_view encodedBytes);

private:
    std::mutex m_mutex;
    std::map<std::size_t, std::weak_ptr<const ModelImage>> m_images; ///< By the hash of the encoded bytes.
};

/// Reads the default scene of a `.glb` or `.gltf` file. A skinned or animated model takes the first frame of its idle
/// animation if it has one, and its rest pose otherwise. `readResource` is never given an absolute path or a URL.
Result<ModelData> readModel(std::string_view bytes, const ModelResourceReader& readResource, ModelImageCache& images);

} // namespace escarp
