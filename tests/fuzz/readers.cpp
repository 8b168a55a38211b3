#include "tests/fuzz/readers.h"

#include "core/art/kit_fitting.h"
#include "core/art/model_thumbnail.h"
#include "core/edit/level_merge.h"
#include "core/formats/builtin_formats.h"
#include "core/formats/csv/cost_csv.h"
#include "core/formats/format_error.h"
#include "core/formats/gltf/gltf_format.h"
#include "core/formats/gltf/model_reader.h"
#include "core/formats/level/level_format.h"
#include "core/formats/level/rules_file.h"
#include "core/formats/positions.h"
#include "core/formats/presets.h"
#include "core/formats/project/project_file.h"
#include "core/formats/tiled/tiled_format.h"
#include "core/formats/unity/unity_format.h"
#include "core/model/art_library.h"
#include "core/model/validation.h"
#include "tests/core/formats/random_art.h"
#include "tests/core/formats/random_level.h"
#include "tests/core/formats/tiled/object_maps.h"
#include "tests/runtime/call_sequence.h"
#include "tests/support/boards.h"

#include <random>

namespace escarp::test {
namespace {

constexpr std::string_view besideMark = "\n--beside--\n";

void expectPromise(bool kept, const char* promise) {
    if (!kept) {
        throwFormatError("broken-promise", promise);
    }
}

template <typename Value>
bool isAccepted(const Result<Value>& result) {
    expectPromise(result || (!result.error().code.empty() && !result.error().text().empty()), "a refusal says why");
    return result.has_value();
}

/// Gives the usual answers where there are any, or for one `seed` in three random ones.
void answerChoices(ReadContext& source, std::size_t seed) {
    source.onChoice = [&source, seed, dice = std::minstd_rand(seed)](const ImportOption& choice) mutable {
        if (choice.usual.empty() || (seed % 3 == 1 && dice() % 2 == 0)) {
            const auto& offered = choice.alternatives;
            source.mapping[choice.key] =
                offered.empty() ? std::to_string(dice() % 9) : offered[dice() % offered.size()].value;
        }
    };
}

void expectSaves(const Level& level, const ReadContext& source) {
    valueOrThrow(checkLevel(level));
    const std::string saved = valueOrThrow(writeLevelFile(level)).bytes;
    expectPromise(valueOrThrow(readLevelFile(saved, source)).level == level, "a saved level opens as it was");
}

/// An export over an asset reads it too.
void expectOverwrites(std::string_view asset, const ReadContext& source) {
    static const Level level = levelFromRows({"12 ", " 34"});
    const auto written = writeUnityAsset(level, {.readExisting = [&] { return std::string(asset); }});
    if (isAccepted(written)) {
        expectPromise(valueOrThrow(readUnityAsset(written->bytes, source)).level.board.tileCount() ==
                          level.board.tileCount(),
                      "an updated asset has the level's tiles");
    }
}

/// An update with no edit, and one that erases every other tile and removes the objects.
void expectUpdates(const Format& format, const OriginalMap& original) {
    expectPromise(valueOrThrow(format.update(original, original.level, {})).bytes == original.bytes,
                  "an update with no edit gives the same bytes");
    Level edited = original.level;
    edited.objects.clear();
    original.level.board.forEachTile(
        [&](Place place, Tile tile) { edited.board.set(place, (place.x + place.y) % 2 == 0 ? Tile{} : tile); });
    if (const auto written = format.update(original, edited, {}); isAccepted(written)) {
        isAccepted(format.read(written->bytes, original.context));
    }
}

const FormatRegistry& getBuiltInFormats() {
    static const FormatRegistry registry = makeBuiltInFormatRegistry();
    return registry;
}

/// Null for a format that does not read.
auto getReadFunction(const Format& format) {
    const auto* const function = format.read.target<decltype(&readUnityAsset)>();
    return function != nullptr ? *function : nullptr;
}

bool checkFormat(const Format& format, std::string_view input) {
    const std::string_view bytes = input.substr(0, input.find(besideMark));
    ReadContext source;
    answerChoices(source, input.size());
    if (bytes.size() < input.size()) {
        source.resolve = [&](const std::string& /*path*/) {
            return std::string(input.substr(bytes.size() + besideMark.size()));
        };
    }
    isAccepted(getBuiltInFormats().findReader(bytes, ""));
    const auto loaded = format.read(bytes, source);
    if (loaded) {
        expectSaves(loaded->level, source);
    }
    if (loaded && format.update) {
        expectUpdates(format, {bytes, loaded->level, source});
    }
    if (format.id == "unity") {
        expectOverwrites(bytes, source);
    }
    return isAccepted(loaded);
}

bool checkRulesFile(std::string_view bytes) {
    const auto rules = readRulesFile(bytes);
    if (rules) {
        expectPromise(valueOrThrow(writeRulesFile(*rules).and_then(readRulesFile)) == *rules,
                      "saved rules open as they were");
    }
    return isAccepted(rules);
}

bool checkTileset(std::string_view bytes) {
    const auto tileset = readTiledTileset(bytes);
    if (tileset) {
        Level level = levelFromRows({"."});
        level.rules.art.detach().tilesets.push_back(*tileset);
        expectSaves(level, {});
    }
    return isAccepted(tileset);
}

/// `bytes` are the custom types of a map that uses the class `Enemy`.
bool checkTiledProject(std::string_view bytes) {
    ReadContext context = createFileContext({{"a.tiled-project", std::string(bytes)}});
    context.mapping["missing:boss.tx"] = "skip";
    const auto loaded = readTiledMap(createObjectMap(), context);
    if (loaded) {
        expectSaves(loaded->level, {});
    }
    return isAccepted(loaded);
}

bool checkCostTable(std::string_view bytes) {
    const auto imported = importCosts(plainRules(), bytes);
    if (imported) {
        const Rules& rules = imported->rules;
        expectPromise(checkRulesFile(valueOrThrow(writeRulesFile(rules))), "imported costs can be saved");
        expectPromise(valueOrThrow(importCosts(rules, costTableCsv(rules))).rules == rules,
                      "importing the rules' own table changes nothing");
    }
    return isAccepted(imported);
}

bool checkProjectFile(std::string_view bytes) {
    const auto project = readProjectFile(bytes);
    if (project) {
        expectPromise(valueOrThrow(writeProjectFile(*project).and_then(readProjectFile)) == *project,
                      "a saved project opens as it was");
    }
    return isAccepted(project);
}

std::vector<std::string> createProjectFileSeeds() {
    return {valueOrThrow(writeProjectFile(
        {"a.escarp-rules", {"art"}, {"levels", "b.escarp"}, {{"out/{name}.json", "game"}}, {"c.mjs"}}))};
}

bool checkMappingFile(std::string_view bytes) {
    const auto mapping = readMappingFile(bytes);
    if (mapping) {
        expectPromise(valueOrThrow(readMappingFile(writeMappingFile(*mapping))) == *mapping,
                      "a mapping opens as it was");
    }
    return isAccepted(mapping);
}

bool checkModel(std::string_view input) {
    const std::string_view bytes = input.substr(0, input.find(besideMark));
    const auto readResource = [&](const std::string& path) {
        expectPromise(!path.starts_with('/') && !path.contains(':'), "a model names only relative paths");
        return std::string(input.substr(std::min(input.size(), bytes.size() + besideMark.size())));
    };
    ModelImageCache images;
    const Result<ModelData> model = readModel(bytes, readResource, images);
    // Fitting is linear in the triangles, of which a tiny file can declare half a million.
    if (model && model->countTriangles() < 5000) {
        std::array kit{KitModel{{.id = {"model"}}, std::make_shared<const ModelData>(*model)}};
        fitKit(kit);
        Rules rules = plainRules();
        rules.art.detach().models.assets = {kit[0].asset};
        expectPromise(checkRulesFile(valueOrThrow(writeRulesFile(rules))), "a fitted model can be saved");
        renderModelThumbnail(simplifyModel(applyFit(*model, kit[0].asset), 0.05F), 8, ThumbnailView::Oblique);
    }
    return isAccepted(model);
}

bool checkPositions(std::string_view text) {
    isAccepted(readPosition(text, "--from"));
    return isAccepted(readQueries(text));
}

std::vector<Level> seedLevels() {
    std::vector<Level> levels;
    for (const Preset& preset : builtInPresets()) {
        levels.push_back(levelFromRows({"01 2", "~#39"}, preset.grid.shape()));
        levels.back().rules = levels.size() % 2 == 0 ? preset.rules : plainRules();
    }
    for (unsigned seed = 0; seed < 12; ++seed) {
        levels.push_back(randomLevel(seed, seed % 2 == 0));
        if (seed % 4 == 0) {
            addRandomArt(levels.back(), seed, {});
        }
    }
    levels.push_back(mergeLevels(levelFromRows({"..."}), levelFromRows({"~. "}), levelFromRows({"#.3"})));
    return levels;
}

/// The seed levels, as written by every format whose files `reader` reads.
std::vector<std::string> levelsWrittenFor(const Format& reader) {
    const WriteContext destination{.name = "seed", .findUnityScriptGuid = [] { return std::string(32, 'a'); }};
    std::vector<std::string> seeds;
    for (const Format* const format : getBuiltInFormats().listFormats()) {
        for (const Level& level : getReadFunction(*format) == getReadFunction(reader) && format->write != nullptr
                                      ? seedLevels()
                                      : std::vector<Level>()) {
            if (auto written = format->write(level, destination)) {
                seeds.push_back(std::move(written->bytes));
            }
        }
    }
    return seeds;
}

std::vector<std::string> rulesFileSeeds() {
    std::vector<std::string> seeds;
    for (const Level& level : seedLevels()) {
        seeds.push_back(valueOrThrow(writeRulesFile(level.rules)));
    }
    return seeds;
}

std::vector<std::string> costTableSeeds() {
    std::vector<std::string> seeds;
    for (const Preset& preset : builtInPresets()) {
        seeds.push_back(costTableCsv(preset.rules));
    }
    return seeds;
}

} // namespace

std::vector<Reader> readers() {
    std::vector<Reader> all{
        {"rules", checkRulesFile, rulesFileSeeds},
        {"costs", checkCostTable, costTableSeeds},
        {"mapping", checkMappingFile, [] { return std::vector{writeMappingFile({{"axes", "xyz"}, {"pixels", "2"}})}; }},
        {"tileset", checkTileset},
        {"tiled-project", checkTiledProject, [] { return std::vector{std::string(objectProject)}; }},
        {"model", checkModel, [] { return std::vector{valueOrThrow(writeGltf(levelFromRows({"01", "~2"}))).bytes}; }},
        {"positions", checkPositions},
        {"project", checkProjectFile, createProjectFileSeeds},
    };
    all.append_range(getRuntimeReaders());
    const std::vector<const Format*> formats = getBuiltInFormats().listReaders();
    for (const Format* const format : formats) {
        // Formats that share a reader and an extension differ only in what they write.
        const auto isSame = [format](const Format* other) {
            return getReadFunction(*other) == getReadFunction(*format) && other->extensions == format->extensions;
        };
        if (*std::ranges::find_if(formats, isSame) == format) {
            all.push_back({format->id, [format](std::string_view bytes) { return checkFormat(*format, bytes); },
                           [format, isSame] {
                               std::vector<std::string> seeds = levelsWrittenFor(*format);
                               std::erase_if(seeds, [&](const std::string& seed) {
                                   return !isSame(
                                       valueOrThrow(getBuiltInFormats().findReader(seed, format->extensions[0])));
                               });
                               return seeds;
                           }});
        }
    }
    return all;
}

} // namespace escarp::test
