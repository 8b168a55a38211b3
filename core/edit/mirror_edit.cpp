#include "core/edit/art_edits.h"
#include "core/edit/entity_mirror.h"
#include "core/edit/symmetry.h"
#include "core/edit/tile_edits.h"

#include <tuple>

namespace escarp {
namespace {

/// Copies the tile changes of one edit to one image.
class TileMirror {
public:
    TileMirror(Transaction& edit, const Level& edited, const Isometry& isometry)
        : m_edit(edit), m_before(edit.before()), m_edited(edited), m_isometry(isometry) {}

    void copyTiles(std::span<const Place> changed) {
        std::vector<Place> erased;
        for (const Place place : changed) {
            const Place copy = imageOf(place);
            if (m_edit.level().board.at(copy) != m_before.board.at(copy) || copy == place) {
                copyWallsOnly(place, copy);
            } else if (m_edited.board.at(place).exists()) {
                copyTile(place, copy);
            } else {
                erased.push_back(copy);
            }
        }
        eraseTiles(m_edit, erased);
    }

    /// Follows `copyTiles` and the entities, whose twins the values may refer to.
    void copyProperties(TwinFinder& twins) {
        for (const Place place : m_placesWithChangedProperties) {
            std::ignore = changeDetail(m_edit, imageOf(place), [&](TileDetail& detail) {
                twins.copyChangedValues(m_edit.level(), m_before.board.detail(m_before.board.at(place)).properties,
                                        m_edited.board.detail(m_edited.board.at(place)).properties, detail.properties);
            });
        }
    }

private:
    Place imageOf(Place place) const { return m_isometry.apply(m_before.grid(), place); }
    TileDetail detailImage(const Level& level, Place place) const {
        return carried(level.board.detail(level.board.at(place)), level.grid(), m_isometry);
    }

    void copyTile(Place place, Place copy) {
        const Tile old = m_before.board.at(place);
        const Tile now = m_edited.board.at(place);
        const TerrainId terrain = m_edited.board.terrainId(now.terrain);
        if (!old.exists()) {
            std::ignore = addTile(m_edit, copy, terrain, now.height);
        }
        if (old.terrain != now.terrain) {
            setTerrain(m_edit, copy, terrain);
        }
        if (old.height != now.height) {
            setHeight(m_edit, copy, now.height);
        }
        if (old.detail != now.detail) {
            const TileDetail was = detailImage(m_before, place);
            const TileDetail is = detailImage(m_edited, place);
            std::ignore = changeDetail(m_edit, copy, [&](TileDetail& detail) {
                const auto follow = [&](auto TileDetail::* part) {
                    detail.*part = was.*part != is.*part ? is.*part : detail.*part;
                };
                follow(&TileDetail::overrides);
                follow(&TileDetail::ramp);
                follow(&TileDetail::prop);
                follow(&TileDetail::thickness);
                follow(&TileDetail::buildable);
            });
            copyWallsOnly(place, copy);
            if (was.properties != is.properties) {
                m_placesWithChangedProperties.push_back(place);
            }
        }
    }

    /// Walls go edge by edge, because a tile on the axis mirrors one of its sides to another.
    void copyWallsOnly(Place place, Place copy) {
        if (m_before.board.at(place).detail == m_edited.board.at(place).detail) {
            return;
        }
        const auto was = detailImage(m_before, place).walls;
        const auto is = detailImage(m_edited, place).walls;
        for (Side side = 0; side < m_before.grid().sideCount(); ++side) {
            const auto wallOf = [side](const auto& walls) {
                return walls.contains(side) ? std::optional(walls.at(side)) : std::nullopt;
            };
            const Grid& grid = m_before.grid();
            const bool isOwnImage = grid.neighbour(copy.cell(), side) == place.cell() &&
                                    m_isometry.applyToSide(grid, grid.opposite(side)) == side;
            if (wallOf(was) != wallOf(is) && !isOwnImage) {
                setWall(m_edit, copy, side, wallOf(is));
            }
        }
    }

    Transaction& m_edit;
    const Level& m_before;
    const Level& m_edited;
    Isometry m_isometry;
    std::vector<Place> m_placesWithChangedProperties;
};

} // namespace

void mirrorEdit(Transaction& edit, const Symmetry& symmetry) {
    if (symmetry.images.empty()) {
        return;
    }
    const Level edited = edit.level();
    const std::vector<Place> changed = changedPlaces(edit.before().board, edited.board);
    const std::vector<EntityChange> entityChanges = diffEntities(edit.before(), edited);
    for (std::size_t image = 0; image < symmetry.images.size(); ++image) {
        mirrorArt(edit, edited, symmetry.images[image]);
        TileMirror tileMirror(edit, edited, symmetry.images[image]);
        TwinFinder twins(edited.settings, symmetry, image);
        tileMirror.copyTiles(changed);
        mirrorEntityChanges(edit, edited, entityChanges, twins);
        tileMirror.copyProperties(twins);
    }
}

} // namespace escarp
