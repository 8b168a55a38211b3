#include "core/edit/symmetry.h"

namespace escarp {
namespace {

/// `cells` is the rim of a shape: whatever takes that into the shape about its middle takes the shape to itself.
template <typename Contains>
std::optional<Isometry> exactOn(const Grid& grid, const Isometry& linear, std::span<const Cell> cells,
                                const Contains& contains) {
    const auto centred = linear.centredOn(grid, cells);
    const bool exact =
        centred && std::ranges::all_of(cells, [&](Cell cell) { return contains(centred->apply(grid, cell)); });
    return exact ? centred : std::nullopt;
}

/// The ground's tiles that have a side open. Rows of bits rule out the rest, so that no tile inside the board is
/// visited.
std::vector<Cell> openGround(const Level& level) {
    const Board& board = level.board;
    const auto bitsAt = [&](int chunkX, int y) -> std::uint32_t {
        const Chunk* const chunk = board.chunk({chunkX, y >> Chunk::shift});
        return chunk != nullptr ? chunk->rowMasks[y & (Chunk::side - 1)] : 0;
    };
    const auto flanked = [&](int chunkX, int y) {
        const std::uint32_t bits = bitsAt(chunkX, y);
        return bits & (bits << 1U | bitsAt(chunkX - 1, y) >> 31U) & (bits >> 1U | bitsAt(chunkX + 1, y) << 31U);
    };
    std::vector<Cell> cells;
    for (const Place key : board.chunkKeys()) {
        const Cell origin = Chunk::originOf(key);
        std::array<std::uint32_t, Chunk::side + 2> rows{};
        for (int row = 0; key.layer == 0 && row < std::ssize(rows); ++row) {
            rows[row] = flanked(key.x, origin.y + row - 1);
        }
        for (int row = 0; key.layer == 0 && row < Chunk::side; ++row) {
            const std::uint32_t enclosed = rows[row] & rows[row + 1] & rows[row + 2];
            for (std::uint32_t left = bitsAt(key.x, origin.y + row) & ~enclosed; left != 0; left &= left - 1) {
                const Cell cell{origin.x + std::countr_zero(left), origin.y + row};
                for (Side side = 0; side < level.grid().sideCount(); ++side) {
                    if (!board.at(Place::at(level.grid().neighbour(cell, side), 0)).exists()) {
                        cells.push_back(cell);
                        break;
                    }
                }
            }
        }
    }
    return cells;
}

} // namespace

std::vector<Place> Symmetry::orbit(const Grid& grid, Place place) const {
    std::vector<Place> places{place};
    for (const Isometry& image : images) {
        if (const Place copy = image.apply(grid, place); !std::ranges::contains(places, copy)) {
            places.push_back(copy);
        }
    }
    return places;
}

TeamId Symmetry::teamOfCopy(const LevelSettings& settings, const TeamId& team, std::size_t image) const {
    const auto& teams = settings.teams;
    const std::size_t playing = std::min(teams.size(), teams.size() > images.size() ? images.size() + 1 : 2);
    const auto index = static_cast<std::size_t>(std::ranges::find(teams, team, &Team::id) - teams.begin());
    return index < playing ? teams[(index + image + 1) % playing].id : team;
}

std::vector<Symmetry> symmetriesOf(const Level& level) {
    const Grid& grid = level.grid();
    const CellRect bounds = level.board.bounds();
    const auto inRectangle = [&](Cell cell) { return bounds.contains(cell); };
    const auto onBoard = [&](Cell cell) { return level.board.at(Place::at(cell, 0)).exists(); };
    std::vector<Cell> rectangleRim;
    for (int y = bounds.min.y; y <= bounds.max.y; ++y) {
        const bool whole = y == bounds.min.y || y == bounds.max.y;
        for (int x = bounds.min.x; x <= bounds.max.x; x += whole ? 1 : std::max(1, bounds.width() - 1)) {
            rectangleRim.push_back({x, y});
        }
    }
    std::optional<std::vector<Cell>> boardRim;

    const std::array<std::pair<SymmetryKind, Isometry>, 4> candidates{
        {{SymmetryKind::MirrorX, Isometry::flipX(grid)},
         {SymmetryKind::MirrorY, Isometry::flipY(grid)},
         {SymmetryKind::HalfTurn, Isometry::turn(grid, grid.sideCount() / 2)},
         {grid.isHex() ? SymmetryKind::SixthTurns : SymmetryKind::QuarterTurns, Isometry::turn(grid, 1)}}};
    std::vector<Symmetry> found;
    for (const auto& [kind, linear] : candidates) {
        auto step = exactOn(grid, linear, rectangleRim, inRectangle);
        if (!step && grid.isHex()) { // On squares, what holds for the outline holds for its rectangle.
            if (!boardRim) {
                boardRim = openGround(level);
            }
            step = exactOn(grid, linear, *boardRim, onBoard);
        }
        if (step) {
            found.push_back({kind});
            for (Isometry image = *step; image != Isometry{}; image = image.then(*step)) {
                found.back().images.push_back(image);
            }
        }
    }
    return found;
}

const std::vector<Symmetry>& SymmetryCache::getSymmetries(const Level& level) {
    std::vector<ChunkMasks> tileMasks;
    for (const Place key : level.board.chunkKeys()) {
        tileMasks.emplace_back(key, level.board.chunk(key)->rowMasks);
    }
    if (tileMasks != m_tileMasks || level.grid() != m_grid) {
        m_grid = level.grid();
        m_tileMasks = std::move(tileMasks);
        m_symmetries = symmetriesOf(level);
    }
    return m_symmetries;
}

} // namespace escarp
