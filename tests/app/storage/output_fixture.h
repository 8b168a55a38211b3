#pragma once

#include "app/storage/application_formats.h"
#include "app/storage/backups.h"
#include "app/storage/level_files.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

#include <ranges>

namespace escarp::test {

inline QByteArray readFixture(const QString& name) {
    return contentsOf(ESCARP_SOURCE_DIR "/tests/app/storage/fixtures/" + name);
}

/// Two levels that differ in every format's output, and share no cell.
inline Level makeOldLevel() {
    return levelFromRows({"12", "34"});
}

inline Level makeNewLevel() {
    Level level = levelFromRows({"~~~", "#~5"});
    level.rules.terrains[0].traversal.everyone.cost = Cost::points(7);
    return level;
}

inline WriteOptions makeWriteOptions(const QString& formatId, const OverwriteOptions& overwrite = {}) {
    return {formatId.toStdString(), std::string(32, 'a'), overwrite};
}

inline QStringList listWriterIds() {
    QStringList ids;
    for (const Format* const format : getApplicationFormats().listWriters()) {
        ids << QString::fromStdString(format->id);
    }
    return ids;
}

inline const Format& getWriter(const QString& formatId) {
    return *getApplicationFormats().findWriter(formatId.toStdString()).value();
}

inline QString makeFileName(const QString& formatId) {
    return "out" + QString::fromStdString(getWriter(formatId).extensions[0]);
}

/// By name, hidden files included.
inline QMap<QString, QByteArray> readAllFiles(const TemporaryDirectory& directory) {
    QMap<QString, QByteArray> files;
    for (const QString& name : QDir(directory.path({})).entryList(QDir::Files | QDir::Hidden)) {
        files[name] = directory.read(name);
    }
    return files;
}

inline QByteArrayList readBackups(const QString& path) {
    QByteArrayList contents;
    for (const Backup& backup : allBackups()) {
        if (backup.original == backupKeyOf(path)) {
            contents << contentsOf(backup.file);
        }
    }
    return contents;
}

} // namespace escarp::test
