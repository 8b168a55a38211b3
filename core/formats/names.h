#pragma once

#include "core/model/enum_names.h"

#include <span>

namespace escarp {

template <typename Entries>
std::vector<std::string> idsOf(const Entries& entries) {
    std::vector<std::string> ids;
    std::ranges::transform(entries, std::back_inserter(ids), [](const auto& entry) { return entry.id.text; });
    return ids;
}

/// `a, b, c`
template <typename Words>
std::string commaList(const Words& words) {
    std::string list;
    for (const auto& word : words) {
        list.append(list.empty() ? "" : ", ").append(word);
    }
    return list;
}

} // namespace escarp
