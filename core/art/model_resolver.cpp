#include "core/art/model_resolver.h"

#include "core/art/model_bindings.h"
#include "core/art/replaced_walls.h"
#include "core/base/id_index.h"
#include "core/model/art_library.h"
#include "core/model/level_art.h"
#include "core/model/object_queries.h"
#include "core/model/surface.h"
#include "core/model/wall.h"

#include <cmath>
#include <numbers>

namespace escarp {
namespace {

constexpr double minModelExtent = 0.005; // Keeps stretch factors finite, and coplanar faces apart.

double getSideHeading(const Grid& grid, Side side) {
    return std::atan2(grid.normal(side).y, grid.normal(side).x);
}

/// The point of the surface at `place` that is `offset` from its centre.
RaisedPoint getSurfacePoint(const Level& level, Place place, PlanPoint offset = {}) {
    const PlanPoint centre = level.grid().centre(place.cell());
    return {{centre.x + offset.x, centre.y + offset.y},
            topHeight(level, level.board.at(place), offset) * level.settings.stepHeight};
}

} // namespace

class ModelResolver::ChunkPlacer {
public:
    ChunkPlacer(const ModelResolver& resolver, const Level& level, Place chunkKey, int floorHeight)
        : m_resolver(resolver), m_level(level), m_grid(level.grid()), m_step(level.settings.stepHeight),
          m_origin(Chunk::originOf(chunkKey)), m_layer(chunkKey.layer),
          // The lowest tiles keep their thickness, and the other columns end level with them.
          m_floor(std::min(floorHeight * m_step, (floorHeight + 1) * m_step - resolver.m_maxTopThickness)) {
        for (int index = 0; index < paddedSide * paddedSide; ++index) {
            const Place place{m_origin.x + index % paddedSide - 1, m_origin.y + index / paddedSide - 1, m_layer};
            m_columns[index] = {level.board.at(place), resolver.m_autotiler.chooseSurface(level, place)};
        }
    }

    std::vector<ModelPlacement> placeTiles() {
        m_placements.reserve(Chunk::area);
        for (int index = 0; index < Chunk::area; ++index) {
            m_place = {m_origin.x + index % Chunk::side, m_origin.y + index / Chunk::side, m_layer};
            const auto [tile, surface] = getColumn(m_place.cell());
            if (!tile.exists()) {
                continue;
            }
            m_tile = tile;
            if (surface != nullptr) {
                placeSurface(*surface);
            }
            const TileDetail& detail = m_level.board.detail(tile);
            if (!detail.prop.empty()) {
                placeProp(detail.prop);
            } else if (const KitPiece* const scenery = m_resolver.m_autotiler.chooseScenery(m_level, m_place)) {
                addPiece(*scenery, ModelUse::Scenery, topHeight(m_level, tile) * m_step);
            }
            for (const auto& [side, wall] : detail.walls) {
                placeWall(side, wall);
            }
        }
        return std::move(m_placements);
    }

private:
    static constexpr int paddedSide = Chunk::side + 2;
    struct Column {
        Tile tile{};
        const KitPiece* surface = nullptr;
    };

    const Column& getColumn(Cell cell) const {
        return m_columns[(cell.y - m_origin.y + 1) * paddedSide + cell.x - m_origin.x + 1];
    }
    const Column& getNeighbour(Side side) const { return getColumn(m_grid.neighbour(m_place.cell(), side)); }

    ModelPlacement& addPiece(const KitPiece& piece, ModelUse use, double height) {
        ModelPlacement& placement = m_placements.emplace_back(m_resolver.createPlacement(
            piece.assetIndex, use, m_place, {m_grid.centre(m_place.cell()), height}, m_firstSideHeading));
        placement.yaw += 2 * std::numbers::pi * piece.turnCount / m_grid.sideCount();
        return placement;
    }

    /// Whether each neighbour is a higher piece, or one that continues the profile of `piece`.
    bool isEnclosed(const KitPiece& piece) const {
        const int count = m_grid.sideCount();
        for (Side side = 0; side < count; ++side) {
            const auto& [tile, other] = getNeighbour(side);
            if (other == nullptr || tile.height < m_tile.height) {
                return false;
            }
            const Side opposite = m_grid.opposite(side);
            const auto getCorner = [&](const KitPiece& owner, int corner) {
                return owner.connections[Grid::maxSides + corner % count];
            };
            if (tile.height == m_tile.height && (piece.connections[side] != other->connections[opposite] ||
                                                 getCorner(piece, side) != getCorner(*other, opposite + 1) ||
                                                 getCorner(piece, side + 1) != getCorner(*other, opposite))) {
                return false;
            }
        }
        return true;
    }

    void placeSurface(const KitPiece& piece) {
        const TileDetail& detail = m_level.board.detail(m_tile);
        const ModelBounds& bounds = m_resolver.getBounds(piece.assetIndex);
        const double top = m_tile.height * m_step;
        const double bottom = m_layer == 0 ? m_floor : top - detail.thickness * m_step;
        const double thickness = std::max<double>(-bounds.min[1], minModelExtent);
        const double stretch = detail.ramp
                                   ? detail.ramp->rise * m_step / std::max<double>(bounds.max[1], minModelExtent)
                                   : std::clamp((top - bottom) / thickness, minModelExtent, 1.0);
        ModelPlacement& placement = addPiece(piece, ModelUse::Surface, top);
        placement.scale[1] = static_cast<float>(stretch);
        placement.isEnclosed = m_layer == 0 && !detail.ramp && isEnclosed(piece);
        if (!placement.isEnclosed) {
            stackColumn(top - thickness * stretch, bottom);
        }
    }

    /// Stacks pieces downwards from `top` for as far as they can be seen. The last is stretched to end at `bottom`.
    void stackColumn(double top, double bottom) {
        constexpr int maxPieceCount = 16;
        constexpr double maxRecess = 0.2; // Of a neighbour's surface, such as a river bed.
        double visibleBottom = m_layer == 0 ? top : bottom;
        for (Side side = 0; side < m_grid.sideCount(); ++side) {
            const Tile neighbour = getNeighbour(side).tile;
            visibleBottom =
                std::min(visibleBottom, neighbour.exists() ? neighbour.height * m_step - maxRecess : bottom);
        }
        const KitPiece* const piece = m_resolver.m_autotiler.chooseColumn(m_level, m_place);
        for (int count = 1; piece != nullptr && top > std::max(visibleBottom, bottom) + minModelExtent; ++count) {
            const double pieceHeight =
                std::max<double>(-m_resolver.getBounds(piece->assetIndex).min[1], minModelExtent);
            const bool isLast = count == maxPieceCount || top - bottom < 1.25 * pieceHeight;
            const double height = isLast ? top - bottom : pieceHeight;
            addPiece(*piece, ModelUse::Column, top).scale[1] = static_cast<float>(height / pieceHeight);
            top -= height;
        }
    }

    void placeProp(const PropTypeId& type) {
        if (const WeightedChoice* const variants = m_resolver.findVariants(ModelSubject::Prop, type.text)) {
            const std::uint64_t hash = hashPlace(m_place, m_level.art->seed, 3);
            addPiece({variants->selectItem(hash), static_cast<int>(hash % m_grid.sideCount())}, ModelUse::Prop,
                     topHeight(m_level, m_tile) * m_step);
        }
    }

    /// Whether the wall on `side` runs straight on past the end that lies towards `endSide`.
    bool continuesStraight(Side side, Side endSide) const {
        const auto hasWall = [&](Cell cell, Side wallSide) {
            return m_level.board.detail(getColumn(cell).tile).walls.contains(wallSide);
        };
        const Cell next = m_grid.neighbour(m_place.cell(), endSide % m_grid.sideCount());
        return !m_grid.isHex() && (hasWall(next, side) || hasWall(m_grid.neighbour(next, side), m_grid.opposite(side)));
    }

    /// The model is centred on the edge, or stands inside the tile where the ground falls away.
    void placeWall(Side side, const Wall& wall) {
        constexpr double maxThickness = 0.22;
        const WeightedChoice* const variants = m_resolver.findWallVariants(m_level.rules, wall);
        if (variants == nullptr || isWallReplaced(m_level, m_place, side)) {
            return;
        }
        const int assetIndex = variants->selectItem(hashPlace(m_place, m_level.art->seed, 4 + side));
        const ModelBounds& bounds = m_resolver.getBounds(assetIndex);
        const auto getExtent = [&](int axis) { return std::max<double>(bounds.getSize(axis), minModelExtent); };
        const double thickness = std::min(getExtent(0), maxThickness);
        const Tile neighbour = getNeighbour(side).tile;
        const bool isCentred = neighbour.exists() && neighbour.height >= m_tile.height;
        // An end that turns a corner is extended to close the notch, to just short of the other wall's face.
        const auto getExtension = [&](Side endSide) {
            return isCentred && !continuesStraight(side, endSide) ? thickness * (m_grid.isHex() ? 0.28 : 0.49) : 0;
        };
        const double before = getExtension(side + m_grid.sideCount() - 1);
        const double after = getExtension(side + 1);
        const PlanPoint normal = m_grid.normal(side);
        const double outward = isCentred ? 0.5 : 0.498 - thickness / 2;
        const double along = (after - before) / 2;
        RaisedPoint point = getSurfacePoint(
            m_level, m_place, {normal.x * outward - normal.y * along, normal.y * outward + normal.x * along});

        // On a ramp it is level, and reaches down to the low end.
        const double foot = m_step * std::min(topHeight(m_level, m_tile, m_grid.cornerOffset(side)),
                                              topHeight(m_level, m_tile, m_grid.cornerOffset(side + 1)));
        const double height = std::max(point.height - foot, 0.0) + (wall.height ? *wall.height * m_step : getExtent(1));
        const auto pieceCount = static_cast<int>(std::clamp(height / getExtent(1) + 0.25, 1.0, 16.0));
        const double length = (m_grid.isHex() ? std::numbers::inv_sqrt3 : 1) + before + after;
        for (int index = 0; index < pieceCount; ++index) {
            point.height = foot + height * index / pieceCount;
            m_placements
                .emplace_back(m_resolver.createPlacement(assetIndex, ModelUse::Wall, m_place, point,
                                                         getSideHeading(m_grid, side)))
                .scale = {static_cast<float>(thickness / getExtent(0)),
                          static_cast<float>(height / pieceCount / getExtent(1)),
                          static_cast<float>(length / getExtent(2))};
        }
    }

    const ModelResolver& m_resolver;
    const Level& m_level;
    Grid m_grid;
    double m_step;
    Cell m_origin;
    int m_layer;
    double m_floor;
    double m_firstSideHeading = getSideHeading(m_grid, 0);
    std::array<Column, std::size_t{paddedSide} * paddedSide> m_columns{}; ///< With a border of neighbours.
    std::vector<ModelPlacement> m_placements;

    // The current tile.
    Place m_place;
    Tile m_tile;
};

ModelResolver::ModelResolver(const Level& level)
    : m_art(level.rules.art->models), m_rowSign(level.settings.rows == RowDirection::North ? -1 : 1),
      m_autotiler(m_art, level.settings) {
    const ModelArt& art = m_art;
    std::ranges::transform(art.assets, std::back_inserter(m_bounds), getFittedBounds);
    const IdIndex<ModelAsset> assets(art.assets);
    for (std::size_t bindingIndex = 0; const ModelBinding& binding : art.bindings) {
        Variants variants{bindingIndex++};
        for (const ModelId& id : binding.models) {
            if (const ModelAsset* const asset = assets.find(id)) {
                const auto assetIndex = static_cast<int>(asset - art.assets.data());
                variants.choice.addItem(assetIndex, asset->weight);
                if (asset->role == ModelRole::Top) {
                    m_maxTopThickness = std::max<double>(m_maxTopThickness, -m_bounds[assetIndex].min[1]);
                }
            }
        }
        if (variants.choice.selectItem(0) >= 0) {
            m_variants[{binding.subject, binding.subjectId}].push_back(std::move(variants));
        }
    }
}

const WeightedChoice*
ModelResolver::findVariants(ModelSubject subject, std::string_view subjectId, const TeamId& team,
                            const std::function<PropertyValue(const std::string&)>& getValue) const {
    const auto candidates = m_variants.find({subject, std::string(subjectId)});
    if (candidates == m_variants.end()) {
        return nullptr;
    }
    const WeightedChoice* best = nullptr;
    int bestRank = -1;
    for (const Variants& variants : candidates->second) {
        const ModelBinding& binding = m_art.bindings[variants.bindingIndex];
        const bool applies =
            (binding.team.empty() || binding.team == team) &&
            (binding.conditionKey.empty() || (getValue && getValue(binding.conditionKey) == binding.conditionValue));
        if (const int rank = (binding.conditionKey.empty() ? 0 : 2) + (binding.team.empty() ? 0 : 1);
            applies && rank > bestRank) {
            best = &variants.choice;
            bestRank = rank;
        }
    }
    return best;
}

const WeightedChoice* ModelResolver::findWallVariants(const Rules& rules, const Wall& wall) const {
    return findVariants(ModelSubject::Wall, isSolidWall(rules, wall) ? solidWallSubjectId : lowWallSubjectId);
}

const WeightedChoice* ModelResolver::findObjectVariants(const Level& level, const GameObject& object) const {
    return object.placement == Placement::Path
               ? nullptr
               : findVariants(ModelSubject::ObjectType, object.type.text, object.team,
                              [&](const std::string& key) { return resolveProperty(level, object, key); });
}

ModelPlacement ModelResolver::createPlacement(int assetIndex, ModelUse use, Place place, RaisedPoint point,
                                              double heading) const {
    return {assetIndex,
            use,
            place,
            {point.plan.x, point.height, point.plan.y * m_rowSign + 0.0},
            0.0 - heading * m_rowSign};
}

std::vector<ModelPlacement> ModelResolver::placeChunk(const Level& level, Place chunkKey, int floorHeight) const {
    return ChunkPlacer(*this, level, chunkKey, floorHeight).placeTiles();
}

std::vector<ModelPlacement> ModelResolver::placeObject(const Level& level, const GameObject& object) const {
    std::vector<ModelPlacement> placements;
    const WeightedChoice* const variants = findObjectVariants(level, object);
    if (variants == nullptr || !getInteractionState(level, object).holder.empty()) {
        return placements;
    }
    const Grid& grid = level.grid();
    const int footprint = getFootprint(level, object);
    const double outward = object.placement == Placement::Edge ? 0.5 : 0;
    placements.reserve(object.places.size());
    for (const Place place : object.places) {
        RaisedPoint point =
            getSurfacePoint(level, place, {grid.normal(object.side).x * outward, grid.normal(object.side).y * outward});
        point.plan = {point.plan.x + (footprint - 1) / 2.0, point.plan.y + (footprint - 1) / 2.0};
        placements.push_back(createPlacement(variants->selectItem(hashPlace(place, level.art->seed, 10)),
                                             ModelUse::Object, place, point, getSideHeading(grid, object.side)));
        placements.back().scale.fill(object.placement == Placement::Edge && grid.isHex()
                                         ? std::numbers::inv_sqrt3_v<float>
                                         : static_cast<float>(footprint));
    }
    return placements;
}

std::optional<ModelPlacement> ModelResolver::placeUnit(const UnitTypeId& type, const TeamId& team, Place place,
                                                       RaisedPoint feet, double heading, double scale) const {
    const WeightedChoice* const variants = findVariants(ModelSubject::UnitType, type.text, team);
    if (variants == nullptr) {
        return std::nullopt;
    }
    // A unit keeps its model as it moves, so its place chooses no variant.
    ModelPlacement placement = createPlacement(variants->selectItem(0), ModelUse::Unit, place, feet, heading);
    placement.scale.fill(static_cast<float>(scale));
    return placement;
}

std::function<std::optional<double>(Tile)> ModelResolver::createCoverage(const Level& level) const {
    if (m_art.bindings.empty()) {
        return nullptr;
    }
    return [this, &level](Tile tile) {
        return m_autotiler.coversTile(level.board, tile)
                   ? std::optional(m_autotiler.getCoveredDepth(level.board, tile) / level.settings.stepHeight)
                   : std::nullopt;
    };
}

bool ModelResolver::hasPropModel(const PropTypeId& type) const {
    return findVariants(ModelSubject::Prop, type.text) != nullptr;
}

bool ModelResolver::hasWallModel(const Rules& rules, const Wall& wall) const {
    return findWallVariants(rules, wall) != nullptr;
}

bool ModelResolver::hasUnitModel(const UnitTypeId& type, const TeamId& team) const {
    return findVariants(ModelSubject::UnitType, type.text, team) != nullptr;
}

bool ModelResolver::hasObjectModel(const Level& level, const GameObject& object) const {
    return findObjectVariants(level, object) != nullptr;
}

} // namespace escarp
