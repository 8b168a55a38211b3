#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace escarp {

using ListKeys = std::vector<std::string>;

/// Appends a number to each repeated key.
void makeKeysUnique(ListKeys& keys);

/// Whether the keys that both lists have are in the same order in each.
bool hasSameOrder(const ListKeys& first, const ListKeys& second);

/// The keys of `primary` in their order, with each key that only `secondary` has after its predecessor there.
ListKeys interleaveKeys(const ListKeys& primary, const ListKeys& secondary);

/// The smallest range of a base list, from `begin` to `end`, that one side replaced, and its replacement.
template <typename Value>
struct ListEdit {
    ListEdit(std::span<const Value> base, std::span<const Value> side)
        : begin(static_cast<std::size_t>(std::ranges::mismatch(base, side).in1 - base.begin())), end(base.size()),
          replacement(side.subspan(begin)) {
        for (; end > begin && !replacement.empty() && base[end - 1] == replacement.back(); --end) {
            replacement = replacement.first(replacement.size() - 1);
        }
    }

    std::size_t begin;
    std::size_t end;
    std::span<const Value> replacement;
};

/// `base` with both edits. None unless `first` ends before `second` begins.
template <typename Value>
std::optional<std::vector<Value>> applyListEdits(std::span<const Value> base, const ListEdit<Value>& first,
                                                 const ListEdit<Value>& second) {
    if (first.end > second.begin) {
        return std::nullopt;
    }
    std::vector<Value> merged;
    for (const std::span<const Value> part :
         {base.first(first.begin), first.replacement, base.subspan(first.end, second.begin - first.end),
          second.replacement, base.subspan(second.end)}) {
        merged.insert(merged.end(), part.begin(), part.end());
    }
    return merged;
}

} // namespace escarp
