#pragma once

#include "core/model/level.h"

namespace escarp {

/// Addresses a value of a level by member names and ids: `rules`, `terrains`, `grass`, `name`. The first element is
/// `tiles`, `settings`, `rules`, `art` or the id of an entity store. An empty path addresses the whole level.
using ValuePath = std::vector<std::string>;

/// A set of values of a level.
struct LevelPart {
    std::vector<ValuePath> paths{};
    /// Sorted. The cells that the paths `tiles` and `art`, `layers`, ID, `tiles` address.
    std::vector<Place> places{};

    auto operator<=>(const LevelPart&) const = default;
};

enum class ConflictKind : std::uint8_t {
    Edit,     ///< The two sides gave one value different contents.
    Deletion, ///< One side deleted what the other edited or started to use.
    Overlap,  ///< The two sides put different units on one tile.
    Invalid,  ///< The changes of the two sides together fail validation.
};

/// The level holds our version of `part`, and `ConflictSet::theirs` holds theirs.
struct MergeConflict {
    LevelPart part{};
    ConflictKind kind = ConflictKind::Edit;

    auto operator<=>(const MergeConflict&) const = default;
};

/// The unresolved conflicts of one merge.
struct ConflictSet {
    std::vector<MergeConflict> conflicts{}; ///< Sorted, and never empty.
    /// A valid level with their version of each conflict's part and little else. It has no conflicts of its own.
    Level theirs{};

    bool operator==(const ConflictSet&) const = default;
};

/// `LevelSettings::conflicts`, and `Rules::conflicts` after a merge of rules files.
struct MergeConflicts {
    std::vector<ConflictSet> sets{};

    std::size_t getCount() const {
        std::size_t count = 0;
        for (const ConflictSet& set : sets) {
            count += set.conflicts.size();
        }
        return count;
    }
    bool operator==(const MergeConflicts&) const = default;
};

/// The unresolved conflicts of `level` and of its rules.
inline std::size_t countConflicts(const Level& level) {
    return level.settings.conflicts->getCount() + level.rules.conflicts->getCount();
}

} // namespace escarp
