#pragma once

#include "core/model/level.h"

/// An object together with its type: its resolved values, the tiles that it covers, and its state in play.
namespace escarp {

struct ArtSubject;

/// Null if the rules lack the type. Such an object has no effect and no interaction.
const ObjectType* findObjectType(const Level& level, const GameObject& object);
/// Null if `reference` names no object of `level`.
const GameObject* findObject(const Level& level, const EntityReference& reference);
/// As `resolveProperty`, with the declarations of the object's type.
PropertyValue resolveProperty(const Level& level, const GameObject& object, const std::string& key);

/// The object's own sprite if the rules have it, and otherwise that of its type.
ArtSubject getSpriteSubject(const Level& level, const GameObject& object);

/// Cells a side. 1 unless the object is on a tile of a square grid.
int getFootprint(const Level& level, const GameObject& object);
/// The tiles under its footprint, the tile whose edge it is on, its area, or its stops.
std::vector<Place> getCoveredPlaces(const Level& level, const GameObject& object);
bool coversPlace(const Level& level, const GameObject& object, Place place);
/// Sorted by id: every object that covers a cell of `cells` or is on an edge of one, and perhaps others nearby.
std::vector<const GameObject*> findObjectsNear(const Level& level, CellRect cells);
/// Those for which `coversPlace` holds, sorted by id.
std::vector<const GameObject*> findObjectsAt(const Level& level, Place place);

/// The effect whose condition holds. Null if there is none, or if the object has a holder.
const ObjectEffect* findActiveEffect(const Level& level, const GameObject& object);

/// The values of the properties that the type's `Interaction` names.
struct InteractionState {
    InteractionKind kind = InteractionKind::None;
    bool isUsed = false;
    bool isSealed = false;
    EntityReference lock{};
    EntityReference holder{};
    std::vector<EntityReference> targets{};
    int health = 1;
};
InteractionState getInteractionState(const Level& level, const GameObject& object);

} // namespace escarp
