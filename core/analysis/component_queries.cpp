// The part of the component graph that searches the whole board.
#include "core/analysis/component_block.h"

namespace escarp {

ComponentGraph::Component ComponentGraph::getComponent(PlaceNumbers::Number number) const {
    const Slot slot = number / Chunk::area;
    return slot << indexBits | m_blocks[slot]->labels[number % Chunk::area];
}

bool ComponentGraph::canStop(PlaceNumbers::Number number) const {
    return m_blocks[number / Chunk::area]->stops[number % Chunk::area];
}

std::span<const ComponentGraph::Component> ComponentGraph::getSuccessors(Component component) const {
    if (!m_groupSuccessors.empty()) {
        if (const auto found = m_groupSuccessors.find(component); found != m_groupSuccessors.end()) {
            return found->second;
        }
    }
    const std::size_t index = getMarkIndex(component);
    return {m_edgeTargets.data() + m_edgeOffsets[index], m_edgeTargets.data() + m_edgeOffsets[index + 1]};
}

int ComponentGraph::getStopCount(Component component) const {
    return m_stopCounts[getMarkIndex(component)];
}

std::span<const PlaceNumbers::Number> ComponentGraph::getExits(Component component) const {
    return m_blocks[getSlot(component)]->exits.getSuccessors(getLocalIndex(component));
}

void ComponentGraph::markReachable(std::vector<Component> roots, Marks& marks) const {
    while (!roots.empty()) {
        const Component component = roots.back();
        roots.pop_back();
        if (std::exchange(marks[getMarkIndex(component)], 1) == 0) {
            roots.append_range(getSuccessors(component));
        }
    }
}

ChunkBits ComponentGraph::selectBlockStops(Slot slot, std::span<const std::uint8_t> ownMarks) {
    constexpr std::size_t maxSelectionCount = 16;
    if (!std::ranges::contains(ownMarks, 1)) {
        return {};
    }
    if (!std::ranges::contains(ownMarks.subspan(1), 0)) {
        return m_allStops[slot];
    }
    Block& block = *m_blocks[slot];
    const auto found = std::ranges::find_if(block.selections, [&](const auto& selection) {
        return std::equal(ownMarks.begin(), ownMarks.end(), selection.first.begin());
    });
    if (found != block.selections.end()) {
        return found->second;
    }
    ChunkBits tiles;
    for (int index = 0; index < Chunk::area; ++index) {
        tiles[index] = ownMarks[block.labels[index]] != 0;
    }
    if (block.selections.size() == maxSelectionCount) {
        block.selections.erase(block.selections.begin());
    }
    return block.selections.emplace_back(Marks(ownMarks.begin(), ownMarks.end()), tiles & block.stops).second;
}

TileMask ComponentGraph::selectStops(const Marks& marks) {
    TileMask tiles;
    tiles.reserve(m_allStops.size());
    for (Slot slot = 0; slot < m_allStops.size(); ++slot) {
        tiles.push_back(selectBlockStops(slot, getOwnMarks(slot, marks)));
    }
    return tiles;
}

void ComponentGraph::updateSelection(StopSelection& selection, const Marks& marks) {
    if (std::exchange(selection.isCurrent, true)) {
        return;
    }
    if (!selection.tiles) {
        selection.tiles = std::make_shared<TileMask>(m_allStops.size());
        selection.isStale.assign(m_allStops.size(), 1);
    }
    selection.marks.resize(marks.size());
    for (Slot slot = 0; slot < m_allStops.size(); ++slot) {
        const std::span<const std::uint8_t> ownMarks = getOwnMarks(slot, marks);
        const auto previous = selection.marks.begin() + m_markRanges[slot].first;
        if (std::exchange(selection.isStale[slot], 0) == 0 && std::equal(ownMarks.begin(), ownMarks.end(), previous)) {
            continue;
        }
        std::ranges::copy(ownMarks, previous);
        if (const ChunkBits tiles = selectBlockStops(slot, ownMarks); tiles != (*selection.tiles)[slot]) {
            if (selection.tiles.use_count() > 1) {
                selection.tiles = std::make_shared<TileMask>(*selection.tiles);
            }
            (*selection.tiles)[slot] = tiles;
        }
    }
}

void ComponentGraph::Condensation::clearParts(const ComponentGraph& graph) {
    for (const Component member : parts.getReachedNodes()) {
        reachesLargest[graph.getMarkIndex(member)] = 0;
        reachedFromLargest[graph.getMarkIndex(member)] = 0;
    }
    parts.clear();
    isCurrent = false;
    stopsReachingLargest.isCurrent = false;
    stopsFromLargest.isCurrent = false;
}

bool ComponentGraph::findLargest() {
    using Rank = Condensation::Rank;
    Condensation& condensation = *m_condensation;
    Rank best;
    Rank second;
    condensation.largest.reset();
    for (std::uint32_t part = 0; part < condensation.parts.getCount(); ++part) {
        const std::span<const Component> members = condensation.parts.getMembers(part);
        Rank rank{.firstStop = {.layer = limits::layers}};
        for (const Component member : members) {
            rank.stopCount += getStopCount(member);
        }
        if (rank.stopCount == 0 || rank.stopCount < second.stopCount) {
            continue;
        }
        for (const Component member : members) {
            // No place of a chunk precedes its origin.
            const Slot slot = getSlot(member);
            if (m_numbers.placeOf(slot * Chunk::area) < rank.firstStop && getStopCount(member) > 0) {
                const std::uint16_t index = m_blocks[slot]->firstStops[getLocalIndex(member)];
                rank.firstStop = std::min(rank.firstStop, m_numbers.placeOf(slot * Chunk::area + index));
            }
        }
        if (rank.outranks(best)) {
            second = std::exchange(best, rank);
            condensation.largest = members.front();
        } else if (rank.outranks(second)) {
            second = rank;
        }
    }
    condensation.largestRank = best;
    std::optional<Rank>& bound = condensation.otherRankBound;
    if (!bound || second.outranks(*bound)) {
        bound = second;
    }
    return !bound->outranks(best);
}

ComponentGraph::Condensation& ComponentGraph::getCondensation() {
    if (!m_condensation) {
        m_condensation = std::make_unique<Condensation>(decltype(Condensation::parts)(0, {this}));
    }
    Condensation& condensation = *m_condensation;
    if (std::exchange(condensation.isCurrent, true)) {
        return condensation;
    }
    auto& parts = condensation.parts;
    parts.setNodeCount(getMarkCount());
    condensation.reachesLargest.resize(getMarkCount());
    condensation.reachedFromLargest.resize(getMarkCount());
    const auto searchFrom = [&](Component root) {
        parts.searchFrom(root, [this](Component component) { return getSuccessors(component); });
    };
    for (const auto& [component, successors] : m_groupSuccessors) {
        searchFrom(component);
    }
    for (const Slot slot : std::exchange(condensation.changedSlots, {})) {
        for (std::uint32_t index = 1; index < m_markRanges[slot].count; ++index) {
            searchFrom(slot << indexBits | index);
        }
    }
    for (const PlaceNumbers::Number exit : std::exchange(condensation.formerExits, {})) {
        searchFrom(getComponent(exit));
    }
    if (condensation.largest) {
        searchFrom(getComponent(m_numbers.of(condensation.largestRank.firstStop)));
    }
    if (!condensation.otherRankBound || !findLargest()) {
        for (Slot slot = 0; slot < m_blocks.size(); ++slot) {
            for (const std::uint16_t root : m_blocks[slot]->roots) {
                searchFrom(slot << indexBits | root);
            }
        }
        condensation.otherRankBound.reset();
        findLargest();
    }
    if (condensation.largest) {
        condensation.classifiedCount = parts.getComponent(*condensation.largest);
        markReachable({*condensation.largest}, condensation.reachedFromLargest);
    }
    return condensation;
}

std::size_t ComponentGraph::countSearchedComponents() {
    return getCondensation().parts.getReachedNodes().size();
}

bool ComponentGraph::reachesLargest(Component component) {
    Condensation& condensation = getCondensation();
    if (!condensation.largest) {
        return false;
    }
    auto& parts = condensation.parts;
    parts.searchFrom(component, [this](Component other) { return getSuccessors(other); });
    const auto isMarked = [&](Component other) { return condensation.reachesLargest[getMarkIndex(other)] != 0; };
    const auto leadsThere = [&](Component member) {
        return member == condensation.largest || std::ranges::any_of(getSuccessors(member), isMarked);
    };
    for (std::uint32_t& part = condensation.classifiedCount; part < parts.getCount(); ++part) {
        if (std::ranges::any_of(parts.getMembers(part), leadsThere)) {
            for (const Component member : parts.getMembers(part)) {
                condensation.reachesLargest[getMarkIndex(member)] = 1;
            }
            condensation.stopsReachingLargest.isCurrent = false;
        }
    }
    return isMarked(component);
}

bool ComponentGraph::isConnected(Component from, Component to) {
    if (from == to || (reachesLargest(from) && m_condensation->reachedFromLargest[getMarkIndex(to)] != 0)) {
        return true;
    }
    Marks marks(getMarkCount());
    markReachable({from}, marks);
    return marks[getMarkIndex(to)] != 0;
}

std::shared_ptr<const TileMask> ComponentGraph::findReachableStops(std::vector<Component> starts, bool addsLargest) {
    Condensation& condensation = getCondensation();
    addsLargest = addsLargest || std::ranges::any_of(starts, [this](Component start) { return reachesLargest(start); });
    const auto isReached = [&](Component start) { return condensation.reachedFromLargest[getMarkIndex(start)] != 0; };
    if (addsLargest && std::ranges::all_of(starts, isReached)) {
        updateSelection(condensation.stopsFromLargest, condensation.reachedFromLargest);
        return condensation.stopsFromLargest.tiles;
    }
    Marks marks = addsLargest ? condensation.reachedFromLargest : Marks(getMarkCount());
    markReachable(std::move(starts), marks);
    return std::make_shared<TileMask>(selectStops(marks));
}

const TileMask& ComponentGraph::getStopsReachingLargest() {
    Condensation& condensation = getCondensation();
    reachesLargest(condensation.largest.value_or(0)); // Classifies every part that has been searched.
    updateSelection(condensation.stopsReachingLargest, condensation.reachesLargest);
    return *condensation.stopsReachingLargest.tiles;
}

} // namespace escarp
