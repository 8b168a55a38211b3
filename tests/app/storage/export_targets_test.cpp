#include "app/storage/export_targets.h"
#include "tests/app/storage/output_fixture.h"

namespace escarp::test {

class ExportTargetsTest : public QObject {
    Q_OBJECT

private slots:
    void keepsALayerAddedInTiled() {
        const TemporaryDirectory directory;
        const QString levelPath = directory.write("a.escarp", readFixture("ramp-lane-target.escarp"));
        const QByteArray edited = readFixture("ramp-lane-target.edited-in-tiled.tmx");
        const ExportTarget target{directory.write("ramp-lane-target.tmx", edited).toStdString(), "tmx"};
        const Level level = openLevel(levelPath).value().level;
        QVERIFY(checkTarget(level, target).value().conflict);
        ESCARP_VERIFY_CONTAINS(outcomeOf(refreshTarget(level, target, levelPath)), "protected-file");
        QCOMPARE(directory.read("ramp-lane-target.tmx"), edited);
    }

    void leavesOutNotesAndTheReferenceImage() {
        const TemporaryDirectory directory;
        Level level = levelFromRows({"12"});
        level.objects.emplace({"memo"}, {.type = {"note"}, .places = {{0, 0}}, .properties = {{"text", "secret"}}});
        level.settings.referenceImage = ReferenceImage{directory.path("secret.png").toStdString()};
        for (const Format* const format : getApplicationFormats().listWriters()) {
            if (format->id != levelFormatId && !format->id.starts_with("report")) {
                const QString path = directory.path(QString::fromStdString(format->id + format->extensions.front()));
                ESCARP_VERIFY_OK(refreshTarget(level, {path.toStdString(), format->id}, directory.path("a.escarp"),
                                               makeWriteOptions("unity")));
                QVERIFY2(!contentsOf(path).contains("secret"), format->id.c_str());
            }
        }
    }

    void addsAChecksumToACurrentExportThatLacksOne() {
        const TemporaryDirectory directory;
        const QString levelPath = directory.path("a.escarp");
        const Level level = makeOldLevel();
        const auto unmarked = getWriter("png").write(level, {"a"}).value().bytes;
        const ExportTarget target{directory.write("a.png", QByteArray::fromStdString(unmarked)).toStdString(), "png"};
        QVERIFY(!checkTarget(level, target).value().stale);
        QVERIFY(refreshTarget(level, target, levelPath).value().stale);
        QVERIFY(!refreshTarget(level, target, levelPath).value().stale);
        ESCARP_VERIFY_OK(refreshTarget(makeNewLevel(), target, levelPath));
    }

    void adoptsAnEditThatTheLevelHasTakenOver() {
        const TemporaryDirectory directory;
        const QString levelPath = directory.path("a.escarp");
        const ExportTarget target{directory.path("a.asset").toStdString(), "unity"};
        ESCARP_VERIFY_OK(refreshTarget(levelFromRows({"12"}), target, levelPath, makeWriteOptions("unity")));
        directory.write("a.asset", directory.read("a.asset").replace("y: 2,", "y: 3,"));
        ESCARP_VERIFY_CONTAINS(outcomeOf(refreshTarget(levelFromRows({"14"}), target, levelPath)), "has been edited");
        ESCARP_VERIFY_OK(refreshTarget(levelFromRows({"13"}), target, levelPath));
        ESCARP_VERIFY_OK(refreshTarget(levelFromRows({"14"}), target, levelPath));
    }
};

ESCARP_TEST(ExportTargetsTest)

} // namespace escarp::test

#include "export_targets_test.moc"
