#include "app/storage/platform_files.h"

#include <QFileInfo>

#ifdef Q_OS_MACOS
#include <mach-o/dyld.h>
#endif

namespace escarp {

QString getProgramPath() {
#ifdef Q_OS_MACOS
    return QFileInfo(QFile::decodeName(_dyld_get_image_name(0))).canonicalFilePath();
#else
    return QFileInfo("/proc/self/exe").canonicalFilePath();
#endif
}

QString restoreStoredSpelling(const QString& path) {
    return path;
}

bool canOpenHandleBlockRename() {
    return false;
}

bool isHeldOpen(const QString& /*path*/) {
    return false;
}

} // namespace escarp
