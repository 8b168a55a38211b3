#include "core/art/kit_autotiler.h"

#include "core/base/id_index.h"
#include "core/model/level_art.h"

#include <limits>

namespace escarp {
namespace {

constexpr int firstCornerSlot = Grid::maxSides;

/// Corners only break ties. A path must not stop short, so its missing sides cost most, and where it lacks an end
/// piece it runs straight on. Land rather lacks a beach than opens towards other land.
SlotValues getMismatchPenalties(const SlotValues& required, const Grid& grid, std::uint8_t ownConnection) {
    SlotValues penalties{};
    for (Side side = 0; side < grid.sideCount(); ++side) {
        penalties[firstCornerSlot + side] = 1;
        if (required[side] != 0) {
            penalties[side] = required[side] == ownConnection ? 200 : 30;
        } else {
            penalties[side] = ownConnection != 0 && required[grid.opposite(side)] == ownConnection ? 20 : 40;
        }
    }
    return penalties;
}

} // namespace

KitAutotiler::KitAutotiler(const ModelArt& art, const LevelSettings& settings)
    : m_grid(settings.grid), m_rows(settings.rows) {
    const IdIndex<ModelAsset> assets(art.assets);
    for (const ModelBinding& binding : art.bindings) {
        if (binding.subject != ModelSubject::Terrain || m_terrains.contains(binding.subjectId)) {
            continue;
        }
        TerrainPieces& terrain = m_terrains[binding.subjectId];
        terrain.connection = internConnection(binding.connection);
        terrain.joins = binding.joins;
        for (const ModelId& id : binding.models) {
            if (const ModelAsset* const asset = assets.find(id)) {
                addPieces(terrain, *asset, static_cast<int>(asset - art.assets.data()));
            }
        }
    }
}

std::uint8_t KitAutotiler::internConnection(const std::string& name) {
    const auto index = std::ranges::find(m_connectionNames, name) - m_connectionNames.begin();
    if (index == std::ssize(m_connectionNames) && index < UINT8_MAX) { // Further names share the last number.
        m_connectionNames.push_back(name);
    }
    return static_cast<std::uint8_t>(index);
}

void KitAutotiler::addPieces(TerrainPieces& terrain, const ModelAsset& asset, int assetIndex) {
    const int count = m_grid.sideCount();
    if (!asset.sides.empty() && std::ssize(asset.sides) != count) {
        return; // A piece for the other shape of tile.
    }
    // The sides of the grid run clockwise when rows run south.
    const auto toGridSide = [&](int side) {
        return m_rows == RowDirection::North ? side % count : (2 * count - side) % count;
    };
    for (int turnCount = 0; turnCount < count; ++turnCount) {
        KitPiece piece{assetIndex, turnCount};
        for (int side = 0; side < std::ssize(asset.sides); ++side) {
            const Side gridSide = toGridSide(side + turnCount);
            piece.connections[gridSide] = internConnection(asset.sides[side]);
            if (side < std::ssize(asset.corners)) {
                const int corner = m_rows == RowDirection::North ? gridSide : (gridSide + 1) % count;
                piece.connections[firstCornerSlot + corner] = internConnection(asset.corners[side]);
            }
            if (!std::ranges::contains(terrain.offeredConnections, piece.connections[gridSide])) {
                terrain.offeredConnections.push_back(piece.connections[gridSide]);
            }
        }
        const std::array sets{&terrain.scenery, &terrain.tops, &terrain.columns, &terrain.ramps[toGridSide(turnCount)],
                              &terrain.scenery};
        PieceSet& set = *sets[static_cast<std::size_t>(asset.role)];
        const double thickness = std::max(-getFittedBounds(asset).min[1], 0.F);
        set.minThickness = set.pieces.empty() ? thickness : std::min(set.minThickness, thickness);
        set.pieces.push_back(piece);
        set.candidates.push_back({piece.connections, static_cast<double>(asset.weight)});
    }
}

const KitAutotiler::TerrainPieces* KitAutotiler::findTerrain(const Board& board, Tile tile) const {
    const auto found = tile.exists() ? m_terrains.find(board.terrainId(tile.terrain).text) : m_terrains.end();
    return found != m_terrains.end() ? &found->second : nullptr;
}

const KitAutotiler::PieceSet* KitAutotiler::findSurfaceSet(const Board& board, Tile tile) const {
    const TerrainPieces* const terrain = findTerrain(board, tile);
    if (terrain == nullptr) {
        return nullptr;
    }
    const PieceSet* set = terrain->tops.pieces.empty() ? &terrain->columns : &terrain->tops;
    if (const auto& ramp = board.detail(tile).ramp) {
        set = &terrain->ramps[ramp->highSide];
    }
    return set->pieces.empty() ? nullptr : set;
}

bool KitAutotiler::coversTile(const Board& board, Tile tile) const {
    return findSurfaceSet(board, tile) != nullptr;
}

double KitAutotiler::getCoveredDepth(const Board& board, Tile tile) const {
    return findTerrain(board, tile)->columns.pieces.empty() ? findSurfaceSet(board, tile)->minThickness
                                                            : std::numeric_limits<double>::infinity();
}

/// `tiles` meet at one side or corner. They share the connection of one of them if each of the others has that
/// connection too, or has a piece for it and is level with it. The result does not depend on their order.
std::uint8_t KitAutotiler::findSharedConnection(const Board& board, std::span<const Tile> tiles) const {
    std::array<const TerrainPieces*, 4> terrains{};
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        terrains[index] = findTerrain(board, tiles[index]);
    }
    std::uint8_t shared = 0;
    for (std::size_t owner = 0; owner < tiles.size(); ++owner) {
        const std::uint8_t connection = terrains[owner] != nullptr ? terrains[owner]->connection : 0;
        bool isShared = connection > shared;
        for (std::size_t index = 0; isShared && index < tiles.size(); ++index) {
            const TerrainPieces* const other = terrains[index];
            isShared = other != nullptr && (other->connection == connection ||
                                            (tiles[index].height == tiles[owner].height &&
                                             std::ranges::contains(other->offeredConnections, connection)));
        }
        shared = isShared ? connection : shared;
    }
    return shared;
}

SlotValues KitAutotiler::findRequiredConnections(const Board& board, Place place) const {
    const int count = m_grid.sideCount();
    const Tile tile = board.at(place);
    const TerrainPieces& terrain = *findTerrain(board, tile);
    SlotValues required{};
    if (terrain.connection == 0 && terrain.offeredConnections.size() <= 1) {
        return required;
    }
    std::array<Tile, Grid::maxSides> neighbours{};
    for (Side side = 0; side < count; ++side) {
        neighbours[side] = board.at(Place::at(m_grid.neighbour(place.cell(), side), place.layer));
    }
    for (Side side = 0; side < count; ++side) {
        const Side previous = (side + count - 1) % count;
        const bool isJoined = neighbours[side].exists() &&
                              std::ranges::contains(terrain.joins, board.terrainId(neighbours[side].terrain));
        required[side] =
            isJoined ? terrain.connection : findSharedConnection(board, std::array{tile, neighbours[side]});
        const Cell diagonal = m_grid.neighbour(m_grid.neighbour(place.cell(), side), previous);
        std::array around{tile, neighbours[side], neighbours[previous],
                          m_grid.isHex() ? tile : board.at(Place::at(diagonal, place.layer))};
        std::ranges::replace_if(around, std::not_fn(&Tile::exists), tile); // A coast runs on to the edge of the board.
        required[firstCornerSlot + side] = findSharedConnection(board, around);
    }
    return required;
}

const KitPiece* KitAutotiler::choosePiece(const Level& level, Place place, const PieceSet& set,
                                          std::uint32_t stream) const {
    if (set.pieces.empty()) {
        return nullptr;
    }
    const SlotValues required = findRequiredConnections(level.board, place);
    const auto [entry, isNew] = set.choices.try_emplace(required);
    if (isNew) {
        const std::uint8_t connection = findTerrain(level.board, level.board.at(place))->connection;
        entry->second =
            findBestCandidates(set.candidates, required, getMismatchPenalties(required, m_grid, connection));
    }
    return &set.pieces[entry->second.selectItem(hashPlace(place, level.art->seed, stream))];
}

const KitPiece* KitAutotiler::chooseSurface(const Level& level, Place place) const {
    const PieceSet* const set = findSurfaceSet(level.board, level.board.at(place));
    return set != nullptr ? choosePiece(level, place, *set, 0) : nullptr;
}

const KitPiece* KitAutotiler::chooseColumn(const Level& level, Place place) const {
    const TerrainPieces* const terrain = findTerrain(level.board, level.board.at(place));
    return terrain != nullptr ? choosePiece(level, place, terrain->columns, 1) : nullptr;
}

const KitPiece* KitAutotiler::chooseScenery(const Level& level, Place place) const {
    const TerrainPieces* const terrain = findTerrain(level.board, level.board.at(place));
    return terrain != nullptr ? choosePiece(level, place, terrain->scenery, 2) : nullptr;
}

} // namespace escarp
