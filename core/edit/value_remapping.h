#pragma once

#include "core/edit/transaction.h"
#include "core/model/entity_references.h"

/// Applies one change to property values wherever a level has them.
namespace escarp {

using ValueModifier = std::function<void(PropertyValue&)>;

/// Modifies the values of the level's own properties, of its events, and of its tiles. The board is visited only if a
/// tile detail has a value that `modify` changes.
void modifyValuesOutsideEntities(Transaction& edit, const ValueModifier& modify);

/// Applies `mapping` to every position value in the level. It changes no position other than `sources`.
void remapAllPositionValues(Transaction& edit, std::span<const Place> sources, const PositionMapping& mapping);
/// Unsets every position value that is within `oldBounds` and outside `newBounds`. Such an item leaves its list.
void cropPositionValues(Transaction& edit, CellRect oldBounds, CellRect newBounds);

/// Makes every reference to a key of `replacements` name its value, or removes it if that is empty. No value
/// is also a key.
void replaceEntityReferences(Transaction& edit, const std::map<EntityReference, std::string>& replacements);

} // namespace escarp
