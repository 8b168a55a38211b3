#pragma once

#include "core/formats/format.h"
#include "core/formats/godot/board_frame.h"
#include "core/formats/godot/scene_editor.h"
#include "core/formats/godot/tile_set_reader.h"

namespace escarp::godot {

/// A `TileMapLayer` node, or one layer of a `TileMap` node.
struct TileLayer {
    const Node* node = nullptr;
    std::optional<int> index{}; ///< Among the layers of a `TileMap`.
    ArtLayerId id{};
    const Section* tileSet = nullptr;
    std::vector<CellRecord> records{};

    /// The node's property for the layer's `name`: `layer_2/modulate`.
    std::string getKey(const std::string& name) const {
        return index ? "layer_" + std::to_string(*index) + '/' + name : name;
    }
    std::string getDataKey() const { return index ? getKey("tile_data") : "tile_map_data"; }
};

/// The tile layers of a game's 2D scene that share one grid.
class TileMap {
public:
    /// `tree` must outlive it. Layers on another grid are left out, with a warning.
    TileMap(SceneTree& tree, std::vector<Diagnostic>& warnings);

    bool empty() const { return m_layers.empty(); }
    /// `level` is what `read` gave.
    BoardFrame getFrame(const Level& level) const;

    /// Sets the grid, and adds the art, the terrains and the board.
    void read(Level& level, std::vector<Diagnostic>& warnings);
    /// Writes how the art layers of `edited` differ from those of `original`, which `read` gave.
    void update(const Level& original, const Level& edited, SceneEditor& editor, std::vector<Diagnostic>& warnings);

private:
    class Updater;

    void addLayers(const Node& node, std::vector<Diagnostic>& warnings);
    void selectGrid(std::vector<Diagnostic>& warnings);
    ArtLayerSettings readSettings(const TileLayer& layer) const;

    SceneTree& m_tree;
    TileSetReader m_tileSets;
    std::vector<TileLayer> m_layers; ///< In drawing order.
    TileGeometry m_geometry;
    const Node* m_referenceNode = nullptr; ///< The offsets of all layers are relative to it.
};

} // namespace escarp::godot
