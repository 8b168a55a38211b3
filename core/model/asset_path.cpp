#include "core/model/asset_path.h"

#include <algorithm>
#include <ranges>
#include <vector>

namespace escarp {
namespace {

bool isRemotePath(const std::string& path) {
    return path.contains("://") || path.starts_with("data:") || path.starts_with("//") || path.starts_with("\\\\");
}

/// `/`, `//` or a drive such as `C:/`. Empty for a relative path.
std::string getPathRoot(const std::string& path) {
    if (path.find(":/") == 1) {
        return path.substr(0, 3);
    }
    return path.substr(0, std::min<std::size_t>({path.find_first_not_of('/'), path.size(), 2}));
}

/// The segments after the root of an absolute path, with `.` and `..` resolved.
std::vector<std::string> splitPathSegments(const std::string& path) {
    std::vector<std::string> segments;
    for (const auto part : std::string_view(path).substr(getPathRoot(path).size()) | std::views::split('/')) {
        if (const std::string_view segment(part); segment == "..") {
            segments.resize(segments.empty() ? 0 : segments.size() - 1);
        } else if (!segment.empty() && segment != ".") {
            segments.emplace_back(segment);
        }
    }
    return segments;
}

std::string joinPathSegments(const std::vector<std::string>& segments) {
    std::string path; // Emscripten's libc++ has no std::views::join_with.
    for (const std::string& segment : segments) {
        path.append(&segment == segments.data() ? "" : "/").append(segment);
    }
    return path;
}

} // namespace

std::string toAbsoluteAssetPath(const std::string& path, const std::string& directory) {
    if (directory.empty() || isRemotePath(path)) {
        return path;
    }
    const bool isAbsolute = !getPathRoot(path).empty();
    const std::string joined = isAbsolute ? path : directory + '/' + path;
    return getPathRoot(isAbsolute ? path : directory) + joinPathSegments(splitPathSegments(joined));
}

std::string toRelativeAssetPath(const std::string& path, const std::string& directory) {
    if (getPathRoot(path).empty() || getPathRoot(path) != getPathRoot(directory)) {
        return path;
    }
    const std::vector<std::string> base = splitPathSegments(directory);
    const std::vector<std::string> target = splitPathSegments(path);
    const auto [baseRest, targetRest] = std::ranges::mismatch(base, target);
    std::vector<std::string> segments(base.end() - baseRest, "..");
    segments.insert(segments.end(), targetRest, target.end());
    return segments.empty() ? "." : joinPathSegments(segments);
}

} // namespace escarp
