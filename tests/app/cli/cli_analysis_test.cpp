#include "app/storage/level_files.h"
#include "core/analysis/problems.h"
#include "tests/support/boards.h"
#include "tests/support/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <QXmlStreamReader>

namespace escarp::test {

class CliAnalysisTest : public QObject {
    Q_OBJECT

    ProgramRun cli(const QString& arguments) const { return m_scratch.run(ESCARP_CLI, arguments.split(' ')); }
    QJsonDocument json(const QString& arguments) const {
        return QJsonDocument::fromJson(cli(arguments + " --json").out.toUtf8());
    }
    void save(const Level& level, const char* name) const {
        ESCARP_VERIFY_OK(replaceLevelFile(level, m_scratch.path(name)));
    }

    /// Runs `command` on a level of the `levels` directory.
    QJsonDocument runOnLevel(const QString& command, const QString& name, const QStringList& options = {}) const {
        const QString path = ESCARP_SOURCE_DIR "/tests/app/cli/levels/" + name + ".escarp";
        return QJsonDocument::fromJson(
            m_scratch.run(ESCARP_CLI, QStringList{command, path, "--json"} + options).out.toUtf8());
    }

    TemporaryDirectory m_scratch;

private slots:
    void initTestCase() {
        Level split = levelFromRows({"...#....."});
        save(split, "split.escarp");
        split.lanes[{"a"}] = {{"a"}, "A", {{0, 0}, {8, 0}}, {{"walk"}}};
        save(split, "sealed.escarp");
        Transaction edit(split);
        setDismissed(edit, findProblems(split), true);
        save(split, "intended.escarp");

        Level ford = levelFromRows({"...#...", "...~...", "...#..."});
        ford.settings.teams.front().name = "<script>alert('&')</script>";
        ford.rules.terrains.front().buildable = true;
        ford.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {0, 1}};
        ford.regions[{"keep"}] = {{"keep"}, "Keep \"><img src=x>", RegionKind::Objective, {}, {{6, 1}}};
        ford.lanes[{"a"}] = {{"a"}, "Road", {{0, 1}, {6, 1}}, {{"walk"}}};
        save(ford, "ford.escarp");
    }

    void warningsAloneExitWithZeroAndErrorsWithOne() {
        const ProgramRun run = cli("check split.escarp");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, "split.escarp: 1,0: warning: this area is cut off from the rest (tiles: 3) [cut-off-area]\n0 "
                          "errors, 1 warning\n");
        QCOMPARE(cli("check split.escarp --strict").status, 1);
        QCOMPARE(cli("check ford.escarp sealed.escarp").status, 1);
        const QJsonArray problems = json("check ford.escarp split.escarp sealed.escarp")["problems"].toArray();
        QCOMPARE(problems.size(), 3);
        QCOMPARE(problems[1].toObject(),
                 (QJsonObject{{"file", "sealed.escarp"},
                              {"code", "no-route"},
                              {"severity", "error"},
                              {"message", "\"A\" has no route for Walker: no way leads from 0,0 to 8,0"},
                              {"x", 8},
                              {"y", 0},
                              {"layer", 0}}));
    }

    void dismissedProblemsAreSavedAndPass() {
        const ProgramRun run = cli("check intended.escarp --strict");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, "0 errors, 0 warnings, 2 dismissed\n");
        QCOMPARE(json("check intended.escarp --dismissed")["problems"][0]["severity"].toString(), "dismissed");
    }

    void theSamplesCheckClean() {
        QStringList arguments{"check", "--strict"};
        for (const QFileInfo& sample : QDir(ESCARP_SOURCE_DIR "/resources/samples").entryInfoList({"*.escarp"})) {
            arguments << sample.filePath();
        }
        arguments << ESCARP_SOURCE_DIR "/resources/samples/campaign/campaign.escarp-project";
        QVERIFY(arguments.size() >= 7);
        QCOMPARE(m_scratch.run(ESCARP_CLI, arguments).out, "9 levels checked, 0 unchanged\n0 errors, 0 warnings\n");
    }

    void theReportHasTurnsChokepointsAndLanes() {
        const QJsonDocument report = json("report ford.escarp");
        QCOMPARE(
            (QJsonArray{report["turns"][0]["turns"], report["turns"][0]["cost"], report["turns"][0]["movementType"]}),
            (QJsonArray{2, 8, "walk"}));
        QCOMPARE(report["chokepoints"][0]["tiles"].toArray(),
                 (QJsonArray{QJsonObject{{"x", 3}, {"y", 1}, {"layer", 0}}}));
        QCOMPARE(report["chokepoints"][0]["exact"], true);
        QCOMPARE(report["chokepoints"][0]["alternatives"].toArray().size(), 2);
        QCOMPARE(report["chokepoints"][0]["moreAlternatives"], false);
        ESCARP_VERIFY_CONTAINS(cli("report ford.escarp").out, "  or 2,1\n");
        QCOMPARE((QJsonArray{report["lanes"][0]["length"], report["lanes"][0]["seconds"]}), (QJsonArray{6, 4}));
        QCOMPARE(report["sealing"].toArray().size(), 4);
        ESCARP_VERIFY_CONTAINS(cli("report ford.escarp").out, "  Road  Walker  6      8     4\n");
        QVERIFY(json("report sealed.escarp")["lanes"][0]["length"].isNull());
        ESCARP_VERIFY_CONTAINS(cli("report split.escarp").out, "Place units or deployment zones");
    }

    void chokepointsUsePassOnlyTiles() {
        const auto findTiles = [&](const char* name) {
            return runOnLevel("report", name)["chokepoints"][0]["tiles"].toArray();
        };
        QCOMPARE(findTiles("pass-only-door"), (QJsonArray{QJsonObject{{"x", 5}, {"y", 3}, {"layer", 0}}}));
        QCOMPARE(findTiles("cut156"), (QJsonArray{QJsonObject{{"x", 4}, {"y", -2}, {"layer", 0}}}));
        QCOMPARE(findTiles("cut128").size(), 5);
    }

    void aLargeUnitReachesTheExitAtEitherEdge() {
        QCOMPARE(runOnLevel("check", "large-exit")["problems"], QJsonArray{});
        const QJsonArray rows = runOnLevel("report", "large-exit")["turns"].toArray();
        QCOMPARE(rows.size(), 40);
        for (const QJsonValue row : rows) {
            QVERIFY(row["turns"].isDouble());
        }
        const QJsonDocument battles = runOnLevel("simulate", "large-exit", {"--runs", "4"});
        QCOMPARE(battles["teams"][0]["arrivals"], 4);
        QCOMPARE(battles["teams"][1]["arrivals"], 4);
    }

    void magesFightAcrossTheSea() {
        QCOMPARE(runOnLevel("simulate", "mages-over-sea", {"--runs", "10"})["draws"]["count"], 0);
    }

    void thePageStandsAloneAndKeepsNamesAsText() {
        QCOMPARE(cli("report ford.escarp --html ford.html").status, 0);
        QXmlStreamReader page(m_scratch.read("ford.html"));
        QString text;
        int pictures = 0;
        while (!page.atEnd()) {
            page.readNext();
            text += page.text();
            QVERIFY(page.name() != u"script");
            QVERIFY(!page.attributes().hasAttribute("href"));
            if (page.isStartElement() && page.attributes().hasAttribute("src")) {
                const QByteArray url = page.attributes().value("src").toLatin1();
                QVERIFY(url.startsWith("data:image/png;base64,"));
                const auto png = QByteArray::fromBase64Encoding(url.mid(url.indexOf(',') + 1),
                                                                QByteArray::AbortOnBase64DecodingErrors);
                QVERIFY(png);
                QVERIFY(png.decoded.startsWith("\x89PNG"));
                QVERIFY(png.decoded.chopped(4).endsWith("IEND"));
                ++pictures;
            }
        }
        QVERIFY2(!page.hasError(), qPrintable(page.errorString()));
        QCOMPARE(pictures, 4); // The map, threat, the chokepoint and tower spots.
        ESCARP_VERIFY_CONTAINS(text, "or 4,1");
        ESCARP_VERIFY_CONTAINS(text, "Other cuts of this size (2)");
        ESCARP_VERIFY_CONTAINS(text, "From <script>alert('&')</script>");
        ESCARP_VERIFY_CONTAINS(text, "Keep \"><img src=x>");
    }

    void anUnreadableFileHidesNoOthersProblems() {
        const ProgramRun run = cli("check missing.escarp sealed.escarp");
        QCOMPARE(run.status, 2);
        ESCARP_VERIFY_CONTAINS(run.err, "missing.escarp");
        ESCARP_VERIFY_CONTAINS(run.out, "[no-route]");
    }

    void strictCountsWarningsAboutTheFile() {
        Level level = flatLevel(3, 1);
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {0, 0}};
        level.units[{"twin"}] = {{"twin"}, {"walk"}, {"player"}, {2, 0}};
        save(level, "merged.escarp");
        m_scratch.write("merged.escarp", m_scratch.read("merged.escarp").replace("twin", "a"));
        QCOMPARE(cli("check merged.escarp").status, 0);
        QCOMPARE(cli("check merged.escarp --strict").status, 1);
    }

    void aLaneWithNoExitHasNoFigures() {
        Level level = flatLevel(3, 3);
        level.rules.terrains.front().buildable = true;
        level.lanes[{"a"}] = {{"a"}, "A", {{0, 0}}, {{"walk"}}};
        save(level, "stub.escarp");
        const QJsonDocument report = json("report stub.escarp");
        QVERIFY(report["lanes"][0]["length"].isNull());
        QVERIFY(report["towerSpots"].toArray().isEmpty());
        QCOMPARE(json("check stub.escarp")["problems"].toArray().size(), 1);
        QCOMPARE(cli("convert stub.escarp stub.json").status, 0);
        QCOMPARE(QJsonDocument::fromJson(m_scratch.read("stub.json"))["lanes"][0]["routes"][0]["complete"], false);
    }

    void everyPairOfASmallBoardHasItsChokepoint() {
        Level level = flatLevel(20, 3);
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {0, 0}};
        for (int x = 0; x < 20; ++x) {
            const RegionId id{std::to_string(x)};
            level.regions[id] = {id, id.text, RegionKind::Objective, {}, {{x, 2}}};
        }
        save(level, "many.escarp");
        QCOMPARE(json("report many.escarp")["chokepoints"].toArray().size(), 20);
    }

    void aLevelWithNoTilesHasAPage() {
        save(flatLevel(0, 0), "empty.escarp");
        QCOMPARE(cli("report empty.escarp --html empty.html").status, 0);
        ESCARP_VERIFY_CONTAINS(m_scratch.read("empty.html"), "There is nothing to report yet");
    }

    void thePageNeverReplacesALevel() {
        const QByteArray before = m_scratch.read("split.escarp");
        QCOMPARE(cli("report ford.escarp --html split.escarp").status, 2);
        QCOMPARE(m_scratch.read("split.escarp"), before);
    }
};

ESCARP_TEST(CliAnalysisTest)

} // namespace escarp::test

#include "cli_analysis_test.moc"
