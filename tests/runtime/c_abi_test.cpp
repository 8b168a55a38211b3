#include "core/formats/game/game_format.h"
#include "tests/core/movement/scene.h"
#include "tests/runtime/allocation_hook.h"
#include "tests/runtime/level_pointer.h"
#include "tests/support/art.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <cmath>
#include <thread>

namespace escarp::test {

/// What the conformance script leaves out: errors, buffers, files, memory, and the getters that it does not call.
class CAbiTest : public QObject {
    Q_OBJECT

    /// The hero at 0,0 is behind the closed door at 1,1.
    static Level createGateLevel() {
        Level level = levelFromRows({".#.", "...", ".#4"});
        level.units[{"hero"}] = {{"hero"}, {"walk"}, {"player"}, {0, 0}};
        addObject(level, "gate", "door", {1, 1});
        return level;
    }
    static std::string exportLevel(const Level& level) { return writeGameExport(level).value().bytes; }
    static QString describe(escarp_status status) {
        return status == ESCARP_OK ? "ok" : QString("%1: %2").arg(status).arg(escarp_get_error_message());
    }

    escarp_id intern(const char* text) { return escarp_intern_string(m_level.get(), text); }
    QString getString(escarp_id id) { return escarp_get_string(m_level.get(), id); }
    escarp_query createHeroQuery() {
        escarp_query query{};
        query.unit = intern("hero");
        return query;
    }
    QString findRange(const escarp_query& query) {
        std::array<escarp_reachable_tile, 16> tiles{};
        std::int32_t count = -1;
        const escarp_status status = escarp_find_reachable_tiles(m_level.get(), &query, tiles.data(), 16, &count);
        return status == ESCARP_OK ? QString("%1 tiles").arg(count) : describe(status);
    }
    escarp_status setGateOpen(std::int32_t type, double number) {
        const escarp_property open{intern("open"), type, 1, number, 0, {}};
        return escarp_set_property(m_level.get(), ESCARP_KIND_ENTITY, intern("gate"), &open, 1);
    }
    template <typename Item, typename... Parameters, typename... Arguments>
    std::vector<Item> getArray(escarp_status (*function)(escarp_level*, Parameters...), Arguments... arguments) {
        std::int32_t count = 0;
        function(m_level.get(), arguments..., nullptr, 0, &count);
        std::vector<Item> items(count);
        function(m_level.get(), arguments..., items.data(), count, &count);
        return items;
    }
    escarp_property getProperty(const escarp_owner& owner, const char* name) {
        return getArray<escarp_property>(escarp_get_properties, &owner, intern(name)).at(0);
    }

    LevelPointer m_level{nullptr, escarp_destroy_level};

private slots:
    void init() { m_level = loadRuntimeLevel(exportLevel(createGateLevel())); }

    void structsHaveTheSizesThatTheHeaderStates() {
        const QString header = contentsOf(ESCARP_SOURCE_DIR "/runtime/c/escarp.h");
#define ESCARP_SIZE_TEXT(name) QString("%1 bytes. */\ntypedef struct escarp_" #name " ").arg(sizeof(escarp_##name))
        for (const QString& text :
             {ESCARP_SIZE_TEXT(position), ESCARP_SIZE_TEXT(level_info), ESCARP_SIZE_TEXT(tile),
              ESCARP_SIZE_TEXT(entity), ESCARP_SIZE_TEXT(owner), ESCARP_SIZE_TEXT(property), ESCARP_SIZE_TEXT(query),
              ESCARP_SIZE_TEXT(step), ESCARP_SIZE_TEXT(reachable_tile), ESCARP_SIZE_TEXT(path),
              ESCARP_SIZE_TEXT(flow_entry), ESCARP_SIZE_TEXT(obstacle), ESCARP_SIZE_TEXT(art_tile),
              ESCARP_SIZE_TEXT(art_layer), ESCARP_SIZE_TEXT(art_cell), ESCARP_SIZE_TEXT(model)}) {
            QVERIFY2(header.contains(text), qPrintable(text));
        }
    }

    void aDamagedExportIsRejectedAndKeepsTheLevel() {
        const QString json = QString::fromStdString(exportLevel(createGateLevel()));
        const auto reload = [&](const QString& text) {
            const QByteArray bytes = text.toUtf8();
            return describe(escarp_reload_level(m_level.get(), bytes.data(), static_cast<int>(bytes.size()), 0));
        };
        QCOMPARE(describe(setGateOpen(ESCARP_VALUE_BOOLEAN, 0)), "ok");
        for (qsizetype size = 0; size < json.size() - 1; size += 97) {
            QVERIFY(reload(json.left(size)).startsWith("2: "));
        }
        ESCARP_VERIFY_CONTAINS(reload(QString(json).replace("\"version\": 1", "\"version\": 2")), "version 2");
        QCOMPARE(reload(QString(json).replace("\"terrain\": \"wall\"", "\"terrain\": \"lava\"")),
                 R"(2: rules.terrains: "lava" is used but not defined)");
        QCOMPARE(reload(QString(json).replace("\"type\": \"walk\"", "\"type\": \"fly\"")),
                 R"(2: rules.unitTypes: "fly" is used but not defined)");
        QCOMPARE(findRange(createHeroQuery()), "6 tiles");
        QCOMPARE(reload(json), "ok");
        QCOMPARE(findRange(createHeroQuery()), "3 tiles");
    }

    void invalidArgumentsAreNamed() {
        escarp_level* level = m_level.get();
        QCOMPARE(describe(escarp_load_level(nullptr, 0, &level)), "1: json is null");
        QCOMPARE(level, nullptr);
        QCOMPARE(describe(escarp_load_level("{}", -1, &level)), "1: size is -1; expected 0 to 536870912");
        QCOMPARE(describe(escarp_load_level("{}", 2, nullptr)), "1: level is null");
        QCOMPARE(describe(escarp_get_tiles(m_level.get(), nullptr, 0, nullptr)), "1: count is null");
        QCOMPARE(describe(escarp_find_path(m_level.get(), nullptr, nullptr, 1, nullptr, 0, nullptr)),
                 "1: path is null");
        QCOMPARE(escarp_intern_string(nullptr, "hero"), -1);
        QCOMPARE(escarp_get_string(m_level.get(), -1), nullptr);
        QCOMPARE(describe(setGateOpen(ESCARP_VALUE_NUMBER, NAN)), "1: number is not finite");

        const auto findWith = [&](auto escarp_query::* member, auto value) {
            escarp_query query = createHeroQuery();
            query.flags = ESCARP_QUERY_FROM;
            query.*member = value;
            return findRange(query);
        };
        for (const double points : std::array<double, 4>{NAN, INFINITY, -1, 10000.1}) {
            QCOMPARE(findWith(&escarp_query::move, points), "1: move is not a number of points from 0 to 10000");
            QCOMPARE(findWith(&escarp_query::spent, points), "1: spent is not a number of points from 0 to 10000");
        }
        QCOMPARE(findWith(&escarp_query::turns, 10001), "1: turns is 10001; expected 0 to 10000");
        QCOMPARE(findWith(&escarp_query::unit, 0), "1: query has neither unit nor unit_type");
        QCOMPARE(findWith(&escarp_query::unit, intern("ghost")), R"(3: the level has no unit "ghost")");
        QCOMPARE(findWith(&escarp_query::team, 12345), "3: the id 12345 was not issued by this level");
        QCOMPARE(findWith(&escarp_query::from, escarp_position{3, 0, 0}), "4: from: there is no tile at 3,0");
        QVERIFY(findWith(&escarp_query::from, escarp_position{INT32_MIN, 0, 0}).startsWith("1: from is -2147483648,0"));

        const QString message = escarp_get_error_message();
        std::jthread([] { escarp_get_level_info(nullptr, nullptr); }).join();
        QCOMPARE(escarp_get_error_message(), message);
    }

    void aShortBufferGetsTheFirstItemsAndTheCount() {
        const escarp_query query = createHeroQuery();
        std::array<escarp_reachable_tile, 3> tiles{};
        std::int32_t count = 0;
        QCOMPARE(describe(escarp_find_reachable_tiles(m_level.get(), &query, tiles.data(), 2, &count)),
                 "5: capacity is too small; the result has 3 items");
        QCOMPARE((std::array<double, 3>{tiles[1].cost, tiles[2].cost, 1.0 * count}), (std::array<double, 3>{1, 0, 3}));

        const escarp_position target{2, 1, 0};
        escarp_obstacle obstacle{};
        std::string text(20, '#');
        QCOMPARE(escarp_explain_unreachable(m_level.get(), &query, &target, &obstacle, text.data(), 8, &count),
                 ESCARP_ERROR_BUFFER_TOO_SMALL);
        QCOMPARE(text, std::string("blocked") + '\0' + std::string(12, '#'));
        QCOMPARE(getString(obstacle.code), "entity");
    }

    void aChangedFileIsReloadedOnce() {
        const TemporaryDirectory directory;
        const auto poll = [&] {
            std::int32_t reloaded = -1;
            const escarp_status status = escarp_reload_level_if_changed(m_level.get(), 0, &reloaded);
            return QString("%1 %2 %3").arg(status).arg(reloaded).arg(findRange(createHeroQuery()));
        };
        QCOMPARE(poll(), "1 0 3 tiles");
        Level level = createGateLevel();
        const QByteArray path = directory.write("川.json", exportLevel(level).c_str()).toUtf8();
        QCOMPARE(describe(escarp_load_level_file(path.data(), std::out_ptr(m_level))), "ok");
        QCOMPARE(poll(), "0 0 3 tiles");
        level.objects.clear();
        directory.write("川.json", exportLevel(level).substr(0, 500).c_str());
        QCOMPARE(poll(), "2 0 3 tiles");
        QCOMPARE(poll(), "0 0 3 tiles");
        QVERIFY(QFile::remove(path));
        QCOMPARE(poll(), "7 0 3 tiles");
        QCOMPARE(poll(), "0 0 3 tiles");
        directory.write("川.json", exportLevel(level).c_str());
        QCOMPARE(poll(), "0 1 6 tiles");
        QCOMPARE(poll(), "0 0 6 tiles");
    }

    void tilesPropertiesAndGeometryAreReadable() {
        Level level = createGateLevel();
        level.settings.grid = Grid(GridShape::HexPointyOdd);
        level.settings.properties["music"] = "march";
        level.rules.terrainProperties = {{.key = "cover", .kind = ValueKind::Integer, .defaultValue = std::int64_t{2}}};
        addObject(level, "lever", "switch", {0, 2});
        m_level = loadRuntimeLevel(exportLevel(level));

        const auto tiles = getArray<escarp_tile>(escarp_get_tiles);
        QCOMPARE(tiles.size(), 9U);
        QCOMPARE(getString(tiles[7].terrain) + QString::number(tiles[8].height), "wall4");
        QCOMPARE(getString(getArray<escarp_id>(escarp_get_ids, ESCARP_KIND_TERRAIN).at(1)), "water");
        QCOMPARE(getProperty({ESCARP_KIND_TILE, 0, {2, 2, 0}}, "cover").integer, 2);
        QCOMPARE(getProperty({ESCARP_KIND_TERRAIN, intern("water"), {}}, "colour").integer, 0x4a90d9);
        QCOMPARE(getProperty({ESCARP_KIND_UNIT_TYPE, intern("walk"), {}}, "move").number, 5);
        QCOMPARE(getString(getProperty({ESCARP_KIND_LEVEL, 0, {}}, "music").text), "march");
        QCOMPARE(getString(getProperty({ESCARP_KIND_ENTITY_TYPE, intern("door"), {}}, "shape").text), "door");

        const std::array<escarp_property, 2> list{
            {{intern("targets"), ESCARP_VALUE_LIST, 1, 0, 0, {}},
             {0, ESCARP_VALUE_REFERENCE, ESCARP_KIND_ENTITY, 0, intern("gate"), {}}}};
        const escarp_owner lever{ESCARP_KIND_ENTITY, intern("lever"), {}};
        QCOMPARE(describe(escarp_set_property(m_level.get(), lever.kind, lever.id, list.data(), 1)),
                 "1: count is 1; expected 2 to 2");
        QCOMPARE(describe(escarp_set_property(m_level.get(), lever.kind, lever.id, list.data(), 2)), "ok");
        QCOMPARE(getString(getArray<escarp_property>(escarp_get_properties, &lever, 0).at(2).text), "gate");

        escarp_position position =
            getArray<escarp_position>(escarp_get_entity_tiles, ESCARP_KIND_ENTITY, intern("gate")).at(0);
        double cost = 0;
        std::int32_t access = 0;
        escarp_get_tile_cost(m_level.get(), &position, intern("walk"), &cost, &access);
        QCOMPARE(access, ESCARP_ACCESS_CLOSED);
        escarp_point centre{};
        escarp_get_cell_centre(m_level.get(), &position, &centre);
        QCOMPARE(centre.x, 1.5);
        centre = {0.2, 0.3};
        escarp_id unit = 0;
        escarp_find_cell(m_level.get(), &centre, &position);
        escarp_find_unit(m_level.get(), &position, &unit);
        QCOMPARE(getString(unit), "hero");
    }

    void spritesAndModelsFollowTheEntities() {
        Level level = createGateLevel();
        ArtLibrary& art = level.rules.art.detach();
        art.tilesets = {createSheet("sheet")};
        art.sprites[{ArtSubjectKind::UnitType, "walk"}] = {{"sheet"}, 9, ArtTransform::fromRotation(90, true)};
        art.sprites[{ArtSubjectKind::Prop, "tree"}] = {{"sheet"}, 2};
        art.models.assets = {{.id = {"shut"}, .path = "/shut.glb", .scale = 2}, {.id = {"ajar"}, .path = "/ajar.glb"}};
        art.models.bindings = {
            {.subject = ModelSubject::ObjectType, .subjectId = "door", .models = {{"shut"}}},
            {.subject = ModelSubject::ObjectType, .subjectId = "door", .models = {{"ajar"}}, .conditionKey = "open"},
            {.subject = ModelSubject::Terrain, .subjectId = "wall", .models = {{"shut"}}}};
        m_level = loadRuntimeLevel(exportLevel(level));

        const auto images = getArray<escarp_art_tile>(escarp_get_art_tiles);
        escarp_entity hero{};
        escarp_get_entity(m_level.get(), ESCARP_KIND_UNIT, intern("hero"), &hero);
        const escarp_art_tile& image = images.at(hero.art_tile);
        QCOMPARE(getString(image.asset), "/art/sheet.png");
        QCOMPARE((std::array{image.x, image.y, image.width, image.flip_x, image.rotation}),
                 (std::array{16, 16, 16, 1, 90}));
        escarp_get_prop_sprite(m_level.get(), intern("tree"), &hero.art_tile);
        QCOMPARE(images.at(hero.art_tile).tile, 2);

        auto models = getArray<escarp_model>(escarp_get_models);
        QCOMPARE(models.size(), 3U);
        QCOMPARE(getString(models[2].entity) + getString(models[2].asset), "gate/shut.glb");
        QCOMPARE(models[2].transform[5], 2.0F);
        setGateOpen(ESCARP_VALUE_BOOLEAN, 0);
        QCOMPARE(getString(getArray<escarp_model>(escarp_get_models).at(2).asset), "/ajar.glb");
    }

    void warmSearchesAllocateNothing() {
        Level level = flatLevel(40, 40);
        level.rules.unitTypes[0].hasZone = true;
        level.units[{"hero"}] = {{"hero"}, {"walk"}, {"player"}, {15, 15}};
        level.units[{"rival"}] = {{"rival"}, {"walk"}, {"enemy"}, {17, 16}};
        m_level = loadRuntimeLevel(exportLevel(level));
        std::vector<escarp_reachable_tile> tiles(100);
        std::vector<escarp_step> steps(100);
        std::vector<escarp_flow_entry> entries(1600);
        const escarp_query query = createHeroQuery();
        const escarp_position target{30, 25, 0};
        const auto search = [&] {
            std::int32_t count = 0;
            escarp_path path{};
            return escarp_find_reachable_tiles(m_level.get(), &query, tiles.data(), 100, &count) +
                   escarp_find_path(m_level.get(), &query, &target, 1, steps.data(), 100, &path) +
                   escarp_find_flow_field(m_level.get(), &query, &target, entries.data(), 1600, &count);
        };
        for (int round = 0; round < 200; ++round) { // Enough for the navigator to have built its landmarks.
            QCOMPARE(search(), ESCARP_OK);
        }
        const std::size_t countBefore = getAllocationHook().count;
        search();
        QCOMPARE(getAllocationHook().count - countBefore, 0U);
    }

    void aFailedAllocationGivesAStatusAndAUsableLevel() {
        const std::string json = exportLevel(createGateLevel());
        const escarp_query query = createHeroQuery();
        int failureCount = 0;
        for (std::size_t offset = 1;; offset += 1 + offset / 16) {
            AllocationHook& hook = getAllocationHook();
            std::array<escarp_reachable_tile, 16> tiles{};
            std::int32_t count = 0;
            hook.failingCount = hook.count + offset;
            escarp_status status = escarp_find_reachable_tiles(m_level.get(), &query, tiles.data(), 16, &count);
            status += escarp_reload_level(m_level.get(), json.data(), static_cast<int>(json.size()), 0);
            hook.failingCount = 0;
            if (status == ESCARP_OK) {
                break;
            }
            ++failureCount;
            QCOMPARE(describe(status), "6: out of memory");
            QCOMPARE(findRange(query), "3 tiles");
            escarp_reload_level(m_level.get(), json.data(), static_cast<int>(json.size()), 0);
        }
        QVERIFY(failureCount > 50);
    }
};

ESCARP_TEST(CAbiTest)

} // namespace escarp::test

#include "c_abi_test.moc"
