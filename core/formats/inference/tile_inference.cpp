#include "core/formats/inference/tile_inference.h"

#include <cmath>
#include <utility>

namespace escarp::inference {
namespace {

/// The index of the colour that most of `pattern` has, from 1; the lowest among equals. 0 if most of it has none,
/// except in an edge set, whose tiles are roads or fences.
int findDominantColour(const TerrainSet& set, const TerrainPattern& pattern) {
    std::map<int, int> slotCounts;
    for (int slot = 0; slot < set.getSlotCount(); ++slot) {
        slotCounts[pattern.colours[slot]] += set.usesSlot(slot) ? 1 : 0;
    }
    const int emptyCount = std::exchange(slotCounts[0], 0);
    const auto [colour, count] =
        *std::ranges::max_element(slotCounts, {}, [](const auto& entry) { return entry.second; });
    return count >= emptyCount || set.type == TerrainSetType::Edge ? colour : 0;
}

void applyAppearance(InferredTile& tile, TileAppearance appearance) {
    tile.appearance = appearance;
    if (!appearance.isTransparent) {
        return;
    }
    Passability& passability = tile.reading.traits.passability;
    passability = passability == Passability::Open ? Passability::Neutral : passability;
    if (tile.terrainSource != TerrainSource::Property) {
        tile.terrain = {};
        tile.terrainReason = makeReason(ESCARP_TR("no terrain: it covers less than half of a cell"));
    }
}

class TileReader {
public:
    TileReader(const MapDescription& map, TerrainTable& terrains, InferredTiles& tiles)
        : m_map(map), m_terrains(terrains), m_tiles(tiles) {}

    void readTileProperties(const Tileset& tileset) {
        constexpr double minCoverage = 0.1;
        const auto described = m_map.tilesets.find(tileset.id);
        if (described == m_map.tilesets.end()) {
            return;
        }
        for (const auto& [id, description] : described->second.tiles) {
            InferredTile& tile = m_tiles[{tileset.id, id}];
            PropertyReading& reading = tile.reading =
                readProperties(description.properties, description.classProperties, m_map.isExact);
            if (reading.error) {
                reading.error->arguments.front() = getTileName(tileset, id);
                reading.error->location = description.location;
            }
            CellTraits& traits = reading.traits;
            traits.detail = description.detail;
            tile.terrain = description.terrain;
            setTerrain(tile, TerrainSource::Property, tile.terrain.empty() ? reading.terrainName : std::string(),
                       nullptr);
            if (m_map.isExact && !tile.terrain.empty()) {
                traits.passability = std::max(traits.passability, Passability::Open);
                traits.cost = traits.cost.value_or(Cost::points(1));
                reading.height = reading.height.value_or(0);
                continue;
            }
            const std::string& className = description.className.empty() ? reading.typeName : description.className;
            setTerrain(tile, TerrainSource::TerrainSet, description.terrainName,
                       ESCARP_TR("terrain %1: from its terrain set"));
            setTerrain(tile, TerrainSource::Class, className, ESCARP_TR("terrain %1: from its class"));
            if (traits.passability != Passability::Unspecified) {
                continue;
            }
            tile.isClosedByShape = description.collisionCoverage >= minCoverage;
            if (description.collisionCoverage > 0) {
                reading.reasons.push_back(makeReason(
                    tile.isClosedByShape ? ESCARP_TR("closed: its collision shapes cover %1% of the cell")
                                         : ESCARP_TR("open: its collision shapes cover only %1% of the cell"),
                    {std::to_string(std::lround(100 * description.collisionCoverage))}));
            } else if (auto reason = findCollisionReason(className.empty() ? reading.terrainName : className, {})) {
                traits.passability = Passability::Closed;
                reading.reasons.push_back(std::move(*reason));
            }
        }
    }

    void readTerrainSets(const Tileset& tileset) {
        for (const TerrainSet& set : tileset.terrainSets) {
            for (const auto& [id, pattern] : set.patterns) {
                if (const int colour = findDominantColour(set, pattern);
                    colour > 0 && colour <= std::ssize(set.colours)) {
                    const std::string& name = set.colours[colour - 1].name;
                    const std::string numbered =
                        set.colours.size() > 1 ? set.name + ' ' + std::to_string(colour) : set.name;
                    setTerrain(m_tiles[{tileset.id, id}], TerrainSource::TerrainSet, name.empty() ? numbered : name,
                               ESCARP_TR("terrain %1: from its terrain set"));
                }
            }
        }
    }

private:
    void setTerrain(InferredTile& tile, TerrainSource source, const std::string& name, const char* reason) {
        if (!name.empty() && source > tile.terrainSource) {
            tile.terrain = m_terrains.declareTerrain(name);
            tile.terrainSource = source;
            tile.terrainReason = reason != nullptr ? std::optional(makeReason(reason, {name})) : std::nullopt;
        }
    }

    const MapDescription& m_map;
    TerrainTable& m_terrains;
    InferredTiles& m_tiles;
};

} // namespace

InferredTiles inferTiles(const MapDescription& map, const ArtLibrary& library, TerrainTable& terrains) {
    InferredTiles tiles;
    TileReader reader(map, terrains, tiles);
    for (const Tileset& tileset : library.tilesets) {
        reader.readTileProperties(tileset);
        reader.readTerrainSets(tileset);
    }
    return tiles;
}

void sampleImages(InferredTiles& tiles, Level& level, const ReadContext& context, std::vector<Diagnostic>& warnings) {
    TileSampler sampler(level, context, warnings);
    for (Tileset& tileset : level.rules.art.detach().tilesets.detach()) {
        std::vector<int> ids;
        for (auto entry = tiles.lower_bound({tileset.id}); entry != tiles.end() && entry->first.tileset == tileset.id;
             ++entry) {
            if (entry->second.useCount > 0) {
                ids.push_back(entry->first.tile);
            }
        }
        const int sheetTileCount = tileset.getColumnCount() * tileset.getRowCount();
        if (!ids.empty() && sheetTileCount > 0 && sheetTileCount <= limits::tileDefinitions) {
            ids = tileset.getTileIds();
        }
        tileset.transparentTiles.clear();
        for (const int id : ids) {
            const TileAppearance appearance = sampler.sample(tileset, id);
            if (appearance.isTransparent) {
                tileset.transparentTiles.push_back(id);
            }
            if (const auto entry = tiles.find({tileset.id, id}); entry != tiles.end()) {
                applyAppearance(entry->second, appearance);
            }
        }
    }
}

} // namespace escarp::inference
