#include "core/edit/art_edits.h"

#include "core/art/art_pattern.h"
#include "core/edit/area_edits.h"
#include "core/edit/clip.h"
#include "core/edit/rules_merge.h"
#include "core/edit/symmetry.h"
#include "core/edit/tile_edits.h"
#include "core/edit/tileset_edits.h"
#include "tests/support/art.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

namespace escarp::test {

class ArtEditsTest : public QObject {
    Q_OBJECT

    using Tiles = std::map<Place, ArtTile>;

    static ArtTile createTile(int tile, ArtTransform transform = {}) { return {{"town"}, tile, transform}; }
    static Level createLevel(const Tiles& tiles, GridShape shape = GridShape::Square) {
        Level level = flatLevel(6, 6, shape);
        level.rules.art.detach().tilesets = {createSheet("town")};
        addArtLayer(level, "decor", tiles);
        return level;
    }

private slots:
    void undoesAndRedoesRandomEditsAgainstAPlainMap() {
        std::mt19937 random(5);
        Level level = createLevel({});
        std::vector<Tiles> states(1);
        std::vector<Patch> patches;
        for (int step = 0; step < 60; ++step) {
            Tiles expected = states.back();
            Transaction edit(level);
            for (int count = 0; count < 12; ++count) {
                const Place place{static_cast<int>(random() % 8) * 11 - 40, static_cast<int>(random() % 3) * 30 - 31,
                                  static_cast<int>(random() % 2)};
                const ArtTile tile =
                    random() % 3 == 0 ? ArtTile{} : ArtTile{{random() % 2 == 0 ? "town" : "other"}, step};
                ESCARP_VERIFY_OK(edit.setArtTile(0, place, tile));
                expected[place] = tile;
            }
            std::erase_if(expected, [](const auto& entry) { return entry.second.empty(); });
            patches.push_back(edit.commit());
            QVERIFY(listArtTiles(level) == expected);
            CellRect bounds;
            for (const auto& [place, tile] : expected) {
                bounds = bounds.including(place.cell());
            }
            QCOMPARE(level.art->layers[0].tiles.computeBounds(), bounds);
            states.push_back(std::move(expected));
        }
        for (std::size_t index = patches.size(); index-- > 0;) {
            patches[index].swapWith(level);
            QVERIFY(listArtTiles(level) == states[index]);
        }
        for (Patch& patch : patches) {
            patch.swapWith(level);
        }
        QVERIFY(listArtTiles(level) == states.back());
    }

    void reportsArtApartFromPlay() {
        Level level = createLevel({{{100, 100}, createTile(1)}});
        const ArtChunk* const farChunk = level.art->layers[0].tiles.findChunk({3, 3});
        Transaction paint(level);
        ESCARP_VERIFY_OK(paint.setArtTile(0, {2, 3}, createTile(1)));
        for (const ChangeSet& changes : {paint.takeChanges(), paint.commit().changes()}) {
            QVERIFY(changes.isArtOnly() && !changes.art);
            QCOMPARE(changes.artTiles, (std::vector<Place>{{2, 3}}));
        }
        QCOMPARE(level.art->layers[0].tiles.findChunk({3, 3}), farChunk);
        Transaction assign(level);
        changeArtLibrary(assign, [](ArtLibrary& library) { library.terrains[{"grass"}].top = {createTile(2)}; });
        for (const ChangeSet& changes : {assign.takeChanges(), assign.commit().changes()}) {
            QVERIFY(changes.isArtOnly() && changes.art);
        }
    }

    void rejectsArtPastTheLimits() {
        Level level = createLevel({{{0, 0}, createTile(1)}});
        Transaction edit(level);
        ESCARP_VERIFY_CONTAINS(outcomeOf(edit.setArtTile(0, {40000, 0}, createTile(1))), "coordinate-limit");
        ESCARP_VERIFY_OK(edit.setArtTile(0, {3000, 0}, createTile(1)));
        ESCARP_VERIFY_CONTAINS(outcomeOf(edit.checkLimits()), "board-limit");
    }

    void turnsArtWithTheGround() {
        for (int shape = 0; shape < 5; ++shape) {
            for (const RowDirection rows : {RowDirection::North, RowDirection::South}) {
                Level level = createLevel({{{1, 2}, createTile(7)}}, static_cast<GridShape>(shape));
                level.settings.rows = rows;
                const Grid grid = level.grid();
                const int sideDegrees = 360 / grid.sideCount() * (rows == RowDirection::South ? 1 : -1);
                for (const auto& [isometry, expected] :
                     {std::pair(Isometry::turn(grid, 1), ArtTransform::fromRotation(sideDegrees)),
                      std::pair(Isometry::flipX(grid), ArtTransform{.flipX = true}),
                      std::pair(Isometry::flipY(grid), ArtTransform{.flipY = true}.normalize())}) {
                    Transaction edit(level);
                    ESCARP_VERIFY_OK(moveTiles(edit, placesOf(level.board), {isometry}));
                    QVERIFY(
                        (listArtTiles(level) == Tiles{{isometry.apply(grid, Place{1, 2}), createTile(7, expected)}}));
                }
            }
        }
    }

    void leavesALockedLayerExceptToShiftAndCrop() {
        const Tiles tiles{{{0, 0}, createTile(1)}, {{5, 5}, createTile(2)}};
        Level level = createLevel(tiles);
        addArtLayer(level, "locked", tiles);
        level.art.detach().layers[1].settings.isLocked = true;
        Transaction edit(level);
        eraseTiles(edit, std::array{Place{0, 0}});
        QVERIFY((listArtTiles(level, 0) == Tiles{{{5, 5}, createTile(2)}}));
        QVERIFY(listArtTiles(level, 1) == tiles);
        ESCARP_VERIFY_OK(resizeBoard(edit, {{0, 0}, {3, 3}}, {}));
        QVERIFY((listArtTiles(level, 1) == Tiles{{{0, 0}, createTile(1)}}));
        ESCARP_VERIFY_OK(shiftAllArt(edit, Isometry::shift(level.grid(), {}, {2, 0})));
        QVERIFY((listArtTiles(level, 1) == Tiles{{{2, 0}, createTile(1)}, {{7, 5}, createTile(2)}}));
    }

    void mirrorsPaintedTiles() {
        Level level = createLevel({});
        const std::vector<Symmetry> symmetries = symmetriesOf(level);
        Transaction edit(level);
        ESCARP_VERIFY_OK(edit.setArtTile(0, {1, 2}, createTile(3)));
        mirrorEdit(edit, *std::ranges::find(symmetries, SymmetryKind::MirrorX, &Symmetry::kind));
        QVERIFY((listArtTiles(level) == Tiles{{{1, 2}, createTile(3)}, {{4, 2}, createTile(3, {.flipX = true})}}));
    }

    void pastesWithItsTilesetUnderAFreeId() {
        Level source = createLevel({{{1, 1}, createTile(9)}});
        source.rules.terrains.push_back({{"sand"}, "Sand"});
        source.rules.art.detach().terrains[{"sand"}].top = {createTile(4)};
        source.board.set({1, 1}, {0, source.board.terrainKey({"sand"})});
        const Level clip = clipOf(source, std::array{Place{1, 1}});
        Level target = flatLevel(4, 4);
        target.rules.art.detach().tilesets = {createSheet("town")};
        target.rules.art.detach().tilesets[0].path = "/other/town.png";
        Transaction edit(target);
        for (const int x : {2, 3}) {
            ESCARP_VERIFY_OK(pasteClip(edit, clip, {Isometry::shift(target.grid(), {1, 1}, {x, 0})}));
        }
        QCOMPARE(target.rules.art->tilesets.size(), 2U);
        QCOMPARE(target.rules.art->findTileset({"town-2"})->path, "/art/town.png");
        QVERIFY((listArtTiles(target) == Tiles{{{2, 0}, {{"town-2"}, 9}}, {{3, 0}, {{"town-2"}, 9}}}));
        QVERIFY((target.rules.art->findTerrainArt({"sand"})->top == std::vector<ArtTile>{{{"town-2"}, 4}}));
    }

    void findsTheAreaOfOneTile() {
        const Level level =
            createLevel({{{0, 0}, createTile(1)}, {{1, 0}, createTile(1, {true})}, {{3, 0}, createTile(1)}});
        const ArtGrid& layer = level.art->layers[0].tiles;
        QCOMPARE(findArtArea(level, layer, {0, 0}, true, level.board.bounds()).size(), 2U);
        QCOMPARE(findArtArea(level, layer, {0, 0}, false, level.board.bounds()).size(), 3U);
        QCOMPARE(findArtArea(level, layer, {2, 0}, true, level.board.bounds()).size(), 33U);
    }

    void turnsABlockWithItsTiles() {
        const ArtPattern block{
            3, {createTile(0), createTile(1), createTile(2), createTile(3), createTile(4), createTile(5)}};
        const ArtTransform quarter = ArtTransform::fromRotation(90);
        const ArtPattern turned = block.transform(quarter);
        QCOMPARE(turned.width, 2);
        QCOMPARE(turned.tiles[0], createTile(3, quarter));
        QCOMPARE(turned.tiles[1], createTile(0, quarter));
        QVERIFY(turned.transform(ArtTransform::fromRotation(270)) == block);
        QCOMPARE(block.transform({.flipY = true}).tiles[0].tile, 3);
        QCOMPARE(block.getExtent({5, 5}, RowDirection::North), (CellRect{{4, 4}, {6, 5}}));
        QCOMPARE(block.getTile({4, 4}, {5, 5}, RowDirection::North).tile, 3);
        QCOMPARE(block.getTile({1, 2}, {5, 5}, RowDirection::North).tile, 3);
    }

    void mergesIndependentChangesToOneTileset() {
        const Rules base = createLevel({}).rules;
        Rules mine = base;
        mine.art.detach().tilesets[0].tiles[1].probability = 0.5;
        mine.art.detach().terrains[{"grass"}].top = {createTile(1)};
        Rules theirs = base;
        theirs.art.detach().tilesets[0].tiles[2].terrain = {"water"};
        theirs.art.detach().terrains[{"water"}].top = {createTile(2)};
        const std::optional<Rules> merged = mergeRules(base, mine, theirs);
        QVERIFY(merged);
        QCOMPARE(merged->art->tilesets[0].tiles.size(), 2U);
        QCOMPARE(merged->art->terrains.size(), 2U);
        theirs.art.detach().terrains[{"grass"}].top = {createTile(3)};
        QVERIFY(!mergeRules(base, mine, theirs));
    }

    void keepsATerrainOnItsColourWhenATilesetIsReloaded() {
        Tileset sheet = createSheet("town");
        sheet.source = "/art/town.tsx";
        sheet.terrainSets = {{.id = {"set"}, .colours = {{"Sand"}, {"Sea"}}}};
        ArtLibrary library{.tilesets = {sheet}};
        library.tilesets[0].tiles[2].terrain = {"water"};
        library.terrains[{"water"}].autotile = Autotile{{"town"}, {"set"}, 2};
        std::ranges::reverse(sheet.terrainSets[0].colours);
        QCOMPARE(addOrUpdateTileset(library, sheet).text, "town");
        QCOMPARE(library.terrains[{"water"}].autotile->colour, 1);
        QCOMPARE(library.tilesets[0].getDefinition(2).terrain.text, "water");
    }

    void renumbersColoursAfterOneIsRemoved() {
        ArtLibrary library{.tilesets = {createSheet("town")}};
        library.tilesets[0].terrainSets = {
            {.id = {"set"}, .colours = {{"A"}, {"B"}}, .patterns = {{0, {{0, 1}}}, {1, {{0, 1, 0, 2}}}}}};
        library.terrains[{"grass"}].autotile = Autotile{{"town"}, {"set"}, 1};
        library.terrains[{"water"}].autotile = Autotile{{"town"}, {"set"}, 2};
        removeTerrainColour(library, {"town"}, {"set"}, 1);
        QVERIFY((library.tilesets[0].terrainSets[0].patterns == std::map<int, TerrainPattern>{{1, {{0, 0, 0, 1}}}}));
        QVERIFY(!library.terrains[{"grass"}].autotile);
        QCOMPARE(library.terrains[{"water"}].autotile->colour, 1);
    }
};

ESCARP_TEST(ArtEditsTest)

} // namespace escarp::test

#include "art_edits_test.moc"
