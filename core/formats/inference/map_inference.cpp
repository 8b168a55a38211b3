#include "core/formats/inference/map_inference.h"

#include "core/edit/cell_state.h"
#include "core/formats/format_error.h"
#include "core/formats/inference/layer_inference.h"
#include "core/formats/inference/tile_inference.h"
#include "core/formats/json/json_writing.h"
#include "core/formats/presets.h"

#include <cmath>
#include <ranges>
#include <utility>

namespace escarp::inference {
namespace {

Preset choosePreset(const ReadContext& context) {
    const std::vector<Preset> presets = builtInPresets();
    ImportOption choice{.key = "preset",
                        .label = ESCARP_TR("Units move as in"),
                        .usual = presets.front().id,
                        .group = ESCARP_TR("Rules")};
    for (const Preset& preset : presets) {
        choice.alternatives.push_back({preset.id, preset.name});
    }
    return *std::ranges::find(presets, context.choose(choice), &Preset::id);
}

/// The largest step of the form 1/n of which all `heights` are multiples. 0.1 if there is none.
double findHeightStep(const std::set<double>& heights) {
    constexpr int maxDivisor = 32;
    for (int divisor = 1; divisor <= maxDivisor; ++divisor) {
        if (std::ranges::all_of(heights, [divisor](double height) {
                return std::abs(height - std::round(height * divisor) / divisor) < 0.005;
            })) {
            return 1.0 / divisor;
        }
    }
    return 0.1;
}

class MapInference {
public:
    MapInference(const MapDescription& map, const ReadContext& context, Level& level, std::vector<Diagnostic>& warnings)
        : m_map(map), m_context(context), m_level(level), m_warnings(warnings),
          m_answers(map, *level.rules.art, context, warnings),
          m_terrains(level,
                     map.isExact ? std::vector<Terrain>()
                                 : choosePreset({.mapping = context.mapping}).rules.terrains.getValues(),
                     warnings) {}

    void run() {
        m_tiles = inferTiles(m_map, *m_level.rules.art, m_terrains);
        const std::vector<Alternative> terrainAnswers = m_terrains.listAnswers();
        const bool hasClosedTiles = std::ranges::any_of(m_tiles, [](const auto& entry) {
            return entry.second.isClosedByShape || entry.second.reading.traits.passability == Passability::Closed;
        });
        m_layers = inferLayers(m_map, m_level, hasClosedTiles, terrainAnswers, m_answers);
        countUses();
        if (!m_map.isExact) {
            sampleImages(m_tiles, m_level, m_context, m_warnings);
            std::ranges::for_each(m_layers.layers, [this](const InferredLayer& layer) { findOpenMarker(layer); });
            chooseTiles(terrainAnswers);
        }
        addTerrains();
        convertHeights();
        // Only now that every choice has been offered, since an answer skips the invalid values of its subject.
        throwFirstError();
        storeTraits();
        fillBoard();
        if (!m_map.isExact) {
            chooseEmptyCells();
            warnIfAllClosed();
        }
    }

private:
    void countUses() {
        for (const InferredLayer& layer : m_layers.layers) {
            for (const auto& [tile, count] : layer.tileCounts) {
                m_tiles[tile].useCount += layer.traits ? count : 0;
            }
        }
        constexpr std::size_t maxTileCount = 100'000;
        if (m_tiles.size() > maxTileCount && !m_map.isExact) {
            throwFormatError("count-limit", ESCARP_TR("the map uses more than %1 different tiles"),
                             {std::to_string(maxTileCount)});
        }
    }

    /// A collision layer that fills the map has one tile for the open cells: a blank one, or else the most frequent.
    void findOpenMarker(const InferredLayer& layer) {
        constexpr std::size_t minTileCount = 16;
        const auto fullest = std::ranges::max_element(m_layers.layers, {}, &InferredLayer::tileCount);
        if (!layer.traits || !layer.traits->isMask || layer.traits->overridesTiles ||
            layer.traits->cell.passability != Passability::Closed || layer.tileCounts.size() < 2 ||
            layer.tileCount < std::max(minTileCount, fullest->tileCount) || m_layers.layers.size() < 2 ||
            std::ranges::any_of(
                layer.tileCounts,
                [this](const auto& entry) {
                    return m_tiles.at(entry.first).reading.traits.passability != Passability::Unspecified;
                })) {
            return;
        }
        const auto marker = std::ranges::max_element(layer.tileCounts, {}, [this](const auto& entry) {
            const TileAppearance& appearance = m_tiles.at(entry.first).appearance;
            return std::pair(appearance.isTransparent && !appearance.colour, entry.second);
        });
        PropertyReading& reading = m_tiles.at(marker->first).reading;
        reading.traits.passability = Passability::Neutral;
        reading.reasons.push_back(
            makeReason(ESCARP_TR("open: it is the background of a collision layer that fills the map")));
    }

    void chooseTiles(const std::vector<Alternative>& terrainAnswers) {
        ImportOption choice{.alternatives = listCellAnswers(), .usual = asDrawnAnswer, .group = ESCARP_TR("Tiles")};
        choice.alternatives.append_range(terrainAnswers);
        for (const Tileset& tileset : m_level.rules.art->tilesets) {
            const auto description = m_map.tilesets.find(tileset.id);
            choice.answersPath = description != m_map.tilesets.end() ? description->second.answersPath : std::string();
            std::set<int> ids(std::from_range, m_answers.listAnsweredTiles(tileset));
            for (auto entry = m_tiles.lower_bound({tileset.id});
                 entry != m_tiles.end() && entry->first.tileset == tileset.id; ++entry) {
                if (entry->second.useCount > 0) {
                    ids.insert(entry->first.tile);
                }
            }
            for (const int id : ids) {
                choice.tile = {tileset.id, id};
                InferredTile& tile = m_tiles[choice.tile];
                choice.key = Answers::getTileKeyPrefix(tileset) + std::to_string(id);
                choice.label = getTileName(tileset, id);
                choice.swatch = tile.appearance.colour;
                choice.reasons = tile.reading.reasons;
                if (tile.terrainReason) {
                    choice.reasons.push_back(*tile.terrainReason);
                }
                applyTileAnswer(m_answers.choose(choice), tile);
            }
        }
    }

    void applyTileAnswer(const std::string& answer, InferredTile& tile) {
        if (answer == asDrawnAnswer) {
            return;
        }
        tile.reading.error.reset();
        if (!applyAnswer(answer, tile.reading.traits)) {
            tile.terrain = m_terrains.declareAnswer(answer);
            tile.terrainSource = TerrainSource::Answer;
        }
    }

    void addTerrains() {
        for (auto& [id, tile] : m_tiles) {
            // The classes of unused tiles are mostly those of objects.
            if (tile.useCount > 0 || tile.terrainSource != TerrainSource::Class) {
                m_terrains.addUse(tile.terrain, tile.reading.traits, tile.appearance.colour, tile.useCount);
            }
        }
        for (InferredLayer& layer : m_layers.layers) {
            if (layer.traits && !(layer.terrainAnswer.empty() && layer.terrainName.empty())) {
                layer.traits->terrain = layer.terrainAnswer.empty() ? m_terrains.declareTerrain(layer.terrainName)
                                                                    : m_terrains.declareAnswer(layer.terrainAnswer);
                m_terrains.addUse(layer.traits->terrain, layer.traits->cell, std::nullopt, 0);
            }
        }
        m_terrains.addNamedTerrains(m_answers);
    }

    void convertHeights() {
        std::vector<std::pair<double, CellTraits*>> heights;
        for (auto& [id, tile] : m_tiles) {
            if (tile.reading.height) {
                heights.emplace_back(*tile.reading.height, &tile.reading.traits);
            }
        }
        for (InferredLayer& layer : m_layers.layers) {
            if (layer.traits && layer.height) {
                heights.emplace_back(*layer.height, &layer.traits->cell);
            }
        }
        double step = 1;
        if (!heights.empty() && !m_map.isExact) {
            step = findHeightStep({std::from_range, heights | std::views::keys});
            step = m_context.chooseNumber(
                {.key = "height-step",
                 .label = ESCARP_TR("Height of a step"),
                 .usual = toJson(step),
                 .group = ESCARP_TR("Rules"),
                 .reasons = {makeReason(ESCARP_TR("the largest step that fits the map's heights"))}},
                0.001, limits::height);
        }
        for (const auto& [height, traits] : heights) {
            traits->height =
                static_cast<int>(std::clamp<double>(std::round(height / step), -limits::height, limits::height));
        }
        if (m_layers.blockPixels > 0) {
            m_level.settings.stepHeight = std::min(step, 1.0) / 2;
            m_level.art.detach().projection.stepPixels =
                static_cast<int>(std::clamp<double>(std::round(m_layers.blockPixels * step), 1, limits::artPixels));
        } else if (step < 1) {
            m_level.settings.stepHeight = step;
        }
    }

    void throwFirstError() const {
        for (const InferredLayer& layer : m_layers.layers) {
            if (layer.error) {
                throw FormatError{*layer.error};
            }
        }
        for (const auto& [id, tile] : m_tiles) {
            if (tile.reading.error && tile.useCount > 0) {
                throw FormatError{*tile.reading.error};
            }
        }
    }

    void storeTraits() {
        ArtLibrary& library = m_level.rules.art.detach();
        for (const auto& [id, tile] : m_tiles) {
            Tileset* const tileset = findById(library.tilesets, id.tileset);
            if (tileset != nullptr &&
                (tile.reading.traits != CellTraits{} || !tile.terrain.empty() || tile.isClosedByShape)) {
                TileDefinition& definition = tileset->tiles[id.tile];
                definition.traits = tile.reading.traits;
                definition.terrain = tile.terrain;
                definition.isClosedByShape = tile.isClosedByShape;
            }
        }
        LevelArt& art = m_level.art.detach();
        for (std::size_t index = 0; index < m_layers.layers.size(); ++index) {
            art.layers[index].settings.traits = m_layers.layers[index].traits;
            art.layers[index].settings.followsHeight &= m_layers.blockPixels == 0;
        }
    }

    void fillBoard() {
        std::vector<std::pair<ArtTile, TerrainId>> fallbacks;
        buildBoard(m_level, [&](const ArtTile& tile) {
            return fallbacks.emplace_back(tile, m_terrains.addFallbackTerrain(tile, m_tiles[tile].appearance.colour))
                .second;
        });
        ArtLibrary& library = m_level.rules.art.detach();
        for (const auto& [tile, terrain] : fallbacks) {
            if (Tileset* const tileset = findById(library.tilesets, tile.tileset);
                tileset != nullptr && tileset->hasTile(tile.tile) && terrain == getFallbackTerrainId(library, tile)) {
                tileset->tiles[tile.tile].terrain = terrain;
            }
        }
    }

    /// In a map of only walls, the cells without a tile are the floor.
    void chooseEmptyCells() {
        Board& board = m_level.board;
        const CellRect bounds = board.bounds();
        const ImportOption option{.key = "empty-cells",
                                  .label = ESCARP_TR("Cells with no tile"),
                                  .alternatives = {{"hole", ESCARP_TR("Holes")}, {"open", ESCARP_TR("Open ground")}},
                                  .usual = "hole",
                                  .group = ESCARP_TR("Rules")};
        if (board.tileCount() == 0 || std::cmp_greater_equal(board.tileCount(), bounds.width() * bounds.height()) ||
            m_level.rules.terrains.size() >= limits::terrains || m_answers.choose(option) == "hole") {
            return;
        }
        const TerrainId id{emptyCellTerrainId};
        if (findById(m_level.rules.terrains, id) == nullptr) {
            m_level.rules.terrains.push_back({id, "Empty cell"});
        }
        const Tile ground{.terrain = board.terrainKey(id)};
        for (int y = bounds.min.y; y <= bounds.max.y; ++y) {
            for (int x = bounds.min.x; x <= bounds.max.x; ++x) {
                if (!board.at({x, y}).exists()) {
                    board.set({x, y}, ground);
                }
            }
        }
    }

    /// A game may test its flags on one layer only, or draw no floor. It samples a large board.
    void warnIfAllClosed() {
        constexpr std::size_t maxSampleCount = 4096;
        constexpr std::size_t minSampleCount = 16;
        const std::size_t stride = m_level.board.tileCount() / maxSampleCount | 1U;
        std::size_t untilSample = 1;
        std::size_t sampleCount = 0;
        std::size_t closedCount = 0;
        m_level.board.forEachTile([&](Place /*place*/, Tile tile) {
            if (--untilSample == 0) {
                untilSample = stride;
                ++sampleCount;
                closedCount += m_level.traversalRuleOf(tile, {}).access == Access::Closed ? 1 : 0;
            }
        });
        if (const std::size_t percent = 100 * closedCount / std::max(sampleCount, minSampleCount); percent >= 80) {
            m_warnings.push_back({"mostly-closed",
                                  ESCARP_TR("%1% of the tiles were read as closed; if the game differs, the import "
                                            "choices can open a layer or the cells with no tile"),
                                  {std::to_string(percent)}});
        }
    }

    const MapDescription& m_map;
    const ReadContext& m_context;
    Level& m_level;
    std::vector<Diagnostic>& m_warnings;
    Answers m_answers;
    TerrainTable m_terrains;
    LayerInference m_layers;
    InferredTiles m_tiles;
};

} // namespace

void applyPresetChoice(const ReadContext& context, Level& level) {
    level.rules = choosePreset(context).rules;
    level.rules.terrains.clear();
}

void inferBoard(const MapDescription& map, const ReadContext& context, Level& level,
                std::vector<Diagnostic>& warnings) {
    MapInference(map, context, level, warnings).run();
}

} // namespace escarp::inference
