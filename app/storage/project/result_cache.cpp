#include "app/storage/project/result_cache.h"

#include "app/storage/content_hash.h"
#include "app/storage/files.h"
#include "app/storage/platform_files.h"
#include "app/storage/user_directories.h"

#include <QDataStream>
#include <QDir>

namespace escarp {
namespace {

/// Writes values to a stream or reads them from it, so that each struct lists its members once.
class CacheArchive {
public:
    explicit CacheArchive(QDataStream& stream) : m_stream(stream), m_isReading(stream.device()->isReadable()) {}

    template <typename... Values>
    void transferAll(Values&... values) {
        (transfer(values), ...);
    }

private:
    template <typename Value>
    void transfer(Value& value) {
        m_isReading ? m_stream >> value : m_stream << value;
    }
    template <typename Value>
    void transfer(std::optional<Value>& value) {
        bool hasValue = value.has_value();
        transfer(hasValue);
        if (hasValue) {
            transfer(m_isReading ? value.emplace() : *value);
        }
    }
    template <typename Value>
    void transfer(std::vector<Value>& values) {
        auto size = static_cast<quint32>(values.size());
        transfer(size);
        values.resize(size);
        for (Value& value : values) {
            transfer(value);
        }
    }
    void transfer(std::string& text) {
        QByteArray bytes = QByteArray::fromStdString(text);
        transfer(bytes);
        text = bytes.toStdString();
    }
    void transfer(Diagnostic& value) {
        transferAll(value.code, value.messageTemplate, value.arguments, value.location.file, value.location.line,
                    value.location.field);
    }
    void transfer(Problem& value) {
        transferAll(value.what, value.severity, value.at.x, value.at.y, value.at.layer, value.cause, value.dismissed);
    }
    void transfer(CheckResult& value) { transferAll(value.problems, value.warnings); }
    void transfer(TargetResult& value) {
        transferAll(value.target.path, value.target.format, value.state, value.warnings, value.error);
    }

    QDataStream& m_stream;
    bool m_isReading;
};

/// Everything but files that a result depends on: the program, the scripts and the default targets.
QByteArray computeCacheSalt(const OpenedProject& project, const QFileInfo& program) {
    QByteArray salt;
    QDataStream stream(&salt, QIODevice::WriteOnly);
    stream << QByteArray(ESCARP_VERSION) << program.size() << program.lastModified().toMSecsSinceEpoch()
           << project.scriptDigest;
    for (const ExportTarget& target : project.file.exports) {
        stream << QByteArray::fromStdString(target.path) << QByteArray::fromStdString(target.format);
    }
    return salt;
}

} // namespace

ResultCache::ResultCache(const OpenedProject& project) {
    const QFileInfo program(getProgramPath());
    m_path = getPrivateDirectory("project-cache") + '/' +
             computeDigest(viewOf((program.fileName() + project.path).toUtf8()));
    m_salt = computeCacheSalt(project, program);

    QDataStream file(readRegularFile(m_path));
    QByteArray salt;
    QByteArray body;
    quint64 checksum = 0;
    file >> salt >> checksum >> body;
    if (salt != m_salt || checksum != computeDependencyHash(viewOf(body))) {
        return;
    }
    const QSet<QString> levelPaths(project.levelPaths.begin(), project.levelPaths.end());
    for (QDataStream stream(body); !stream.atEnd();) {
        Key key;
        Entry entry;
        stream >> key.first >> key.second >> entry.dependencies >> entry.payload;
        if (levelPaths.contains(key.first)) {
            m_entries.emplace(std::move(key), std::move(entry));
        }
    }
}

bool ResultCache::hasContent(const QString& path, quint64 expectedHash) {
    std::unique_lock lock(m_mutex);
    if (const auto known = m_fileHashes.constFind(path); known != m_fileHashes.cend()) {
        return *known == expectedHash;
    }
    lock.unlock();
    const quint64 hash = computeDependencyHash(viewOf(readRegularFile(path)));
    lock.lock();
    m_fileHashes.insert(path, hash);
    return hash == expectedHash;
}

template <typename Value>
std::optional<Value> ResultCache::find(const QString& levelPath, Kind kind) {
    std::unique_lock lock(m_mutex);
    const auto found = m_entries.find({levelPath, kind});
    if (found == m_entries.end()) {
        return std::nullopt;
    }
    const Entry entry = found->second;
    lock.unlock();
    for (const auto& [path, hash] : entry.dependencies.asKeyValueRange()) {
        if (!hasContent(path, hash)) {
            return std::nullopt;
        }
    }
    Value value;
    QDataStream stream(entry.payload);
    CacheArchive(stream).transferAll(value);
    return value;
}

template <typename Value>
void ResultCache::insert(const QString& levelPath, Kind kind, const Value& value, FileDependencies dependencies) {
    Entry entry{QMap<QString, quint64>(std::move(dependencies))};
    Value copy = value;
    QDataStream stream(&entry.payload, QIODevice::WriteOnly);
    CacheArchive(stream).transferAll(copy);
    const std::scoped_lock lock(m_mutex);
    m_entries[{levelPath, kind}] = entry;
    m_isModified = true;
}

template std::optional<CheckResult> ResultCache::find(const QString&, Kind);
template std::optional<QByteArray> ResultCache::find(const QString&, Kind);
template std::optional<std::vector<TargetResult>> ResultCache::find(const QString&, Kind);
template void ResultCache::insert(const QString&, Kind, const CheckResult&, FileDependencies);
template void ResultCache::insert(const QString&, Kind, const QByteArray&, FileDependencies);
template void ResultCache::insert(const QString&, Kind, const std::vector<TargetResult>&, FileDependencies);

void ResultCache::save() {
    if (!m_isModified) {
        return;
    }
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    for (const auto& [key, entry] : m_entries) {
        stream << key.first << key.second << entry.dependencies << entry.payload;
    }
    QByteArray bytes;
    QDataStream file(&bytes, QIODevice::WriteOnly);
    file << m_salt << computeDependencyHash(viewOf(body)) << body;
    if (writeFile(m_path, viewOf(bytes))) {
        constexpr int maxCacheCount = 32;
        for (const QFileInfo& old : QFileInfo(m_path).dir().entryInfoList(QDir::Files, QDir::Time).mid(maxCacheCount)) {
            QFile::remove(old.filePath());
        }
    }
}

} // namespace escarp
