#include "core/edit/list_merge.h"

#include <list>
#include <map>
#include <set>

namespace escarp {

void makeKeysUnique(ListKeys& keys) {
    std::map<std::string, int> counts;
    for (std::string& key : keys) {
        if (const int count = ++counts[key]; count > 1) {
            key += '\n' + std::to_string(count);
        }
    }
}

bool hasSameOrder(const ListKeys& first, const ListKeys& second) {
    const auto keepCommonKeys = [](ListKeys keys, const ListKeys& other) {
        const std::set<std::string_view> otherKeys(other.begin(), other.end());
        std::erase_if(keys, [&](const std::string& key) { return !otherKeys.contains(key); });
        return keys;
    };
    return keepCommonKeys(first, second) == keepCommonKeys(second, first);
}

ListKeys interleaveKeys(const ListKeys& primary, const ListKeys& secondary) {
    std::list<std::string> merged;
    std::map<std::string_view, std::list<std::string>::iterator> positions;
    for (const std::string& key : primary) {
        positions[key] = merged.insert(merged.end(), key);
    }
    auto next = merged.begin();
    for (const std::string& key : secondary) {
        const auto found = positions.find(key);
        next = std::next(found != positions.end() ? found->second : merged.insert(next, key));
    }
    return {merged.begin(), merged.end()};
}

} // namespace escarp
