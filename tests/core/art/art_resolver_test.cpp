#include "core/art/art_resolver.h"

#include "core/art/autotiler.h"

#include "tests/support/art.h"
#include "tests/support/boards.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <cmath>
#include <numbers>
#include <random>
#include <ranges>
#include <set>
#include <utility>

namespace escarp::test {

class ArtResolverTest : public QObject {
    Q_OBJECT

    static constexpr int boardSide = 7;
    static constexpr std::array terrainIds{"grass", "water", "wall"};

    /// Every pattern of `colourCount` colours. With `isReduced`, one of each group that differs only by rotation.
    static TerrainSet createCompleteSet(TerrainSetType type, TileShape shape, int colourCount, bool isReduced) {
        TerrainSet set{.id = {"set"}, .type = type, .shape = shape, .colours = std::vector<TerrainColour>(colourCount)};
        std::vector<TerrainPattern> patterns(1);
        for (int slot = 0; slot < set.getSlotCount(); ++slot) {
            const std::vector<TerrainPattern> prefixes =
                set.usesSlot(slot) ? std::exchange(patterns, {}) : std::vector<TerrainPattern>();
            for (TerrainPattern pattern : prefixes) {
                for (int colour = 1; colour <= colourCount; ++colour) {
                    pattern.colours[slot] = static_cast<std::uint8_t>(colour);
                    patterns.push_back(pattern);
                }
            }
        }
        std::set<TerrainPattern> covered;
        for (TerrainPattern pattern : patterns) {
            if (!covered.contains(pattern)) {
                set.patterns.emplace(static_cast<int>(set.patterns.size()), pattern);
            }
            for (int turn = 0; isReduced && turn < 6; ++turn) {
                const auto used = std::span(pattern.colours).first(set.getSlotCount());
                std::ranges::rotate(used, used.begin() + 2);
                covered.insert(pattern);
            }
        }
        return set;
    }

    static void useSet(Level& level, const TerrainSet& set, AllowedTransforms transforms = {}) {
        ArtLibrary& library = level.rules.art.detach();
        library.tilesets = {createSheet("sheet", 64, 64)};
        library.tilesets[0].terrainSets = {set};
        library.tilesets[0].transforms = transforms;
        for (int colour = 1; colour <= std::ssize(set.colours); ++colour) {
            library.terrains[{terrainIds[colour - 1]}].autotile = Autotile{{"sheet"}, set.id, colour};
        }
    }

    /// Draws the pattern of each cell at its position on the plan. Returns the number of points that get two colours.
    static int countSeams(const Level& level, ArtResolver& resolver) {
        std::map<std::pair<long, long>, std::set<int>> coloursByPoint;
        level.board.forEachTile([&](Place place, Tile) {
            const ResolvedTile tile = resolver.resolveTerrain(place).autotile;
            const TerrainSet& set = tile.tileset->terrainSets[0];
            const double cornerRadius = level.grid().isHex() ? 1 / std::numbers::sqrt3 : 1 / std::numbers::sqrt2;
            for (int slot = 0; slot < set.getSlotCount(); ++slot) {
                const double radius = set.isCornerSlot(slot) ? cornerRadius : 0.5;
                const double angle = 2 * std::numbers::pi * slot / set.getSlotCount();
                const double x = radius * std::sin(angle) * (tile.transform.flipX ? -1 : 1);
                const double y = radius * std::cos(angle) * (tile.transform.flipY ? -1 : 1);
                const double rotation = tile.transform.rotation * std::numbers::pi / 180;
                const double east = x * std::cos(rotation) + y * std::sin(rotation);
                const double north = y * std::cos(rotation) - x * std::sin(rotation);
                const PlanPoint centre = level.grid().centre(place.cell());
                const double planY = centre.y + (level.settings.rows == RowDirection::North ? north : -north);
                coloursByPoint[{std::lround((centre.x + east) * 100), std::lround(planY * 100)}].insert(
                    set.patterns.at(tile.tile).colours[slot]);
            }
        });
        return static_cast<int>(
            std::ranges::count_if(coloursByPoint, [](const auto& entry) { return entry.second.size() > 1; }));
    }

    static std::map<Place, ResolvedTerrain> resolveAll(const Level& level, ArtResolver& resolver) {
        std::map<Place, ResolvedTerrain> resolved;
        level.board.forEachTile([&](Place place, Tile) { resolved[place] = resolver.resolveTerrain(place); });
        return resolved;
    }

    static std::vector<int> getPattern(const Level& level, Place place) {
        ArtResolver resolver(level);
        const ResolvedTile tile = resolver.resolveTerrain(place).autotile;
        const auto& colours = tile.tileset->terrainSets[0].patterns.at(tile.tile).colours;
        return {colours.begin(), colours.begin() + 8};
    }

private slots:
    void leavesNoSeamAndChangesOnlyNeighbours_data() {
        QTest::addColumn<int>("shape");
        QTest::addColumn<int>("type");
        QTest::addColumn<bool>("isReduced");
        for (int shape = 0; shape < 5; ++shape) {
            for (int type = 0; type < 3; ++type) {
                QTest::addRow("shape %d, type %d", shape, type) << shape << type << false;
                QTest::addRow("shape %d, type %d, rotated", shape, type) << shape << type << true;
            }
        }
    }
    void leavesNoSeamAndChangesOnlyNeighbours() {
        QFETCH(const int, shape);
        QFETCH(const int, type);
        QFETCH(const bool, isReduced);
        std::mt19937 random(shape * 6 + type * 2 + (isReduced ? 1 : 0));
        Level level = flatLevel(boardSide, boardSide, static_cast<GridShape>(shape));
        level.settings.rows = (shape + type + (isReduced ? 1 : 0)) % 2 == 0 ? RowDirection::North : RowDirection::South;
        const int colourCount = static_cast<TerrainSetType>(type) == TerrainSetType::Mixed ? 2 : 3;
        useSet(level,
               createCompleteSet(static_cast<TerrainSetType>(type), getTileShape(level.grid()), colourCount, isReduced),
               {.flipX = isReduced, .rotation = isReduced});
        level.rules.art.detach().terrains[{"water"}].autotile->priority = shape % 2;
        for (int index = 0; index < boardSide * boardSide; ++index) {
            level.board.set({index % boardSide, index / boardSide},
                            {0, level.board.terrainKey({terrainIds[random() % colourCount]})});
        }
        ArtResolver resolver(level);
        std::set<int> usedTiles;
        for (int step = 0; step < 20; ++step) {
            const auto before = resolveAll(level, resolver);
            const Place edited{static_cast<int>(random() % boardSide), static_cast<int>(random() % boardSide)};
            const TerrainId terrain{terrainIds[random() % colourCount]};
            level.board.set(edited, random() % 8 == 0 ? Tile{} : Tile{0, level.board.terrainKey(terrain)});
            QCOMPARE(countSeams(level, resolver), 0);
            for (const auto& [place, resolved] : resolveAll(level, resolver)) {
                const int distance = level.grid().isHex()
                                         ? level.grid().distance(place.cell(), edited.cell())
                                         : std::max(std::abs(place.x - edited.x), std::abs(place.y - edited.y));
                QVERIFY(distance <= 1 || resolved == before.at(place));
                usedTiles.insert(resolved.autotile.tile);
            }
        }
        QVERIFY(usedTiles.size() > 5);
    }

    void drawsTheShoreAroundOneCellOfWater() {
        Level level = levelFromRows({"...", ".~.", "..."});
        level.settings.rows = RowDirection::South;
        useSet(level, createCompleteSet(TerrainSetType::Corner, TileShape::Square, 2, false));
        QCOMPARE(getPattern(level, {1, 1}), std::vector({0, 2, 0, 2, 0, 2, 0, 2}));
        QCOMPARE(getPattern(level, {1, 0}), std::vector({0, 1, 0, 2, 0, 2, 0, 1}));
        QCOMPARE(getPattern(level, {2, 2}), std::vector({0, 1, 0, 1, 0, 1, 0, 2}));
        level.rules.art.detach().terrains[{"grass"}].autotile->priority = 1;
        QCOMPARE(getPattern(level, {1, 0}), std::vector({0, 1, 0, 1, 0, 1, 0, 1}));
    }

    void joinsARoadOnlyToItself() {
        Level level = levelFromRows({"~~.", "#~.", "..."});
        level.settings.rows = RowDirection::South;
        useSet(level, createCompleteSet(TerrainSetType::Edge, TileShape::Square, 2, false));
        QCOMPARE(getPattern(level, {1, 0}), std::vector({1, 0, 1, 0, 2, 0, 2, 0}));
        QCOMPARE(getPattern(level, {1, 1}), std::vector({2, 0, 1, 0, 1, 0, 1, 0}));
        QCOMPARE(getPattern(level, {2, 1}), std::vector({1, 0, 1, 0, 1, 0, 1, 0}));
    }

    void fallsBackToTheNearestPiece() {
        Level level = levelFromRows({"~..", "...", "..~"});
        level.settings.rows = RowDirection::South;
        TerrainSet set = createCompleteSet(TerrainSetType::Corner, TileShape::Square, 2, false);
        const TerrainPattern diagonal{{0, 1, 0, 2, 0, 1, 0, 2}};
        QCOMPARE(std::erase_if(set.patterns, [&](const auto& entry) { return entry.second == diagonal; }), 1U);
        useSet(level, set);
        const std::vector<int> pattern = getPattern(level, {1, 1});
        QCOMPARE(
            std::ranges::count_if(std::views::iota(0, 8),
                                  [&](int slot) { return std::cmp_not_equal(pattern[slot], diagonal.colours[slot]); }),
            1);
    }

    void flipsIsometricTilesOnTheScreen() {
        Level level = levelFromRows({"~~"});
        level.art.detach().projection.kind = ProjectionKind::Isometric;
        // A mirror image of a road to the north (up and right) is one to the west (up and left).
        useSet(level, {.id = {"set"}, .type = TerrainSetType::Edge, .colours = {{}, {}}, .patterns = {{5, {{2}}}}},
               {.flipX = true});
        QCOMPARE(ArtResolver(level).resolveTerrain({1, 0}).autotile.transform, ArtTransform{.flipX = true});
    }

    void weighsVariantsByPositionAndSeed() {
        Level level = flatLevel(64, 64);
        ArtLibrary& library = level.rules.art.detach();
        library.tilesets = {createSheet("sheet")};
        library.tilesets[0].tiles = {{1, {.probability = 0.25}}, {2, {.probability = 0}}};
        library.terrains[{"grass"}].top = {{{"sheet"}, 0}, {{"sheet"}, 1}, {{"sheet"}, 2}};
        ArtResolver resolver(level);
        const auto first = resolveAll(level, resolver);
        std::array<int, 3> counts{};
        for (const auto& [place, resolved] : first) {
            ++counts.at(resolved.top.tile);
        }
        QVERIFY(std::abs(counts[1] - 4096 / 5) < 100);
        QCOMPARE(counts[2], 0);
        ArtResolver other(level);
        QVERIFY(resolveAll(level, other) == first);
        level.art.detach().seed = 7;
        QVERIFY(resolveAll(level, resolver) != first);
    }

    void followsChangesOfTheLibrary() {
        Level level = flatLevel(1, 1);
        level.rules.art.detach().terrains[{"grass"}].top = {{{"sheet"}, 3}};
        addArtLayer(level, "decor", {{{0, 0}, {{"sheet"}, 4}}});
        ArtResolver resolver(level);
        QVERIFY((resolver.resolveTerrain({}).top == ResolvedTile{nullptr, 3}));
        QVERIFY((resolver.resolveLayer(level.art->layers[0], {}) == ResolvedTile{nullptr, 4}));
        level.rules.art.detach().tilesets = {createSheet("sheet")};
        QCOMPARE(resolver.resolveTerrain({}).top.tileset, level.rules.art->tilesets.data());
        QCOMPARE(resolver.resolveLayer(level.art->layers[0], {}).tileset, level.rules.art->tilesets.data());
    }
};

ESCARP_TEST(ArtResolverTest)

} // namespace escarp::test

#include "art_resolver_test.moc"
