#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"

namespace escarp::test {

/// The Entities, Props and Properties pages of the rules.
class TypeEditorTest : public GuiTestCase {
    Q_OBJECT

    EditorDriver& openPage(const QString& page, Level level) {
        EditorDriver& ui = driver();
        ui.load(std::move(level));
        ui.key("Ctrl+R");
        ui.click("rules." + page);
        return ui;
    }
    void fill(const QString& field, const QString& text) { reveal(field).fill(field, text); }
    void choose(const QString& field, const QString& choice) { reveal(field).choose(field, choice); }
    void click(const QString& field) { reveal(field).click("field." + field); }

    static Level createDoorLevel() {
        Level level = presetLevel("classes", 6, 4);
        level.objects.emplace({"gate"}, {.type = {"door"}, .places = {{1, 1}}, .properties = {{"open", true}}});
        return level;
    }

private slots:
    void definesAnEntityTypeFromScratch() {
        EditorDriver& ui = openPage("entities", flatLevel(4, 4));
        ui.fill("newType", "Spike trap");
        fill("type.colour", "#ff0000");
        ui.click("field.type.icon.open");
        ui.click("icon.bolt");
        fill("type.icon", "no such icon");
        ESCARP_VERIFY_CONTAINS(ui.textOf("notice"), "Material icon");
        choose("type.shape", "Block");
        fill("type.footprint", "2");

        fill("newDeclaration", "damage");
        choose("declaration.damage.access", "Whole");
        fill("detail.min", "1");
        fill("detail.max", "0");
        ESCARP_VERIFY_CONTAINS(ui.textOf("notice"), "at most max");
        fill("detail.max", "9");
        fill("detail.default", "3");
        choose("type.interaction", "Use it from beside");
        click("type.addEffect");
        choose("effect.0.when", "used");
        choose("effect.0.cost.add", "Walk");
        fill("effect.0.cost.walk", "3");
        click("effect.0.blocksSight");

        const ObjectType expected{
            .id = {"spike-trap"},
            .name = "Spike trap",
            .icon = "bolt",
            .colour = 0xff0000,
            .shape = ObjectShape::Block,
            .footprint = 2,
            .properties = {{"damage", ValueKind::Integer, false, std::int64_t{3}, 1, 9}, {"used", ValueKind::Boolean}},
            .effects =
                {{"used", false, {{.access = Access::Closed}, {{{"walk"}, {Cost::points(3), Access::Open}}}}, true}},
            .interaction = {.kind = InteractionKind::Use, .stateKey = "used"}};
        QVERIFY(ui.level().rules.objectTypes.back() == expected);
        click("detail.order.down");
        QCOMPARE(ui.level().rules.objectTypes.back().properties.back().key, "damage");
    }

    void aRenameMigratesValuesInOneUndoStep() {
        EditorDriver& ui = openPage("entities", createDoorLevel());
        click("declaration.key.expand");
        keep("entity-types");
        fill("declaration.open", "raised");
        QVERIFY(ui.level().objects.at({"gate"}).properties == (Properties{{"raised", true}}));
        QCOMPARE(ui.find("field.effect.0.when")->property("label").toString(), "raised");
        choose("declaration.raised.access", "Colour");
        ESCARP_VERIFY_CONTAINS(ui.textOf("notice"), "do not convert are kept");
        QVERIFY(ui.level().objects.at({"gate"}).properties == (Properties{{"raised", true}}));
        ui.key("Ctrl+Z");
        ui.key("Ctrl+Z");
        QVERIFY(ui.level() == createDoorLevel());
    }

    void duplicatesDeletesAndRestoresABuiltInType() {
        EditorDriver& ui = openPage("entities", createDoorLevel());
        click("type.duplicate");
        QVERIFY(ui.level().rules.objectTypes.back().effects == getDefaultObjectTypes().front().effects);
        ui.click("types.0");
        choose("type.delete", "Replace with Door copy");
        QCOMPARE(ui.level().objects.at({"gate"}).type.text, "door-copy");
        ui.click("types.7");
        QVERIFY(ui.level().rules.objectTypes.front() == getDefaultObjectTypes().front());
        choose("type.placement", "An area");
        click("type.restore");
        QVERIFY(ui.level().rules.objectTypes.front() == getDefaultObjectTypes().front());
    }

    void aNewPlacementLeavesExistingEntitiesAsTheyAre() {
        EditorDriver& ui = openPage("entities", createDoorLevel());
        fill("type.footprint", "3");
        choose("type.placement", "A path");
        QCOMPARE(ui.level().rules.objectTypes.front().placement, Placement::Path);
        QVERIFY(ui.level().objects == createDoorLevel().objects);
    }

    void definesAPropAndPaintsIt() {
        EditorDriver& ui = openPage("props", flatLevel(4, 4));
        ui.fill("newType", "Hedge");
        choose("type.shape", "Bush");
        choose("type.cost..access", "Open");
        fill("type.cost.", "2");
        click("type.blocksSight");
        ui.key("O");
        ui.waitForRest();
        ui.click(ui.at(Place{1, 1}));
        QVERIFY(ui.level().traversalRuleOf(ui.level().board.at({1, 1}), {"walk"}) == TraversalRule{Cost::points(2)});
        QVERIFY(!ui.level().rules.propTypes.back().blocksSight);
        choose("type.delete", "Replace with Rock");
        QCOMPARE(ui.level().board.detail(ui.level().board.at({1, 1})).prop.text, "rock");
    }

    void declaresAnEnumForTerrainAndRenamesAnOption() {
        EditorDriver& ui = openPage("properties", flatLevel(4, 4));
        fill("newDeclaration", "sound");
        choose("declaration.sound.access", "Enum");
        fill("detail.newOption", "soft");
        fill("detail.newOption", "hard");
        ui.click("shelf0.grass");
        choose("property.sound", "hard");
        fill("detail.option.1", "stone");
        QVERIFY(ui.level().rules.terrains.front().properties == (Properties{{"sound", "stone"}}));
        click("detail.option.1.remove");
        QVERIFY(ui.level().rules.terrains.front().properties == (Properties{{"sound", "stone"}}));
    }
};

ESCARP_TEST(TypeEditorTest)

} // namespace escarp::test

#include "type_editor_test.moc"
