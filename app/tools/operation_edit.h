#pragma once

#include "app/documents/area_edit.h"
#include "app/tools/brush.h"
#include "core/edit/generation.h"

namespace escarp {

enum class OperationKind : std::uint8_t { Scatter, Generate, Resize, Shift };

struct OperationSettings {
    Scatter scatter{};
    TerrainId scattered{};
    PropTypeId scatteredProp{}; ///< If set, it is scattered instead of a terrain.
    TerrainId onto{};           ///< Empty: any terrain.
    Landscape landscape{};
    CellRect bounds{};
    TerrainId filling{}; ///< Of the cells that the board gains. Empty: that of its edge.
    Cell shift{};
    int lift = 0;
};

/// One run of an operation, with all that it reads besides the level.
struct OperationEdit {
    OperationKind kind;
    OperationSettings settings;
    Brush brush;
    std::shared_ptr<const Selection> selection;

    std::size_t stepsOn(std::size_t tileCount) const;
    /// The remark says what it has done.
    Result<EditResult> operator()(Transaction& edit) const;
};

} // namespace escarp
