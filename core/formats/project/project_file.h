#pragma once

#include "core/model/level.h"

namespace escarp {

constexpr std::string_view projectFileExtension = ".escarp-project";
constexpr int maxProjectLevelCount = 10000;

/// The content of `NAME.escarp-project`. Paths are relative to that file, with `/`.
struct ProjectFile {
    std::string rulesFile{};           ///< The shared rules that a new level starts from. May be empty.
    std::vector<std::string> assets{}; ///< Directories of images and models.
    /// In campaign order. Each is a level file, or a directory that stands for the `.escarp` files below it.
    std::vector<std::string> levels{};
    /// For each level that has no target of its own in the same format. `{name}` in a path is the level's file name
    /// without its extension, and `{path}` is that name with the level's directory.
    std::vector<ExportTarget> exports{};
    std::vector<std::string> scripts{}; ///< JavaScript modules that add export formats and checks.
    UnknownFields unknownFields{};

    bool operator==(const ProjectFile&) const = default;
};

Result<ProjectFile> readProjectFile(std::string_view bytes);
/// Fails for a value that `readProjectFile` would reject.
Result<std::string> writeProjectFile(const ProjectFile& project);

} // namespace escarp
