#pragma once

#include "core/formats/json/json_writing.h"

// What the tiles and the step graphs of the game export write alike.
namespace escarp {

inline JsonLine placeObject(Place place) {
    return JsonLine().add("x", place.x).add("y", place.y).add("layer", place.layer);
}

/// Numbers values in the order in which they first come.
template <typename Value>
class FirstComeNumbers {
public:
    int of(const Value& value) {
        const auto [entry, isNew] = m_numbers.try_emplace(value, static_cast<int>(m_values.size()));
        if (isNew) {
            m_values.push_back(&entry->first);
        }
        return entry->second;
    }
    const std::vector<const Value*>& values() const { return m_values; }

private:
    std::map<Value, int> m_numbers;
    std::vector<const Value*> m_values;
};

} // namespace escarp
