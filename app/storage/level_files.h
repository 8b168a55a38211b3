#pragma once

#include "app/storage/overwrite_policy.h"
#include "core/formats/csv/cost_csv.h"

#include "core/edit/rule_replacements.h"
#include <QString>

namespace escarp {

struct LinkedMap;
struct Tileset;

struct OpenedLevel {
    Level level{};
    std::string format{}; ///< A format id: `escarp` for a level file, anything else for an import.
    std::vector<Diagnostic> warnings{};
    /// Of the deletions that its shared rules record. `level` has them already.
    std::vector<AppliedReplacement> appliedReplacements{};
    /// The file itself if it is a game's own map, or the map of a linked level, whose changes `level` has already. Null
    /// if there is none, or it was not read.
    std::shared_ptr<const LinkedMap> map{};
    /// The content of the shared rules file, if the map's changes have made `level.rules` differ from it.
    std::optional<Rules> savedRules{};
};

struct WriteOptions {
    std::string format{}; ///< Empty: by the file's extension, preferring a format that updates the file in place.
    std::string unityScriptGuid{}; ///< For a new Unity asset. Empty: from the project's `LevelData.cs.meta`.
    OverwriteOptions overwrite{};
};

struct LevelWritePlan : WritePlan {
    const Format* format = nullptr;
};

/// Reads any of `getApplicationFormats`, with the shared rules and the map that the file names. Errors name `path`.
/// `choices` gets those that the reader came to, also where it fails.
Result<OpenedLevel> openLevel(const QString& path, const Mapping& mapping = {},
                              std::vector<ImportOption>* choices = nullptr);

/// The same for a copy that is kept elsewhere: the files that it names are looked for from `original`.
/// A linked map is not read, and a map is only imported.
Result<OpenedLevel> openCopy(const QString& path, const QString& original, const Mapping& mapping = {},
                             std::vector<ImportOption>* choices = nullptr);

Result<Mapping> openMapping(const QString& path);

/// The format in which `writeLevel` would write a new file.
Result<const Format*> formatForPath(const QString& path, const WriteOptions& options = {});

/// Writes atomically, under the overwrite policy. Warns of what the format cannot hold. Never writes shared rules.
Result<std::vector<Diagnostic>> writeLevel(const Level& level, const QString& path, const WriteOptions& options = {});
/// The part of `writeLevel` before `commitWrite`.
Result<LevelWritePlan> planLevelWrite(const Level& level, const QString& path, const WriteOptions& options = {});

/// The bytes of a level file. Errors name `path`.
Result<std::string> serializeLevel(const Level& level, const QString& path);

/// `rules` with the costs of the table at `path`.
Result<CostImport> openCosts(const QString& path, const Rules& rules);

/// Reads a rules file.
Result<Rules> openRules(const QString& path);
Result<std::vector<Diagnostic>> writeRules(const Rules& rules, const QString& path,
                                           const OverwriteOptions& options = {});
/// The bytes of a rules file at `path`.
Result<std::string> serializeRules(const Rules& rules, const QString& path);

/// For an operation that needs the level's `conflictCount` conflicts to be resolved first.
Diagnostic describeUnresolvedConflicts(std::size_t conflictCount);

/// Reads a tileset of Tiled, in XML or JSON. Errors name `path`.
Result<Tileset> openTileset(const QString& path);
/// The same for `text`, which has been read from `path` and decoded.
Result<Tileset> parseTileset(std::string_view text, const QString& path);
/// The absolute path of a file, with the links in its directory resolved, as the model holds it.
std::string getAssetPath(const QString& path);

/// The absolute path of the shared rules that the level file at `levelPath` names as `rulesFile`.
QString rulesPathOf(const std::string& rulesFile, const QString& levelPath);
/// The `rulesFile` by which a level file at `levelPath` names the rules at `rulesPath`.
std::string rulesFileFor(const QString& rulesPath, const QString& levelPath);
/// The `rulesFile` that names the same rules once the level has moved from `oldPath` to `newPath`. Empty stays empty.
std::string rebasedRulesFile(const std::string& rulesFile, const QString& oldPath, const QString& newPath);

} // namespace escarp
