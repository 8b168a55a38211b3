#pragma once

#include "core/formats/format.h"

#include <QDateTime>

#include <optional>

// The one rule for replacing a user's file, as docs/safety.md describes it. A file is replaced only if its checksum
// proves that it is unedited output of the same format, or if nothing in it is lost, or with consent.
namespace escarp {

/// The error of a write that `OverwriteOptions::force` would allow.
constexpr std::string_view protectedFile = "protected-file";
/// Warnings of a write.
constexpr std::string_view backupKept = "backup-kept";
constexpr std::string_view backupFailed = "backup-failed";

struct OverwriteOptions {
    /// The user's consent to replace a protected file. Its content goes to a backup first.
    bool force = false;
    /// The file is rewritten without the user naming it, so every later edit of it must be detectable.
    bool isExportTarget = false;
    /// The file's `computeContentHash` when the content to be written was read from this very file.
    std::optional<QByteArray> sourceHash{};
};

/// The file at an output path. It is read once, on first use, so that a writer and the policy see the same content.
class ExistingFile {
public:
    explicit ExistingFile(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }
    /// Empty if there is no regular file.
    const Result<QByteArray>& read();
    /// Of the bytes that `read` gave.
    const QByteArray& getContentHash();
    const QDateTime& modificationTime() const { return m_modificationTime; }
    bool hasChangedSinceRead() const;

private:
    QString m_path;
    std::optional<Result<QByteArray>> m_bytes;
    QByteArray m_contentHash;
    QDateTime m_modificationTime;
};

/// What a write would do to one output and the files that go with it.
struct WritePlan {
    enum class Action : std::uint8_t {
        Skip,    ///< The file is up to date.
        Write,   ///< There is no file, or its content can be generated again.
        Update,  ///< Nothing is lost but the data that the level replaces. A backup is kept if possible.
        Replace, ///< Needs consent and a backup.
    };
    struct File {
        ExistingFile existing;
        std::string bytes{};
        Action action = Action::Write;
    };

    std::vector<File> files{}; ///< The output first.
    bool changesContent = false;
    /// The writer kept the rest of the existing file, whether or not that needs consent.
    bool updatesInPlace = false;
    std::optional<Diagnostic> conflict{}; ///< With the code `protectedFile`. Never set with `force`.
    std::vector<Diagnostic> warnings{};   ///< The writer's.
};

/// Writes nothing. `written` is the output of `format` for `context`.
Result<WritePlan> planWrite(ExistingFile existing, WrittenLevel written, const Format& format,
                            const OverwriteOptions& options, const WriteContext& context = {});
/// Fails with the plan's conflict, if it has one. Returns the plan's warnings, and those about backups.
Result<std::vector<Diagnostic>> commitWrite(WritePlan& plan);

/// Both steps, for bytes that do not depend on the existing file.
Result<std::vector<Diagnostic>> writeOutput(const QString& path, std::string bytes, const Format& format,
                                            const OverwriteOptions& options = {});

/// For a file that is always somebody's work, such as shared rules or a mapping file.
inline Format makeDocumentFormat() {
    return {.id = "document", .checksumLocation = ChecksumLocation::None};
}

} // namespace escarp
