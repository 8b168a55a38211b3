#include "core/analysis/sight.h"
#include "core/movement/neighbourhood.h"
#include "core/movement/turns.h"
#include "core/playtest/forecast.h"

// The queries of `BattleQueryCache` about whom units can hit.
namespace escarp::playtest {

Reach& BattleQueryCache::createReach(int unit, Node from, bool isStationary) {
    const CombatantSpec& spec = getSpec(unit);
    m_scratchSearch.start(getGraph(unit), {.maxCost = isStationary ? Cost{} : movement::pointsWithBands(*spec.type)});
    m_scratchSearch.addSource(from);
    m_scratchSearch.run();
    Reach& reach = m_arena.allocate<Reach>(1).front();
    const auto labels = m_arena.allocate<GraphSearch::Label>(m_scratchSearch.getStateCount());
    reach.labels = labels;
    reach.moveLabelCount = m_scratchSearch.saveLabels(*spec.type, m_costTable, labels);
    CellRect stopBounds;
    for (const GraphSearch::Label label : labels) {
        const Cell cell = m_places.getPlace(label.node).cell();
        reach.movementBounds = reach.movementBounds.including(cell);
        if (label.isStop && label.band == 0) {
            stopBounds = stopBounds.including(cell);
        }
    }
    reach.threatBounds =
        movement::grown(stopBounds, spec.maxRange + roster().maxFootprint - 1, spec.maxRange + spec.footprint - 1);
    return reach;
}

FiringSpots& BattleQueryCache::createFiringSpots(int unit, int weapon, int target, Place at) {
    const CombatantSpec& spec = getSpec(unit);
    const AttackRange range = spec.items()[weapon].range;
    const int targetFootprint = getSpec(target).footprint;
    const CellRect cells =
        movement::grown({at.cell(), at.cell()}, range.most + spec.footprint - 1, range.most + targetFootprint - 1);
    m_spotBuffer.clear();
    forEachSurfaceIn(level().board, cells, [&](Place spot) {
        if (canHitUnit(getEffects(), *spec.type, range, spot, at, targetFootprint)) {
            m_spotBuffer.push_back(m_places.getNode(spot));
        }
    });
    FiringSpots& spots = m_arena.allocate<FiringSpots>(1).front();
    const std::span<Node> nodes = m_arena.allocate<Node>(m_spotBuffer.size());
    std::ranges::copy(m_spotBuffer, nodes.begin());
    spots.nodes = nodes;
    return spots;
}

bool BattleQueryCache::hits(int unit, int weapon, Node from, int target, Node at) {
    const AttackRange range = getSpec(unit).items()[weapon].range;
    if (!tabulates(range)) {
        return canHitUnit(getEffects(), *getSpec(unit).type, range, m_places.getPlace(from), m_places.getPlace(at),
                          getSpec(target).footprint);
    }
    constexpr std::size_t maxScannedCount = 64;
    const std::span<const Node> nodes = getFiringSpots(unit, weapon, target, at).nodes;
    return nodes.size() <= maxScannedCount
               ? std::ranges::count(nodes, from) > 0
               : std::ranges::binary_search(nodes, m_places.getPlace(from), {},
                                            [&](Node node) { return m_places.getPlace(node); });
}

int BattleQueryCache::computeDefence(Node position, int footprint) const {
    return defenceAt(level(), m_places.getPlace(position), footprint);
}

void BattleQueryCache::findThreats(int unit, CellRect cells, std::vector<Threat>& threats) {
    const bool isBounded = m_units.isLarge();
    std::optional<int>& radius = m_version->threatRadius;
    if (isBounded && !radius) {
        radius = 0;
        for (int other = 0; other < std::ssize(roster().specs); ++other) {
            const CombatantSpec& spec = getSpec(other);
            radius = std::max(*radius, getMaxDistance(other, spec.type->move) + spec.maxRange + limits::footprint);
        }
    }
    threats.clear();
    m_units.forEachUnitIn(isBounded ? movement::grown(cells, *radius, *radius) : allCells, [&](int enemy) {
        const CombatantSpec& spec = getSpec(enemy);
        if (spec.alliance == getSpec(unit).alliance) {
            return;
        }
        const Node position = m_units.getNode(enemy);
        Reach& reach = getReach(enemy, position, spec.unit->orders == Orders::Hold);
        const CellRect& bounds = reach.threatBounds;
        if (bounds.max.x < cells.min.x || bounds.min.x > cells.max.x || bounds.max.y < cells.min.y ||
            bounds.min.y > cells.max.y) {
            return;
        }
        if (reach.flags.empty()) {
            reach.flags = m_arena.allocate<std::uint8_t>(std::size_t{1} * bounds.width() * bounds.height() *
                                                         level().board.layerCount());
            for (const GraphSearch::Label label : reach.labels.first(reach.moveLabelCount)) {
                if (label.isStop) {
                    reach.getFlags(m_places.getPlace(label.node)) = Reach::stopBit;
                }
            }
        }
        threats.emplace_back(enemy, &reach, std::ranges::binary_search(spec.objective, m_places.getPlace(position)));
    });
}

bool BattleQueryCache::evaluateThreat(const Threat& threat, int unit, Place at) {
    const Reach& reach = *threat.reach;
    const Node position = m_places.getNode(at);
    const CombatantSpec& spec = getSpec(threat.enemy);
    const auto isAllowed = [&](Place stop) {
        return !threat.staysInObjective || std::ranges::binary_search(spec.objective, stop);
    };
    const auto isStop = [&](Node node) {
        const Place spot = m_places.getPlace(node);
        return reach.threatBounds.contains(spot.cell()) && (reach.getFlags(spot) & Reach::stopBit) != 0 &&
               isAllowed(spot);
    };
    bool isThreatened = false;
    for (int weapon = 0; !isThreatened && weapon < std::ssize(spec.items()); ++weapon) {
        const Item& item = spec.items()[weapon];
        const auto hitsFrom = [&](Node stop) {
            return isAllowed(m_places.getPlace(stop)) && hits(threat.enemy, weapon, stop, unit, position);
        };
        if (item.use == ItemUse::Weapon) {
            isThreatened = tabulates(item.range)
                               ? std::ranges::any_of(getFiringSpots(threat.enemy, weapon, unit, position).nodes, isStop)
                               : reach.hasStop(hitsFrom);
        }
    }
    if (const int footprint = getSpec(unit).footprint; !threat.staysInObjective) {
        reach.getFlags(at) |= Reach::getKnownBit(footprint) | (isThreatened ? Reach::getThreatBit(footprint) : 0);
    }
    return isThreatened;
}

} // namespace escarp::playtest
