#include "app/storage/unity_project.h"

#include "app/storage/files.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <map>

namespace escarp {
namespace {

/// The `Assets` directory of the Unity project around `directory`: the one beside `ProjectSettings`, or else the
/// nearest.
QString findAssetsDirectory(QDir directory) {
    QString nearest;
    do {
        if (directory.dirName() == "Assets") {
            if (directory.exists("../ProjectSettings")) {
                return directory.path();
            }
            nearest = nearest.isEmpty() ? directory.path() : nearest;
        }
    } while (directory.cdUp());
    return nearest;
}

QStringList scriptMetaFiles(const QString& assetPath) {
    const QString name = "LevelData.cs.meta";
    const QDir directory = QFileInfo(assetPath).absoluteDir();
    if (directory.exists(name)) {
        return {directory.filePath(name)};
    }
    QStringList paths;
    if (const QString assets = findAssetsDirectory(directory); !assets.isEmpty()) {
        for (QDirIterator found(assets, {name}, QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
            // Unity ignores directories whose names end in a tilde.
            if (const QString path = found.next(); !path.mid(assets.size()).contains("~/")) {
                paths.push_back(path);
            }
        }
    }
    paths.sort();
    return paths;
}

} // namespace

Result<std::string> levelScriptGuid(const QString& assetPath) {
    const QRegularExpression guidLine(R"(^guid: *([0-9a-fA-F]{32})\s*$)", QRegularExpression::MultilineOption);
    std::map<std::string, std::string> pathsByGuid;
    for (const QString& path : scriptMetaFiles(assetPath)) {
        const auto text = readTextFile(path);
        if (!text) {
            return std::unexpected(text.error());
        }
        const QRegularExpressionMatch match = guidLine.match(QString::fromUtf8(*text));
        if (!match.hasMatch()) {
            return failure("unity-guid-needed", ESCARP_TR("%1 has no guid, so the script's guid has to be given"),
                           {path.toStdString()});
        }
        pathsByGuid.emplace(match.captured(1).toLower().toStdString(), path.toStdString());
    }
    if (pathsByGuid.size() > 1) {
        return failure("unity-guid-ambiguous", ESCARP_TR("%1 and %2 have different guids, so one has to be given"),
                       {pathsByGuid.begin()->second, pathsByGuid.rbegin()->second});
    }
    return pathsByGuid.empty() ? std::string() : pathsByGuid.begin()->first;
}

} // namespace escarp
