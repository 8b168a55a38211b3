#include "core/movement/jump_tables.h"

#include <bit>

namespace escarp::movement {

JumpTables::JumpTables(StepGraph& graph) : m_graph(graph), m_headingCount(graph.rule().headings()) {
    const Grid& grid = graph.rule().level().grid();
    for (Heading heading = 0; heading < m_headingCount; ++heading) {
        const Axial origin = grid.toAxial({});
        const Axial next = grid.toAxial(graph.rule().towards({}, heading));
        m_offsets[heading] = {next.q - origin.q, next.r - origin.r};
        if (m_headingCount == maxHeadings) {
            m_branches[heading] = heading < 4 ? 0 : 1U << heading % 4 | 1U << (heading + 1) % 4;
        } else if (heading % 2 == 0) {
            m_branches[heading] = 1U << (heading + 1) | 1U << (heading + m_headingCount - 1) % m_headingCount;
        }
    }
    const auto isInWindow = [&](int q, int r) {
        return std::abs(q) <= 1 && std::abs(r) <= 1 && (!grid.isHex() || std::abs(q + r) <= 1);
    };
    for (int position = 0; position < windowSize; ++position) {
        const int q = position % 3 - 1;
        const int r = position / 3 - 1;
        m_windowHeadings[position].fill(noHeading);
        if (!isInWindow(q, r)) {
            continue;
        }
        NearSteps mask{};
        for (Heading heading = 0; heading < m_headingCount; ++heading) {
            if (isInWindow(q + m_offsets[heading].q, r + m_offsets[heading].r)) {
                mask[heading] = UINT8_MAX;
                m_windowHeadings[position][position + getShift(heading)] = static_cast<std::uint8_t>(heading);
            }
        }
        m_windowMasks[position] = std::bit_cast<std::uint64_t>(mask);
        for (int parity = 0; parity < 4; ++parity) {
            const Cell centre{parity % 2, parity / 2};
            const Cell cell = grid.fromAxial({grid.toAxial(centre).q + q, grid.toAxial(centre).r + r});
            m_windowOffsets[parity][position] = (cell.y - centre.y) * paddedSide + cell.x - centre.x;
        }
    }
}

void JumpTables::refreshPage(std::size_t index) {
    std::array<const StepPage*, windowSize> stepPages{};
    std::uint64_t changeRevision = 0;
    const StepPage& stepPage = m_graph.pageOf(static_cast<Node>(index * StepPage::area));
    for (int position = 0; position < windowSize; ++position) {
        stepPages[position] = &m_graph.pageOf(stepPage.around[position]);
        changeRevision = std::max(changeRevision, stepPages[position]->changeRevision);
    }
    m_pages.resize(m_graph.nodeCount() / StepPage::area);
    Page& page = m_pages[index];
    if (!page.table) {
        page.table = std::make_unique<Table>();
        page.table->around = stepPage.around;
        const Place centre = m_graph.placeOf(stepPage.around[windowCentre]);
        for (int position = 0; position < windowSize; ++position) {
            constexpr int regionShift = 9;
            const Place other = m_graph.placeOf(stepPage.around[position]);
            page.table->otherRegions |= (((centre.x ^ other.x) | (centre.y ^ other.y)) >> regionShift != 0 ? 1U : 0U)
                                        << position;
        }
    }
    Table& table = *page.table;
    if (changeRevision > table.revision) {
        derivePatterns(table, stepPages);
        table.revision = m_graph.revision();
        ++m_graph.work().jumpTablesDerived;
    }
    table.measuredHeadings = 0;
    page.revision = m_graph.revision();
    if (std::exchange(m_countRevision, page.revision) != page.revision) {
        m_arrivalCount = 0;
        m_stopCount = 0;
    }
    m_arrivalCount += table.arrivalCount;
    m_stopCount += table.stopCount;
}

JumpTables::PaddedSteps JumpTables::gatherSteps(const std::array<const StepPage*, windowSize>& stepPages) const {
    constexpr CellRect cells{{-1, -1}, {StepPage::side, StepPage::side}};
    const auto getIndex = [](Cell cell) { return (cell.y + 1) * paddedSide + cell.x + 1; };
    PaddedSteps steps;
    std::array<Cell, steps.size()> blockedCells;
    std::size_t blockedCount = 0;
    for (int y = cells.min.y; y <= cells.max.y; ++y) {
        for (const auto& [firstX, lastX] :
             {std::pair{-1, -1}, {0, StepPage::side - 1}, {StepPage::side, StepPage::side}}) {
            const StepPage& page = *stepPages[((y >> StepPage::shift) + 1) * 3 + (firstX >> StepPage::shift) + 1];
            const StepPage::Table& table = *page.table;
            Node node = StepPage::indexOf({firstX, y});
            for (int x = firstX; x <= lastX; ++x, ++node) {
                const bool isPassable = page.flags[node].passable;
                const auto bits =
                    std::bit_cast<std::uint64_t>(table.nearSteps[static_cast<std::size_t>(SearchDirection::Out)][node]);
                steps[getIndex({x, y})] = std::bit_cast<NearSteps>(isPassable ? bits : 0);
                if (isPassable != table.ground[node].passable) {
                    blockedCells[blockedCount++] = {x, y};
                }
            }
        }
    }
    const int sideCount = m_graph.rule().level().grid().sideCount();
    for (const Cell blocked : std::span(blockedCells).first(blockedCount)) {
        for (Heading heading = 0; heading < m_headingCount; ++heading) {
            if (const Cell from = m_graph.rule().towards(blocked, heading); cells.contains(from)) {
                steps[getIndex(from)][getOppositeHeading(heading, sideCount)] = 0;
            }
        }
    }
    return steps;
}

void JumpTables::derivePatterns(Table& table, const std::array<const StepPage*, windowSize>& stepPages) {
    // On ground with no uniform patches nearly every window is new, so their number is bounded by the pages'.
    m_maxPatternCount = std::min<std::size_t>(m_maxPatternCount + 8, UINT16_MAX);
    const bool canCompareCosts = std::ranges::all_of(
        stepPages, [&](const StepPage* other) { return other->edgeCosts.get() == &m_graph.getSharedEdgeCosts(); });
    const StepPage& stepPage = *stepPages[windowCentre];
    const PaddedSteps steps = gatherSteps(stepPages);
    Window previousWindow{};
    std::uint16_t previousIndex = findPatternIndex(previousWindow);
    std::size_t arrivalCount = 0;
    std::size_t stopCount = 0;
    bool hasOtherTies = false;
    for (Node node = 0; node < StepPage::area; ++node) {
        std::uint16_t& patternIndex = table.entries[node].patternIndex;
        patternIndex = unprunedPattern;
        if (!stepPage.flags[node].passable) {
            continue;
        }
        if (canCompareCosts && stepPage.farArcs(SearchDirection::Out, node).empty()) {
            const Node x = node % StepPage::side;
            const Node y = node / StepPage::side;
            const NearSteps* const centre = &steps[(y + 1) * paddedSide + x + 1];
            const std::array<int, windowSize>& offsets = m_windowOffsets[y % 2 * 2 + x % 2];
            std::uint64_t differences = 0;
#pragma GCC unroll 9
            for (int position = 0; position < windowSize; ++position) {
                const auto bits = std::bit_cast<std::uint64_t>(centre[offsets[position]]) & m_windowMasks[position];
                differences |= std::exchange(previousWindow[position], bits) ^ bits;
            }
            previousIndex = differences == 0 ? previousIndex : findPatternIndex(previousWindow);
            patternIndex = previousIndex;
        }
        arrivalCount += m_patterns[patternIndex].arrivalCount;
        stopCount += m_patterns[patternIndex].stopCount;
        hasOtherTies |= m_patterns[patternIndex].hasOtherTies;
    }
    table.arrivalCount = arrivalCount;
    table.stopCount = stopCount;
    table.hasOtherTies = hasOtherTies;
}

void JumpTables::measureJumps(Table& table, Heading heading) {
    const std::size_t jumpIndex = getJumpIndex(heading);
    const StepPage& stepPage = m_graph.pageOf(table.around[windowCentre]);
    const auto measureOutOfPage = [&](Node node, StepGraph::Neighbour next) -> unsigned {
        if (!stepPage.flags[node].passable || stepPage.getNearSteps(SearchDirection::Out, node)[heading] == 0) {
            return 0;
        }
        if ((table.otherRegions >> next.page & 1U) != 0) {
            return 3;
        }
        Table& nextTable = getTable(table.around[next.page]);
        const Pattern& pattern = getPattern(nextTable, next.index);
        if ((pattern.passHeadings >> heading & 1U) == 0) {
            return 2 + (pattern.stopHeadings >> heading & 1U);
        }
        findJump(nextTable, next.index, heading);
        return 2 + nextTable.entries[next.index].jumps[jumpIndex];
    };
    // Visits the rows and columns against the heading, so that each node comes after the next one on its line.
    const Cell even = m_graph.rule().towards({0, 0}, heading);
    const Cell odd = m_graph.rule().towards({1, 1}, heading);
    const Node orderMask = StepPage::indexOf({even.x + odd.x > 1 ? -1 : 0, even.y + odd.y > 1 ? -1 : 0});
    for (Node order = 0; order < StepPage::area; ++order) {
        const Node node = order ^ orderMask;
        const StepGraph::Neighbour next = m_graph.getNeighbourInPages(SearchDirection::Out, node, heading);
        unsigned jump = 0;
        if (next.page == StepGraph::Neighbour::samePage) {
            const Entry& entry = table.entries[next.index];
            const Pattern& pattern = m_patterns[entry.patternIndex];
            jump = 2 + (pattern.stopHeadings >> heading & 1U) +
                   entry.jumps[jumpIndex] * (pattern.passHeadings >> heading & 1U);
        } else {
            jump = measureOutOfPage(node, next);
        }
        table.entries[node].jumps[jumpIndex] = static_cast<std::uint16_t>(jump);
    }
    table.measuredHeadings |= 1U << heading;
}

std::uint16_t JumpTables::findPatternIndex(const Window& window) {
    std::uint64_t hash = 0;
    for (const std::uint64_t bits : window) {
        hash = (std::rotl(hash, 29) ^ bits) * 0xff51afd7ed558ccdU;
    }
    hash |= 1U;
    if (const std::uint32_t index = m_patternIndices.find(hash); index != IntegerMap::missing) {
        return m_windows[index] == window ? static_cast<std::uint16_t>(index) : unprunedPattern;
    }
    if (m_patterns.size() >= m_maxPatternCount) {
        return unprunedPattern;
    }
    const auto index = static_cast<std::uint16_t>(m_patterns.size());
    m_patternIndices.insert(hash, index);
    m_patterns.push_back(computePattern(window));
    m_windows.push_back(window);
    return index;
}

Cost JumpTables::getStepCost(const WindowSteps& steps, int source, int target) const {
    const Heading heading = m_windowHeadings[source][target];
    return m_graph.getSharedEdgeCosts()[heading != noHeading ? steps[source][heading] : 0].cost;
}

void JumpTables::addStepPair(const WindowSteps& steps, Heading first, Heading second, Pattern& pattern) const {
    const int source = windowCentre - getShift(first);
    const int target = windowCentre + getShift(second);
    const Cost cost = getStepCost(steps, source, windowCentre) + getStepCost(steps, windowCentre, target);
    if (source == target || getStepCost(steps, source, target) < cost) {
        return;
    }
    // A replacement lowers the cost, the number of steps or this, whatever precedes and follows. So replacing
    // terminates.
    const auto getRank = [&](Heading one, Heading other) {
        return std::tuple((isPrimary(one) ? 1 : 0) + (isPrimary(other) ? 1 : 0), !isPrimary(one), one);
    };
    bool isPruned = getStepCost(steps, source, target) == cost;
    bool hasOtherTies = isPruned;
    bool isSwappable = false;
    for (int middle = 0; middle < windowSize; ++middle) {
        const Cost otherCost = getStepCost(steps, source, middle) + getStepCost(steps, middle, target);
        if (otherCost < cost) {
            return;
        }
        if (otherCost == cost && middle != windowCentre) {
            const Heading one = m_windowHeadings[source][middle];
            const bool isEarlier = getRank(one, m_windowHeadings[middle][target]) < getRank(first, second);
            isPruned |= isEarlier;
            isSwappable |= one == second && !isEarlier;
            hasOtherTies |= one != second;
        }
    }
    pattern.successors[first] |= (isPruned ? 0U : 1U) << second;
    pattern.swappable[first] |= (isSwappable ? 1U : 0U) << second;
    pattern.hasOtherTies |= hasOtherTies;
}

JumpTables::Pattern JumpTables::computePattern(const Window& window) const {
    const auto steps = std::bit_cast<WindowSteps>(window);
    Pattern pattern{
        .steps = steps[windowCentre], .stopHeadings = 0, .arrivalCount = 0, .stopCount = 0, .hasOtherTies = false};
    for (Heading first = 0; first < m_headingCount; ++first) {
        const int target = windowCentre + getShift(first);
        for (int middle = 0; middle < windowSize && steps[windowCentre][first] != 0; ++middle) {
            pattern.hasOtherTies |= getStepCost(steps, windowCentre, middle) + getStepCost(steps, middle, target) ==
                                    getStepCost(steps, windowCentre, target);
        }
        const std::uint8_t costIndex = steps[windowCentre - getShift(first)][first];
        if (costIndex == 0) {
            continue;
        }
        for (Heading second = 0; second < m_headingCount; ++second) {
            if (steps[windowCentre][second] != 0) {
                addStepPair(steps, first, second, pattern);
            }
        }
        const unsigned natural = getBranches(first) | (steps[windowCentre][first] == costIndex ? 1U << first : 0);
        ++pattern.arrivalCount;
        if ((pattern.successors[first] & ~natural) != 0) {
            pattern.stopHeadings |= 1U << first;
            ++pattern.stopCount;
        } else {
            pattern.passHeadings |= pattern.successors[first] & 1U << first;
        }
    }
    return pattern;
}

} // namespace escarp::movement
