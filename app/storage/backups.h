#pragma once

#include "core/base/diagnostic.h"

#include <QDateTime>

namespace escarp {

struct Backup {
    QString file{};
    QString original{};
    QDateTime kept{};  ///< When it last became a backup.
    QDateTime saved{}; ///< When its content was written.
    qint64 size = 0;

    bool holdsLevel() const { return file.endsWith(".escarp"); }
    bool holdsRules() const { return file.endsWith(".escarp-rules"); }
};

/// The `original` of a file's backups: its path with every link followed.
QString backupKeyOf(const QString& path);

/// Adds `bytes` to the backups of `original`, once, and removes those that are then `surplusBackups`. Returns
/// the path of the backup.
Result<QString> keepBackup(const QString& original, std::string_view bytes, const QByteArray& contentHash,
                           const QDateTime& saved = QDateTime::currentDateTime());
/// Of every file, the latest to be kept first.
std::vector<Backup> allBackups();
/// Of one file's backups, in that order: all but the last ten, the last of ten earlier hours and of ten earlier days,
/// as far as 256 MiB reach. The last three always stay.
std::vector<Backup> surplusBackups(const std::vector<Backup>& backups);

} // namespace escarp
