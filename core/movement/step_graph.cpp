#include "core/movement/step_graph.h"

#include <cstring>

namespace escarp::movement {

StepGraph::StepGraph(const Level& level, const UnitType& type, SearchWork& work, const EffectSelector& selector)
    : m_rule(level, type, selector), m_occupancyFilter(m_rule, {}), m_work(work),
      m_deriver(m_rule, work, [this](Place place) { return nodeAt(place); }) {
    std::array<Heading, maxHeadings> opposites{};
    for (Heading heading = 0; heading < m_rule.headings(); ++heading) {
        opposites[heading] = getOppositeHeading(heading, level.grid().sideCount());
    }
    for (Node index = 0; index < StepPage::area; ++index) {
        const Cell cell{static_cast<int>(index % StepPage::side), static_cast<int>(index / StepPage::side)};
        for (Heading heading = 0; heading < m_rule.headings(); ++heading) {
            const Cell next = m_rule.towards(cell, heading);
            const Place key = StepPage::keyOf(Place::at(next, 0));
            const Neighbour neighbour{static_cast<std::uint8_t>((key.y + 1) * 3 + key.x + 1),
                                      static_cast<std::uint8_t>(StepPage::indexOf(next))};
            m_neighbours[static_cast<std::size_t>(SearchDirection::Out)][index][heading] = neighbour;
            m_neighbours[static_cast<std::size_t>(SearchDirection::In)][index][opposites[heading]] = neighbour;
        }
    }
}

Node StepGraph::addSlot(Place key) {
    const auto node = static_cast<Node>(nodeCount());
    m_firstNodes.insert(packKey(key), node);
    m_slots.push_back({key});
    return node;
}

void StepGraph::surround(const Mover& mover) {
    if (m_occupancyFilter.surrounds(mover)) {
        m_occupancyFilter.setTeam(mover.team);
    } else {
        m_occupancyFilter.setMover(mover);
        ++m_revision;
    }
}

void StepGraph::tilesChanged(std::span<const Place> tiles) {
    ++m_revision;
    if (m_rule.boundsMoved()) {
        for (Slot& slot : m_slots) {
            slot.page.reset();
        }
    }
    // The height of the tile under a large object's anchor decides which layers the rest of it covers.
    const Level& level = m_rule.level();
    const int objectExtent = level.objects.empty() || level.board.layerCount() <= 1 ? 0 : limits::footprint - 1;
    const int influence = m_rule.stride() + m_rule.footprint() - 1;
    std::unordered_map<Place, CellRect> byPage;
    for (const Place tile : tiles) {
        CellRect& changed = byPage[StepPage::keyOf(Place::at(tile.cell(), 0))];
        changed = changed.including(tile.cell()).including({tile.x + objectExtent, tile.y + objectExtent});
    }
    for (const auto& [key, changed] : byPage) {
        m_rule.addObjectCostsNear(changed);
        discard(grown(changed, influence, influence));
        for (const LinkEdge& linkEdge : m_rule.links().touching(grown(changed, m_rule.footprint() - 1, 0))) {
            discard({linkEdge.from.cell(), linkEdge.from.cell()});
            discard({linkEdge.to.cell(), linkEdge.to.cell()});
        }
    }
}

void StepGraph::discard(CellRect cells) {
    for (int y = cells.min.y >> StepPage::shift; y <= cells.max.y >> StepPage::shift; ++y) {
        for (int x = cells.min.x >> StepPage::shift; x <= cells.max.x >> StepPage::shift; ++x) {
            for (int layer = 0; layer < limits::layers; ++layer) {
                if (const Node node = m_firstNodes.find(packKey({x, y, layer})); node != IntegerMap::missing) {
                    m_slots[node / StepPage::area].page.reset();
                }
            }
        }
    }
}

void StepGraph::derive(Place key) {
    auto pages = m_deriver.derivePages(key);
    for (int layer = 0; layer < limits::layers; ++layer) {
        if (!pages[layer]) {
            continue;
        }
        for (int index = 0; index < 9; ++index) {
            pages[layer]->around[index] = firstNodeOf({key.x + index % 3 - 1, key.y + index / 3 - 1, layer});
        }
        // A page that is there already is up to date, and a search may be reading it.
        if (Slot& slot = m_slots[pages[layer]->around[4] / StepPage::area]; !slot.page) {
            slot.page = std::move(pages[layer]);
            slot.page->changeRevision = m_revision;
            ++m_work.pagesDerived;
        }
    }
}

const StepPage& StepGraph::refresh(std::size_t slot) {
    const Place key = m_slots[slot].key;
    if (!m_slots[slot].page) {
        derive(key);
    }
    m_slots[slot].revision = m_revision;
    StepPage& page = *m_slots[slot].page;
    StepPage::Flags flags = page.table->ground;
    m_work.unitsExamined += m_occupancyFilter.applyToPage(key, flags);
    if (std::memcmp(flags.data(), page.flags.data(), sizeof flags) != 0) {
        page.flags = flags;
        page.changeRevision = m_revision;
    }
    if (page.hasFarArcs && m_rule.type().leapStyle == LeapStyle::Horizontal) {
        updateBlockedLeaps(page, key);
    }
    return page;
}

void StepGraph::updateBlockedLeaps(StepPage& page, Place key) {
    for (Arc* const arc : page.blockedLeaps) {
        arc->edgeCost.cost = arc->edgeCost.cost - StepPage::noStep;
    }
    page.blockedLeaps.clear();
    const CellRect pageCells = StepPage::cellsOf(key);
    const int radius = m_rule.stride() - 1;
    m_occupancyFilter.forEachBlockerFootprint(grown(pageCells, radius, radius), [&](CellRect unitCells) {
        const CellRect ends = grown(unitCells, radius, radius);
        for (int y = std::max(ends.min.y, pageCells.min.y); y <= std::min(ends.max.y, pageCells.max.y); ++y) {
            for (int x = std::max(ends.min.x, pageCells.min.x); x <= std::min(ends.max.x, pageCells.max.x); ++x) {
                blockLeapsAt(page, {x, y, key.layer}, unitCells);
            }
        }
    });
}

void StepGraph::blockLeapsAt(StepPage& page, Place place, CellRect unitCells) {
    const Node index = StepPage::indexOf(place.cell());
    for (const SearchDirection direction : {SearchDirection::Out, SearchDirection::In}) {
        StepPage::FarArcs& arcs = page.farArcsByDirection[static_cast<std::size_t>(direction)];
        for (std::uint32_t arcIndex = arcs.listStarts[index]; arcIndex < arcs.listStarts[index + 1]; ++arcIndex) {
            Arc& arc = arcs.listed[arcIndex];
            if (arc.kind != StepKind::Leap || StepPage::isBlocked(arc)) {
                continue;
            }
            const Place other = placeOf(arc.other);
            const CellRect swept = grown(CellRect::between(place.cell(), other.cell()), 0, m_rule.footprint() - 1);
            if (swept.max.x < unitCells.min.x || swept.min.x > unitCells.max.x || swept.max.y < unitCells.min.y ||
                swept.min.y > unitCells.max.y) {
                continue;
            }
            const auto [from, to] =
                direction == SearchDirection::Out ? std::pair(place, other) : std::pair(other, place);
            if (m_occupancyFilter.findLeapRejection(from, to, arc.heading)) {
                arc.edgeCost.cost += StepPage::noStep;
                page.blockedLeaps.push_back(&arc);
            }
        }
    }
}

} // namespace escarp::movement
