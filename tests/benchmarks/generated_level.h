#pragma once

#include "core/model/level.h"

namespace escarp::test {

/// Differs from run to run, so that nothing is tuned to one board. `ESCARP_SEED` repeats a run.
unsigned freshSeed();

struct LevelRecipe {
    int side = 32;
    GridShape shape = GridShape::Square;
    bool randomHeights = false; ///< From 0 to 7, tile by tile. Otherwise rolling hills, which a walker can cross.
    int units = 8;              ///< Of two teams. At most one for every four tiles.
    /// Adds walls, props, ramps, decks and links, a cost to climb, leaps, zones of control and lost leftover points.
    bool everyRule = false;
    unsigned seed = freshSeed();

    /// `1024 hex random 2000`
    std::string name() const;
};

/// A board from 0,0 with the `classic` rules, in patches of grass, forest (cost 2) and water (cost 3).
/// The walker `hero` stands in the middle.
Level generatedLevel(const LevelRecipe& recipe);
/// The same with an objective, a lane across it, buildable grass, every unit type in play, and a bow for the last.
Level createAnalysisLevel(const LevelRecipe& recipe);

} // namespace escarp::test
