#pragma once

#include "app/documents/document_contents.h"
#include "core/formats/read_context.h"

namespace escarp {

struct OpenedLevel;

struct ReadLevel {
    DocumentContents contents{};
    QStringList warnings{};
};

/// Moves the link of a level that was read from `levelPath` into a value for `FileState::linkedMap`.
std::shared_ptr<const LinkedMap> takeLinkedMap(OpenedLevel& opened, const QString& levelPath);

/// As `openLevel`, with the hashes of the level's files.
Result<ReadLevel> readForEditing(const QString& path, const Mapping& mapping = {},
                                 std::vector<ImportOption>* choices = nullptr);
/// A sample or a backup, as a level that has never been saved. `original` is where its paths start from.
Result<ReadLevel> readUnsaved(const QString& path, const QString& original, const QString& name);

} // namespace escarp
