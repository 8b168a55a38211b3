#include "app/storage/git_repository.h"

#include "app/storage/content_hash.h"
#include "app/storage/files.h"
#include "app/storage/level_files.h"
#include "app/storage/overwrite_policy.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace escarp {
namespace {

/// Returns its standard output.
Result<QByteArray> runGit(const QString& directory, const QStringList& arguments) {
    constexpr int timeoutSeconds = 60;
    const QString program = QStandardPaths::findExecutable("git");
    if (program.isEmpty()) {
        return failure("git-missing", ESCARP_TR("git is not installed, or is not on the PATH"));
    }
    // The configuration of someone else's repository must not start a program or a transfer.
    const QStringList options{"--literal-pathspecs",
                              "-c",
                              "core.fsmonitor=false",
                              "-c",
                              "log.showSignature=false",
                              "-c",
                              "protocol.allow=never",
                              "-C",
                              directory};
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GIT_ALLOW_PROTOCOL", "none");
    QProcess git;
    git.setProcessEnvironment(environment);
    git.setStandardInputFile(QProcess::nullDevice());
    git.start(program, options + arguments);
    const QDeadlineTimer deadline(std::chrono::seconds{timeoutSeconds});
    while (git.state() != QProcess::NotRunning && !git.waitForFinished(100)) {
        if (deadline.hasExpired() || std::cmp_greater(git.bytesAvailable(), limits::fileBytes)) {
            git.kill();
            git.waitForFinished();
            return failure("git-failed", ESCARP_TR("git took more than %1 seconds, or printed more than %2 MiB"),
                           {std::to_string(timeoutSeconds), std::to_string(limits::fileBytes >> 20U)});
        }
    }
    if (git.error() == QProcess::FailedToStart || git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0) {
        const QString message = QString::fromLocal8Bit(git.readAllStandardError()).trimmed().section('\n', 0, 0);
        return failure("git-failed", ESCARP_TR("git failed: %1"),
                       {(message.isEmpty() ? git.errorString() : message).toStdString()});
    }
    return git.readAllStandardOutput();
}

/// `output` has records that start with 0x1e. Their fields are separated by 0: name, subject, author, time, and path.
void appendRevisions(std::vector<GitRevision>& revisions, const QByteArray& output, const QDir& workingTree,
                     const QString& path, bool isBranch) {
    for (const QByteArray& record : output.split('\x1e')) {
        if (const QByteArrayList fields = record.split('\0'); fields.size() >= 4) {
            const QString earlierPath = QString::fromUtf8(fields.value(4).mid(1));
            revisions.push_back({QString::fromUtf8(fields[0]), QString::fromUtf8(fields[1]),
                                 QString::fromUtf8(fields[2]),
                                 QDateTime::fromSecsSinceEpoch(fields[3].trimmed().toLongLong()),
                                 earlierPath.isEmpty() ? path : workingTree.filePath(earlierPath), isBranch});
        }
    }
}

/// Appends the lines that the file lacks, with the line ending that it has.
Result<void> addGitAttributes(const QString& path) {
    if (QFileInfo(path).isSymLink()) {
        return failure("cannot-write", ESCARP_TR("it is a symbolic link, which git ignores"), {}, {path.toStdString()});
    }
    const Result<QByteArray> original = QFileInfo::exists(path) ? readFile(path) : QByteArray();
    if (!original) {
        return std::unexpected(original.error());
    }
    const QByteArray lineEnding = original->contains("\r\n") ? "\r\n" : "\n";
    QByteArray bytes = *original;
    for (const char* const line : {"*.escarp merge=escarp", "*.escarp-rules merge=escarp"}) {
        const auto isLine = [line](const QByteArray& existing) { return existing.simplified() == line; };
        if (std::ranges::none_of(original->split('\n'), isLine)) {
            bytes += (bytes.isEmpty() || bytes.endsWith('\n') ? QByteArray() : lineEnding) + line + lineEnding;
        }
    }
    return writeOutput(path, bytes.toStdString(), makeDocumentFormat(),
                       {.sourceHash = computeContentHash(viewOf(*original))})
        .transform([](const std::vector<Diagnostic>& /*warnings*/) {});
}

} // namespace

Result<QString> findWorkingTree(const QString& directory) {
    return runGit(directory, {"rev-parse", "--show-toplevel"}).transform([](const QByteArray& line) {
        return QString::fromUtf8(line.chopped(line.endsWith('\n') ? 1 : 0));
    });
}

Result<std::vector<GitRevision>> listRevisions(const QString& path) {
    const QString file = QString::fromStdString(getAssetPath(path));
    return findWorkingTree(QFileInfo(file).path()).transform([&file](const QString& tree) {
        std::vector<GitRevision> revisions;
        // The log fails in a repository without commits.
        const auto log = runGit(tree, {"log", "-200", "--follow", "--diff-filter=d", "--name-only", "-z",
                                       "--format=%x1e%h%x00%s%x00%an%x00%at", "--", file});
        appendRevisions(revisions, log.value_or(QByteArray()), tree, file, false);
        const auto branches =
            runGit(tree, {"for-each-ref", "--count=200", "--sort=-committerdate",
                          "--format=%1e%(refname:short)%00%(subject)%00%(authorname)%00%(authordate:unix)",
                          "refs/heads", "refs/remotes"});
        appendRevisions(revisions, branches.value_or(QByteArray()), tree, file, true);
        return revisions;
    });
}

Result<std::string> readRevisionFile(const QString& workingTree, const QString& revision, const QString& path) {
    const QString object = revision + ':' + QDir(workingTree).relativeFilePath(path);
    return runGit(workingTree, {"cat-file", "--end-of-options", "blob", object}).transform(&QByteArray::toStdString);
}

Result<QString> installMergeDriver(const QString& directory, const QString& program) {
    const Result<QString> tree = findWorkingTree(directory);
    if (!tree) {
        return tree;
    }
    const QString command = '\'' + QString(program).replace("'", "'\\''") + '\'';
    const std::array<std::pair<QString, QString>, 4> settings{
        {{"merge.escarp.name", "Escarp levels and rules"},
         {"merge.escarp.driver", QString(command).replace("%", "%%") + " merge %O %A %B --path %P"},
         // A merge of several bases would keep one side of a conflict, which then looks unchanged.
         {"merge.escarp.recursive", "binary"},
         {"difftool.escarp.cmd", command + R"( diff "$LOCAL" "$REMOTE" --path "$MERGED" || test $? = 1)"}}};
    for (const auto& [key, value] : settings) {
        if (const auto result = runGit(*tree, {"config", "--local", "--replace-all", key, value}); !result) {
            return std::unexpected(result.error());
        }
    }
    QString path = QDir(*tree).filePath(".gitattributes");
    return addGitAttributes(path).transform([&path] { return std::move(path); });
}

} // namespace escarp
