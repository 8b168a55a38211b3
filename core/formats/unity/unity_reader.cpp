#include "core/base/cause.h"
#include "core/formats/format_error.h"
#include "core/formats/imported_rules.h"
#include "core/formats/names.h"
#include "core/formats/presets.h"
#include "core/formats/unity/level_asset.h"
#include "core/formats/unity/unity_format.h"
#include "core/model/validation.h"

#include <utf8cpp/utf8.h>

#include <iterator>

namespace escarp {
namespace {

std::vector<Diagnostic> importWarnings(const LevelAsset& asset) {
    std::vector<Diagnostic> warnings;
    if (asset.list() == nullptr) {
        warnings.push_back({"no-tile-list", ESCARP_TR("the asset has no list of tiles, so the level is empty")});
    } else if (asset.list()->key != LevelAsset::usualListName) {
        warnings.push_back({"other-tile-list",
                            ESCARP_TR("no list is named \"tiles\", so the tiles were read from \"%1\""),
                            {asset.list()->key},
                            {.line = asset.list()->line}});
    }
    if (asset.firstFractionLine() != 0) {
        warnings.push_back({"fractions-truncated",
                            ESCARP_TR("fractions, the first of them here, were cut off as the game does it"),
                            {},
                            {.line = asset.firstFractionLine()}});
    }
    if (!asset.otherFields().empty()) {
        std::vector<std::string> names;
        std::ranges::transform(asset.otherFields(), std::back_inserter(names), &AssetNode::key);
        warnings.push_back({"fields-not-imported",
                            ESCARP_TR("these fields were not imported, so ranges do not take them into account: %1"),
                            {commaList(names)}});
    }
    return warnings;
}

/// Asks how the tiles are meant, once the tutorial's reading has met with `fault`.
TileLayout chooseLayout(const Diagnostic& fault, const ReadContext& source) {
    ImportOption choice{.key = "tiles", .label = ESCARP_TR("The tiles are")};
    if (fault.code == "record-tiles") {
        choice.alternatives = {{"records", ESCARP_TR("Records of a point and a height")}};
    } else {
        choice.alternatives = {{"z-up", ESCARP_TR("Column x, row y, height z")},
                               {"stacked", ESCARP_TR("Stacked blocks, y in world units")}};
    }
    const auto answer = catchFormatError([&] { return source.choose(choice); });
    if (!answer) {
        throw FormatError{withCause({answer.error().code, fault.messageTemplate, fault.arguments, fault.location},
                                    answer.error(), ESCARP_TR("; "))};
    }
    if (*answer == "records") {
        return TileLayout::Records;
    }
    return *answer == "z-up" ? TileLayout::ZUp : TileLayout::Stacked;
}

/// Offers each list that has a name for every tile as the terrain.
void chooseTerrain(const LevelAsset& asset, const ReadContext& source, Level& level) {
    ImportOption choice{"terrain", ESCARP_TR("Terrain from"), {{"none", ESCARP_TR("None")}}, "none"};
    for (const AssetNode* const field : asset.otherFields()) {
        const auto isName = [](const AssetNode& entry) { return entry.key.empty() && !entry.text.empty(); };
        if (!asset.tiles().empty() && field->children.size() == asset.tiles().size() &&
            std::ranges::all_of(field->children, isName)) {
            choice.alternatives.push_back({field->key, field->key});
        }
    }
    const std::string answer = choice.alternatives.size() > 1 ? source.choose(choice) : choice.usual;
    const auto names = std::ranges::find(asset.otherFields(), answer, &AssetNode::key);
    NameIndex terrainNames(level.rules.terrains);
    for (std::size_t index = 0; answer != choice.usual && index < asset.tiles().size(); ++index) {
        const std::string& name = (*names)->children[index].text;
        if (!utf8::is_valid(name)) {
            throwFormatError("not-utf-8", ESCARP_TR("a letter here is not in UTF-8; save the file in that encoding"),
                             {}, {.line = (*names)->children[index].line});
        }
        const auto knownId = terrainNames.findId(name);
        const TerrainId id = knownId ? *knownId : terrainNames.addName(name);
        if (SharedList<Terrain>& terrains = level.rules.terrains; !knownId) {
            terrains.push_back({id, name, madeUpColour(terrains.size())});
            if (terrains.size() > limits::terrains) {
                valueOrThrow(checkRules(level.rules));
            }
        }
        const AssetTile& tile = asset.tiles()[index];
        if (const Place place = Place::at(tile.cell, 0); level.board.at(place).height == tile.height) {
            level.board.set(place, {static_cast<std::int16_t>(tile.height), level.board.terrainKey(id)});
        }
    }
}

LoadedLevel levelOfAsset(std::string_view bytes, TileLayout layout, const ReadContext& source) {
    const LevelAsset asset(bytes, layout);
    const LevelSettings settings{.rows = RowDirection::North, .stepHeight = unityStepHeight};
    LoadedLevel loaded{{settings, builtInPreset("classic")->rules, asset.board()}, importWarnings(asset)};
    if (layout == TileLayout::Records) {
        loaded.warnings.push_back(
            {"fields-not-imported", ESCARP_TR("only the point and height of each record were imported, so ranges do "
                                              "not take its other fields, such as walls, into account")});
    }
    chooseTerrain(asset, source, loaded.level);
    return loaded;
}

} // namespace

bool isUnityAsset(std::string_view bytes) {
    return bytes.starts_with("%YAML");
}

Result<LoadedLevel> readUnityAsset(std::string_view bytes, const ReadContext& source) {
    auto loaded = catchFormatError([&] { return levelOfAsset(bytes, TileLayout::YUp, source); });
    if (loaded || (loaded.error().code != "duplicate-cell" && loaded.error().code != "record-tiles")) {
        return loaded;
    }
    return catchFormatError([&] { return levelOfAsset(bytes, chooseLayout(loaded.error(), source), source); });
}

} // namespace escarp
