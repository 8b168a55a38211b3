#include "app/storage/export_targets.h"

#include "app/storage/files.h"
#include "app/storage/paths.h"
#include "core/formats/format.h"
#include "core/model/exported_objects.h"

#include <QDir>
#include <QFileInfo>

namespace escarp {
namespace {

/// `path` relative to the level's directory, with every link followed. Empty if a link is dangling or `levelPath` is
/// empty.
QString resolveRelativePath(const QString& path, const QString& levelPath) {
    if (levelPath.isEmpty()) {
        return {};
    }
    QFileInfo ancestor(path);
    QString suffix;
    while (!ancestor.exists()) {
        if (ancestor.isSymLink() || ancestor.path() == ancestor.filePath()) {
            return {};
        }
        suffix.prepend('/' + ancestor.fileName());
        ancestor.setFile(ancestor.path());
    }
    return QDir(rulesPathOf(".", levelPath))
        .relativeFilePath(QDir::cleanPath(getCanonicalPath(ancestor.filePath()) + suffix));
}

bool staysInDirectory(const QString& relativePath) {
    return !relativePath.isEmpty() && QDir::isRelativePath(toFileSystemPath(relativePath)) &&
           !relativePath.startsWith("../") && relativePath != "..";
}

Result<const Format*> findTargetFormat(const ExportTarget& target) {
    const QString path = QString::fromStdString(target.path);
    return formatForPath(path, {target.format}).and_then([&](const Format* format) -> Result<const Format*> {
        if (format->id == levelFormatId) {
            return std::unexpected(inFile({"bad-target", ESCARP_TR("a level file cannot be an export target")}, path));
        }
        return format;
    });
}

/// A map format can hold all of a level, but a target is for the game. An object that affects tiles stays.
void removeDesignerContent(Level& level) {
    level.settings.referenceImage.reset();
    for (const auto& [id, object] : GameObjects(level.objects)) {
        if (!isExportedObject(level, object) && findObjectType(level, object)->effects.empty()) {
            level.objects.erase(id);
        }
    }
}

Result<LevelWritePlan> planExport(Level level, const ExportTarget& target, WriteOptions options) {
    const QString path = QString::fromStdString(target.path);
    level.settings.exports.clear();
    if (std::string& rules = level.settings.rulesFile; !rules.empty()) {
        rules = rulesFileFor(QString::fromStdString(rules), path);
    }
    options.format = target.format;
    options.overwrite.isExportTarget = true;
    return findTargetFormat(target).and_then([&](const Format* format) {
        if (format->update) {
            removeDesignerContent(level);
        }
        return planLevelWrite(level, path, options);
    });
}

} // namespace

void anchorTargets(Level& level, const QString& levelPath) {
    for (ExportTarget& target : level.settings.exports) {
        target.path = rulesPathOf(target.path, levelPath).toStdString();
    }
}

void rebaseTargets(Level& level, const QString& levelPath) {
    for (ExportTarget& target : level.settings.exports) {
        target.path =
            QDir(rulesPathOf(".", levelPath)).relativeFilePath(QString::fromStdString(target.path)).toStdString();
    }
}

bool isInLevelDirectory(const QString& path, const QString& levelPath) {
    return staysInDirectory(resolveRelativePath(path, levelPath));
}

Result<void> checkTargetIsHarmless(const ExportTarget& target, const QString& levelPath) {
    return findTargetFormat(target).and_then([&](const Format* format) -> Result<void> {
        const QString path = QString::fromStdString(target.path);
        const auto makeError = [&](const char* reason) {
            return std::unexpected(inFile({std::string(targetHeld), reason}, path));
        };
        const QString relativePath = resolveRelativePath(path, levelPath);
        if (!staysInDirectory(relativePath)) {
            return makeError(ESCARP_TR("it is outside the level's folder"));
        }
        if (relativePath.startsWith('.') || relativePath.contains("/.") || relativePath.contains(QChar::Null)) {
            return makeError(ESCARP_TR("it is hidden, or in a hidden folder"));
        }
        if (!format->hasExtension('.' + QFileInfo(toFileSystemPath(relativePath)).suffix().toLower().toStdString())) {
            return makeError(ESCARP_TR("its name has the ending of another kind of file"));
        }
        return {};
    });
}

Result<TargetStatus> checkTarget(const Level& level, const ExportTarget& target, const WriteOptions& options) {
    return planExport(level, target, options).transform([](const WritePlan& plan) {
        return TargetStatus{plan.changesContent, plan.warnings, plan.conflict};
    });
}

Result<TargetStatus> refreshTarget(const Level& level, const ExportTarget& target, const QString& levelPath,
                                   const WriteOptions& options, const WorkProgress* progress) {
    const QString path = QString::fromStdString(target.path);
    return planExport(level, target, options).and_then([&](WritePlan&& plan) -> Result<TargetStatus> {
        if (progress != nullptr && progress->cancelled()) {
            return failure("cancelled", ESCARP_TR("the export was cancelled"));
        }
        // Version control keeps no empty directory.
        if (plan.changesContent && isInLevelDirectory(path, levelPath)) {
            QDir().mkpath(QFileInfo(path).path());
        }
        return commitWrite(plan).transform([&](std::vector<Diagnostic>&& warnings) {
            return TargetStatus{plan.files.front().action != WritePlan::Action::Skip || plan.changesContent,
                                std::move(warnings)};
        });
    });
}

} // namespace escarp
