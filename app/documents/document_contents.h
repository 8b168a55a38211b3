#pragma once

#include "core/edit/rule_replacements.h"

#include <QStringList>

#include <set>

namespace escarp {

struct LinkedMap;

/// Where an open level came from.
struct Origin {
    QString name{};        ///< For the title.
    QString path{};        ///< Absolute. Empty for a new level or a sample.
    bool imported = false; ///< `path` is not a level file. Save writes to it only if it is the linked map.
};

/// What is remembered about a level's files for as long as it is open.
struct FileState {
    QStringList targetsAgreed{};         ///< The files that the designer chose or agreed to have written.
    std::set<std::string> targetsLeft{}; ///< Those that stayed with the original of a copy, whatever undo brings back.
    bool wasAskedAboutTargets = false;
    std::map<std::string, QStringList> lossesTold{}; ///< By target: the codes of its last warnings.

    std::string format{};    ///< Of the file that it was read from.
    QString copyOf{};        ///< For a backup that has no file yet: the level file that it was made of.
    QString valueBasePath{}; ///< The level file that file properties are relative to. Empty: `Origin::path`.
    QByteArray savedHash{};  ///< Of the level file, as last read or written.
    QByteArray diskHash{};   ///< Of the level file, when it was last checked for external changes.
    /// The game's map that a save updates, as last read or written. Null if the level is not linked.
    std::shared_ptr<const LinkedMap> linkedMap{};
};

/// What a `LevelDocument` is created from. A plain value, so a task can produce it. Paths in the level are absolute.
struct DocumentContents {
    Level level{};
    Origin origin{};
    FileState fileState{};
    /// The contents of the shared rules file, if `level.rules` holds unsaved changes to them.
    std::optional<Rules> savedRules{};
    QByteArray rulesHash{}; ///< Of the shared rules file, if known.
    std::vector<AppliedReplacement> appliedReplacements{};
};

} // namespace escarp
