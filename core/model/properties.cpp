#include "core/model/properties.h"

namespace escarp {

bool PropertyList::operator==(const PropertyList& other) const {
    return items == other.items;
}

std::partial_ordering PropertyList::operator<=>(const PropertyList& other) const {
    return items <=> other.items;
}

std::vector<EntityReference> getReferences(const PropertyValue& value) {
    std::vector<EntityReference> references;
    if (const auto* const reference = std::get_if<EntityReference>(&value)) {
        references.push_back(*reference);
    } else if (const auto* const list = std::get_if<PropertyList>(&value)) {
        for (const PropertyValue& item : list->items) {
            references.append_range(getReferences(item));
        }
    }
    return references;
}

void remapReferences(PropertyValue& value, const EntityMapping& mapping) {
    if (const auto* const reference = std::get_if<EntityReference>(&value)) {
        EntityReference mapped = mapping(*reference);
        value = mapped.empty() ? PropertyValue(std::monostate()) : PropertyValue(std::move(mapped));
    } else if (auto* const list = std::get_if<PropertyList>(&value)) {
        std::vector<PropertyValue> items;
        for (PropertyValue& item : list->items) {
            const bool wasReference = std::holds_alternative<EntityReference>(item);
            remapReferences(item, mapping);
            if (!wasReference || std::holds_alternative<EntityReference>(item)) {
                items.push_back(std::move(item));
            }
        }
        list->items = std::move(items);
    }
}

void remapReferences(Properties& properties, const EntityMapping& mapping) {
    for (auto& [key, value] : properties) {
        remapReferences(value, mapping);
    }
}

} // namespace escarp
