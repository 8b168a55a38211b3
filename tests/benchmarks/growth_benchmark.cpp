// Times escarp-cli at two sizes, ten times apart, along each axis of a level other than its tiles.

#include "app/storage/level_files.h"
#include "core/formats/format_error.h"
#include "core/formats/project/project_file.h"
#include "core/model/art_library.h"
#include "core/model/level_art.h"
#include "tests/benchmarks/generated_level.h"
#include "tests/benchmarks/process_cost.h"
#include "tests/benchmarks/timing.h"

#include <QCoreApplication>

#include <cmath>
#include <iostream>
#include <ranges>

namespace escarp::test {
namespace {

constexpr const char* sheetPath = ESCARP_SOURCE_DIR "/resources/samples/windmill-valley/ground.png";
constexpr const char* modelPath = ESCARP_SOURCE_DIR "/resources/samples/valley/crate.glb";

struct Axis {
    std::string name{};
    int count = 0; ///< At the smaller size.
    /// Adds item `index` of `count`, or replaces it with another `variant` of itself.
    std::function<void(Level& level, int index, int count, int variant)> setItem{};
};

std::string createItemId(const char* prefix, int index) {
    return prefix + std::to_string(index);
}

/// The board has about eight tiles per item, in rows of this length.
int getBoardSide(int itemCount) {
    return static_cast<int>(std::sqrt(8 * itemCount)) + 1;
}

Place getItemPlace(int index, int count, int variant) {
    return {(8 * index + variant) % getBoardSide(count), (8 * index + variant) / getBoardSide(count)};
}

template <typename List>
auto& ensureItem(List& list, int index) {
    return std::cmp_less(index, list.size()) ? list[index] : list.emplace_back();
}

void setTileset(Level& level, int index, int variant) {
    ensureItem(level.rules.art.detach().tilesets, index) = {.id = {createItemId("set-", index)},
                                                            .name = createItemId("Set ", 3 * index + variant),
                                                            .path = sheetPath,
                                                            .tileSize = {16, 16},
                                                            .imageSize = {64, 64}};
    level.art.detach().projection.tileSize = {16, 16};
}

void setChestAndKey(Level& level, int index, int count, int variant) {
    const ObjectId key{createItemId("key-", index)};
    level.objects.setEntity(
        Entity::from(GameObject{.id = key, .type = {"key"}, .places = {getItemPlace(index, count, variant)}}));
    GameObject chest{
        .id = {createItemId("chest-", index)}, .type = {"chest"}, .places = {getItemPlace(index, count, 4)}};
    chest.properties["key"] = EntityReference::to<GameObject>(key);
    level.objects.setEntity(Entity::from(chest));
}

void setSpawnEvent(Level& level, int index, int count, int variant) {
    Unit unit{{createItemId("unit-", index)},
              level.rules.unitTypes.front().id,
              level.settings.teams.front().id,
              getItemPlace(index, count, variant)};
    unit.group = createItemId("group-", index);
    level.units[unit.id] = unit;
    ensureItem(level.settings.scenario.events, index) = {
        {createItemId("event-", index)}, {.turn = 2 + variant}, {{.kind = ActionKind::Spawn, .group = unit.group}}};
}

void setEntityType(Level& level, int index, int count, int variant) {
    const ObjectTypeId id{createItemId("type-", index)};
    ObjectType* const type = findById(level.rules.objectTypes, id);
    (type != nullptr ? *type : level.rules.objectTypes.emplace_back()) =
        ObjectType{.id = id, .name = createItemId("Type ", variant)};
    level.objects.setEntity(
        Entity::from(GameObject{.id = {id.text}, .type = id, .places = {getItemPlace(index, count, variant)}}));
}

void setArtLayer(Level& level, int index, int /*count*/, int variant) {
    setTileset(level, 0, 0);
    ArtLayer& layer = ensureItem(level.art.detach().layers, index);
    layer.id.text = layer.settings.name = createItemId("layer-", index);
    for (int cell = 0; cell < 4096; ++cell) {
        layer.tiles.setTile({cell % 64, cell / 64}, {{"set-0"}, (cell * 7 + index + variant) % 16});
    }
}

void setUsedTileset(Level& level, int index, int count, int variant) {
    setTileset(level, index, variant);
    ArtLayer& layer = ensureItem(level.art.detach().layers, 0);
    layer.id.text = layer.settings.name = "ground";
    for (int cell = 0; cell < 8; ++cell) {
        layer.tiles.setTile(getItemPlace(index, count, cell), {{createItemId("set-", index)}, cell + variant});
    }
}

void setGroundModel(Level& level, int index, int /*count*/, int variant) {
    ModelArt& models = level.rules.art.detach().models;
    const ModelId id{createItemId("model-", index)};
    ensureItem(models.assets, index) = {.id = id, .path = modelPath, .role = ModelRole::Top, .weight = 1 + variant};
    ModelBinding& binding = ensureItem(models.bindings, 0);
    binding.subjectId = "grass";
    ensureItem(binding.models, index) = id;
}

/// Seconds of processor time, by the name of the work.
class GrowthTimes {
public:
    const TemporaryDirectory directory;
    std::vector<std::pair<std::string, double>> rows;

    void timeCommand(const std::string& name, const QString& arguments) {
        const ProcessCost cost = costOfProcess(directory, ESCARP_CLI, arguments, 1);
        if (cost.run.status != 0 && cost.run.status != 1) {
            throwFormatError("failed", "%1: %2", {name, cost.run.err.toStdString()});
        }
        rows.emplace_back(name, cost.seconds);
    }
    void saveLevel(const QString& name, const Level& level) const {
        directory.write(name, QByteArray::fromStdString(valueOrThrow(serializeLevel(level, directory.path(name)))));
    }
};

/// Variant 0 has every item. Each of the variants 1 and 2 changes another third of them.
Level applyVariant(Level level, const Axis& axis, int count, int variant) {
    for (int index = variant; index < count; index += variant == 0 ? 1 : 3) {
        axis.setItem(level, index, count, variant);
    }
    return level;
}

void timeLinkedMap(GrowthTimes& times, const QString& extension) {
    const std::string kind = extension.toStdString();
    const QString map = "map." + extension;
    const QString levelFile = extension + ".escarp";
    times.timeCommand("export " + kind, "convert base.escarp base." + extension);
    times.timeCommand("export " + kind + " again", "convert ours.escarp base." + extension);
    // Without its checksum, an export is a map like any other.
    const QByteArray text = times.directory.read("base." + extension).replace("escarp-checksum", "comment");
    times.directory.write(map, text);
    times.timeCommand("link " + kind, "convert " + map + ' ' + levelFile);
    Level level = valueOrThrow(openCopy(times.directory.path(levelFile), times.directory.path(levelFile))).level;
    const Level theirs = valueOrThrow(openLevel(times.directory.path("theirs.escarp"))).level;
    level.objects = theirs.objects;
    level.units = theirs.units;
    level.art = theirs.art;
    times.saveLevel(levelFile, level);
    times.timeCommand("save into " + kind, "convert " + levelFile + ' ' + map);
    times.directory.write(map, text);
    times.timeCommand("merge from " + kind, "info " + levelFile);
}

/// Has two sides, so that `check` and `report` search the board.
Level createBaseLevel(int itemCount) {
    Level level = generatedLevel({.side = getBoardSide(itemCount), .units = 0});
    for (const int index : {0, 1}) {
        const UnitId id{createItemId("leader-", index)};
        level.units[id] = {id, level.rules.unitTypes.front().id, level.settings.teams[index].id,
                           getItemPlace(index * (itemCount - 1), itemCount, 6)};
    }
    return level;
}

void timeAxis(GrowthTimes& times, const Axis& axis, int count) {
    const Level base = applyVariant(createBaseLevel(count), axis, count, 0);
    times.saveLevel("base.escarp", base);
    times.saveLevel("ours.escarp", applyVariant(base, axis, count, 1));
    times.saveLevel("theirs.escarp", applyVariant(base, axis, count, 2));
    times.timeCommand("open and save", "convert base.escarp copy.escarp");
    times.timeCommand("check", "check base.escarp");
    times.timeCommand("report", "report base.escarp");
    times.timeCommand("export game", "convert base.escarp game.json");
    times.timeCommand("export glb", "convert base.escarp model.glb");
    times.timeCommand("diff", "diff base.escarp ours.escarp");
    timeLinkedMap(times, "tmx");
    timeLinkedMap(times, "tscn");
    times.timeCommand("merge", "merge base.escarp ours.escarp theirs.escarp");
}

void timeProject(GrowthTimes& times, int levelCount) {
    for (int index = 0; index < levelCount; ++index) {
        times.saveLevel(QString("levels/%1.escarp").arg(index), generatedLevel({.side = 16}));
    }
    const ProjectFile project{.levels = {"levels"}, .exports = {{"exports/{name}.json", "game"}}};
    times.directory.write("all.escarp-project", QByteArray::fromStdString(valueOrThrow(writeProjectFile(project))));
    qputenv("XDG_CACHE_HOME", times.directory.path("cache").toLocal8Bit());
    for (const char* const command : {"check", "export"}) {
        times.timeCommand(command, command + QString(" all.escarp-project"));
        times.timeCommand(command + std::string(", cached"), command + QString(" all.escarp-project"));
    }
}

void printGrowth(const std::string& name, int count, const std::function<void(GrowthTimes&, int)>& measure) {
    GrowthTimes small;
    GrowthTimes large;
    qputenv("XDG_DATA_HOME", small.directory.path("data").toLocal8Bit()); // For backups.
    measure(small, count);
    measure(large, 10 * count);
    printHeading(name.c_str(), std::to_string(10 * count).c_str(), std::to_string(count).c_str());
    for (const auto& [smallRow, largeRow] : std::views::zip(small.rows, large.rows)) {
        printRow(smallRow.first, {largeRow.second, smallRow.second}, "at most 12x");
    }
}

} // namespace
} // namespace escarp::test

/// The argument, if any, is the name of the one axis to time.
int main(int argc, char** argv) try {
    using namespace escarp::test;
    const QCoreApplication application(argc, argv);
    const std::string only = argc > 1 ? argv[1] : "";
    for (const Axis& axis : {Axis{"entities", 1000, setChestAndKey}, Axis{"events", 400, setSpawnEvent},
                             Axis{"entity-types", 100, setEntityType}, Axis{"art-layers", 25, setArtLayer},
                             Axis{"tilesets", 100, setUsedTileset}, Axis{"models", 400, setGroundModel}}) {
        if (only.empty() || only == axis.name) {
            printGrowth(axis.name, axis.count, [&](GrowthTimes& times, int count) { timeAxis(times, axis, count); });
        }
    }
    if (only.empty() || only == "levels") {
        printGrowth("levels", 100, timeProject);
    }
} catch (const escarp::FormatError& error) {
    std::cerr << error.diagnostic.text() << '\n';
    return 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
