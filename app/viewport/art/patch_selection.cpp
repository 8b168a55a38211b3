#include "app/viewport/art/patch_selection.h"

#include "core/model/surface.h"

#include <QGuiApplication>
#include <QPolygonF>

#include <cmath>

namespace escarp {
namespace {

constexpr int nativePatchSide = 256;
constexpr int maxColumnPatchSide = 400;

int chooseMipLevel(const ArtLayout& layout, double screenPixelsPerUnit) {
    const double reduction = layout.getPixelsPerUnit().x / (screenPixelsPerUnit * qGuiApp->devicePixelRatio());
    return std::clamp(static_cast<int>(std::log2(std::max(reduction, 1.0))), 0, layout.getMaxMipLevel());
}

PixelRect addPatchBorder(PixelRect area) {
    return {{area.origin.x - patchBorder, area.origin.y - patchBorder},
            {area.size.width + 2 * patchBorder, area.size.height + 2 * patchBorder}};
}

PixelRect toPixelRect(const QRectF& rect) {
    const QRect aligned = rect.toAlignedRect();
    return {{aligned.x(), aligned.y()}, {aligned.width(), aligned.height()}};
}

/// The corners of a rectangle on the plan that holds `cells`.
std::array<PlanPoint, 4> getPlanCorners(const Grid& grid, CellRect cells) {
    const PlanPoint pitch = cellPitch(grid);
    const double margin = grid.isHex() ? 1 : 0.5; // Every other line of hexes is shifted by half a cell.
    const PlanPoint min{cells.min.x * pitch.x - margin, cells.min.y * pitch.y - margin};
    const PlanPoint max{cells.max.x * pitch.x + margin, cells.max.y * pitch.y + margin};
    return {min, {max.x, min.y}, max, {min.x, max.y}};
}

class ColumnPatchSelector {
public:
    ColumnPatchSelector(const Level& level, const ArtLayout& layout, CellRect extent, const OrbitCamera& camera)
        : m_level(level), m_layout(layout), m_extent(extent), m_camera(camera), m_projector(camera),
          m_space(SceneSpace::of(level.settings)) {}

    /// Splits the square of `side` columns at `first` until its texture is small enough.
    void addPatches(std::vector<PatchKey>& patches, BlockKey block, PixelPoint first, int side) const {
        const Cell min = block.placeAt(first.x * block.stride(), first.y * block.stride()).cell();
        const int cellCount = side * block.stride();
        const CellRect cells{
            {std::max(min.x, m_extent.min.x), std::max(min.y, m_extent.min.y)},
            {std::min(min.x + cellCount - 1, m_extent.max.x), std::min(min.y + cellCount - 1, m_extent.max.y)}};
        const std::array<PlanPoint, 4> corners = getPlanCorners(m_level.grid(), cells);
        const double step = m_level.settings.stepHeight;
        const SceneBox box{m_space.toScene({corners[0].x, corners[0].y, floorHeight(m_level.board) * step}),
                           m_space.toScene({corners[2].x, corners[2].y, m_level.board.heightEnvelope().max * step})};
        if (cells.empty() || !m_projector.mayShow(box)) {
            return;
        }
        QPolygonF outline;
        float screenPixelsPerUnit = 0;
        for (const PlanPoint corner : corners) {
            const PlanPoint pixel = m_layout.toPixel(corner);
            outline << QPointF(pixel.x, pixel.y);
            const float height = std::clamp(m_camera.target.y(), box.min.y(), box.max.y());
            screenPixelsPerUnit =
                std::max(screenPixelsPerUnit, m_camera.pixelsPerUnit(m_space.toScene({corner.x, corner.y, height})));
        }
        const int mipLevel = chooseMipLevel(m_layout, screenPixelsPerUnit);
        const PixelRect area = reduceRect(toPixelRect(outline.boundingRect()), mipLevel);
        if (side == 1 || std::max(area.size.width, area.size.height) <= maxColumnPatchSide) {
            patches.push_back({addPatchBorder(area), mipLevel, block, {first, {side, side}}});
            return;
        }
        for (int quarter = 0; quarter < 4; ++quarter) {
            addPatches(patches, block, {first.x + quarter % 2 * side / 2, first.y + quarter / 2 * side / 2}, side / 2);
        }
    }

private:
    const Level& m_level;
    const ArtLayout& m_layout;
    CellRect m_extent;
    const OrbitCamera& m_camera;
    Projector m_projector;
    SceneSpace m_space;
};

} // namespace

std::vector<PatchKey> selectColumnPatches(const Level& level, const ArtLayout& layout, std::span<const BlockKey> blocks,
                                          CellRect extent, const OrbitCamera& camera) {
    std::vector<PatchKey> patches;
    const ColumnPatchSelector selector(level, layout, extent, camera);
    for (const BlockKey block : blocks) {
        selector.addPatches(patches, block, {}, Chunk::side);
    }
    return patches;
}

std::vector<PatchKey> selectNativePatches(const Level& level, const ArtLayout& layout, PixelRect content,
                                          const OrbitCamera& camera) {
    const auto findPixel = [&](QPointF position) {
        const Ray ray = camera.rayAt(position, SceneSpace::of(level.settings));
        const PlanPoint pixel = layout.toPixel(ray.at(-ray.origin.z / ray.direction.z).plan());
        return QPointF(pixel.x, pixel.y);
    };
    const QRectF view(findPixel({}), findPixel({camera.size.width(), camera.size.height()}));
    const QRectF contentRect(content.origin.x, content.origin.y, content.size.width, content.size.height);
    const int mipLevel = chooseMipLevel(layout, camera.pixelsPerUnit(camera.target));
    const PixelRect area = reduceRect(toPixelRect(view.intersected(contentRect)), mipLevel);
    const auto alignDown = [](int value) { return divideFloor(value, nativePatchSide) * nativePatchSide; };
    std::vector<PatchKey> patches;
    for (int y = alignDown(area.origin.y); y < area.origin.y + area.size.height; y += nativePatchSide) {
        for (int x = alignDown(area.origin.x); x < area.origin.x + area.size.width; x += nativePatchSide) {
            patches.push_back({addPatchBorder({{x, y}, {nativePatchSide, nativePatchSide}}), mipLevel});
        }
    }
    return patches;
}

} // namespace escarp
