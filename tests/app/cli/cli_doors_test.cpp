#include "app/storage/level_files.h"
#include "tests/core/movement/scene.h"
#include "tests/support/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace escarp::test {

/// What `check`, `path` and `report` say of a locked door.
class CliDoorsTest : public QObject {
    Q_OBJECT

    ProgramRun runCli(const QString& arguments) const { return m_directory.run(ESCARP_CLI, arguments.split(' ')); }

    /// A wall across the board, with a gate at its east end. The throne is behind its west end.
    void saveCastle(const char* name, int width, Place key) const {
        std::vector rows(width, std::string(width, '.'));
        rows[1] = std::string(width, '#');
        Level level = levelFromRows(rows);
        level.units[{"hero"}] = {{"hero"}, {"walk"}, {"player"}, {0, 2}};
        level.regions[{"throne"}] = {{"throne"}, "Throne", RegionKind::Objective, {}, {{0, 0}}};
        addObject(level, "gate", "door", {width - 1, 1}, {{"key", referToObject("brass")}});
        addObject(level, "brass", "key", key);
        ESCARP_VERIFY_OK(replaceLevelFile(level, m_directory.path(name)));
    }

    TemporaryDirectory m_directory;

private slots:
    void checkFailsOnlyIfTheKeyIsBehindItsDoor() {
        saveCastle("fine.escarp", 5, {2, 3});
        QCOMPARE(runCli("check fine.escarp").status, 0);
        saveCastle("locked.escarp", 5, {2, 0});
        const ProgramRun run = runCli("check locked.escarp");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.out.startsWith(R"(locked.escarp: 4,1: error: the key to the door "gate" is behind it)"),
                 qPrintable(run.out));
    }

    void aFailedPathNamesADoorBeyondTheBoundedSearch() {
        saveCastle("wide.escarp", 260, {2, 3});
        const ProgramRun run = runCli("path wide.escarp --from 0,2 --to 0,0 --json");
        QCOMPARE(QJsonDocument::fromJson(run.out.toUtf8())["reason"].toString(),
                 R"(blocked by the door "gate": it needs the key "brass", which lies at 2,3 (from 259,2 to 259,1))");
    }

    void theReportListsWhatMustBeOpened() {
        saveCastle("fine.escarp", 5, {2, 3});
        const QJsonDocument report = QJsonDocument::fromJson(runCli("report fine.escarp --json").out.toUtf8());
        QVERIFY(report["turns"][0]["turns"].isNull());
        QCOMPARE(report["turns"][0]["later"].toObject(),
                 (QJsonObject{{"turns", 2}, {"cost", 10}, {"entities", QJsonArray{"gate"}}, {"events", QJsonArray()}}));
        QVERIFY(report["chokepoints"][0]["doorsOpen"].toBool());
    }
};

ESCARP_TEST(CliDoorsTest)

} // namespace escarp::test

#include "cli_doors_test.moc"
