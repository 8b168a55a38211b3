#pragma once

#include "core/model/level.h"

/// What the lanes of a tower defence level send, and when.
namespace escarp {

/// The lane's `wave`, with the creep type's own health and speed where it has them.
Wave resolveWave(const Lane& lane, const UnitType& creep);

/// The creeps of one type that one wave sends along one lane.
struct WaveDispatch {
    int waveIndex = 0; ///< In `Scenario::waves`. 0 if there is no schedule.
    LaneId lane{};
    UnitTypeId creep{};
    double start = 0; ///< Seconds.
    Wave wave{};
};

/// In the order of the schedule, then of the lanes' ids and their creep types. Without a schedule, each lane sends its
/// own `wave` at once. A creep type that the rules lack sends nothing.
std::vector<WaveDispatch> resolveWaveSchedule(const Level& level);

/// The level's schedule with one more wave, which starts after the last. Without a schedule, the waves that the lanes
/// send, so that making a schedule changes nothing by itself.
std::vector<ScheduledWave> extendWaveSchedule(const Level& level);

} // namespace escarp
