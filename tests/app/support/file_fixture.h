#pragma once

#include "app/storage/backups.h"
#include "app/storage/level_files.h"
#include "app/storage/save_file.h"
#include "tests/app/support/workspace_fixture.h"
#include "tests/support/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

/// A desk that keeps what it was told about files.
struct FileFixture : WorkspaceFixture {
    FileController& files = workspace.files;

    FileTasks& tasks = workspace.fileTasks;
    QString told; ///< The latest notice.

    explicit FileFixture(const QStringList& paths = {}) : WorkspaceFixture({}) {
        QObject::connect(&files, &FileController::reported,
                         [this](const QString& outcome, const QStringList& warnings) {
                             told = outcome + '\n' + warnings.join('\n');
                         });
        for (const QString& path : paths) {
            files.open(path);
        }
    }

    void raise(Cell cell = {}) { click(ToolId::Raise, cell); }
    void recolour() {
        Rules rules = level().rules;
        rules.terrains[0].colour = 0x123456;
        changeRules(rules);
    }
    void changeRules(const Rules& rules) {
        documents.active().edit({}, [&](Transaction& edit) {
            edit.setRules(rules);
            return Result<void>{};
        });
    }
};

inline Rules rulesWithMove(int points) {
    Rules rules = plainRules();
    rules.unitTypes[0].move = Cost::points(points);
    return rules;
}

/// Writes a level, making folders as needed, and gives its path. With `rulesFile`, that is written too.
inline QString stored(const TemporaryDirectory& scratch, const QString& name, Level level,
                      const std::string& rulesFile = {}) {
    QString path = QFileInfo::exists(scratch.path(name)) ? scratch.path(name) : scratch.write(name, {});
    level.settings.rulesFile = rulesFile;
    if (!replaceLevelFile(level, path) ||
        (!rulesFile.empty() && !replaceRulesFile(level.rules, rulesPathOf(rulesFile, path)))) {
        qFatal("cannot write %s", qPrintable(path));
    }
    return path;
}

/// The height of tile 0,0 in a file.
inline int heightIn(const QString& path) {
    return openLevel(path).value().level.board.at({0, 0}).height;
}

/// The latest first. Backups of different files that were kept in one millisecond have no set order.
inline std::vector<Backup> backupsOf(const QString& path) {
    std::vector<Backup> backups = allBackups();
    std::erase_if(backups, [&](const Backup& backup) { return backup.original != backupKeyOf(path); });
    return backups;
}

inline QList<int> heightsInBackupsOf(const QString& path) {
    QList<int> heights;
    for (const Backup& backup : backupsOf(path)) {
        heights << heightIn(backup.file);
    }
    return heights;
}

} // namespace escarp::test
