#include "app/playtest/skirmish_play.h"
#include "tests/gui/gui_test_case.h"

namespace escarp::test {

class ScreenshotsTest : public GuiTestCase {
    Q_OBJECT

private slots:
    void range() {
        EditorDriver& ui = driver();
        ui.key("P");
        ui.click(ui.at(Place{3, 5}));
        ui.key("Shift+P");
        ui.click("shelf0.water");
        ui.fill("cost.walk", "3");
        ui.wheel(ui.at(Place{6, 7}), 1);
        ui.hover(ui.at(Place{6, 7}));
        QCOMPARE(ui.rangeSize(), 44);
        keep("editor");
    }

    void whyNot() {
        EditorDriver& ui = driver();
        ui.workspace.files.openSample(":/samples/river-crossing.escarp");
        ui.key("P");
        ui.click(ui.at(Place{3, 6}));
        ui.wheel(ui.at(Place{6, 7}), 1);
        ui.hover(ui.at(Place{12, 10}));
        QVERIFY(ui.workspace.probe.probe().obstacle);
        QVERIFY(ui.workspace.probe.probe().route->turns() > 2);
        keep("why-not");
    }

    void analysis() {
        EditorDriver& ui = driver();
        ui.workspace.files.openSample(":/samples/river-crossing.escarp");
        ui.key("Ctrl+Shift+M");
        ui.key("Ctrl+1");
        ui.key("H");
        ui.fill("brushHeight", "14");
        ui.click(ui.at(Place{4, 2}));
        ui.workspace.analysis.finish();
        QVERIFY(!ui.workspace.analysis.problems().empty());
        keep("analysis");
    }

    void scenario() {
        EditorDriver& ui = driver();
        ui.load(loadCastleLevel());
        ui.key("Ctrl+Shift+K");
        ui.click("scenario.events.3");
        ui.waitForRest();
        ui.wheel(ui.at(Place{12, 17}), 5);
        ui.hover(ui.at("scenario.close") - QPoint(60, 0));
        QVERIFY(ui.editor.panels().scenario()->getHighlights().size() > 2);
        keep("scenario");

        ui.click("scenario.events.3");
        ui.key("3");
        ui.waitForRest();
        ui.workspace.view.requestFraming();
        ui.key("P");
        ui.click(ui.at(Place{12, 9}));
        ui.key("N");
        ui.key("N");
        ui.click(ui.at(Place{12, 3}));
        QCOMPARE(ui.workspace.preview.scenario().getAppliedInputs().size(), 1U);
        keep("state-preview");
    }

    void lanes() {
        EditorDriver& ui = driver();
        ui.workspace.files.openSample(":/samples/tower-lane.escarp");
        ui.key("Ctrl+6");
        ui.key("Shift+L");
        ui.click(ui.at(Place{0, 10}));
        ui.hover(ui.at("page.Level"));
        ui.workspace.lanes.finish();
        ui.workspace.analysis.finish();
        QCOMPARE(ui.workspace.lanes.routes().size(), 4U);
        keep("lanes");
    }

    void playtest() {
        EditorDriver& ui = driver();
        ui.workspace.files.openSample(":/samples/first-skirmish.escarp");
        ui.key("F5");
        ui.choose("play.speed", "× 16");
        const SkirmishPlay& play = *ui.workspace.playtest.skirmish();
        while (play.targets().empty()) {
            ui.key("F4");
            QTRY_VERIFY(play.awaitsDesigner());
            for (int unit = 0; unit < 3 && play.targets().empty(); ++unit) {
                ui.key("F2");
            }
        }
        ui.choose("play.speed", "× 1");
        ui.hover(ui.at(play.battle().combatants[play.targets().front()].place));
        QVERIFY(play.aim());
        keep("playtest");
    }

    void balance() {
        EditorDriver& ui = driver();
        ui.workspace.files.openSample(":/samples/first-skirmish.escarp");
        ui.workspace.balance.start(qEnvironmentVariableIsSet("ESCARP_SCREENSHOTS") ? 1000 : 10);
        QTRY_VERIFY_WITH_TIMEOUT(ui.workspace.balance.isSettled(), 120000);
        keep("balance");
        if (!qEnvironmentVariableIsSet("ESCARP_SCREENSHOTS")) {
            return;
        }
        ui.click("play.pinBalance");
        ui.choose("balance.heat", "None");
        ui.click("shelf0.forest");
        ui.drag(ui.at(Place{5, 3}), ui.at(Place{5, 7}));
        QTRY_VERIFY_WITH_TIMEOUT(ui.workspace.balance.isSettled(), 600000);
        keep("live-balance");
        ui.key("Ctrl+F6");
        ui.type("flier");
        QTRY_VERIFY(ui.find("sweep.parameters.0") != nullptr);
        ui.key("Return");
        ui.choose("sweep.runs", "240");
        QTRY_VERIFY_WITH_TIMEOUT(!ui.editor.panels().getSweep()->isBusy(), 600000);
        keep("sweep");
    }

    void generate() {
        EditorDriver& ui = driver();
        ui.load(presetLevel("classes", 20, 20));
        ui.choose("symmetry", "Half turn");
        ui.key("Shift+G");

        QVERIFY(ui.level().board.heightRange().max > 1);
        keep("generate");
    }

    void rules() {
        EditorDriver& ui = driver();
        ui.workspace.files.openSample(":/samples/hex-skirmish.escarp");
        ui.key("Ctrl+R");
        ui.key("Esc");
        ui.picture();
        ui.key("P");
        ui.click(ui.at(Place{6, 17}));
        ui.choose("rival", "Flier");
        ui.wheel(ui.at(Place{7, 16}), 4);
        ui.hover(ui.at("page.Level"));
        QCOMPARE(ui.editor.panels().ranges()->comparison()->rowCount(), 3);
        keep("rules");
    }
};

ESCARP_TEST(ScreenshotsTest)

} // namespace escarp::test

#include "screenshots_test.moc"
