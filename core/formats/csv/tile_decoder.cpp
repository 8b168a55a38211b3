#include "core/formats/csv/tile_decoder.h"

#include "core/formats/csv/cost_cells.h"
#include "core/formats/csv/grid_format.h"
#include "core/formats/format_error.h"
#include "core/formats/imported_rules.h"
#include "core/formats/names.h"
#include "core/formats/text_lines.h"
#include "core/text/name_matching.h"

#include <climits>
#include <cmath>
#include <numeric>
#include <utility>

namespace escarp {
namespace {

/// The id in a number that has Tiled's flip flags in its top four bits. Empty for any other number.
std::optional<std::uint32_t> removeFlipFlags(std::int64_t number) {
    const auto bits = static_cast<std::uint32_t>(number);
    const bool hasFlags =
        number >= INT_MIN && number <= std::int64_t{UINT_MAX} && bits >> 28U != 0 && (bits & 0x0ff00000U) == 0;
    return hasFlags ? std::optional(bits & 0x000fffffU) : std::nullopt;
}

struct PresetTerrain {
    const Preset* preset = nullptr;
    const Terrain* terrain = nullptr;
};

/// Searches the presets in order, by terrain id and by name.
std::optional<PresetTerrain> findPresetTerrain(const std::vector<Preset>& presets, std::string_view name) {
    const std::string key = makeNameKey(name);
    for (const Preset& preset : presets) {
        for (const Terrain& terrain : preset.rules.terrains) {
            if (terrain.id.text == key || slug(terrain.name) == key) {
                return PresetTerrain{&preset, &terrain};
            }
        }
    }
    return std::nullopt;
}

MovementTypeId findFlyingMovementType(const Rules& rules) {
    const auto type = std::ranges::find_if(rules.unitTypes, &UnitType::ignoresTowers);
    return type != rules.unitTypes.end() ? type->movementType : MovementTypeId();
}

/// Of the preset's movement types, only the flier's has a counterpart in `rules`.
Terrain adaptPresetTerrain(const PresetTerrain& match, const Rules& rules) {
    Terrain terrain = *match.terrain;
    terrain.traversal.byType.clear();
    const MovementTypeId presetFlier = findFlyingMovementType(match.preset->rules);
    const MovementTypeId flier = findFlyingMovementType(rules);
    if (!presetFlier.empty() && !flier.empty()) {
        terrain.traversal.setEntry(flier, match.terrain->traversal.entry(presetFlier));
    }
    return terrain;
}

std::string abbreviateList(std::vector<std::string> items) {
    constexpr std::size_t maxItems = 32;
    if (items.size() > maxItems) {
        items.resize(maxItems);
        items.emplace_back("…");
    }
    return commaList(items);
}

} // namespace

bool isHeightHole(std::string_view cell) {
    return cell.empty() || (cell.size() == 1 && std::string_view(".-xX").contains(cell[0])) || cell == gridHole;
}

bool isPresetTerrain(std::string_view name) {
    return findPresetTerrain(builtInPresets(), name).has_value();
}

void TileIdDetector::addCell(std::string_view cell) {
    if (!m_canBeTileIds) {
        return;
    }
    const auto number = parseInteger(cell);
    if (number && *number >= 0 && *number < std::ssize(m_isUsed)) {
        m_isUsed[*number] = 1;
    } else if (number == -1) {
        m_hasMinusOne = true;
    } else if (number && removeFlipFlags(*number)) {
        m_hasFlipFlags = true;
    } else {
        m_canBeTileIds = number && *number > 0;
    }
}

TileIdDetector::Verdict TileIdDetector::classify() const {
    if (!m_canBeTileIds) {
        return Verdict::Heights;
    }
    if (m_hasFlipFlags) {
        return Verdict::TileIds;
    }
    // Heights fill their range or are multiples of a step. Tile ids are scattered over a tileset.
    constexpr int minTileIdGap = 8;
    int maxGap = 0;
    int divisor = 0;
    int previous = m_hasMinusOne ? -1 : static_cast<int>(std::ranges::find(m_isUsed, 1) - m_isUsed.begin());
    for (int value = 0; value < std::ssize(m_isUsed); ++value) {
        if (m_isUsed[value] != 0) {
            maxGap = std::max(maxGap, value - std::exchange(previous, value));
            divisor = std::gcd(divisor, value);
        }
    }
    if (m_hasMinusOne) {
        return maxGap >= minTileIdGap ? Verdict::Ambiguous : Verdict::ProbablyHeights;
    }
    return maxGap >= minTileIdGap && divisor == 1 ? Verdict::ProbablyHeights : Verdict::Heights;
}

TileDecoder::TileDecoder(Level& level, GridImport& import, bool hasHeights) : m_level(level), m_import(import) {
    if (hasHeights) {
        const ImportOption option{"step", ESCARP_TR("One step, in the file's numbers"), {}, "1"};
        m_step = import.source.chooseNumber(import.context, option, 1e-6, 1e6);
    }
    if (import.source.hasTerrain()) {
        m_presets = builtInPresets();
        for (const Terrain& terrain : level.rules.terrains) {
            m_unusedTerrains.emplace(makeNameKey(terrain.id.text), terrain.id);
        }
    } else {
        m_defaultTerrain = level.board.terrainKey(level.rules.terrains.front().id);
    }
    m_codeHashes.resize(level.board.terrainKeyCount());
}

Tile TileDecoder::decodeTile(const SheetRow& row, int heightColumn, int terrainColumn, Cell fileCell) {
    if (heightColumn >= 0 && isHeightHole(row[heightColumn])) {
        recordHole(terrainColumn < 0 ? row[heightColumn] : std::string_view());
        return {};
    }
    const Tile tile{heightColumn >= 0 ? decodeHeight(row, heightColumn) : std::int16_t{0},
                    terrainColumn >= 0 ? decodeTerrain(row, terrainColumn) : m_defaultTerrain};
    if (!tile.exists()) {
        return {};
    }
    // A sum, so that the order of a list's rows does not matter.
    const auto toBits = [](int value) { return std::uint64_t{static_cast<std::uint16_t>(value)}; };
    m_import.source.cellHash +=
        hashInteger(toBits(fileCell.x) << 33U | toBits(fileCell.y) << 17U | toBits(tile.height) << 1U | 1U,
                    m_codeHashes[tile.terrain]);
    return tile;
}

void TileDecoder::reportGuessedCosts() {
    if (!m_presetCosts.empty()) {
        m_import.warnings.push_back({std::string(guessedCostWarning),
                                     ESCARP_TR("the file has no costs; these were taken from the presets: %1"),
                                     {abbreviateList(m_presetCosts)}});
    }
    if (!m_unknownCodes.empty()) {
        m_import.warnings.push_back({std::string(guessedCostWarning),
                                     ESCARP_TR("the file has no costs; these terrains are open at cost 1: %1"),
                                     {abbreviateList(m_unknownCodes)}});
    }
}

std::int16_t TileDecoder::decodeHeight(const SheetRow& row, int column) const {
    const std::string_view cell = row[column];
    if (const auto integer = parseInteger(cell);
        integer && m_step == 1 && *integer >= -limits::height && *integer <= limits::height) {
        return static_cast<std::int16_t>(*integer);
    }
    const auto number = decimalNumber(cell);
    if (!number) {
        throwFormatError(
            "bad-height",
            ESCARP_TR("“%1” is not a height; if the cells are terrain codes, set \"cells\" to \"terrain\""),
            {excerpt(cell)}, row.locationOf(column));
    }
    if (auto clear = checkNumberIsClear(cell); !clear) {
        clear.error().location = row.locationOf(column);
        valueOrThrow(clear);
    }
    const double steps = std::round(*number / m_step);
    if (std::abs(steps) > limits::height) {
        throwFormatError("height-limit", ESCARP_TR("the height is %1, and heights stop at ±%2"),
                         {excerpt(cell), std::to_string(limits::height)}, row.locationOf(column));
    }
    if (std::abs(*number / m_step - steps) > 1e-6 && !m_import.context.mapping.contains("step")) {
        throwFormatError(
            std::string(choiceNeeded),
            ESCARP_TR("“%1” is not a whole number of steps; this file needs a choice of \"step\", to which "
                      "heights are rounded"),
            {excerpt(cell)}, row.locationOf(column));
    }
    return static_cast<std::int16_t>(steps);
}

Tile::TerrainKey TileDecoder::decodeTerrain(const SheetRow& row, int column) {
    const std::string_view cell = row[column];
    if (const auto known = m_keysByCell.find(cell); known != m_keysByCell.end()) {
        return known->second;
    }
    std::string code = onOneLine(cell);
    if (code.empty() || code == gridHole || code == "-1") {
        recordHole(code);
        return m_keysByCell[std::string(cell)] = 0;
    }
    if (const auto tileId = parseInteger(code).and_then(removeFlipFlags)) {
        warnOnce({"flipped-tile",
                  ESCARP_TR("%1 was read as tile %2, flipped; flips are kept only when this file is updated"),
                  {code, std::to_string(*tileId)},
                  row.locationOf(column)});
        code = std::to_string(*tileId);
    }
    const Tile::TerrainKey key = findOrAddTerrain(code, row.locationOf(column));
    return m_keysByCell[std::string(cell)] = key;
}

Tile::TerrainKey TileDecoder::findOrAddTerrain(const std::string& code, const Location& location) {
    Board& board = m_level.board;
    if (const auto known = m_keysByCell.find(code); known != m_keysByCell.end()) {
        return known->second;
    }
    const std::string foldedCode = foldName(code);
    if (const auto match = m_keysByFoldedCode.find(foldedCode); match != m_keysByFoldedCode.end()) {
        const ImportOption option{"case",
                                  ESCARP_TR("Codes that differ only in case"),
                                  {{"ignore", ESCARP_TR("One terrain")}, {"match", ESCARP_TR("Different terrains")}},
                                  "ignore"};
        if (!m_ignoresCase) {
            m_ignoresCase = m_import.source.choose(m_import.context, option) == "ignore";
        }
        if (*m_ignoresCase) {
            warnOnce({"codes-merged",
                      ESCARP_TR("“%1” was read as “%2”; to keep such codes apart, set \"case\" to \"match\""),
                      {excerpt(code), excerpt(board.terrainId(match->second).text)},
                      location});
            return m_keysByCell[code] = match->second;
        }
    }
    addTerrain(code, location);
    const Tile::TerrainKey key = board.terrainKey({code});
    m_codeHashes.resize(board.terrainKeyCount());
    m_codeHashes[key] = hashText(code);
    m_keysByFoldedCode.emplace(foldedCode, key);
    return m_keysByCell[code] = key;
}

void TileDecoder::addTerrain(const std::string& code, const Location& location) {
    SharedList<Terrain>& terrains = m_level.rules.terrains;
    if (const auto unused = m_unusedTerrains.extract(makeNameKey(code))) {
        findById(terrains, unused.mapped())->id.text = code;
        return;
    }
    if (terrains.size() == limits::terrains) {
        throwFormatError("count-limit", ESCARP_TR("the board has more than %1 terrains"),
                         {std::to_string(limits::terrains)}, location);
    }
    Terrain terrain{.colour = madeUpColour(terrains.size())};
    if (const auto match = findPresetTerrain(m_presets, code)) {
        terrain = adaptPresetTerrain(*match, m_level.rules);
        m_presetCosts.push_back(excerpt(code) + " = " + passageLabel(terrain.traversalRule({})) + " (" +
                                match->preset->id + ')');
    } else {
        m_unknownCodes.push_back(excerpt(code));
    }
    terrain.id.text = terrain.name = code;
    terrains.push_back(std::move(terrain));
}

void TileDecoder::recordHole(std::string_view cell) {
    if (m_import.source.holeMarker.empty() && cell != gridHole) {
        m_import.source.holeMarker = cell;
    }
}

void TileDecoder::warnOnce(Diagnostic warning) {
    if (!std::ranges::contains(m_import.warnings, warning.code, &Diagnostic::code)) {
        m_import.warnings.push_back(std::move(warning));
    }
}

} // namespace escarp
