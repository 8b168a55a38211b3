#pragma once

#include <string>

// Conversions between the asset paths of files and those of the model. They are lexical, and use `/`. Each returns
// `path` unchanged if `directory` is empty, or if `path` is a URI or names a network share.
namespace escarp {

/// `path`, which is relative to the absolute `directory`, as an absolute path.
std::string toAbsoluteAssetPath(const std::string& path, const std::string& directory);
/// The inverse. A path on another drive stays absolute.
std::string toRelativeAssetPath(const std::string& path, const std::string& directory);

} // namespace escarp
