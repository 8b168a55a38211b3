#include "app/storage/paths.h"

#include "app/storage/files.h"
#include "app/storage/network_paths.h"
#include "app/storage/platform_files.h"

#include <utf8cpp/utf8.h>

namespace escarp {
namespace {

/// Windows allows neither bracket in a name.
constexpr const char* blockedPathPrefix = "/<blocked>/";

} // namespace

QString decodeArgument(std::string_view argument) {
    QString text;
    while (true) {
        const auto validLength = utf8::find_invalid(argument.begin(), argument.end()) - argument.begin();
        text += QString::fromUtf8(QByteArrayView(argument).first(validLength));
        if (validLength == std::ssize(argument)) {
            return text;
        }
        text += QChar::ReplacementCharacter;
        text += QString::number(static_cast<unsigned char>(argument[validLength]), 16).toUpper();
        argument.remove_prefix(validLength + 1);
    }
}

QString toFileSystemPath(const QString& path) {
    return path.startsWith(':') ? "./" + path : path;
}

QString joinPath(const QDir& directory, const QString& path) {
#ifdef Q_OS_WIN
    if (namesUnknownHost(path)) {
        return blockedPathPrefix + QDir::fromNativeSeparators(path).remove("..");
    }
#endif
    return directory.absoluteFilePath(toFileSystemPath(path));
}

QString getCanonicalPath(const QString& path) {
    const QString canonical = QFileInfo(path).canonicalFilePath();
    allowNetworkHost(canonical); // The call above has already connected to it.
    return canonical.isEmpty() ? canonical : restoreStoredSpelling(canonical);
}

QDir getCanonicalDirectory(const QString& path) {
    const QFileInfo file(path);
    const QString canonical = file.exists() ? QFileInfo(getCanonicalPath(path)).path() : getCanonicalPath(file.path());
    return canonical.isEmpty() ? file.absoluteDir() : QDir(canonical);
}

Result<void> checkPath(const QString& path) {
    if (path.contains(blockedPathPrefix)) {
        return std::unexpected(inFile(createUnknownHostError(), "//" + path.section(blockedPathPrefix, 1)));
    }
    constexpr int maxLinkDepth = 128; // As in QSaveFile.
    QString resolved = QFileInfo(path).absoluteFilePath();
    for (int depth = 0; depth < maxLinkDepth && !resolved.isEmpty(); ++depth) {
        // A name that exists with U+FFFD in it was decoded correctly.
        const qsizetype index = resolved.lastIndexOf(QChar::ReplacementCharacter);
        if (index >= 0 && !QFileInfo::exists(resolved.left(resolved.indexOf('/', index)))) {
            return std::unexpected(
                inFile({"path-not-utf-8",
                        ESCARP_TR("the path \"%1\" is not valid UTF-8; rename the file or directory"),
                        {QDir::toNativeSeparators(resolved).toStdString()}},
                       path));
        }
        resolved = QFileInfo(resolved).symLinkTarget();
    }
    return {};
}

} // namespace escarp
