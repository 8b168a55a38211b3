// The runtime's only file access. It uses the system's calls, as <filesystem> and <fstream> would add the C++ locales
// to the library, and mingw-w64's file times are whole seconds.

#include "runtime/c/level_handle.h"

#include <cstdio>
#include <utility>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/stat.h>
#endif

namespace escarp::abi {
namespace {

#ifdef _WIN32
std::wstring toWidePath(const std::string& path) {
    std::wstring wide(path.size() + 1, L'\0');
    MultiByteToWideChar(CP_UTF8, 0, path.c_str(), -1, wide.data(), static_cast<int>(wide.size()));
    return wide;
}

FileStamp readFileStamp(const std::string& path) {
    WIN32_FILE_ATTRIBUTE_DATA data{};
    if (GetFileAttributesExW(toWidePath(path).c_str(), GetFileExInfoStandard, &data) == 0 ||
        (data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
        return {};
    }
    const auto join = [](std::int64_t high, std::int64_t low) { return high << 32U | low; };
    return {join(data.ftLastWriteTime.dwHighDateTime, data.ftLastWriteTime.dwLowDateTime),
            join(data.nFileSizeHigh, data.nFileSizeLow)};
}

std::FILE* openFile(const std::string& path) {
    return _wfopen(toWidePath(path).c_str(), L"rb");
}
#else
FileStamp readFileStamp(const std::string& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) {
        return {};
    }
#ifdef __APPLE__
    const timespec time = status.st_mtimespec;
#else
    const timespec time = status.st_mtim;
#endif
    return {std::int64_t{time.tv_sec} << 30U | time.tv_nsec, status.st_size, status.st_ino};
}

std::FILE* openFile(const std::string& path) {
    return std::fopen(path.c_str(), "rb");
}
#endif

std::string readExportFile(const std::string& path, const FileStamp& stamp) {
    if (stamp.size < 0 || std::cmp_greater(stamp.size, limits::fileBytes)) {
        throwApiError(ESCARP_ERROR_FILE, path + (stamp.size < 0 ? ": no such file" : ": larger than 512 MiB"));
    }
    std::string bytes(static_cast<std::size_t>(stamp.size), '\0');
    std::FILE* const file = openFile(path);
    if (file == nullptr) {
        throwApiError(ESCARP_ERROR_FILE, path + ": cannot be opened");
    }
    const std::size_t readCount = std::fread(bytes.data(), 1, bytes.size(), file);
    std::ignore = std::fclose(file);
    bytes.resize(readCount);
    return bytes;
}

} // namespace
} // namespace escarp::abi

// NOLINTBEGIN(readability-identifier-naming): the C header declares these
using namespace escarp::abi;

escarp_status escarp_load_level_file(const char* path, escarp_level** level) {
    return runGuarded([&] {
        requirePointer(level, "level") = nullptr;
        std::string filePath = &requirePointer(path, "path");
        const FileStamp stamp = readFileStamp(filePath);
        std::unique_ptr<escarp_level> handle = createLevel(readExportFile(filePath, stamp));
        handle->filePath = std::move(filePath);
        handle->fileStamp = stamp;
        *level = handle.release();
    });
}

escarp_status escarp_reload_level_if_changed(escarp_level* level, int32_t flags, int32_t* reloaded) {
    return runGuarded([&] {
        requirePointer(reloaded, "reloaded") = 0;
        escarp_level& handle = requirePointer(level, "level");
        requireRange(flags, 0, ESCARP_RELOAD_KEEP_UNITS, "flags");
        if (handle.filePath.empty()) {
            throwApiError(ESCARP_ERROR_INVALID_ARGUMENT, "level was not loaded by escarp_load_level_file");
        }
        const FileStamp stamp = readFileStamp(handle.filePath);
        if (stamp == handle.fileStamp) {
            return;
        }
        // A missing file is reported once. One that cannot be opened is tried again, as its writer may hold a lock.
        handle.fileStamp = stamp.size < 0 ? stamp : handle.fileStamp;
        const std::string json = readExportFile(handle.filePath, stamp);
        handle.fileStamp = stamp;
        reloadLevel(handle, json, flags);
        *reloaded = 1;
    });
}
// NOLINTEND(readability-identifier-naming)
