#include "core/model/wave_schedule.h"

#include <cmath>

namespace escarp {

Wave resolveWave(const Lane& lane, const UnitType& creep) {
    Wave wave = lane.wave;
    wave.health = creep.creepHealth.value_or(wave.health);
    wave.speed = creep.creepSpeed.value_or(wave.speed);
    return wave;
}

std::vector<WaveDispatch> resolveWaveSchedule(const Level& level) {
    std::vector<WaveDispatch> unscheduled;
    for (const auto& [id, lane] : level.lanes) {
        for (const UnitTypeId& creep : lane.creeps) {
            if (const UnitType* const type = findById(level.rules.unitTypes, creep)) {
                unscheduled.push_back({.lane = id, .creep = creep, .wave = resolveWave(lane, *type)});
            }
        }
    }
    const std::vector<ScheduledWave>& schedule = level.settings.scenario.waves;
    if (schedule.empty()) {
        return unscheduled;
    }
    std::vector<WaveDispatch> dispatches;
    for (int index = 0; index < std::ssize(schedule); ++index) {
        const ScheduledWave& scheduled = schedule[index];
        for (const WaveDispatch& candidate : unscheduled) {
            if (candidate.creep == scheduled.creep && (scheduled.lane.empty() || scheduled.lane == candidate.lane)) {
                dispatches.push_back(
                    {index,
                     candidate.lane,
                     candidate.creep,
                     scheduled.start,
                     {scheduled.count, scheduled.spacing, candidate.wave.speed, candidate.wave.health}});
            }
        }
    }
    return dispatches;
}

std::vector<ScheduledWave> extendWaveSchedule(const Level& level) {
    constexpr double pauseSeconds = 10;
    std::vector<ScheduledWave> schedule = level.settings.scenario.waves;
    if (!schedule.empty()) {
        ScheduledWave next = schedule.back();
        next.start =
            std::min<double>(std::ceil(next.start + next.count * next.spacing + pauseSeconds), limits::waveStart);
        schedule.push_back(std::move(next));
        return schedule;
    }
    for (const WaveDispatch& dispatch : resolveWaveSchedule(level)) {
        schedule.push_back({0, dispatch.creep, dispatch.wave.count, dispatch.wave.spacing, dispatch.lane});
    }
    if (schedule.empty()) {
        schedule.push_back({.creep = level.rules.unitTypes.empty() ? UnitTypeId() : level.rules.unitTypes.front().id});
    }
    return schedule;
}

} // namespace escarp
