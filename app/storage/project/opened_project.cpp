#include "app/storage/project/opened_project.h"

#include "app/storage/content_hash.h"
#include "app/storage/files.h"
#include "app/storage/level_files.h"
#include "app/storage/paths.h"
#include "core/formats/format_error.h"

#include <QRegularExpression>

namespace escarp {
namespace {

/// Orders `level-2` before `level-10`, in every locale.
QString makeNaturalSortKey(const QString& name) {
    constexpr int digitCount = 20;
    static const QRegularExpression runs("([0-9]+)|[^0-9]+");
    QString key;
    for (const QRegularExpressionMatch& run : runs.globalMatch(name)) {
        key += run.hasCaptured(1) ? run.captured().rightJustified(digitCount, '0') : run.captured().toCaseFolded();
    }
    return key + '/' + name;
}

/// Appends the level files in `directory`, and then those of its subdirectories. Skips hidden entries and links to
/// directories. Each entry decrements `remainingEntryCount`.
void appendLevelFiles(const QDir& directory, QStringList& paths, qsizetype& remainingEntryCount) {
    constexpr qsizetype entriesPerDirectory = 5;
    const QFileInfoList entries =
        directory.entryInfoList({"*.escarp"}, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot, QDir::NoSort);
    remainingEntryCount -= entries.size() + entriesPerDirectory;
    if (remainingEntryCount < 0) {
        throwFormatError("count-limit",
                         ESCARP_TR("\"levels\" covers too many directories; list those that hold levels"));
    }
    std::map<std::pair<bool, QString>, QFileInfo> sorted;
    for (const QFileInfo& entry : entries) {
        sorted.emplace(std::pair(entry.isDir(), makeNaturalSortKey(entry.fileName().remove(".escarp"))), entry);
    }
    for (const auto& [key, entry] : sorted) {
        if (!entry.isDir()) {
            paths << entry.filePath();
        } else if (!entry.isSymLink()) {
            appendLevelFiles(entry.filePath(), paths, remainingEntryCount);
        }
    }
}

OpenedProject resolveProject(const QString& path, const QByteArray& bytes) {
    OpenedProject project{QString::fromStdString(getAssetPath(path)), computeFileHash(path),
                          valueOrThrow(readProjectFile(viewOf(bytes)))};
    qsizetype remainingEntryCount = 300'000;
    for (const std::string& entry : project.file.levels) {
        if (const QString entryPath = project.resolvePath(entry); QFileInfo(entryPath).isDir()) {
            appendLevelFiles(entryPath, project.levelPaths, remainingEntryCount);
        } else if (QFileInfo(entryPath).suffix().isEmpty()) {
            project.warnings.push_back(
                inFile({"missing-directory", ESCARP_TR("there is no directory \"%1\""), {entry}}, path));
        } else {
            project.levelPaths << entryPath;
        }
    }
    project.levelPaths.removeDuplicates();
    if (project.levelPaths.size() > maxProjectLevelCount) {
        throwFormatError("count-limit", ESCARP_TR("the project has %1 levels, and the limit is %2"),
                         {std::to_string(project.levelPaths.size()), std::to_string(maxProjectLevelCount)});
    }
    for (const std::string& entry : project.file.assets) {
        if (!QFileInfo(project.resolvePath(entry)).isDir()) {
            project.warnings.push_back(
                inFile({"missing-directory", ESCARP_TR("there is no directory \"%1\""), {entry}}, path));
        }
    }
    return project;
}

} // namespace

QString OpenedProject::getName() const {
    return QFileInfo(path).completeBaseName();
}

QString OpenedProject::resolvePath(const std::string& relativePath) const {
    return QDir::cleanPath(joinPath(QFileInfo(path).dir(), QString::fromStdString(relativePath)));
}

QString OpenedProject::getRelativePath(const QString& absolutePath) const {
    return QFileInfo(path).dir().relativeFilePath(absolutePath);
}

QString OpenedProject::getRulesPath() const {
    return file.rulesFile.empty() ? QString() : resolvePath(file.rulesFile);
}

int OpenedProject::findLevelIndex(const QString& levelPath) const {
    const QFileInfo level(levelPath);
    const QString name = '/' + level.fileName();
    const auto found = std::ranges::find_if(levelPaths, [&](const QString& other) {
        return other == levelPath ||
               (other.endsWith(name, Qt::CaseInsensitive) && level.exists() && QFileInfo(other) == level);
    });
    return found == levelPaths.end() ? -1 : static_cast<int>(found - levelPaths.begin());
}

std::vector<ExportTarget> OpenedProject::listDefaultTargets(const QString& levelPath,
                                                            const std::vector<ExportTarget>& levelTargets) const {
    const QFileInfo level(levelPath);
    const QString stemPath = getRelativePath(level.path() + '/' + level.completeBaseName());
    std::vector<ExportTarget> targets;
    for (const ExportTarget& target : file.exports) {
        if (!std::ranges::contains(levelTargets, target.format, &ExportTarget::format)) {
            QStringList parts = QString::fromStdString(target.path).split("{path}");
            const QString expanded = parts.replaceInStrings("{name}", level.completeBaseName()).join(stemPath);
            targets.push_back({resolvePath(expanded.toStdString()).toStdString(), target.format});
        }
    }
    return targets;
}

bool isProjectPath(const QString& path) {
    return path.endsWith(QLatin1StringView(projectFileExtension.data(), projectFileExtension.size()),
                         Qt::CaseInsensitive);
}

Result<OpenedProject> openProject(const QString& path) {
    return checkRegularFile(path)
        .and_then([&](qint64 /*size*/) { return readTextFile(path); })
        .and_then(
            [&](const QByteArray& bytes) { return catchFormatError([&] { return resolveProject(path, bytes); }); })
        .transform_error([&](Diagnostic error) { return inFile(std::move(error), path); });
}

std::vector<OpenedProject> listEnclosingProjects(const QString& levelPath) {
    std::vector<OpenedProject> projects;
    const QString pattern = '*' + QLatin1StringView(projectFileExtension.data(), projectFileExtension.size());
    QDir directory = getCanonicalDirectory(levelPath);
    do {
        for (const QFileInfo& file : directory.entryInfoList({pattern}, QDir::Files, QDir::Name)) {
            if (auto project = openProject(file.filePath())) {
                projects.push_back(std::move(*project));
            }
        }
    } while (!directory.isRoot() && directory.cdUp());
    return projects;
}

std::optional<OpenedProject> findProjectOfLevel(const QString& levelPath) {
    for (OpenedProject& project : listEnclosingProjects(levelPath)) {
        if (project.findLevelIndex(levelPath) >= 0) {
            return std::move(project);
        }
    }
    return std::nullopt;
}

Result<OpenedProject> saveProject(const QString& path, const ProjectFile& file, const OverwriteOptions& options) {
    return writeProjectFile(file)
        .and_then(
            [&](std::string&& bytes) { return writeOutput(path, std::move(bytes), makeDocumentFormat(), options); })
        .and_then([&](const std::vector<Diagnostic>& /*backupWarnings*/) { return openProject(path); });
}

} // namespace escarp
