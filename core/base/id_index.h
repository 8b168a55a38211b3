#pragma once

#include "core/base/ids.h"

#include <ranges>
#include <unordered_map>

namespace escarp {

/// `findById` in constant time, for a caller with a lookup for each entry. The list must not change while it is used.
template <typename Entry>
class IdIndex {
public:
    explicit IdIndex(const std::ranges::range auto& list) {
        for (const Entry& entry : list) {
            m_entries.emplace(entry.id.text, &entry);
        }
    }

    /// Null if no entry has `id`.
    const Entry* find(const decltype(Entry::id)& id) const {
        const auto found = m_entries.find(id.text);
        return found != m_entries.end() ? found->second : nullptr;
    }

private:
    std::unordered_map<std::string_view, const Entry*> m_entries;
};

} // namespace escarp
