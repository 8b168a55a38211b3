#pragma once

#include <map>
#include <memory>
#include <vector>

namespace escarp {

/// Gives equal values equal keys. Key 0 is the default value. Keys are never withdrawn, so undo can keep them.
/// Copies share their entries until one of them adds a value.
template <typename Value>
class InternTable {
public:
    InternTable() { keyOf(Value{}); }

    std::size_t size() const { return m_entries->values.size(); }
    /// Valid until the next `keyOf`.
    const Value& operator[](std::size_t key) const { return m_entries->values[key]; }

    std::size_t keyOf(const Value& value) {
        if (const auto found = m_entries->keys.find(value); found != m_entries->keys.end()) {
            return found->second;
        }
        if (m_entries.use_count() > 1) {
            m_entries = std::make_shared<Entries>(*m_entries);
        }
        m_entries->keys.emplace(value, size());
        m_entries->values.push_back(value);
        return size() - 1;
    }

private:
    struct Entries {
        std::vector<Value> values;
        std::map<Value, std::size_t> keys;
    };
    std::shared_ptr<Entries> m_entries = std::make_shared<Entries>();
};

} // namespace escarp
