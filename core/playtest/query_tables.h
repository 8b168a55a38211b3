#pragma once

#include "core/playtest/graph_search.h"

#include <memory_resource>

/// The entries of a `BattleQueryCache`. Battles are bound by cache misses on these, so they are kept small.
namespace escarp::playtest {

/// A monotonic allocator for values that need no destructor. Consecutive allocations are adjacent.
class TableArena {
public:
    template <typename Value>
    std::span<Value> allocate(std::size_t count) {
        static_assert(std::is_trivially_destructible_v<Value>);
        Value* const values = std::pmr::polymorphic_allocator<Value>(&m_resource).allocate(count);
        std::uninitialized_value_construct_n(values, count);
        m_byteCount += count * sizeof(Value);
        return {values, count};
    }
    void clear() {
        m_resource.release();
        m_byteCount = 0;
    }
    std::size_t getByteCount() const { return m_byteCount; }

private:
    std::pmr::monotonic_buffer_resource m_resource;
    std::size_t m_byteCount = 0;
};

/// A position on which a unit can end this turn's move.
struct Stop {
    Place place{};
    Node node = 0;
    Cost cost{};
    int band = 0; ///< As in `Reached`.
};

/// By stop: the cost from there to the nearest target. A cost that exceeds the first stop's may be too high, up to
/// `unreachedCost`.
using StopCosts = std::vector<Cost>;

inline bool hasPath(const StopCosts& costs) {
    return costs.front() != unreachedCost;
}

/// The positions from which one weapon hits a target at one position.
struct FiringSpots {
    std::span<const Node> nodes{}; ///< Sorted by place.
    /// By node: the `CostTable` index of the cost to the nearest of them on an empty board. Empty until it is due.
    std::span<const std::uint16_t> costField{};
    int searchCount = 0; ///< Of the searches that `costField` would have replaced.
};

/// What a unit can do from one position, on an empty board.
struct Reach {
    CellRect movementBounds{}; ///< Holds every position that it can enter, dashing too.
    CellRect threatBounds{};   ///< Holds the position of every unit that it can hit after a move without a dash.
    /// For each surface of `threatBounds`: whether it is a stop, and two bits for each footprint of a target.
    std::span<std::uint8_t> flags{};
    std::span<const GraphSearch::Label> labels{}; ///< The start first, and those of a dash last.
    std::size_t moveLabelCount = 0;               ///< Of the labels within the ordinary move.

    static constexpr unsigned stopBit = 1;
    static constexpr unsigned getKnownBit(int footprint) { return 1U << (2 * footprint - 1); }
    static constexpr unsigned getThreatBit(int footprint) { return 1U << (2 * footprint); }
    std::uint8_t& getFlags(Place place) const {
        const std::size_t row = std::size_t{1} * place.layer * threatBounds.height() + place.y - threatBounds.min.y;
        return flags[row * threatBounds.width() + place.x - threatBounds.min.x];
    }
    /// Whether `predicate(Node)` is true for one of the stops after which the unit can still attack.
    template <typename Predicate>
    bool hasStop(const Predicate& predicate) const {
        return std::ranges::any_of(labels.first(moveLabelCount),
                                   [&](GraphSearch::Label label) { return label.isStop && predicate(label.node); });
    }
};

/// An enemy that may be able to move, as far as its orders allow, and hit a unit in one turn.
struct Threat {
    int enemy = invalidIndex;
    const Reach* reach = nullptr;
    bool staysInObjective = false;
};

} // namespace escarp::playtest
