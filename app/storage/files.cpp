#include "app/storage/files.h"

#include "app/storage/file_dependencies.h"
#include "app/storage/paths.h"
#include "app/storage/platform_files.h"
#include "core/base/limits.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <csignal>
#include <list>
#include <thread>

namespace escarp {
namespace {

constexpr const char* fileInUse = "file-in-use";

std::unexpected<Diagnostic> fileFailure(const QString& path, const char* code, const char* message,
                                        const QString& argument = {}) {
    return std::unexpected(inFile({code, message, {argument.toStdString()}}, path));
}

std::unexpected<Diagnostic> tooLarge(const QString& path) {
    return fileFailure(path, "file-limit", ESCARP_TR("the file is larger than the limit of %1 MiB"),
                       QString::number(limits::fileBytes >> 20U));
}

/// A write that falls short gives no cause. The next one does.
bool writeWhole(QSaveFile& file, QByteArrayView bytes) {
    for (qint64 written = 0; !bytes.isEmpty(); bytes = bytes.sliced(written)) {
        written = file.write(bytes.data(), bytes.size());
        if (written <= 0) {
            return false;
        }
    }
    return true;
}

Result<void> checkReplaceable(const QString& path, std::size_t byteCount) {
    if (byteCount > limits::fileBytes) {
        return tooLarge(path);
    }
    if (auto checked = checkPath(path); !checked) {
        return checked;
    }
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        return fileFailure(path, "cannot-write", ESCARP_TR("cannot write here: it is a directory or a device"));
    }
    if (isHeldOpen(path)) {
        return fileFailure(path, fileInUse,
                           ESCARP_TR("another program has the file open; close it there and try again"));
    }
    return {};
}

Result<void> replaceFiles(const std::vector<std::pair<QString, std::string_view>>& files) {
    const auto makeError = [](const QSaveFile& file) {
        // A program may have opened the file since `checkReplaceable`.
        const bool mayBeInUse = file.error() == QFileDevice::RenameError && canOpenHandleBlockRename();
        return fileFailure(file.fileName(), mayBeInUse ? fileInUse : "cannot-write",
                           ESCARP_TR("cannot write the file: %1"), file.errorString());
    };
    for (const auto& [path, bytes] : files) {
        if (auto checked = checkReplaceable(path, bytes.size()); !checked) {
            return checked;
        }
    }
    std::list<QSaveFile> staged;
    for (const auto& [path, bytes] : files) {
        QSaveFile& file = staged.emplace_front(path);
        // With no buffer, because a failure to flush one has no cause, and before Qt 6.8.2 commit() overlooks it.
        if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeWhole(file, bytes)) {
            return makeError(file);
        }
    }
    for (QSaveFile& file : staged) {
        if (!file.commit()) {
            return makeError(file);
        }
    }
    for (const auto& [path, bytes] : files) {
        DependencyRecorder::recordWrite(path, bytes);
    }
    return {};
}

} // namespace

Diagnostic inFile(Diagnostic diagnostic, const QString& path) {
    if (diagnostic.location.file.empty()) {
        diagnostic.location.file = QDir::toNativeSeparators(path).toStdString();
    }
    return diagnostic;
}

QByteArray readFileTail(const QString& path, qint64 byteCount) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.seek(std::max<qint64>(file.size() - byteCount, 0))
               ? file.read(byteCount)
               : QByteArray();
}

Result<QByteArray> readFile(const QString& path) {
    constexpr auto limit = static_cast<qint64>(limits::fileBytes);
    constexpr qint64 block = 1 << 16;
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        if (file.size() > limit) {
            return tooLarge(path);
        }
        // A pipe does not know its size.
        bytes = file.read(file.size());
        for (QByteArray more = file.read(block); !more.isEmpty(); more = file.read(block)) {
            if (bytes.size() + more.size() > limit) {
                return tooLarge(path);
            }
            bytes += more;
        }
    }
    DependencyRecorder::recordRead(path, viewOf(bytes));
    if (file.error() != QFileDevice::NoError) {
        if (const auto checked = checkPath(path); !checked && !file.exists()) {
            return std::unexpected(checked.error());
        }
        return fileFailure(path, "cannot-read", ESCARP_TR("cannot read the file: %1"), file.errorString());
    }
    return bytes;
}

Result<QByteArray> readTextFile(const QString& path) {
    return readFile(path).transform(decodeText);
}

QByteArray decodeText(const QByteArray& bytes) {
    const auto encoding = QStringConverter::encodingForData(bytes);
    return encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
}

Result<qint64> checkRegularFile(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile() || file.size() == 0) {
        DependencyRecorder::recordRead(path, {});
    }
    if (file.exists() && !file.isFile()) {
        return failure("cannot-read", ESCARP_TR("it is a directory or a device"));
    }
    // The endless files of /proc report a size of 0.
    if (file.exists() && file.size() == 0) {
        return failure("empty-file", ESCARP_TR("the file is empty"));
    }
    return file.size();
}

Result<void> writeFile(const QString& path, std::string_view bytes) {
    return writeFiles({{path, bytes}});
}

Result<void> writeFiles(const std::vector<std::pair<QString, std::string_view>>& files) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // Or passing the system's limit on a file's size would end the program.
#endif
    // On Windows a virus scanner, an engine's importer or a game that reloads the file holds it open for a moment.
    using namespace std::chrono_literals;
    const QDeadlineTimer deadline(2s);
    Result<void> result = replaceFiles(files);
    for (auto delay = 5ms; !result && result.error().code == fileInUse && !deadline.hasExpired(); delay += 5ms) {
        std::this_thread::sleep_for(delay);
        result = replaceFiles(files);
    }
    return result;
}

} // namespace escarp
