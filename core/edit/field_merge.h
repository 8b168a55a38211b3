#pragma once

#include "core/model/merge_conflicts.h"

#include <span>

/// One traversal of the model's structs, which merges, compares or copies them member by member.
namespace escarp {

/// The text of a value that has no short form, or that varies over a group of cells.
constexpr std::string_view elidedValue = "…";
/// Appended to the path of a list, it addresses the order of the entries.
constexpr std::string_view orderKey = "(order)";

/// A value on which the two sides disagree. A text is unset if that side lacks the list or map entry.
struct FieldDifference {
    ValuePath path{};
    std::optional<std::string> ours{};
    std::optional<std::string> theirs{};
    std::vector<Place> places{}; ///< Sorted. Set only for the cells of an art layer.
};

struct FieldMergeOptions {
    ValuePath root{};                ///< The path of the value that is passed.
    Grid grid{};                     ///< For the names of sides.
    bool isTwoWay = false;           ///< The base is ignored, so every difference between the sides is reported.
    bool takesTheirs = false;        ///< Each reported value becomes theirs.
    ValuePath filter{};              ///< In a two-way pass, only values on this path are visited.
    std::span<const Place> places{}; ///< Sorted. If not empty, only these art cells are visited.
};

/// Applies the changes from `base` to `theirs` to `ours`, and returns the values that both sides changed differently.
/// `Value` is `Rules`, `LevelSettings`, `LevelArt`, `TileDetail` or a non-null `Entity`.
template <typename Value>
std::vector<FieldDifference> mergeFields(const Value& base, Value& ours, const Value& theirs,
                                         FieldMergeOptions options);

template <typename Value>
std::vector<FieldDifference> compareFields(Value ours, const Value& theirs, FieldMergeOptions options) {
    options.isTwoWay = true;
    return mergeFields(theirs, ours, theirs, std::move(options));
}

/// `target` with the value that `source` has at `path`. If only one of them has the list entry that contains the value,
/// the entry is added or removed whole.
template <typename Value>
Value copyField(Value target, const Value& source, const ValuePath& path, std::span<const Place> places = {}) {
    const std::ptrdiff_t rootSize = std::is_same_v<Value, Entity> ? 2 : 1;
    mergeFields(source, target, source, {{path.begin(), path.begin() + rootSize}, {}, true, true, path, places});
    return target;
}

template <typename Value>
bool isSameValue(const Value& first, const Value& second) {
    return first == second;
}
inline bool isSameValue(PlanPoint first, PlanPoint second) {
    return first.x == second.x && first.y == second.y;
}

} // namespace escarp
