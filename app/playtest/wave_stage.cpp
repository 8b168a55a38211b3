#include "app/playtest/wave_stage.h"

#include "core/model/object_effects.h"

#include <tuple>

namespace escarp {

Result<WaveStage> WaveStage::open(const Level& level, std::span<const playtest::Tower> towers,
                                  const WorkProgress& progress) {
    WaveStage stage{playtest::WaveTrial(level, progress), level.rules.towerTypes.front().id};
    return stage.trial.readiness().transform([&] {
        for (const playtest::Tower& tower : towers) {
            std::ignore = stage.trial.placeTower(tower, progress);
        }
        stage.updateMarks(level, progress);
        return std::move(stage);
    });
}

void WaveStage::updateMarks(const Level& level, const WorkProgress& progress) {
    sealing = trial.sealingTiles(towerType, progress);
    Overlay spots{phrase(ESCARP_TR("Trial towers"))};
    const Overlay::Tint free = spots.addTint(0x7fe0ff, phrase(ESCARP_TR("Buildable")));
    const Overlay::Tint seals = spots.addTint(0xff5a4d, phrase(ESCARP_TR("Would seal a lane")));
    const ObjectEffectCache effects(level);
    level.board.forEachTile([&](Place place, Tile /*tile*/) {
        if (effects.isBuildable(place) && !hasTower(place)) {
            spots.tints[place] = std::ranges::binary_search(sealing, place) ? seals : free;
        }
    });
    if (spots.tints.chunks().empty() && trial.score().towers.empty()) {
        spots = {spots.title, phrase(ESCARP_TR("No tile is buildable. Make a terrain buildable on its page."))};
    }
    marks = std::make_shared<const Overlay>(std::move(spots));
}

} // namespace escarp
