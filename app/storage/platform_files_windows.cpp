#include "app/storage/platform_files.h"

#include <QDir>

#include <qt_windows.h>

namespace escarp {
namespace {

/// With the prefix that lifts the limit of 260 characters.
std::wstring toExtendedPath(const QString& path) {
    const QString absolutePath = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const QString prefixed = absolutePath.startsWith("//") ? "//?/UNC" + absolutePath.mid(1) : "//?/" + absolutePath;
    return QDir::toNativeSeparators(prefixed).toStdWString();
}

} // namespace

QString getProgramPath() {
    std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), UNICODE_STRING_MAX_CHARS));
    return QDir::fromNativeSeparators(QString::fromStdWString(path));
}

// GetFinalPathNameByHandle would also replace a mapped or substituted drive, and so break relative paths within it.
QString restoreStoredSpelling(const QString& path) {
    const int rootSegmentCount = path.startsWith("//") ? 4 : 1; // `//host/share` or `C:`.
    const QStringList segments = path.split('/');
    QString restored = segments.mid(0, rootSegmentCount).join('/');
    for (const QString& segment : segments.mid(rootSegmentCount)) {
        restored += '/';
        WIN32_FIND_DATAW entry{};
        const HANDLE search = segment.isEmpty() ? INVALID_HANDLE_VALUE
                                                : FindFirstFileW(toExtendedPath(restored + segment).c_str(), &entry);
        if (search == INVALID_HANDLE_VALUE) { // Its directory may not be listed.
            restored += segment;
        } else {
            restored += QString::fromWCharArray(entry.cFileName);
            FindClose(search);
        }
    }
    return restored;
}

bool canOpenHandleBlockRename() {
    return true;
}

bool isHeldOpen(const QString& path) {
    const HANDLE file = CreateFileW(toExtendedPath(path).c_str(), DELETE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(file);
    return false;
}

} // namespace escarp
