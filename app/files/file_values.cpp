#include "app/files/file_values.h"

#include "app/storage/file_value_paths.h"

#include <QDir>

namespace escarp {

QString getValueBasePath(const LevelDocument& document) {
    for (const QString& path : {document.fileState().valueBasePath, document.origin().path}) {
        if (!path.isEmpty()) {
            return path;
        }
    }
    return document.fileState().copyOf;
}

Level rebaseFileValues(Level level, const LevelDocument& document, const QString& levelPath) {
    const QString basePath = getValueBasePath(document);
    if (!levelPath.isEmpty() &&
        (!document.fileState().valueBasePath.isEmpty() || !isSameDirectory(basePath, levelPath))) {
        rebaseFileValues(level, basePath, levelPath);
    }
    return level;
}

Level rebaseFileValuesForExport(Level level, const LevelDocument& document) {
    level = rebaseFileValues(std::move(level), document, document.origin().path);
    localizeSharedFileValues(level, document.origin().path);
    return level;
}

void retainValueBasePath(LevelDocument& document, const QString& newPath) {
    if (const QString basePath = getValueBasePath(document); !isSameDirectory(basePath, newPath)) {
        document.fileState().valueBasePath = basePath.isEmpty() ? newPath : basePath;
    }
}

QString toDisplayedPath(const LevelDocument& document, const QString& storedPath) {
    const QString& basePath = document.fileState().valueBasePath;
    return basePath.isEmpty() ? storedPath : rebaseFilePath(storedPath, basePath, document.origin().path);
}

QString toStoredPath(const LevelDocument& document, const QString& path) {
    const QString basePath = getValueBasePath(document);
    const QString normalized = QDir::fromNativeSeparators(path);
    return basePath.isEmpty() ? normalized : rebaseFilePath(normalized, document.origin().path, basePath);
}

} // namespace escarp
