#include "app/viewport/models/model_scene.h"

#include "app/assets/asset_cache.h"
#include "app/viewport/tile_texture.h"
#include "core/model/art_library.h"
#include "core/model/level_art.h"
#include "core/model/surface.h"

#include <cmath>
#include <utility>

namespace escarp {
namespace {

/// Tests spheres against the sides of a camera's view, and measures them on the screen.
class SphereCuller {
public:
    explicit SphereCuller(const OrbitCamera& camera) {
        const QMatrix4x4 matrix = camera.viewProjection();
        for (int index = 0; index < 4; ++index) {
            const QVector4D plane = matrix.row(3) + matrix.row(index / 2) * (index % 2 == 0 ? 1.F : -1.F);
            m_planes[index] = plane / plane.toVector3D().length();
        }
        m_depthRow = matrix.row(3);
        m_pixelsAtUnitDepth = camera.pixelsPerUnit(camera.target) * getDepth(camera.target);
    }

    bool isVisible(QVector3D centre, float radius) const {
        return std::ranges::all_of(
            m_planes, [&](QVector4D plane) { return QVector4D::dotProduct(plane, QVector4D(centre, 1)) >= -radius; });
    }
    float getPixelsPerUnit(QVector3D point) const { return m_pixelsAtUnitDepth / std::max(getDepth(point), 1e-3F); }

private:
    float getDepth(QVector3D point) const { return QVector4D::dotProduct(m_depthRow, QVector4D(point, 1)); }

    std::array<QVector4D, 4> m_planes;
    QVector4D m_depthRow;
    float m_pixelsAtUnitDepth = 0;
};

/// `model.vert` describes the instance data.
InstanceTable::Entry createInstanceEntry(const ModelPlacement& placement, QVector3D origin, const QByteArray& pages,
                                         bool isRamp) {
    const float cosine = std::cos(static_cast<float>(placement.yaw));
    const float sine = std::sin(static_cast<float>(placement.yaw));
    const auto [x, y, z] = placement.scale;
    const TileTint tint = placement.use == ModelUse::Unit ? TileTint() : readTileTint(pages, placement.place);
    const bool isGround = (placement.use == ModelUse::Surface && !isRamp) || placement.use == ModelUse::Column;
    // The overlay lies on a surface, and marks and dims it. The steps of a ramp can hide it.
    const QVector4D marks = isGround ? QVector4D() : tint.colour * 255;
    const int dimmedFaces = placement.use == ModelUse::Surface ? 1 : 2;
    const int packedColour = qRound(marks.x()) * 65536 + qRound(marks.y()) * 256 + qRound(marks.z());
    const int packedAlpha = qRound(marks.w()) + (tint.isLit ? 0 : 256 * dimmedFaces);
    return {{cosine * x, 0, sine * z, origin.x()},
            {0, y, 0, origin.y()},
            {-sine * x, 0, cosine * z, origin.z()},
            {1, 1, 1, 1}, // Quick 3D multiplies the vertex colours by this.
            {cosine, sine, static_cast<float>(packedColour), static_cast<float>(packedAlpha)}};
}

} // namespace

ModelScene::ModelScene(AssetCache& assets) : m_batches(assets) {
    connect(&assets, &AssetCache::assetsChanged, this, [this](const std::set<std::string>& paths) {
        m_batches.invalidatePaths(paths);
        m_isStale = true;
        emit invalidated();
    });
}

bool ModelScene::updateResolver(const Level& level, bool showsModels) {
    const ModelArt& art = level.rules.art->models;
    const bool isNeeded = showsModels && !art.bindings.empty();
    const std::tuple inputs(level.grid(), level.settings.rows, level.art->seed, floorHeight(level.board));
    if (m_resolver ? isNeeded && m_resolver->getArt() == art && m_resolverInputs == inputs : !isNeeded) {
        return false;
    }
    m_resolverInputs = inputs;
    m_resolver.reset();
    if (isNeeded) {
        m_resolver.emplace(level);
    }
    m_batches.setAssets(art.assets);
    m_blocks.clear();
    m_looseModels.clear();
    m_isStale = true;
    emit resolverChanged();
    return true;
}

void ModelScene::showBlocks(std::vector<BlockModels> blocks, const OrbitCamera& camera) {
    const bool hasMoved = camera.viewProjection() != m_camera.viewProjection() || camera.size != m_camera.size;
    m_camera = camera;
    if (m_isStale || (hasMoved && m_resolver) || blocks != m_blocks) {
        m_blocks = std::move(blocks);
        fillBatches();
    }
}

void ModelScene::setLoosePlacements(const void* owner, std::vector<ModelPlacement> placements) {
    auto& current = m_looseModels[owner].placements;
    if (current ? *current != placements : !placements.empty()) {
        current = std::make_shared<const std::vector<ModelPlacement>>(std::move(placements));
        fillBatches();
    }
}

void ModelScene::fillBatches() {
    struct Pass {
        float detail = 1;
        std::size_t maxTriangleCount = 2'000'000; ///< Past it, the next pass is tried.
    };
    // A small scene keeps thin parts such as spears. A larger one accepts an error of a pixel or two, and only dense
    // models on many tiles get coarser than that.
    constexpr std::array<Pass, 5> passes{{{4, 50'000}, {0.75F}, {0.25F}, {1.F / 16}, {0}}};
    m_isStale = false;
    for (const auto [detail, maxTriangleCount] : passes) {
        m_batches.clearInstances();
        for (const BlockModels& block : m_blocks) {
            addInstances(block, detail);
        }
        for (const auto& [owner, models] : m_looseModels) {
            addInstances(models, detail);
        }
        if (m_batches.countTriangles() <= maxTriangleCount) {
            break;
        }
    }
    m_batches.submitInstances();
}

void ModelScene::addInstances(const BlockModels& block, float detail) {
    if (!block.placements) {
        return;
    }
    const SphereCuller culler(m_camera);
    for (const ModelPlacement& placement : *block.placements) {
        const ModelBounds& bounds = m_resolver->getBounds(placement.assetIndex);
        const auto getReach = [&](int axis) {
            return std::max(-bounds.min[axis], bounds.max[axis]) * placement.scale[axis];
        };
        const QVector3D origin(static_cast<float>(placement.position[0]), static_cast<float>(placement.position[1]),
                               static_cast<float>(placement.position[2]));
        const QVector3D centre = origin + QVector3D(0, bounds.getCentre(1) * placement.scale[1], 0);
        const float radius = QVector3D(getReach(0), bounds.getSize(1) * placement.scale[1] / 2, getReach(2)).length();
        if (culler.isVisible(centre, radius)) {
            const int lodLevel =
                ModelBatchPool::chooseLodLevel(culler.getPixelsPerUnit(centre) * placement.scale[2] * detail);
            m_batches.addInstance(
                {placement.assetIndex, lodLevel, placement.isEnclosed, block.isFaded},
                createInstanceEntry(placement, origin, block.pages,
                                    m_resolver->getArt().assets[placement.assetIndex].role == ModelRole::Ramp));
        }
    }
}

} // namespace escarp
