#include "app/tools/selection_commands.h"
#include "core/formats/level/level_format.h"
#include "tests/app/support/workspace_fixture.h"
#include "tests/support/art.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class ArtToolsTest : public QObject {
    Q_OBJECT

    using Tiles = std::map<Place, ArtTile>;

    static ArtTile createTile(int tile, ArtTransform transform = {}) { return {{"town"}, tile, transform}; }

    /// A board of 8 by 8 whose rows run south, with the layer `decor` active. Tile 9 implies water.
    struct ArtFixture : WorkspaceFixture {
        explicit ArtFixture(const Tiles& tiles = {}, GridShape shape = GridShape::Square)
            : WorkspaceFixture(createLevel(tiles, shape)) {
            selectPattern({1, {createTile(1)}});
        }

        static Level createLevel(const Tiles& tiles, GridShape shape) {
            Level level = flatLevel(8, 8, shape);
            level.settings.rows = RowDirection::South;
            level.rules.art.detach().tilesets = {createSheet("town")};
            level.rules.art.detach().tilesets[0].tiles = {{9, {.terrain = {"water"}}}, {3, {.probability = 0}}};
            addArtLayer(level, "decor", tiles);
            return level;
        }
        void selectPattern(ArtPattern pattern, bool isRandom = false) {
            tools.setBrush(&Brush::art, {true, {"decor"}, std::move(pattern), isRandom});
        }
        void changeLayer(const std::function<void(LevelArt&)>& change) {
            document().edit({}, [&](Transaction& edit) {
                LevelArt art = *level().art;
                change(art);
                edit.setArt(art);
                return Result<void>{};
            });
        }
        Tiles getTiles() const { return listArtTiles(level()); }
    };

private slots:
    void everyShapePaintsWhatItWouldOfTerrainInOneStep() {
        for (const GridShape shape : allShapes) {
            for (const ToolId tool : {ToolId::Terrain, ToolId::Line, ToolId::Rectangle, ToolId::Circle, ToolId::Fill}) {
                ArtFixture art({}, shape);
                const Level original = art.level();
                art.drag(tool, {3, 3}, {5, 4});
                WorkspaceFixture ground(original);
                ground.tools.chooseTerrain({"water"});
                ground.drag(tool, {3, 3}, {5, 4});
                Tiles expected;
                for (const Place place : changedPlaces(original.board, ground.level().board)) {
                    expected[place] = createTile(1);
                }
                QVERIFY(expected.size() >= 3);
                QVERIFY(art.getTiles() == expected);
                QVERIFY(art.level().board == original.board);
                art.documents.undo();
                QCOMPARE(writeLevelFile(art.level())->bytes, writeLevelFile(original)->bytes);
            }
        }
    }

    void aBlockShowsBeforeTheClickAndRepeatsInARectangle() {
        ArtFixture fixture;
        fixture.selectPattern({3, {createTile(0), createTile(1), createTile(2)}});
        fixture.tools.point(fixture.over({3, 1}));
        const Tiles ghost = fixture.tools.toolPreview().artGhost.tiles;
        QVERIFY((ghost == Tiles{{{2, 1}, createTile(0)}, {{3, 1}, createTile(1)}, {{4, 1}, createTile(2)}}));
        fixture.click(ToolId::Terrain, {3, 1});
        QVERIFY(fixture.getTiles() == ghost);
        fixture.drag(ToolId::Rectangle, {1, 5}, {5, 6});
        QCOMPARE(fixture.getTiles().at({1, 5}).tile, 0);
        QCOMPARE(fixture.getTiles().at({5, 6}).tile, 1);
    }

    void randomVariantsFollowTheirWeights() {
        ArtFixture fixture;
        fixture.selectPattern({3, {createTile(1), createTile(2), createTile(3)}}, true);
        fixture.click(ToolId::Fill, {0, 0});
        std::map<int, int> counts;
        for (const auto& [place, tile] : fixture.getTiles()) {
            ++counts[tile.tile];
        }
        QCOMPARE(counts[1] + counts[2], 64);
        QVERIFY(counts[1] > 16 && counts[2] > 16);
    }

    void aTilePaintsTheTerrainThatItImplies() {
        ArtFixture fixture;
        fixture.selectPattern({1, {createTile(9)}});
        fixture.drag(ToolId::Terrain, {7, 0}, {8, 0});
        QCOMPARE(fixture.terrain({7, 0}), "water");
        QCOMPARE(fixture.terrain({8, 0}), "water");
        fixture.documents.undo();
        QCOMPARE(fixture.terrain({7, 0}), "grass");
        QVERIFY(fixture.getTiles().empty());
    }

    void paintsOnADeck() {
        Level level = ArtFixture::createLevel({}, GridShape::Square);
        level.board.set({2, 2, 1}, {4, level.board.terrainKey({"grass"})});
        WorkspaceFixture fixture(level);
        fixture.tools.setBrush(&Brush::art, {true, {}, {1, {createTile(1)}}});
        fixture.click(ToolId::Terrain, {2, 2});
        QVERIFY((listArtTiles(fixture.level()) == Tiles{{{2, 2, 1}, createTile(1)}}));
    }

    void theFirstStrokeAddsALayer() {
        ArtFixture fixture;
        fixture.changeLayer([](LevelArt& art) { art.layers.clear(); });
        fixture.drag(ToolId::Rectangle, {0, 0}, {1, 1});
        QCOMPARE(fixture.level().art->layers.size(), 1U);
        QCOMPARE(fixture.getTiles().size(), 4U);
        QCOMPARE(fixture.tools.brush().art.layer, fixture.level().art->layers[0].id);
    }

    void aLockedOrHiddenLayerRejectsEditsAndSaysWhy() {
        const Tiles tiles{{{1, 1}, createTile(2)}};
        for (const bool isLocked : {true, false}) {
            ArtFixture fixture(tiles);
            fixture.changeLayer([&](LevelArt& art) { art.layers[0].settings = {"Decor", isLocked, isLocked}; });
            for (const ToolId tool : {ToolId::Terrain, ToolId::Erase, ToolId::Fill, ToolId::Rectangle}) {
                fixture.click(tool, {1, 1});
                QVERIFY(fixture.tools.toolPreview().note.contains(isLocked ? "is locked" : "is hidden"));
            }
            fixture.document().select({{{1, 1}}});
            deleteSelection(fixture.documents, fixture.tools);
            QVERIFY(fixture.getTiles() == tiles);
        }
    }

    void erasesMovesAndTurnsTheLayerAlone() {
        ArtFixture fixture({{{0, 0}, createTile(1)}, {{1, 1}, createTile(2)}, {{2, 1}, createTile(4)}});
        const Board board = fixture.level().board;
        fixture.click(ToolId::Erase, {0, 0});
        fixture.drag(ToolId::Select, {1, 1}, {2, 1});
        fixture.drag(ToolId::Select, {1, 1}, {4, 5});
        QVERIFY((fixture.getTiles() == Tiles{{{4, 5}, createTile(2)}, {{5, 5}, createTile(4)}}));
        turnSelection(fixture.documents, fixture.tools, Isometry::flipX({}), {});
        QVERIFY((fixture.getTiles() == Tiles{{{5, 5}, createTile(2, {true})}, {{4, 5}, createTile(4, {true})}}));
        duplicateSelection(fixture.documents, fixture.tools);
        fixture.tools.point(fixture.over({1, 0}));
        const Tiles ghost = fixture.tools.toolPreview().artGhost.tiles;
        fixture.click(ToolId::Stamp, {1, 0});
        QCOMPARE(ghost.size(), 2U);
        QVERIFY(std::ranges::includes(fixture.getTiles(), ghost));
        deleteSelection(fixture.documents, fixture.tools);
        QCOMPARE(fixture.getTiles().size(), 2U);
        QVERIFY(fixture.level().board == board);
    }

    void symmetryFlipsTheImage() {
        ArtFixture fixture;
        fixture.tools.setBrush(&Brush::symmetry,
                               *std::ranges::find(fixture.tools.symmetries(), SymmetryKind::MirrorX, &Symmetry::kind));
        fixture.tools.point(fixture.over({1, 2}));
        const Tiles expected{{{1, 2}, createTile(1)}, {{6, 2}, createTile(1, {true})}};
        QVERIFY(fixture.tools.toolPreview().artGhost.tiles == expected);
        fixture.click(ToolId::Terrain, {1, 2});
        QVERIFY(fixture.getTiles() == expected);
    }

    void shiftingTheBoardTakesArtOverHolesAlong() {
        ArtFixture fixture({{{-3, 0}, createTile(1)}, {{0, 0}, createTile(2)}});
        BoardOperation& operation = fixture.workspace.operation;
        operation.open(OperationKind::Shift);
        OperationSettings settings = operation.settings();
        settings.shift = {2, 1};
        operation.adjust(settings);
        operation.apply();
        QVERIFY((fixture.getTiles() == Tiles{{{-1, 1}, createTile(1)}, {{2, 1}, createTile(2)}}));
    }

    void paintingArtChangesNothingThatPlayDependsOn() {
        ArtFixture fixture;
        QList<bool> areArtOnly;
        const QObject receiver;
        connect(&fixture.documents, &DocumentManager::levelChanged, &receiver,
                [&](const ChangeSet& changes) { areArtOnly << (changes.isArtOnly() && !changes.art); });
        fixture.drag(ToolId::Rectangle, {1, 1}, {3, 3});
        fixture.documents.undo();
        QVERIFY(areArtOnly.size() >= 2 && !areArtOnly.contains(false));
    }
};

ESCARP_TEST(ArtToolsTest)

} // namespace escarp::test

#include "art_tools_test.moc"
