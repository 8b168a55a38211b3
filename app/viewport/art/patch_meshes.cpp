#include "app/viewport/art/patch_meshes.h"

#include "core/art/model_resolver.h"
#include "core/model/surface.h"

#include <QVarLengthArray>

#include <cmath>

namespace escarp {
namespace {

class PatchMesher {
public:
    PatchMesher(const Level& level, const PatchKey& key, ArtCompositor& compositor, SideAtlas& sides)
        : m_level(level), m_key(key), m_compositor(compositor), m_sides(sides), m_space(SceneSpace::of(level.settings)),
          m_origin(key.block ? level.grid().centre(key.block->origin()) : getPlanPoint(0, 0)),
          m_meshes{m_space.toScene({m_origin.x, m_origin.y, 0}), Mesh(m_space), Mesh(m_space)} {}

    PatchMeshes buildMeshes() {
        if (!m_key.block) {
            addBackdrop();
            return std::move(m_meshes);
        }
        const ModelResolver models(m_level);
        const TerrainMesher mesher(m_level, {.floorHeight = -2 * limits::height,
                                             .mergesTops = true,
                                             .findCoveredDepth = models.createCoverage(m_level)});
        mesher.meshBlock(*m_key.block, [this](const TerrainFace& face) {
            if (face.isCovered) {
                return;
            }
            const PixelRect column{{face.column.x, face.column.y}, {1, 1}};
            const bool isTop = face.kind == TerrainFace::Kind::Top;
            if (isTop && (isCoarse() || !m_level.grid().isHex())) {
                addClippedTop(face);
            } else if (intersectRects(column, m_key.columns) != column) {
                return;
            } else if (isTop) {
                addTop(face.corners);
            } else if (isCoarse()) {
                addCoarseCliff(face);
            } else {
                addCliff(face);
            }
        });
        return std::move(m_meshes);
    }

private:
    bool isCoarse() const { return m_key.block->lodLevel > 0; }

    PlanPoint getPlanPoint(int texelX, int texelY) const {
        return m_compositor.getLayout().toPlan({std::ldexp(m_key.area.origin.x + texelX, m_key.mipLevel),
                                                std::ldexp(m_key.area.origin.y + texelY, m_key.mipLevel)});
    }

    Mesh::Paint getTopPaint(PlanPoint point, float light) const {
        const PlanPoint pixel = m_compositor.getLayout().toPixel({m_origin.x + point.x, m_origin.y + point.y});
        return {static_cast<float>(std::ldexp(pixel.x, -m_key.mipLevel) - m_key.area.origin.x),
                static_cast<float>(std::ldexp(pixel.y, -m_key.mipLevel) - m_key.area.origin.y), light, 0};
    }

    void addTop(std::span<const RaisedPoint> corners) {
        const bool isFlat =
            std::ranges::all_of(corners, [&](RaisedPoint each) { return each.height == corners[0].height; });
        const float light = isFlat ? 1 : brightness(computeFaceNormal(corners), m_space);
        m_meshes.tops.addTerrainFace(corners, [&](RaisedPoint corner) { return getTopPaint(corner.plan, light); });
    }

    void addBackdrop() {
        const int right = m_key.area.size.width - patchBorder;
        const int bottom = m_key.area.size.height - patchBorder;
        const auto getCorner = [&](int x, int y) {
            const PlanPoint point = getPlanPoint(x, y);
            return RaisedPoint{{point.x - m_origin.x, point.y - m_origin.y}};
        };
        addTop(std::array{getCorner(patchBorder, patchBorder), getCorner(right, patchBorder), getCorner(right, bottom),
                          getCorner(patchBorder, bottom)});
    }

    /// A merged top is a rectangle that can span several patches.
    void addClippedTop(const TerrainFace& face) {
        constexpr double overlap = 0.001; // As in the mesher, against pinholes.
        const PlanPoint pitch = cellPitch(m_level.grid());
        const int stride = m_key.block->stride();
        const auto clampLine = [&](double value, int first, int count, double linePitch) {
            return std::clamp(value, (first * stride - 0.5 - overlap) * linePitch,
                              ((first + count) * stride - 0.5 + overlap) * linePitch);
        };
        QVarLengthArray<RaisedPoint, 4> corners(face.corners.begin(), face.corners.end());
        for (auto& [plan, height] : corners) {
            plan = {clampLine(plan.x, m_key.columns.origin.x, m_key.columns.size.width, pitch.x),
                    clampLine(plan.y, m_key.columns.origin.y, m_key.columns.size.height, pitch.y)};
        }
        if (std::abs(corners[0].plan.x - corners[2].plan.x) > 0.25 &&
            std::abs(corners[0].plan.y - corners[2].plan.y) > 0.25) {
            addTop(corners);
        }
    }

    void addCoarseCliff(const TerrainFace& face) {
        const PlanPoint pitch = cellPitch(m_level.grid());
        const int stride = m_key.block->stride();
        m_meshes.tops.addTerrainFace(
            face.corners, getTopPaint({face.column.x * stride * pitch.x, face.column.y * stride * pitch.y}, 0.88F));
    }

    void addCliff(const TerrainFace& face) {
        const Place place = m_key.block->placeAt(face.column.x, face.column.y);
        const std::optional<SideAtlas::Slot> slot =
            m_sides.findSlot(m_compositor.getResolver().resolveTerrain(place).side, m_compositor.getBitmaps());
        const PlanPoint normal = m_level.grid().normal(face.side);
        const PlanPoint centre = m_level.grid().centre(face.column);
        const float light = 0.25F + 0.85F * brightness({normal.x, normal.y, 0}, m_space);
        const float repeats = slot ? slot->aspectRatio : -1 - static_cast<float>(getCliffColour(m_level, face.tile));
        m_meshes.cliffs.addTerrainFace(face.corners, [&](RaisedPoint corner) {
            const PlanPoint offset{corner.plan.x - centre.x, corner.plan.y - centre.y};
            const double rightwards = (offset.x * normal.y - offset.y * normal.x) * m_space.rowSign;
            return Mesh::Paint{(slot ? slot->centre : 0) + static_cast<float>(rightwards),
                               static_cast<float>(topHeight(m_level, face.tile, offset) * m_level.settings.stepHeight),
                               light, repeats};
        });
    }

    const Level& m_level;
    const PatchKey& m_key;
    ArtCompositor& m_compositor;
    SideAtlas& m_sides;
    SceneSpace m_space;
    PlanPoint m_origin;
    PatchMeshes m_meshes;
};

} // namespace

PatchMeshes buildPatchMeshes(const Level& level, const PatchKey& key, ArtCompositor& compositor, SideAtlas& sides) {
    return PatchMesher(level, key, compositor, sides).buildMeshes();
}

} // namespace escarp
