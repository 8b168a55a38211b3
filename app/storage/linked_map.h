#pragma once

#include "core/formats/format.h"

#include <QStringConverter>

#include <memory>

// Reading a game's own map for a linked level, and merging its changes. A `levelPath` is the file to which the level's
// file properties are relative.
namespace escarp {

/// The codes of warnings and errors.
constexpr std::string_view mapUnreadable = "map-unreadable";
constexpr std::string_view mapConflict = "map-conflict";

/// A map as it was last read or written: the base of the next merge, and the original of the next update.
struct LinkedMap {
    MapLink link{}; ///< Without `base`.
    Level base{};   ///< What the reader gave. Its file properties are relative to the map.
    /// UTF-8 with no byte order mark. Empty if the map has not been read, and `base` comes from a level file.
    QByteArray text{};
    std::optional<QStringConverter::Encoding> markedEncoding{}; ///< What the file's byte order mark names.
    /// Of the text of the map and of each file that the reader requested. 0 for one that could not be read.
    std::map<QString, std::size_t> fileHashes{};
    /// The level's rules, for as long as only merges with the map have changed them.
    Rules importedRules{};
    /// Set while the level's shared rules file lacks changes from the map: the rules of the base before those changes.
    /// The level file records these, so that the next open merges the changes again.
    std::optional<Rules> earlierRules{};
    std::vector<Diagnostic> warnings{}; ///< The reader's.

    QString getPath() const { return QString::fromStdString(link.path); }
    bool isLoaded() const { return !text.isEmpty(); }
};

/// Fails unless the format of `link` is registered and can be edited in place.
Result<const Format*> findMapFormat(const MapLink& link);

/// Reads `text` as the content of the map of `link`. The result keeps only those choices that the reader asked for and
/// that differ from its defaults. `options` receives the reader's options, also if it fails.
Result<LinkedMap> parseLinkedMap(MapLink link, QByteArray text, std::vector<ImportOption>* options = nullptr);
/// The same for the file's content.
Result<LinkedMap> readLinkedMap(const MapLink& link, std::vector<ImportOption>* options = nullptr);
/// Whether the map or a file that it depends on has other content than `map` was read from.
bool hasMapChanged(const LinkedMap& map);

/// Removes the link from `level`, and restores its base without reading the map.
LinkedMap detachMapLink(Level& level, const QString& levelPath);
/// Sets `level.settings.mapLink`, for storing the level at `levelPath`.
Result<void> attachMapLink(Level& level, const LinkedMap& map, const QString& levelPath);

/// `level` with the changes from `previous` to `current`, whose `importedRules` it updates. Conflicts keep the level's
/// value, and are recorded in the result. Terrains and entity types that the map no longer has are kept.
Level mergeMapChanges(const Level& level, const LinkedMap& previous, LinkedMap& current, const QString& levelPath);
/// The same after `level` has been written to the map. The level's value is kept with no conflict.
Level mergeWrittenMap(const Level& level, const LinkedMap& previous, LinkedMap& current, const QString& levelPath);

/// Merges `current` into a level whose `mapLink` describes the base, and updates that link. Without a `mapLink`,
/// every entry in which the two differ is a conflict. Warns of conflicts, and if the map has changed, repeats its
/// reader's warnings.
void synchronizeWithMap(LoadedLevel& loaded, LinkedMap& current, const QString& levelPath);

/// Reads the map of a level that has a `mapLink`, with `mapping` over the link's choices, and synchronizes the level.
/// If the map cannot be read, it adds a warning and returns null.
std::shared_ptr<const LinkedMap> openMapOfLevel(LoadedLevel& loaded, const QString& levelPath, const Mapping& mapping,
                                                std::vector<ImportOption>* options);

/// The level file beside the map at `mapPath` that is linked to it: `NAME.escarp` or `NAME.EXTENSION.escarp`. Empty if
/// there is none.
QString findLinkedLevelFile(const QString& mapPath);
/// That file, or else the first of the two names that is unused.
QString chooseLinkedLevelPath(const QString& mapPath);
/// Whether the level file at `levelPath` is linked to the map at `mapPath`. A damaged one is if it has the map's name.
bool isLevelFileOfMap(const QString& levelPath, const QString& mapPath);

} // namespace escarp
