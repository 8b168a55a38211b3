#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace escarp::movement {

/// An insert-only hash map with open addressing, for lookups in inner loops. The key 0 is reserved.
class IntegerMap {
public:
    static constexpr std::uint32_t missing = UINT32_MAX;

    std::size_t size() const { return m_size; }
    /// The value of `key`, or `missing`.
    std::uint32_t find(std::uint64_t key) const { return m_entries[findIndex(key)].value; }
    /// Does nothing if the map contains `key`.
    void insert(std::uint64_t key, std::uint32_t value) {
        if (3 * m_size >= m_entries.size()) {
            --m_shift;
            for (const Entry& entry : std::exchange(m_entries, std::vector<Entry>(2 * m_entries.size()))) {
                m_entries[findIndex(entry.key)] = entry;
            }
        }
        if (Entry& entry = m_entries[findIndex(key)]; entry.key == 0) {
            entry = {key, value};
            ++m_size;
        }
    }

private:
    struct Entry {
        std::uint64_t key = 0;
        std::uint32_t value = missing;
    };
    static constexpr unsigned initialBitCount = 6;

    std::size_t findIndex(std::uint64_t key) const {
        auto index = static_cast<std::size_t>(key * 0x9e3779b97f4a7c15U >> m_shift);
        while (m_entries[index].key != key && m_entries[index].key != 0) {
            index = (index + 1) & (m_entries.size() - 1);
        }
        return index;
    }

    std::vector<Entry> m_entries = std::vector<Entry>(std::size_t{1} << initialBitCount);
    unsigned m_shift = 64 - initialBitCount;
    std::size_t m_size = 0;
};

} // namespace escarp::movement
