#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"
#include "tests/support/entities.h"

namespace escarp::test {

class EntityFormTest : public GuiTestCase {
    Q_OBJECT

    static void pickInOutline(EditorDriver& ui, const QString& searchText) {
        ui.click("panel.outline");
        ui.click("outline.search");
        ui.type(searchText);
        ui.key("Return");
        ui.waitForRest();
    }

    static EntityReference referTo(const char* id) { return EntityReference::to<GameObject>({id}); }

    /// The door `gate` needs the key `brass`. The chest `box` is open.
    static Level createVault() {
        Level level = flatLevel(7, 5);
        level.objects.emplace({"gate"},
                              {.type = {"door"}, .places = {{1, 1}}, .properties = {{"key", referTo("brass")}}});
        level.objects.emplace({"brass"}, {.type = {"key"}, .places = {{5, 1}}});
        level.objects.emplace({"box"}, {.type = {"chest"}, .places = {{3, 3}}, .properties = {{"open", true}}});
        level.units[{"guard"}] = {{"guard"}, {"walk"}, {"enemy"}, {5, 3}};
        level.units[{"hero"}] = {{"hero"}, {"walk"}, {"player"}, {1, 3}};
        return level;
    }

    EditorDriver& loadVault() {
        driver().load(createVault());
        driver().key("3");
        driver().key("R");
        driver().waitForRest();
        return driver();
    }

private slots:
    void referencesFollowANewId() {
        EditorDriver& ui = loadVault();
        ui.click(ui.at(Place{5, 1}));
        ui.fill("id", "guard");
        QVERIFY(ui.textOf("notice").contains("Another entity has the id"));
        ui.type("vault-key"); // After an error the field has the focus, with its text selected.
        ui.key("Return");
        QVERIFY(ui.level().objects.at({"gate"}).properties.at("key") == PropertyValue(referTo("vault-key")));
        QVERIFY(ui.workspace.documents.selection().entity == referTo("vault-key"));
        reveal("entity.gate").click("field.entity.gate");
        QVERIFY(ui.workspace.documents.selection().entity == referTo("gate"));
        ui.key("Ctrl+Z");
        QVERIFY(ui.level() == createVault());
    }

    void anotherTypeKeepsTheIdAndTheValues() {
        EditorDriver& ui = loadVault();
        ui.click(ui.at(Place{1, 1}));
        ui.choose("type", "Chest");
        GameObject expected = createVault().objects.at({"gate"});
        expected.type = {"chest"};
        QVERIFY(ui.level().objects.at({"gate"}) == expected);
    }

    void aReferenceIsPickedOnTheBoard() {
        EditorDriver& ui = loadVault();
        ui.click(ui.at(Place{3, 3}));
        reveal("property.key").click("field.property.key.pick");
        QVERIFY(ui.textOf("boardPickPrompt").contains("click an entity"));
        ui.click(ui.at(Place{1, 1})); // A door is no key.
        QVERIFY(ui.level() == createVault());
        ui.click(ui.at(Place{5, 1}));
        QVERIFY(ui.level().objects.at({"box"}).properties.at("key") == PropertyValue(referTo("brass")));
        QVERIFY(ui.workspace.documents.selection().entity == referTo("box"));
        QVERIFY(ui.find("boardPickPrompt") == nullptr);

        reveal("property.key").click("field.property.key.pick");
        ui.key("Escape");
        QVERIFY(ui.find("boardPickPrompt") == nullptr);
        QVERIFY(ui.workspace.documents.selection().entity == referTo("box"));
    }

    void severalEntitiesShareOneForm() {
        EditorDriver& ui = loadVault();
        ui.click(ui.at(Place{1, 1}));
        ui.click(ui.at(Place{3, 3}), Qt::LeftButton, Qt::ShiftModifier);
        QVERIFY(ui.find("field.id") == nullptr);
        QVERIFY(ui.find("field.property.sealed") == nullptr); // Only doors declare it.
        reveal("property.open").click("field.property.open");
        QVERIFY(ui.level().objects.at({"gate"}).properties.at("open") == PropertyValue(true));
        QVERIFY(ui.level().objects.at({"box"}).properties.at("open") == PropertyValue(true));

        ui.click(ui.at(Place{1, 3}), Qt::LeftButton, Qt::ShiftModifier);
        ui.choose("team", "Neutral");
        QCOMPARE(ui.level().units.at({"hero"}).team.text, "neutral");
        QCOMPARE(ui.level().objects.at({"box"}).team.text, "neutral");
        QCOMPARE(ui.workspace.documents.active().history().index(), 2);

        ui.click(ui.at(Place{5, 3}));
        ui.click(ui.at(Place{1, 3}), Qt::LeftButton, Qt::ControlModifier);
        ui.fill("name", "Sentry");
        QCOMPARE(ui.level().units.at({"hero"}).name, "Sentry");
        QCOMPARE(ui.level().units.at({"guard"}).name, "Sentry");
    }

    void aLinkIsEditedWithItsTile() {
        EditorDriver& ui = driver();
        Level level = flatLevel(5, 3);
        level.links[{"up"}] = {.id = {"up"}, .from = {0, 0}, .to = {4, 2}};
        ui.load(level);
        pickInOutline(ui, "ladder");
        reveal("up.twoWay").choose("up.twoWay", "Only to 0,0");
        reveal("up.cost").fill("up.cost", "2,5");
        reveal("up.allowed.walk").click("field.up.allowed.walk");
        const Link expected{
            {"up"}, LinkKind::Ladder, {4, 2}, {0, 0}, false, Cost{2'500'000}, std::vector<MovementTypeId>()};
        QVERIFY(ui.level().links.at({"up"}) == expected);
        reveal("up.allowed.walk").click("field.up.allowed.walk");
        QVERIFY(!ui.level().links.at({"up"}).allowed);
        reveal("up.remove").click("field.up.remove");
        QVERIFY(ui.level().links.empty());
    }

    void aLaneIsEditedAndPastedWithItsTiles() {
        EditorDriver& ui = driver();
        Level level = flatLevel(5, 5);
        level.lanes[{"main"}] = {{"main"}, "Main", {{0, 0}, {4, 0}}, {{"walk"}}};
        ui.load(level);
        pickInOutline(ui, "main");
        ui.fill("speed", "3,5");
        reveal("reverse").click("field.reverse");

        ui.click("tool.select");
        ui.key("Home");
        ui.waitForRest();
        ui.drag(ui.at(Place{0, 0}), ui.at(Place{4, 0}));
        ui.key("Ctrl+C");
        ui.key("Ctrl+V");
        ui.click(ui.at(Place{2, 3}));
        QCOMPARE(ui.level().lanes.size(), 2U);
        const Lane pasted = getAnchoredAt(ui.level().lanes, {4, 3});
        QCOMPARE(pasted.stops, (std::vector<Place>{{4, 3}, {0, 3}}));
        QCOMPARE(pasted.wave.speed, 3.5);
    }
};

ESCARP_TEST(EntityFormTest)

} // namespace escarp::test

#include "entity_form_test.moc"
