#pragma once

#include "core/base/ids.h"

#include <utility>

namespace escarp {

using EntityTypeId = Id<struct EntityTypeTag>;

/// Identifies one entity of a level: `unit`, `link`, `region`, `lane` or `entity`, and an id that is unique in that
/// store.
struct EntityReference {
    EntityTypeId type{};
    std::string id{};

    /// `Value` is the struct of the store: `EntityReference::to<Unit>(unitId)`.
    template <typename Value>
    static EntityReference to(decltype(Value::id) valueId) {
        return valueId.empty() ? EntityReference{} : EntityReference{{Value::typeId}, std::move(valueId.text)};
    }
    /// Empty if this refers to an entity of another store.
    template <typename Value>
    decltype(Value::id) getId() const {
        return {type.text == Value::typeId ? id : std::string()};
    }

    bool empty() const { return id.empty(); }
    auto operator<=>(const EntityReference&) const = default;
};

} // namespace escarp
