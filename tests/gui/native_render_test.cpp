#include "app/storage/asset_files.h"
#include "app/storage/level_files.h"
#include "core/art/asset_problems.h"
#include "core/model/art_library.h"
#include "core/model/level_art.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QImage>
#include <QStandardPaths>
#include <QTest>

namespace escarp::test {

/// Compares `escarp --render --view native` with Tiled's own renderer, on every map of the corpus that has its images.
class NativeRenderTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    /// The share of the pixels that are opaque in either image at which no channel differs by more than rounding.
    static double computeAgreement(const QImage& actual, const QImage& expected) {
        constexpr int tolerance = 3;
        std::int64_t opaqueCount = 0;
        std::int64_t equalCount = 0;
        for (int y = 0; y < expected.height(); ++y) {
            const uchar* first = actual.constScanLine(y);
            const uchar* second = expected.constScanLine(y);
            for (int x = 0; x < expected.width(); ++x, first += 4, second += 4) {
                if (first[3] == 255 || second[3] == 255) {
                    ++opaqueCount;
                    equalCount +=
                        std::equal(first, first + 4, second, [](int a, int b) { return std::abs(a - b) <= tolerance; });
                }
            }
        }
        return opaqueCount == 0 ? 1 : static_cast<double>(equalCount) / static_cast<double>(opaqueCount);
    }

    /// Options that make tmxrasterizer draw tile layers only, for which `level` has an art layer each.
    static QStringList listLayerOptions(const Level& level) {
        QStringList options;
        for (const ArtLayer& layer : level.art->layers) {
            options << "--show-layer"
                    << QString::fromStdString(layer.settings.name).section('/', -1); // Without its groups.
        }
        return options;
    }

private slots:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet("ESCARP_CORPUS") || QStandardPaths::findExecutable("tmxrasterizer").isEmpty()) {
            QSKIP("Needs ESCARP_CORPUS and tmxrasterizer");
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_IMAGEIO_MAXALLOC", "0");
    }

    void agreesWithTmxrasterizer_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QStringList>("layerOptions");
        const QDir corpus(qEnvironmentVariable("ESCARP_CORPUS"));
        int mapCount = 0;
        for (const char* const set : {"tiled", "tiled-games"}) {
            for (QDirIterator entry(corpus.absoluteFilePath(set), {"*.tmx", "*.tmj", "*.json"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 entry.hasNext();) {
                const QString path = entry.next();
                const auto opened = openLevel(path);
                if (opened && !opened->level.art->layers.empty() && !listAssetPaths(*opened->level.rules.art).empty() &&
                    findAssetProblems(opened->level, createAssetSource()).empty()) {
                    QTest::newRow(qPrintable(corpus.relativeFilePath(path))) << path << listLayerOptions(opened->level);
                    ++mapCount;
                }
            }
        }
        QVERIFY(mapCount >= 25);
    }

    void agreesWithTmxrasterizer() {
        QFETCH(QString, path);
        QFETCH(QStringList, layerOptions);
        QFile::remove(m_directory.path("actual.png"));
        const ProgramRun reference = m_directory.run("tmxrasterizer", layerOptions + QStringList{path, "expected.png"});
        if (reference.err.contains("Unsupported map orientation")) {
            QSKIP("This version of tmxrasterizer cannot draw the map");
        }
        QVERIFY2(reference.status == 0, qPrintable(reference.err));
        const ProgramRun run = m_directory.run(ESCARP_EDITOR, {path, "--render", "actual.png", "--view", "native"});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        const QImage expected = QImage(m_directory.path("expected.png")).convertedTo(QImage::Format_RGBA8888);
        const QImage actual = QImage(m_directory.path("actual.png")).convertedTo(QImage::Format_RGBA8888);
        QVERIFY(!expected.isNull());
        QCOMPARE(actual.size(), expected.size());
        const double agreement = computeAgreement(actual, expected);
        qInfo("%.3f%%", 100 * agreement);
        QVERIFY(agreement >= 0.99);
    }
};

ESCARP_TEST(NativeRenderTest)

} // namespace escarp::test

#include "native_render_test.moc"
