#pragma once

#include "core/movement/step_graph.h"

namespace escarp::movement {

/// The symmetry pruning of jump point search, derived from the step graph and so valid for every grid and rule.
///
/// Two successive near steps are pruned if one or two others among the same nine cells join their ends at less cost,
/// or at the same cost and earlier in a fixed order. That order puts primary headings first: the diagonals, or without
/// them the even sides. Replacing pruned pairs turns any cheapest path into a canonical one, which has none.
class JumpTables {
public:
    /// The pruning at a node. The default prunes nothing.
    struct Pattern {
        /// By the heading of arrival, the bit set of the headings that are not pruned.
        std::array<std::uint8_t, maxHeadings> successors{};
        /// By the heading of arrival, the bit set of the later headings in the order with which it can be swapped at
        /// no cost.
        std::array<std::uint8_t, maxHeadings> swappable{};
        NearSteps steps{};                     ///< Indices into the graph's shared edge costs.
        std::uint8_t stopHeadings = UINT8_MAX; ///< Arrivals with a forced successor, or after which the cost changes.
        std::uint8_t passHeadings = 0;         ///< The other arrivals after which a jump goes on.
        std::uint8_t arrivalCount = maxHeadings;
        std::uint8_t stopCount = maxHeadings;
        bool hasOtherTies = true; ///< Some equally cheap paths through the node differ by more than a swap.
    };
    /// Pattern 0 lists no successors: every step is one.
    static constexpr std::uint16_t unprunedPattern = 0;

    struct Entry {
        std::uint16_t patternIndex = 0;
        /// By `getJumpIndex`: twice the length of the jump, plus one if it ends on a jump point.
        std::array<std::uint16_t, 4> jumps{};
    };
    struct Table {
        std::array<Node, 9> around{}; ///< As in `StepPage`.
        /// The bit set of those in another region of 512 by 512 cells. A jump ends on entering one, which bounds the
        /// tables that a short route derives.
        std::uint16_t otherRegions = 0;
        std::uint8_t measuredHeadings = 0; ///< The bit set of those whose jumps are up to date.
        bool hasOtherTies = false;         ///< In the pattern of any passable node.
        std::size_t arrivalCount = 0;
        std::size_t stopCount = 0;
        std::uint64_t revision = 0; ///< Of the graph when the patterns were derived.
        std::array<Entry, StepPage::area> entries{};
    };
    struct Jump {
        int length = 0;
        bool isJumpPoint = false; ///< False at a dead end.
    };

    explicit JumpTables(StepGraph& graph);

    bool isPrimary(Heading heading) const { return m_branches[heading] != 0; }
    /// The bit set of the two headings that branch off a primary one.
    unsigned getBranches(Heading heading) const { return m_branches[heading]; }
    Axial getOffset(Heading heading) const { return m_offsets[heading]; }

    /// Of the page of `node`. Valid until the graph's revision changes.
    Table& getTable(Node node) {
        const std::size_t index = node / StepPage::area;
        if (index >= m_pages.size() || m_pages[index].revision != m_graph.revision()) [[unlikely]] {
            refreshPage(index);
        }
        return *m_pages[index].table;
    }
    /// Valid until the next `getTable` or `findJump`.
    const Pattern& getPattern(const Table& table, Node node) const {
        return m_patterns[table.entries[node % StepPage::area].patternIndex];
    }
    /// The unit must be able to take the step with `heading`, which is not primary, from `node`, which is in `table`.
    Jump findJump(Table& table, Node node, Heading heading) {
        if ((table.measuredHeadings >> heading & 1U) == 0) [[unlikely]] {
            measureJumps(table, heading);
        }
        const int jump = table.entries[node % StepPage::area].jumps[getJumpIndex(heading)];
        return {jump >> 1, (jump & 1) != 0};
    }
    /// Whether `isEffective` rests on enough pages of this revision.
    bool hasSample() const {
        return m_countRevision == m_graph.revision() && m_arrivalCount > 32 * std::size_t{StepPage::area};
    }
    /// Whether most arrivals need no stop, on the pages in use since the graph last changed.
    bool isEffective() const { return 5 * m_stopCount <= 3 * m_arrivalCount; }

private:
    static constexpr int windowSize = 9;
    static constexpr int windowCentre = 4;
    static constexpr int paddedSide = StepPage::side + 2;
    /// The bits of `NearSteps` for three by three axial cells, without the steps that leave them.
    using Window = std::array<std::uint64_t, windowSize>;
    using WindowSteps = std::array<NearSteps, windowSize>;
    using PaddedSteps = std::array<NearSteps, std::size_t{paddedSide} * paddedSide>;

    struct Page {
        std::uint64_t revision = 0; ///< Of the graph when the table was last found to be up to date.
        std::unique_ptr<Table> table{};
    };

    std::size_t getJumpIndex(Heading heading) const { return m_headingCount == maxHeadings ? heading : heading / 2; }
    int getShift(Heading heading) const { return m_offsets[heading].r * 3 + m_offsets[heading].q; }
    void refreshPage(std::size_t index);
    /// The steps between passable nodes, for the middle one of `stepPages` and a margin of one cell.
    PaddedSteps gatherSteps(const std::array<const StepPage*, windowSize>& stepPages) const;
    void derivePatterns(Table& table, const std::array<const StepPage*, windowSize>& stepPages);
    void measureJumps(Table& table, Heading heading);
    std::uint16_t findPatternIndex(const Window& window);
    Pattern computePattern(const Window& window) const;
    /// The cost of the step between two positions of the window. `StepPage::noStep` if there is none.
    Cost getStepCost(const WindowSteps& steps, int source, int target) const;
    /// Compares the steps `first` into the centre and `second` out of it with their alternatives.
    void addStepPair(const WindowSteps& steps, Heading first, Heading second, Pattern& pattern) const;

    StepGraph& m_graph;
    int m_headingCount;
    std::array<Axial, maxHeadings> m_offsets{};
    std::array<std::uint8_t, maxHeadings> m_branches{};
    Window m_windowMasks{};
    std::array<std::array<int, windowSize>, 4> m_windowOffsets{}; ///< In `PaddedSteps`, by parity of row and column.
    /// By two positions of the window: the heading from the first to the second, or `noHeading`.
    std::array<std::array<std::uint8_t, windowSize>, windowSize> m_windowHeadings{};

    std::vector<Pattern> m_patterns{1};
    std::vector<Window> m_windows{1}; ///< Parallel to `m_patterns`.
    IntegerMap m_patternIndices;      ///< By a hash of the window.
    std::size_t m_maxPatternCount = 512;

    std::vector<Page> m_pages;
    std::uint64_t m_countRevision = 0;
    std::size_t m_arrivalCount = 0;
    std::size_t m_stopCount = 0;
};

} // namespace escarp::movement
