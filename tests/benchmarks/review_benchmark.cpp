#include "core/edit/level_diff.h"
#include "core/edit/level_merge.h"
#include "core/formats/level/level_format.h"
#include "core/model/level_art.h"
#include "tests/benchmarks/generated_level.h"
#include "tests/benchmarks/timing.h"

#include <iostream>

namespace escarp::test {
namespace {

constexpr int boardSide = 1024;

/// Raises the `side` by `side` tiles from `corner` on, and changes their art if the level has any.
std::string writeEditedLevel(Level level, int corner, int side, int steps) {
    for (int y = corner; y < corner + side; ++y) {
        for (int x = corner; x < corner + side; ++x) {
            Tile tile = level.board.at({x, y});
            tile.height = static_cast<std::int16_t>(tile.height + steps);
            level.board.set({x, y}, tile);
            for (ArtLayer& layer : level.art.detach().layers) {
                layer.tiles.setTile({x, y}, {{"sheet"}, tile.height % 16 + 16});
            }
        }
    }
    return writeLevelFile(level).value().bytes;
}

void printReviewCosts(const std::string& name, const Level& level, int ourSide, int theirCorner, int theirSide) {
    const std::array files{writeLevelFile(level).value().bytes, writeEditedLevel(level, 0, ourSide, 1),
                           writeEditedLevel(level, theirCorner, theirSide, 2)};
    std::array<Level, 3> levels;
    const auto readFiles = [&](std::size_t count) {
        for (std::size_t index = 0; index < count; ++index) {
            levels.at(index) = readLevelFile(files.at(index), {}).value().level;
        }
    };
    readFiles(3);
    printRow("diff, " + name, race([&] { diffLevels(levels[0], levels[1]); }, [&] { readFiles(2); }), "at most 1x");
    printRow("merge, " + name, race([&] { mergeLevels(levels[0], levels[1], levels[2]); }, [&] { readFiles(3); }),
             "at most 1x");
}

void runReviewBenchmark() {
    printHeading("A million tiles, against reading the files", "compare", "read");
    Level level = generatedLevel({.side = boardSide, .randomHeights = true, .units = 2000});
    printReviewCosts("64x64 changed on each side", level, 64, 512, 64);
    printReviewCosts("a quarter changed on each side", level, 512, 512, 512);
    printReviewCosts("every tile in conflict", level, boardSide, 0, boardSide);
    level.art.detach().layers.push_back({{"ground"}, {"Ground"}});
    level = readLevelFile(writeEditedLevel(level, 0, boardSide, 0), {}).value().level;
    printReviewCosts("with art, 64x64 changed on each side", level, 64, 512, 64);
}

} // namespace
} // namespace escarp::test

int main() try { escarp::test::runReviewBenchmark(); } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
