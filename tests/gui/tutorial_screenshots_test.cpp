#include "app/panels/models/model_panel.h"
#include "app/storage/level_files.h"
#include "core/model/art_library.h"
#include "tests/gui/gui_test_case.h"

namespace escarp::test {

class TutorialScreenshotsTest : public GuiTestCase {
    Q_OBJECT

    QString badge() {
        driver().workspace.analysis.finish();
        driver().picture();
        return driver().textOf("problemBadge");
    }

private slots:
    /// The steps of docs/tutorial.md that need no game.
    void firstBoard() {
        EditorDriver& ui = driver();
        ui.key("Ctrl+N");
        ui.click("preset.classes");
        ui.fill("columns", "12");
        ui.fill("rowCount", "12");
        ui.click("createLevel");
        ui.picture();
        ui.waitForRest();

        ui.key("L");
        ui.click("shelf0.river");
        ui.drag(ui.at(Place{5, 0}), ui.at(Place{5, 11}));
        QCOMPARE(badge(), "Warnings: 1");
        ui.click("problemBadge");
        ui.picture();
        ui.click("problems.0.message");
        ui.waitForRest();
        ui.key("Home");
        ui.waitForRest();
        keep("tutorial-river");
        ui.key("Esc");

        ui.key("L");
        ui.click("shelf0.road");
        ui.drag(ui.at(Place{0, 5}), ui.at(Place{11, 5}));
        QCOMPARE(badge(), "No problems");
        ui.key("B");
        ui.click("shelf0.forest");
        ui.drag(ui.at(Place{8, 3}), ui.at(Place{8, 6}));
        ui.key("Q");
        ui.drag(ui.at(Place{9, 11}), ui.at(Place{11, 9}));

        ui.drag(ui.at("shelf1.soldier"), ui.at(Place{2, 4}));
        ui.drag(ui.at("shelf1.mage"), ui.at(Place{1, 6}));
        ui.click("shelf2.enemy");
        ui.drag(ui.at("shelf1.knight"), ui.at(Place{9, 4}));
        ui.drag(ui.at("shelf1.mage"), ui.at(Place{10, 6}));
        QCOMPARE(ui.level().units.size(), 4U);
        ui.drag(ui.at("shelf3.door"), ui.at(Place{6, 5}));
        QCOMPARE((*ui.level().objects.begin()).second.side % 2, 0); // It faces along the road.

        ui.editor.panels().getModels()->addPaths({ESCARP_SOURCE_DIR "/resources/samples/valley"});
        ui.workspace.documents.tasks().waitUntilIdle();
        for (const char* const model : {"knight-red", "mage-red", "door-open"}) {
            QVERIFY2(std::ranges::contains(ui.level().rules.art->models.bindings, std::vector{ModelId{model}},
                                           &ModelBinding::models),
                     model);
        }
        ui.editor.panels().getModels()->setOpen(false);
        ui.picture();
        ui.waitForRest();

        ui.key("P");
        ui.click(ui.at(Place{2, 4}));
        QVERIFY(ui.rangeSize() > 20);
        ui.key("Esc");
        ui.key("Ctrl+1");
        ui.hover(ui.at("page.Level"));
        QCOMPARE(badge(), "No problems");
        QCOMPARE(ui.textOf("overlay.legend1"), "Hit by 2");
        ui.key("Ctrl+1");

        const Level built = ui.level();
        ui.key("F5");
        QVERIFY(ui.workspace.playtest.skirmish() != nullptr);
        ui.key("Esc");
        QVERIFY(ui.workspace.playtest.skirmish() == nullptr);
        QVERIFY(ui.level() == built);

        ui.workspace.balance.start(10);
        QTRY_VERIFY(ui.workspace.balance.isSettled());

        const QTemporaryDir folder;
        ui.answerWithFile(folder.filePath("bridge.escarp"));
        ui.key("Ctrl+S");
        ui.answerWithFile(folder.filePath("bridge.json"));
        ui.key("Ctrl+E");
        QTRY_VERIFY(QFile::exists(folder.filePath("bridge.json")));
        QVERIFY(!ui.workspace.balance.isStale());
        QVERIFY(openLevel(folder.filePath("bridge.escarp")).value().level.board == built.board);
        QCOMPARE(openLevel(folder.filePath("bridge.json")).value().level.units.size(), 4U);
    }
};

ESCARP_TEST(TutorialScreenshotsTest)

} // namespace escarp::test

#include "tutorial_screenshots_test.moc"
