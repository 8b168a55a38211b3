#include "app/storage/backups.h"

#include "app/storage/content_hash.h"
#include "app/storage/files.h"
#include "app/storage/paths.h"
#include "app/storage/user_directories.h"

#include <QDir>

#include <algorithm>
#include <array>

namespace escarp {
namespace {

/// Each file has a directory of backups, named KEPT-SAVED-HASH.EXTENSION. This file beside them holds its path.
constexpr const char* backupLabel = "original.txt";

std::vector<Backup> listBackups(const QDir& directory) {
    const QString original = QString::fromUtf8(readRegularFile(directory.filePath(backupLabel)));
    std::vector<Backup> backups;
    for (const QFileInfo& file : directory.entryInfoList({"*-*-*"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const auto time = [&](int part) {
            return QDateTime::fromMSecsSinceEpoch(file.fileName().section('-', part, part).toLongLong());
        };
        backups.push_back({file.filePath(), original, time(0), time(1), file.size()});
    }
    return backups;
}

} // namespace

QString backupKeyOf(const QString& path) {
    return QFileInfo::exists(path) ? getCanonicalPath(path) : path;
}

Result<QString> keepBackup(const QString& original, std::string_view bytes, const QByteArray& contentHash,
                           const QDateTime& saved) {
    const QString real = backupKeyOf(original);
    const QDir directory(getPrivateDirectory("backups") + '/' + computeDigest(viewOf(real.toUtf8())));
    directory.mkpath(".");
    const std::vector<Backup> earlier = listBackups(directory);
    // Later than the last one, even within a millisecond or after the clock was put back.
    const qint64 kept = std::max(QDateTime::currentMSecsSinceEpoch(),
                                 earlier.empty() ? 0 : earlier.front().kept.toMSecsSinceEpoch() + 1);
    constexpr int maxExtensionLength = 32;
    const QString extension = QFileInfo(original).suffix().toLower().left(maxExtensionLength);
    const QString tail = '-' + QString::fromLatin1(contentHash) + (extension.isEmpty() ? "" : '.' + extension);
    QString path =
        directory.filePath(QString("%1-%2").arg(kept).arg(std::max<qint64>(saved.toMSecsSinceEpoch(), 0)) + tail);
    const auto same = std::ranges::find_if(earlier, [&](const Backup& backup) { return backup.file.endsWith(tail); });
    if (same != earlier.end() && QFile::rename(same->file, path)) {
        return path;
    }
    return (earlier.empty() ? writeFile(directory.filePath(backupLabel), viewOf(real.toUtf8())) : Result<void>{})
        .and_then([&] { return writeFile(path, bytes); })
        .transform([&] {
            for (const Backup& backup : surplusBackups(listBackups(directory))) {
                QFile::remove(backup.file);
            }
            return path;
        });
}

std::vector<Backup> allBackups() {
    std::vector<Backup> backups;
    for (const QFileInfo& directory :
         QDir(getPrivateDirectory("backups")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        std::ranges::move(listBackups(directory.filePath()), std::back_inserter(backups));
    }
    std::ranges::sort(backups, std::greater<>(), &Backup::kept);
    return backups;
}

std::vector<Backup> surplusBackups(const std::vector<Backup>& backups) {
    constexpr int countPerTier = 10;
    constexpr int minCount = 3;
    constexpr qint64 maxTotalBytes = qint64{256} << 20U;
    std::vector<Backup> surplus;
    int count = 0;
    qint64 bytes = 0;
    QDateTime last;
    for (const Backup& backup : backups) {
        const bool newDay = backup.kept.date() != last.date();
        const bool newHour = newDay || backup.kept.time().hour() != last.time().hour();
        const std::array isKeptByTier{true, newHour, newDay, false};
        if (count < minCount || (isKeptByTier.at(count / countPerTier) && bytes + backup.size <= maxTotalBytes)) {
            ++count;
            bytes += backup.size;
            last = backup.kept;
        } else {
            surplus.push_back(backup);
        }
    }
    return surplus;
}

} // namespace escarp
