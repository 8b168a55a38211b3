#include "tests/support/boards.h"

namespace escarp::test {

Rules plainRules() {
    Rules rules;
    rules.movementTypes = {{{"walk"}, "Walk"}};
    rules.terrains = {{{"grass"}, "Grass", 0x7fb069},
                      {{"water"}, "Water", 0x4a90d9, {{.cost = Cost::points(3)}}},
                      {{"wall"}, "Wall", 0x555555, {{.access = Access::Closed}}}};
    rules.unitTypes = {{.id = {"walk"}, .name = "Walker", .movementType = {"walk"}}};
    return rules;
}

Level levelFromRows(const std::vector<std::string>& rows, GridShape shape) {
    Level level{.settings = {.grid = Grid(shape)}, .rules = plainRules()};
    const auto grass = level.board.terrainKey({"grass"});
    const std::map<char, Tile> drawn{{'.', {0, grass}},
                                     {'~', {0, level.board.terrainKey({"water"})}},
                                     {'#', {0, level.board.terrainKey({"wall"})}},
                                     {' ', {}}};
    int y = 0;
    for (const std::string& row : rows) {
        int x = 0;
        for (const char mark : row) {
            level.board.set({x++, y},
                            drawn.contains(mark) ? drawn.at(mark) : Tile{static_cast<std::int16_t>(mark - '0'), grass});
        }
        ++y;
    }
    return level;
}

Level flatLevel(int width, int height, GridShape shape) {
    return levelFromRows(std::vector(height, std::string(width, '.')), shape);
}

} // namespace escarp::test
