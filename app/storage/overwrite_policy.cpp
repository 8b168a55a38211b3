#include "app/storage/overwrite_policy.h"

#include "app/storage/backups.h"
#include "app/storage/checksum_record.h"
#include "app/storage/content_hash.h"
#include "app/storage/files.h"
#include "app/storage/paths.h"
#include "core/base/cause.h"

#include <algorithm>
#include <utility>

namespace escarp {
namespace {

using WriteAction = WritePlan::Action;

/// Applies the policy to one file.
class OverwriteDecision {
public:
    OverwriteDecision(std::string_view existing, const QString& path, const WrittenLevel& written, const Format& format,
                      const WriteContext& context)
        : m_existing(existing), m_written(written), m_format(format), m_context(context),
          m_newChecksum(computeChecksum(written.bytes, format)), m_updatesInPlace(written.updatesInPlace) {
        if (format.checksumLocation == ChecksumLocation::RecordFile) {
            m_recordFile = readRecordFile(path);
        }
        if (existing.empty()) {
            return;
        }
        m_storedRecords = m_recordFile.records;
        if (const auto embedded = findEmbeddedChecksum(existing, format.checksumLocation)) {
            m_storedRecords.push_back({*embedded, true});
        }
        const OutputChecksum checksum = computeChecksum(existing, format);
        m_isUnchanged = checksum == m_newChecksum;
        const auto match =
            std::ranges::find(m_storedRecords, computeSectionChecksum(existing, checksum), &ChecksumRecord::checksum);
        m_isUnedited = match != m_storedRecords.end();
        m_isOwnOutput = m_isUnedited && match->isOwnOutput;
        m_isOwnUpdate = m_isUnedited && written.sourceId != 0 && match->sourceId == written.sourceId;
    }

    /// The action that needs no consent, or the reason why there is none.
    Result<WriteAction> decide(const OverwriteOptions& options, ExistingFile& file) {
        if (m_isUnchanged) {
            const bool lacksChecksum = isEmbedded(m_format.checksumLocation) && !m_isUnedited;
            return options.isExportTarget && !lacksChecksum ? WriteAction::Skip : WriteAction::Write;
        }
        if (m_existing.empty() || m_isOwnOutput) {
            return WriteAction::Write;
        }
        const bool isSource = options.sourceHash && *options.sourceHash == file.getContentHash();
        const bool isDerived = isDerivedFromExistingFile();
        if (!isSource && !m_isUnedited && !isDerived) {
            if (options.sourceHash) {
                return makeConflict(ESCARP_TR("another program has changed the file"));
            }
            if (!m_storedRecords.empty()) {
                return makeConflict(m_storedRecords.front().checksum.hasSameFormat(m_newChecksum)
                                        ? ESCARP_TR("the file has been edited since Escarp wrote it")
                                        : ESCARP_TR("the file is an export in another format than \"%1\""));
            }
        }
        const bool isDocument = m_format.checksumLocation == ChecksumLocation::None;
        m_updatesInPlace =
            m_updatesInPlace || isDerived || (isSource && (isDocument || keepsRestOfFile())) || isLosslessReplacement();
        if (m_updatesInPlace) {
            return WriteAction::Update;
        }
        if (m_written.updateError) {
            Diagnostic cause = *m_written.updateError;
            const Location location = std::exchange(cause.location, {});
            return std::unexpected(withCause(
                {std::string(protectedFile), ESCARP_TR("the file cannot be updated in place"), {}, location}, cause));
        }
        if (m_isUnedited || (m_format.readSourceId != nullptr && m_format.readSourceId(m_existing) != 0)) {
            return makeConflict(ESCARP_TR("the file is a game's own map, and this level was not imported from it"));
        }
        return makeConflict(isDocument ? ESCARP_TR("the file exists with different content, which would be lost")
                                       : ESCARP_TR("the file has no checksum to show that it is an unedited export in "
                                                   "the format \"%1\""));
    }

    /// The record file to write with the output. Nothing if the format needs none, or it is up to date.
    std::optional<WritePlan::File> planRecordFile(const OverwriteOptions& options) const {
        const bool coversWholeFile = m_format.findManagedSection == nullptr;
        // Equal content does not make a file disposable that may be a game's own.
        const bool mayBeSource = m_isUnchanged && (m_written.sourceId != 0 || m_isUnedited);
        const bool isOwnOutput =
            coversWholeFile && (m_isOwnOutput || !(m_updatesInPlace || keepsRestOfFile() || mayBeSource));
        const std::vector<ChecksumRecord> records{{computeSectionChecksum(m_written.bytes, m_newChecksum), isOwnOutput,
                                                   isOwnOutput ? 0 : m_written.sourceId}};
        const bool isNeeded = coversWholeFile || options.isExportTarget || !m_recordFile.records.empty();
        if (!isNeeded || m_recordFile.path.isEmpty() || m_recordFile.records == records) {
            return std::nullopt;
        }
        return WritePlan::File{ExistingFile(m_recordFile.path), serializeRecord(records.front())};
    }

    OutputChecksum newChecksum() const { return m_newChecksum; }
    bool changesContent() const { return !m_isUnchanged; }
    bool updatesInPlace() const { return m_updatesInPlace; }

private:
    OutputChecksum computeSectionChecksum(std::string_view bytes, OutputChecksum fileChecksum) const {
        return m_format.findManagedSection != nullptr ? computeChecksum(m_format.findManagedSection(bytes), m_format)
                                                      : fileChecksum;
    }

    bool keepsRestOfFile() const { return m_written.updateError && m_written.updateError->code == sourceMismatch; }

    /// Whether the level was imported from the file as it is now, or was itself the last to change it.
    bool isDerivedFromExistingFile() const {
        if (m_written.sourceId == 0) {
            return false;
        }
        return m_written.updatesInPlace || (m_isOwnUpdate && (!m_written.updateError || keepsRestOfFile())) ||
               (m_format.readSourceId != nullptr && m_format.readSourceId(m_existing) == m_written.sourceId);
    }

    bool isLosslessReplacement() const {
        std::string buffer;
        return m_format.isLosslessReplacement != nullptr &&
               m_format.isLosslessReplacement(normalizeLineEndings(m_existing, buffer), m_written.bytes, m_context);
    }

    std::unexpected<Diagnostic> makeConflict(const char* messageTemplate) const {
        return failure(std::string(protectedFile), messageTemplate, {m_format.id});
    }

    std::string_view m_existing;
    const WrittenLevel& m_written;
    const Format& m_format;
    const WriteContext& m_context;
    OutputChecksum m_newChecksum;
    bool m_updatesInPlace;
    RecordFile m_recordFile;
    std::vector<ChecksumRecord> m_storedRecords;
    bool m_isUnchanged = false; ///< The new content equals the existing content.
    bool m_isUnedited = false;  ///< The existing content matches its checksum.
    bool m_isOwnOutput = false; ///< It is unedited, and all of it came from a writer.
    bool m_isOwnUpdate = false; ///< It is unedited since an update by a level with the same `sourceId`.
};

Result<void> addFileToPlan(WritePlan& plan, ExistingFile existing, WrittenLevel& written, const Format& format,
                           const OverwriteOptions& options, const WriteContext& context) {
    const Result<QByteArray> bytes = existing.read();
    if (!bytes) {
        return std::unexpected(bytes.error());
    }
    OverwriteDecision decision(viewOf(*bytes), existing.path(), written, format, context);
    const Result<WriteAction> action = decision.decide(options, existing);
    if (!action && !options.force && !plan.conflict) {
        plan.conflict = inFile(action.error(), existing.path());
    }
    plan.changesContent = plan.changesContent || decision.changesContent();
    plan.updatesInPlace = plan.updatesInPlace || decision.updatesInPlace();
    std::optional<WritePlan::File> recordFile = decision.planRecordFile(options);
    if (isEmbedded(format.checksumLocation)) {
        embedChecksum(written.bytes, decision.newChecksum(), format.checksumLocation);
    }
    plan.files.push_back({std::move(existing), std::move(written.bytes), action.value_or(WriteAction::Replace)});
    if (recordFile) {
        plan.files.push_back(std::move(*recordFile));
    }
    return {};
}

/// The main file vouches for this one, so the main file's verdict applies to both.
Result<void> addTrackedSidecarToPlan(WritePlan& plan, ExistingFile existing, std::string bytes) {
    return existing.read().transform([&](const QByteArray& oldBytes) {
        if (viewOf(oldBytes) != bytes) {
            const WriteAction action = oldBytes.isEmpty() ? WriteAction::Write : plan.files.front().action;
            plan.changesContent = true;
            plan.files.push_back({existing, std::move(bytes), std::max(action, WriteAction::Write)});
        }
    });
}

Result<QString> backUpExistingFile(ExistingFile& file) {
    return keepBackup(file.path(), viewOf(*file.read()), file.getContentHash(), file.modificationTime());
}

} // namespace

const Result<QByteArray>& ExistingFile::read() {
    if (!m_bytes) {
        m_modificationTime = QFileInfo(m_path).lastModified();
        m_bytes = checkRegularFile(m_path).value_or(0) > 0 ? readFile(m_path) : QByteArray();
    }
    return *m_bytes;
}

const QByteArray& ExistingFile::getContentHash() {
    if (m_contentHash.isEmpty()) {
        m_contentHash = computeContentHash(viewOf(read().value_or(QByteArray())));
    }
    return m_contentHash;
}

bool ExistingFile::hasChangedSinceRead() const {
    const QFileInfo file(m_path);
    return m_bytes && *m_bytes && file.isFile() &&
           (file.lastModified() != m_modificationTime || file.size() != (*m_bytes)->size());
}

Result<WritePlan> planWrite(ExistingFile existing, WrittenLevel written, const Format& format,
                            const OverwriteOptions& options, const WriteContext& context) {
    const QDir directory = getCanonicalDirectory(existing.path());
    WritePlan plan{.warnings = std::move(written.warnings)};
    Result<void> result = addFileToPlan(plan, std::move(existing), written, format, options, context);
    for (SidecarFile& sidecar : written.sidecarFiles) {
        result = result.and_then([&] {
            ExistingFile file(QDir::cleanPath(joinPath(directory, QString::fromStdString(sidecar.name))));
            if (sidecar.isTrackedByMainFile) {
                return addTrackedSidecarToPlan(plan, std::move(file), std::move(sidecar.bytes));
            }
            WrittenLevel output{std::move(sidecar.bytes)};
            return addFileToPlan(plan, std::move(file), output, {.id = format.id},
                                 {options.force, options.isExportTarget}, context);
        });
    }
    return result.transform([&] { return std::move(plan); });
}

Result<std::vector<Diagnostic>> commitWrite(WritePlan& plan) {
    if (plan.conflict) {
        return std::unexpected(*plan.conflict);
    }
    std::vector<Diagnostic> warnings = plan.warnings;
    std::vector<std::pair<QString, std::string_view>> outputs;
    for (WritePlan::File& file : plan.files) {
        const QString& path = file.existing.path();
        if (file.action == WriteAction::Skip) {
            continue;
        }
        if (file.existing.hasChangedSinceRead()) {
            return std::unexpected(
                inFile({std::string(protectedFile), ESCARP_TR("another program has changed the file")}, path));
        }
        if (file.action == WriteAction::Replace) {
            const Result<QString> backup = backUpExistingFile(file.existing);
            if (!backup) {
                const Diagnostic error{std::string(backupFailed), ESCARP_TR("the file was kept, as its backup failed")};
                return std::unexpected(withCause(inFile(error, path), backup.error()));
            }
            warnings.push_back(inFile({std::string(backupKept),
                                       ESCARP_TR("the previous content is kept as %1"),
                                       {QDir::toNativeSeparators(*backup).toStdString()}},
                                      path));
        }
        outputs.emplace_back(path, file.bytes);
    }
    return writeFiles(outputs).transform([&] {
        // After the write, so that no optional backup takes the disk space that the output needs.
        for (WritePlan::File& file : plan.files) {
            if (const auto backup = file.action == WriteAction::Update ? backUpExistingFile(file.existing) : QString();
                !backup) {
                const Diagnostic warning{std::string(backupFailed), ESCARP_TR("no backup was kept")};
                warnings.push_back(withCause(inFile(warning, file.existing.path()), backup.error()));
            }
        }
        return std::move(warnings);
    });
}

Result<std::vector<Diagnostic>> writeOutput(const QString& path, std::string bytes, const Format& format,
                                            const OverwriteOptions& options) {
    return planWrite(ExistingFile(path), {std::move(bytes)}, format, options).and_then([](WritePlan&& plan) {
        return commitWrite(plan);
    });
}

} // namespace escarp
