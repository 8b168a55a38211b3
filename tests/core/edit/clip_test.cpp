#include "core/edit/area_edits.h"
#include "core/edit/clip.h"
#include "core/edit/rule_edits.h"
#include "core/edit/tile_edits.h"
#include "core/model/validation.h"
#include "tests/support/boards.h"
#include "tests/support/entities.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class ClipTest : public QObject {
    Q_OBJECT

private slots:
    void aShapeKeepsItsFormOnEveryRowAndParity() {
        for (int from = 1; from < 5; ++from) {
            const Level source = levelFromRows({"12 ", " 34", "5 6"}, static_cast<GridShape>(from));
            const std::vector<Place> places = placesOf(source.board);
            for (int variant = 0; variant < 16; ++variant) {
                Level level{.settings = {Grid(static_cast<GridShape>(1 + variant / 4))}, .rules = plainRules()};
                Transaction edit(level);
                const Isometry way =
                    Isometry::turn(level.grid(), variant).taking(level.grid(), {}, {variant % 2, variant / 2 % 2});
                QVERIFY(pasteClip(edit, clipOf(source, places), {way}));
                std::map<int, Cell> byHeight;
                level.board.forEachTile([&](Place place, Tile tile) { byHeight[tile.height] = place.cell(); });
                for (const Place a : places) {
                    for (const Place b : places) {
                        QCOMPARE(level.grid().distance(byHeight.at(source.board.at(a).height),
                                                       byHeight.at(source.board.at(b).height)),
                                 source.grid().distance(a.cell(), b.cell()));
                    }
                }
            }
        }
    }

    void aLevelWithOtherRulesMatchesByNameAndGainsWhatItLacks() {
        Level source = levelFromRows({".~#"});
        source.rules.terrains[1].traversal.setEntry({"walk"}, {Cost::points(2)});
        source.units[{"a"}] = {{"a"}, {"walk"}, {"enemy"}, {0, 0}};
        source.regions[{"r"}] = {.id = {"r"}, .name = "R", .places = {{1, 0}, {2, 0}}};
        Level level{.rules = {.movementTypes = {{{"foot"}, "Walk"}}, .terrains = {{{"g1"}, "GRASS"}}}};
        Transaction edit(level);
        QVERIFY(
            pasteClip(edit, clipOf(source, std::array{Place{0, 0}, Place{1, 0}}), {Isometry::shift({}, {}, {5, 5})}));
        QCOMPARE(level.board.terrainId(level.board.at({5, 5}).terrain).text, "g1");
        QCOMPARE(level.rules.terrains.size(), 2U);
        QCOMPARE(level.rules.unitTypes.at(0).movementType.text, "foot");
        QCOMPARE(level.regions.at({"r"}).places, (std::vector<Place>{{6, 5}}));
        QVERIFY(checkLevel(level));
        QVERIFY(findDanglingReferences(level).empty());
    }

    void aUnitTypeBringsItsWeaponKindsAndCosts() {
        Level source = levelFromRows({".~"});
        source.rules.combat.weaponKinds = {
            {{"sword"}, "Sword", {{"axe"}}}, {{"axe"}, "Axe", {{"lance"}}}, {{"lance"}, "Lance"}};
        const MovementTypeId boat = addMovementType(source.rules, "Boat");
        source.rules.terrains[1].traversal.setEntry(boat, {Cost::points(3)});
        source.rules.unitTypes.push_back({.id = {"pirate"}, .name = "Pirate", .movementType = boat});
        source.rules.unitTypes.back().loadout.items[0].kind = {"axe"};
        source.units[{"a"}] = {{"a"}, {"pirate"}, {"enemy"}, {0, 0}};
        Level level = flatLevel(1, 1);
        level.rules.combat.weaponKinds = {{{"k1"}, "SWORD"}, {{"k2"}, "lance"}};
        Transaction edit(level);
        QVERIFY(pasteClip(edit, clipOf(source, std::array{Place{0, 0}}), {}));
        QCOMPARE(level.rules.unitTypes.back().loadout.items[0].kind.text, "axe");
        const std::vector<WeaponKind> expected{
            {{"k1"}, "SWORD", {{"axe"}}}, {{"k2"}, "lance"}, {{"axe"}, "Axe", {{"k2"}}}};
        QVERIFY(level.rules.combat.weaponKinds == expected);
        QCOMPARE(level.rules.terrains[1].traversalRule(boat).cost, Cost::points(3));
    }

    void movementTypesAreMatchedByNameInLinksAndTiles() {
        Level source = flatLevel(2, 1);
        source.links[{"a"}] = {.id = {"a"}, .to = {1, 0}, .allowed = {{{"walk"}}}};
        source.board.set({0, 0}, {0, source.board.terrainKey({"grass"}),
                                  source.board.detailKey({.overrides = {{}, {{{"walk"}, {Cost::points(4)}}}}})});
        Level level{.rules = {.movementTypes = {{{"foot"}, "Walk"}}}};
        Transaction edit(level);
        QVERIFY(pasteClip(edit, clipOf(source, placesOf(source.board)), {}));
        QVERIFY(level.links.begin()->second.allowed == std::vector<MovementTypeId>{{"foot"}});
        QCOMPARE(level.traversalRuleOf(level.board.at({0, 0}), {"foot"}).cost, Cost::points(4));
    }

    void anUnrelatedRegionWithTheSameIdStaysApart() {
        Level source = flatLevel(2, 1);
        source.regions[{"r"}] = {{"r"}, "Throne", RegionKind::Objective, {}, {{1, 0}}};
        source.units[{"a"}] = {.id = {"a"}, .type = {"walk"}, .team = {"enemy"}, .goal = {"r"}};
        Level level = flatLevel(2, 4);
        const Region start{{"r"}, "Start", RegionKind::Deployment, {"player"}, {{0, 0}}};
        level.regions[{"r"}] = start;
        Transaction edit(level);
        for (const int row : {1, 2}) {
            QVERIFY(pasteClip(edit, clipOf(source, placesOf(source.board)), {Isometry::shift({}, {}, {0, row})}));
            QCOMPARE(level.regions.at(level.unitAt({0, row})->goal).name, "Throne");
        }
        QVERIFY(level.regions.at({"r"}) == start);
        QCOMPARE(getAnchoredAt(level.regions, {1, 1}).places, (std::vector<Place>{{1, 1}, {1, 2}}));
        QCOMPARE(level.regions.size(), 2U);
    }

    void aGoalOutsideTheClipIsKeptOnlyInItsOwnLevel() {
        Level source = flatLevel(3, 1);
        source.regions[{"r"}] = {{"r"}, "Throne", RegionKind::Objective, {}, {{2, 0}}};
        source.units[{"a"}] = {.id = {"a"}, .type = {"walk"}, .team = {"enemy"}, .goal = {"r"}};
        Level other = flatLevel(3, 1);
        other.regions[{"r"}] = {.id = {"r"}, .name = "Swamp"};
        const Level clip = clipOf(source, std::array{Place{0, 0}});
        for (Level* const level : {&source, &other}) {
            Transaction edit(*level);
            QVERIFY(pasteClip(edit, clip, {Isometry::shift({}, {}, {1, 0})}));
            QCOMPARE(level->unitAt({1, 0})->goal.text, level == &source ? "r" : "");
            QVERIFY(level->regions == edit.before().regions);
        }
    }

    void aLaneIsCopiedIfAllOfItsStopsAre() {
        Level level = flatLevel(3, 2);
        level.lanes[{"inside"}] = {{"inside"}, "Inside", {{2, 0}, {0, 0}}, {{"walk"}}, {.count = 3}};
        level.lanes[{"leaving"}] = {{"leaving"}, "Leaving", {{0, 0}, {0, 1}}};
        const Level clip = clipOf(level, std::array{Place{0, 0}, Place{1, 0}, Place{2, 0}});
        Transaction edit(level);
        QVERIFY(pasteClip(edit, clip, {Isometry::shift({}, {}, {0, 5})}));
        QCOMPARE(level.lanes.size(), 3U);
        const Lane expected{
            getAnchoredAt(level.lanes, {2, 5}).id, "Inside", {{2, 5}, {0, 5}}, {{"walk"}}, {.count = 3}};
        QVERIFY(level.lanes.at(expected.id) == expected);
    }

    void aPasteThatCannotBeIsRejectedWithItsCause() {
        Level level = flatLevel(2, 2);
        Transaction edit(level);
        QCOMPARE(pasteClip(edit, flatLevel(1, 1, GridShape::HexFlatOdd), {}).error().code, "other-grid");
        QVERIFY(pasteClip(edit, flatLevel(1, 1), {Isometry::shift({}, {}, {2048, 0})})
                    .error()
                    .message()
                    .ends_with("2048 by 2048"));
        QVERIFY(resizeBoard(edit, {{0, 0}, {1, 2048}}, {"grass"}).error().message().ends_with("2048 by 2048"));
        QVERIFY(edit.commit().empty());
    }

    void fourQuarterTurnsBringEverythingBack() {
        Level level = levelFromRows({"12~", "3.4"});
        level.rules.unitTypes[0].footprint = 2;
        level.units[{"a"}] = {{"a"}, {"walk"}, {"enemy"}, {0, 0}, 1};
        level.board.set({2, 1}, {4, level.board.terrainKey({"grass"}),
                                 level.board.detailKey({.ramp = Ramp{0, 1}, .walls = {{1, {}}}})});
        const Level start = level;
        Transaction edit(level);
        for (int turn = 0; turn < 4; ++turn) {
            QVERIFY(moveTiles(edit, placesOf(level.board), {Isometry::turn({}, 1)}));
            if (turn == 0) {
                QCOMPARE(level.units.at({"a"}).place, (Place{-1, 0}));
                QCOMPARE(level.board.detail(level.board.at({-1, 2})).ramp->highSide, 1);
            }
        }
        QVERIFY(level == start);
    }

    void resizingRenumbersNothing() {
        Level level = levelFromRows({"345", "678"}, GridShape::HexFlatOdd);
        level.units[{"kept"}] = {{"kept"}, {"walk"}, {"enemy"}, {1, 1}};
        level.units[{"cut"}] = {{"cut"}, {"walk"}, {"enemy"}, {2, 0}};
        Transaction edit(level);
        QVERIFY(resizeBoard(edit, {{-1, 0}, {1, 1}}, {"water"}));
        QCOMPARE(level.board.bounds(), (CellRect{{-1, 0}, {1, 1}}));
        QVERIFY(level.board.at({-1, 1}).height == 6);
        QVERIFY(level.board.at({1, 1}).height == 7);
        QVERIFY(level.units.size() == 1);
        QVERIFY(level.unitAt({1, 1}) != nullptr);
    }

    void aRiverGoesOnToTheNewEdge() {
        Level level = levelFromRows({"..", "~~", ".."});
        Transaction edit(level);
        QVERIFY(resizeBoard(edit, {{0, 0}, {2, 2}}, {}));
        QVERIFY(level.board == levelFromRows({"...", "~~~", "..."}).board);
    }
};

ESCARP_TEST(ClipTest)

} // namespace escarp::test

#include "clip_test.moc"
