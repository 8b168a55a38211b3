#pragma once

#include <cstddef>

/// What a level may hold. Readers reject more, and editing stops at these.
namespace escarp::limits {

constexpr int boardSide = 2048;   ///< Cells across the rectangle around all tiles.
constexpr int coordinate = 30000; ///< Either side of zero.
constexpr int layers = 8;
constexpr int height = 9999; ///< Steps either side of zero.
constexpr int rampRise = 32;
constexpr int points = 10000; ///< Of any one cost or move.
constexpr int terrains = 4096;
constexpr int movementTypes = 64;
constexpr int unitTypes = 1024;
constexpr int units = 65536;
constexpr int links = 65536;
constexpr int regions = 4096;
constexpr int regionPlaces = boardSide * boardSide * layers; ///< Of all regions together.
constexpr int objects = 262144;
constexpr int objectTypes = 1024;
constexpr int propTypes = 1024;
constexpr int declarations = 256; ///< Properties declared by one entity type, or for terrains, unit types or levels.
constexpr int objectEffects = 16; ///< Of one entity type.
constexpr int pathStops = 4096;   ///< Of one object.
constexpr int events = 4096;
constexpr int eventActions = 64; ///< Of one event.
constexpr int conditions = 64;   ///< Of winning and losing.
constexpr int lanes = 256;
constexpr int laneStops = 256; ///< Of one lane.
constexpr int laneCreeps = 8;  ///< Types on one lane.
constexpr int waveCreeps = 1000;
constexpr int waves = 256;      ///< In a schedule.
constexpr int waveStart = 3000; ///< Seconds.
constexpr int towerTypes = 32;
constexpr int towers = 1000; ///< Of one type.
constexpr int items = 5;     ///< Of one unit type.
constexpr int weaponKinds = 64;
constexpr int attackRange = 64; ///< Of a weapon or a tower, in cells.
constexpr int health = 100000;  ///< Also of damage, healing and defence.
constexpr int rounds = 10000;   ///< Of a battle.
constexpr int exportTargets = 64;
constexpr int footprint = 3;
constexpr int gapJump = 8;
constexpr int bands = 3;               ///< Beyond the ordinary move.
constexpr int nesting = 64;            ///< Of lists and objects in a file.
constexpr int listEntries = 1'000'000; ///< Of any one list or object in a JSON file.
constexpr std::size_t fileBytes = std::size_t{512} << 20U;
constexpr std::size_t namedFileBytes = std::size_t{128} << 20U; ///< Of all the files that one file names.

} // namespace escarp::limits
