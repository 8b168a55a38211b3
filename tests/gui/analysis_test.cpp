#include "app/storage/level_files.h"
#include "app/viewport/overlays/lane_overlay.h"
#include "tests/core/movement/scene.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"
#include "tests/support/entities.h"

namespace escarp::test {

class AnalysisTest : public GuiTestCase {
    Q_OBJECT

    EditorDriver& start(Level level) {
        EditorDriver& ui = driver();
        ui.load(std::move(level));
        ui.key("3");
        ui.waitForRest();
        return ui;
    }
    /// Lets the background work and the frame after it catch up.
    void catchUp() {
        driver().workspace.lanes.finish();
        driver().workspace.analysis.finish();
        driver().picture();
    }
    QString shown(const QString& name) {
        catchUp();
        return driver().textOf(name);
    }
    QString tags() {
        catchUp();
        QStringList tags = qobject_cast<LaneOverlay*>(driver().find("lanes"))->tags();
        tags.sort();
        return tags.join("; ");
    }
    void click(Place place, Qt::KeyboardModifiers modifiers = {}) {
        driver().click(driver().at(place), Qt::LeftButton, modifiers);
        catchUp();
    }
    QString stopsOf(Place spawn) {
        QStringList stops;
        for (const Place stop : getAnchoredAt(driver().level().lanes, spawn).stops) {
            stops << QString::fromStdString(stop.toString());
        }
        return stops.join(' ');
    }

private slots:
    void problemsComeWithAStrokeBeforeItEnds() {
        EditorDriver& ui = start(flatLevel(9, 3));
        QCOMPARE(shown("problemBadge"), "No problems");
        ui.click("shelf0.wall");
        ui.press(ui.at(Place{2, 0}));
        ui.hover(ui.at(Place{2, 2}));
        QTRY_COMPARE(ui.textOf("problemBadge"), "Warnings: 1");
        ui.key("Esc");
        ui.release(ui.at(Place{2, 2}));
        QTRY_COMPARE(ui.textOf("problemBadge"), "No problems");
    }

    void aProblemIsVisitedFixedOrDismissed() {
        Level level = levelFromRows({"..#..........", "..#.........#"});
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {12, 1}};
        EditorDriver& ui = start(level);
        QCOMPARE(shown("problemBadge"), "Errors: 1  Warnings: 1");
        ui.click("problemBadge");
        QVERIFY(shown("problems.0.message").startsWith("Walker cannot stand here: "));

        ui.click("problems.1.message");
        ui.waitForRest();
        QCOMPARE(ui.workspace.documents.selection().tiles.size(), 4U);
        QVERIFY(QRect(ui.at(Place{0, 0}, {-0.5, -0.5}), ui.at(Place{1, 1}, {0.5, 0.5}))
                    .normalized()
                    .contains(ui.board().mapToScene(ui.board().boundingRect().center()).toPoint()));

        ui.click("problems.0.fix");
        QCOMPARE(ui.level().units.at({"a"}).place, (Place{12, 0}));
        QCOMPARE(shown("problemBadge"), "Warnings: 1");
        ui.click("problems.0.dismiss");
        QCOMPARE(shown("problemBadge"), "No problems");
        QCOMPARE(ui.level().settings.dismissed.size(), 1U);
        QCOMPARE(ui.textOf("problems.0.dismiss"), "Restore");
        ui.key("Ctrl+Z");
        ui.key("Ctrl+Z");
        QVERIFY(ui.level() == level);
    }

    void threatIsDrawnAndFollowsEdits() {
        EditorDriver& ui = start(flatLevel(16, 3));
        ui.click("analysis.threat");
        QVERIFY(shown("overlay.summary").startsWith("Place armed units for Enemy"));
        const QColor plain = ui.colourAt(ui.at(Place{5, 1}));
        ui.click("shelf2.enemy");
        ui.drag(ui.at("shelf1.walk"), ui.at(Place{1, 1}));
        QCOMPARE(shown("overlay.legend0"), "Hit by 1");
        const QColor hit = ui.colourAt(ui.at(Place{5, 1}));
        QVERIFY(hit.red() > hit.green() + 40);
        QVERIFY(colourGap(hit, ui.colourAt(ui.at(Place{8, 1}))) > 60);
        ui.click("overlay.fold");
        QVERIFY(ui.find("overlay.legend0") == nullptr);
        QVERIFY(ui.colourAt(ui.at(Place{5, 1})) == hit);
        ui.click("overlay.fold");
        ui.click("shelf0.wall");
        ui.drag(ui.at(Place{3, 0}), ui.at(Place{3, 2}));
        catchUp();
        QVERIFY(colourGap(ui.colourAt(ui.at(Place{5, 1})), ui.colourAt(ui.at(Place{8, 1}))) < 10);
        ui.key("Ctrl+1");
        QVERIFY(ui.find("overlay.title") == nullptr);
        QVERIFY(colourGap(ui.colourAt(ui.at(Place{5, 1})), plain) < 10);
    }

    void aLockedGateIsNamedInTheTurnTableAndByWhyNot() {
        Level level = levelFromRows({"....#....", ".........", "....#...."});
        level.units[{"hero"}] = {{"hero"}, {"walk"}, {"player"}, {0, 1}};
        level.units[{"boss"}] = {
            .id = {"boss"}, .type = {"walk"}, .team = {"enemy"}, .place = {2, 2}, .name = "Lord Ash"};
        level.regions[{"throne"}] = {{"throne"}, "Throne", RegionKind::Objective, {}, {{8, 1}}};
        addObject(level, "gate", "door", {4, 1}, {{"key", referToObject("brass")}});
        addObject(level, "brass", "key", {2, 2}, {{"holder", EntityReference::to<Unit>({"boss"})}});
        EditorDriver& ui = start(level);
        ui.key("Ctrl+3");
        QCOMPARE(shown("turns.1.0"), "2*");
        QCOMPARE(shown("turns.1.note"), R"(* after opening "gate")");
        ui.key("P");
        click({0, 1});
        ui.hover(ui.at(Place{7, 0}));
        QCOMPARE(shown("pointerNote"),
                 R"(Blocked by the door "gate": it needs the key "brass", which Lord Ash holds at 2,2)");
    }

    void theHexSampleIsFairAndHasAFord() {
        EditorDriver& ui = start(openLevel(":/samples/hex-skirmish.escarp").value().level);
        ui.key("Ctrl+3");
        QCOMPARE(shown("turns.1.0") + shown("turns.1.1"), "33");
        ui.choose("analysis.type", "Rider");
        QCOMPARE(shown("turns.1.0") + shown("turns.1.1"), "22");
        ui.key("Ctrl+4");
        QVERIFY2(shown("overlay.summary").startsWith("After a half turn, the tiles that differ are 0 of"),
                 qPrintable(shown("overlay.summary")));
        ui.key("Q");
        click({5, 5});
        QVERIFY(shown("overlay.summary").contains("are 2 of"));
        ui.key("Ctrl+5");
        QCOMPARE(shown("overlay.title"), "Chokepoint from Player to Enemy");
        ui.choose("analysis.to", "Ford");
        QCOMPARE(shown("overlay.title"), "Chokepoint from Player to Ford");
        ui.key("Ctrl+2");
        ui.key("R");
        click({6, 17});
        QVERIFY(shown("overlay.summary").startsWith("Rider at 6,17"));
    }

    void theGateIsShownAndTheOtherCutsCanBeChosen() {
        Level level = levelFromRows(
            {".....#.....", ".....#.....", "...........", "...........", "...........", ".....#.....", ".....#....."});
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {0, 3}};
        level.units[{"b"}] = {{"b"}, {"walk"}, {"enemy"}, {10, 3}};
        EditorDriver& ui = start(level);
        ui.key("Ctrl+5");
        QCOMPARE(shown("overlay.legend3"), "Other cuts of this size (6)");
        const auto highlight = ui.colourAt(ui.at(Place{5, 3}));
        QVERIFY(colourGap(ui.colourAt(ui.at(Place{0, 2})), highlight) > 30);
        ui.choose("analysis.cut", "0,2 1,3 0,4");
        catchUp();
        QVERIFY(colourGap(ui.colourAt(ui.at(Place{0, 2})), highlight) < 10);
        QVERIFY(colourGap(ui.colourAt(ui.at(Place{5, 3})), highlight) > 30);
    }

    void lanesAreLaidJoinedAndFollowTheBrush() {
        EditorDriver& ui = start(flatLevel(12, 7));
        ui.key("Shift+L");
        for (const Place stop : {Place{0, 1}, {6, 1}, {11, 1}}) {
            click(stop);
        }
        QCOMPARE(tags(), "Walker: 11.0 tiles, 5.5 s");
        ui.fill("speed", "1");
        click({0, 5}, Qt::ShiftModifier);
        click({6, 1});
        QCOMPARE(stopsOf({0, 5}), "0,5 6,1 11,1");
        ui.drag(ui.at(Place{11, 1}), ui.at(Place{10, 1}));
        QCOMPARE(stopsOf({0, 1}), "0,1 6,1 10,1");
        catchUp();
        click({8, 1});
        QCOMPARE(stopsOf({0, 5}), "0,5 6,1 8,1 10,1");
        click({8, 1}, Qt::ControlModifier);
        QCOMPARE(tags(), "Walker: 10.0 tiles, 10.0 s; Walker: 14.0 tiles, 7.0 s");

        ui.click("shelf0.wall");
        ui.press(ui.at(Place{8, 0}));
        ui.hover(ui.at(Place{8, 1}));
        QCOMPARE(tags(), "Walker: 12.0 tiles, 12.0 s; Walker: 16.0 tiles, 8.0 s");
        ui.hover(ui.at(Place{8, 6}));
        QCOMPARE(tags(), "Walker: no route; Walker: no route");
        ui.hover(ui.at(Place{8, 6}));
        ui.release(ui.at(Place{8, 6}));
        QVERIFY(shown("problemBadge").startsWith("Errors: 2"));
    }

    void laneTagsFollowTheLanguage() {
        Level level = flatLevel(9, 3);
        level.lanes[{"a"}] = {{"a"}, "A", {{0, 0}, {8, 0}}, {{"walk"}}};
        EditorDriver& ui = start(level);
        QCOMPARE(tags(), "Walker: 8.0 tiles, 4.0 s");
        ui.editor.panels().actions()->find("window.language.de")->trigger();
        QVERIFY2(tags().contains("Felder"), qPrintable(tags()));
    }

    void markingBuildableTilesShowsCoverageAndSealing() {
        Level level = levelFromRows({".........", "....#....", "....#...."});
        level.lanes[{"a"}] = {{"a"}, "A", {{0, 0}, {8, 0}}, {{"walk"}}};
        EditorDriver& ui = start(level);
        ui.key("Shift+B");
        QVERIFY(shown("overlay.summary").startsWith("Mark where towers may stand"));
        ui.drag(ui.at(Place{4, 0}), ui.at(Place{4, 1}));
        catchUp();
        const Overlay& overlay = *ui.workspace.overlay.shown();
        const auto meaning = [&](Place place) {
            return overlay.legend.at(overlay.tints.at(place) - 1).meaning.message();
        };
        QCOMPARE(meaning({4, 0}), "Would seal a lane");
        QCOMPARE(meaning({4, 1}), "Covers 5");
        click({4, 0}, Qt::ControlModifier);
        click({4, 1}, Qt::ControlModifier);
        QVERIFY(ui.level() == level);
        ui.key("B");
        QVERIFY(ui.find("overlay.title") == nullptr);
    }

    void aLargeBoardIsCheckedDuringAStrokeAndCanBeLeftUnchecked() {
        EditorDriver& ui = start(flatLevel(128, 128));
        LiveAnalysis& analysis = ui.workspace.analysis;
        catchUp();
        ui.key("Q");
        ui.press(ui.at(Place{60, 60}));
        QTRY_VERIFY_WITH_TIMEOUT(analysis.isFresh(), 30000);
        QCOMPARE(ui.textOf("problemBadge"), "No problems");
        ui.release(ui.at(Place{60, 60}));

        ui.press(ui.at(Place{60, 60}));
        analysis.cancel();
        QCOMPARE(ui.textOf("problemBadge"), "Not checked");
        ui.release(ui.at(Place{60, 60}));
        ui.picture();
        ui.click("problemBadge.cancel");
        QTRY_COMPARE_WITH_TIMEOUT(ui.textOf("problemBadge"), "Warnings: 1", 30000);
    }
};

ESCARP_TEST(AnalysisTest)

} // namespace escarp::test

#include "analysis_test.moc"
