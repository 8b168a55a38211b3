#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QImage>
#include <QRegularExpression>
#include <QTest>

namespace escarp::test {

class InstallTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_scratch;
    QString m_prefix = m_scratch.path("Meine Programme/Übung 地図");

    ProgramRun run(const QString& program, const QStringList& arguments) const {
        return m_scratch.run(m_prefix + "/bin/" + program, arguments);
    }

private slots:
    void initTestCase() {
#ifndef Q_OS_LINUX
        QSKIP("This test knows the installed folders of Linux.");
#endif
        const ProgramRun install = m_scratch.run(
            ESCARP_CMAKE, {"--install", ESCARP_BINARY_DIR, "--component", "programs", "--prefix", m_prefix});
        QVERIFY2(install.status == 0, qPrintable(install.err));
    }

    void theInstalledProgramsRenderAndExportAnInstalledSample() {
        const QString sample = m_prefix + "/share/escarp/samples/river-crossing.escarp";
        const ProgramRun render = run("escarp", {sample, "--render", "川 ü.png", "--size", "200x120", "--view", "top"});
        QVERIFY2(render.status == 0, qPrintable(render.err));
        const QImage picture(m_scratch.path("川 ü.png"));
        QCOMPARE(picture.size(), QSize(200, 120));
        QVERIFY(picture.pixelColor(100, 60) != picture.pixelColor(0, 60));

        QCOMPARE(run("escarp-cli", {"convert", sample, "川 ü.json"}).status, 0);
        QVERIFY(run("escarp-cli", {"info", "川 ü.json", "--json"}).out.contains("square"));

        m_scratch.write("a.escarp", contentsOf(sample));
        m_scratch.write("a.mjs", contentsOf(m_prefix + "/share/escarp/scripts/text-map.mjs"));
        m_scratch.write("a.escarp-project",
                        R"({"format": "escarp-project", "version": 1, "levels": ["a.escarp"], "scripts": ["a.mjs"]})");
        QCOMPARE(run("escarp-cli", {"convert", "a.escarp", "a.txt", "--trust"}).status, 0);
        QVERIFY(m_scratch.read("a.txt").startsWith("map a "));
    }

    void theManPagesHaveEveryCommandAndOption() {
        const auto page = [this](const QString& program) {
            return QString::fromUtf8(contentsOf(m_prefix + "/share/man/man1/" + program + ".1")).replace("\\-", "-");
        };
        const auto allOf = [](const QString& pattern, const QString& text) {
            QStringList found;
            for (const auto& match : QRegularExpression(pattern).globalMatch(text)) {
                found << match.captured(1);
            }
            return found;
        };
        const QStringList commands = allOf("\n  ([a-z][a-z-]+)  ", run("escarp-cli", {"--help"}).out);
        QVERIFY(commands.contains("reach"));
        QCOMPARE(allOf("\n\\.SS ([a-z-]+)", page("escarp-cli")), commands);
        const QString option = "(--(?!help)[a-z-]+)";
        const QStringList sections = page("escarp-cli").split("\n.SS ");
        for (int index = 0; index < commands.size(); ++index) {
            QCOMPARE(allOf("TP\n\\.B " + option, sections[index + 1]),
                     allOf("\n +" + option, run("escarp-cli", {commands[index], "--help"}).out));
        }
        QCOMPARE(allOf("TP\n\\.B " + option, page("escarp")), allOf("\n  " + option, run("escarp", {"--help"}).out));
    }
};

ESCARP_TEST(InstallTest)

} // namespace escarp::test

#include "install_test.moc"
