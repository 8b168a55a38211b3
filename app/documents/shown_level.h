#pragma once

#include "core/model/change_set.h"
#include "core/model/level.h"

namespace escarp {

/// What can put a level of its own in the viewport. A later source hides an earlier one.
enum class LevelSource : std::uint8_t { Preview, Review, Playtest };

/// The levels that replace the document's in the viewport. Each began as a copy of the document's level, so comparing
/// two visits only what they no longer share.
class ShownLevel {
public:
    /// That of the last source that has one, or else `documentLevel`.
    const Level& getLevel(const Level& documentLevel) const;
    bool isOverridden() const;
    /// Sets or removes the level of `source`. Returns what that changes in the result of `getLevel`.
    ChangeSet setOverride(LevelSource source, std::optional<Level> level, const Level& documentLevel);

private:
    std::array<std::optional<Level>, 3> m_overrides;
};

} // namespace escarp
