#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"

namespace escarp::test {

/// The fields of declared and undeclared properties, in the form of the selected tiles.
class ValueFieldsTest : public GuiTestCase {
    Q_OBJECT

    // NOLINTNEXTLINE(bugprone-throwing-static-initialization): only a failed allocation throws
    static inline const EntityReference keyReference{{"entity"}, "gold"};

    /// Tile 0,0 has `values` and is selected. A key lies on 3,3, and a chest on 1,3.
    EditorDriver& selectTile(PropertyDeclarations declarations, const Properties& values = {},
                             const Properties& terrainValues = {}) {
        Level level = flatLevel(5, 5);
        level.rules.terrainProperties = std::move(declarations);
        level.rules.terrains.front().properties = terrainValues;
        level.board.set({0, 0}, {0, level.board.at({0, 0}).terrain, level.board.detailKey({.properties = values})});
        level.objects.emplace({"gold"}, {.type = {"key"}, .places = {{3, 3}}});
        level.objects.emplace({"box"}, {.type = {"chest"}, .places = {{1, 3}}});
        EditorDriver& ui = driver();
        ui.load(std::move(level));
        ui.key("R");
        ui.click(ui.at(Place{0, 0}));
        return ui;
    }
    Properties getValues(Place place = {}) {
        return driver().level().board.detail(driver().level().board.at(place)).properties;
    }
    void fill(const QString& key, const QString& text) { reveal("property." + key).fill("property." + key, text); }
    void choose(const QString& key, const QString& choice) {
        reveal("property." + key).choose("property." + key, choice);
    }
    void click(const QString& key) { reveal("property." + key).click("field.property." + key); }

private slots:
    void editsEachKindOfValue() {
        using enum ValueKind;
        EditorDriver& ui = selectTile({{"lit", Boolean},
                                       {.key = "depth", .kind = Integer, .min = 1, .max = 3},
                                       {.key = "odds", .kind = Number, .min = 0, .max = 1},
                                       {"title", Text},
                                       {"lore", MultilineText},
                                       {"tint", Rgb},
                                       {.key = "sound", .kind = Enum, .options = {"soft", "hard"}},
                                       {"exit", Position},
                                       {.key = "lock", .kind = Reference, .target = "key"},
                                       {"script", File}});
        click("lit");
        fill("depth", "4");
        ESCARP_VERIFY_CONTAINS(ui.textOf("notice"), "outside the range 1 to 3");
        fill("depth", "3");
        click("depth.more");
        fill("odds", "0,2");
        click("odds.more");
        fill("title", "<b>Ford");
        click("lore");
        ui.type("one");
        ui.key("Return");
        ui.type("two");
        ui.key("Ctrl+Return");
        fill("tint", "teal");
        choose("sound", "hard");
        click("exit.pick");
        ui.click(ui.at(Place{4, 1}));
        click("lock.pick");
        ui.click(ui.at(Place{1, 3})); // The chest is not a key.
        ui.click(ui.at(Place{3, 3}));
        const TemporaryDirectory directory;
        const QString path = directory.write("ford.lua", "");
        ui.answerWithFile(path);
        click("script.browse");
        const Properties expected{
            {"lit", true},          {"depth", std::int64_t{3}},      {"odds", 0.3},     {"title", "<b>Ford"},
            {"lore", "one\ntwo"},   {"tint", ColourValue{0x008080}}, {"sound", "hard"}, {"exit", Place{4, 1}},
            {"lock", keyReference}, {"script", path.toStdString()}};
        for (const auto& [key, value] : expected) {
            QVERIFY2(getValues()[key] == value, key.c_str());
        }
        choose("lock", "None");
        QVERIFY(!getValues().contains("lock"));
    }

    void editsAList() {
        selectTile({{"loot", ValueKind::Text, true}, {"locks", ValueKind::Reference, true}});
        for (const QString index : {"0", "1", "2"}) {
            click("loot.add");
            fill("loot." + index, "item" + index);
        }
        click("loot.2.up");
        click("loot.0.remove");
        click("locks.pick");
        driver().click(driver().at(Place{3, 3}));
        QVERIFY(getValues() ==
                (Properties{{"loot", PropertyList{{"item2", "item1"}}}, {"locks", PropertyList{{keyReference}}}}));
    }

    void showsTheInheritedValueAndResetsToIt() {
        EditorDriver& ui = selectTile({{"depth", ValueKind::Integer}}, {}, {{"depth", std::int64_t{5}}});
        QCOMPARE(ui.textOf("field.property.depth"), "5");
        fill("depth", "0");
        QVERIFY(getValues() == (Properties{{"depth", std::int64_t{0}}}));
        click("depth.reset");
        QVERIFY(getValues().empty());
    }

    void stepsMixedValuesTogether() {
        EditorDriver& ui = selectTile({{"depth", ValueKind::Integer}}, {{"depth", std::int64_t{5}}});
        ui.click(ui.at(Place{1, 0}), Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(ui.find("field.property.depth")->property("placeholderText").toString(), "Mixed");
        click("depth.more");
        QVERIFY(getValues({0, 0}) == (Properties{{"depth", std::int64_t{6}}}));
        QVERIFY(getValues({1, 0}) == (Properties{{"depth", std::int64_t{1}}}));
    }

    void keepsAValueOfTheWrongTypeUntilItIsEdited() {
        EditorDriver& ui =
            selectTile({{"depth", ValueKind::Integer}, {"lit", ValueKind::Boolean}}, {{"depth", "deep"}});
        QCOMPARE(ui.textOf("field.property.depth"), "0");
        click("lit");
        QVERIFY(getValues()["depth"] == PropertyValue("deep"));
        click("depth.more");
        QVERIFY(getValues()["depth"] == PropertyValue(std::int64_t{1}));
    }

    void editsUndeclaredListsPositionsAndReferences() {
        EditorDriver& ui = selectTile({}, {{"curve", UnknownValue{"{\"a\":1}"}},
                                           {"exit", Place{1, 1}},
                                           {"lock", std::monostate()},
                                           {"rolls", PropertyList{{std::int64_t{1}}}},
                                           {"tag", "red"}});
        QCOMPARE(ui.textOf("field.property.curve"), "{\"a\":1}");
        fill("exit", "2,3");
        fill("lock", "gold");
        fill("rolls", "4; 6");
        choose("tag.access", "List");
        QVERIFY(getValues() == (Properties{{"curve", UnknownValue{"{\"a\":1}"}},
                                           {"exit", Place{2, 3}},
                                           {"lock", keyReference},
                                           {"rolls", PropertyList{{std::int64_t{4}, std::int64_t{6}}}},
                                           {"tag", PropertyList{{"red"}}}}));
    }
};

ESCARP_TEST(ValueFieldsTest)

} // namespace escarp::test

#include "value_fields_test.moc"
