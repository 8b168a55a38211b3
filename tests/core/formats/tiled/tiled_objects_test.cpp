#include "app/storage/level_files.h"
#include "core/model/art_library.h"
#include "core/model/object_queries.h"
#include "tests/core/formats/tiled/object_maps.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

namespace escarp::test {

class TiledObjectsTest : public QObject {
    Q_OBJECT

    static QString formatPlaces(const Level& level, const std::string& id) {
        for (const EntityStore* const store : level.getEntityStores()) {
            if (const Entity* const entity = store->findEntity(id)) {
                return QString::fromStdString(toJson(getEntityPlaces(*entity)));
            }
        }
        return "no entity";
    }
    static QString formatValues(const Level& level, const std::string& id) {
        const GameObject& object = level.objects.at({id});
        return QString::fromStdString(
            toJson(resolveProperties(findObjectType(level, object)->properties, object.properties)));
    }
    static bool blocksMovement(const Level& level, const std::string& id) {
        const ObjectEffect* const effect = findActiveEffect(level, level.objects.at({id}));
        return effect != nullptr && effect->traversal.everyone.access == Access::Closed;
    }

private slots:
    void readsEveryShape() {
        const auto loaded = readTiledMap(createObjectMap(), createFileContext());
        ESCARP_VERIFY_OK(loaded);
        const Level& level = loaded->level;
        for (const auto& [id, expected] : {std::pair("object-1", "[[1, 2]]"),
                                           {"object-2", "[[4, 0]]"},
                                           {"object-3", "[[6, 0]]"},
                                           {"object-4", "[[1, 3], [2, 3], [3, 3], [1, 4], [2, 4], [3, 4]]"},
                                           {"object-5", "[[4, 3], [4, 4]]"},
                                           {"object-6", "[[1, 6], [2, 6]]"},
                                           {"object-7", "[[0, 0], [3, 0], [3, 2]]"},
                                           {"object-8", "[[6, 4], [6, 6]]"},
                                           {"object-9", "no entity"},
                                           {"object-10", "[[7, 2], [7, 3]]"}}) {
            QCOMPARE(id + formatPlaces(level, id), id + QString(expected));
        }
        QCOMPARE(level.lanes.size(), 2);
        QCOMPARE(level.lanes.at({"object-7"}).name, "road");
        QCOMPARE(level.objects.at({"object-2"}).name, "boss");
        QCOMPARE(formatValues(level, "object-3"), R"({"text": "Keep out"})");
        QVERIFY((*level.rules.art->findSprite(getSpriteSubject(level, level.objects.at({"object-1"}))) ==
                 ArtTile{{"art"}, 1, {.flipX = true}}));
        QVERIFY(blocksMovement(level, "object-10"));
        QVERIFY(!blocksMovement(level, "object-4"));
    }

    void readsTypedPropertiesOverTheDefaultsOfTheirClass() {
        const Level level = readTiledMap(createObjectMap(), createFileContext()).value().level;
        QCOMPARE(
            formatValues(level, "object-1"),
            R"({"leader": {"entity": "object-2"}, "loot": ["axe", {"list":[3]}], "mood": "calm", "rank": "general", )"
            "\"script\": \"../ai/idle.lua\", \"stats.hp\": 7, \"stats.speed\": 2.0, \"tint\": {\"colour\": "
            "\"#102030\"}, \"wards\": [\"fire\", \"holy\"]}");
        QCOMPARE(
            formatValues(level, "object-2"),
            R"({"leader": null, "mood": "angry", "rank": "captain", "script": "../ai/idle.lua", "stats.hp": 7, "stats.speed": 1.5, "wards": []})");
        const ObjectType& enemy = *findById(level.rules.objectTypes, ObjectTypeId{"enemy"});
        QCOMPARE(enemy.name, "Enemy");
        QCOMPARE(enemy.colour, 0xaa0000U);
        QCOMPARE(findDeclaration(enemy.properties, "mood")->options, (std::vector<std::string>{"calm", "angry"}));
        QVERIFY(findById(level.rules.objectTypes, ObjectTypeId{"unused"}) != nullptr);
        QVERIFY(findById(level.rules.objectTypes, ObjectTypeId{"stats"}) == nullptr);
    }

    void readsObjectTypesAndReportsADamagedProject() {
        const std::string map = createObjectMap(
            R"(<objectgroup><object id="1" type="Door"><properties><property name="key" value="red"/></properties></object></objectgroup>)");
        const std::string types =
            R"(<objecttypes><objecttype name="Door"><property name="hp" type="int" default="3"/></objecttype></objecttypes>)";
        const std::string expected = R"({"hp": 3, "key": "red", "open": false, "sealed": false})";
        QCOMPARE(
            formatValues(readTiledMap(map, createFileContext({{"objecttypes.xml", types}})).value().level, "object-1"),
            expected.c_str());
        const ReadContext project = createFileContext(
            {{"../a.tiled-project", R"({"objectTypesFile": "data/t.xml"})"}, {"../data/t.xml", types}});
        QCOMPARE(formatValues(readTiledMap(map, project).value().level, "object-1"), expected.c_str());
        ESCARP_VERIFY_CONTAINS(
            codesOf(readTiledMap(map, createFileContext({{"a.tiled-project", "{"}})).value().warnings),
            "types-not-read");
    }

    void recognisesObstaclesAndOnlyRealWaypoints() {
        const Level level = readTiledMap(createObjectMap(R"(<objectgroup name="Walls">
<object id="1" type="Crate" width="8" height="8"/>
<object id="2" x="16" width="8" height="8"><properties><property name="solid" type="bool" value="false"/></properties></object>
</objectgroup><objectgroup name="Props"><object id="3" type="Crate" x="32" width="8" height="8"/>
<object id="4" x="48"><properties><property name="walkable" type="bool" value="false"/></properties></object>
<object id="5" name="spawn1" x="64"/><object id="6" name="spawn2" x="80"/>
<object id="7" type="Waypoint" y="16"><properties><property name="order" type="int" value="1"/></properties></object>
<object id="8" type="Waypoint" y="32"><properties><property name="order" type="int" value="0"/></properties></object>
</objectgroup>)"))
                                .value()
                                .level;
        std::string blockingIds;
        for (const auto& [id, object] : level.objects) {
            blockingIds += blocksMovement(level, id.text) ? id.text.substr(id.text.find('-')) : "";
        }
        QCOMPARE(blockingIds, "-1-4");
        QCOMPARE(level.lanes.size(), 1);
        QCOMPARE(formatPlaces(level, "object-7"), "[[0, 2], [0, 1]]");
    }

    void aTemplateInAnotherDirectorySharesTheTilesetOfTheMap() {
        const std::string tileset = "<tileset name='cast' tilewidth='16' tileheight='16'><image source='c.png' "
                                    "width='32' height='16'/></tileset>";
        const ReadContext context = createFileContext(
            {{"cast.tsx", tileset},
             {"t/../cast.tsx", tileset},
             {"t/hero.tx", "<template><tileset firstgid='1' source='../cast.tsx'/><object gid='2'/></template>"}});
        const std::string objects =
            "<tileset firstgid='9' source='cast.tsx'/><objectgroup><object id='1' template='t/hero.tx'/></objectgroup>";
        const Level level = readTiledMap(createObjectMap(objects), context).value().level;
        QCOMPARE(level.rules.art->tilesets.size(), 2);
        QCOMPARE(level.objects.at({"object-1"}).sprite, "cast-1");
    }

    void anAreaMayReachPastTheBoard() {
        const auto readWarnings = [](const std::string& x) {
            return codesOf(readTiledMap(createObjectMap("<objectgroup><object width='48' height='16' x='" + x +
                                                        "'/></objectgroup>"))
                               .value()
                               .warnings);
        };
        QVERIFY(!readWarnings("-32").contains("entity-over-hole"));
        ESCARP_VERIFY_CONTAINS(readWarnings("-48"), "entity-over-hole");
    }

    void reportsDamagedExtrasWithTheirObject() {
        const auto loaded =
            readTiledMap(createObjectMap("<objectgroup><object name=\"orc\"><properties><property name=\"escarp\" "
                                         "value=\"{\"/></properties></object></objectgroup>"));
        ESCARP_VERIFY_CONTAINS(outcomeOf(loaded), "\"escarp\" is damaged");
        ESCARP_VERIFY_CONTAINS(outcomeOf(loaded), "object \"orc\"");
    }

    void placesTheObjectsOfTheRegressionMaps() {
        ESCARP_NEEDS_CORPUS();
        for (const auto& [name, expected] :
             {std::pair("creep-path", "[[0, 0], [3, 0], [3, 2], [0, 2]]"),
              {"tiled-tileoffset", "[[2, 2]]"},
              {"tiled-hex-odd-sizes", "[[36, 0]]"},
              {"tiled-group-offset", "[[2, 0]]"},
              {"tiled-deck-on-object-layer", "[[1, 0, 1]]"},
              {"off-map-waypoint", "[[-1, 0]]"},
              {"tiled-iso-rotated-object", "[[4, 5], [5, 6], [6, 8], [7, 9]]"},
              {"tiled-capsule", "[[1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [0, 1]"}}) {
            const auto opened = openLevel(corpusPath(QString("regressions/tiled/%1.tmx").arg(name)));
            ESCARP_VERIFY_OK(opened);
            ESCARP_VERIFY_CONTAINS(formatPlaces(opened->level, "object-1"), expected);
        }
    }
};

ESCARP_TEST(TiledObjectsTest)

} // namespace escarp::test

#include "tiled_objects_test.moc"
