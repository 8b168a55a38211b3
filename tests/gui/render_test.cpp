#include "app/storage/level_files.h"
#include "tests/support/boards.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QFileInfo>
#include <QImage>
#include <QRegularExpression>
#include <QTest>

namespace escarp::test {

class RenderTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_scratch;

    ProgramRun escarp(const QStringList& arguments) { return m_scratch.run(ESCARP_EDITOR, arguments); }
    QImage drawn(const QStringList& options) {
        QFile::remove(m_scratch.path("out.png"));
        const ProgramRun run =
            escarp(QStringList{"strip.escarp", "--render", "out.png", "--size", "600x200"} + options);
        if (run.status != 0 || !run.err.isEmpty()) {
            qWarning() << run.status << run.err;
            return {};
        }
        return QImage(m_scratch.path("out.png"));
    }
    /// Seen from above, a picture is at least eight tiles high, so each of the twelve is 25 pixels.
    static QColor tile(const QImage& picture, int x) { return picture.pixelColor(162 + 25 * x, 100); }

private slots:
    void initTestCase() {
        for (const char* const name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            qunsetenv(name);
        }
        Level level = levelFromRows({"..........~~"});
        level.rules.terrains[0].colour = 0x30c030;
        level.rules.terrains[1].colour = 0x2040e0;
        level.rules.unitTypes.push_back(level.rules.unitTypes[0]);
        level.rules.unitTypes[1].id = UnitTypeId{"slow"};
        level.rules.unitTypes[1].move = Cost::points(2);
        QVERIFY(writeLevel(level, m_scratch.path("strip.escarp")));
        m_scratch.write("cut.escarp", m_scratch.read("strip.escarp").left(200));
    }

    void theBoardAndARangeAreDrawnWithNoDisplay() {
        const QImage plain = drawn({"--view", "top"});
        QCOMPARE(plain.size(), QSize(600, 200));
        QVERIFY(tile(plain, 0).green() > 2 * tile(plain, 0).blue());
        QVERIFY(tile(plain, 11).blue() > 2 * tile(plain, 11).red());
        QVERIFY(tile(plain, 11).blue() > 120);
        QVERIFY(plain.pixelColor(300, 20).lightness() < 70);

        const QImage walker = drawn({"--view", "top", "--range", "0,0"});
        QVERIFY(tile(walker, 5) != tile(walker, 6));
        QVERIFY(tile(walker, 6) == tile(walker, 7));
        const QImage slow = drawn({"--view", "top", "--range", "0,0", "--type", "slow"});
        QVERIFY(tile(slow, 2) != tile(slow, 3));
        QVERIFY(tile(slow, 3) == tile(slow, 5));
    }

    void theViewsDiffer() {
        const QImage isometric = drawn({"--view", "isometric"});
        const QImage perspective = drawn({});
        QVERIFY(isometric != perspective);
        for (const QImage& picture : {isometric, perspective}) {
            QVERIFY(picture.pixelColor(300, 96).green() > 70);
            QVERIFY(picture.pixelColor(60, 100).lightness() < 70);
        }
    }

    void aForeignImageIsReplacedOnlyWithForce() {
#ifdef Q_OS_WIN
        const QString name = "art.png";
#else
        const QString name = ":art.png"; // Qt would take it for a resource.
#endif
        m_scratch.write("./" + name, "art");
        const QStringList arguments{"strip.escarp", "--size", "64x64", "--render", name};
        const ProgramRun rejected = escarp(arguments);
        QCOMPARE(rejected.status, 2);
        QVERIFY2(rejected.err.contains("use --force"), qPrintable(rejected.err));
        QCOMPARE(m_scratch.read("./" + name), "art");
        QVERIFY(escarp(arguments + QStringList{"--force"}).err.contains("is kept as"));
        QCOMPARE(QImage(m_scratch.path("./" + name)).size(), QSize(64, 64));
    }

    void badInputGetsOneMessage() {
        const std::map<QString, QString> causes{
            {"missing.escarp --render a.png", "missing.escarp"},
            {"cut.escarp --render a.png", "cut.escarp:"},
            {"--render a.png", "one level file"},
            {"strip.escarp --render strip.escarp", ".png"},
            {"strip.escarp --render no/such/a.png", QDir::toNativeSeparators("no/such/a.png")},
            {"strip.escarp --render a.png --size 99999x10", "8192"},
            {"strip.escarp --render a.png --view side", "isometric"},
            {"strip.escarp --render a.png --range here", "X,Y"},
            {"strip.escarp --render a.png --range 0,9", "no tile at 0,9"},
            {"strip.escarp --render a.png --range 0,0 --type horse", "walk, slow"},
            {"strip.escarp --render a.png --type slow", "--range"},
            {"strip.escarp --size 64x64", "--render"},
#ifdef Q_OS_LINUX
            {"strip.escarp", "no display"},
#endif
            {"--frobnicate", "frobnicate"}};
        for (const auto& [line, cause] : causes) {
            ProgramRun run = escarp(line.split(' '));
            run.err.remove(QRegularExpression("qt.qpa.windows: SetProcessDpiAwareness.*\n")); // Wine 8 lacks that call.
            const QByteArray details = (line + ": " + run.err).toUtf8();
            QVERIFY2(run.status == 2, details.constData());
            QVERIFY2(run.err.contains(cause), details.constData());
            QVERIFY2(run.err.count('\n') == 1, details.constData());
        }
        QVERIFY(!QFileInfo::exists(m_scratch.path("a.png")));
    }

    void helpAndVersionNeedNoDisplay() {
        QVERIFY(escarp({"--help"}).out.contains("--render"));
        const ProgramRun version = escarp({"--version"});
        QVERIFY(version.status == 0);
        QVERIFY(version.out.startsWith("Escarp "));
    }
};

ESCARP_TEST(RenderTest)

} // namespace escarp::test

#include "render_test.moc"
