#include "app/storage/checksum_record.h"

#include "app/storage/content_hash.h"
#include "app/storage/paths.h"

#include <QRegularExpression>

#include <format>

namespace escarp {

RecordFile readRecordFile(const QString& outputPath) {
    constexpr qint64 maxRecordFileSize = 4096;
    const QFileInfo output(outputPath);
    const QFileInfo target(output.isSymLink() ? output.symLinkTarget() : outputPath);
    RecordFile file{joinPath(getCanonicalDirectory(target.filePath()), '.' + target.fileName() + ".escarp-checksum")};
    const QFileInfo info(file.path);
    if (info.isSymLink() || (info.exists() && (!info.isFile() || info.size() > maxRecordFileSize))) {
        return {};
    }
    const QRegularExpression pattern("escarp-checksum ([0-9a-f]{16}) (created|updated)(?: ([0-9a-f]{16}))?");
    for (const QRegularExpressionMatch& match : pattern.globalMatch(QString::fromUtf8(readRegularFile(file.path)))) {
        file.records.push_back({*OutputChecksum::parseHex(match.captured(1).toStdString()),
                                match.captured(2) == "created", match.captured(3).toULongLong(nullptr, 16)});
    }
    return file.records.empty() && info.size() > 0 ? RecordFile{} : file;
}

std::string serializeRecord(const ChecksumRecord& record) {
    const std::string source = record.sourceId == 0 ? "" : std::format(" {:016x}", record.sourceId);
    return "escarp-checksum " + record.checksum.toHex() + (record.isOwnOutput ? " created" : " updated") + source +
           '\n';
}

} // namespace escarp
