#include "app/tools/wall_tool.h"

#include "core/edit/tile_edits.h"
#include "core/grid/shapes.h"
#include "core/model/surface.h"

#include <cmath>
#include <limits>

namespace escarp {
namespace {

double gapBetween(PlanPoint a, PlanPoint b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

PlanPoint cornerOf(const Grid& grid, Cell cell, int corner) {
    const PlanPoint centre = grid.centre(cell);
    const PlanPoint offset = grid.cornerOffset(corner);
    return {centre.x + offset.x, centre.y + offset.y};
}

PlanPoint nearestCorner(const Grid& grid, const Hit& hit) {
    PlanPoint nearest = cornerOf(grid, hit.place.cell(), 0);
    for (int corner = 1; corner < grid.sideCount(); ++corner) {
        const PlanPoint point = cornerOf(grid, hit.place.cell(), corner);
        nearest = gapBetween(point, hit.point) < gapBetween(nearest, hit.point) ? point : nearest;
    }
    return nearest;
}

Edge nearestEdge(const Grid& grid, const Hit& hit) {
    const PlanPoint centre = grid.centre(hit.place.cell());
    return {hit.place, grid.sideFacing({hit.point.x - centre.x, hit.point.y - centre.y})};
}

/// The edges that join two corners, keeping close to the straight line between them.
std::vector<Edge> edgesBetween(const Grid& grid, PlanPoint from, PlanPoint to, int layer) {
    constexpr double same = 0.01;
    const auto strayOf = [&](PlanPoint point) {
        return std::abs((point.x - from.x) * (to.y - from.y) - (point.y - from.y) * (to.x - from.x));
    };
    std::vector<Edge> edges;
    for (PlanPoint at = from; gapBetween(at, to) > same;) {
        double leastStray = std::numeric_limits<double>::infinity();
        PlanPoint next = to;
        Edge best;
        for (const Cell cell : brushCells(grid, grid.cellAt(at), 3)) {
            for (Side side = 0; side < grid.sideCount(); ++side) {
                const PlanPoint end = cornerOf(grid, cell, side + 1);
                if (gapBetween(cornerOf(grid, cell, side), at) < same &&
                    gapBetween(end, to) < gapBetween(at, to) - same && strayOf(end) < leastStray) {
                    leastStray = strayOf(end);
                    next = end;
                    best = {Place::at(cell, layer), side};
                }
            }
        }
        if (std::isinf(leastStray)) {
            break;
        }
        edges.push_back(best);
        at = next;
    }
    return edges;
}

/// The same edge as the higher of its two tiles has it. A wall there is in plain view.
Edge seenFromAbove(const Level& level, Edge edge) {
    const Edge twin{Place::at(level.grid().neighbour(edge.place.cell(), edge.side), edge.place.layer),
                    level.grid().opposite(edge.side)};
    const Tile own = level.board.at(edge.place);
    const Tile other = level.board.at(twin.place);
    return other.exists() && (!own.exists() || other.height > own.height) ? twin : edge;
}

/// `requestedHeight` if it is not 0. Otherwise the headroom under a deck on either side of `edge`, if there is one.
std::optional<int> chooseWallHeight(const Level& level, Edge edge, int requestedHeight) {
    if (requestedHeight != 0) {
        return requestedHeight;
    }
    const Board& board = level.board;
    std::optional<int> height;
    for (const Cell cell : {edge.place.cell(), level.grid().neighbour(edge.place.cell(), edge.side)}) {
        for (int layer = 1; layer < board.layerCount(); ++layer) {
            const Place deck = Place::at(cell, layer);
            if (const int headroom = bottomHeight(board, deck) - board.at(edge.place).height;
                board.at(deck).exists() && headroom > 0) {
                height = std::min(height.value_or(limits::height), headroom);
            }
        }
    }
    return height;
}

class WallDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(WallDrag)

public:
    WallDrag(const Hit& start, bool removes, int height) : m_start(start), m_removes(removes), m_height(height) {}

    UndoLabel label() const override { return m_removes ? UndoLabel("Remove walls") : UndoLabel("Build walls"); }

    bool startsAfresh() const override { return true; }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        const Level& level = edit.before();
        const Grid& grid = level.grid();
        if (const auto hit = pickSurface(level, pointer.ray, m_start.place.layer)) {
            m_end = *hit;
        }
        constexpr double click = 0.4; // Tiles. A shorter drag means one edge.
        std::vector<Edge> edges{nearestEdge(grid, m_start)};
        if (gapBetween(m_start.point, m_end.point) > click) {
            edges = edgesBetween(grid, nearestCorner(grid, m_start), nearestCorner(grid, m_end), m_start.place.layer);
        }
        for (const Edge found : edges) {
            const Edge edge = seenFromAbove(level, found);
            const std::optional<Edge> existing = findWall(level, edge);
            if (m_removes) {
                setWall(edit, edge.place, edge.side, std::nullopt);
            } else if (!existing) {
                setWall(edit, edge.place, edge.side, Wall{.height = chooseWallHeight(level, edge, m_height)});
            } else if (m_height != 0) {
                Wall wall = level.board.detail(level.board.at(existing->place)).walls.at(existing->side);
                wall.height = m_height;
                setWall(edit, existing->place, existing->side, wall);
            }
        }
        return {.pointed = m_end.place};
    }

private:
    /// `edge` as seen from the tile that holds its wall. None if it has no wall.
    static std::optional<Edge> findWall(const Level& level, Edge edge) {
        const Place beyond = Place::at(level.grid().neighbour(edge.place.cell(), edge.side), edge.place.layer);
        for (const Edge holder : {edge, Edge{beyond, level.grid().opposite(edge.side)}}) {
            if (level.board.detail(level.board.at(holder.place)).walls.contains(holder.side)) {
                return holder;
            }
        }
        return std::nullopt;
    }

    Hit m_start;
    Hit m_end = m_start;
    bool m_removes;
    int m_height;
};

} // namespace

ToolPreview WallTool::hover(const Pointer& pointer) {
    const auto hit = surfaceUnder(pointer);
    if (!hit) {
        return {};
    }
    const Level& level = toolContext().level;
    const Edge edge = seenFromAbove(level, nearestEdge(level.grid(), *hit));
    return {.pointed = hit->place,
            .ghostWall = edge,
            .ghostWallHeight = chooseWallHeight(level, edge, toolContext().brush.wallHeight)};
}

std::unique_ptr<Drag> WallTool::press(const Pointer& pointer) {
    const auto hit = surfaceUnder(pointer);
    return hit ? std::make_unique<WallDrag>(*hit, pointer.control, toolContext().brush.wallHeight) : nullptr;
}

} // namespace escarp
