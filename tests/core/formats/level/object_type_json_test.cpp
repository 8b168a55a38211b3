#include "core/formats/level/level_format.h"
#include "core/model/object_queries.h"
#include "core/model/validation.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

/// Entity types, prop types, declarations, values and the scenario in the level file.
class ObjectTypeJsonTest : public QObject {
    Q_OBJECT

    static QString getSampleText() {
        return R"({'format': 'escarp-level', 'version': 3, 'grid': 'square', 'rows': 'north',
'rules': {'movementTypes': [{'id': 'foot'}], 'terrains': [{'id': 'grass'}], 'unitTypes': [{'id': 'knight', 'movementType': 'foot'}],
'propTypes': [{'id': 'hedge', 'shape': 'bush', 'cost': 3, 'blocksSight': false}],
'levelProperties': [{'name': 'music', 'type': 'file'}],
'entityTypes': [{'id': 'trap', 'placement': 'tile', 'footprint': 1,
  'properties': [{'name': 'armed', 'type': 'boolean', 'default': true}, {'name': 'damage', 'type': 'integer', 'min': 1, 'max': 9}],
  'effects': [{'when': 'armed', 'cost': 2}], 'interaction': {'kind': 'use', 'state': 'armed'}}]},
'scenario': {'conditions': [{'kind': 'survive', 'team': 'player', 'turn': 4}],
  'events': [{'id': 'arm', 'when': {'kind': 'turn', 'turn': 2}, 'then': [{'kind': 'set', 'target': {'entity': 'pit'}, 'property': 'armed'}]}]},
'board': [{'y': 0, 'x': 0, 'tiles': 'g0*3', 'key': {'g': 'grass'}, 'details': [{'x': [2], 'prop': 'hedge'}]},
  {'entity': 'pit', 'type': 'trap', 'at': [1, 0], 'properties': {'damage': 4}}]})";
    }
    static Result<LoadedLevel> readText(QString text) {
        return readLevelFile(text.replace('\'', '"').toStdString(), {});
    }
    static QString writeText(const Level& level) {
        return QString::fromStdString(writeLevelFile(level, {}).value().bytes).replace('"', '\'');
    }

private slots:
    void readsTheDefinitionsAndAppliesDefaults() {
        const auto loaded = readText(getSampleText());
        ESCARP_VERIFY_OK(loaded);
        QCOMPARE(codesOf(loaded->warnings), "");
        const Level& level = loaded->level;
        const GameObject& pit = level.objects.at({"pit"});
        QVERIFY(resolveProperties(findObjectType(level, pit)->properties, pit.properties) ==
                (Properties{{"armed", true}, {"damage", std::int64_t{4}}}));
        QVERIFY(findActiveEffect(level, pit)->traversal.everyone.cost == Cost::points(2));
        QVERIFY(level.traversalRuleOf(level.board.at({2, 0}), {"foot"}) ==
                (TraversalRule{Cost::points(3), Access::Open}));
        QVERIFY(level.settings.scenario.events.at(0).actions.at(0).value == PropertyValue(true));
        QVERIFY(readText(writeText(level))->level == level);
    }

    void omitsTheDefaultTypes() {
        Level level = readText(getSampleText())->level;
        level.rules.objectTypes = getDefaultObjectTypes();
        level.rules.propTypes = getDefaultPropTypes();
        QVERIFY(!writeText(level).contains("entityTypes"));
        QVERIFY(!writeText(level).contains("propTypes"));
        level.rules.objectTypes.clear();
        level.rules.propTypes.clear();
        QVERIFY(readText(writeText(level))->level == level);
    }

    void reportsAnErrorWithItsLocation_data() {
        QTest::addColumn<QString>("original");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char* original, const char* replacement, const char* expected) {
            QTest::newRow(replacement) << original << replacement << QString(expected).replace('\'', '"');
        };
        addRow("'type': 'boolean'", "'type': 'bool'",
               "line 6: rules.entityTypes[0].properties[0].type: 'bool' is not one of");
        addRow("'name': 'armed', ", " ", "properties[0]: the field 'name' is missing");
        addRow("'name': 'damage'", "'name': 'armed'", "the property 'armed' is listed twice");
        addRow("'name': 'music'", "'name': ''", "a property has no name");
        addRow("'min': 1", "'min': 10", "entityTypes[trap].properties[damage]: min and max");
        addRow("'footprint': 1", "'footprint': 4", "entityTypes[trap]: footprint is 4");
        addRow("'placement': 'tile'", "'placement': 'connection'",
               "'connection' is not one of: tile, edge, area, path");
        addRow("'cost': 2", "'cost': 0", "entityTypes[trap]: cost is 0");
        addRow("'kind': 'use'", "'kind': 'talk'", "interaction.kind: 'talk' is not one of");
        addRow("'id': 'hedge'", "'id': 'none'", "propTypes[none]: the id 'none' is reserved");
        addRow("'shape': 'bush'", "'shape': 'cone'", "line 3: rules.propTypes[0].shape");
        addRow("'cost': 3", "'cost': -3", "propTypes[hedge]: cost is -3");
        addRow("'kind': 'survive'", "'kind': 'win'", "line 8: scenario.conditions[0].kind");
        addRow("'turn': 2", "'turn': 0", "events[arm]: turn is 0");
        addRow("'when': {'kind': 'turn', 'turn': 2}, ", "  ", "scenario.events[0]: the field 'when' is missing");
        addRow("{'entity': 'pit'}", "'pit'", "scenario.events[0].then[0].target");
    }

    void reportsAnErrorWithItsLocation() {
        QFETCH(QString, original);
        QFETCH(QString, replacement);
        QFETCH(QString, expected);
        ESCARP_VERIFY_CONTAINS(outcomeOf(readText(getSampleText().replace(original, replacement))), expected);
    }

    void keepsAValueOfTheWrongType_data() {
        QTest::addColumn<QString>("json");
        for (const char* const json : {"'four'", "12", "4.5", "null", "[1, 2]", "[[1]]", "{'position': [1, 0]}",
                                       "{'unit': 'boss'}", "{'curve':1}"}) {
            QTest::newRow(json) << json;
        }
    }

    void keepsAValueOfTheWrongType() {
        QFETCH(QString, json);
        const auto loaded = readText(getSampleText().replace("'damage': 4", "'damage': " + json));
        ESCARP_VERIFY_OK(loaded);
        QVERIFY(resolveProperty(loaded->level, loaded->level.objects.at({"pit"}), "damage") ==
                PropertyValue(std::int64_t{1}));
        ESCARP_VERIFY_CONTAINS(writeText(loaded->level), "'damage': " + json);
    }

    void keepsAndReportsAMissingDefinition() {
        const auto loaded =
            readText(getSampleText().replace("'id': 'trap'", "'id': 'a'").replace("'id': 'hedge'", "'id': 'b'"));
        ESCARP_VERIFY_OK(loaded);
        QCOMPARE(codesOf(loaded->warnings), "unknown-prop unknown-entity-type invalid-action");
        QCOMPARE(loaded->level.traversalRuleOf(loaded->level.board.at({2, 0}), {"foot"}).access, Access::Closed);
        ESCARP_VERIFY_CONTAINS(writeText(loaded->level), "'prop': 'hedge'");
        ESCARP_VERIFY_CONTAINS(writeText(loaded->level), "'type': 'trap'");
    }

    void version2FieldsWithTheNewNamesStayTheDesignersOwn() {
        const auto loaded = readText(R"({'format': 'escarp-level', 'version': 2, 'grid': 'square', 'rows': 'north',
'teams': [{'id': 'player', 'alliance': 1}], 'scenario': 2,
'rules': {'movementTypes': [{'id': 'foot'}], 'terrains': [{'id': 'grass'}],
  'unitTypes': [{'id': 'knight', 'movementType': 'foot', 'properties': 3}],
  'entityTypes': 4, 'propTypes': 5, 'terrainProperties': 6, 'unitTypeProperties': 7, 'levelProperties': 8},
'board': [{'y': 0, 'x': 0, 'tiles': 'g0*2', 'key': {'g': 'grass'}, 'details': [{'x': [1], 'prop': 'rock'}]},
  {'unit': 'a', 'at': [0, 0], 'type': 'knight', 'team': 'player', 'name': 9, 'health': 'full', 'move': 'far',
   'attack': [], 'defence': [], 'items': 10, 'arrivalTurn': 11, 'group': 12},
  {'entity': 'mine', 'type': 13}]})");
        ESCARP_VERIFY_OK(loaded);
        const Level& level = loaded->level;
        QVERIFY(level.objects.empty());
        QVERIFY(level.units.at({"a"}).isOnBoard());
        QVERIFY(level.rules.objectTypes == getDefaultObjectTypes());
        QCOMPARE(level.traversalRuleOf(level.board.at({1, 0}), {"foot"}).access, Access::Closed);
        const QString saved = writeText(level);
        for (const char* const field :
             {"'allianceV2': 1", "'scenarioV2': 2", "'propertiesV2': 3", "'entityTypesV2': 4", "'propTypesV2': 5",
              "'terrainPropertiesV2': 6", "'unitTypePropertiesV2': 7", "'levelPropertiesV2': 8", "'nameV2': 9",
              "'healthV2': 'full'", "'moveV2': 'far'", "'attackV2': []", "'defenceV2': []", "'itemsV2': 10",
              "'arrivalTurnV2': 11", "'groupV2': 12", "'mine'"}) {
            ESCARP_VERIFY_CONTAINS(saved, field);
        }
        const auto reopened = readText(saved);
        ESCARP_VERIFY_OK(reopened);
        QVERIFY(reopened->level == level);
    }
};

ESCARP_TEST(ObjectTypeJsonTest)

} // namespace escarp::test

#include "object_type_json_test.moc"
