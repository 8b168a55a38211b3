#pragma once

#include "app/tools/tool.h"
#include "core/edit/entity_moves.h"

namespace escarp {

/// Lays the brush's stamp, as often as it is clicked.
class StampTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(StampTool)

public:
    using Tool::Tool;

    ToolPreview hover(const Pointer& pointer) override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;

private:
    /// For a stamp of entities with no tiles. None if the pointer is off the board.
    std::optional<EntityTransform> getEntityTransform(const Pointer& pointer) const;
    ToolPreview previewEntities(const Pointer& pointer);
    /// How the stamp gets to where the pointer is.
    std::optional<TileTransform> carriageTo(const Pointer& pointer) const;
};

/// The ghosts of `source`'s tiles at `places`, carried onto `level`; rejected if they cannot land there.
ToolPreview landingCue(const Level& level, const Level& source, std::span<const Place> places, Place held,
                       TileTransform transform);

} // namespace escarp
