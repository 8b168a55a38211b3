#pragma once

#include "app/viewport/models/block_models.h"
#include "app/viewport/models/model_batch_pool.h"
#include "app/viewport/orbit_camera.h"
#include "core/art/model_resolver.h"

namespace escarp {

/// The 3D models in the viewport. It culls the placements of the blocks in view, and sorts them into instanced batches.
class ModelScene : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene has one")
    Q_PROPERTY(escarp::ModelBatchPool* batches READ getBatches CONSTANT)

public:
    explicit ModelScene(AssetCache& assets);

    ModelBatchPool* getBatches() { return &m_batches; }
    /// Null while no models are shown.
    const ModelResolver* getResolver() const { return m_resolver ? &*m_resolver : nullptr; }

    /// Returns true, and drops all placements, if those made with the previous resolver are no longer valid.
    bool updateResolver(const Level& level, bool showsModels);
    /// Does nothing if neither the arguments nor an asset has changed.
    void showBlocks(std::vector<BlockModels> blocks, const OrbitCamera& camera);
    /// Replaces the models of `owner` that belong to no block, such as units in motion.
    void setLoosePlacements(const void* owner, std::vector<ModelPlacement> placements);

signals:
    /// Another frame is needed.
    void invalidated();
    /// The owners of loose placements must set them again.
    void resolverChanged();

private:
    void fillBatches();
    /// `detail` scales the size in pixels for which the level of detail is chosen.
    void addInstances(const BlockModels& block, float detail);

    ModelBatchPool m_batches;
    std::optional<ModelResolver> m_resolver;
    std::tuple<Grid, RowDirection, std::uint32_t, int> m_resolverInputs;
    std::vector<BlockModels> m_blocks;
    std::map<const void*, BlockModels> m_looseModels;
    OrbitCamera m_camera;
    bool m_isStale = false;
};

} // namespace escarp
