#pragma once

#include "core/model/change_set.h"
#include "core/model/level.h"

namespace escarp {

/// Where two boards differ, chunk by chunk. One began as a copy of the other, so only the chunks that they no longer
/// share are compared. The search stops once it has found `enough`.
std::vector<Place> changedPlaces(const Board& before, const Board& after, std::size_t enough = SIZE_MAX);

/// The entities of every type that differ, by type and then by id.
std::vector<EntityChange> diffEntities(const Level& before, const Level& after);

/// The values that an edit replaced. Swapping them with the level's undoes the edit, and swapping again redoes it.
class Patch {
public:
    /// What `before` has where `after`, which began as a copy of it, differs.
    static Patch between(const Level& before, const Level& after);

    bool empty() const;
    /// What a swap touches.
    ChangeSet changes() const;
    ChangeSet swapWith(Level& level);

private:
    std::vector<std::pair<Place, Tile>> m_tiles;
    std::optional<Board> m_board;         ///< In place of more tiles than are listed, so that undo does not visit them.
    std::vector<EntityChange> m_entities; ///< `before` is what a swap puts into the level.
    std::optional<Rules> m_rules;
    std::optional<LevelSettings> m_settings;
    std::optional<SharedArt<LevelArt>> m_art; ///< Whole, since it shares the chunks that did not change.
    ChangeSet m_parts;                        ///< Where the rules, the settings and the art differ.
};

} // namespace escarp
