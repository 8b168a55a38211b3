#pragma once

#include "app/storage/overwrite_policy.h"

namespace escarp {

struct SavedFile {
    QByteArray contentHash{};
    std::vector<Diagnostic> warnings{}; ///< About backups that failed.
};

/// Saves a level or rules file from the editor: `writeOutput`, with a backup of the new content too.
/// `options.sourceHash` is that of the file as it was last opened or saved.
Result<SavedFile> saveFile(const QString& path, std::string_view bytes, const OverwriteOptions& options = {});

/// The part of `saveFile` after the write, which gave `warnings`.
SavedFile backUpSavedFile(const QString& path, std::string_view bytes, std::vector<Diagnostic> warnings);

} // namespace escarp
