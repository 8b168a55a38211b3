#include "app/localization/display_text.h"
#include "app/localization/localization.h"
#include "app/playtest/play_localization.h"
#include "app/playtest/skirmish_play.h"
#include "app/tools/entity_picking.h"
#include "core/analysis/footprints.h"
#include "core/analysis/sight.h"
#include "core/analysis/threat.h"
#include "core/edit/entity_kinds.h"
#include "core/edit/entity_search.h"
#include "core/model/object_queries.h"

// The part of `SkirmishPlay` that follows the pointer and marks the board.
namespace escarp {

int SkirmishPlay::unitUnder(const Pointer& pointer) const {
    const CellRect cells =
        findUnitPickCells(getCurrentLevel(), pointer.ray, pickSurface(getCurrentLevel(), pointer.ray));
    Units living;
    for (std::size_t unit = 0; unit < battle().combatants.size(); ++unit) {
        if (const playtest::CombatantState& combatant = battle().combatants[unit];
            combatant.isOnBoard() && cells.contains(combatant.place.cell())) {
            const UnitId number{std::to_string(unit)};
            living[number] = {number, roster().specs[unit].unit->type, {}, combatant.place};
        }
    }
    const Unit* const found = pickUnit(getCurrentLevel(), living, pointer.ray);
    return found != nullptr ? std::stoi(found->id.text) : playtest::invalidIndex;
}

std::vector<Reached> SkirmishPlay::stopsHitting(int target, int weapon) {
    std::vector<Reached> stops;
    if (weapon != playtest::invalidIndex && battle().combatants[target].isOnBoard() &&
        roster().specs[target].alliance != roster().specs[m_selected].alliance) {
        std::ranges::copy_if(m_stops, std::back_inserter(stops), [&](const Reached& stop) {
            return stop.band == 0 &&
                   m_queryCache.hits(m_selected, weapon, stop.place, target, battle().combatants[target].place);
        });
    }
    return stops;
}

QString SkirmishPlay::whyNoAttack(int target) {
    const std::vector<Item>& items = roster().specs[m_selected].items();
    for (int item = 0; item < std::ssize(items); ++item) {
        if (items[item].use == ItemUse::Weapon && !stopsHitting(target, item).empty()) {
            return tr("Out of range. Swap to %1 to attack").arg(toQString(items[item].name));
        }
    }
    return battle().combatants[m_selected].weapon == playtest::invalidIndex ? tr("No weapon to attack with")
                                                                            : tr("Out of range");
}

ObjectId SkirmishPlay::findObjectUnder(const Pointer& pointer) const {
    const Level& current = getCurrentLevel();
    const auto isInteractive = [&](const Entity& entity) {
        const auto* const object = castEntity<GameObject>(entity);
        const InteractionState state = object != nullptr ? getInteractionState(current, *object) : InteractionState();
        return state.kind != InteractionKind::None && state.holder.empty();
    };
    const std::vector<const Entity*> entities = battle().scenario
                                                    ? pickEntities(current, pointer.ray, limits::layers, isInteractive)
                                                    : std::vector<const Entity*>();
    return entities.empty() ? ObjectId() : ObjectId{entities.front()->getId()};
}

Result<std::vector<Reached>> SkirmishPlay::findInteractionStops(const ObjectId& object) {
    return playtest::checkInteraction(m_queryCache, battle(), m_selected, object)
        .and_then([&]() -> Result<std::vector<Reached>> {
            const int weapon = battle().combatants[m_selected].weapon;
            std::vector<Reached> stops;
            std::ranges::copy_if(m_stops, std::back_inserter(stops), [&](const Reached& stop) {
                return stop.band == 0 && playtest::reachesObject(m_queryCache, m_selected, weapon, stop.place, object);
            });
            if (stops.empty()) {
                return failure("out-of-reach", ESCARP_TR("\"%1\" is out of this unit's reach"), {object.text});
            }
            return stops;
        });
}

Place SkirmishPlay::chooseStop(std::span<const Reached> stops) const {
    return std::ranges::min(stops, {},
                            [&](const Reached& stop) { return std::pair(stop.place != m_lastStop, stop.cost); })
        .place;
}

void SkirmishPlay::aimAtUnit(int target, ToolPreview& toolPreview) {
    const int weapon = battle().combatants[m_selected].weapon;
    if (const std::vector<Reached> stops = stopsHitting(target, weapon); stops.empty()) {
        toolPreview.note = toSingleLine(whyNoAttack(target));
    } else {
        const Place from = chooseStop(stops);
        m_aim = {target, from, playtest::forecast(m_queryCache, battle(), m_selected, weapon, from, target)};
        m_way = m_queryCache.route(battle(), m_selected, from);
        toolPreview.note.clear();
    }
}

void SkirmishPlay::aimAtObject(const ObjectId& object, ToolPreview& toolPreview) {
    const InteractionState state = getInteractionState(getCurrentLevel(), getCurrentLevel().objects.at(object));
    const bool isDestination = m_way && m_way->steps.size() > 1;
    // An open door is only a tile to move to.
    if (state.isUsed && isDestination &&
        !hasUnclaimedContents(getCurrentLevel(), getCurrentLevel().objects.at(object))) {
        return;
    }
    const Result<std::vector<Reached>> stops = findInteractionStops(object);
    if (!stops) {
        toolPreview.note = toSingleLine(capitalised(messageOf(stops.error())));
        toolPreview.rejected = !isDestination;
    } else if (state.kind != InteractionKind::Collect) { // Moving there collects it.
        m_aimedObject = object;
        m_way = m_queryCache.route(battle(), m_selected, chooseStop(*stops));
        toolPreview.note = toSingleLine(PlayLocalization::describeInteraction(roster(), battle(), m_selected, object));
    }
}

ToolPreview SkirmishPlay::hover(const std::optional<Pointer>& pointer) {
    m_aim.reset();
    m_aimedObject = {};
    m_way.reset();
    m_queryCache.selectBoard(battle());
    ToolPreview toolPreview;
    const int unit = pointer ? unitUnder(*pointer) : playtest::invalidIndex;
    // The selected unit does not hide the village that it stands on.
    const ObjectId object =
        pointer && (unit == playtest::invalidIndex || unit == m_selected) ? findObjectUnder(*pointer) : ObjectId();
    if (unit != playtest::invalidIndex) {
        toolPreview = ToolPreview::on(battle().combatants[unit].place);
        toolPreview.note = toSingleLine(PlayLocalization::unitTitle(roster(), battle(), unit));
    } else if (const auto hit = pointer ? pickSurface(getCurrentLevel(), pointer->ray) : std::nullopt) {
        toolPreview = ToolPreview::on(hit->place);
        if (!object.empty()) {
            toolPreview.note = toSingleLine(PlayLocalization::describeObject(battle(), object));
        } else if (const int defence = playtest::defenceAt(getCurrentLevel(), hit->place); defence > 0) {
            toolPreview.note = tr("Defence %1").arg(defence);
        }
    }
    const std::optional<Place> previousStop = m_lastStop;
    if (commands() && unit != playtest::invalidIndex &&
        roster().specs[unit].alliance != roster().specs[m_selected].alliance) {
        aimAtUnit(unit, toolPreview);
    } else if (commands() && toolPreview.pointed) {
        if (const auto stop = std::ranges::find(m_stops, *toolPreview.pointed, &Reached::place);
            stop != m_stops.end()) {
            m_lastStop = stop->place;
            m_way = m_queryCache.route(battle(), m_selected, stop->place);
            toolPreview.note = stop->band > 0 ? tr("A dash ends its turn") : toolPreview.note;
        }
    }
    if (commands() && !object.empty() &&
        (unit == playtest::invalidIndex ||
         coversPlace(getCurrentLevel(), getCurrentLevel().objects.at(object), battle().combatants[unit].place))) {
        m_lastStop = previousStop;
        aimAtObject(object, toolPreview);
    }
    emit frameChanged();
    return toolPreview;
}

void SkirmishPlay::press(const Pointer& pointer) {
    if (m_showing) {
        endShow();
    }
    const ToolPreview toolPreview = hover(pointer);
    if (m_aim) {
        command({.unit = m_selected,
                 .to = m_aim->from,
                 .item = battle().combatants[m_selected].weapon,
                 .target = m_aim->target},
                true);
    } else if (!m_aimedObject.empty()) {
        command({.unit = m_selected, .to = m_way->steps.back().state.place, .object = m_aimedObject}, true);
    } else if (toolPreview.rejected) {
        emit rejected(toolPreview.note);
    } else if (m_way && m_way->steps.size() > 1) {
        command({.unit = m_selected, .to = m_way->steps.back().state.place}, false);
    } else {
        select(unitUnder(pointer));
    }
}

std::shared_ptr<const Overlay> SkirmishPlay::overlay() {
    Overlay marks;
    if (m_stops.empty()) {
        return std::make_shared<const Overlay>();
    }
    const playtest::CombatantSpec& spec = roster().specs[m_selected];
    const int weapon = battle().combatants[m_selected].weapon;
    marks.title = phrase("%1", {spec.getName()});
    const Overlay::Tint moves = marks.addTint(0x38b6ff, phrase(ESCARP_TR("Can move here")));
    const Overlay::Tint dashes =
        spec.type->bands.empty() ? 0 : marks.addTint(0xf5d94a, phrase(ESCARP_TR("Can dash here, and do no more")));
    const Overlay::Tint hits = marks.addTint(0xff5a4d, phrase(ESCARP_TR("Can hit this")));
    for (const Reached& stop : m_stops) {
        marks.tints[stop.place] = stop.band == 0 ? moves : dashes;
    }
    TargetTiles targetTiles(getCurrentLevel(), spec.unit->team);
    for (const Reached& stop : m_stops) {
        if (stop.band == 0 && weapon != playtest::invalidIndex) {
            const AttackRange range = spec.items()[weapon].range;
            forEachSurfaceIn(getCurrentLevel().board,
                             cellsInRange(getCurrentLevel(), *spec.type, range, stop.place.cell()), [&](Place place) {
                                 if (marks.tints.at(place) == 0 && targetTiles.contains(place) &&
                                     canHit(getCurrentLevel(), *spec.type, range, stop.place, place)) {
                                     marks.tints[place] = hits;
                                 }
                             });
        }
    }
    for (int unit = 0; unit < std::ssize(battle().combatants); ++unit) {
        if (const playtest::CombatantState& ally = battle().combatants[unit];
            ally.isOnBoard() && roster().specs[unit].alliance == spec.alliance) {
            forEachCoveredPlace(getCurrentLevel(), ally.place, roster().specs[unit].footprint, [&](Place place) {
                if (marks.tints.at(place) == hits) {
                    marks.tints[place] = 0;
                }
            });
        }
    }
    return std::make_shared<const Overlay>(std::move(marks));
}

} // namespace escarp
