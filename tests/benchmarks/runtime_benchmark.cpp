// The C ABI on a small and a large board, and its overhead over the C++ core.

#include "core/formats/game/game_format.h"
#include "core/movement/navigator.h"
#include "tests/benchmarks/generated_level.h"
#include "tests/benchmarks/timing.h"
#include "tests/runtime/level_pointer.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace escarp::test {
namespace {

void requireOk(escarp_status status) {
    if (status != ESCARP_OK) {
        throw std::runtime_error(escarp_get_error_message());
    }
}

/// The hero's calls on one board.
class RuntimeScene {
public:
    explicit RuntimeScene(int side)
        : m_source(generatedLevel({.side = side, .units = side / 2})), m_json(writeGameExport(m_source).value().bytes),
          m_level(loadRuntimeLevel(m_json)), m_hero(m_source.units.at({"hero"})),
          m_start{m_hero.place.x, m_hero.place.y, 0}, m_target{m_start.x + 12, m_start.y + 9, 0} {
        m_query.unit = escarp_intern_string(m_level.get(), "hero");
        for (escarp_id unit = 1; unit != 0; m_target.x -= unit != 0 ? 1 : 0) {
            requireOk(escarp_find_unit(m_level.get(), &m_target, &unit));
        }
    }

    void findRange() {
        requireOk(escarp_find_reachable_tiles(m_level.get(), &m_query, m_tiles.data(), 1024, &m_count));
    }
    void findPath() {
        escarp_path path{};
        requireOk(escarp_find_path(m_level.get(), &m_query, &m_target, 1, m_steps.data(), 1024, &path));
    }
    void findVisible() {
        requireOk(escarp_find_visible_tiles(m_level.get(), &m_query, 8, m_positions.data(), 1024, &m_count));
    }
    void findAttackable() {
        escarp_query query = m_query;
        query.flags = ESCARP_QUERY_AFTER_MOVING;
        requireOk(escarp_find_attackable_tiles(m_level.get(), &query, m_positions.data(), 1024, &m_count));
    }
    void moveUnit() {
        std::swap(m_start, m_target);
        requireOk(escarp_move_unit(m_level.get(), m_query.unit, &m_start));
        findRange();
    }
    void changeTile() {
        escarp_tile tile{};
        requireOk(escarp_get_tile(m_level.get(), &m_start, &tile));
        tile.height ^= 1;
        requireOk(escarp_set_tile(m_level.get(), &tile));
        findRange();
    }

    void printComparisons(const std::string& name, int repeats) {
        const auto parse = [&] { std::ignore = nlohmann::json::parse(m_json); };
        const auto reload = [&] {
            requireOk(escarp_reload_level(m_level.get(), m_json.data(), static_cast<int>(m_json.size()), 0));
            findRange();
        };
        printRow(name + ": load / parse its JSON", race([&] { loadRuntimeLevel(m_json); }, parse, repeats));
        printRow(name + ": reload and range / parse", race(reload, parse, repeats));

        Navigator navigator(m_source, m_source.resolveUnitType(m_hero).value());
        const Occupancy occupancy(m_source, m_source.units);
        const Mover mover{{m_hero.place}, m_hero.team, m_hero.id, &occupancy};
        const Place target{m_target.x, m_target.y};
        std::vector<Reached> range;
        Route route;
        printRow(name + ": 1000 sorted ranges / core",
                 scaleRace(race([&] { findRange(); }, [&] { navigator.range(mover, range); }, 1000)));
        printRow(name + ": 1000 paths / core",
                 scaleRace(race([&] { findPath(); }, [&] { navigator.route(mover, {&target, 1}, route); }, 1000)));
    }

    static Race scaleRace(Race times) { return {times.first * 1000, times.second * 1000}; }

private:
    Level m_source;
    std::string m_json;
    LevelPointer m_level;
    Unit m_hero;
    escarp_position m_start;
    escarp_position m_target;
    escarp_query m_query{};
    std::array<escarp_reachable_tile, 1024> m_tiles{};
    std::array<escarp_step, 1024> m_steps{};
    std::array<escarp_position, 1024> m_positions{};
    std::int32_t m_count = 0;
};

} // namespace
} // namespace escarp::test

int main() try {
    using namespace escarp::test;
    RuntimeScene small(32);
    RuntimeScene large(1024);
    printHeading("The C ABI against a baseline", "C ABI", "baseline");
    small.printComparisons("32x32", 20);
    large.printComparisons("1024x1024", 1);
    printHeading("1000 calls, by the size of the board", "1024x1024", "32x32");
    const auto compareSizes = [&](const char* name, void (RuntimeScene::*call)()) {
        printRow(name, RuntimeScene::scaleRace(race([&] { (large.*call)(); }, [&] { (small.*call)(); }, 100)));
    };
    compareSizes("visible tiles within 8", &RuntimeScene::findVisible);
    compareSizes("attackable tiles after moving", &RuntimeScene::findAttackable);
    compareSizes("move a unit, then its range", &RuntimeScene::moveUnit);
    compareSizes("change a tile, then a range", &RuntimeScene::changeTile);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
}
