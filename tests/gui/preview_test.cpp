#include "app/viewport/overlays/label_overlay.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"

namespace escarp::test {

class PreviewTest : public GuiTestCase {
    Q_OBJECT

    /// The poses that a unit of `type` goes through from 0,0 to 2,0, which is one step up.
    std::vector<Pose> posesOf(const QString& type) {
        EditorDriver& ui = driver();
        Level level = presetLevel("classic", 3, 1);
        level.board.set({2, 0}, {2, level.board.at({0, 0}).terrain});
        ui.load(level);
        ui.key("P");
        ui.click("shelf1." + type);
        ui.click(ui.at(Place{0, 0}));
        ui.hover(ui.at(Place{2, 0}));
        const Unit unit = ui.workspace.preview.lead()->unit;
        const PathAnimation animation(ui.level(), UnitVisual::of(ui.level(), unit),
                                      ui.workspace.probe.probe().route.value());
        std::vector<Pose> poses;
        for (int moment = 0; moment <= 100; ++moment) {
            poses.push_back(animation.poseAt(moment / 100.0));
        }
        return poses;
    }

private slots:
    void aRangeLightsUpGradedAndHoveringDrawsThePath() {
        EditorDriver& ui = driver();
        ui.load(presetLevel("classic", 13, 13));
        const QColor plain = ui.colourAt(ui.at(Place{0, 0}));
        ui.key("P");
        ui.click(ui.at(Place{6, 6}));
        QCOMPARE(ui.textOf("range0.summary"), "61 tiles  ·  move 5");
        const auto lightness = [&](Place place) { return ui.colourAt(ui.at(place, {0.22, 0})).lightness(); };
        QVERIFY(lightness({7, 6}) > lightness({11, 6}) + 20);
        QVERIFY(lightness({11, 6}) > plain.lightness());
        QVERIFY(lightness({12, 6}) < plain.lightness() - 20);

        ui.hover(ui.at(Place{6, 2}));
        QVERIFY(colourGap(ui.colourAt(ui.at(Place{6, 4})), Qt::white) < 10);
        QCOMPARE(ui.textOf("pointerNote"), "Costs 4");
    }

    void aClickSendsTheUnitAndLeavingPutsItBack() {
        EditorDriver& ui = driver();
        Level level = presetLevel("classic", 8, 3);
        level.units[{"a"}] = {{"a"}, {"walk"}, {"enemy"}, {0, 1}};
        ui.load(level);
        const auto standsAt = [&](double x) {
            const QColor colour = ui.colourAt(ui.at(BoardPoint{x, 1, 0.45}));
            return colour.red() > colour.green() + 40;
        };
        ui.key("P");
        ui.click(ui.at(Place{0, 1}));
        ui.click(ui.at(Place{3, 1}));
        QVERIFY(ui.editor.scene().getAnimatedUnitPose().has_value());
        ui.waitForRest();
        QVERIFY(standsAt(3));
        QVERIFY(!standsAt(0));
        QVERIFY(ui.textOf("range0.summary").endsWith("2 of 5 left"));
        ui.click("preview.nextTurn");
        QVERIFY(ui.textOf("range0.summary").endsWith("move 5"));
        ui.key("Esc");
        QVERIFY(standsAt(0));
        QVERIFY(!standsAt(3));
        QVERIFY(ui.level() == level);
        QVERIFY(ui.find("range0") == nullptr);
    }

    void eachStyleTravelsInItsOwnWay() {
        const auto highest = [](const std::vector<Pose>& poses) {
            return std::ranges::max(poses, {}, [](const Pose& pose) { return pose.position.z; }).position;
        };
        const auto walk = posesOf("walk");
        QVERIFY(walk[5].position.x == 0);
        QVERIFY(walk[5].heading != walk[0].heading);
        QVERIFY(highest(walk).z > 0.6);
        QVERIFY(highest(walk).x > 1);
        const auto fly = posesOf("fly");
        QVERIFY(highest(fly).z >= 1.5);
        QVERIFY(highest(fly).x == 0);
        const auto teleport = posesOf("teleport");
        QVERIFY(teleport[50].scale < 0.05);
        QVERIFY(std::abs(teleport[40].heading - teleport[0].heading) > 6);
        QVERIFY(std::ranges::none_of(teleport,
                                     [](const Pose& pose) { return pose.position.x > 0 && pose.position.x < 2; }));
        for (const Pose& end : {walk.back(), fly.back(), teleport.back()}) {
            QVERIFY(end.position.x == 2);
            QVERIFY(end.position.z == 0.5);
            QVERIFY(end.scale == 1);
        }
    }

    void aPinnedRangeShrinksUnderTheBrushBeforeRelease() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(8, 1));
        ui.key("P");
        ui.click(ui.at(Place{0, 0}));
        ui.click("range0.pin");
        ui.key("B");
        ui.click("shelf0.water");
        const QColor lit = ui.colourAt(ui.at(Place{5, 0}));
        ui.press(ui.at(Place{2, 0}));
        QCOMPARE(ui.rangeSize(), 4);
        QVERIFY(ui.colourAt(ui.at(Place{5, 0})).blue() < lit.blue() - 60);
        ui.release(ui.at(Place{2, 0}));
        ui.hover(ui.at(Place{5, 0}));
        QCOMPARE(ui.textOf("range0.verdict"), "Costs 7, has 5");
    }

    void aDarkTileSaysWhyAndMarksThePlace() {
        EditorDriver& ui = driver();
        ui.load(levelFromRows({"00044"}));
        ui.key("P");
        ui.click(ui.at(Place{0, 0}));
        ui.hover(ui.at(Place{4, 0}));
        const QColor mark = ui.colourAt(ui.at(BoardPoint{2.5, 0, 0.5}) + QPoint(6, 0));
        QCOMPARE(ui.textOf("pointerNote"), "Climb 4, limit 1\nNo way there");
        QVERIFY(colourGap(mark, QColor(mark_colours::rejection)) < 10);
    }

    void severalRangesAndAComparisonHaveTheirOwnColours() {
        EditorDriver& ui = driver();
        Level level = presetLevel("classic", 7, 1);
        level.board.set({3, 0}, {4, level.board.at({0, 0}).terrain});
        ui.load(level);
        ui.key("3");
        ui.waitForRest();
        ui.key("P");
        ui.click(ui.at(Place{0, 0}));
        ui.key("Shift+P");
        ui.click("shelf1.fly");
        const auto hasDot = [&](Place place, int slot) {
            return colourGap(ui.colourAt(ui.at(place, {slot == 0 ? -0.11 : 0.11, -0.11})),
                             QColor(RangePreview::colours[slot])) < 10;
        };
        QVERIFY(hasDot({2, 0}, 0));
        QVERIFY(hasDot({2, 0}, 1));
        QVERIFY(!hasDot({4, 0}, 0));
        QVERIFY(hasDot({4, 0}, 1));

        ui.choose("rival", "Walker");
        const auto& legend = ui.editor.panels().ranges()->comparison()->items();
        QCOMPARE(legend.at(0).label, "Only Flier: 3");
        QCOMPARE(legend.at(1).label, "Only Walker: 0");
        QCOMPARE(legend.at(2).label, "Both: 3");
    }

    void dashAndLaterTurnsShowAsBands() {
        EditorDriver& ui = driver();
        ui.load(presetLevel("squad", 24, 1));
        ui.key("P");
        ui.click(ui.at(Place{0, 0}));
        QCOMPARE(ui.rangeSize(), 16);
        ui.hover(ui.at(Place{9, 0}));
        QCOMPARE(ui.textOf("range0.verdict"), "Costs 9, with a dash");
        ui.fill("turns", "3");
        ui.hover(ui.at(Place{20, 0}));
        QCOMPARE(ui.textOf("range0.verdict"), "Costs 20, in turn 3");
    }

    void theSearchViewShowsExploredCellsAndNextSteps() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(4, 2));
        const auto& labels = qobject_cast<LabelOverlay*>(ui.find("labels"))->labels();
        ui.click("menu.&Preview");
        ui.click("menu.preview.explored");
        ui.click(ui.at(Place{0, 0}));
        ui.hover(ui.at(Place{3, 0}));
        ui.picture();
        QCOMPARE(labels.at(1).lines, (QStringList{"f 3", "g 1 h 2"}));

        ui.click("menu.&Preview");
        ui.click("menu.preview.nextSteps");
        ui.hover(ui.at(Place{3, 0}));
        ui.picture();
        QCOMPARE(labels.size(), 7U);
        QVERIFY((*labels.front().arrowTo - ui.board().mapFromScene(ui.at(Place{1, 0}))).manhattanLength() < 2);
    }
};

ESCARP_TEST(PreviewTest)

} // namespace escarp::test

#include "preview_test.moc"
