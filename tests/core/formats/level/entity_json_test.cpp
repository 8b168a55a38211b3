#include "core/edit/clip.h"
#include "core/edit/entity_edits.h"
#include "core/edit/symmetry.h"
#include "core/edit/tile_edits.h"
#include "core/formats/level/level_format.h"
#include "core/model/object_queries.h"
#include "tests/support/boards.h"
#include "tests/support/entities.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

/// An object, taken through everything that applies to all entities.
class EntityJsonTest : public QObject {
    Q_OBJECT

    static PropertyValue referToUnitAt(const Level& level, Place place) {
        return EntityReference::to<Unit>(level.unitAt(place)->id);
    }

    /// A chest at 1,0 and its guard at 0,0.
    static void addGuardedChest(Transaction& edit) {
        const UnitId guard{"guard"};
        edit.setEntity(Unit{.id = guard, .type = {"walk"}, .team = {"player"}});
        edit.setEntity(
            GameObject{.id = {"chest"},
                       .type = {"chest"},
                       .places = {{1, 0}},
                       .properties = {{"gold", std::int64_t{250}}, {"guard", EntityReference::to<Unit>(guard)}}});
    }

    static Level createLevelWithChest() {
        Level level = flatLevel(7, 3);
        Transaction edit(level);
        addGuardedChest(edit);
        edit.commit();
        return level;
    }

private slots:
    void savesAndOpensEveryPlacement() {
        Level level = createLevelWithChest();
        level.objects.emplace({"gate"}, {.type = {"door"}, .placement = Placement::Edge, .places = {{2, 1}}});
        level.objects.emplace({"fog"}, {.type = {"note"}, .placement = Placement::Area, .places = {{2, 1}, {3, 1}}});
        level.objects.emplace({"patrol"}, {.type = {"note"}, .placement = Placement::Path, .places = {{4, 1}, {0, 1}}});
        const std::string bytes = writeLevelFile(level)->bytes;
        ESCARP_VERIFY_CONTAINS(QString::fromStdString(bytes),
                               R"({"entity": "chest", "type": "chest", "at": [1, 0], )"
                               R"("properties": {"gold": 250, "guard": {"unit": "guard"}}})");
        const auto loaded = readLevelFile(bytes, {});
        ESCARP_VERIFY_OK(loaded);
        QVERIFY(loaded->level == level);
        QCOMPARE(findObjectsAt(loaded->level, {2, 1}).size(), 2U);
    }

    void keepsAnObjectWhoseTypeIsMissing() {
        Level level = createLevelWithChest();
        level.rules.objectTypes.clear();
        const auto loaded = readLevelFile(writeLevelFile(level)->bytes, {});
        QCOMPARE(codesOf(loaded->warnings), "unknown-entity-type");
        QVERIFY(loaded->level == level);
    }

    void pastesWithRemappedReferences() {
        const Level clip = clipOf(createLevelWithChest(), std::array{Place{0, 0}, Place{1, 0}});
        Level level = flatLevel(7, 3);
        Transaction edit(level);
        const Isometry quarterTurn = Isometry::turn({}, 1).taking({}, {}, {4, 1});
        QVERIFY(pasteClip(edit, readLevelFile(writeLevelFile(clip)->bytes, {})->level, {quarterTurn}));
        const GameObject& chest = getAnchoredAt(level.objects, {4, 2});
        QCOMPARE(chest.side, 1);
        QVERIFY(chest.properties.at("guard") == referToUnitAt(level, {4, 1}));
    }

    void mirrorsAndUndoes() {
        Level level = flatLevel(7, 3);
        const std::string original = writeLevelFile(level)->bytes;
        Transaction edit(level);
        addGuardedChest(edit);
        mirrorEdit(edit, symmetriesOf(level).front());
        QCOMPARE(getAnchoredAt(level.objects, {5, 0}).side, 2);
        QVERIFY(getAnchoredAt(level.objects, {5, 0}).properties.at("guard") == referToUnitAt(level, {6, 0}));
        Patch patch = edit.commit();
        const std::string mirrored = writeLevelFile(level)->bytes;

        QVERIFY(patch.swapWith(level).affects<GameObject>());
        QCOMPARE(writeLevelFile(level)->bytes, original);
        QVERIFY(findObjectsAt(level, {5, 0}).empty());
        patch.swapWith(level);
        QCOMPARE(writeLevelFile(level)->bytes, mirrored);
        QCOMPARE(findObjectsAt(level, {5, 0}).size(), 1U);
    }

    void movesAndIsErasedWithItsTile() {
        Level level = createLevelWithChest();
        Transaction edit(level);
        QVERIFY(moveTiles(edit, std::array{Place{1, 0}}, {Isometry::shift({}, {1, 0}, {3, 2})}));
        QCOMPARE(level.objects.at({"chest"}).places, (PlaceList{{3, 2}}));
        eraseTiles(edit, std::array{Place{0, 0}});
        QVERIFY(level.objects.at({"chest"}).properties.at("guard") == PropertyValue(std::monostate()));
        eraseTiles(edit, std::array{Place{3, 2}});
        QVERIFY(level.objects.empty());
    }
};

ESCARP_TEST(EntityJsonTest)

} // namespace escarp::test

#include "entity_json_test.moc"
