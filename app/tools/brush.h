#pragma once

#include "app/tools/art_brush.h"
#include "core/edit/entity_kinds.h"
#include "core/edit/symmetry.h"

namespace escarp {

/// What a stroke, a shape or a fill does to the tiles that it covers.
enum class BrushOperationKind : std::uint8_t {
    Terrain,
    SetHeight,
    Raise,
    Lower,
    AddTile,
    Erase,
    Prop,
    Region,
    Buildable,
    Flatten,
    Smooth
};

/// A piece of a level, ready to be laid down.
struct Stamp {
    explicit Stamp(Level piece, std::string title = {});

    Level clip;
    std::string name;          ///< Empty for what came from the clipboard.
    std::vector<Place> places; ///< Sorted. Empty if the clip has only entities.
    Place handle;              ///< The tile that the pointer holds: the one nearest the middle.
};

/// What the designer has chosen to lay down, and where.
struct Brush {
    static constexpr int largest = 32;

    TerrainId terrain{}; ///< Empty only if the rules have no terrain.
    int height = 1;
    int size = 1;
    UnitTypeId unitType{};
    TeamId team{};
    PropTypeId prop{"tree"}; ///< Empty only if the rules have no prop type.
    LinkKind link = LinkKind::Ladder;
    /// Brushes paint this layer, and decks above it are see-through. None: whatever surface is under the pointer.
    std::optional<int> activeLayer{};
    BrushOperationKind brushOperation = BrushOperationKind::Terrain; ///< Of the line, rectangle, circle and fill tools.
    bool hollow = false;
    RegionId region{}; ///< Empty: the next stroke makes a new region of `regionKind`.
    RegionKind regionKind = RegionKind::Deployment;
    Symmetry symmetry{};
    std::shared_ptr<const Stamp> stamp{};
    Isometry stampTurn{};
    bool stampFollowsGround = false;
    ArtBrush art{};
    ObjectTypeId objectType{}; ///< Empty only if the rules have no entity type.
    EntityKindFilter kinds{};
    int wallHeight = 0; ///< In height steps. 0: up to a deck above the wall, or else the default.

    /// Whether an operation of `kind` acts on the art layer instead of the board.
    bool editsArt(std::optional<BrushOperationKind> kind) const {
        return art.isActive && (kind == BrushOperationKind::Terrain || kind == BrushOperationKind::Erase);
    }
    int topLayer() const { return activeLayer.value_or(limits::layers); }
    bool operator==(const Brush&) const = default;
};

} // namespace escarp
