#pragma once

#include "core/formats/godot/board_frame.h"
#include "core/formats/godot/cell_records.h"
#include "core/formats/godot/scene_editor.h"

namespace escarp::godot {

/// The `GridMap` nodes of a game's 3D scene that share one grid. Their x and z are the board's x and y. In a column,
/// each run of touching cells is a surface, whose terrain is the item on top.
class GridMap {
public:
    /// `tree` must outlive it. Nodes on another grid are left out, with a warning.
    GridMap(SceneTree& tree, std::vector<Diagnostic>& warnings);

    bool empty() const { return m_sources.empty(); }
    bool hasCells() const { return !m_blocks.empty(); }
    BoardFrame getFrame() const { return m_frame; }

    /// Sets the step height, and adds the terrains and the board.
    void read(Level& level, std::vector<Diagnostic>& warnings) const;
    /// Writes how the terrain, heights and thicknesses of `edited` differ from those of `original`, which `read` gave.
    void update(const Level& original, const Level& edited, SceneEditor& editor,
                std::vector<Diagnostic>& warnings) const;

private:
    class Updater;

    struct Item {
        TerrainId terrain{};
        std::string name{};
        std::optional<Colour> colour{};
        int height = 1; ///< Of its top above the bottom of its cell, in cells. 0 for a flat floor.
    };
    struct Source {
        const Node* node = nullptr;
        std::array<int, 3> shift{}; ///< From its cells to those of the board.
        std::vector<CellRecord> records{};
        std::map<int, Item> items{};
    };
    struct Block {
        Cell cell{};
        int bottom = 0;
        int top = 0;
        std::uint32_t sourceIndex = 0;
        std::uint32_t recordIndex = 0;
    };
    struct Run {
        std::span<const Block> blocks{}; ///< From the bottom up.
        const Block* surface = nullptr;  ///< The last of those that reach highest.
    };

    void addSource(Source source, std::vector<Diagnostic>& warnings);
    /// From the bottom up.
    std::vector<Run> findRuns(Cell cell) const;
    const Item& getItem(const Block& block) const;

    SceneTree& m_tree;
    std::vector<Source> m_sources;
    std::vector<Block> m_blocks; ///< Sorted by row, column and bottom.
    BoardFrame m_frame;
    double m_stepHeight = 1;
};

} // namespace escarp::godot
