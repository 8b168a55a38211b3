#include "app/cli/level_input.h"

#include "app/cli/console.h"
#include "app/cli/property_overrides.h"
#include "app/storage/application_formats.h"
#include "app/storage/files.h"
#include "core/formats/csv/grid_format.h"
#include "core/formats/imported_rules.h"
#include "core/formats/level/level_format.h"
#include "core/formats/names.h"
#include "core/formats/presets.h"
#include "core/model/art_library.h"
#include "core/model/level_art.h"
#include "core/model/validation.h"

namespace escarp::cli {
namespace {

/// A map's terrain is made from its tiles, so other rules cannot be expected to have it.
void keepMissingTerrains(const Level& level, Rules& rules) {
    for (Terrain terrain : level.rules.terrains) {
        if (findById(rules.terrains, terrain.id) == nullptr) {
            std::erase_if(terrain.traversal.byType,
                          [&](const auto& entry) { return findById(rules.movementTypes, entry.first) == nullptr; });
            rules.terrains.push_back(std::move(terrain));
        }
    }
}

/// If `rules` have no art, they take that of `level`. Otherwise they gain the tilesets that its art layers use.
void keepMissingArt(const Level& level, Rules& rules) {
    if (rules.art->empty()) {
        rules.art = level.rules.art;
        return;
    }
    for (const ArtLayer& layer : level.art->layers) {
        for (std::size_t key = 1; key < layer.tiles.getTilesetKeyCount(); ++key) {
            const Tileset* const tileset = level.rules.art->findTileset(layer.tiles.getTilesetId(key));
            if (tileset != nullptr && rules.art->findTileset(tileset->id) == nullptr) {
                rules.art.detach().tilesets.push_back(*tileset);
            }
        }
    }
}

void replaceRules(OpenedLevel& opened, Rules rules, const QString& path) {
    const auto located = [&](Diagnostic diagnostic) { return inFile(std::move(diagnostic), path); };
    Level& level = opened.level;
    // What the old rules lacked no longer matters.
    const std::vector<Diagnostic> outdated = findDanglingReferences(level);
    std::erase_if(opened.warnings, [&](const Diagnostic& warning) {
        return warning.code == rulesFileUnreadable || warning.code == guessedCostWarning ||
               std::ranges::contains(outdated, warning.code, &Diagnostic::code);
    });
    keepMissingArt(level, rules);
    if (getApplicationFormats().findFormat(opened.format)->bringsRules) {
        if (opened.format == "tmx" || opened.format == "tmj") {
            keepMissingTerrains(level, rules);
        } else if (isFromTerrainGrid(level)) {
            adoptTerrainCodes(level.board, rules);
        }
        level.rules = std::move(rules);
    } else {
        valueOrThrow(giveRulesToImport(level, std::move(rules)).transform_error(located));
    }
    level.settings.rulesFile.clear();
    std::ranges::transform(findDanglingReferences(level), std::back_inserter(opened.warnings), located);
}

/// A key is named after a layer or a tile, so it may hold `=` itself.
std::pair<std::string, std::string> keyAndValueOf(const std::string& option) {
    const std::size_t sign = option.rfind('=');
    if (sign == std::string::npos) {
        throwFormatError("bad-usage", "--option takes KEY=VALUE, not \"%1\"", {option});
    }
    return {option.substr(0, sign), option.substr(sign + 1)};
}

OpenedLevel openWithChoices(const LevelInput& input, const QString& path) {
    std::vector<ImportOption> choices;
    auto opened = openLevel(path, mappingOf(input), &choices);
    if (!opened && opened.error().code == choiceNeeded) {
        opened.error().messageTemplate += "; use --option KEY=VALUE or --mapping FILE";
    }
    // A mapping file may serve many levels, but an option that nothing asks for is a slip.
    for (const std::string& option : input.options) {
        const std::string key = keyAndValueOf(option).first;
        if (opened && !std::ranges::contains(choices, key, &ImportOption::key)) {
            throw FormatError{
                inFile({"unknown-choice", "there is no choice \"%1\"; see escarp-cli choices", {key}}, path)};
        }
    }
    return valueOrThrow(std::move(opened));
}

} // namespace

Mapping mappingOf(const LevelInput& input) {
    Mapping mapping;
    if (!input.mappingFile.empty()) {
        mapping = valueOrThrow(openMapping(QString::fromStdString(input.mappingFile)));
    }
    for (const std::string& option : input.options) {
        const auto [key, value] = keyAndValueOf(option);
        mapping[key] = value;
    }
    return mapping;
}

Rules rulesNamed(const std::string& name) {
    if (const auto preset = builtInPreset(slug(name)); preset && name.find_first_of("./\\") == std::string::npos) {
        return preset->rules;
    }
    auto rules = openRules(QString::fromStdString(name));
    if (!rules && rules.error().code == "cannot-read") {
        std::vector<std::string> ids;
        std::ranges::transform(builtInPresets(), std::back_inserter(ids), &Preset::id);
        throwFormatError("unknown-rules", "%1; nor is it one of the presets %2",
                         {rules.error().text(), commaList(ids)});
    }
    return valueOrThrow(std::move(rules));
}

OpenedLevel openInput(const LevelInput& input, RulesNeed need) {
    const QString path = QString::fromStdString(input.file);
    OpenedLevel opened = openWithChoices(input, path);
    if (!input.rules.empty()) {
        replaceRules(opened, rulesNamed(input.rules), path);
    }
    for (const Diagnostic& warning : opened.warnings) {
        if ((need >= RulesNeed::Readable && warning.code == rulesFileUnreadable) ||
            (need >= RulesNeed::Complete && warning.code == "unknown-terrain")) {
            throw FormatError{warning};
        }
    }
    valueOrThrow(applyPropertyOverrides(opened.level, input.assignments).transform_error([&](Diagnostic error) {
        return inFile(std::move(error), path);
    }));
    return opened;
}

} // namespace escarp::cli
