#pragma once

#include <QString>

#include <map>
#include <string_view>

namespace escarp {

/// The `computeDependencyHash` of files, by path.
using FileDependencies = std::map<QString, quint64>;

/// 0 for no bytes, which stands for a file that is missing, empty, unreadable or not a regular file.
quint64 computeDependencyHash(std::string_view bytes);

/// While it exists, collects each file that storage reads, writes or finds missing on this thread. A result that was
/// computed meanwhile is valid for as long as those files keep their content. An inner recorder also adds to the outer.
class DependencyRecorder {
public:
    DependencyRecorder();
    ~DependencyRecorder();
    Q_DISABLE_COPY_MOVE(DependencyRecorder)

    const FileDependencies& getDependencies() const { return m_dependencies; }

    /// These do nothing if the thread has no recorder. The first read of a file counts, unless it is written later.
    static void recordRead(const QString& path, std::string_view bytes);
    static void recordWrite(const QString& path, std::string_view bytes);
    static void recordDependencies(const FileDependencies& dependencies);

private:
    DependencyRecorder* m_outer;
    FileDependencies m_dependencies;
};

} // namespace escarp
