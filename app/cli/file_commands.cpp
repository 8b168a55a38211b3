#include "app/cli/file_commands.h"

#include "app/storage/application_formats.h"
#include "core/formats/json/json_writing.h"
#include "core/formats/level/rules_file.h"
#include "core/formats/presets.h"
#include "core/formats/text_lines.h"

namespace escarp::cli {
namespace {

std::size_t countTerrainsInUse(const Board& board) {
    std::vector<char> isUsed(board.terrainKeyCount());
    board.forEachTile([&](Place /*place*/, Tile tile) { isUsed[tile.terrain] = 1; });
    return std::ranges::count(isUsed, 1);
}

} // namespace

ExitStatus runChoices(const LevelInput& input, bool json) {
    const Mapping given = mappingOf(input);
    Mapping assumed = given;
    std::vector<ImportOption> choices;
    const auto open = [&] {
        choices.clear();
        return openLevel(QString::fromStdString(input.file), assumed, &choices);
    };
    // A choice with only one answer, such as to skip a missing tileset, does not hide the choices after it.
    Result<OpenedLevel> opened = open();
    constexpr std::size_t maxAssumedCount = 64;
    while (!opened && opened.error().code == choiceNeeded && !choices.empty() &&
           choices.back().alternatives.size() == 1 && assumed.size() < given.size() + maxAssumedCount &&
           assumed.emplace(choices.back().key, choices.back().alternatives.front().value).second) {
        opened = open();
    }
    if (opened) {
        printWarnings(opened->warnings);
    } else if (opened.error().code == "bad-tile-property") {
        printWarnings({opened.error()}); // Any answer for its tile or layer skips the property.
    } else if (opened.error().code != choiceNeeded) {
        throw FormatError{opened.error()};
    }
    Mapping answers;
    for (const ImportOption& choice : choices) {
        const std::string& answer = given.contains(choice.key) ? given.at(choice.key) : choice.usual;
        answers[choice.key] = answer;
        if (!json) {
            printLine(choice.key + '=' + answer + "\n  " + choice.label + ": " + listOfAlternatives(choice));
            for (const Diagnostic& reason : choice.reasons) {
                printLine("  " + reason.message());
            }
        }
    }
    if (json) {
        printLine(trimmed(writeMappingFile(answers)));
    }
    return ExitStatus::Done;
}

ExitStatus runInfo(const LevelInput& input, bool json) {
    const OpenedLevel opened = openInput(input, RulesNeed::None);
    printWarnings(opened.warnings);
    const Level& level = opened.level;
    const CellRect bounds = level.board.bounds();
    const HeightRange heights = level.board.heightRange();
    const std::vector<std::string> types = idsOf(level.rules.unitTypes);
    const std::size_t terrainCount = countTerrainsInUse(level.board);
    std::size_t entityCount = 0;
    for (const EntityStore* const store : level.getEntityStores()) {
        entityCount += store->size();
    }
    if (json) {
        JsonLine line;
        line.add("grid", level.grid().isHex() ? "hex" : "square");
        line.add("width", bounds.width()).add("height", bounds.height()).add("tiles", level.board.tileCount());
        line.add("minHeight", heights.min).add("maxHeight", heights.max);
        line.add("minX", bounds.min.x).add("minY", bounds.min.y).add("layers", level.board.layerCount());
        line.add("layout", level.grid().shape()).add("rows", level.settings.rows).add("format", opened.format);
        line.add("units", level.units.size())
            .add("links", level.links.size())
            .add("regions", level.regions.size())
            .add("lanes", level.lanes.size())
            .add("unitTypes", types);
        line.add("terrains", terrainCount).add("entities", entityCount);
        printLine(toJson(line));
        return ExitStatus::Done;
    }
    printLine("Format      " + getApplicationFormats().findFormat(opened.format)->name);
    printLine("Grid        " + std::string(nameOf(level.grid().shape())) + ", rows run " +
              std::string(nameOf(level.settings.rows)));
    printLine("Tiles       " + std::to_string(level.board.tileCount()));
    if (!bounds.empty()) {
        printLine("Size        " + std::to_string(bounds.width()) + " x " + std::to_string(bounds.height()) +
                  ", from " + Place::at(bounds.min, 0).toString() + " to " + Place::at(bounds.max, 0).toString() +
                  ", " + counted(level.board.layerCount(), "layer"));
        printLine("Heights     " + std::to_string(heights.min) + " to " + std::to_string(heights.max));
    }
    printLine("Placed      " + counted(level.units.size(), "unit") + ", " + counted(level.links.size(), "link") + ", " +
              counted(level.regions.size(), "region"));
    printLine("Entities    " + std::to_string(entityCount) + " in all");
    printLine("Terrains    " + std::to_string(terrainCount) + " in use");
    printLine("Unit types  " + commaList(types));
    if (!level.settings.rulesFile.empty()) {
        printLine("Rules file  " + level.settings.rulesFile);
    }
    return ExitStatus::Done;
}

ExitStatus runPresets(const std::string& id, bool json) {
    if (!id.empty()) {
        printLine(trimmed(valueOrThrow(writeRulesFile(rulesNamed(id)))));
        return ExitStatus::Done;
    }
    std::vector<JsonLine> lines;
    for (const Preset& preset : builtInPresets()) {
        const std::vector<std::string> types = idsOf(preset.rules.unitTypes);
        if (json) {
            JsonLine& line = lines.emplace_back().add("id", preset.id).add("name", preset.name);
            line.add("summary", preset.summary).add("resembles", preset.resembles);
            line.add("notModelled", preset.notModelled).add("layout", preset.grid.shape()).add("unitTypes", types);
        } else {
            printLine(preset.id + "\n  " + preset.summary + "\n  Resembles: " + preset.resembles +
                      "\n  Not modelled: " + preset.notModelled + "\n  Unit types: " + commaList(types));
        }
    }
    if (json) {
        printLine(toJson(JsonLine().add("presets", lines)));
    }
    return ExitStatus::Done;
}

} // namespace escarp::cli
