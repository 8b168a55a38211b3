#include "core/art/art_compositor.h"
#include "core/art/tile_image.h"
#include "tests/support/boards.h"
#include "tests/support/colour_tiles.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>
#include <set>

namespace escarp::test {

class ArtCompositorTest : public QObject {
    Q_OBJECT

    static constexpr Image::Pixel red{255, 0, 0, 255};
    static constexpr Image::Pixel green{0, 255, 0, 255};
    static constexpr Image::Pixel blue{0, 0, 255, 255};

    /// `/flat` has three tiles of 8 by 8 pixels and `/tall` three of 8 by 20, in red, green and blue.
    static AssetSource createSource() {
        return {.loadImage = [](const std::string& path) -> AssetResult<Image> {
            if (path != "/flat" && path != "/tall") {
                return failure("asset-missing", "missing");
            }
            return std::make_shared<const Image>(
                createColourSheet({0xff0000, 0x00ff00, 0x0000ff}, {8, path == "/flat" ? 8 : 20}));
        }};
    }

    static Level createLevel(int side, GridShape shape = GridShape::Square) {
        Level level = flatLevel(side, side, shape);
        level.settings.rows = RowDirection::South;
        addSheetTileset(level, "flat", "/flat", {8, 8}, 3);
        addSheetTileset(level, "tall", "/tall", {8, 20}, 3);
        return level;
    }

    static Level createRandomLevel(std::mt19937& random) {
        const auto pick = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
        Level level = createLevel(6, static_cast<GridShape>(pick(2) == 0 ? 0 : pick(5)));
        level.settings.rows = static_cast<RowDirection>(pick(2));
        level.art.detach().projection = {.kind = static_cast<ProjectionKind>(pick(3)),
                                         .tileSize = {6 + pick(6), 5 + pick(6)},
                                         .renderOrder = static_cast<RenderOrder>(pick(4)),
                                         .stepPixels = pick(4)};
        level.rules.art.detach().terrains[{"grass"}] = {.top = {{{"flat"}, 0}, {{"flat"}, 1}}, .side = {{{"tall"}, 2}}};
        for (int count = 0; count < 2; ++count) {
            ArtLayer& layer = appendArtLayer(level);
            layer.settings.offset = {pick(9) - 4.0, pick(9) - 4.0};
            layer.settings.opacity = pick(2) == 0 ? 1 : 0.5;
            for (int index = 0; index < 12; ++index) {
                const int turn = level.grid().isHex() ? 60 : 90;
                layer.tiles.setTile({pick(6), pick(6)}, {{pick(2) == 0 ? "flat" : "tall"},
                                                         pick(3),
                                                         ArtTransform::fromRotation(turn * pick(6), pick(2) == 0)});
                Tile tile = level.board.at({0, 0});
                tile.height = static_cast<std::int16_t>(pick(5) - 1);
                level.board.set({pick(6), pick(6)}, tile);
            }
        }
        return level;
    }

    static Image compositeNative(const Level& level, PixelRect area, int mipLevel = 0) {
        return ArtCompositor(level, createSource())
            .composite(area, {.mipLevel = mipLevel, .bounds = computeArtBounds(level)});
    }

private slots:
    void fillsAnOrthogonalCellShapeAtEachMipLevel() {
        Level level = createLevel(1);
        level.art.detach().projection.tileSize = {64, 32};
        TileBitmapCache bitmaps(level, createSource());
        for (const int mipLevel : {0, 2}) {
            const TileBitmap& shape = bitmaps.getCellShape(0xff0000, mipLevel, 8);
            QCOMPARE(shape.rect, (PixelRect{{0, 0}, {64, 40}}));
            QCOMPARE(shape.image.width, 64 >> mipLevel);
            QCOMPARE(shape.image.height, 40 >> mipLevel);
            QCOMPARE(std::ranges::count(shape.image.pixels, red), std::ssize(shape.image.pixels));
            QVERIFY(shape.isOpaque);
        }
    }

    void layoutVisitsExactlyTheCellsOfAnArea() {
        std::mt19937 random(1);
        for (int round = 0; round < 60; ++round) {
            const Level level = createRandomLevel(random);
            const ArtLayout layout(level);
            const PixelRect area{{static_cast<int>(random() % 30) - 20, static_cast<int>(random() % 30) - 20},
                                 {17, 11}};
            std::set<Place> visited;
            layout.forEachCell(area, [&](Cell cell, PixelPoint origin) {
                QCOMPARE(origin, layout.getCellOrigin(cell));
                QVERIFY(visited.insert(Place::at(cell, 0)).second);
            });
            for (int index = 0; index < 41 * 41; ++index) {
                const Cell cell{index % 41 - 20, index / 41 - 20};
                const PixelRect box{layout.getCellOrigin(cell), layout.getCellSize()};
                QCOMPARE(visited.contains(Place::at(cell, 0)), !intersectRects(box, area).size.empty());
                const PlanPoint middle{box.origin.x + box.size.width / 2.0, box.origin.y + box.size.height / 2.0};
                QCOMPARE(level.grid().cellAt(layout.toPlan(middle)), cell);
            }
        }
    }

    void anyPartEqualsThatPartOfTheWhole() {
        std::mt19937 random(2);
        for (int round = 0; round < 80; ++round) {
            const Level level = createRandomLevel(random);
            ArtCompositor compositor(level, createSource());
            const CompositeOptions options{.mipLevel = round % 3,
                                           .boardLayer = round % 2 == 0 ? std::optional(0) : std::nullopt,
                                           .bounds = computeArtBounds(level)};
            const PixelRect area = reduceRect({{-90, -110}, {200, 220}}, options.mipLevel);
            const Image all = compositor.composite(area, options);
            for (int count = 0; count < 12; ++count) {
                const int left = (65 + static_cast<int>(random() % 70)) >> options.mipLevel;
                const int top = (80 + static_cast<int>(random() % 70)) >> options.mipLevel;
                const Image part = compositor.composite({{area.origin.x + left, area.origin.y + top}, {5, 4}}, options);
                for (int index = 0; index < 20; ++index) {
                    QCOMPARE(part.at(index % 5, index / 5), all.at(left + index % 5, top + index / 5));
                }
            }
        }
    }

    void anEditChangesOnlyTheCoveredRect() {
        std::mt19937 random(3);
        for (int round = 0; round < 60; ++round) {
            Level level = createRandomLevel(random);
            const PixelRect area{{-70, -90}, {160, 180}};
            const Image before = compositeNative(level, area);
            const Cell cell{round % 6, round / 10};
            level.art.detach().layers[1].tiles.setTile(Place::at(cell, 0),
                                                       {{"tall"}, round % 3, ArtTransform::fromRotation(30 * round)});
            const Image after = compositeNative(level, area);
            const PixelRect covered = ArtCompositor(level, createSource()).getCoveredRect({cell, cell}, true);
            for (int index = 0; index < std::ssize(after.pixels); ++index) {
                const PixelRect pixel{{area.origin.x + index % after.width, area.origin.y + index / after.width},
                                      {1, 1}};
                QVERIFY(before.pixels[index] == after.pixels[index] || intersectRects(pixel, covered) == pixel);
            }
        }
    }

    void noMipLevelMixesTilesOrLeavesGaps() {
        Level level = createLevel(8);
        level.rules.art.detach().terrains[{"grass"}].top = {{{"flat"}, 1}};
        for (int mipLevel = 0; mipLevel <= 3; ++mipLevel) {
            const Image image = compositeNative(level, reduceRect({{}, {64, 64}}, mipLevel), mipLevel);
            QCOMPARE(std::ranges::count(image.pixels, green), std::ssize(image.pixels));
        }
    }

    void nearerTallTilesCoverFartherOnes() {
        Level level = createLevel(3);
        level.art.detach().projection = {.kind = ProjectionKind::Isometric, .tileSize = {8, 4}};
        ArtLayer& layer = appendArtLayer(level);
        layer.tiles.setTile({1, 1}, {{"tall"}, 2});
        layer.tiles.setTile({0, 0}, {{"tall"}, 0});
        const Image column = compositeNative(level, {{4, -16}, {1, 24}});
        QCOMPARE(column.at(0, 3), red);
        QCOMPARE(column.at(0, 4), blue);
        QCOMPARE(column.at(0, 23), blue);
    }

    void aRaisedColumnHidesTheLayersBehindIt() {
        Level level = createLevel(2);
        level.art.detach().projection.stepPixels = 4;
        level.rules.art.detach().terrains[{"grass"}] = {.top = {{{"flat"}, 1}}, .side = {{{"flat"}, 2}}};
        appendArtLayer(level).tiles.setTile({0, 0}, {{"flat"}, 0});
        Tile raised = level.board.at({0, 1});
        raised.height = 1;
        level.board.set({0, 1}, raised);
        const Image column = compositeNative(level, {{4, 0}, {1, 16}});
        QCOMPARE((std::array{column.at(0, 3), column.at(0, 4), column.at(0, 11), column.at(0, 12), column.at(0, 15)}),
                 (std::array{red, green, green, blue, blue}));
    }

    void transformsFlipAndThenTurnClockwise() {
        const Image row = createColourSheet({0xff0000, 0x0000ff}, {1, 1});
        const Image turned = transformImage(row, ArtTransform::fromRotation(90));
        QCOMPARE((std::pair{turned.width, turned.height}), (std::pair{1, 2}));
        QCOMPARE(turned.pixels, (std::vector{red, blue}));
        QCOMPARE(transformImage(row, ArtTransform::fromRotation(90, true)).pixels, (std::vector{blue, red}));
    }

    void aMissingTileIsAPlaceholderOnItsTerrain() {
        Level level = createLevel(3);
        level.rules.terrains[0].colour = 0x00ff00;
        addSheetTileset(level, "lost", "/lost", {8, 8}, 1);
        ArtLayer& layer = appendArtLayer(level);
        layer.tiles.setTile({0, 0}, {{"lost"}, 0});
        layer.tiles.setTile({1, 0}, {{"undefined"}, 0});
        layer.tiles.setTile({2, 0}, {{"flat"}, 99});
        const Image image = compositeNative(level, {{}, {24, 8}});
        for (const int left : {0, 8, 16}) {
            QCOMPARE(image.at(left, 0), green);
            QCOMPARE(image.at(left + 2, 2), createPlaceholderImage({4, 4}).at(0, 0));
        }
    }
};

ESCARP_TEST(ArtCompositorTest)

} // namespace escarp::test

#include "art_compositor_test.moc"
