#include "core/analysis/threat.h"

#include "core/analysis/endpoints.h"
#include "core/analysis/footprints.h"
#include "core/analysis/sight.h"
#include "core/analysis/stretch_search.h"
#include "core/movement/neighbourhood.h"

#include <cmath>

namespace escarp {
namespace {

constexpr std::size_t maxKeptTargetCount = 4U << 20U;

/// A circle on the plan that holds every point from which a changed rectangle can affect a line of sight.
struct ChangedDisc {
    ChangedDisc(const Grid& grid, CellRect cells, int footprint) {
        const PlanPoint first = grid.centre(cells.min);
        const PlanPoint last = grid.centre(cells.max);
        centre = {(first.x + last.x) / 2, (first.y + last.y) / 2};
        radius = std::hypot(last.x - centre.x, last.y - centre.y) + 1 + 1.5 * footprint;
    }

    bool meetsLine(PlanPoint from, PlanPoint to) const {
        const PlanPoint run{to.x - from.x, to.y - from.y};
        const PlanPoint offset{centre.x - from.x, centre.y - from.y};
        const double share =
            std::clamp((offset.x * run.x + offset.y * run.y) / std::max(run.x * run.x + run.y * run.y, 0.5), 0.0, 1.0);
        const PlanPoint gap{offset.x - share * run.x, offset.y - share * run.y};
        return gap.x * gap.x + gap.y * gap.y <= radius * radius;
    }

    PlanPoint centre;
    double radius;
};

} // namespace

void ThreatTracker::markStale(const UnitId& id) {
    m_staleUnits.insert(id);
    if (const auto node = m_units.extract(id)) {
        m_targetCount -= node.mapped().targets.size();
        std::ranges::for_each(node.mapped().targets, [&](Place target) { --m_counts[target]; });
    }
}

void ThreatTracker::follow(const Level& level, const TeamId& team) {
    const LevelChanges changes = m_tracker.update(level);
    m_occupancy = updateOccupancy(level, changes, m_occupancy);
    m_objectives.clear();
    const auto movementTypes = m_targetTiles.transform(&TargetTiles::getMovementTypes);
    m_targetTiles.emplace(m_tracker.getLevel(), team);
    if (std::exchange(m_team, team) != team || changes.isReset || changes.changesUnitTypes || changes.changesBounds ||
        changes.changeSet.affects<Region>() || movementTypes != m_targetTiles->getMovementTypes() ||
        m_targetCount > maxKeptTargetCount) {
        m_units.clear();
        m_counts = {};
        m_targetCount = 0;
        for (const auto& [id, unit] : level.units) {
            m_staleUnits.insert(m_staleUnits.end(), id);
        }
        return;
    }
    std::vector<UnitId> stale;
    for (const auto& [id, threat] : m_units) {
        if (changes.touches(threat.dependencies) || changes.touchesUnits(threat.dependencies)) {
            stale.push_back(id);
        }
    }
    for (const EntityReference& reference : changes.changeSet.entities) {
        stale.push_back(reference.getId<Unit>());
    }
    std::ranges::for_each(stale, std::bind_front(&ThreatTracker::markStale, this));
}

ThreatTracker::UnitThreat ThreatTracker::findThreat(const Unit& unit, const ObjectEffectCache& effects,
                                                    const WorkProgress& progress) {
    const Level& level = m_tracker.getLevel();
    const std::optional<UnitType> type = level.resolveUnitType(unit);
    UnitThreat threat{.dependencies = {unit.place.cell(), unit.place.cell()}};
    if (!type || !level.board.at(unit.place).exists()) {
        return threat;
    }
    const int footprint = getFootprint(level, *type);
    std::vector<Reached> range =
        unit.orders == Orders::Hold
            ? std::vector<Reached>{{unit.place}}
            : m_tracker.getNavigator(*type).range({{unit.place}, m_team, unit.id, &m_occupancy});
    // A range lists no holes, and for a teleporter only its stops. A step over one of those costs a point.
    int margin = getStepInfluence(level, *type) + 1 +
                 (passesHoles(*type) ? static_cast<int>(type->move.millionths / Cost::perPoint) : 0);
    for (const AttackRange attack : attackRangesOf(*type)) {
        margin = std::max(margin, attack.most + footprint);
    }
    for (const Reached& reached : range) {
        threat.dependencies = threat.dependencies.including(reached.place.cell());
    }
    threat.dependencies = movement::grown(threat.dependencies, margin, margin);
    if (unit.orders == Orders::Objective) {
        const auto [entry, isNew] = m_objectives.try_emplace({unit.team, unit.goal, footprint});
        std::vector<Place>& objective = entry->second;
        if (isNew) {
            objective = findCoveringPositions(level, objectivePlaces(level, unit), footprint);
        }
        if (std::ranges::binary_search(objective, unit.place)) {
            std::erase_if(range,
                          [&](const Reached& stop) { return !std::ranges::binary_search(objective, stop.place); });
        }
    }
    findTargets(effects, *type, range, progress).forEach([&](Place target, bool) {
        if (m_targetTiles->contains(target)) {
            threat.targets.push_back(target);
        }
    });
    m_tracker.addWork(range.size() + threat.targets.size());
    return threat;
}

const PlaceMap<int>& ThreatTracker::update(const Level& level, const TeamId& team, const WorkProgress& progress) {
    follow(level, team);
    const ObjectEffectCache effects(m_tracker.getLevel());
    for (; !m_staleUnits.empty(); m_staleUnits.erase(m_staleUnits.begin())) {
        const auto found = level.units.find(*m_staleUnits.begin());
        if (found == level.units.end() || !found->second.isOnBoard() ||
            !level.settings.areAllies(found->second.team, team)) {
            continue;
        }
        UnitThreat threat = findThreat(found->second, effects, progress);
        if (progress.cancelled()) {
            break;
        }
        std::ranges::for_each(threat.targets, [&](Place target) { ++m_counts[target]; });
        m_targetCount += threat.targets.size();
        if (m_targetCount <= maxKeptTargetCount) {
            m_units.emplace(found->first, std::move(threat));
        }
    }
    return m_counts;
}

const PlaceMap<Visibility>& SightTracker::update(const Level& level, const UnitType& type, Place from,
                                                 const TeamId& team, const WorkProgress& progress) {
    const LevelChanges changes = m_tracker.update(level);
    TargetTiles targetTiles(level, team);
    const std::tuple viewer{type, from, targetTiles.getMovementTypes()};
    const bool isReset = std::exchange(m_viewer, std::nullopt) != viewer || changes.isReset;
    const int footprint = getFootprint(level, type);
    const CellRect cells = cellsInRange(level, type, {1, limits::attackRange}, from.cell());
    std::vector<ChangedDisc> discs;
    for (const CellRect changed : changes.cells) {
        if (intersects(movement::grown(cells, 1, 1), changed)) {
            discs.emplace_back(level.grid(), changed, footprint);
        }
    }
    if (isReset) {
        m_sight = {};
    }
    const std::vector<AttackRange> attacks = attackRangesOf(type);
    const ObjectEffectCache effects(level);
    const auto findVisibility = [&](Place place) {
        if (!level.board.at(from).exists() || !level.board.at(place).exists()) {
            return Visibility::Hidden;
        }
        m_tracker.addWork(1);
        const auto hits = [&](AttackRange attack) { return canHit(effects, type, attack, from, place); };
        const auto seesFrom = [&](Place part) {
            return attackDistance(level, part.cell(), place.cell()) <= limits::attackRange &&
                   canSee(effects, type, part, place);
        };
        if (std::ranges::any_of(attacks, hits) && targetTiles.contains(place)) {
            return Visibility::Hittable;
        }
        return isAnyCoveredPlace(level, from, footprint, seesFrom) ? Visibility::Seen : Visibility::Hidden;
    };
    const PlanPoint eye = level.grid().centre(from.cell());
    const int cellCount = isReset || !discs.empty() ? cells.width() * cells.height() : 0;
    for (int index = 0; index < cellCount; ++index) {
        if (progress.cancelled()) {
            return m_sight;
        }
        const Cell cell{cells.min.x + index % cells.width(), cells.min.y + index / cells.width()};
        const auto meetsLine = [&](const ChangedDisc& disc) { return disc.meetsLine(eye, level.grid().centre(cell)); };
        const int layerCount = isReset || std::ranges::any_of(discs, meetsLine) ? level.board.layerCount() : 0;
        for (int layer = 0; layer < layerCount; ++layer) {
            const Place place = Place::at(cell, layer);
            if (const Visibility visibility = findVisibility(place); visibility != m_sight.at(place)) {
                m_sight[place] = visibility;
            }
        }
    }
    m_viewer = viewer;
    return m_sight;
}

} // namespace escarp
