#pragma once

#include "app/storage/linked_map.h"
#include "app/storage/overwrite_policy.h"

// Writing a linked level to its map and its level file.
namespace escarp {

/// The format in which a level that is linked to `map` is written to `path`, or null if that is an export. `formatId`
/// may be empty.
const Format* findUpdateFormat(const LinkedMap& map, const QString& path, const std::string& formatId = {});

/// Whether the file at `path`, whose content is `bytes`, is output in `format` that matches its checksum.
bool isUneditedExport(const QString& path, std::string_view bytes, const Format& format);

/// When a save writes the level file.
enum class LevelFilePolicy : std::uint8_t {
    Always,
    IfNeeded,     ///< If the map cannot hold the whole level.
    IfMapChanges, ///< To record the map's new content as the base.
    Never,
};

struct LinkedSaveRequest {
    Level level{}; ///< As it is stored at `levelPath`.
    QString levelPath{};
    std::shared_ptr<const LinkedMap> map{};
    QString mapPath{};       ///< Where the map is written. Empty: it is not.
    std::string mapFormat{}; ///< As for `findUpdateFormat`.
    LevelFilePolicy levelFile = LevelFilePolicy::Always;
    bool writesSharedRules = false; ///< The caller saves `level.rules` in their shared file.
    OverwriteOptions levelOverwrite{};
    bool replacesMap = false; ///< `OverwriteOptions::force` for the map.
};

struct LinkedSave {
    std::shared_ptr<const LinkedMap> map{}; ///< As it is now.
    /// Names of parts of a level, marked for translation: those that changed in the map, and those that it lacks.
    std::vector<std::string> changedParts{};
    std::vector<std::string> levelOnlyParts{};
    bool isMapWritten = false;
    std::string levelBytes{}; ///< Of the level file. Empty if the policy did not call for it.
    std::vector<Diagnostic> warnings{};
};

/// Writes both files under the overwrite policy, or neither. It first reads the new map back, and fails if it cannot.
/// A map that has changed since `request.map` was read is protected.
Result<LinkedSave> saveLinkedLevel(const LinkedSaveRequest& request);

} // namespace escarp
