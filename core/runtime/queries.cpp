#include "core/runtime/queries.h"

#include "core/analysis/footprints.h"
#include "core/analysis/sight.h"

namespace escarp {
namespace {

/// Has the order of `Place`, in one comparison.
constexpr std::int64_t getSortKey(Place place) {
    constexpr std::int64_t span = 1 << 16;
    return (place.layer * span + place.y) * span + place.x;
}

UnitType resolveAttackerType(const Level& level, const ResolvedMover& attacker) {
    return attacker.unit != nullptr ? *level.resolveUnitType(*attacker.unit) : attacker.navigator.type();
}

} // namespace

void sortRange(std::vector<Reached>& range) {
    const auto arrivesEarlier = [](const Reached& first, const Reached& second) {
        return first.turn != second.turn ? first.turn < second.turn : first.cost.millionths < second.cost.millionths;
    };
    // A search usually settles tiles in this order already, which leaves only the short runs of ties to sort.
    if (!std::ranges::is_sorted(range, arrivesEarlier)) {
        std::ranges::sort(range, arrivesEarlier);
    }
    for (auto first = range.begin(); first != range.end();) {
        const auto last =
            std::find_if(first, range.end(), [&](const Reached& tile) { return arrivesEarlier(*first, tile); });
        std::sort(first, last, [](const Reached& one, const Reached& other) {
            return getSortKey(one.place) < getSortKey(other.place);
        });
        first = last;
    }
}

void removePassOnlyTiles(std::vector<Reached>& range) {
    std::erase_if(range, [](const Reached& tile) { return !tile.canStop; });
}

std::optional<Obstacle> explainUnreachable(Navigator& navigator, const Mover& mover, Place target) {
    std::optional<Obstacle> obstacle = navigator.whyNot(mover, target);
    if (obstacle && obstacle->reason.code != "entity") {
        if (std::optional<Barrier> barrier = navigator.findBarrier(mover, target)) {
            return std::move(barrier->obstacle);
        }
    }
    return obstacle;
}

std::vector<Place> findAttackableTiles(RuntimeLevel& level, const ResolvedMover& attacker, bool movesFirst) {
    const Mover& mover = attacker.mover;
    const std::vector<Reached> stops =
        movesFirst ? attacker.navigator.range(mover) : std::vector<Reached>{{mover.start.place}};
    TargetTiles& targetTiles = level.getTargetTiles(mover.team);
    std::vector<Place> places;
    findTargets(level.getEffects(), resolveAttackerType(level.getLevel(), attacker), stops)
        .forEach([&](Place place, bool /*isHit*/) {
            if (targetTiles.contains(place)) {
                places.push_back(place);
            }
        });
    sortUnique(places);
    return places;
}

bool canAttackTile(RuntimeLevel& level, const ResolvedMover& attacker, Place target) {
    const UnitType type = resolveAttackerType(level.getLevel(), attacker);
    return std::ranges::any_of(attackRangesOf(type), [&](AttackRange range) {
        return canHit(level.getEffects(), type, range, attacker.mover.start.place, target);
    });
}

bool canSeeTile(RuntimeLevel& level, const ResolvedMover& viewer, Place target, int radius) {
    const UnitType& type = viewer.navigator.type();
    const auto seesTarget = [&](Place part) {
        return attackDistance(level.getLevel(), part.cell(), target.cell()) <= radius &&
               canSee(level.getEffects(), type, part, target);
    };
    return isAnyCoveredPlace(level.getLevel(), viewer.mover.start.place, getFootprint(level.getLevel(), type),
                             seesTarget);
}

} // namespace escarp
