#include "app/storage/format_contexts.h"

#include "app/storage/asset_files.h"
#include "app/storage/files.h"
#include "app/storage/paths.h"
#include "app/storage/scripts/active_scripts.h"
#include "app/storage/system_fonts.h"
#include "app/storage/unity_project.h"

#include <QFileInfo>

namespace escarp {

Result<std::string> readNamedFile(const QString& path, qint64& bytesLeft) {
    const auto size = checkRegularFile(path);
    if (!size) {
        return std::unexpected(size.error());
    }
    if (*size > bytesLeft) {
        return failure("file-limit", ESCARP_TR("the files that one level names may have %1 MiB in all"),
                       {std::to_string(limits::namedFileBytes >> 20U)});
    }
    bytesLeft -= *size;
    return readTextFile(path).transform(&QByteArray::toStdString);
}

std::string getAssetDirectory(const QString& path) {
    return getCanonicalDirectory(path).absolutePath().toStdString();
}

ReadContext makeReadContext(const QString& path, qint64& bytesLeft) {
    return {
        .resolve = [path,
                    &bytesLeft](const std::string& name) { return readNamedFile(rulesPathOf(name, path), bytesLeft); },
        .resolveDirectory =
            [path](const std::string& name) {
                return getAssetDirectory(name.empty() ? path : rulesPathOf(name, path));
            },
        .listDirectory =
            [path](const std::string& name) {
                const QDir directory(rulesPathOf(name.empty() ? "." : name, path));
                std::vector<std::string> names;
                for (const QString& entry :
                     directory.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name)) {
                    names.push_back(entry.toStdString());
                }
                return names;
            },
    };
}

WriteContext makeWriteContext(ExistingFile& existing, const WriteOptions& options) {
    const QString path = existing.path();
    return {
        .name = QFileInfo(path).completeBaseName().toStdString(),
        .readExisting = [&existing] { return existing.read().transform(&QByteArray::toStdString); },
        .findUnityScriptGuid = [=]() -> Result<std::string> {
            return options.unityScriptGuid.empty() ? levelScriptGuid(path) : options.unityScriptGuid;
        },
        .readSibling = [=](const std::string& name) -> Result<std::string> {
            const QDir directory = getCanonicalDirectory(path);
            const QFileInfo file(joinPath(directory, QString::fromStdString(name)));
            // The user consents to the output's path, and never sees the names of its sidecar files.
            if (file.isSymLink() && QDir(file.canonicalPath()) != directory) {
                return failure("cannot-write", ESCARP_TR("it is outside the level's folder"));
            }
            qint64 bytesLeft = limits::namedFileBytes;
            return file.exists() || file.isSymLink() ? readNamedFile(file.filePath(), bytesLeft) : std::string();
        },
        .findFont = findSystemFont,
        .assets = createAssetSource(),
        .directory = getAssetDirectory(path),
        .runProjectChecks =
            [](const Level& level, std::vector<Problem>& problems) {
                if (const auto scripts = getActiveScripts()) {
                    scripts->runChecks(level, problems);
                }
            },
    };
}

} // namespace escarp
