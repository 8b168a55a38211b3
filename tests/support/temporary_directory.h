#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace escarp::test {

/// Empty if the file cannot be read.
QByteArray contentsOf(const QString& path);

struct ProgramRun {
    int status = -1; ///< -1 if it did not start, crashed or hung.
    QString out{};
    QString err{};
};

/// A folder that is removed afterwards, for files and for the programs that work on them.
class TemporaryDirectory {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Makes folders as needed, and gives the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const { return contentsOf(path(name)); }
    ProgramRun run(const QString& program, const QStringList& arguments) const;

private:
    QTemporaryDir m_folder;
};

} // namespace escarp::test
