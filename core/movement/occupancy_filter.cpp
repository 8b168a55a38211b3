#include "core/movement/occupancy_filter.h"

#include "core/model/surface.h"
#include "core/movement/place_iteration.h"

#include <iterator>

namespace escarp::movement {

OccupancyFilter::OccupancyFilter(const StepRule& rule, const Mover& mover)
    : m_rule(&rule),
      m_meetsZones(!rule.type().ignoresZones && std::ranges::any_of(rule.level().rules.unitTypes, &UnitType::hasZone)) {
    setMover(mover);
}

void OccupancyFilter::setMover(const Mover& mover) {
    m_others = mover.others != nullptr ? *mover.others : Occupancy{};
    m_team = mover.team;
    m_self = mover.self;
}

bool OccupancyFilter::surrounds(const Mover& mover) const {
    if (mover.others == nullptr || mover.others->empty()) {
        return m_others.empty();
    }
    return m_others.sharesContents(*mover.others) && m_team == mover.team && m_self == mover.self;
}

bool OccupancyFilter::isAlly(const Unit& unit) const {
    return m_rule->level().settings.areAllies(unit.team, m_team);
}

bool OccupancyFilter::canPass(const Unit& unit) const {
    return isAlly(unit) ? m_rule->type().passesAllies : m_rule->type().passesEnemies;
}

bool OccupancyFilter::guards(const Unit& unit) const {
    if (!m_meetsZones || isAlly(unit)) {
        return false;
    }
    const UnitType* const type = findById(m_rule->level().rules.unitTypes, unit.type);
    return type != nullptr && type->hasZone;
}

std::vector<const Unit*> OccupancyFilter::unitsAt(Place place) const {
    std::vector<const Unit*> units;
    std::ranges::copy_if(m_others.unitsAt(place), std::back_inserter(units),
                         [&](const Unit* unit) { return !isSelf(*unit); });
    return units;
}

Presence OccupancyFilter::at(Place place) const {
    Presence presence;
    const auto findLast = [&](Place surface, const Unit*& last, const auto& matches) {
        const auto units = m_others.unitsAt(surface);
        const auto found = std::find_if(units.rbegin(), units.rend(),
                                        [&](const Unit* unit) { return !isSelf(*unit) && matches(*unit); });
        last = found != units.rend() ? *found : last;
    };
    forEachCoveredPlace(m_rule->level(), place, m_rule->footprint(), [&](Place covered) {
        findLast(covered, presence.occupant, [](const Unit&) { return true; });
        findLast(covered, presence.blocker, [&](const Unit& unit) { return blocksEntry(unit); });
        if (mayMeetZones()) {
            forEachPlaceBeside(m_rule->level(), covered, [&](Place beside) {
                findLast(beside, presence.guard, [&](const Unit& unit) { return guards(unit); });
            });
        }
    });
    return presence;
}

bool OccupancyFilter::isOccupied(Place place) const {
    bool hasOccupant = false;
    forEachCoveredPlace(m_rule->level(), place, m_rule->footprint(), [&](Place covered) {
        hasOccupant |= std::ranges::any_of(m_others.unitsAt(covered), [&](const Unit* unit) { return !isSelf(*unit); });
    });
    return hasOccupant;
}

StepRejection OccupancyFilter::rejection(Place place, const Presence& presence, bool canStopHere) const {
    if (presence.blocker != nullptr) {
        return {RejectionReason::Blocked, place};
    }
    // A zone would end the move where no move can end.
    const bool trapped = presence.guard != nullptr && (presence.occupant != nullptr || !canStopHere);
    return trapped && !m_rule->teleports() ? StepRejection{RejectionReason::Zone, place} : StepRejection{};
}

std::span<const Unit* const> OccupancyFilter::collectOthers(CellRect cells) {
    m_nearbyUnits.clear();
    m_others.collectDistinctUnits(grown(cells, limits::footprint, limits::footprint), m_nearbyUnits);
    std::erase_if(m_nearbyUnits, [&](const Unit* unit) { return isSelf(*unit); });
    return m_nearbyUnits;
}

// The transpose of `at`: each unit marks the surfaces that it covers and guards, which costs less than a lookup of
// every surface around every unit.
std::size_t OccupancyFilter::applyToPage(Place key, StepPage::Flags& flags) {
    const CellRect cells = StepPage::cellsOf(key);
    if (m_others.empty() || collectOthers(cells).empty()) {
        return 0;
    }
    const Level& level = m_rule->level();
    const int size = m_rule->footprint();
    const CellRect coveredCells = grown(cells, 0, size - 1);
    const int side = coveredCells.width();
    m_presences.resize(static_cast<std::size_t>(side) * side * (size == 1 ? 1 : limits::layers));
    const auto getPresence = [&](Place place) -> Presence& {
        return m_presences[((size == 1 ? 0 : place.layer * side) + place.y - cells.min.y) * side + place.x -
                           cells.min.x];
    };
    const auto mark = [&](Place place, const Unit* Presence::* role, const Unit* unit) {
        const bool isRead = size == 1 ? place.layer == key.layer : place.layer >= 0 && place.layer < limits::layers;
        if (isRead && coveredCells.contains(place.cell())) {
            Presence& presence = getPresence(place);
            if (presence.occupant == nullptr && presence.guard == nullptr) {
                m_markedPlaces.push_back(place);
            }
            presence.*role = unit;
        }
    };
    for (const Unit* const unit : m_nearbyUnits) {
        const bool isBlocker = blocksEntry(*unit);
        const bool isGuard = guards(*unit);
        forEachCoveredPlace(level, unit->place, getFootprint(*unit), [&](Place covered) {
            mark(covered, &Presence::occupant, unit);
            if (isBlocker) {
                mark(covered, &Presence::blocker, unit);
            }
            if (isGuard) {
                forEachPlaceBeside(level, covered, [&](Place beside) { mark(beside, &Presence::guard, unit); });
            }
        });
    }

    const StepPage::Flags groundFlags = flags;
    for (const Place marked : m_markedPlaces) {
        for (int part = 0; part < size * size; ++part) {
            const Place place{marked.x - part % size, marked.y - part / size, key.layer};
            if (!cells.contains(place.cell())) {
                continue;
            }
            Presence presence;
            forEachCoveredPlace(level, place, size, [&](Place covered) {
                for (const auto role : {&Presence::occupant, &Presence::blocker, &Presence::guard}) {
                    presence.*role = presence.*role != nullptr ? presence.*role : getPresence(covered).*role;
                }
            });
            const NodeFlags ground = groundFlags[StepPage::indexOf(place.cell())];
            flags[StepPage::indexOf(place.cell())] = {.surface = ground.surface,
                                                      .passable = ground.passable &&
                                                                  !rejection(place, presence, ground.canStop),
                                                      .canStop = ground.canStop && presence.occupant == nullptr,
                                                      .zone = presence.guard != nullptr};
        }
    }
    for (; !m_markedPlaces.empty(); m_markedPlaces.pop_back()) {
        getPresence(m_markedPlaces.back()) = {};
    }
    return m_nearbyUnits.size();
}

bool OccupancyFilter::blocksLeap(Place place, int leapHeight) const {
    const Level& level = m_rule->level();
    const Tile tile = level.board.at(place);
    return tile.exists() && std::ranges::any_of(m_others.unitsAt(place), [&](const Unit* unit) {
               const UnitType* const type = findById(level.rules.unitTypes, unit->type);
               const int bottom = middleOf(level, tile);
               const int top = bottom + 2 * (type != nullptr ? type->bodyHeight : 1);
               return !isSelf(*unit) && !canPass(*unit) && top > leapHeight &&
                      bottom < leapHeight + 2 * m_rule->type().bodyHeight;
           });
}

StepRejection OccupancyFilter::findLeapRejection(Place from, Place to, Side side) const {
    if (m_others.empty() || m_rule->type().leapStyle != LeapStyle::Horizontal) {
        return {};
    }
    const Level& level = m_rule->level();
    const int leapHeight = middleOf(level, level.board.at(from));
    const int size = m_rule->footprint();
    const CellRect start = grown({from.cell(), from.cell()}, 0, size - 1);
    const CellRect end = grown({to.cell(), to.cell()}, 0, size - 1);
    for (Cell anchor = m_rule->towards(from.cell(), side); anchor != to.cell();
         anchor = m_rule->towards(anchor, side)) {
        for (int part = 0; part < size * size; ++part) {
            const Cell cell{anchor.x + part % size, anchor.y + part / size};
            const bool isInGap = !start.contains(cell) && !end.contains(cell);
            for (int layer = 0; isInGap && layer < level.board.layerCount(); ++layer) {
                if (blocksLeap(Place::at(cell, layer), leapHeight)) {
                    return {RejectionReason::Blocked, Place::at(cell, layer)};
                }
            }
        }
    }
    return {};
}

} // namespace escarp::movement
