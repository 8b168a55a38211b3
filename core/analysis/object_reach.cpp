#include "core/analysis/object_reach.h"

#include "core/analysis/footprints.h"
#include "core/analysis/sight.h"
#include "core/model/object_queries.h"
#include "core/movement/neighbourhood.h"

namespace escarp {
namespace {

/// `contact` is one of the `getContactPlaces` of an object with `placement`.
bool canHitContactPlace(const ObjectEffectCache& effects, const UnitType& attacker, AttackRange range, Place position,
                        Place contact, Placement placement) {
    const Level& level = effects.getLevel();
    if (isAnyCoveredPlace(level, position, getFootprint(level, attacker),
                          [&](Place part) { return part == contact; })) {
        return range.least <= 1;
    }
    return (placement != Placement::Edge || !isMelee(range)) && canHit(effects, attacker, range, position, contact);
}

} // namespace

std::vector<Place> getContactPlaces(const Level& level, const GameObject& object) {
    std::vector<Place> places = getCoveredPlaces(level, object);
    if (object.placement == Placement::Edge) {
        const Place inner = places.front();
        places.push_back(surfaceLevelWith(level, inner, level.grid().neighbour(inner.cell(), object.side)));
    }
    std::erase_if(places, [&](Place place) { return !level.board.at(place).exists(); });
    return places;
}

bool canHitObject(const ObjectEffectCache& effects, const UnitType& attacker, AttackRange range, Place position,
                  const GameObject& object) {
    return std::ranges::any_of(getContactPlaces(effects.getLevel(), object), [&](Place contact) {
        return canHitContactPlace(effects, attacker, range, position, contact, object.placement);
    });
}

std::vector<Place> findInteractionPositions(const ObjectEffectCache& effects, const UnitType& type,
                                            const GameObject& object) {
    const Level& level = effects.getLevel();
    const ObjectType* const objectType = findObjectType(level, object);
    const InteractionKind kind = objectType != nullptr ? objectType->interaction.kind : InteractionKind::None;
    const int footprint = getFootprint(level, type);
    if (kind == InteractionKind::None) {
        return {};
    }
    if (kind == InteractionKind::Collect || kind == InteractionKind::Visit) {
        return findCoveringPositions(level, getCoveredPlaces(level, object), footprint);
    }
    std::vector<Place> positions;
    const std::vector<Place> contacts = getContactPlaces(level, object);
    for (const AttackRange range : kind == InteractionKind::Use ? std::vector{AttackRange{}} : attackRangesOf(type)) {
        for (const Place contact : contacts) {
            const CellRect cells =
                movement::grown({contact.cell(), contact.cell()}, range.most + footprint - 1, range.most);
            forEachSurfaceIn(level.board, cells, [&](Place position) {
                if (canHitContactPlace(effects, type, range, position, contact, object.placement)) {
                    positions.push_back(position);
                }
            });
        }
    }
    sortUnique(positions);
    return positions;
}

} // namespace escarp
