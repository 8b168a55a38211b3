#include "app/storage/application_formats.h"
#include "app/storage/level_files.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"
#include "tests/support/custom_format.h"
#include "tests/support/level_files.h"
#include "tests/support/temporary_directory.h"

#include <QClipboard>

namespace escarp::test {

class ExportsTest : public GuiTestCase {
    Q_OBJECT

    QString summary() { return driver().editor.panels().exports()->summary(); }
    void raise(Place place) {
        driver().key("Q");
        driver().click(driver().at(place));
    }
    void open(const TemporaryDirectory& scratch, const QString& name, std::vector<ExportTarget> targets) {
        Level level = levelFromRows({"11", "11"});
        level.settings.exports = std::move(targets);
        QVERIFY(replaceLevelFile(level, scratch.write(name, {})));
        driver().answerWithFile(scratch.path(name));
        driver().key("Ctrl+O");
        driver().waitForRest();
    }

private slots:
    void targetsAreRememberedRefreshedShownAndRemoved() {
        const TemporaryDirectory scratch;
        EditorDriver& ui = driver();
        ui.load(flatLevel(2, 1));
        QVERIFY(ui.find("exportStatus") == nullptr);
        scratch.write("game/keep", {});
        scratch.write("levels/keep", {});
        ui.answerWithFile(scratch.path("game/ford.csv"));
        ui.key("Ctrl+E");
        ui.answerWithFile(scratch.path("levels/ford.png"));
        ui.key("Ctrl+Shift+E");
        QTRY_COMPARE(summary(), "Up to date");
        raise({1, 0});
        QTRY_COMPARE(summary(), "Out of date");
        ui.key("Ctrl+Z");
        QTRY_COMPARE(summary(), "Up to date");

        raise({0, 0});
        ui.answerWithFile(scratch.path("levels/ford.escarp"));
        ui.key("Ctrl+S");
        QCOMPARE(scratch.read("game/ford.csv"), "1,0\n");
        QVERIFY(scratch.read("levels/ford.escarp").contains(R"({"path": "../game/ford.csv", "format": "csv"})"));
        raise({0, 0});
        ui.key("Ctrl+E");
        QCOMPARE(scratch.read("game/ford.csv"), "2,0\n");

        ui.click("exportStatus");
        QTRY_VERIFY(ui.textOf("export.0.notes").contains("The rules are left out"));
        ui.click("exportStatus");
        scratch.write("game/ford.csv", "9,9\n");
        ui.click("exportStatus");
        QTRY_COMPARE(ui.textOf("export.0.status"), "Needs your consent · Grid of heights");
        QTRY_COMPARE(ui.textOf("export.1.status"), "Up to date · Picture from above");
        QVERIFY(ui.textOf("export.0.notes").contains("has been edited"));
        ui.click("export.0.remove");
        QCOMPARE(ui.textOf("export.0.path"), "ford.png");
        ui.click("exportStatus");
        ui.key("Ctrl+S");
        QCOMPARE(scratch.read("game/ford.csv"), "9,9\n");
        QVERIFY(ui.dialogTexts.isEmpty());
    }

    void aStrangersLevelWritesOutsideItsFolderOnlyOnceAgreed() {
        const TemporaryDirectory scratch;
        EditorDriver& ui = driver();
        scratch.write("mine.csv", "7,7\n");
        open(scratch, "inbox/a.escarp", {{"../mine.csv", "csv"}, {"near.csv", "csv"}});
        QTRY_COMPARE(summary(), "Needs your consent");
        raise({0, 0});
        ui.answerWithButton(QMessageBox::Cancel);
        ui.key("Ctrl+S");
        QVERIFY(ui.dialogTexts.back().contains("mine.csv: it is outside the level's folder"));
        QVERIFY(!ui.workspace.documents.active().isModified());
        QCOMPARE(scratch.read("mine.csv") + scratch.read("inbox/near.csv"), "7,7\n1,1\n2,1\n");
        ui.key("Ctrl+S");
        QCOMPARE(ui.dialogTexts.size(), 1);

        ui.answerWithButton(QMessageBox::Yes); // To write outside the level's directory.
        ui.answerWithButton(QMessageBox::Yes); // To replace a foreign file.
        ui.key("Ctrl+E");
        QCOMPARE(scratch.read("mine.csv"), "1,1\n2,1\n");
        QVERIFY(ui.workspace.files.close(ui.workspace.documents.activeIndex()));
        open(scratch, "inbox/a.escarp", {{"../mine.csv", "csv"}});
        QTRY_COMPARE(summary(), "Out of date");
        ui.key("Ctrl+S");
        QCOMPARE(scratch.read("mine.csv"), "1,1\n1,1\n");
        QCOMPARE(ui.dialogTexts.size(), 3);
    }

    void aFailedExportLeavesTheSaveDoneAndACopyLeavesTheExportsAlone() {
        const TemporaryDirectory scratch;
        EditorDriver& ui = driver();
        open(scratch, "a.escarp", {{"a.asset", "unity"}, {"a.new", "from-the-future"}, {"a.csv", "csv"}});
        QTRY_COMPARE(summary(), "Cannot be written");
        raise({0, 0});
        ui.key("Ctrl+S");
        QVERIFY(!ui.workspace.documents.active().isModified());
        QCOMPARE(openLevel(scratch.path("a.escarp"))->level.settings.exports.size(), 3U);
        QVERIFY(ui.editor.panels().notice()->property("details").toString().contains("a.asset was not written"));
        QCOMPARE(scratch.read("a.csv"), "1,1\n2,1\n");

        raise({0, 0});
        ui.answerWithFile(scratch.path("b.escarp"));
        ui.key("Ctrl+Shift+S");
        QCOMPARE(scratch.read("a.csv"), "1,1\n2,1\n");
        QVERIFY(!scratch.read("b.escarp").contains("exports"));
        QVERIFY(!ui.workspace.documents.active().isModified());
        QVERIFY(ui.find("exportStatus") == nullptr);
    }

    void aFormatRegisteredAtRunTimeIsOpenedAndExported() {
        const TemporaryDirectory directory;
        EditorDriver& ui = driver();
        QVERIFY(registerApplicationFormat(makeStripFormat()));
        ui.answerWithFile(directory.write("a.strip", "STRIP\n11"));
        ui.key("Ctrl+O");
        ui.waitForRest();
        raise({1, 0});
        ui.answerWithFile(directory.path("b")); // The dialog offers the level's format, and adds its extension.
        ui.key("Ctrl+E");
        QCOMPARE(directory.read("b.strip"), "STRIP\n12");
        ui.click("exportStatus");
        QTRY_COMPARE(ui.textOf("export.0.status"), "Up to date · Height strip");
        ui.click("exportStatus");
    }

    void aCostTableIsPastedImportedAndExportedByName() {
        const TemporaryDirectory scratch;
        EditorDriver& ui = driver();
        ui.load(flatLevel(2, 2));
        ui.key("Ctrl+R");
        QGuiApplication::clipboard()->setText("\tHorse\tWALK\r\nBog\tx\t2,5\r\nWater\t4\t(2)\r\n");
        ui.key("Ctrl+V");
        const Rules pasted = ui.level().rules;
        QCOMPARE(pasted.terrains.at(3).traversalRule({"walk"}).cost, Cost{2'500'000});
        QCOMPARE(pasted.terrains.at(1).traversalRule({"horse"}).cost, Cost::points(4));

        ui.answerWithFile(scratch.path("costs.csv"));
        ui.click("menu.&Rules");
        ui.click("menu.rules.exportCosts");
        ui.key("Ctrl+Z");
        QVERIFY(ui.level().rules == plainRules());
        ui.answerWithFile(scratch.path("costs.csv"));
        ui.click("menu.&Rules");
        ui.click("menu.rules.importCosts");
        QCOMPARE(costTableCsv(ui.level().rules), costTableCsv(pasted));
    }
};

ESCARP_TEST(ExportsTest)

} // namespace escarp::test

#include "exports_test.moc"
