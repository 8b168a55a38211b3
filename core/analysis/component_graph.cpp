// The part of the component graph that builds and links its chunks.
#include "core/analysis/component_block.h"
#include "core/analysis/stretch_search.h"
#include "core/movement/neighbourhood.h"

namespace escarp {
namespace {

/// The steps from the tiles of one chunk. Consecutive tiles with steps both ways between them form a run, which spares
/// the search for components most of its nodes.
class ChunkSteps {
public:
    ChunkSteps(const PlaceNumbers& numbers, PlaceNumbers::Slot slot)
        : m_numbers(numbers), m_first(slot * Chunk::area), m_key(numbers.getKeys()[slot]) {
        m_targets.reserve(std::size_t{movement::maxHeadings} * Chunk::area);
    }

    void addTarget(Place place) {
        m_targets.push_back(Chunk::keyOf(place) == m_key ? m_first + Chunk::indexOf(place.cell())
                                                         : m_numbers.of(place));
    }
    /// Ends the tile `index`, from which the targets since the last call are reached.
    void finishTile(std::uint32_t index) {
        bool leadsBack = false;
        bool leadsOn = false;
        for (const PlaceNumbers::Number target : std::span(m_targets).subspan(m_tileStart)) {
            leadsBack |= target + 1 == m_first + index;
            leadsOn |= target == m_first + index + 1;
        }
        if (!leadsBack || m_nextInRun != index) {
            m_runStarts.push_back(m_tileStart);
        }
        m_runs[index] = static_cast<std::uint16_t>(m_runStarts.size() - 1);
        m_nextInRun = leadsOn ? index + 1 : Chunk::area;
        m_tileStart = m_targets.size();
    }

    /// 0 if the tile was not finished.
    std::uint16_t getRun(std::uint32_t index) const { return m_runs[index]; }
    /// Gives the edges among the runs, and those from each run to places in other chunks.
    std::pair<Digraph, Digraph> createRunGraphs() {
        std::pair<Digraph, Digraph> graphs;
        auto& [inner, exits] = graphs;
        m_runStarts.push_back(m_targets.size());
        std::vector<std::uint32_t> lastSources(m_runStarts.size());
        for (std::uint32_t run = 0; run + 1 < m_runStarts.size(); ++run) {
            lastSources[run] = run;
            for (std::size_t edge = m_runStarts[run]; edge < m_runStarts[run + 1]; ++edge) {
                if (const std::uint32_t index = m_targets[edge] - m_first; index >= Chunk::area) {
                    exits.addEdge(m_targets[edge]);
                } else if (lastSources[m_runs[index]] != run) {
                    lastSources[m_runs[index]] = run;
                    inner.addEdge(m_runs[index]);
                }
            }
            inner.finishNode();
            exits.finishNode();
        }
        return graphs;
    }

private:
    const PlaceNumbers& m_numbers;
    PlaceNumbers::Number m_first;
    Place m_key;
    std::vector<PlaceNumbers::Number> m_targets;
    std::vector<std::size_t> m_runStarts{0}; ///< By run: its first index in `m_targets`. Run 0 is empty.
    std::array<std::uint16_t, Chunk::area> m_runs{};
    std::size_t m_tileStart = 0;
    std::uint32_t m_nextInRun = Chunk::area;
};

/// Tells where a unit can stop, from a table for one chunk.
class ChunkStops {
public:
    ChunkStops(StretchSearch& stretches, Place key) : m_stretches(stretches), m_key(key) {
        for (int index = 0; index < Chunk::area; ++index) {
            m_stops[index] = stretches.canStop(Chunk::placeOf(key, index));
        }
    }

    /// Adds the targets of `edges`, the steps from `place`, with the stops beyond a stretch in place of the stretch.
    void addTargets(Place place, const OutgoingEdges& edges, ChunkSteps& steps) {
        bool entersStretch = false;
        for (const OnwardStep& step : edges.steps) {
            if (Chunk::keyOf(step.to) == m_key ? m_stops[Chunk::indexOf(step.to.cell())]
                                               : m_stretches.canStop(step.to)) {
                steps.addTarget(step.to);
            } else {
                entersStretch = true;
            }
        }
        if (entersStretch) {
            for (const Place stop : m_stretches.findStopsBeyond(place, StretchSearch::Stops::Sufficient)) {
                steps.addTarget(stop);
            }
        }
    }

private:
    StretchSearch& m_stretches;
    Place m_key;
    std::array<bool, Chunk::area> m_stops{};
};

} // namespace

ComponentGraph::ComponentGraph(LevelTracker& tracker, UnitType profile, StepFilter filter, EffectSelector selector)
    : m_tracker(tracker), m_profile(std::move(profile)), m_filter(filter), m_selector(std::move(selector)),
      m_numbers(tracker.getLevel().board, passesHoles(m_profile) && filter != StepFilter::WithinMove),
      m_blocks(m_numbers.getSlotCount()), m_dependencies(m_blocks.size()), m_entrySlots(m_blocks.size()),
      m_markRanges(m_blocks.size()), m_edgeRanges(m_blocks.size()), m_allStops(tracker.getNumbers().getSlotCount()) {}

ComponentGraph::~ComponentGraph() = default;

bool ComponentGraph::isObsolete(const LevelChanges& changes) const {
    return changes.isReset || (changes.changesBounds && passesHoles(m_profile));
}

void ComponentGraph::invalidate(const LevelChanges& changes) {
    if (m_navigator) {
        m_navigator->levelChanged(changes.changeSet);
    }
    for (CellRect& dependencies : m_dependencies) {
        dependencies = changes.touches(dependencies) ? CellRect() : dependencies;
    }
}

std::unique_ptr<ComponentGraph::Block> ComponentGraph::buildBlock(Slot slot) {
    const Level& level = m_tracker.getLevel();
    const Place key = m_numbers.getKeys()[slot];
    auto block = std::make_unique<Block>();
    ChunkSteps steps(m_numbers, slot);
    StretchSearch stretches(*m_navigator);
    std::optional<ChunkStops> stops;
    if (m_filter == StepFilter::WithinMove) {
        stops.emplace(stretches, key);
    }
    OutgoingEdges edges;
    for (int index = 0; index < Chunk::area; ++index) {
        const Place place = Chunk::placeOf(key, index);
        if ((stops && !level.board.at(place).exists()) || !m_navigator->getOutgoingEdges(place, edges)) {
            continue;
        }
        block->stops[index] = edges.canStop;
        if (m_filter != StepFilter::Any) {
            std::erase_if(edges.steps,
                          [&](const OnwardStep& step) { return !canAffordStep(level.rules, m_profile, step); });
        }
        if (stops) {
            stops->addTargets(place, edges, steps);
        } else {
            for (const OnwardStep& step : edges.steps) {
                steps.addTarget(step.to);
            }
        }
        steps.finishTile(index);
    }
    m_tracker.addWork(Chunk::area + stretches.getVisitCount());
    CellRect cells = m_numbers.getCells(slot);
    if (const CellRect visited = stretches.getVisitedCells(); !visited.empty()) {
        cells = cells.including(visited.min).including(visited.max);
    }
    const int influence = getStepInfluence(level, m_profile);
    m_dependencies[slot] = movement::grown(cells, influence, influence);

    const auto [runEdges, runExits] = steps.createRunGraphs();
    StronglyConnectedComponents components(runEdges.getNodeCount());
    for (Digraph::Node run = 0; run < runEdges.getNodeCount(); ++run) {
        components.searchFrom(run, [&](Digraph::Node node) { return runEdges.getSuccessors(node); });
    }
    for (std::uint32_t component = 0; component < components.getCount(); ++component) {
        for (const Digraph::Node run : components.getMembers(component)) {
            for (const Digraph::Node target : runEdges.getSuccessors(run)) {
                if (components.getComponent(target) != component) {
                    block->innerEdges.addEdge(components.getComponent(target));
                }
            }
            for (const PlaceNumbers::Number exit : runExits.getSuccessors(run)) {
                block->exits.addEdge(exit);
            }
        }
        block->innerEdges.finishNode();
        block->exits.finishNode();
    }
    for (int index = 0; index < Chunk::area; ++index) {
        block->labels[index] = static_cast<std::uint16_t>(components.getComponent(steps.getRun(index)));
    }
    return block;
}

void ComponentGraph::Block::deriveSummary() {
    stopCounts.resize(getComponentCount());
    firstStops.resize(getComponentCount());
    for (int index = Chunk::area - 1; index >= 0; --index) {
        if (stops[index]) {
            ++stopCounts[labels[index]];
            firstStops[labels[index]] = static_cast<std::uint16_t>(index);
        }
    }
    std::vector<std::uint16_t> sinks;
    const auto componentCount = static_cast<std::uint16_t>(stopCounts.size());
    for (std::uint16_t component = 1; component < componentCount; ++component) {
        if (stopCounts[component] > 0) {
            const bool isSink = innerEdges.getSuccessors(component).empty() && exits.getSuccessors(component).empty();
            (isSink ? sinks : roots).push_back(component);
        }
    }
    // A sink is a part by itself, so only the largest can be the largest part, and the next bounds the others.
    const auto last = sinks.begin() + std::min<std::ptrdiff_t>(std::ssize(sinks), 2);
    std::ranges::partial_sort(sinks, last, {},
                              [&](std::uint16_t sink) { return std::pair(-stopCounts[sink], firstStops[sink]); });
    roots.insert(roots.end(), sinks.begin(), last);
}

std::size_t ComponentGraph::IndexRange::resize(std::size_t newCount, std::size_t arraySize) {
    count = static_cast<std::uint32_t>(newCount);
    if (count < capacity) {
        return arraySize;
    }
    first = static_cast<std::uint32_t>(arraySize);
    capacity = std::max(count + 1, 2 * capacity);
    return arraySize + capacity;
}

void ComponentGraph::replaceBlock(Slot slot, std::unique_ptr<Block> block) {
    if (m_condensation && m_condensation->changedSlots.size() > m_blocks.size()) {
        m_condensation.reset();
    }
    if (m_condensation) {
        m_condensation->clearParts(*this);
        m_condensation->changedSlots.push_back(slot);
        m_condensation->formerExits.append_range(m_blocks[slot]->exits.getTargets());
        for (StopSelection* const selection :
             {&m_condensation->stopsReachingLargest, &m_condensation->stopsFromLargest}) {
            if (slot < selection->isStale.size()) {
                selection->isStale[slot] = 1;
            }
        }
    }
    block->deriveSummary();
    m_stopCounts.resize(m_markRanges[slot].resize(block->getComponentCount(), m_stopCounts.size()));
    m_edgeOffsets.resize(m_stopCounts.size());
    std::ranges::copy(block->stopCounts, m_stopCounts.begin() + m_markRanges[slot].first);
    for (const PlaceNumbers::Number exit : block->exits.getTargets()) {
        if (std::vector<Slot>& slots = m_entrySlots[exit / Chunk::area]; !std::ranges::contains(slots, slot)) {
            slots.push_back(slot);
        }
    }
    if (slot < m_allStops.size()) {
        m_allStops[slot] = block->stops;
    }
    m_blocks[slot] = std::move(block);
    m_replacedSlots.push_back(slot);
}

void ComponentGraph::update(const WorkProgress& progress, const ProgressHandler& onProgress) {
    const Level& level = m_tracker.getLevel();
    // A chunk needs its pages only while it is built. A new navigator indexes the links again.
    const std::size_t maxPageCount = 1024 + level.links.size() / 8;
    for (Slot slot = 0; slot < m_blocks.size(); ++slot) {
        if (!m_dependencies[slot].empty()) {
            continue;
        }
        if (progress.cancelled()) {
            return;
        }
        if (!m_navigator || m_navigator->work().pagesDerived > maxPageCount) {
            m_navigator.emplace(level, m_profile, m_selector);
        }
        std::unique_ptr<Block> block = buildBlock(slot);
        if (!m_blocks[slot] || !m_blocks[slot]->hasSameSteps(*block)) {
            replaceBlock(slot, std::move(block));
        }
        if (onProgress) {
            onProgress(static_cast<double>(slot) / static_cast<double>(m_blocks.size()));
        }
    }
    if (!m_replacedSlots.empty()) {
        linkBlocks();
        linkGroups();
    }
}

void ComponentGraph::linkBlock(Slot slot) {
    const Block& block = *m_blocks[slot];
    Digraph successors;
    std::vector<Component> targets;
    for (std::uint32_t component = 0; component < block.getComponentCount(); ++component) {
        targets.clear();
        for (const Digraph::Node target : block.innerEdges.getSuccessors(component)) {
            targets.push_back(slot << indexBits | target);
        }
        for (const PlaceNumbers::Number exit : block.exits.getSuccessors(component)) {
            targets.push_back(getComponent(exit));
        }
        std::ranges::sort(targets);
        targets.erase(std::ranges::unique(targets).begin(), targets.end());
        for (const Component target : targets) {
            successors.addEdge(target);
        }
        successors.finishNode();
    }
    IndexRange& edges = m_edgeRanges[slot];
    m_edgeTargets.resize(edges.resize(successors.getTargets().size(), m_edgeTargets.size()));
    std::ranges::copy(successors.getTargets(), m_edgeTargets.begin() + edges.first);
    for (std::uint32_t component = 0; component <= block.getComponentCount(); ++component) {
        m_edgeOffsets[m_markRanges[slot].first + component] = edges.first + successors.getFirstEdge(component);
    }
}

void ComponentGraph::linkBlocks() {
    std::vector<std::uint8_t> isLinked(m_blocks.size());
    const auto linkOnce = [&](Slot slot) {
        if (std::exchange(isLinked[slot], 1) == 0) {
            linkBlock(slot);
        }
    };
    for (const Slot slot : std::exchange(m_replacedSlots, {})) {
        linkOnce(slot);
        std::ranges::for_each(m_entrySlots[slot], linkOnce);
    }
}

void ComponentGraph::connectGroups(std::vector<std::vector<Place>> groups) {
    if (groups != m_groups) {
        m_groups = std::move(groups);
        m_condensation.reset();
        linkGroups();
    }
}

void ComponentGraph::linkGroups() {
    m_groupSuccessors.clear();
    const auto addEdge = [&](Component from, Component to) {
        const std::span<const Component> before = getSuccessors(from);
        m_groupSuccessors.try_emplace(from, before.begin(), before.end()).first->second.push_back(to);
    };
    for (const std::vector<Place>& group : m_groups) {
        for (const Place place : group) {
            const Component first = getComponent(m_numbers.of(group.front()));
            if (const Component component = getComponent(m_numbers.of(place)); component != first) {
                addEdge(first, component);
                addEdge(component, first);
            }
        }
    }
}

} // namespace escarp
