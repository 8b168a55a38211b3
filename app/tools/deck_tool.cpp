#include "app/tools/deck_tool.h"

#include "core/edit/tile_edits.h"
#include "core/grid/shapes.h"

namespace escarp {
namespace {

constexpr int longestDeck = 256; // Cells a side in one drag, which is redone on every pointer event.

/// The highest layer that has a tile in this cell, or -1.
int topLayerAt(const Board& board, Cell cell) {
    int layer = board.layerCount() - 1;
    while (layer >= 0 && !board.at(Place::at(cell, layer)).exists()) {
        --layer;
    }
    return layer;
}

/// Whether a deck at `height` would leave a gap over everything in this cell.
bool passesOver(const Board& board, Cell cell, int height) {
    return heightRoom(board, Place::at(cell, limits::layers)).min < height;
}

class DeckDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(DeckDrag)

public:
    DeckDrag(const Brush& brush, Place start) : m_brush(brush), m_start(start) {}

    UndoLabel label() const override { return UndoLabel("Lay deck"); }

    bool startsAfresh() const override { return true; }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        const Level& level = edit.before();
        const Tile bank = level.board.at(m_start);
        const auto surface = pickSurface(level, pointer.ray, m_brush.topLayer());
        const auto hit = surface && surface->place == m_start ? surface : pickPlane(level, pointer.ray, bank.height);
        if (!hit) {
            return {};
        }
        const Cell end{std::clamp(hit->place.x, m_start.x - longestDeck, m_start.x + longestDeck),
                       std::clamp(hit->place.y, m_start.y - longestDeck, m_start.y + longestDeck)};
        std::vector<Cell> cells = rectangleCells(m_start.cell(), end);
        const int height = heightOver(level, cells);
        std::erase_if(cells, [&](Cell cell) { return !passesOver(level.board, cell, height); });

        // One layer for the whole deck, so that it can be selected and painted as one.
        int layer = std::max({1, m_start.layer, m_brush.activeLayer.value_or(1)});
        for (const Cell cell : cells) {
            layer = std::max(layer, topLayerAt(level.board, cell) + 1);
        }
        const TerrainId terrain = m_brush.terrain.empty() ? level.board.terrainId(bank.terrain) : m_brush.terrain;
        ToolPreview toolPreview{.pointed = Place::at(end, layer),
                                .note = tr("Height %1, layer %2").arg(height).arg(layer)};
        for (const Cell cell : cells) {
            toolPreview.outlined.push_back(Place::at(cell, layer));
            toolPreview.judge(addTile(edit, Place::at(cell, layer), terrain, height));
        }
        return toolPreview;
    }

private:
    int heightOver(const Level& level, const std::vector<Cell>& cells) const {
        const int bank = level.board.at(m_start).height;
        if (std::ranges::any_of(cells, [&](Cell cell) { return passesOver(level.board, cell, bank); })) {
            return bank;
        }
        int headroom = 3; // Enough to see under.
        for (const UnitType& type : level.rules.unitTypes) {
            headroom = std::max(headroom, type.bodyHeight);
        }
        return bank + headroom + TileDetail{}.thickness;
    }

    const Brush& m_brush;
    Place m_start;
};

} // namespace

std::unique_ptr<Drag> DeckTool::press(const Pointer& pointer) {
    const auto hit = surfaceUnder(pointer);
    return hit ? std::make_unique<DeckDrag>(toolContext().brush, hit->place) : nullptr;
}

} // namespace escarp
