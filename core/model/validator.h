#pragma once

#include "core/model/level.h"

#include <set>

namespace escarp {

/// Checks the values of one entry after another, and keeps the first error.
class Validator {
public:
    /// `entry` becomes the location of the errors that follow.
    void enterEntry(std::string entry) { m_entry = std::move(entry); }
    Result<void> getResult() const { return m_result; }

    void addError(std::string code, std::string message, std::vector<std::string> arguments);
    void checkRange(std::string_view field, std::int64_t value, std::int64_t min, std::int64_t max);
    /// From 0.01 to `max`.
    void checkPositive(std::string_view field, double value, int max);
    /// From 0 to `max`.
    void checkNonNegative(std::string_view field, double value, int max);
    /// Enters `list` if `count` is more than `max`.
    void checkCount(std::string_view list, std::size_t count, int max);
    void checkCost(const std::string& field, Cost value, bool mayBeZero);
    void checkTraversal(const TraversalTable& table, bool mayBeFree);
    void checkProperties(const Properties& values);
    /// Numbers are finite, and positions within the coordinate limits.
    void checkValue(const std::string& key, const PropertyValue& value);
    void checkItems(const std::vector<Item>& items);
    /// Enters `list`. Each entry has an id, and no two have the same.
    template <typename Entries>
    void checkIds(const char* list, const Entries& entries) {
        enterEntry(list);
        std::set<std::string_view> seen;
        for (const auto& entry : entries) {
            if (entry.id.empty()) {
                addError("empty-id", ESCARP_TR("entry %1 has no id"), {std::to_string(seen.size() + 1)});
            } else if (!seen.insert(entry.id.text).second) {
                addError("duplicate-id", ESCARP_TR("the id \"%1\" is used twice"), {entry.id.text});
            }
        }
    }
    void checkPlace(Place value);

private:
    std::string m_entry;
    Result<void> m_result;
};

} // namespace escarp
