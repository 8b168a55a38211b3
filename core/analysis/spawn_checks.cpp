#include "core/analysis/checks.h"
#include "core/analysis/footprints.h"
#include "core/movement/barrier_text.h"
#include "core/movement/navigator.h"
#include "core/scenario/scenario_state.h"

namespace escarp {

std::vector<Place> findEventChangedPlaces(const Level& level) {
    std::set<EntityReference> targets;
    for (const ScenarioEvent& event : level.settings.scenario.events) {
        for (const EventAction& action : event.actions) {
            if (action.kind == ActionKind::ChangeTiles) {
                targets.insert(action.target);
            }
        }
    }
    std::vector<Place> places;
    for (const EntityReference& target : targets) {
        places.append_range(getTargetPlaces(level, target));
    }
    sortUnique(places);
    return places;
}

void checkSpawns(const CheckContext& context, const EffectSelector& selector, Problems& problems) {
    const Level& level = context.level;
    if (std::ranges::all_of(level.units, [](const auto& entry) { return entry.second.isOnBoard(); })) {
        return;
    }
    const std::vector<Place> changedPlaces = findEventChangedPlaces(level);
    std::map<UnitTypeId, Navigator> navigators;
    std::map<std::tuple<std::string, int, Place>, const Unit*> arrivals; // By group, turn and covered tile.
    for (const auto& [id, unit] : level.units) {
        const UnitType* const type = findById(level.rules.unitTypes, unit.type);
        if (unit.isOnBoard() || type == nullptr || context.progress.cancelled()) {
            continue;
        }
        std::optional<Diagnostic> cause;
        bool mayChange = false;
        forEachCoveredPlace(level, unit.place, getFootprint(level, *type), [&](Place place) {
            mayChange = mayChange || std::ranges::binary_search(changedPlaces, place);
            const Unit* const first =
                arrivals.try_emplace({unit.group, unit.group.empty() ? unit.arrivalTurn : 0, place}, &unit)
                    .first->second;
            const Unit* const occupant = context.occupancy.unitAt(place);
            const auto occupantType = occupant != nullptr ? level.resolveUnitType(*occupant) : std::nullopt;
            if (first != &unit) {
                cause = phrase(ESCARP_TR("%1 arrives there at the same time"), {getUnitName(level, *first)});
            } else if (occupantType && (occupant->orders == Orders::Hold || occupantType->move == Cost{})) {
                cause = phrase(ESCARP_TR("%1 stands there and does not move"), {getUnitName(level, *occupant)});
            }
        });
        const auto stands =
            navigators.try_emplace(type->id, level, *type, selector).first->second.canStand({{unit.place}, unit.team});
        const bool isClosed = !stands && (!mayChange || !level.board.at(unit.place).exists());
        if (isClosed || cause) {
            problems.push_back(
                problemAt(unit.place, isClosed ? Severity::Error : Severity::Warning,
                          {"blocked-spawn", ESCARP_TR("%1 cannot arrive here"), {getUnitName(level, unit)}}));
            problems.back().cause = isClosed ? stands.error() : *cause;
            problems.back().subject = id.text;
        }
    }
}

} // namespace escarp
