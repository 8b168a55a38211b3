#include "app/storage/format_contexts.h"
#include "core/edit/entity_edits.h"
#include "tests/core/formats/tiled/object_maps.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <random>

namespace escarp::test {

/// Makes the edits that a designer can make to entities.
class RandomEntityEditor {
public:
    RandomEntityEditor(Level& level, unsigned seed) : m_edit(level), m_random(seed), m_bounds(level.board.bounds()) {}

    void run(int editCount) {
        for (; editCount > 0; --editCount) {
            const Entity entity = pickEntity();
            if (!entity || pickInteger(0, 4) == 0) {
                addEntity(m_edit, createEntity());
            } else {
                changeEntity(entity);
            }
        }
        LevelSettings settings = m_edit.level().settings;
        settings.properties["wind"] = std::int64_t{pickInteger(0, 2)};
        m_edit.setSettings(std::move(settings));
        m_edit.commit();
    }

private:
    int pickInteger(int min, int max) { return min + static_cast<int>(m_random() % (max - min + 1)); }
    Place pickPlace() {
        return {pickInteger(m_bounds.min.x, std::max(m_bounds.min.x, m_bounds.max.x)),
                pickInteger(m_bounds.min.y, std::max(m_bounds.min.y, m_bounds.max.y)), pickInteger(0, 9) / 9};
    }
    PlaceList pickPlaces() {
        PlaceList places{pickPlace()};
        for (int count = pickInteger(0, 9); count > 0; --count) {
            places.push_back(
                {places.front().x + pickInteger(0, 2), places.front().y + pickInteger(0, 2), places.front().layer});
        }
        return places;
    }
    Entity pickEntity() {
        std::vector<Entity> entities;
        for (const EntityStore* const store : m_edit.level().getEntityStores()) {
            entities.append_range(*store);
        }
        return entities.empty() ? Entity() : entities[m_random() % entities.size()];
    }
    PropertyValue pickValue() {
        const Entity target = pickEntity();
        const std::vector<PropertyValue> values{std::int64_t{pickInteger(-5, 5)},
                                                std::int64_t{1} << 40U,
                                                0.1,
                                                false,
                                                "a <b> & \"c\"",
                                                "two\nlines",
                                                "",
                                                ColourValue{0x123456},
                                                pickPlace(),
                                                PropertyList{{"ice", "holy"}},
                                                std::monostate(),
                                                target ? PropertyValue(target.getReference()) : PropertyValue(true)};
        return values[m_random() % values.size()];
    }
    ObjectTypeId pickType() {
        const auto& types = m_edit.level().rules.objectTypes;
        const ObjectType& type = types[m_random() % types.size()];
        return type.isExported ? type.id : types.front().id;
    }

    Entity createEntity() {
        PlaceList area = pickPlaces();
        sortUnique(area);
        const std::vector<Entity> entities{
            Entity::from(Unit{.type = m_edit.level().rules.unitTypes.back().id,
                              .team = {"enemy"},
                              .place = pickPlace(),
                              .facing = 1}),
            Entity::from(Link{.from = pickPlace(), .to = pickPlace(), .twoWay = false}),
            Entity::from(Region{.name = "Camp", .kind = RegionKind::Objective, .places = area}),
            Entity::from(Lane{.name = "North", .stops = pickPlaces()}),
            Entity::from(GameObject{.type = pickType(), .places = {pickPlace()}}),
            Entity::from(
                GameObject{.type = pickType(), .placement = Placement::Edge, .places = {pickPlace()}, .side = 2}),
            Entity::from(GameObject{.type = pickType(), .placement = Placement::Area, .places = area}),
            Entity::from(GameObject{.type = pickType(), .placement = Placement::Path, .places = pickPlaces()})};
        return entities[m_random() % entities.size()];
    }

    void changeGeometry(Entity& entity, bool isTranslation) {
        const PropertyDefinition& geometry = entity.getDefinition().getGeometryProperty();
        PlaceList places(std::from_range, geometry.getPlaces(entity));
        const auto position = places.begin() + pickInteger(0, static_cast<int>(places.size()) - 1);
        if (isTranslation || geometry.type == PropertyType::Position) {
            const Cell offset{pickInteger(-3, 3), pickInteger(-3, 3)};
            std::ranges::for_each(places,
                                  [&](Place& place) { place = {place.x + offset.x, place.y + offset.y, place.layer}; });
        } else if (places.size() > 1 && pickInteger(0, 1) == 0) {
            places.erase(position);
        } else {
            places.insert(position, pickPlace());
        }
        geometry.setPlaces(entity, std::move(places));
    }

    void changeEntity(Entity entity) {
        const EntityDefinition& definition = entity.getDefinition();
        const PropertyDefinition* const custom = definition.findProperty(PropertyType::CustomProperties);
        const int kind = pickInteger(0, 8);
        if (kind == 0) {
            deleteEntity(m_edit, entity.getReference());
            return;
        }
        if (kind == 1) {
            std::ignore = renameEntity(m_edit, entity.getReference(), "renamed-" + std::to_string(pickInteger(0, 99)));
            return;
        }
        if (kind <= 4) {
            changeGeometry(entity, kind < 4);
        } else if (kind == 5 && definition.findProperty("name") != nullptr) {
            definition.findProperty("name")->setValue(entity, std::string(pickInteger(0, 1) == 0 ? "" : "Ünï & co"));
        } else if (kind == 6 && definition.id.text == GameObject::typeId) {
            entity.asMutable<GameObject>().type = pickType();
        } else if (custom != nullptr) {
            auto values = custom->get<Properties>(entity);
            constexpr std::array keys{"note", "stats.hp", "wards", "deck", "solid", "team"};
            const std::string key =
                values.empty() || pickInteger(0, 1) == 0
                    ? keys.at(m_random() % keys.size())
                    : std::next(values.begin(), pickInteger(0, static_cast<int>(values.size()) - 1))->first;
            if (pickInteger(0, 2) > 0 || values.erase(key) == 0) {
                values[key] = pickValue();
            }
            custom->setValue(entity, std::move(values));
        }
        kind == 2 ? void(addEntity(m_edit, std::move(entity))) : m_edit.setEntity(std::move(entity));
    }

    Transaction m_edit;
    std::mt19937 m_random;
    CellRect m_bounds;
};

class TiledObjectUpdateTest : public QObject {
    Q_OBJECT

    static std::string updateMap(const std::string& map, const ReadContext& context, const Level& level, bool isJson) {
        const auto written =
            (isJson ? updateTmj : updateTmx)({map, readTiledMap(map, context).value().level, context}, level, {});
        return written ? written->bytes : written.error().text();
    }

    /// The lines that `change` removes from the sample map, each after `-`, and then those that it adds, after `+`.
    static QString diffAfter(const std::function<void(Transaction&)>& change,
                             const std::string& map = createObjectMap()) {
        Level level = readTiledMap(map, createFileContext()).value().level;
        Transaction edit(level);
        change(edit);
        edit.commit();
        const std::string updated = updateMap(map, createFileContext(), level, false);
        const auto reread = readTiledMap(updated, createFileContext());
        if (!reread || formatEntities(reread->level) != formatEntities(level)) {
            return QString::fromStdString("it reads back differently: " + updated);
        }
        QStringList removedLines = QString::fromStdString(map).split('\n');
        QString addedText;
        for (const QString& line : QString::fromStdString(updated).split('\n')) {
            addedText += removedLines.removeOne(line) ? "" : '+' + line.trimmed() + '\n';
        }
        QString removedText;
        std::ranges::for_each(removedLines, [&](const QString& line) { removedText += '-' + line.trimmed() + '\n'; });
        return removedText.append(addedText)
            .replace(QRegularExpression("<map .* (nextobjectid=\\S+)>"), "\\1")
            .replace("&quot;", "'");
    }
    template <typename Value = GameObject>
    static QString diffAfterChanging(const std::string& id, const std::function<void(Value&)>& change) {
        return diffAfter([&](Transaction& edit) {
            Value value = edit.level().findEntity({{Value::typeId}, id})->template as<Value>();
            change(value);
            edit.setEntity(std::move(value));
        });
    }

    /// Each round edits the level and saves it over the result of the round before.
    static void verifyRandomEdits(std::string map, const ReadContext& context, unsigned seed, int roundCount,
                                  const QString& label) {
        const bool isJson = map.find('{') < map.find('<');
        Level level = readTiledMap(map, context).value().level;
        for (int round = 0; round < roundCount; ++round) {
            const Level before = level;
            RandomEntityEditor(level, seed * 100 + round).run(6);
            const std::string updated = updateMap(map, context, level, isJson);
            const auto reread = readTiledMap(updated, context);
            const QString description = QString("%1, seed %2, round %3: ").arg(label).arg(seed).arg(round);
            QVERIFY2(reread.has_value(),
                     qPrintable(description + outcomeOf(reread) + QString::fromStdString(updated).left(200)));
            std::vector<std::string> differences = formatEntities(level);
            for (const std::string& line : formatEntities(reread->level)) {
                std::erase(differences, line) > 0 ? void() : differences.push_back("read: " + line);
            }
            QVERIFY2(differences.empty(), qPrintable(description + QString::fromStdString(toJson(differences))));
            QVERIFY2(updateMap(updated, context, level, isJson) == updated,
                     qPrintable(description + "a second save changes it"));
            for (const auto& [id, object] : before.objects) {
                const std::size_t start = map.find("<object id=\"" + id.text.substr(id.text.find('-') + 1) + '"');
                const bool hasDefaultId = id.text.starts_with("object-") && !map.contains("escarpOriginX");
                if (hasDefaultId && start != std::string::npos && level.objects.contains(id) &&
                    level.objects.at(id) == object) {
                    QVERIFY2(updated.contains(map.substr(start, map.find('>', start) - start)),
                             qPrintable(description + id.text.c_str()));
                }
            }
            map = updated;
        }
    }

private slots:
    void aMoveKeepsTheShapeAndItsOffsetWithinTheCell() {
        const auto moveRight = [](GameObject& object) {
            std::ranges::for_each(object.places, [](Place& place) { place.x += 2; });
        };
        QCOMPARE(
            diffAfterChanging<GameObject>("object-1", moveRight),
            R"(-<object id="1" name="orc" type="Enemy" gid="2147483650" x="19.1" y="47.5" width="16" height="16" custom="kept">
+<object id="1" name="orc" type="Enemy" gid="2147483650" x="51.1" y="47.5" width="16" height="16" custom="kept">
)");
        QCOMPARE(diffAfterChanging<GameObject>("object-5", moveRight),
                 R"(-<object id="5" type="Water" x="64" y="16" width="32" height="16" rotation="90"/>
+<object id="5" type="Water" x="96" y="16" width="32" height="16" rotation="90"/>
)");
        QCOMPARE(diffAfterChanging<Lane>("object-7",
                                         [](Lane& lane) {
                                             lane.stops[1].y = 1;
                                             lane.stops.push_back({4, 2});
                                         }),
                 R"(-<polyline points="0,0 48.25,0 48.25,32"/>
+<polyline points="0,0 53,19 48.25,32 69,35"/>
)");
    }

    void aResizedAreaKeepsItsKindOfShapeIfItCan() {
        QCOMPARE(diffAfterChanging<GameObject>("object-10", [](GameObject& wall) { wall.places.push_back({7, 4}); }),
                 R"(-<object id="10" x="112" y="32" width="16" height="32"/>
+<object id="10" x="112" y="32" width="16" height="48"/>
)");
        ESCARP_VERIFY_CONTAINS(
            diffAfterChanging<GameObject>("object-10",
                                          [](GameObject& wall) { wall.places.insert(wall.places.begin(), {6, 2}); }),
            R"(+<polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>)");
    }

    void editedPropertiesKeepTheirTiledTypes() {
        QCOMPARE(diffAfterChanging<GameObject>("object-1",
                                               [](GameObject& orc) {
                                                   orc.properties["rank"] = "private";
                                                   orc.properties["wards"] = PropertyList{{"ice"}};
                                                   orc.properties["tint"] = ColourValue{0xffffff};
                                                   orc.properties["stats.hp"] = std::int64_t{9};
                                                   orc.properties["leader"] = EntityReference::to<Lane>({"object-7"});
                                                   std::get<PropertyList>(orc.properties["loot"]).items.front() = "bow";
                                               }),
                 "-<property name=\"leader\" type=\"object\" value=\"2\"/>\n"
                 "-<item value=\"axe\"/>\n"
                 "-<property name=\"rank\" type=\"int\" propertytype=\"Rank\" value=\"2\"/>\n"
                 "-<property name=\"tint\" type=\"color\" value=\"#80102030\"/>\n"
                 "-<property name=\"wards\" type=\"int\" propertytype=\"Wards\" value=\"5\"/>\n"
                 "+<property name=\"leader\" type=\"object\" value=\"7\"/>\n"
                 "+<item value=\"bow\"/>\n"
                 "+<property name=\"rank\" type=\"int\" propertytype=\"Rank\" value=\"0\"/>\n"
                 "+<property name=\"hp\" type=\"int\" value=\"9\"/>\n"
                 "+<property name=\"tint\" type=\"color\" value=\"#80ffffff\"/>\n"
                 "+<property name=\"wards\" type=\"int\" propertytype=\"Wards\" value=\"2\"/>\n");
        // The template's value cannot be removed, so the game gets the default as an override.
        ESCARP_VERIFY_CONTAINS(
            diffAfterChanging<GameObject>("object-2", [](GameObject& boss) { boss.properties.clear(); }),
            R"(+<property name="mood" propertytype="Mood" value="calm"/>)");
        QCOMPARE(
            diffAfterChanging<GameObject>("object-3", [](GameObject& sign) { sign.properties["text"] = "Welcome"; }),
            "-<text wrap=\"1\">Keep out</text>\n+<text wrap=\"1\">Welcome</text>\n");
    }

    void newObjectsResembleTheirKindAndTakeTheNextId() {
        QCOMPARE(
            diffAfter([](Transaction& edit) {
                edit.setEntity(GameObject{
                    .id = {"wall"}, .type = {"collision"}, .placement = Placement::Area, .places = {{0, 5}, {0, 6}}});
                edit.setEntity(GameObject{.id = {"memo"}, .type = {"chest"}, .places = {{2, 2}}});
                deleteEntity(edit, EntityReference::to<GameObject>({"object-5"}));
            }).remove(QRegularExpression("\\+</?(properties|object|objectgroup)>\n")),
            R"(-nextobjectid="20"
-<object id="5" type="Water" x="64" y="16" width="32" height="16" rotation="90"/>
+nextobjectid="22"
+<object id="21" x="0" y="80" width="16" height="32">
+<property name="escarp" value="{'id': 'wall'}"/>
+<objectgroup id="7" name="Entities">
+<object id="20" type="chest" x="32" y="32" width="16" height="16">
+<property name="escarp" value="{'id': 'memo'}"/>
)");
        QCOMPARE(diffAfter([](Transaction& edit) {
                     std::ignore = renameEntity(edit, EntityReference::to<GameObject>({"object-1"}), "grunt");
                 }),
                 "+<property name=\"escarp\" value=\"{'id': 'grunt'}\"/>\n");
        QCOMPARE(
            diffAfterChanging<Lane>("object-8", [](Lane& lane) { lane.stops.insert(lane.stops.begin() + 1, {5, 5}); })
                .remove(QRegularExpression("\\+<(point/|/object)>\n")),
            R"(-nextobjectid="20"
-<object id="9" name="wp02" x="104" y="104">
+nextobjectid="21"
+<object id="9" name="wp03" x="104" y="104">
+<object id="20" name="wp02" x="88" y="88">
)");
    }

    void aNoteStaysOutOfTheMap() {
        Level level = readTiledMap(createObjectMap(), createFileContext()).value().level;
        level.objects.emplace({"memo"}, {.type = {"note"}, .places = {{0, 0}}});
        QCOMPARE(updateMap(createObjectMap(), createFileContext(), level, false), createObjectMap());
    }

    void randomEditsReadBackInEveryOrientationAndSyntax() {
        unsigned seed = 0;
        for (const std::string layout :
             {R"(orientation="orthogonal")", R"(orientation="isometric")",
              R"(orientation="staggered" staggeraxis="y" staggerindex="odd")",
              R"(orientation="staggered" staggeraxis="x" staggerindex="even")",
              R"(orientation="hexagonal" hexsidelength="8" staggeraxis="x" staggerindex="odd")",
              R"(orientation="hexagonal" hexsidelength="7" staggeraxis="y" staggerindex="even")"}) {
            const std::string map = createObjectMap(sampleObjects, layout);
            const Level level = readTiledMap(map, createFileContext()).value().level;
            const std::string json = updateMap(map, createFileContext(), level, true);
            QCOMPARE(formatEntities(readTiledMap(json, createFileContext()).value().level), formatEntities(level));
            const std::string withoutIds =
                QString::fromStdString(map).remove(QRegularExpression("(?<=<object) id=\"[3-9]\"")).toStdString();
            for (int repetition = 0; repetition < qMax(2, qEnvironmentVariableIntValue("ESCARP_REPETITIONS"));
                 ++repetition) {
                for (const std::string& variant : {map, json, withoutIds, writeTmx(level, {}).value().bytes}) {
                    verifyRandomEdits(variant, createFileContext(), ++seed, 4, layout.c_str());
                }
            }
        }
    }

    void randomEditsReadBackFromThePublicMaps() {
        ESCARP_NEEDS_CORPUS();
        unsigned mapCount = 0;
        for (const char* const directory : {"tiled", "tiled-games", "regressions/tiled"}) {
            QStringList paths;
            for (QDirIterator files(corpusPath(directory), {"*.tmx", "*.tmj", "*.json"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                paths << files.next();
            }
            paths.sort();
            for (const QString& path : paths) {
                qint64 remainingBytes = qint64{1} << 32U;
                const ReadContext context = makeReadContext(path, remainingBytes);
                const std::string map = contentsOf(path).toStdString();
                if ((map.contains("<object ") || map.contains("\"rotation\"")) && readTiledMap(map, context)) {
                    verifyRandomEdits(map, context, ++mapCount, 2, path);
                }
            }
        }
        QVERIFY(mapCount >= 35);
    }

    void anExportOfAnEarlierVersionIsConvertedOnlyByAnEdit() {
        const std::string map =
            contentsOf(ESCARP_SOURCE_DIR "/tests/app/storage/fixtures/ramp-lane-target.edited-in-tiled.tmx")
                .toStdString();
        QCOMPARE(updateMap(map, {}, readTiledMap(map).value().level, false), map);
        verifyRandomEdits(map, {}, 1, 3, "version 0.2");
    }

    void anExportSurvivesEditsInTiled() {
        Level level = flatLevel(4, 2);
        level.settings.rows = RowDirection::South;
        level.settings.properties["exit"] = Place{3, 1};
        level.units[{"hero"}] = {
            .id = {"hero"}, .type = {"walk"}, .team = {"player"}, .facing = 1, .orders = Orders::Hold};
        level.units[{"foe"}] = {.id = {"foe"}, .type = {"walk"}, .team = {"enemy"}, .place = {1, 1}};
        level.lanes[{"road"}] = {.id = {"road"}, .name = "Road", .stops = {{0, 0}, {3, 0}}, .creeps = {{"walk"}}};
        QString map = QString::fromStdString(writeTmx(level, {}).value().bytes);
        const auto findObject = [&](const QString& name) {
            return QRegularExpression("<object id=.[0-9]+. name=\"" + name + "\".*?</object>",
                                      QRegularExpression::DotMatchesEverythingOption)
                .match(map)
                .captured();
        };
        // A renamed and moved copy of the hero, a new object, and no foe.
        const QString copy =
            findObject("hero")
                .replace(QRegularExpression(R"(^<object id="\d+" name="hero")"), R"(<object id="50" name="Twin")")
                .replace(" y=\"0\"", " y=\"32\"");
        map.replace(findObject("foe"), copy + R"(<object id="51" type="chest" x="100" y="4"/>)");
        // Resizing the map by two columns on the left moves every object.
        for (const QRegularExpressionMatch& match :
             QRegularExpression("(<object [^>]* x=\")(\\d+)").globalMatch(QString(map))) {
            map.replace(match.captured(), match.captured(1) + QString::number(match.captured(2).toInt() + 64));
        }
        map.replace(" width=\"4\"", " width=\"6\"").replace(QRegularExpression("(?<=\n)(?=\\d+,)"), "0,0,");

        const auto loaded = readTiledMap(map.toStdString());
        ESCARP_VERIFY_OK(loaded);
        QCOMPARE(loaded->level.board.bounds(), (CellRect{{2, 0}, {5, 1}}));
        level.settings.properties["exit"] = Place{5, 1};
        level.lanes[{"road"}].stops = {{2, 0}, {5, 0}};
        level.units.erase({"foe"});
        level.units[{"hero"}].place = {2, 0};
        level.units[{"object-50"}] = {.id = {"object-50"},
                                      .type = {"walk"},
                                      .team = {"player"},
                                      .place = {2, 1},
                                      .facing = 1,
                                      .orders = Orders::Hold,
                                      .name = "Twin"};
        level.objects.emplace({"object-51"}, {.type = {"chest"}, .places = {{5, 0}}});
        QCOMPARE(formatEntities(loaded->level), formatEntities(level));

        // The copy does not take the id of its deleted original, and positions stay translated.
        level = loaded->level;
        level.units.erase({"hero"});
        QCOMPARE(formatEntities(readTiledMap(updateMap(map.toStdString(), {}, level, false)).value().level),
                 formatEntities(level));
    }
};

ESCARP_TEST(TiledObjectUpdateTest)

} // namespace escarp::test

#include "tiled_object_update_test.moc"
