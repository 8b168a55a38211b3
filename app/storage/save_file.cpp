#include "app/storage/save_file.h"

#include "app/storage/backups.h"
#include "app/storage/content_hash.h"
#include "core/base/cause.h"

namespace escarp {

Result<SavedFile> saveFile(const QString& path, std::string_view bytes, const OverwriteOptions& options) {
    return writeOutput(path, std::string(bytes), makeDocumentFormat(), options)
        .transform(
            [&](std::vector<Diagnostic>&& warnings) { return backUpSavedFile(path, bytes, std::move(warnings)); });
}

SavedFile backUpSavedFile(const QString& path, std::string_view bytes, std::vector<Diagnostic> warnings) {
    SavedFile saved{computeContentHash(bytes), std::move(warnings)};
    // The editor lists backups itself.
    std::erase_if(saved.warnings, [](const Diagnostic& warning) { return warning.code == backupKept; });
    if (const auto backup = keepBackup(path, bytes, saved.contentHash);
        !backup && !std::ranges::contains(saved.warnings, backupFailed, &Diagnostic::code)) {
        saved.warnings.push_back(
            withCause({std::string(backupFailed), ESCARP_TR("no backup was kept")}, backup.error()));
    }
    return saved;
}

} // namespace escarp
