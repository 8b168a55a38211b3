#include "app/storage/sample_files.h"

#include "app/storage/files.h"
#include "app/storage/user_directories.h"

#include <QCryptographicHash>
#include <QDirIterator>

#include <map>

namespace escarp {

Result<QString> installSampleAssets(const QString& resourcePath) {
    const QFileInfo level(resourcePath);
    std::map<QString, QByteArray> files;
    const QDir samples(":/samples");
    for (QDirIterator entry(samples.filePath(level.completeBaseName()), QDir::Files, QDirIterator::Subdirectories);
         entry.hasNext();) {
        const QString path = entry.next();
        files[samples.relativeFilePath(path)] = readFile(path).value_or(QByteArray());
    }
    if (files.empty()) {
        return resourcePath;
    }
    // Each version of the art has its own directory, so levels that were saved from an earlier one keep their tiles.
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const auto& [name, bytes] : files) {
        hash.addData(bytes);
    }
    const QDir directory(getDataDirectory() + "/samples/" + hash.result().toHex().left(8));
    for (const auto& [name, bytes] : files) {
        if (const QFileInfo target(directory.filePath(name)); !target.exists()) {
            directory.mkpath(target.path());
            if (auto written = writeFile(target.filePath(), viewOf(bytes)); !written) {
                return std::unexpected(written.error());
            }
        }
    }
    return directory.filePath(samples.relativeFilePath(resourcePath));
}

} // namespace escarp
