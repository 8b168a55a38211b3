#include "core/edit/tile_edits.h"
#include "tests/benchmarks/generated_level.h"
#include "tests/benchmarks/timing.h"

#include <iostream>

namespace escarp::test {
namespace {

/// `level` with as many units and regions as a level may hold.
Level fillWithEntities(Level level, int side) {
    Unit unit = level.units.at({"hero"});
    for (int index = 0; level.units.size() < limits::units; ++index) {
        unit.id = {"unit-" + std::to_string(index)};
        unit.place = {index % side, index / side};
        level.units.emplace(unit.id, unit);
    }
    for (int index = 0; index < limits::regions; ++index) {
        Region region{.id = {"region-" + std::to_string(index)}};
        for (int column = 0; column < 64; ++column) {
            region.places.push_back({index / side * 64 % side + column, index % side});
        }
        level.regions.emplace(region.id, region);
    }
    return level;
}

void printEditCosts(int side) {
    Level empty = generatedLevel({.side = side, .units = 1});
    Level full = fillWithEntities(empty, side);
    const auto compare = [&](const char* name, const std::function<void(Level&)>& work) {
        printRow(std::format("{}, {}x{}", name, side, side), race([&] { work(full); }, [&] { work(empty); }, 1000),
                 "at most 2x");
    };
    const auto commitEdit = [](Level& level, const std::function<void(Transaction&)>& change) {
        Transaction edit(level);
        change(edit);
        edit.checkLimits().value();
        edit.commit();
    };
    compare("snapshot", [](Level& level) { level = Level(level); });
    compare("transaction that raises a tile", [&](Level& level) {
        commitEdit(level, [&](Transaction& edit) { setHeight(edit, {1, 1}, level.board.at({1, 1}).height ^ 1); });
    });
    compare("transaction that turns a unit", [&](Level& level) {
        commitEdit(level, [](Transaction& edit) {
            Unit unit = edit.level().units.at({"hero"});
            unit.facing ^= 1;
            edit.setEntity(unit);
        });
    });
}

} // namespace
} // namespace escarp::test

int main() try {
    escarp::test::printHeading("65,536 units and 4,096 regions, against one unit", "full", "empty");
    for (const int side : {256, 1024}) {
        escarp::test::printEditCosts(side);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
