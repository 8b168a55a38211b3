#include "core/movement/navigator.h"
#include "tests/benchmarks/boost_graph.h"
#include "tests/benchmarks/generated_level.h"
#include "tests/benchmarks/process_cost.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/boards.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <filesystem>
#include <fstream>
#include <print>
#include <random>
#include <set>

namespace escarp::test {
namespace {

void require(bool holds, const std::string& claim) {
    if (!holds) {
        throw std::runtime_error("It is not so that " + claim);
    }
}

/// Whole costs from 1 to `dearest`, in a pattern that repeats every `period` cells.
struct MixedBoard {
    MixedBoard(int side, int dearest, int period, unsigned seed = freshSeed()) {
        for (int cost = 1; cost <= dearest; ++cost) {
            level.rules.terrains.push_back({{std::to_string(cost)}, {}, 0, {{.cost = Cost::points(cost)}}});
        }
        std::mt19937 random(seed);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const bool first = x < period && y < period;
                costs.push_back(first ? 1 + static_cast<int>(random() % dearest)
                                      : costs[y % period * side + x % period]);
                level.board.set({x, y}, {0, level.board.terrainKey({std::to_string(costs.back())})});
            }
        }
    }

    Level level{.rules = plainRules()};
    std::vector<int> costs;
};

/// Boost gets the steps that the navigator allows, as a graph with costs in half points.
void raceFields(const std::string& name, const Level& level, const char* target) {
    const int side = level.board.bounds().width();
    const UnitType& type = level.rules.unitTypes.front();
    Navigator navigator(level, type);
    std::map<Place, std::uint32_t> decks;
    const auto vertexOf = [&](Place place) -> std::uint32_t {
        return place.layer == 0 ? place.y * side + place.x
                                : decks.try_emplace(place, std::size_t{1} * side * side + decks.size()).first->second;
    };
    std::vector<BoostField::Step> steps;
    OutgoingEdges ways;
    level.board.forEachTile([&](Place place, Tile /*tile*/) {
        navigator.getOutgoingEdges(place, ways);
        for (const OnwardStep& step : ways.steps) {
            steps.push_back({vertexOf(place), vertexOf(step.to), static_cast<int>(2 * step.cost.toNumber())});
        }
    });
    BoostField peer(level.board.tileCount(), std::move(steps));

    const Place goal{side / 2, side / 2};
    const std::vector<int>& expected = peer.costsTo(vertexOf(goal));
    std::vector<FieldEntry> field = navigator.fieldTowards({}, goal);
    const auto agrees = [&](const FieldEntry& entry) {
        return entry.cost * 2 == Cost::points(expected[vertexOf(entry.place)]);
    };
    require(field.size() > expected.size() * 9 / 10 && std::ranges::all_of(field, agrees), "the fields agree");

    const int repeats = std::max(1, 100'000 / side / side);
    // The target moves, or the processor would learn every branch of a small search by heart.
    std::vector<Place> targets;
    for (std::size_t index = 0; index < 1024; ++index) {
        const Place place = field[index * 40503 % field.size()].place;
        if (navigator.canStand({{place}})) {
            targets.push_back(place);
        }
    }
    // A target that is shut in would give a best time of nothing.
    std::erase_if(targets, [&](Place place) { return navigator.fieldTowards({}, place, 500).size() < 500; });
    const auto moving = [&targets, count = std::size_t{0}]() mutable { return targets[++count % targets.size()]; };
    auto theirs = moving;
    auto ours = moving;
    const auto boost = [&] { peer.costsTo(vertexOf(theirs())); };
    printRow(name, race(boost, [&] { navigator.fieldTowards({}, ours(), field); }, repeats), target);
    printRow(name + ", deriving the tables too",
             race(boost, [&] { Navigator(level, type).fieldTowards({}, ours()); }, repeats), "at least 2x");
}

void raceRanges() {
    const auto rangeOn = [](MixedBoard& board, Place start, bool fresh) {
        UnitType type = board.level.rules.unitTypes.front();
        type.move = Cost::points(8);
        return [&level = board.level, navigator = std::make_shared<Navigator>(board.level, type), start,
                fresh](bool edited) {
            if (fresh) {
                *navigator = Navigator(level, navigator->type());
            } else if (edited) {
                navigator->levelChanged({.tiles = {start}});
            }
            return navigator->range({{start}}).size();
        };
    };
    const unsigned seed = freshSeed();
    MixedBoard small(32, 2, 32, seed);
    MixedBoard large(1024, 2, 32, seed);
    for (const auto& [name, fresh, edited] :
         {std::tuple{"kept navigator", false, false}, std::tuple{"after an edit", false, true},
          std::tuple{"new navigator", true, false}}) {
        const auto onSmall = rangeOn(small, {16, 16}, fresh);
        const auto onLarge = rangeOn(large, {528, 528}, fresh);
        const bool edit = edited;
        require(onSmall(edit) == onLarge(edit), "the ranges agree");
        printRow(name, race([&] { onLarge(edit); }, [&] { onSmall(edit); }, 50), "at most 1.5x");
    }
}

/// What the first hover far from a unit costs, with no tables derived yet.
void raceRoutes(const std::string& name, Level level) {
    const Occupancy others(level, level.units);
    const Place start{512, 512};
    const auto route = [&](Leftover leftover) {
        level.rules.leftover = leftover;
        Navigator navigator(level, level.rules.unitTypes.front());
        const Place target{start.x + 300, start.y + (level.grid().isHex() ? 350 : 200)};
        require(navigator.route({{start}, {"player"}, {"hero"}, &others}, target, {.approach = true}).has_value(),
                "there is a route");
    };
    printRow(name, race([&] { route(Leftover::Lost); }, [&] { route(Leftover::Kept); }));
}

/// A Moving AI map and its scenario.
struct PathSet {
    explicit PathSet(const std::filesystem::path& map) {
        std::ifstream file(map);
        std::string word;
        int height = 0;
        file >> word >> word >> word >> height >> word >> width >> word;
        std::vector<std::string> rows(height);
        for (std::string& row : rows) {
            file >> row;
            for (char& mark : row) {
                open.push_back(mark == '.' || mark == 'G' || mark == 'S');
                mark = open.back() ? '.' : '#';
            }
        }
        level = levelFromRows(rows);
        level.rules.diagonals = Diagonals::Euclidean;

        std::ifstream scenario(map.string() + ".scen");
        scenario >> word >> word;
        for (Place from, to; scenario >> word >> word >> word >> word >> from.x >> from.y >> to.x >> to.y >> word;) {
            if (open[from.y * width + from.x] && open[to.y * width + to.x]) {
                queries.emplace_back(from, to);
            }
        }
    }

    int width = 0;
    std::vector<bool> open;
    Level level;
    std::vector<std::pair<Place, Place>> queries;
};

void racePaths(const std::filesystem::path& map, bool everyQuery) {
    const PathSet set(map);
    const std::size_t stride = everyQuery ? 1 : set.queries.size() / 1500 + 1;
    BoostPaths peer(set.width, set.open);
    std::vector<double> theirs(set.queries.size());
    std::vector<double> ours(set.queries.size());
    const Race times = race(
        [&] {
            for (std::size_t index = 0; index < set.queries.size(); index += stride) {
                theirs[index] = peer.length(set.queries[index].first.cell(), set.queries[index].second.cell());
            }
        },
        [&] {
            Navigator navigator(set.level, set.level.rules.unitTypes.front());
            for (std::size_t index = 0; index < set.queries.size(); index += stride) {
                const auto route = navigator.route({{set.queries[index].first}}, set.queries[index].second);
                ours[index] = route ? route->cost().toNumber() : -1;
            }
        });
    require(!ours.empty() && std::ranges::equal(ours, theirs,
                                                [](double one, double other) { return std::abs(one - other) < 0.005; }),
            "the lengths agree on " + map.string());
    printRow(map.stem().string() + ", " + std::to_string((set.queries.size() + stride - 1) / stride) + " of " +
                 std::to_string(set.queries.size()) + " queries",
             times, "at least 3x");

    QString list;
    for (std::size_t index = 0; index < set.queries.size(); index += stride) {
        list += (set.queries[index].first.toString() + ' ' + set.queries[index].second.toString() + '\n').c_str();
    }
    const TemporaryDirectory folder;
    folder.write("queries", list.toUtf8());
    folder.write("in.map", contentsOf(map.c_str()));
    const ProcessCost cli = costOfProcess(folder, ESCARP_CLI, "path in.map --queries queries --no-steps");
    require(cli.run.out.count("cost") == list.count('\n'), "the command line answers every query");
    printRow("  through escarp-cli, as a whole process", {times.first, cli.seconds});
}

/// Whole processes: costs against Warthog's `jpsP`, or steps against an earlier `escarp-cli`.
void raceProcesses(const std::filesystem::path& map, const QString& peerProgram, bool withSteps) {
    const PathSet set(map);
    const auto height = static_cast<int>(set.open.size()) / set.width;
    // Warthog takes swamp to be closed and rejects some scenario headers, so both programs get normalized files.
    QString mapText = QString("type octile\nheight %1\nwidth %2\nmap\n").arg(height).arg(set.width);
    for (std::size_t index = 0; index < set.open.size(); ++index) {
        mapText += set.open[index] ? '.' : '@';
        mapText += (index + 1) % set.width == 0 ? "\n" : "";
    }
    QString queryText;
    QString scenarioText = "version 1\n";
    for (std::size_t index = 0; index < set.queries.size();
         index += withSteps ? set.queries.size() / 2600 * 4 + 1 : 1) {
        const auto& [from, to] = set.queries[index];
        queryText += (from.toString() + ' ' + to.toString() + '\n').c_str();
        scenarioText += "0\tin.map";
        for (const int number : {set.width, height, from.x, from.y, to.x, to.y, 0}) {
            scenarioText += '\t' + QString::number(number);
        }
        scenarioText += '\n';
    }
    const TemporaryDirectory directory;
    directory.write("in.map", mapText.toUtf8());
    directory.write("queries", queryText.toUtf8());
    directory.write("in.map.scen", scenarioText.toUtf8());
    const QString arguments = "path in.map --queries queries";
    const ProcessCost actual = costOfProcess(directory, ESCARP_CLI, withSteps ? arguments : arguments + " --no-steps");
    const ProcessCost peer =
        costOfProcess(directory, peerProgram, withSteps ? arguments : "--alg jpsP --map in.map --scen in.map.scen");
    require(actual.run.status == 0 && peer.run.status == 0, "both programs succeed on " + map.string());
    if (withSteps) {
        require(actual.run.out == peer.run.out, "the steps agree on " + map.string());
    } else {
        const QStringList lines = actual.run.out.split('\n', Qt::SkipEmptyParts);
        const QStringList peerLines = peer.run.out.split('\n').filter("\tjpsP\t");
        const auto hasSameCost = [](const QString& line, const QString& peerLine) {
            constexpr int costColumn = 10;
            const double cost = line.section(' ', 1, 1).chopped(1).toDouble();
            return std::abs(cost - peerLine.section('\t', costColumn, costColumn).toDouble()) < 0.02;
        };
        require(std::ranges::equal(lines, peerLines, hasSameCost), "the costs agree on " + map.string());
    }
    printRow(map.stem().string(), {peer.seconds, actual.seconds}, withSteps ? "at least 3x" : "at least 1x");
}

/// Empty if `ESCARP_CORPUS` is not set.
std::set<std::filesystem::path> listMaps() {
    std::set<std::filesystem::path> maps;
    if (const char* const corpus = std::getenv("ESCARP_CORPUS")) {
        std::ranges::copy_if(std::filesystem::directory_iterator(std::filesystem::path(corpus) / "movingai"),
                             std::inserter(maps, maps.end()),
                             [](const std::filesystem::path& file) { return file.extension() == ".map"; });
    } else {
        std::println("\nESCARP_CORPUS is not set, so the Moving AI maps are left out.");
    }
    return maps;
}

void raceAll(std::string_view only) {
    if (only.empty() || only == "fields") {
        printHeading("Whole-board field", "Boost", "Escarp");
        for (const auto& [side, target] : {std::pair{32, "at least 2x"}, std::pair{1024, "at least 4x"}}) {
            raceFields(std::to_string(side) + ", costs 1 to 5", MixedBoard(side, 5, side).level, target);
            raceFields(std::to_string(side) + ", every rule", generatedLevel({.side = side, .everyRule = true}),
                       target);
        }
    }
    if (only.empty() || only == "ranges") {
        printHeading("Range of move 8", "1024x1024", "32x32");
        raceRanges();
    }
    if (only.empty() || only == "routes") {
        printHeading("First route, 500 tiles away on 1024x1024", "Points lost", "Points kept");
        raceRoutes("open ground", flatLevel(1024, 1024));
        raceRoutes("open hexes", flatLevel(1024, 1024, GridShape::HexFlatOdd));
        raceRoutes("costs 1 to 5", MixedBoard(1024, 5, 1024).level);
        raceRoutes("every rule, 2000 units", generatedLevel({.side = 1024, .units = 2000, .everyRule = true}));
    }
    if (only.empty() || only == "paths" || only == "all-paths") {
        printHeading("Moving AI paths, our preprocessing included", "Boost", "Escarp");
        for (const std::filesystem::path& map : listMaps()) {
            racePaths(map, only == "all-paths");
        }
    }
}

} // namespace
} // namespace escarp::test

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        const std::string_view only = argc > 1 ? argv[1] : "";
        if ((only == "warthog" || only == "steps") && argc == 3) {
            escarp::test::printHeading("Moving AI paths, as whole processes", only == "steps" ? "Earlier" : "Warthog",
                                       "Escarp");
            for (const std::filesystem::path& map : escarp::test::listMaps()) {
                escarp::test::raceProcesses(map, QFileInfo(argv[2]).absoluteFilePath(), only == "steps");
            }
            return 0;
        }
        if (!std::set<std::string_view>{"", "fields", "ranges", "routes", "paths", "all-paths"}.contains(only)) {
            throw std::runtime_error("Usage: escarp-search-benchmark [fields|ranges|routes|paths|all-paths"
                                     "|warthog WARTHOG_JPS|steps EARLIER_ESCARP_CLI]");
        }
        escarp::test::raceAll(only);
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
}
