#include "app/viewport/tile_style.h"

#include "app/preview/range_preview.h"
#include "app/preview/view_options.h"
#include "app/viewport/scene_space.h"
#include "app/viewport/tile_marks.h"
#include "core/model/surface.h"

#include <QColor>

#include <utility>

namespace escarp {
namespace {

/// As plain numbers, because a colour property would reach the shader linearised.
QVector3D channelsOf(Colour colour) {
    const QColor value(colour);
    return {value.redF(), value.greenF(), value.blueF()};
}

float flag(bool value) {
    return value ? 1 : 0;
}

} // namespace

void TileStyle::refresh(const Level& level, const RangePreview& preview, const ViewState& view, bool isPreviewTool) {
    const Grid& grid = level.grid();
    const bool evenShifted = grid.shape() == GridShape::HexFlatEven || grid.shape() == GridShape::HexPointyEven;
    Values values;
    values.gridKind = {flag(grid.isHex()), flag(grid.isFlatHex()), flag(evenShifted),
                       SceneSpace::of(level.settings).rowSign};
    for (Side side = 0; side < grid.sideCount() / 2; ++side) {
        values.normalsX[side] = static_cast<float>(grid.normal(side).x);
        values.normalsY[side] = static_cast<float>(grid.normal(side).y);
    }

    const auto step = static_cast<float>(level.settings.stepHeight);
    const auto floor = static_cast<float>(floorHeight(level.board));
    const float steps = std::max(static_cast<float>(level.board.heightEnvelope().max) - floor, 9.F);
    values.heights = {step, floor * step, steps * step, 0};

    // Dark tiles are less dark under a brush, where the designer needs to see their terrain.
    const float dark = isPreviewTool ? 0.66F : 0.8F;
    values.overlay = {preview.lead() != nullptr ? dark : 1,
                      flag(preview.previewUnits().size() > 1 || preview.comparisonUnit() != nullptr),
                      flag(view.gridLines)};
    values.fineGraphics = view.fineGraphics;
    if (std::exchange(m_values, values) != values) {
        emit changed();
    }
}

QMatrix4x4 TileStyle::rangeColours() {
    QMatrix4x4 colours;
    for (int slot = 0; slot < RangePreview::mostRanges; ++slot) {
        colours.setColumn(slot, QVector4D(channelsOf(RangePreview::colours[slot]), 1));
    }
    return colours;
}

QVector3D TileStyle::selectionColour() {
    return channelsOf(mark_colours::selection);
}

} // namespace escarp
