#pragma once

#include "core/model/level.h"

#include <QString>

// Finding text and the usages of definitions and assets in one level. These may be called from any thread.
namespace escarp {

struct LevelMatch {
    QString text{};
    std::vector<Place> places{}; ///< The anchor of `entity`, or some of the matching tiles. Empty for a setting.
    EntityReference entity{};
    int count = 1; ///< Of the tiles that it stands for.
};
using LevelMatches = std::vector<LevelMatch>;

/// The tiles, entities, events and waves that use a terrain or a movement, unit, entity or prop type.
LevelMatches findUsages(const Level& level, RuleKind kind, const std::string& id);
/// Those that are drawn with the image or model at the absolute `path`.
LevelMatches findAssetUsages(const Level& level, const std::string& path);
/// The entities, events, terrains in use and property values that contain `text`, in any letter case.
LevelMatches findText(const Level& level, const QString& text);
LevelMatches findNotes(const Level& level);

} // namespace escarp
