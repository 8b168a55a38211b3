#include "core/formats/losses.h"

#include "core/art/art_resolver.h"
#include "core/formats/format_error.h"
#include "core/formats/presets.h"
#include "core/model/exported_objects.h"

namespace escarp {
namespace {

struct PartWording {
    const char* code;
    const char* message; ///< `%1` is how many there are, and `%2` where the first is.
};

/// In the order of `Part`.
constexpr auto partWordings = std::to_array<PartWording>({
    {"heights-not-written", ESCARP_TR("heights are left out (tiles not at 0: %1, the first at %2)")},
    {"terrain-not-written", ESCARP_TR("terrain is left out (tiles other than grass: %1, the first at %2)")},
    {"decks-not-written", ESCARP_TR("decks are left out (tiles: %1, the first at %2)")},
    {"ramps-not-written", ESCARP_TR("ramps are left out (%1, the first at %2)")},
    {"walls-not-written", ESCARP_TR("walls are left out (%1, the first at %2)")},
    {"props-not-written", ESCARP_TR("props are left out (%1, the first at %2)")},
    {"overrides-not-written", ESCARP_TR("the tiles' own costs are left out (tiles: %1, the first at %2)")},
    {"tile-properties-not-written", ESCARP_TR("the tiles' properties are left out (tiles: %1, the first at %2)")},
    {"units-not-written", ESCARP_TR("units are left out (%1, the first at %2)")},
    {"unit-properties-not-written", ESCARP_TR("the units' properties are left out (units: %1, the first at %2)")},
    {"links-not-written", ESCARP_TR("links are left out (%1, the first at %2)")},
    {"regions-not-written", ESCARP_TR("regions are left out (%1)")},
    {"region-properties-not-written", ESCARP_TR("the regions' properties are left out (regions: %1)")},
    {"lanes-not-written", ESCARP_TR("lanes are left out (%1, the first at %2)")},
    {"entities-not-written", ESCARP_TR("entities are left out (%1, the first at %2)")},
    {"reinforcements-not-written",
     ESCARP_TR("reinforcements are written as if they were on the board (%1, the first at %2)")},
    {"scenario-not-written", ESCARP_TR("events, win conditions and scheduled waves are left out (%1)")},
    {"buildable-not-written", ESCARP_TR("where towers may stand is left out (tiles: %1, the first at %2)")},
    {"level-properties-not-written", ESCARP_TR("the level's properties are left out (%1)")},
    {"art-not-written", ESCARP_TR("art is left out: tiles, sprites and models")},
    {"rules-not-written", ESCARP_TR("the rules are left out: costs, unit types and the terrains' properties")},
    {"step-not-written", ESCARP_TR("the step height is left out, and is not the usual 0.25")},
});

class PartTally {
public:
    void note(Part part, std::size_t count, Place place = {}) {
        if (count != 0) {
            auto& [total, first] = m_tallies[static_cast<std::size_t>(part)];
            first = total == 0 ? place : std::min(first, place);
            total += count;
        }
    }
    void noteIf(Part part, bool present, Place place = {}) { note(part, present ? 1 : 0, place); }
    void forget(Part part) { m_tallies[static_cast<std::size_t>(part)] = {}; }

    std::vector<Diagnostic> warnings() const {
        std::vector<Diagnostic> found;
        for (std::size_t part = 0; part < m_tallies.size(); ++part) {
            if (const auto& [total, first] = m_tallies[part]; total != 0) {
                found.push_back(
                    {partWordings[part].code, partWordings[part].message, {std::to_string(total), first.toString()}});
            }
        }
        return found;
    }

private:
    std::array<std::pair<std::size_t, Place>, partWordings.size()> m_tallies{};
};

void tallyTiles(PartTally& tally, const Board& board, const TerrainId& usualTerrain) {
    const Tile::TerrainKey usualKey = Board(board).terrainKey(usualTerrain);
    board.forEachTile([&](Place place, Tile tile) {
        tally.noteIf(Part::Heights, tile.height != 0, place);
        tally.noteIf(Part::Terrain, tile.terrain != usualKey, place);
        tally.noteIf(Part::Decks, place.layer > 0, place);
        if (tile.detail != 0) {
            const TileDetail& detail = board.detail(tile);
            tally.noteIf(Part::Ramps, detail.ramp.has_value(), place);
            tally.note(Part::Walls, detail.walls.size(), place);
            tally.noteIf(Part::Props, !detail.prop.empty(), place);
            tally.noteIf(Part::Overrides, !detail.overrides.empty(), place);
            tally.noteIf(Part::Buildable, detail.buildable.has_value(), place);
            tally.noteIf(Part::TileProperties, !detail.properties.empty(), place);
        }
    });
}

} // namespace

std::vector<Diagnostic> partsLeftOut(const Level& level, const std::vector<Part>& held) {
    const auto holds = [&](Part part) { return std::ranges::contains(held, part); };
    const Rules classic = builtInPreset("classic")->rules;
    PartTally tally;
    tallyTiles(tally, level.board, classic.terrains.front().id);
    for (const auto& [id, unit] : level.units) {
        tally.note(Part::PlacedUnits, 1, unit.place);
        tally.noteIf(Part::Reinforcements, holds(Part::PlacedUnits) && !unit.isOnBoard(), unit.place);
        tally.noteIf(Part::UnitProperties, holds(Part::PlacedUnits) && !unit.properties.empty(), unit.place);
    }
    for (const auto& [id, link] : level.links) {
        tally.note(Part::PlacedLinks, 1, link.from);
    }
    for (const auto& [id, region] : level.regions) {
        tally.note(Part::PlacedRegions, 1);
        tally.noteIf(Part::RegionProperties, holds(Part::PlacedRegions) && !region.properties.empty());
    }
    for (const auto& [id, lane] : level.lanes) {
        tally.note(Part::PlacedLanes, 1, lane.stops.front());
    }
    for (const auto& [id, object] : level.objects) {
        tally.noteIf(Part::PlacedObjects, isExportedObject(level, object),
                     object.places.empty() ? Place() : object.places.front());
    }
    const Scenario& scenario = level.settings.scenario;
    tally.note(Part::ScenarioRules, scenario.events.size() + scenario.conditions.size() + scenario.waves.size());
    tally.note(Part::LevelProperties, level.settings.properties.size());
    tally.noteIf(Part::Art, hasArt(level));
    Rules rules = level.rules;
    rules.art = {};
    tally.noteIf(Part::Rules, rules != classic);
    tally.noteIf(Part::StepHeight, level.settings.stepHeight != LevelSettings().stepHeight);
    for (const Part part : held) {
        tally.forget(part);
    }
    return tally.warnings();
}

void rejectHexesAndDecks(const Level& level, const std::string& formatId) {
    if (level.grid().isHex()) {
        throwFormatError(formatId + "-hexes",
                         ESCARP_TR("this format holds only square boards, and the level has hexes"));
    }
    for (const Place key : level.board.chunkKeys()) {
        if (key.layer > 0) {
            const auto& tiles = level.board.chunk(key)->tiles;
            const auto index = static_cast<int>(std::ranges::find_if(tiles, &Tile::exists) - tiles.begin());
            throwFormatError(formatId + "-decks",
                             ESCARP_TR("this format holds one tile a cell, and there is a deck at %1"),
                             {Chunk::placeOf(key, index).toString()});
        }
    }
}

} // namespace escarp
