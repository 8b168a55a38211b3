#pragma once

#include "core/base/diagnostic.h"
#include "core/base/progress.h"
#include "core/model/level.h"
#include "core/model/model_art.h"

#include <QStringList>

namespace escarp {

struct KitImport {
    static constexpr int maxFileCount = 1024;
    static constexpr std::size_t maxTriangleCount = 4'000'000;

    std::string kit{};
    std::vector<ModelAsset> assets{}; ///< Fitted. Only those that were imported before have an id.
    std::vector<Diagnostic> errors{}; ///< One for each file that could not be read.
};

/// Whether `path` ends in `.glb` or `.gltf`.
bool isModelPath(const QString& path);

/// Reads and fits the models at `paths`, which are absolute paths of files, or of directories to search. They join a
/// kit of `existing`, and take its scale, if they share a texture with it or a directory with its tile pieces. A model
/// that `existing` has already keeps its fit and gets new bounds, unless `refits` is set.
KitImport readKit(const QStringList& paths, const ModelArt& existing, bool refits, WorkProgress& progress);

/// Adds or updates the assets of `imported`, and binds new ones by their names. Returns their ids.
std::vector<ModelId> addKit(Rules& rules, const Grid& grid, std::span<const Team> teams, const KitImport& imported);

} // namespace escarp
