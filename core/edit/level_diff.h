#pragma once

#include "core/model/merge_conflicts.h"

namespace escarp {

/// A text is unset where that version lacks the value.
struct FieldChange {
    std::string name{}; ///< The path within the change's subject, joined with dots: `properties.open`. May be empty.
    std::optional<std::string> before{};
    std::optional<std::string> after{};

    bool operator==(const FieldChange&) const = default;
};

enum class ChangeKind : std::uint8_t { Added, Removed, Modified };

/// One entity, one group of adjacent tiles or art cells, or one rule or setting. `copyPart` reverts it.
struct LevelChange {
    LevelPart part{}; ///< It has one path.
    ChangeKind kind = ChangeKind::Modified;
    Diagnostic subject{}; ///< `3 tiles at 4,2`, `Terrain "grass"`
    std::vector<FieldChange> fields{};
    EntityReference entity{};
    std::vector<Place> entityPlaces{}; ///< Those of the later version first.

    /// Where it is on the board. Empty for a rule or a setting.
    const std::vector<Place>& getPlaces() const { return entity.empty() ? part.places : entityPlaces; }
};

constexpr std::string_view tilesKey = "tiles";

/// Entities, then tiles, art, settings and rules. Compares contents, and ignores unresolved conflicts.
std::vector<LevelChange> diffLevels(const Level& before, const Level& after);
/// The same for the values of `part`.
std::vector<LevelChange> diffPart(const Level& before, const Level& after, const LevelPart& part);

/// The first few fields on one line: `terrain: grass → water; height: 0 → 2`, or `terrain: grass` for an addition or
/// a removal.
std::string formatFieldChanges(const LevelChange& change);

} // namespace escarp
