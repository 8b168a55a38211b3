#include "core/formats/level/art_json.h"
#include "core/formats/level/conflict_json.h"
#include "core/formats/level/entity_json.h"
#include "core/formats/level/level_format.h"
#include "core/formats/level/map_link_json.h"
#include "core/formats/level/reference_image_json.h"
#include "core/formats/level/row_json.h"
#include "core/formats/level/rules_json.h"
#include "core/formats/level/scenario_json.h"
#include "core/model/level_art.h"
#include "core/model/validation.h"

#include <climits>

namespace escarp {
namespace {

/// The lines that go between the rows of tiles. Entities follow the row that they start on, where
/// additions in different parts of the board cannot conflict in a merge.
std::multimap<Place, JsonLine> linesBetweenRows(const Level& level) {
    std::multimap<Place, JsonLine> lines;
    for (const EntityStore* const store : level.getEntityStores()) {
        const Entity defaults = store->getDefinition().createDefault();
        for (const Entity& entity : *store) {
            lines.emplace(getEntityAnchor(entity).value_or(Place{.layer = -1}),
                          writeEntityLine(entity, defaults, level.grid()));
        }
    }
    for (const ProblemSuppression& dismissal : level.settings.dismissed) {
        JsonLine line = JsonLine().add("dismissed", dismissal.code).add("at", dismissal.place);
        lines.emplace(dismissal.place, line.add("tileCount", dismissal.tiles).addExtras(dismissal.unknownFields));
    }
    // A row whose tiles are all gone keeps its unknown fields.
    for (const auto& [row, unknownFields] : level.settings.rowUnknownFields) {
        lines.emplace(Place{INT_MIN, row.y, row.layer}, rowLine(level, row, {}));
    }
    return lines;
}

JsonLine exportLine(const ExportTarget& target) {
    return JsonLine().add("path", target.path).add("format", target.format).addExtras(target.unknownFields);
}

void addBoardEntries(JsonWriter& page, const Level& level) {
    std::multimap<Place, JsonLine> waiting = linesBetweenRows(level);
    const auto appendBefore = [&](Place limit) {
        for (; !waiting.empty() && waiting.begin()->first < limit; waiting.erase(waiting.begin())) {
            page.append(waiting.begin()->second);
        }
    };
    forEachRow(level.board, [&](Place first, std::span<const Tile> tiles) {
        const Place rowStart{INT_MIN, first.y, first.layer};
        waiting.erase(rowStart);
        appendBefore(rowStart);
        page.append(rowLine(level, first, tiles));
    });
    appendBefore({.layer = limits::layers});
    for (const std::string& entry : level.settings.otherEntries) {
        page.append(RawJson{entry});
    }
    page.append(RawJson{std::string(endOfBoard)});
}

} // namespace

Result<WrittenLevel> writeLevelFile(const Level& level, const WriteContext& destination) {
    return checkLevel(level).transform([&] {
        constexpr std::size_t usualBytesPerTile = 6;
        constexpr std::size_t artBytesPerChunk = 4 * std::size_t{Chunk::area};
        std::size_t expectedSize = level.board.tileCount() * usualBytesPerTile;
        for (const ArtLayer& layer : level.art->layers) {
            expectedSize += layer.tiles.getChunks().size() * artBytesPerChunk;
        }
        JsonWriter page;
        page.reserve(expectedSize);
        page.add("format", levelFormatName);
        page.add("version", levelFormatVersion);
        const std::optional<MapLink>& mapLink = level.settings.mapLink;
        if (mapLink) {
            addMapLink(page, *mapLink, destination.directory);
        }
        addSettings(page, level.settings);
        addProperties(page, level.settings.properties);
        if (!level.settings.exports.empty()) {
            page.addList("exports", level.settings.exports, exportLine);
        }
        if (level.settings.rulesFile.empty()) {
            page.openObject("rules");
            addRules(page, withRelativeAssetPaths(level.rules, destination.directory));
            page.close();
        } else {
            page.add("rulesFile", level.settings.rulesFile);
        }
        if (const auto& image = level.settings.referenceImage) {
            page.add("referenceImage", writeReferenceImageLine(*image, destination.directory));
        }
        addScenario(page, level.settings.scenario);
        page.addExtras(level.settings.unknownFields);
        addConflicts(page, level.settings.conflicts, destination.directory);
        addLevelArt(page, *level.art);
        page.openList("board");
        addBoardEntries(page, level);
        page.close();
        if (mapLink) {
            addMapBase(page, mapLink->base);
        }
        return WrittenLevel{page.finish()};
    });
}

} // namespace escarp
