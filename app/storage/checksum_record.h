#pragma once

#include "app/storage/output_checksum.h"

#include <QString>

// The hidden file that holds the checksum of an export whose format has no room for one.
namespace escarp {

struct ChecksumRecord {
    OutputChecksum checksum{};
    /// False if Escarp only updated a file that holds other people's content too.
    bool isOwnOutput = false;
    std::uint64_t sourceId = 0; ///< Of the level that made the update.

    bool operator==(const ChecksumRecord&) const = default;
};

struct RecordFile {
    /// `.NAME.escarp-checksum` beside the output. Empty if a link or an unrelated file has that name.
    QString path{};
    /// Several after a merge conflict.
    std::vector<ChecksumRecord> records{};
};

RecordFile readRecordFile(const QString& outputPath);
std::string serializeRecord(const ChecksumRecord& record);

} // namespace escarp
