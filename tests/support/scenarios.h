#pragma once

#include "core/model/object_queries.h"

/// Short ways to write the objects and events of a test's level.
namespace escarp::test {

inline EntityReference objectRef(std::string id) {
    return EntityReference::to<GameObject>({std::move(id)});
}
inline EntityReference unitRef(std::string id) {
    return EntityReference::to<Unit>({std::move(id)});
}

inline EntityReference placeObject(Level& level, const std::string& id, const std::string& type, Place place,
                                   Properties properties = {}) {
    level.objects.setEntity(
        Entity::from(GameObject{.id = {id}, .type = {type}, .places = {place}, .properties = std::move(properties)}));
    return objectRef(id);
}

/// `places` is sorted.
inline EntityReference placeRegion(Level& level, const std::string& id, std::vector<Place> places) {
    level.regions[{id}] = {.id = {id}, .name = id, .places = std::move(places)};
    return EntityReference::to<Region>({id});
}

inline void appendEvent(Level& level, std::string id, Trigger trigger, std::vector<EventAction> actions,
                        bool repeats = false) {
    level.settings.scenario.events.push_back({{std::move(id)}, std::move(trigger), std::move(actions), repeats});
}

/// Two repeating events that close `door` when it opens, and open it when it closes.
inline void appendEventCycle(Level& level, const EntityReference& door) {
    for (const bool isOpen : {true, false}) {
        appendEvent(level, isOpen ? "close" : "reopen",
                    {.kind = TriggerKind::Change, .target = door, .key = "open", .value = isOpen},
                    {{.target = door, .key = "open", .value = !isOpen}}, true);
    }
}

inline bool isObjectUsed(const Level& level, const std::string& id) {
    return getInteractionState(level, level.objects.at({id})).isUsed;
}

/// Empty if the object lies on the board.
inline std::string getHolderId(const Level& level, const std::string& id) {
    return getInteractionState(level, level.objects.at({id})).holder.id;
}

} // namespace escarp::test
