#pragma once

#include "app/storage/file_dependencies.h"
#include "app/storage/project/level_summary.h"
#include "app/storage/project/opened_project.h"

#include <QHash>

#include <mutex>

namespace escarp {

/// The results of earlier runs on one project, in the application's data directory. An entry is valid while the files
/// that it was computed from keep their content. A damaged cache is an empty one. Thread-safe.
///
/// Each file is hashed once, so an instance serves one run.
class ResultCache {
public:
    enum class Kind : std::uint8_t {
        Check,
        Thumbnail,
        InspectedTargets,
        RefreshedTargets, ///< Current, and with their checksums.
    };

    explicit ResultCache(const OpenedProject& project);

    /// `Value` is `CheckResult`, `QByteArray` or `std::vector<TargetResult>`.
    template <typename Value>
    std::optional<Value> find(const QString& levelPath, Kind kind);
    template <typename Value>
    void insert(const QString& levelPath, Kind kind, const Value& value, FileDependencies dependencies);

    /// Writes the cache if it has changed. A failure is ignored, as it costs only time.
    void save();

private:
    struct Entry {
        QMap<QString, quint64> dependencies{};
        QByteArray payload{};
    };
    using Key = std::pair<QString, Kind>;

    bool hasContent(const QString& path, quint64 expectedHash);

    QString m_path;
    QByteArray m_salt;
    std::mutex m_mutex;
    std::map<Key, Entry> m_entries;
    QHash<QString, quint64> m_fileHashes;
    bool m_isModified = false;
};

} // namespace escarp
