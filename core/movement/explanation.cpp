#include "core/movement/explanation.h"

#include "core/movement/barrier_text.h"
#include "core/movement/barriers.h"

namespace escarp::movement {
namespace {

template <typename List, typename IdType>
std::string getDisplayName(const List& list, const IdType& id) {
    const auto* const entry = findById(list, id);
    return entry != nullptr && !entry->name.empty() ? entry->name : id.text;
}

Diagnostic explainProp(const PropType& prop) {
    // The default names have whole sentences, which other languages inflect.
    constexpr std::array messages{ESCARP_TR("blocked by a tree"), ESCARP_TR("blocked by a rock"),
                                  ESCARP_TR("blocked by a crate")};
    for (std::size_t index = 0; index < messages.size(); ++index) {
        if (prop.name == getDefaultPropTypes()[index].name) {
            return {"prop", messages[index]};
        }
    }
    return {"prop", ESCARP_TR("blocked by %l1"), {prop.name}};
}

Diagnostic explainGround(const Level& level, const UnitType& type, const StepRejection& rejection) {
    const Tile tile = level.board.at(rejection.at);
    const TileDetail& detail = level.board.detail(tile);
    const std::string terrain = getDisplayName(level.rules.terrains, level.board.terrainId(tile.terrain));
    const bool overridden = detail.overrides.entry({}).access || detail.overrides.entry(type.movementType).access;
    const PropType* const prop = level.rules.resolvePropType(detail.prop);
    if (rejection.reason == RejectionReason::PassOnly) {
        const bool isPropPassOnly =
            prop != nullptr && prop->traversal.over({}, type.movementType).access == Access::PassOnly;
        return overridden || isPropPassOnly ? Diagnostic{"pass-only", ESCARP_TR("cannot stop on this tile")}
                                            : Diagnostic{"pass-only", ESCARP_TR("cannot stop on %l1"), {terrain}};
    }
    if (overridden) {
        return {"closed", ESCARP_TR("this tile is impassable")};
    }
    if (prop != nullptr && prop->traversal.over({}, type.movementType).access == Access::Closed) {
        return explainProp(*prop);
    }
    return level.terrainOf(tile) != nullptr ? Diagnostic{"closed", ESCARP_TR("%l1 is impassable"), {terrain}}
                                            : Diagnostic{"unknown-terrain", ESCARP_TR("unknown terrain %1"), {terrain}};
}

} // namespace

Diagnostic explain(const StepRule& rule, const OccupancyFilter& occupancyFilter, const StepRejection& rejection) {
    const UnitType& type = rule.type();
    if (const GameObject* const object = findRejectingObject(rule, rejection)) {
        return rejection.reason == RejectionReason::PassOnly
                   ? Diagnostic{"pass-only", ESCARP_TR("cannot stop on the %l1 \"%2\""),
                                getObjectArguments(rule.level(), *object)}
                   : describeBarrier(rule.level(), *object, occupancyFilter.getTeam());
    }
    // A name is a proper noun, so it takes no article and keeps its capitals.
    const auto explainUnit = [&](const char* code, const Unit* unit, const char* byType, const char* byName) {
        return Diagnostic{code, unit->name.empty() ? byType : byName, {getUnitName(rule.level(), *unit)}};
    };
    const std::string steps = Cost{rejection.halfSteps * Cost::perPoint / 2}.toString();
    const Presence presence = occupancyFilter.at(rejection.at);
    switch (rejection.reason) {
    case RejectionReason::Closed:
    case RejectionReason::PassOnly:
        return explainGround(rule.level(), type, rejection);
    case RejectionReason::Headroom:
        return {"headroom", ESCARP_TR("no headroom")};
    case RejectionReason::Uneven:
        return {"uneven", ESCARP_TR("too uneven for its size")};
    case RejectionReason::Climb:
        return {"climb", ESCARP_TR("climb %1, limit %2"), {steps, std::to_string(*type.climb)}};
    case RejectionReason::Drop:
        return {"drop", ESCARP_TR("drop %1, limit %2"), {steps, std::to_string(*type.drop)}};
    case RejectionReason::UpwardLeap:
        return {"leap-up", ESCARP_TR("cannot leap upwards")};
    case RejectionReason::Wall:
        return {"wall", ESCARP_TR("wall in the way")};
    case RejectionReason::Corner:
        return {"corner", ESCARP_TR("cannot cut the corner")};
    case RejectionReason::Occupied:
        return explainUnit("occupied", presence.occupant, ESCARP_TR("occupied by the %l1"),
                           ESCARP_TR("occupied by %1"));
    case RejectionReason::Blocked:
        return explainUnit("blocked", presence.blocker, ESCARP_TR("blocked by the %l1"), ESCARP_TR("blocked by %1"));
    case RejectionReason::Zone:
        return presence.guard != nullptr ? explainUnit("zone", presence.guard, ESCARP_TR("zone of control of the %l1"),
                                                       ESCARP_TR("zone of control of %1"))
                                         : Diagnostic{"zone", ESCARP_TR("stopped by a zone of control")};
    case RejectionReason::Hole:
    case RejectionReason::None:
        break;
    }
    return {"hole", ESCARP_TR("no ground")};
}

Diagnostic explainCost(Cost cost, Cost left, bool atLeast) {
    const int decimals = cost.toString(2) == left.toString(2) ? 6 : 2;
    return {"cost",
            atLeast ? ESCARP_TR("costs at least %1, has %2") : ESCARP_TR("costs %1, has %2"),
            {cost.toString(decimals), left.toString(decimals)}};
}

Diagnostic explainGap(int cells, int limit) {
    return {"gap", ESCARP_TR("gap %1, limit %2"), {std::to_string(cells), std::to_string(limit)}};
}

} // namespace escarp::movement
