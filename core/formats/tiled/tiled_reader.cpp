#include "core/base/cause.h"
#include "core/formats/inference/map_inference.h"
#include "core/formats/level/art_json.h"
#include "core/formats/level/level_format.h"
#include "core/formats/level/rules_file.h"
#include "core/formats/names.h"
#include "core/formats/presets.h"
#include "core/formats/text_lines.h"
#include "core/formats/tiled/import.h"
#include "core/formats/tiled/own_map.h"
#include "core/formats/tiled/tiled_format.h"
#include "core/formats/tiled/traits.h"
#include "core/model/validation.h"

#include <iterator>

namespace escarp::tiled {
namespace {

void startFromOwnRest(Import& import, const std::string& rest) {
    auto loaded = readLevelFile(rest, {.resolveDirectory = import.source.resolveDirectory});
    if (!loaded) {
        const Diagnostic fault = withCause({{}, ESCARP_TR("the map's property \"escarp\" is damaged")}, loaded.error());
        import.map.throwFormatError(loaded.error().code, fault.messageTemplate, fault.arguments);
    }
    import.level = std::move(loaded->level);
    import.level.settings.exports.clear();
    import.isOwn = true;
    import.geometry.rowSign = import.level.settings.rows == RowDirection::South ? 1 : -1;
}

/// The map holds a copy of the shared rules, by which its tiles were read. The file itself is used if it still fits.
void rejoinSharedRules(Import& import, const std::string& rulesFile, const Rules& copy) {
    const auto rules = import.source.resolve(rulesFile).and_then(readRulesFile);
    if (rules && import.level.rules == copy) {
        import.level.rules = withAbsoluteAssetPaths(*rules, import.source.resolveDirectory(rulesFile));
        import.level.settings.rulesFile = rulesFile;
    } else {
        import.warnings.push_back(
            {"rules-copied",
             rules ? ESCARP_TR("the map has new terrain, so the level has its own copy of the rules in \"%1\"")
                   : ESCARP_TR("\"%1\" cannot be read, so the level has the map's copy of those rules"),
             {rulesFile}});
    }
}

LoadedLevel levelOf(Element map, const ReadContext& source) {
    if (!map.is("map") || !map.has("orientation")) {
        throwFormatError("not-a-map", ESCARP_TR("this is not a Tiled map: it has no map with an orientation"));
    }
    LoadedLevel loaded;
    NamedFiles files(source);
    Tilesets tilesets(map, files);
    Level& level = loaded.level;
    Import import{map, source, files, tilesets, level, loaded.warnings, Geometry::read(map)};
    Properties properties = map.properties();
    if (const auto rest = properties.extract(own::rest)) {
        startFromOwnRest(import, textOf(rest.mapped()));
    } else {
        inference::applyPresetChoice(source, level);
        level.settings.rows = RowDirection::South;
    }
    const auto rulesFile = properties.extract(own::rulesFile);
    const Rules startingRules = level.rules;
    level.settings.grid = import.geometry.grid();

    importTileLayers(import);
    importObjects(import);
    if (!import.isOwn) {
        inference::warnIfNoObstacle(level, loaded.warnings);
    }
    if (level.rules.terrains.empty() && !import.isOwn) {
        level.rules.terrains.push_back(builtInPreset("classic")->rules.terrains.front());
    }
    if (rulesFile) {
        rejoinSharedRules(import, textOf(rulesFile.mapped()), startingRules);
    }
    valueOrThrow(checkLevel(level));
    std::ranges::move(findDanglingReferences(level), std::back_inserter(loaded.warnings));
    return loaded;
}

} // namespace
} // namespace escarp::tiled

namespace escarp {

bool isTmx(std::string_view bytes) {
    constexpr std::size_t prologue = 4096;
    return trimmed(bytes).starts_with('<') && bytes.substr(0, prologue).contains("<map");
}

bool isTmj(std::string_view bytes) {
    const auto has = [&](std::string_view field) { return bytes.contains(field); };
    return trimmed(bytes).starts_with('{') && has("\"tilewidth\"") && has("\"orientation\"") && has("\"layers\"");
}

Result<LoadedLevel> readTiledMap(std::string_view bytes, const ReadContext& source) {
    return catchFormatError([&] { return tiled::levelOf(tiled::File(bytes, "").root(), source); });
}

} // namespace escarp
