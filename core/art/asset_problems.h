#pragma once

#include "core/art/asset_source.h"
#include "core/model/level.h"

namespace escarp {

/// An image or a model that the level's art names, and that cannot be used. It never affects play.
struct AssetProblem {
    std::string path{}; ///< As the level names it.
    bool isModel = false;
    Diagnostic error{}; ///< Its location is the file at fault, which may be one that a model names.
};

/// Loads each asset of the level, and checks that each image still holds its tiles. At most one problem per path, in
/// the order of the paths. An asset that is still loading has none.
std::vector<AssetProblem> findAssetProblems(const Level& level, const AssetSource& assets);

/// Names the file, and is to be followed by `problem.error`. Its code is `asset-missing`, `asset-limit`,
/// `asset-not-local`, `asset-too-small` or `asset-damaged`.
Diagnostic describeAssetProblem(const AssetProblem& problem);

} // namespace escarp
