#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

namespace escarp::test {

/// Converts every public map by way of a level file into another directory and the other syntax, and lets Tiled
/// compare the copy with the original.
class CliTiledCorpusTest : public QObject {
    Q_OBJECT

    /// Runs all `commands` at once. Returns the error output of those that fail.
    static QString runInParallel(const TemporaryDirectory& directory, const std::vector<QStringList>& commands) {
        std::vector<QProcess> processes(commands.size());
        for (std::size_t index = 0; index < commands.size(); ++index) {
            const QString configuration = "XDG_CONFIG_HOME=" + directory.path("config-" + QString::number(index));
            processes[index].start("env", QStringList{"QT_QPA_PLATFORM=offscreen", configuration} + commands[index]);
        }
        QString errors;
        for (QProcess& process : processes) {
            if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit ||
                process.exitCode() != 0) {
                errors += process.arguments().join(' ') + ": " + process.readAllStandardError();
            }
        }
        return errors;
    }

    /// Tiled 1.8 reads `repeatx` and `repeaty` only from XML.
    static QByteArrayList readComparableLines(const QString& path) {
        QByteArrayList lines = contentsOf(path).split('\n');
        lines.removeIf([](const QByteArray& line) { return line.contains("\"repeat"); });
        return lines;
    }

private slots:
    void keepsAllThatTiledReadsAndDraws_data() {
        ESCARP_NEEDS_CORPUS();
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty()) {
            QSKIP("Tiled is not installed");
        }
        QTest::addColumn<QString>("path");
        int mapCount = 0;
        for (const char* const set : {"tiled", "tiled-games"}) {
            for (QDirIterator entry(corpusPath(set), {"*.tmx", "*.tmj", "ma*.json"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 entry.hasNext(); ++mapCount) {
                const QString path = entry.next();
                QTest::newRow(qPrintable(QDir(corpusPath({})).relativeFilePath(path)))
                    << entry.fileInfo().canonicalFilePath();
            }
        }
        QVERIFY(mapCount >= 40);
    }

    void keepsAllThatTiledReadsAndDraws() {
        QFETCH(QString, path);
        const TemporaryDirectory directory;
        const QString copy = directory.path(path.endsWith(".tmx") ? "map.tmj" : "map.tmx");
        for (const QStringList& arguments :
             {QStringList{"convert", path, "level.escarp"}, {"convert", "level.escarp", copy}}) {
            const ProgramRun run = directory.run(ESCARP_CLI, arguments);
            QVERIFY2(run.status == 0, qPrintable(run.err));
        }
        QStringList rasterizer{"tmxrasterizer", "--size", "512"};
        if (contentsOf(path).contains("repeatx")) { // See `readComparableLines`.
            rasterizer << "--hide-layer=Image Layer 1" << "--hide-layer=Image Layer 2";
        }
        const QString errors =
            runInParallel(directory, {{"tiled", "--export-map", "json", path, directory.path("expected.json")},
                                      {"tiled", "--export-map", "json", copy, directory.path("actual.json")},
                                      rasterizer + QStringList{path, directory.path("expected.png")},
                                      rasterizer + QStringList{copy, directory.path("actual.png")}});
        if (errors.contains("Unsupported map orientation")) {
            QSKIP("This version of Tiled cannot read the map");
        }
        // Tiled 1.8 fails to export one original map, so only its images are compared.
        if (!errors.contains("expected.json") || errors.contains("actual.")) {
            QCOMPARE(errors, "");
            QCOMPARE(readComparableLines(directory.path("actual.json")),
                     readComparableLines(directory.path("expected.json")));
        }
        QVERIFY(directory.read("expected.png").startsWith("\x89PNG"));
        QVERIFY(directory.read("actual.png") == directory.read("expected.png"));
    }
};

ESCARP_TEST(CliTiledCorpusTest)

} // namespace escarp::test

#include "cli_tiled_corpus_test.moc"
