#pragma once

#include "core/analysis/overlay.h"
#include "core/playtest/wave_trial.h"

namespace escarp {

/// A wave among its towers, and where the next may go. It is a value, so that long work can change a copy.
struct WaveStage {
    playtest::WaveTrial trial;
    TowerTypeId towerType{};      ///< Of the next tower.
    std::vector<Place> sealing{}; ///< Sorted.
    std::shared_ptr<const Overlay> marks{};

    /// With those of `towers` that can still stand. Fails with what the level lacks.
    static Result<WaveStage> open(const Level& level, std::span<const playtest::Tower> towers,
                                  const WorkProgress& progress);

    bool hasTower(Place place) const {
        return std::ranges::contains(trial.score().towers, place, &playtest::Tower::place);
    }
    /// Brings `sealing` and `marks` up to date with the towers.
    void updateMarks(const Level& level, const WorkProgress& progress);
};

} // namespace escarp
