#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"

namespace escarp::test {

class RulesFormsTest : public GuiTestCase {
    Q_OBJECT

    static const QQuickItem* findFlickable(const QQuickItem* item) {
        return item->inherits("QQuickFlickable") ? item : findFlickable(item->parentItem());
    }

private slots:
    void theVillageLookAndTheObjectiveAreSetSeparately() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(2, 2));
        ui.choose("look", "Village");
        QVERIFY(!ui.level().rules.terrains.front().objective);
        ui.click("field.objective");
        QVERIFY(ui.level().rules.terrains.front().objective);
        ui.key("Ctrl+Z");
        QVERIFY(!ui.level().rules.terrains.front().objective);
    }

    void aUnitTypesLeapAndAnalysisFieldsAreEdited() {
        EditorDriver& ui = driver();
        ui.load(presetLevel("heights", 2, 2));
        ui.click("shelf1.squire");
        ui.choose("leapStyle", "Over gaps");
        QCOMPARE(ui.level().rules.unitTypes.front().leapStyle, LeapStyle::Gap);
        const QQuickItem* const flickable = findFlickable(ui.find("field.analysisBaseline"));
        for (int notch = 0; notch < 40 && ui.at("field.analysisBaseline").y() > ui.window.height() * 3 / 4; ++notch) {
            ui.wheel({ui.window.width() - 250, ui.window.height() / 2}, -1);
            QTRY_VERIFY(!flickable->property("moving").toBool());
        }
        ui.click("field.ignoresTowers");
        QVERIFY(ui.level().rules.unitTypes.front().ignoresTowers);
        ui.click("field.analysisBaseline");
        QVERIFY(!ui.level().rules.unitTypes.front().analysisBaseline);
    }

    void theDiagonalRulesAreEdited() {
        EditorDriver& ui = driver();
        ui.load(presetLevel("tabletop", 2, 2));
        ui.click("shelf0.wall");
        ui.click("field.blocksCorners");
        QVERIFY(!ui.level().rules.terrains.back().blocksCorners);
        ui.key("Ctrl+R");
        ui.choose("difficultDiagonals", "Alternating 1, 2");
        QCOMPARE(ui.level().rules.difficultDiagonals, DifficultDiagonals::Alternating);
        ui.choose("corners", "Cut freely");
        ui.choose("corners", "Solids block");
        QCOMPARE(ui.level().rules.corners, Corners::Solid);
    }
};

ESCARP_TEST(RulesFormsTest)

} // namespace escarp::test

#include "rules_forms_test.moc"
