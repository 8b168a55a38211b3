#pragma once

#include "core/base/cost.h"
#include "core/base/ids.h"

#include <map>
#include <optional>

namespace escarp {

enum class Access : std::uint8_t { Open, PassOnly, Closed };

/// What it takes one movement type to enter a tile or cross a wall.
struct TraversalRule {
    Cost cost = Cost::points(1);
    Access access = Access::Open;

    bool operator==(const TraversalRule&) const = default;
};

/// Replaces the parts of a passage that it names.
struct TraversalOverride {
    std::optional<Cost> cost{};
    std::optional<Access> access{};

    bool empty() const { return !cost && !access; }
    TraversalRule over(TraversalRule base) const { return {cost.value_or(base.cost), access.value_or(base.access)}; }
    auto operator<=>(const TraversalOverride&) const = default;
};

/// Passages by movement type. Terrains, tiles and walls each lay one over their own default.
struct TraversalTable {
    TraversalOverride everyone{};
    std::map<MovementTypeId, TraversalOverride> byType{}; ///< Wins over `everyone`. Holds no empty entry.

    bool empty() const { return everyone.empty() && byType.empty(); }
    TraversalRule over(TraversalRule base, const MovementTypeId& type) const;
    /// The entry of `type`, with `everyone` filling in what it leaves open.
    TraversalOverride resolveEntry(const MovementTypeId& type) const;

    /// In these two, the empty id stands for `everyone`.
    TraversalOverride entry(const MovementTypeId& type) const;
    void setEntry(const MovementTypeId& type, TraversalOverride value);

    auto operator<=>(const TraversalTable&) const = default;
};

} // namespace escarp
