#include "core/art/terrain_mesher.h"

#include "core/model/surface.h"
#include "core/model/wall.h"

#include <bitset>
#include <cmath>
#include <limits>

namespace escarp {
namespace {

using FaceKind = TerrainFace::Kind;

/// A convex polygon in the plane of a tile's side.
class CliffPolygon {
public:
    struct Vertex {
        double along = 0;  ///< From 0 at the side's first corner to 1 at its second.
        double height = 0; ///< In steps.
    };
    /// Heights at the two ends of the side.
    using Line = std::array<double, 2>;
    /// Each layer clips a polygon once, which adds at most one vertex.
    static constexpr std::size_t maxVertices = 4 + limits::layers;

    CliffPolygon() = default;
    CliffPolygon(double bottom, Line top)
        : m_vertices{{{0, bottom}, {1, bottom}, {1, top[1]}, {0, top[0]}}}, m_size(4) {}

    std::span<const Vertex> getVertices() const { return std::span(m_vertices).first(m_size); }

    /// The part above `line` if `sign` is 1, or below it if `sign` is -1. Has no vertices if that has no area.
    CliffPolygon clip(Line line, int sign) const {
        const auto getLineHeight = [&](double along) { return line[0] + (line[1] - line[0]) * along; };
        std::array<double, maxVertices> distances{};
        bool hasArea = false;
        for (std::size_t index = 0; index < m_size; ++index) {
            distances[index] = sign * (m_vertices[index].height - getLineHeight(m_vertices[index].along));
            hasArea = hasArea || distances[index] > 1e-9;
        }
        CliffPolygon result;
        for (std::size_t index = 0; hasArea && index < m_size; ++index) {
            const std::size_t next = (index + 1) % m_size;
            if (distances[index] >= 0) {
                result.addVertex(m_vertices[index]);
            }
            if (distances[index] * distances[next] < 0) {
                const double along = std::lerp(m_vertices[index].along, m_vertices[next].along,
                                               distances[index] / (distances[index] - distances[next]));
                result.addVertex({along, getLineHeight(along)});
            }
        }
        return result;
    }

private:
    /// Rounding can make a sliver cross a line more than twice; the surplus vertices then coincide with others.
    void addVertex(Vertex vertex) {
        if (m_size < maxVertices) {
            m_vertices[m_size++] = vertex;
        }
    }

    std::array<Vertex, maxVertices> m_vertices{};
    std::size_t m_size = 0;
};

/// The inner corner of a wall on `side`, behind `outerCorner`, where `endSide` begins or ends. The end is square if the
/// wall runs straight on into the next tile, and otherwise mitred to meet a wall on `endSide`.
PlanPoint findInnerWallCorner(const Level& level, Place place, Side side, Side endSide, PlanPoint outerCorner) {
    constexpr double thickness = 0.1;
    const Grid& grid = level.grid();
    const auto hasWall = [&](Cell cell, Side wallSide) {
        return level.board.detail(level.board.at(Place::at(cell, place.layer))).walls.contains(wallSide);
    };
    if (!grid.isHex() && hasWall(grid.neighbour(place.cell(), endSide), side) && !hasWall(place.cell(), endSide)) {
        const PlanPoint normal = grid.normal(side);
        return {outerCorner.x - normal.x * thickness, outerCorner.y - normal.y * thickness};
    }
    return {outerCorner.x * (1 - 2 * thickness), outerCorner.y * (1 - 2 * thickness)};
}

void emitWall(const Level& level, Place place, Side side, const Wall& wall, PlanPoint centre,
              const TerrainFaceSink& sink) {
    constexpr std::size_t cornerCount = 4;
    const int index = Chunk::indexOf(place.cell());
    TerrainFace face{FaceKind::Wall, {}, {index % Chunk::side, index / Chunk::side}, level.board.at(place), side};
    const int sideCount = level.grid().sideCount();
    const PlanPoint start = level.grid().cornerOffset(side);
    const PlanPoint end = level.grid().cornerOffset(side + 1);
    const std::array<PlanPoint, cornerCount> outline{
        {start, end, findInnerWallCorner(level, place, side, (side + 1) % sideCount, end),
         findInnerWallCorner(level, place, side, (side + sideCount - 1) % sideCount, start)}};
    const double height = TerrainMesher::getWallHeight(level, wall);
    std::array<RaisedPoint, cornerCount> base;
    std::array<RaisedPoint, cornerCount> top;
    for (std::size_t corner = 0; corner < cornerCount; ++corner) {
        base[corner] = {{centre.x + outline[corner].x, centre.y + outline[corner].y},
                        topHeight(level, face.tile, outline[corner]) * level.settings.stepHeight};
        top[corner] = {base[corner].plan, base[corner].height + height};
    }
    for (std::size_t corner = 0; corner < cornerCount; ++corner) {
        const std::size_t next = (corner + 1) % cornerCount;
        const std::array corners{base[corner], base[next], top[next], top[corner]};
        face.corners = corners;
        sink(face);
    }
    face.corners = top;
    sink(face);
}

class BlockMesher {
public:
    BlockMesher(const Level& level, const TerrainMeshOptions& options, BlockKey key, const TerrainFaceSink& sink)
        : m_level(level), m_options(options), m_key(key), m_sink(sink), m_isCoarse(key.lodLevel > 0),
          m_joinsLayers(options.joinsLayers && !m_isCoarse && level.board.layerCount() > 1),
          m_grid(m_isCoarse ? Grid() : level.grid()), m_pitch(cellPitch(level.grid())) {
        for (int corner = 0; corner <= m_grid.sideCount(); ++corner) {
            m_corners[corner] = m_grid.cornerOffset(corner);
        }
        const int border = m_isCoarse ? 0 : 1;
        for (int y = -border; y < Chunk::side + border; ++y) {
            for (int x = -border; x < Chunk::side + border; ++x) {
                m_columns[getColumnIndex({x, y})] =
                    m_isCoarse ? findHighestTile({x, y}) : level.board.at(key.placeAt(x, y));
            }
        }
        if (!m_isCoarse && options.findCoveredDepth) {
            std::ranges::transform(m_columns, std::back_inserter(m_coveredDepths), options.findCoveredDepth);
        }
    }

    void emitFaces() {
        for (int index = 0; index < Chunk::area; ++index) {
            m_cell = {index % Chunk::side, index / Chunk::side};
            m_tile = getColumn(m_cell);
            if (!m_tile.exists()) {
                continue;
            }
            m_centre = m_grid.centre(m_cell);
            if (!m_hasTop[index]) {
                emitTop();
            }
            if (m_options.joinsLayers && m_key.index.layer > 0) {
                emitUnderside();
            }
            for (Side side = 0; side < m_grid.sideCount(); ++side) {
                emitCliff(side);
            }
            if (m_options.includesWalls && m_tile.detail != 0) {
                for (const auto& [side, wall] : m_level.board.detail(m_tile).walls) {
                    emitWall(m_level, m_key.placeAt(m_cell.x, m_cell.y), side, wall, m_centre, m_sink);
                }
            }
        }
    }

private:
    static constexpr int paddedSide = Chunk::side + 2;

    static int getColumnIndex(Cell cell) { return (cell.y + 1) * paddedSide + cell.x + 1; }
    Tile getColumn(Cell cell) const { return m_columns[getColumnIndex(cell)]; }
    Tile getTile(Cell cell, int layer) const {
        return layer == m_key.index.layer ? getColumn(cell)
                                          : m_level.board.at(Place::at(m_key.placeAt(cell.x, cell.y).cell(), layer));
    }
    std::optional<double> findCoveredDepth(Cell cell, int layer) const {
        if (m_coveredDepths.empty()) {
            return std::nullopt;
        }
        return layer == m_key.index.layer ? m_coveredDepths[getColumnIndex(cell)]
                                          : m_options.findCoveredDepth(getTile(cell, layer));
    }
    bool hasModel(Cell cell) const { return findCoveredDepth(cell, m_key.index.layer).has_value(); }
    bool isFlat(Tile tile) const { return tile.detail == 0 || !m_level.board.detail(tile).ramp; }
    int getBottom(Tile tile, int layer) const {
        return layer == 0 ? m_options.floorHeight : tile.height - m_level.board.detail(tile).thickness;
    }

    Tile findHighestTile(Cell cell) const {
        const int stride = m_key.stride();
        constexpr int noHeight = std::numeric_limits<int>::min();
        int height = noHeight;
        forEachTileOfSquare(m_level.board, m_key.placeAt(cell.x * stride, cell.y * stride), stride,
                            [&](Tile tile) { height = std::max<int>(height, tile.height); });
        return height == noHeight ? Tile{} : Tile{static_cast<std::int16_t>(height), 1};
    }

    /// `offset` is from the centre of the current column, in columns.
    RaisedPoint makePoint(PlanPoint offset, double steps) const {
        PlanPoint plan{m_centre.x + offset.x, m_centre.y + offset.y};
        if (m_isCoarse) {
            plan = {((plan.x + 0.5) * m_key.stride() - 0.5) * m_pitch.x,
                    ((plan.y + 0.5) * m_key.stride() - 0.5) * m_pitch.y};
        }
        return {plan, steps * m_level.settings.stepHeight};
    }

    void emitFace(FaceKind kind, std::span<const RaisedPoint> corners, Side side = 0) const {
        m_sink({kind, corners, m_cell, m_tile, side, kind == FaceKind::Top && hasModel(m_cell)});
    }

    /// Whether a tile on another layer of `cell` satisfies `predicate(other, layer)`.
    template <typename Predicate>
    bool hasTileOnOtherLayer(Cell cell, const Predicate& predicate) const {
        for (int layer = 0; m_joinsLayers && layer < m_level.board.layerCount(); ++layer) {
            if (const Tile other = getTile(cell, layer);
                layer != m_key.index.layer && other.exists() && predicate(other, layer)) {
                return true;
            }
        }
        return false;
    }

    /// Of two tops at one height, the upper layer's is kept.
    bool isTopCovered(Cell cell, Tile tile) const {
        return hasTileOnOtherLayer(cell, [&](Tile other, int layer) {
            const auto& ramp = m_level.board.detail(tile).ramp;
            const int peak = tile.height + (ramp ? ramp->rise : 0);
            return std::pair(int{other.height}, layer) > std::pair(peak, m_key.index.layer) &&
                   getBottom(other, layer) <= tile.height;
        });
    }

    void emitTop() {
        if (isTopCovered(m_cell, m_tile)) {
            return;
        }
        if (m_options.mergesTops && !m_grid.isHex() && isFlat(m_tile)) {
            emitMergedTop();
            return;
        }
        for (int corner = 0; corner < m_grid.sideCount(); ++corner) {
            m_points[corner] = makePoint(m_corners[corner], topHeight(m_level, m_tile, m_corners[corner]));
        }
        emitFace(FaceKind::Top, std::span(m_points).first(m_grid.sideCount()));
    }

    /// Grows a rectangle of flat tops at one height from the current column, along x and then along y.
    void emitMergedTop() {
        const auto canJoin = [&](int x, int y) {
            const Tile tile = getColumn({x, y});
            return !m_hasTop[y * Chunk::side + x] && tile.exists() && tile.height == m_tile.height && isFlat(tile) &&
                   !isTopCovered({x, y}, tile) && hasModel({x, y}) == hasModel(m_cell);
        };
        Cell last = m_cell;
        while (last.x + 1 < Chunk::side && canJoin(last.x + 1, m_cell.y)) {
            ++last.x;
        }
        const auto canJoinRow = [&](int y) {
            int x = m_cell.x;
            while (x <= last.x && canJoin(x, y)) {
                ++x;
            }
            return x > last.x;
        };
        while (last.y + 1 < Chunk::side && canJoinRow(last.y + 1)) {
            ++last.y;
        }
        for (int y = m_cell.y; y <= last.y; ++y) {
            for (int x = m_cell.x; x <= last.x; ++x) {
                m_hasTop.set(y * Chunk::side + x);
            }
        }
        constexpr double half = 0.501; // The overlap closes the pinholes at T-junctions.
        const PlanPoint max{last.x - m_cell.x + half, last.y - m_cell.y + half};
        emitFace(FaceKind::Top,
                 std::array{makePoint({-half, -half}, m_tile.height), makePoint({max.x, -half}, m_tile.height),
                            makePoint(max, m_tile.height), makePoint({-half, max.y}, m_tile.height)});
    }

    void emitUnderside() {
        const int bottom = getBottom(m_tile, m_key.index.layer);
        if (findCoveredDepth(m_cell, m_key.index.layer).value_or(-1) >= m_tile.height - bottom ||
            hasTileOnOtherLayer(m_cell, [&](Tile other, int layer) {
                return other.height >= bottom && getBottom(other, layer) < bottom;
            })) {
            return;
        }
        const int sideCount = m_grid.sideCount();
        for (int corner = 0; corner < sideCount; ++corner) {
            m_points[sideCount - 1 - corner] = makePoint(m_corners[corner], bottom);
        }
        emitFace(FaceKind::Underside, std::span(m_points).first(sideCount));
    }

    CliffPolygon::Line getTopEdge(Tile tile, int startCorner, int endCorner) const {
        return {topHeight(m_level, tile, m_corners[startCorner]), topHeight(m_level, tile, m_corners[endCorner])};
    }

    void emitCliff(Side side) {
        const int layer = m_key.index.layer;
        const Cell neighbourCell = m_grid.neighbour(m_cell, side);
        const Tile neighbour = getColumn(neighbourCell);
        const bool bordersModel = hasModel(neighbourCell);
        if (layer == 0 && neighbour.exists() && neighbour.height >= m_tile.height && isFlat(m_tile) && !bordersModel) {
            return;
        }
        const int bottom = getBottom(m_tile, layer);
        if (const auto depth = findCoveredDepth(m_cell, layer)) {
            if (const double top = m_tile.height - *depth; top > bottom) {
                emitExposedParts(CliffPolygon(bottom, {top, top}), side, neighbourCell, m_joinsLayers ? 0 : layer);
            }
        } else if (m_joinsLayers || !isFlat(m_tile) || !isFlat(neighbour) || bordersModel) {
            emitExposedParts(CliffPolygon(bottom, getTopEdge(m_tile, side, side + 1)), side, neighbourCell,
                             m_joinsLayers ? 0 : layer);
        } else if (!neighbour.exists()) {
            emitCliffBand(side, bottom, m_tile.height);
        } else {
            emitCliffBand(side, std::max<int>(bottom, neighbour.height), m_tile.height);
            emitCliffBand(side, bottom, std::min<int>(m_tile.height, getBottom(neighbour, layer)));
        }
    }

    /// The usual case, where neither tile slopes and no clipping is needed.
    void emitCliffBand(Side side, int bottom, int top) const {
        if (bottom < top) {
            emitFace(FaceKind::Cliff,
                     std::array{makePoint(m_corners[side], bottom), makePoint(m_corners[side + 1], bottom),
                                makePoint(m_corners[side + 1], top), makePoint(m_corners[side], top)},
                     side);
        }
    }

    /// Subtracts the tiles of `neighbourCell` from `polygon`, from `firstLayer` up, and emits what remains.
    void emitExposedParts(const CliffPolygon& polygon, Side side, Cell neighbourCell, int firstLayer) {
        const auto vertices = polygon.getVertices();
        if (vertices.empty()) {
            return;
        }
        const int endLayer = m_joinsLayers ? m_level.board.layerCount() : m_key.index.layer + 1;
        for (int layer = firstLayer; layer < endLayer; ++layer) {
            if (const Tile other = getTile(neighbourCell, layer); other.exists()) {
                const Side opposite = m_grid.opposite(side);
                const double bottom = getBottom(other, layer);
                CliffPolygon::Line top = getTopEdge(other, opposite + 1, opposite);
                if (const auto depth = findCoveredDepth(neighbourCell, layer)) {
                    constexpr double maxRecess = 0.25; // In world units: a model's surface may lie below its top.
                    top.fill(
                        std::max(other.height - std::min(*depth, maxRecess / m_level.settings.stepHeight), bottom));
                }
                emitExposedParts(polygon.clip(top, 1), side, neighbourCell, layer + 1);
                emitExposedParts(polygon.clip({bottom, bottom}, -1), side, neighbourCell, layer + 1);
                return;
            }
        }
        const PlanPoint start = m_corners[side];
        const PlanPoint end = m_corners[side + 1];
        std::ranges::transform(vertices, m_points.begin(), [&](CliffPolygon::Vertex vertex) {
            return makePoint({std::lerp(start.x, end.x, vertex.along), std::lerp(start.y, end.y, vertex.along)},
                             vertex.height);
        });
        emitFace(FaceKind::Cliff, std::span(m_points).first(vertices.size()), side);
    }

    const Level& m_level;
    const TerrainMeshOptions& m_options;
    BlockKey m_key;
    const TerrainFaceSink& m_sink;
    bool m_isCoarse;
    bool m_joinsLayers;
    Grid m_grid;
    PlanPoint m_pitch;
    std::array<PlanPoint, Grid::maxSides + 1> m_corners;
    std::array<Tile, std::size_t{paddedSide} * paddedSide> m_columns{}; ///< With a border of neighbours.
    std::vector<std::optional<double>> m_coveredDepths; ///< Like `m_columns`. Empty if no tile can have a model.
    std::bitset<Chunk::area> m_hasTop;                  ///< Covered by a merged top.
    std::array<RaisedPoint, CliffPolygon::maxVertices> m_points; ///< Scratch space for a face.

    // The current column.
    Cell m_cell;
    Tile m_tile;
    PlanPoint m_centre;
};

} // namespace

void TerrainMesher::meshBlock(BlockKey key, const TerrainFaceSink& sink) const {
    BlockMesher(m_level, m_options, key, sink).emitFaces();
}

void TerrainMesher::meshWall(const Level& level, Place place, Side side, const Wall& wall,
                             const TerrainFaceSink& sink) {
    emitWall(level, place, side, wall, {}, sink);
}

double TerrainMesher::getWallHeight(const Level& level, const Wall& wall) {
    if (wall.height) {
        return *wall.height * level.settings.stepHeight;
    }
    return isSolidWall(level.rules, wall) ? 0.5 : 0.25;
}

} // namespace escarp
