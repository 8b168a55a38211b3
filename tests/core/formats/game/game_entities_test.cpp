#include "core/formats/game/game_format.h"
#include "core/model/object_queries.h"
#include "core/movement/navigator.h"
#include "tests/core/formats/game/scenario_level.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace escarp::test {

class GameEntitiesTest : public QObject {
    Q_OBJECT

    static QJsonObject exportAsJson(const Level& level) {
        return QJsonDocument::fromJson(writeGameExport(level)->bytes.c_str()).object();
    }
    static QJsonValue findByKey(const QJsonValue& list, const char* key, const char* expected) {
        for (const QJsonValue entry : list.toArray()) {
            if (entry[key] == expected) {
                return entry;
            }
        }
        return {};
    }
    static bool canPassDoor(const Level& level) {
        return Navigator(level, level.rules.unitTypes.front()).route({{{0, 0}}}, Place{3, 0}).has_value();
    }
    static void openDoor(Level& level) {
        GameObject door = level.objects.at({"gate"});
        door.properties["open"] = true;
        level.objects.setEntity(Entity::from(door));
    }

private slots:
    void listsEntitiesWithResolvedValues() {
        const QJsonObject game = exportAsJson(createScenarioLevel());
        const QJsonValue gate = findByKey(game["entities"], "id", "gate");
        QCOMPARE(findByKey(gate["properties"], "name", "open")["value"], "false");
        QCOMPARE(
            findByKey(gate["properties"], "name", "key").toObject(),
            (QJsonObject{
                {"name", "key"}, {"type", "text"}, {"value", "iron"}, {"kind", "reference"}, {"store", "entity"}}));
        QCOMPARE(
            findByKey(findByKey(game["entities"], "id", "lever")["properties"], "name", "targets")["items"][0]["value"],
            "gate");
        QVERIFY(findByKey(game["entities"], "id", "todo").isNull());
        QVERIFY(findByKey(game["entityTypes"], "id", "note").isNull());
        QCOMPARE(findByKey(game["properties"], "name", "weather")["value"], "rain");
        QCOMPARE(findByKey(game["units"][0]["properties"], "name", "level")["value"], "3");
    }

    void exportsTheDefaultInPlaceOfAValueOfTheWrongType() {
        Level level = createScenarioLevel();
        level.objects.emplace({"odd"}, {.type = {"door"}, .places = {{5, 0}}, .properties = {{"open", "yes"}}});
        const QJsonValue door = findByKey(exportAsJson(level)["entities"], "id", "odd");
        QCOMPARE(findByKey(door["properties"], "name", "open")["value"], "false");
    }

    void aLoaderWithoutEntitiesSeesTheStartingState() {
        Level level = createScenarioLevel();
        const auto loadWithoutNewFields = [&] {
            QJsonObject game = exportAsJson(level);
            for (const char* const key : {"entities", "entityTypes", "baseTiles", "reinforcements", "scenario"}) {
                game.remove(key);
            }
            return readGameExport(QJsonDocument(game).toJson().toStdString()).value().level;
        };
        QVERIFY(!canPassDoor(loadWithoutNewFields()));
        QCOMPARE(loadWithoutNewFields().units.size(), 1U);
        openDoor(level);
        QVERIFY(canPassDoor(loadWithoutNewFields()));
    }

    void reopensWithLiveEntitiesAndTheScenario() {
        const Level level = createScenarioLevel();
        const std::string bytes = writeGameExport(level)->bytes;
        auto loaded = readGameExport(bytes);
        ESCARP_VERIFY_OK(loaded);
        QCOMPARE(writeGameExport(loaded->level)->bytes, bytes);
        QVERIFY(loaded->level.settings.scenario == level.settings.scenario);
        QVERIFY(loaded->level.rules.towerTypes == level.rules.towerTypes);
        QVERIFY(loaded->level.board == level.board);
        QCOMPARE(loaded->level.units.at({"rider"}).group, "relief");
        QVERIFY(!canPassDoor(loaded->level));
        openDoor(loaded->level);
        QVERIFY(canPassDoor(loaded->level));
    }

    void rejectsDamagedEntities() {
        const QByteArray bytes = QByteArray::fromStdString(writeGameExport(createScenarioLevel())->bytes);
        const auto readWith = [&](const char* original, const char* replacement) {
            return outcomeOf(readGameExport(QByteArray(bytes).replace(original, replacement).toStdString()));
        };
        ESCARP_VERIFY_CONTAINS(readWith(R"("store": "entity")", R"("store": "door")"), "is not of the type reference");
        ESCARP_VERIFY_CONTAINS(readWith(R"("targetStore": "unit")", R"("targetStore": "")"), "targetStore");
        ESCARP_VERIFY_CONTAINS(readWith(R"("layer": 0, "kind": 0})", R"("layer": 0, "kind": 99})"),
                               "baseTiles[0].kind");
        ESCARP_VERIFY_CONTAINS(readWith(R"("layer": 0, "kind": 0})", R"("layer": 1, "kind": 0})"), "no tile at 2,0,1");
    }
};

ESCARP_TEST(GameEntitiesTest)

} // namespace escarp::test

#include "game_entities_test.moc"
