// Times escarp-cli as a whole process: against Tiled, and then every command and format on boards of several sizes.

#include "app/storage/application_formats.h"
#include "app/storage/level_files.h"
#include "core/formats/format_error.h"
#include "tests/benchmarks/generated_level.h"
#include "tests/benchmarks/process_cost.h"
#include "tests/benchmarks/timing.h"

#include <QCoreApplication>
#include <QImage>

#include <cmath>
#include <iostream>
#include <print>
#include <random>

namespace escarp::test {
namespace {

/// As a designer would have it in Tiled: one layer in CSV, with a tile for each terrain at each height.
QByteArray oneLayerMap(const Level& level, int side) {
    constexpr int heights = 9;
    const QString size = QString(R"(width="%1" height="%1")").arg(side);
    QString map = R"(<map version="1.8" orientation="orthogonal" tilewidth="32" tileheight="32" )" + size +
                  R"(><tileset firstgid="1" name="set" tilewidth="32" tileheight="32">)";
    for (int id = heights; id < heights * static_cast<int>(level.board.terrainKeyCount()); ++id) {
        map += QString(R"(<tile id="%1"><properties><property name="terrain" value="%2"/>)"
                       R"(<property name="height" type="int" value="%3"/></properties></tile>)")
                   .arg(id)
                   .arg(level.board.terrainId(id / heights).text.c_str())
                   .arg(id % heights);
    }
    map += R"(</tileset><layer name="Ground" )" + size + R"(><data encoding="csv">)";
    for (int index = 0; index < side * side; ++index) {
        const Tile tile = level.board.at({index % side, index / side});
        map += (index == 0 ? "" : ",") + QString::number(1 + tile.terrain * heights + tile.height);
    }
    return (map + "</data></layer></map>").toUtf8();
}

ProcessCost costOfSuccess(const TemporaryDirectory& folder, const QString& program, const QString& arguments) {
    ProcessCost cost = costOfProcess(folder, program, arguments, 7);
    if (cost.run.status != 0) {
        throwFormatError("failed", cost.run.err.toStdString());
    }
    return cost;
}

void printComparison(const std::string& name, const ProcessCost& theirs, const ProcessCost& ours) {
    printRow(name, {theirs.wallSeconds, ours.wallSeconds}, "at least 3x");
    printRow("  processor time", {theirs.seconds, ours.seconds});
    std::println("{:<50} {:8.1f} MiB {:8.1f} MiB {:7.2f}x", "  memory", theirs.mebibytes, ours.mebibytes,
                 theirs.mebibytes / ours.mebibytes);
}

void raceTiled(const LevelRecipe& recipe) {
    const TemporaryDirectory folder;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_CONFIG_HOME", folder.path("").toLocal8Bit());
    const Level level = generatedLevel(recipe);
    valueOrThrow(writeLevel(level, folder.path("in.escarp")));
    folder.write("in.tmx", oneLayerMap(level, recipe.side));
    const ProcessCost theirs = costOfSuccess(folder, "tiled", "--export-map tmx in.tmx theirs.tmx");
    for (const std::string ending : {".escarp", ".tmx"}) {
        const ProcessCost ours = costOfSuccess(folder, ESCARP_CLI, QString("convert in%1 out%1").arg(ending.c_str()));
        printComparison(recipe.name() + ", " + ending, theirs, ours);
    }
}

/// A full layer of ground and three sparser ones, with random tiles of one sheet.
QByteArray createFourLayerMap(int side, bool isCompressed) {
    constexpr int tileCount = 48;
    std::mt19937 random(1);
    const QByteArray size = QString(R"(width="%1" height="%1")").arg(side).toUtf8();
    QByteArray map = R"(<map version="1.8" orientation="orthogonal" tilewidth="8" tileheight="8" )" + size +
                     R"(><tileset firstgid="1" name="set" tilewidth="8" tileheight="8">)"
                     R"(<image source="set.png" width="64" height="48"/></tileset>)";
    for (const unsigned percentage : {100U, 50U, 20U, 10U}) {
        QByteArray data;
        for (int index = 0; index < side * side; ++index) {
            const auto gid = static_cast<char>(random() % 100 < percentage ? 1 + random() % tileCount : 0);
            if (isCompressed) {
                data.append(gid).append(3, 0);
            } else {
                data.append(index == 0 ? "" : ",")
                    .append(index % side == 0 ? "\n" : "")
                    .append(QByteArray::number(gid));
            }
        }
        map +=
            "<layer name=\"L" + QByteArray::number(percentage) + "\" " + size + "><data encoding=" +
            (isCompressed ? R"("base64" compression="zlib">)" + qCompress(data).mid(4).toBase64() : "\"csv\">" + data) +
            "</data></layer>";
    }
    return map + "</map>";
}

/// Opens a game's map and saves it, to a new name and in the other syntax.
void compareMapRoundTrips() {
    const TemporaryDirectory directory;
    QImage sheet(64, 48, QImage::Format_RGB32);
    sheet.fill(Qt::darkGreen);
    sheet.save(directory.path("set.png"));
    for (const auto& [isCompressed, extension] : {std::pair{false, "tmx"}, {true, "tmx"}, {false, "tmj"}}) {
        directory.write("in.tmx", createFourLayerMap(1024, isCompressed));
        const QString output = QString(isCompressed ? "zlib.%1" : "csv.%1").arg(extension);
        const QString tiledFormat = output.endsWith("tmj") ? "json" : "tmx";
        const ProcessCost theirs =
            costOfSuccess(directory, "tiled", "--export-map " + tiledFormat + " in.tmx tiled-" + output);
        const ProcessCost ours = costOfSuccess(directory, ESCARP_CLI, "convert in.tmx " + output);
        printComparison("1024x1024, four layers, to " + output.toStdString(), theirs, ours);
    }
}

/// Files of the formats that Escarp reads and does not write.
void writeForeignFiles(const TemporaryDirectory& folder, const Level& level, int side) {
    QByteArray map = QString("type octile\nheight %1\nwidth %1\nmap\n").arg(side).toUtf8();
    QImage heights(side, side, QImage::Format_Grayscale8);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            heights.scanLine(y)[x] = static_cast<uchar>(level.board.at({x, y}).height * 30);
            map += level.board.at({x, y}).height > 5 ? 'T' : '.';
        }
        map += '\n';
    }
    folder.write("movingai.map", map);
    heights.save(folder.path("heightmap.png"));
}

/// Each with its name in the table. `MIDDLE` is where the hero stands, and `FAR` is most of the way to the edge.
std::vector<std::pair<QString, QString>> commands() {
    std::vector<std::pair<QString, QString>> all{
        {"info", "info in.escarp"},
        {"costs", "costs in.escarp"},
        {"reach", "reach in.escarp --from MIDDLE --why FAR"},
        {"reach --turns 9999 --json", "reach in.escarp --from MIDDLE --turns 9999 --json"},
        {"path", "path in.escarp --from MIDDLE --to FAR --approach"},
        {"check", "check in.escarp"},
        {"report", "report in.escarp"},
        {"export --check", "export --check in.escarp"},
    };
    for (const Format* const format : getApplicationFormats().listFormats()) {
        const QString id = QString::fromStdString(format->id);
        const QString file = id + QString::fromStdString(format->extensions[0]);
        if (format->write != nullptr) {
            all.emplace_back("convert to " + id,
                             "convert in.escarp " + file + " --format " + id + " --script-guid " + QString(32, 'a'));
        }
        if (format->read != nullptr && format->id != levelFormatId) {
            all.emplace_back("convert from " + id, "convert " + file + " from-" + id + ".escarp");
        }
    }
    return all;
}

void timeCommands(LevelRecipe recipe, const std::vector<int>& sides) {
    const auto all = commands();
    std::vector<std::vector<ProcessCost>> rows(all.size());
    std::print("\n{:<34}", recipe.name().substr(recipe.name().find(' ') + 1));
    for (const int side : sides) {
        recipe.side = side;
        Level level = generatedLevel(recipe);
        level.settings.exports = {{"game.json", "game"}};
        const TemporaryDirectory folder;
        valueOrThrow(writeLevel(level, folder.path("in.escarp")));
        writeForeignFiles(folder, level, side);
        for (std::size_t index = 0; index < all.size(); ++index) {
            QString arguments = all[index].second;
            arguments.replace("MIDDLE", QString("%1,%1").arg(side / 2));
            arguments.replace("FAR", QString("%1,%2").arg(side * 3 / 4).arg(side * 3 / 4 - side / 32));
            rows[index].push_back(costOfProcess(folder, ESCARP_CLI, arguments, side < 1000 ? 2 : 1));
            rows[index].back().run.out.clear();
        }
        std::print("{:13}   ", side);
    }
    std::println("   growth over the board's");
    const double tiles = std::pow(static_cast<double>(sides.back()) / sides[sides.size() - 2], 2);
    for (std::size_t index = 0; index < all.size(); ++index) {
        const std::vector<ProcessCost>& row = rows[index];
        // Status 1 is an answer: no path, a problem, or a stale export.
        const auto answered = [](const ProcessCost& cost) { return cost.run.status == 0 || cost.run.status == 1; };
        std::print("{:<34}", qPrintable(all[index].first));
        for (const ProcessCost& cost : row) {
            answered(cost) ? std::print("{:6.0f} ms {:4.0f} M", cost.seconds * 1000, cost.mebibytes)
                           : std::print("{:>16}", cost.run.status == 2 ? "refused" : "FAILED");
        }
        if (std::ranges::all_of(row, answered)) {
            std::print("{:7.2f}x", row.back().seconds / row[row.size() - 2].seconds / tiles);
        }
        std::println();
    }
    std::fflush(stdout);
}

void timeCli(std::string_view only) {
    printHeading("Open and save, whole process, by the wall clock", "Tiled", "Escarp");
    raceTiled({.side = 1024});
    raceTiled({.side = 1024, .randomHeights = true, .units = 2000});
    compareMapRoundTrips();
    for (int kind = 0; kind < 8 && only != "tiled"; ++kind) {
        const LevelRecipe recipe{.shape = (kind & 4) != 0 ? GridShape::HexFlatOdd : GridShape::Square,
                                 .randomHeights = (kind & 2) != 0,
                                 .units = (kind & 1) != 0 ? 2000 : 8};
        if (only == "all") {
            timeCommands(recipe, {32, 256, 1024, 2048});
        } else if (kind == 0 || kind == 7) {
            timeCommands(recipe, {32, 256, 1024});
        }
    }
}

} // namespace
} // namespace escarp::test

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const std::string_view only = argc > 1 ? argv[1] : "";
    const auto done = escarp::catchFormatError([&] {
        if (!only.empty() && only != "tiled" && only != "all") {
            escarp::throwFormatError("bad-usage", "Usage: escarp-cli-benchmark [tiled|all]");
        }
        escarp::test::timeCli(only);
        return true;
    });
    if (!done) {
        qCritical("%s", done.error().text().c_str());
    }
    return done ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
