#pragma once

#include "core/model/level.h"

namespace escarp {

/// What a level can have, and a format can lack.
enum class Part : std::uint8_t {
    Heights, ///< Other than 0.
    Terrain, ///< Other than the grass of the `classic` preset, which an import without terrain gets.
    Decks,
    Ramps,
    Walls,
    Props,
    Overrides,
    TileProperties,
    PlacedUnits,
    UnitProperties,
    PlacedLinks,
    PlacedRegions,
    RegionProperties,
    PlacedLanes,
    PlacedObjects,
    Reinforcements, ///< That they are not on the board at the start.
    ScenarioRules,  ///< Events, conditions and the schedule of waves.
    Buildable,      ///< Tiles that differ from their terrain in that.
    LevelProperties,
    Art,        ///< Art layers, and the tiles, sprites and models of the rules.
    Rules,      ///< Other than the `classic` preset.
    StepHeight, ///< Other than the usual one.
};

/// A warning for each part that the level has and that is not among those `held`, with how much of it there is.
std::vector<Diagnostic> partsLeftOut(const Level& level, const std::vector<Part>& held);

/// For a game that has one square tile a cell: throws a `FormatError` for hexes or decks, without which the level would
/// be another. The codes are `FORMAT-hexes` and `FORMAT-decks`.
void rejectHexesAndDecks(const Level& level, const std::string& formatId);

} // namespace escarp
