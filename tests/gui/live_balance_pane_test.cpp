#include "app/panels/forms/rule_changes.h"
#include "app/panels/sweep_plot.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/outcomes.h"

namespace escarp::test {

/// The pinned balance pane and the sweep dialog.
class LiveBalancePaneTest : public GuiTestCase {
    Q_OBJECT

    static constexpr int battleTimeoutMs = 120000;

    /// An even fight in a corridor, beside a row that no unit needs.
    static Level createDuel() {
        Level level = presetLevel("classic", 5, 1);
        level.board.set({0, 2}, level.board.at({0, 0}));
        level.rules.unitTypes[0].loadout = {};
        level.rules.combat.turnLimit = 8;
        level.units[{"a"}] = {.id = {"a"}, .type = {"walk"}, .team = {"player"}, .place = {0, 0}, .name = "Ada"};
        level.units[{"b"}] = {.id = {"b"}, .type = {"walk"}, .team = {"enemy"}, .place = {4, 0}};
        return level;
    }
    bool waitUntilSettled() {
        return QTest::qWaitFor([&] { return driver().workspace.balance.isSettled(); }, battleTimeoutMs);
    }

private slots:
    void aPinnedPaneFollowsEditsAndThenIdles() {
        EditorDriver& ui = driver();
        BalanceRun& balance = ui.workspace.balance;
        ui.load(createDuel());
        balance.start(100);
        QVERIFY(waitUntilSettled());
        ui.click("play.pinBalance");
        QCOMPARE(ui.textOf("balance.change0"), "No change");
        QCOMPARE(balance.getStartCount(), 1);
        const QString baselineText = ui.textOf("balance.rate0");

        // A wall of water between the units. Only the edited level is played.
        ui.click("shelf0.water");
        ui.key("E");
        ui.click(ui.at(Place{2, 0}));
        QVERIFY(waitUntilSettled());
        QVERIFY2(ui.textOf("balance.change0").contains(QRegularExpression("^−.* points")),
                 qPrintable(ui.textOf("balance.change0")));
        QCOMPARE(balance.getEstimate().playedCount, 100);
        ui.key("Ctrl+Z");
        QVERIFY(waitUntilSettled());
        QCOMPARE(ui.textOf("balance.rate0"), baselineText);
        QCOMPARE(balance.getEstimate().playedCount, 0);
        ui.click(ui.at(Place{0, 2}));
        QVERIFY(waitUntilSettled());
        QCOMPARE(ui.textOf("balance.change0"), "No change in any battle");

        changeRules(ui.workspace.documents, {}, [](Rules& rules) {
            rules.unitTypes[0].loadout.items[0].hitChance -= 1;
            return Result<void>();
        });
        QVERIFY(waitUntilSettled());
        ESCARP_VERIFY_CONTAINS(ui.textOf("balance.change0"), "Within noise");

        // A rename, a note and a cancelled stroke start nothing.
        const int startCount = balance.getStartCount();
        changeSettings(ui.workspace.documents, {}, [](LevelSettings& settings) {
            settings.teams[0].name = "Rebels";
            return Result<void>();
        });
        ui.click("shelf3.note");
        ui.click(ui.at(Place{1, 0}));
        QCOMPARE(ui.level().objects.size(), 1U);
        QVERIFY(waitUntilSettled());
        QCOMPARE(balance.getStartCount(), startCount);
        QCOMPARE(ui.editor.panels().balance()->rates()->items().front().name, "Rebels wins");

        // Each tab has its own baseline and result.
        const QString changeText = ui.textOf("balance.change0");
        ui.workspace.documents.add({presetLevel("classic", 3, 3), {"Empty"}});
        QTRY_VERIFY_WITH_TIMEOUT(balance.getError().has_value(), battleTimeoutMs);
        ui.key("Ctrl+Tab");
        QVERIFY(waitUntilSettled());
        QCOMPARE(ui.textOf("balance.change0"), changeText);
        QCOMPARE(balance.getStartCount(), startCount + 1);

        ui.click("play.setBaseline");
        QCOMPARE(ui.textOf("balance.change0"), "No change");
        ui.key("Ctrl+Shift+F5");
        ui.key("E");
        ui.click(ui.at(Place{3, 0}));
        QVERIFY(balance.isStale() && !balance.isBusy() && ui.find("balance.change0") == nullptr);
        QCOMPARE(balance.getStartCount(), startCount + 1);
    }

    void aSweepPlotsAValueAndAppliesItInOneStep() {
        EditorDriver& ui = driver();
        const SweepPanel& sweep = *ui.editor.panels().getSweep();
        const Level level = createDuel();
        ui.load(level);
        ui.key("Ctrl+F6");
        ui.type("ada health");
        QTRY_COMPARE(ui.editor.panels().getSweep()->getParameters()->rows()->rowCount({}), 1);
        ui.key("Return");
        ESCARP_VERIFY_CONTAINS(ui.textOf("sweep.title"), "Health");
        ui.choose("sweep.runs", "60");
        ui.fill("sweep.from", "0");
        ESCARP_VERIFY_CONTAINS(ui.textOf("sweep.message"), "integer from 1 to");
        ui.fill("sweep.from", "4");
        ui.fill("sweep.step", "4");
        QTRY_VERIFY_WITH_TIMEOUT(!sweep.isBusy(), battleTimeoutMs);
        const std::vector<playtest::SweepPoint> points = sweep.getPoints();
        QCOMPARE(points.size(), 4U);
        QVERIFY(points.front().teams[0].wins < 15 && points.back().teams[0].wins > 30);

        const auto* const plot = qobject_cast<SweepPlot*>(ui.find("sweep.plot"));
        const QPoint lastPoint = plot->mapToScene(plot->mapToPlot(16, points.back().teams[0].wins / 60.0)).toPoint();
        QTRY_VERIFY(colourGap(ui.colourAt(lastPoint), QColor(level.settings.teams[0].colour)) < 12);
        ui.click(lastPoint);
        QCOMPARE(ui.textOf("sweep.point"), "At 16");
        QCOMPARE(ui.level().units.at({"a"}).health, 16);
        QVERIFY(!sweep.isBusy());
        ui.key("Left");
        ui.key("Left");
        ui.key("Return");
        QCOMPARE(ui.level().units.at({"a"}).health, 8);
        ui.key("Esc");
        QTRY_VERIFY(!sweep.isOpen());
        QCOMPARE(ui.workspace.documents.active().history().count(), 2);
        ui.key("Ctrl+Z");
        ui.key("Ctrl+Z");
        QVERIFY(ui.level() == level);
    }
};

ESCARP_TEST(LiveBalancePaneTest)

} // namespace escarp::test

#include "live_balance_pane_test.moc"
