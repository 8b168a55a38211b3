#pragma once

#include "app/localization/undo_label.h"
#include "app/tools/art_painter.h"
#include "core/movement/occupancy.h"

namespace escarp {

/// Does one kind of change to any number of places, and to their images under the brush's symmetry.
/// It works from the level as it was before the edit, so covering a tile twice changes nothing more.
/// It keeps what it needs of the bench, so it can go to another thread.
class BrushOperation {
    Q_DECLARE_TR_FUNCTIONS(BrushOperation)

public:
    /// `start` is where the drag began. New tiles get `groundHeight` unless the operation has a height of its own.
    /// The middle of an art pattern lies at `patternAnchor`.
    BrushOperation(const ToolContext& toolContext, BrushOperationKind kind, Place start, int groundHeight,
                   Cell patternAnchor);

    static bool addsTiles(BrushOperationKind kind, const Brush& brush);
    static int newTileHeight(BrushOperationKind kind, const Brush& brush, int groundHeight);

    UndoLabel label() const;
    void setGroundHeight(int height) { m_groundHeight = height; }
    /// Whether the operation at `cell` makes tiles where there are none: beyond the board's rectangle, or anywhere if
    /// the drag began on a hole. So painting across a board does not fill in its holes.
    bool growsAt(Cell cell) const;

    /// `reversed` swaps raising for lowering, and removes props, regions and the leave to build. Goes on past places
    /// that fail.
    Result<void> apply(Transaction& edit, std::span<const Place> places, bool grows, bool reversed);
    /// Selects a region that was painted, and makes it the brush's.
    void finish(const ToolContext& toolContext) const;
    /// The same for an `AreaEdit`, with the reason why a place failed.
    EditResult aftermath(const Level& level, const Result<void>& outcome) const;

private:
    Result<void> applyTo(Transaction& edit, Place place, bool grows, bool reversed) const;
    void applyToRegion(Transaction& edit, std::span<const Place> places, bool inside);

    Brush m_brush;
    BrushOperationKind m_kind;
    Tile m_startTile;
    CellRect m_bounds;
    int m_groundHeight;
    RegionId m_region;
    std::optional<ArtPainter> m_artPainter; ///< Set if the operation acts on an art layer.
    Occupancy m_units;                      ///< For props.
};

std::vector<Place> onLayer(std::span<const Cell> cells, int layer);

} // namespace escarp
