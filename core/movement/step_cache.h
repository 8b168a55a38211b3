#pragma once

#include "core/movement/integer_map.h"
#include "core/movement/page_builder.h"
#include "core/movement/step_rule.h"

namespace escarp::movement {

/// Memoizes the step rule for a unit of one cell. Between columns that hold nothing but a ground tile or a hole, a near
/// step depends only on the two tiles, on the two beside a diagonal, and on their relative heights. That is the key;
/// every value comes from `StepRule::stepsFrom`.
class StepCache {
public:
    explicit StepCache(StepRule& rule) : m_rule(rule) {}

    /// Reads `window`, which holds the page `cells` and every cell from which a step can land in it. `affectedTiles`
    /// are those in `window`. False if the cache does not apply there.
    bool load(CellRect cells, CellRect window, const AffectedTiles& affectedTiles);
    /// Writes the steps and flags of the cached columns into `table`, which is that of layer 0, and appends the other
    /// columns to `missedCells` in row order. `evaluate(Cell)` gives the steps from the only surface of a column.
    void apply(StepPage::Table& table, EdgeCostTable& edgeCosts, std::vector<Cell>& missedCells,
               const std::function<std::span<const Step>(Cell)>& evaluate);

private:
    /// A column: its height modulo 256, then the index of its `TileClass`, then `directionalBit`.
    using ColumnCode = std::uint32_t;
    static constexpr ColumnCode heightMask = 0xff;
    static constexpr unsigned classShift = 8;
    static constexpr ColumnCode classMask = 0x1ffU << classShift;
    /// The tile has a detail or is a hole, so steps depend on their heading and on the class of their source.
    static constexpr ColumnCode directionalBit = 1U << 17U;
    /// Of a column with a deck or an object's effect, which is never cached.
    static constexpr ColumnCode uncachedCode = classMask | directionalBit;
    static constexpr std::uint16_t unknownStep = 0x100;

    /// What the tiles with one terrain and detail have in common.
    struct TileClass {
        NodeFlags flags{};
        bool isSource = false; ///< False for a hole that the unit cannot cross.
        bool isHindering = false;
        int rise = 0;
        std::optional<NearSteps> flatSteps{}; ///< Among tiles of the same class and height.
    };

    int getIndex(Cell cell) const { return (cell.y - m_window.min.y + 1) * m_pitch + cell.x - m_window.min.x + 1; }
    static std::size_t getClassIndex(ColumnCode code) { return (code & classMask) >> classShift; }
    static ColumnCode getRelativeCode(ColumnCode code, ColumnCode from) {
        return (code & classMask) | ((code - from) & heightMask);
    }
    const std::array<int, maxHeadings>& getOffsets(Cell cell) const {
        return m_offsets[(cell.y & 1) * 2 + (cell.x & 1)];
    }

    /// Fills `m_offsets` and `m_headingSets`.
    void prepareLayout();
    void markUncachedColumns(const AffectedTiles& affectedTiles);
    ColumnCode classify(Tile tile, Cell cell);
    void loadLeapBounds(int minHeight);
    /// Fills `m_mayLeap`.
    void markLeapSources();
    void markHexLeapSources(Side side);
    /// Tests one leap from each of `count` columns along a row. `gap` and `landing` are those of the leap from `first`.
    void markLeaps(Cell first, int count, Cell gap, Cell landing);
    /// Finds the steps from `column` with no hashing, which works for most. `offsets` are those of its neighbours.
    template <int headingCount>
    bool findPlainSteps(const ColumnCode* column, const std::array<int, maxHeadings>& offsets, NearSteps& steps) const;
    /// False if a step with a heading in the bit set `headings` cannot be cached.
    template <int headingCount>
    bool findSteps(Cell cell, unsigned headings, NearSteps& steps);
    template <int headingCount>
    void applyColumns(StepPage::Table& table, std::vector<Cell>& missedCells);
    template <int headingCount>
    void writeSteps(StepPage::Table& table) const;
    std::uint32_t evaluateStep(Cell cell, Heading heading, std::uint64_t key);

    StepRule& m_rule;
    std::vector<TileClass> m_classes{1};
    std::vector<ColumnCode> m_codesByTerrain; ///< Of tiles with no detail. 0 until the terrain is first met.
    IntegerMap m_codesByTile;
    IntegerMap m_costIndices; ///< By the key of a step.
    /// The same for steps across a side with no `directionalBit`, whose keys are dense. `unknownStep` if not cached.
    std::vector<std::uint16_t> m_sideCostIndices;

    CellRect m_cells;
    CellRect m_window;
    int m_pitch = 0; ///< Of the next six, which have a margin of one cell.
    std::vector<ColumnCode> m_codes;
    std::vector<NearSteps> m_steps;
    std::vector<std::uint8_t> m_headingSets; ///< Of the steps with an end in the page. The same for every page.
    std::vector<int> m_leapFloors;           ///< In steps. A leap over the column starts higher than this.
    std::vector<int> m_leapCeilings;         ///< In steps. No edge of the column is higher.
    /// 1 for every column that has a leap into or out of the page, and for few others. Empty if the unit cannot leap.
    std::vector<int> m_mayLeap;
    std::array<std::array<int, maxHeadings>, 4> m_offsets{}; ///< Index differences, by the parity of row and column.

    // Valid during `apply`.
    EdgeCostTable* m_edgeCosts = nullptr;
    const std::function<std::span<const Step>(Cell)>* m_evaluate = nullptr;
    std::optional<Cell> m_evaluatedCell;
    std::span<const Step> m_evaluatedSteps;
};

} // namespace escarp::movement
