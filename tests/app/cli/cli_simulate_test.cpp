#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

namespace escarp::test {

class CliSimulateTest : public QObject {
    Q_OBJECT

    static QDir samples() { return {ESCARP_SOURCE_DIR "/resources/samples"}; }
    ProgramRun simulate(const QString& sample, const QString& options) const {
        return m_scratch.run(ESCARP_CLI, QStringList{"simulate", samples().filePath(sample)} + options.split(' '));
    }
    QJsonDocument json(const QString& sample, const QString& options) const {
        return QJsonDocument::fromJson(simulate(sample, options + " --json").out.toUtf8());
    }

    TemporaryDirectory m_scratch;

private slots:
    void everySamplePlays() {
        const QStringList names = samples().entryList({"*.escarp"});
        QVERIFY(names.size() >= 4);
        for (const QString& name : names) {
            const QJsonDocument result = json(name, "--seed 3 --runs 10");
            if (const QJsonValue wave = result["wave"]; wave.isObject()) {
                QVERIFY2(wave["kills"].toInt() > 0, qPrintable(name));
                QCOMPARE(wave["kills"].toInt() + wave["leaks"].toInt(), wave["creeps"].toInt());
            } else {
                QVERIFY2(result["teams"][0]["wins"].toInt() + result["teams"][1]["wins"].toInt() >= 9,
                         qPrintable(name));
                QVERIFY(!result["heat"]["deaths"].toArray().isEmpty());
            }
        }
    }

    void aBaselineGivesThePairedChange() {
        const QString sample = samples().filePath("first-skirmish.escarp");
        const QJsonDocument listed =
            QJsonDocument::fromJson(m_scratch.run(ESCARP_CLI, {"sweep", sample, "--json"}).out.toUtf8());
        QCOMPARE(listed["parameters"][0]["parameter"], "type:walk.health");
        const auto compare = [&](const QStringList& options) {
            return m_scratch
                .run(ESCARP_CLI, QStringList{"simulate", sample, "--runs", "30", "--baseline", sample} + options)
                .out;
        };
        ESCARP_VERIFY_CONTAINS(compare({}), QRegularExpression("Player wins +\\+0.0 points .*, within noise"));
        const QJsonDocument result =
            QJsonDocument::fromJson(compare({"--set", "walk-3-5.defence=100", "--json"}).toUtf8());
        const QJsonValue change = result["baseline"]["teams"][0];
        QCOMPARE(change["wins"].toInt() + change["gained"].toInt() - change["lost"].toInt(),
                 result["teams"][0]["wins"].toInt());
        QVERIFY(change["low"].toDouble() > 0 && change["withinNoise"] == false);
    }

    void aSweepIsPrintedAndWritten() {
        const auto sweep = [&](const QString& options) {
            return m_scratch.run(ESCARP_CLI,
                                 QStringList{"sweep", samples().filePath("first-skirmish.escarp"), "--runs", "10"} +
                                     options.split(' '));
        };
        const QString range = "walk-3-5.health --from 1 --to 301 --step 300 ";
        const QJsonDocument result =
            QJsonDocument::fromJson(sweep(range + "--json --csv a.csv --svg a.svg").out.toUtf8());
        QCOMPARE(result["points"][1]["value"], 301);
        const QJsonValue expected = json("first-skirmish.escarp", "--runs 10 --set walk-3-5.health=301")["teams"][0];
        QCOMPARE(result["points"][1]["teams"][0]["low"], expected["low"]);
        ESCARP_VERIFY_CONTAINS(m_scratch.read("a.csv"),
                               "\n301,10," + QString::number(expected["rate"].toDouble(), 'f', 6));
        QXmlStreamReader svg(m_scratch.read("a.svg"));
        int lineCount = 0;
        while (!svg.atEnd()) {
            lineCount += svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"polyline" ? 1 : 0;
        }
        QVERIFY(!svg.hasError() && lineCount >= 2);

        // Its own output is replaced, and a user's file is not.
        const ProgramRun again = sweep(range + "--seed 2 --csv a.csv --svg a.svg");
        QCOMPARE(again.status, 0);
        ESCARP_VERIFY_CONTAINS(again.out, QRegularExpression(R"(\n +301 +[0-9.]+% \(.*\) +:.*-o)"));
        m_scratch.write("notes.csv", "mine");
        QCOMPARE(sweep(range + "--csv notes.csv").status, 2);
        QCOMPARE(m_scratch.read("notes.csv"), "mine");
        ESCARP_VERIFY_CONTAINS(sweep("type:none.health").err, "no value \"type:none.health\"");
        ESCARP_VERIFY_CONTAINS(sweep("walk-3-5.health --from 0").err, "integer from 1 to");
    }

    void eitherSideCanWinTheCastle() {
        const QJsonDocument result = json("campaign/castle-siege.escarp", "--seed 1 --runs 60");
        const int playerWins = result["teams"][0]["wins"].toInt();
        QVERIFY2(playerWins >= 21 && playerWins <= 39, QByteArray::number(playerWins));
        QCOMPARE(result["teams"][2]["wins"].toInt(), playerWins);
        const QJsonArray outcomes = result["outcomes"].toArray();
        QCOMPARE(outcomes[0]["winners"].toArray(), (QJsonArray{"player", "militia"}));
        QCOMPARE((QJsonArray{outcomes[0]["kind"], outcomes[0]["condition"], outcomes[0]["message"]}),
                 (QJsonArray{"condition", 0, "Throne is seized"}));
        int battleCount = 0;
        for (const QJsonValue outcome : outcomes) {
            battleCount += outcome["count"].toInt();
        }
        QCOMPARE(battleCount, 60);
    }

    void theTextSaysHowBattlesEnded() {
        const QString text = simulate("campaign/castle-siege.escarp", "--runs 2 --turn-limit 1").out;
        QVERIFY(!text.contains("How the battles ended")); // Every one was drawn at the limit.
        const QString lost = simulate("campaign/castle-siege.escarp", "--runs 2 --set aldric.health=1").out;
        QVERIFY2(lost.contains(QRegularExpression("How the battles ended\n.* wins +[12]: ")), qPrintable(lost));
    }

    void theSameSeedGivesTheSameBytes() {
        const QString once = simulate("first-skirmish.escarp", "--seed 5 --runs 20 --threads 1").out;
        QVERIFY(once.contains("Player wins"));
        QCOMPARE(simulate("first-skirmish.escarp", "--seed 5 --runs 20 --threads 3").out, once);
        QVERIFY(simulate("first-skirmish.escarp", "--seed 6 --runs 20").out != once);
    }

    void numbersAreInBaseTen() {
        const QJsonDocument result = json("first-skirmish.escarp", "--seed 09 --runs 010");
        QVERIFY(result["seed"] == 9);
        QVERIFY(result["runs"] == 10);
        QCOMPARE(simulate("first-skirmish.escarp", "--seed 99999999999999999999999").status, 2);
    }

    void optionsSetTheLimitAndTheTowers() {
        const QJsonDocument cut = json("first-skirmish.escarp", "--runs 4 --turn-limit 1");
        QCOMPARE((QJsonArray{cut["draws"]["count"], cut["turnLimit"], cut["rounds"]["most"]}), (QJsonArray{4, 1, 1}));
        const QJsonValue open = json("tower-lane.escarp", "--no-towers")["wave"];
        QVERIFY(open["leaks"].toInt() > 0);
        QVERIFY(open["leaks"] == open["creeps"]);
        QCOMPARE(json("tower-lane.escarp", "--tower 8,8")["wave"]["towers"].toArray().size(), 1);
    }

    void badRequestsNameTheirCause_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("runs") << "first-skirmish.escarp" << "--runs 0" << "--runs";
        QTest::newRow("seed") << "first-skirmish.escarp" << "--seed=-1" << "--seed";
        QTest::newRow("team") << "first-skirmish.escarp" << "--first nobody" << "no team \"nobody\"";
        QTest::newRow("no lane") << "first-skirmish.escarp" << "--tower 1,1" << "no lane";
        QTest::newRow("tower") << "tower-lane.escarp" << "--tower 99,99" << "99,99 is not buildable";
    }
    void badRequestsNameTheirCause() {
        QFETCH(QString, sample);
        QFETCH(QString, options);
        QFETCH(QString, cause);
        const ProgramRun run = simulate(sample, options);
        QCOMPARE(run.status, 2);
        ESCARP_VERIFY_CONTAINS(run.err, cause);
    }
};

ESCARP_TEST(CliSimulateTest)

} // namespace escarp::test

#include "cli_simulate_test.moc"
