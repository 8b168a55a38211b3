#include "app/storage/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace escarp::test {

class CliCorpusTest : public QObject {
    Q_OBJECT

    QJsonDocument json(QStringList arguments) const {
        return QJsonDocument::fromJson(m_scratch.run(ESCARP_CLI, arguments << "--json").out.toUtf8());
    }

    static void addRowsFrom(const QString& set) {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QJsonObject>("facts");
        const QJsonObject all = QJsonDocument::fromJson(contentsOf(corpusPath(set + "/facts.json"))).object();
        QVERIFY(!all.isEmpty());
        for (const QString& name : all.keys()) {
            QTest::newRow(qPrintable(name)) << corpusPath(set + '/' + name) << all[name].toObject();
        }
    }

    /// What the message has to say. Empty for a level that opens.
    static QString rejectionFor(const QJsonObject& facts) {
        if (facts["serialization"] != "text") {
            return "binary";
        }
        if (facts["axes"] != "col=x row=z height=y") {
            return facts["axes"].toString().contains("point") ? "record of point" : "axes swapped";
        }
        return facts["cells_listed_more_than_once"].toInt() > 0 ? "only one tile" : "";
    }

    static void compareHeights(const QString& path, const QJsonObject& facts) {
        const Board board = openLevel(path)->level.board;
        QJsonObject counts;
        int sum = 0;
        board.forEachTile([&](Place, Tile tile) {
            const QString key = QString::number(tile.height);
            counts[key] = counts.value(key).toInt() + 1;
            sum += tile.height;
        });
        QCOMPARE(counts, facts["count_by_height"].toObject());
        QCOMPARE(sum, facts["height_sum"].toInt());
        for (const QJsonValue& tile : {facts["first_tile_col_row_height"], facts["last_tile_col_row_height"]}) {
            QCOMPARE(board.at({tile[0].toInt(), tile[1].toInt()}).height, tile[2].toInt());
        }
    }

    TemporaryDirectory m_scratch;

private slots:
    void initTestCase() { ESCARP_NEEDS_CORPUS(); }

    void unityLevelsMatchTheirFacts_data() { addRowsFrom("unity"); }

    void unityLevelsMatchTheirFacts() {
        QFETCH(const QString, path);
        QFETCH(const QJsonObject, facts);
        if (const QString rejection = rejectionFor(facts); !rejection.isEmpty()) {
            const ProgramRun run = m_scratch.run(ESCARP_CLI, {"info", path});
            QCOMPARE(run.status, 2);
            ESCARP_VERIFY_CONTAINS(run.err, rejection);
            return;
        }
        const QJsonDocument info = json({"info", path});
        QCOMPARE(info["tiles"].toInt(-1), facts["tile_count"].toInt());
        QCOMPARE((QJsonArray{info["width"], info["height"], info["minX"], info["minY"], info["minHeight"],
                             info["maxHeight"]}),
                 (QJsonArray{facts["width"].toInt(), facts["depth"].toInt(), facts["min_col"].toInt(),
                             facts["min_row"].toInt(), facts["min_height"].toInt(), facts["max_height"].toInt()}));
        compareHeights(path, facts);

        const QJsonValue first = facts["first_tile_col_row_height"];
        const QString from = QString("--from=%1,%2").arg(first[0].toInt()).arg(first[1].toInt());
        const QJsonObject ranges = facts["walk_reach_from_first_tile"].toObject();
        QCOMPARE(ranges.isEmpty(), info["tiles"] == 0);
        for (const QString& key : ranges.keys()) {
            const QString move = key.section('_', 0, 0).remove("move");
            const QString jump = key.section('_', 1).remove("jump");
            const QJsonDocument range = json({"reach", path, from, "--move", move, "--climb", jump, "--drop", jump});
            QCOMPARE(range["tiles"].toArray().size(), ranges[key].toInt());
        }
    }

    void unityLevelsComeBackUnchanged_data() { addRowsFrom("unity"); }

    void unityLevelsComeBackUnchanged() {
        QFETCH(const QString, path);
        QFETCH(const QJsonObject, facts);
        const TemporaryDirectory project;
        const QByteArray original = contentsOf(path);
        project.write("a.asset", original);
        project.write("LevelData.cs.meta", contentsOf(QFileInfo(path).path() + "/LevelData.cs.meta"));
        if (!rejectionFor(facts).isEmpty()) {
            QVERIFY(!writeLevel({}, project.path("a.asset")));
        } else {
            QCOMPARE(project.run(ESCARP_CLI, {"convert", "a.asset", "a.escarp"}).status, 0);
            QCOMPARE(project.run(ESCARP_CLI, {"convert", "a.escarp", "a.asset"}).status, 0);
            QCOMPARE(project.run(ESCARP_CLI, {"convert", "a.escarp", "new.asset"}).status, 0);
            ESCARP_VERIFY_CONTAINS(QString::fromUtf8(project.read("new.asset")), facts["script_guid"].toString());
            QVERIFY(openLevel(project.path("new.asset"))->level == openLevel(path)->level);
        }
        QCOMPARE(project.read("a.asset"), original);
    }

    void movingAiLengthsMatch_data() { addRowsFrom("movingai"); }

    /// An even sample of each scenario file, or every row if ESCARP_ALL_ROWS is set.
    void movingAiLengthsMatch() {
        QFETCH(const QString, path);
        QFETCH(const QJsonObject, facts);
        const QStringList rows = QString::fromUtf8(contentsOf(path + ".scen")).trimmed().split('\n').mid(1);
        QCOMPARE(rows.size(), facts["scen"]["row_count"].toInt());
        const qsizetype stride = qEnvironmentVariableIsSet("ESCARP_ALL_ROWS") ? 1 : rows.size() / 25;
        QString queries;
        std::vector<double> lengths;
        for (qsizetype index = 0; index < rows.size(); index += stride) {
            if (!facts["scen"]["rows_inside_water_or_trees"].toArray().contains(index)) {
                const QStringList fields = rows[index].simplified().split(' ');
                queries += QString("%1,%2 %3,%4\n").arg(fields[4], fields[5], fields[6], fields[7]);
                lengths.push_back(fields[8].toDouble());
            }
        }
        const ProgramRun run = m_scratch.run(
            ESCARP_CLI, {"path", path, "--no-steps", "--queries", m_scratch.write("list", queries.toUtf8())});
        QCOMPARE(run.status, 0);
        const QStringList answers = run.out.trimmed().split('\n');
        QCOMPARE(answers.size(), std::ssize(lengths));
        for (qsizetype index = 0; index < answers.size(); ++index) {
            const double cost = QJsonDocument::fromJson(answers[index].toUtf8())["cost"].toDouble(-1);
            QVERIFY2(std::abs(cost - lengths[index]) <= 0.01 + 0.00002 * lengths[index],
                     qPrintable(answers[index] + " for " + QString::number(lengths[index])));
        }
    }
};

ESCARP_TEST(CliCorpusTest)

} // namespace escarp::test

#include "cli_corpus_test.moc"
