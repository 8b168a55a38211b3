#pragma once

#include "core/model/entity_definition.h"
#include "core/model/level.h"

namespace escarp::test {

/// The first entity of `store` whose first place is `anchor`. Throws if there is none, which fails the test.
template <typename Value>
const Value& getAnchoredAt(const TypedEntityStore<Value>& store, Place anchor) {
    for (const Entity& entity : static_cast<const EntityStore&>(store)) {
        if (getEntityAnchor(entity) == anchor) {
            return entity.as<Value>();
        }
    }
    throw std::out_of_range(std::string("no ") + Value::typeId + " is anchored at " + anchor.toString());
}

/// The first region of `team`. Throws if there is none.
inline const Region& getRegionOfTeam(const Level& level, const std::string& team) {
    for (const auto& [id, region] : level.regions) {
        if (region.team.text == team) {
            return region;
        }
    }
    throw std::out_of_range("no region has the team " + team);
}

} // namespace escarp::test
