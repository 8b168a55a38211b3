#include "core/playtest/move_graph.h"

#include "core/analysis/sight.h"
#include "core/movement/neighbourhood.h"
#include "core/movement/occupancy_filter.h"

namespace escarp::playtest {

UnitType MoveGraph::getProfile(UnitType type) {
    type.id = {};
    type.name = {};
    type.move = {};
    type.bands = {};
    type.hasZone = false;
    type.loadout = {};
    type.properties = {};
    return type;
}

MoveGraph::MoveGraph(const Level& level, const UnitType& profile, PlaceTable& places)
    : m_level(level), m_places(places), m_navigator(level, profile),
      m_rule(std::make_unique<movement::StepRule>(level, m_navigator.type())), m_alternates(m_rule->alternates()),
      m_teleports(m_rule->teleports()), m_crossesHoles(m_rule->crossesHoles()),
      m_hasFourHeadings(m_rule->headings() == 4), m_minStepCost(m_rule->cheapestStep()),
      m_minGroundCost(m_rule->cheapestGround()), m_minCellCost(m_minGroundCost) {
    for (const auto& [id, link] : level.links) {
        if (const int distance = getDistance(link.from.cell(), {link.to.cell(), link.to.cell()}); distance > 0) {
            m_minCellCost = std::min(m_minCellCost, Cost{std::max(link.cost, m_minStepCost).millionths / distance});
        }
    }
    const movement::OccupancyFilter filter(*m_rule, Mover{});
    const Unit unit;
    for (std::uint8_t flags = 0; flags < presence::blockedLeap; ++flags) {
        const auto getUnit = [&](std::uint8_t bit) { return (flags & bit) != 0 ? &unit : nullptr; };
        const movement::Presence units{.occupant = getUnit(presence::occupied),
                                       .blocker = getUnit(presence::blocked),
                                       .guard = getUnit(presence::inZone)};
        m_canEnter[0][flags] = !filter.rejection({}, units, false);
        m_canEnter[1][flags] = !filter.rejection({}, units, true);
    }
}

MoveGraph::~MoveGraph() = default;

std::size_t MoveGraph::getByteCount() const {
    return m_arcs.size() * sizeof(Arc) + m_effects.size() * sizeof(UnitEffect) +
           (m_entries[0].size() + m_entries[1].size()) * sizeof(NodeEntry);
}

movement::Heading MoveGraph::findHeading(Place from, Place to, StepKind kind) const {
    const int maxCellCount = kind == StepKind::Leap ? m_rule->stride() : 1;
    for (movement::Heading heading = 0; kind != StepKind::Link && heading < m_rule->headings(); ++heading) {
        Cell cell = from.cell();
        for (int cellCount = 0; cellCount < maxCellCount; ++cellCount) {
            if (cell = m_rule->towards(cell, heading); cell == to.cell()) {
                return heading;
            }
        }
    }
    return movement::noHeading;
}

void MoveGraph::addEntry(ArcDirection direction, Node node) {
    std::vector<NodeEntry>& entries = m_entries[static_cast<std::size_t>(direction)];
    entries.resize(std::max(entries.size(), std::size_t{node} + 1));
    entries[node] = deriveArcs(direction, node);
}

MoveGraph::NodeEntry MoveGraph::deriveArcs(ArcDirection direction, Node node) {
    const Place place = m_places.getPlace(node);
    const bool isOutgoing = direction == ArcDirection::Outgoing;
    if (!(isOutgoing ? m_navigator.getOutgoingEdges(place, m_edges) : m_navigator.getIncomingEdges(place, m_edges))) {
        return {.isDerived = true};
    }
    const NodeEntry entry{static_cast<std::uint32_t>(m_arcs.size()), static_cast<std::uint32_t>(m_edges.steps.size()),
                          m_edges.canStop, true};
    for (const OnwardStep& step : m_edges.steps) {
        const auto [cost, isNew] = m_costIndices.try_emplace({step.cost, step.doubling}, m_costs.size());
        if (isNew) {
            m_costs.push_back({step.cost, step.doubling});
        }
        const movement::Heading heading =
            isOutgoing ? findHeading(place, step.to, step.kind) : findHeading(step.to, place, step.kind);
        m_arcs.push_back({m_places.getNode(step.to), cost->second, static_cast<std::uint32_t>(heading),
                          static_cast<std::uint32_t>(step.kind)});
    }
    return entry;
}

std::span<const MoveGraph::UnitEffect> MoveGraph::getEffects(const CombatantSpec& mover, const CombatantSpec& other,
                                                             Node position) {
    const std::size_t table = 2 * other.obstacleIndex + (mover.alliance == other.alliance ? 1 : 0);
    if (table >= m_effectRanges.size()) {
        m_effectRanges.resize(table + 1);
    }
    EffectRange& range = m_effectRanges[table][position];
    if (range.first == EffectRange().first) {
        range.first = static_cast<std::uint32_t>(m_effects.size());
        deriveEffects(mover, other, m_places.getPlace(position));
        range.count = static_cast<std::uint32_t>(m_effects.size()) - range.first;
    }
    return {m_effects.data() + range.first, range.count};
}

void MoveGraph::deriveEffects(const CombatantSpec& mover, const CombatantSpec& other, Place position) {
    const Occupancy occupancy(m_level, std::vector<Unit>{{{}, other.unit->type, other.unit->team, position}});
    const movement::OccupancyFilter filter(*m_rule, Mover{.team = mover.unit->team, .others = &occupancy});
    const CellRect unitCells = movement::grown({position.cell(), position.cell()}, 0, other.footprint - 1);
    const auto addPresence = [&](Place place) {
        const movement::Presence units = filter.at(place);
        const auto getBit = [](const Unit* unit, std::uint8_t bit) { return unit != nullptr ? bit : 0; };
        if (const int flags = getBit(units.occupant, presence::occupied) | getBit(units.blocker, presence::blocked) |
                              getBit(units.guard, presence::inZone);
            flags != 0) {
            m_effects.push_back({m_places.getNode(place), static_cast<std::uint8_t>(flags)});
        }
    };
    const int zoneWidth = other.type->hasZone ? 1 : 0;
    const CellRect nearby = movement::grown(unitCells, mover.footprint - 1 + zoneWidth, zoneWidth);
    for (int layer = 0; layer < m_level.board.layerCount(); ++layer) {
        for (int y = nearby.min.y; y <= nearby.max.y; ++y) {
            for (int x = nearby.min.x; x <= nearby.max.x; ++x) {
                if (layer == 0 || m_level.board.at({x, y, layer}).exists()) { // A flier can be over a hole.
                    addPresence({x, y, layer});
                }
            }
        }
    }
    if (m_rule->stride() == 1 || m_rule->type().leapStyle != LeapStyle::Horizontal) {
        return;
    }
    forEachSurfaceIn(m_level.board, movement::grown(unitCells, m_rule->stride(), m_rule->stride()), [&](Place from) {
        const Node node = m_places.getNode(from);
        for (const Arc arc : getArcs(ArcDirection::Outgoing, node)) {
            if (static_cast<StepKind>(arc.kind) == StepKind::Leap &&
                filter.findLeapRejection(from, m_places.getPlace(arc.other), static_cast<Side>(arc.heading))) {
                m_effects.push_back({node, presence::blockedLeap, arc.other});
            }
        }
    });
}

void PresenceMap::clear() {
    for (const Node node : m_flaggedNodes) {
        m_flags[node] = 0;
    }
    m_flaggedNodes.clear();
    m_blockedLeaps.clear();
}

void PresenceMap::add(std::span<const MoveGraph::UnitEffect> effects) {
    for (const MoveGraph::UnitEffect& effect : effects) {
        if (effect.node >= m_flags.size()) {
            m_flags.resize(std::size_t{effect.node} + 1);
        }
        m_flags[effect.node] |= effect.flags;
        m_flaggedNodes.push_back(effect.node);
        if (effect.leapTarget != invalidNode) {
            m_blockedLeaps.emplace_back(effect.node, effect.leapTarget);
        }
    }
}

} // namespace escarp::playtest
