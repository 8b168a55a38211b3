// Times `escarp-cli simulate` as a whole process: against another build of it, and against a tenth of the size.

#include "app/storage/level_files.h"
#include "core/formats/format_error.h"
#include "core/movement/occupancy.h"
#include "tests/benchmarks/generated_level.h"
#include "tests/benchmarks/process_cost.h"
#include "tests/benchmarks/timing.h"
#include "tests/core/playtest/mirrored_board.h"
#include "tests/support/scenarios.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <cmath>
#include <functional>
#include <iostream>

namespace escarp::test {
namespace {

double timeSimulation(const TemporaryDirectory& directory, const QString& program, const QString& arguments) {
    const ProcessCost cost = costOfProcess(directory, program, "simulate --threads 1 " + arguments);
    if (cost.run.status != 0) {
        throwFormatError("failed", cost.run.err.toStdString());
    }
    return cost.seconds;
}

void compareWithRelease(const QString& releasedProgram, const QStringList& files) {
    const auto compare = [&](const TemporaryDirectory& directory, const std::string& name, const QString& arguments) {
        printRow(
            name,
            {timeSimulation(directory, releasedProgram, arguments), timeSimulation(directory, ESCARP_CLI, arguments)},
            "at least 5x");
    };
    printHeading("Battles, by processor time", "released", "this build");
    for (const QString& file : files) {
        const TemporaryDirectory directory;
        directory.write("level.escarp", contentsOf(file));
        compare(directory, QFileInfo(file).baseName().toStdString(), "level.escarp");
    }
    const auto compareOnFreshBoard = [&](const std::string& preset, int side, int unitCount, int runCount) {
        const TemporaryDirectory directory;
        // The file uses no value that version 2 lacks, and each program takes the rules from its own preset.
        Level level = mirroredBoard(preset.c_str(), side, unitCount, freshSeed());
        level.rules.corners = Rules().corners;
        QByteArray text =
            QByteArray::fromStdString(valueOrThrow(serializeLevel(level, directory.path("level.escarp"))));
        directory.write("level.escarp", text.replace(R"("version": 3)", R"("version": 2)"));
        compare(directory, std::format("{0}, {1}x{1}, {2} v {2}, {3} battles", preset, side, unitCount, runCount),
                QString("level.escarp --rules %1 --runs %2").arg(preset.c_str()).arg(runCount));
    };
    for (const Preset& preset : builtInPresets()) {
        compareOnFreshBoard(preset.id, 20, 6, 1000);
    }
    compareOnFreshBoard("classes", 64, 25, 100);
    compareOnFreshBoard("classes", 256, 6, 10);
}

/// `unitCount` units at random, one for every 16 tiles, for ten rounds.
Level createMelee(int unitCount) {
    Level level = generatedLevel({.side = static_cast<int>(std::sqrt(16 * unitCount)), .units = unitCount});
    level.rules.combat.turnLimit = 10;
    return level;
}

/// Calls `change(Level&, Unit&, index)` for each unit of `createMelee(unitCount)`.
Level changeEachUnit(int unitCount, const std::function<void(Level&, Unit&, int)>& change) {
    Level level = createMelee(unitCount);
    int index = 0;
    for (const auto& [id, source] : Units(level.units)) {
        Unit unit = source;
        change(level, unit, index++);
        level.units[id] = unit;
    }
    return level;
}

/// 20 units on 64x64, for ten rounds, after `add(Level&, index, Place)` has been called `count` times.
Level addToSkirmish(int count, const std::function<void(Level&, int, Place)>& add) {
    Level level = generatedLevel({.side = 64, .units = 20});
    level.rules.combat.turnLimit = 10;
    const Occupancy occupancy(level, level.units);
    for (int index = 0; index < count; ++index) {
        if (const Place place{index * 37 % 4093 % 64, index * 37 % 4093 / 64}; occupancy.unitAt(place) == nullptr) {
            add(level, index, place);
        }
    }
    return level;
}

Level createWaves(int waveCount, int towerCount, double towerRange = 2.5) {
    Level level = generatedLevel({.side = 64, .units = 0});
    const UnitTypeId creep = level.rules.unitTypes.front().id;
    for (Terrain& terrain : level.rules.terrains) {
        terrain.buildable = true;
    }
    level.rules.towerTypes.front().cap = towerCount;
    level.rules.towerTypes.front().range = towerRange;
    level.lanes[{"lane"}] = {{"lane"}, "Lane", {{0, 0}, {63, 63}}, {creep}, {.health = 200}};
    for (int index = 0; index < waveCount; ++index) {
        level.settings.scenario.waves.push_back({10.0 * index, creep, 20});
    }
    return level;
}

void measureGrowth() {
    const auto measure = [](const char* name, int size, int runCount, const std::function<Level(int)>& createLevel) {
        const auto timeLevel = [&](int levelSize) {
            const TemporaryDirectory directory;
            valueOrThrow(writeLevel(createLevel(levelSize), directory.path("level.escarp")));
            return timeSimulation(directory, ESCARP_CLI, QString("level.escarp --runs %1").arg(runCount));
        };
        printRow(std::format("{}: {} against {}", name, 10 * size, size), {timeLevel(10 * size), timeLevel(size)},
                 "at most 12x");
    };
    printHeading("Growth", "ten times", "the size");
    measure("units", 100, 4, createMelee);
    measure("units", 1000, 1, createMelee);
    measure("units, each of its own type", 100, 4, [](int size) {
        return changeEachUnit(size, [](Level& level, Unit& unit, int index) {
            UnitType type = level.rules.unitTypes.front();
            unit.type = type.id = {"type-" + std::to_string(index)};
            level.rules.unitTypes.push_back(type);
        });
    });
    measure("teams of four units", 6, 20, [](int size) {
        return changeEachUnit(4 * size,
                              [](Level&, Unit& unit, int index) { unit.team = {"team-" + std::to_string(index / 4)}; });
    });
    measure("units, most of them reinforcements", 100, 4, [](int size) {
        return changeEachUnit(size, [](Level&, Unit& unit, int index) { unit.arrivalTurn = 1 + index % 5; });
    });
    measure("units, and a door", 100, 1, [](int size) {
        Level level = createMelee(size);
        placeObject(level, "door", "door", {0, 0});
        return level;
    });
    measure("reinforcements on one tile", 3000, 1, [](int size) {
        return addToSkirmish(size, [](Level& level, int index, Place) {
            Unit unit = level.units.at({"hero"});
            unit.id = {"reserve-" + std::to_string(index)};
            unit.arrivalTurn = 2;
            level.units[unit.id] = unit;
        });
    });
    measure("links from one tile", 3000, 1, [](int size) {
        return addToSkirmish(size, [](Level& level, int index, Place place) {
            const LinkId id{"link-" + std::to_string(index)};
            level.links[id] = {.id = id, .from = level.units.at({"hero"}).place, .to = place};
        });
    });
    for (const int tileCount : {10'486, 104'858}) { // Two battles are the first estimate of a live balance.
        measure("tiles, with 8 units", tileCount, 2,
                [](int size) { return generatedLevel({.side = static_cast<int>(std::sqrt(size))}); });
    }
    for (const char* const type : {"door", "chest"}) {
        measure(type, 40, 5, [&](int size) {
            return addToSkirmish(size, [&](Level& level, int index, Place place) {
                placeObject(level, "object-" + std::to_string(index), type, place);
            });
        });
    }
    measure("events", 400, 2, [](int size) {
        return addToSkirmish(size, [](Level& level, int index, Place place) {
            const EntityReference region = placeRegion(level, "region-" + std::to_string(index), {place});
            appendEvent(level, "event-" + std::to_string(index), {.kind = TriggerKind::Enter, .target = region},
                        {{.kind = ActionKind::ChangeTiles, .target = region, .terrain = level.rules.terrains[0].id}});
        });
    });
    measure("waves", 25, 1, [](int size) { return createWaves(size, 10); });
    measure("towers", 10, 1, [](int size) { return createWaves(10, size); });
    measure("tower range", 6, 1, [](int size) { return createWaves(10, 100, size); });
}

} // namespace
} // namespace escarp::test

/// `escarp-playtest-benchmark` measures growth. `escarp-playtest-benchmark PROGRAM [LEVEL...]` compares with PROGRAM, a
/// released `escarp-cli`, on each LEVEL and on fresh boards.
int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.size() > 1) {
        escarp::test::compareWithRelease(QFileInfo(arguments[1]).absoluteFilePath(), arguments.mid(2));
    } else {
        escarp::test::measureGrowth();
    }
} catch (const escarp::FormatError& error) {
    std::cerr << error.diagnostic.text() << '\n';
    return 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
