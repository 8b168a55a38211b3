#pragma once

#include "app/viewport/models/model_batch.h"
#include "core/model/model_art.h"

#include <QAbstractListModel>

#include <map>
#include <set>

namespace escarp {

class AssetCache;

/// The meshes of the models that are, or have been, in view, for a Repeater3D. A mesh is prepared on its first use.
class ModelBatchPool : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene has one")

public:
    static constexpr int maxLodLevel = 4;

    /// One form of a model.
    struct Variant {
        int assetIndex = 0;
        int lodLevel = 0;
        bool isEnclosed = false; ///< Without the faces that neighbouring tiles hide.
        bool isFaded = false;
    };

    explicit ModelBatchPool(AssetCache& assets);

    /// The coarsest level whose error is about a pixel where a tile is `tilePixels` across.
    static int chooseLodLevel(float tilePixels);

    /// Keeps the meshes of the assets that have not changed.
    void setAssets(const SharedList<ModelAsset>& assets);
    void invalidatePaths(const std::set<std::string>& paths);

    /// A frame is `clearInstances`, then `addInstance` for each, then `submitInstances`. A model that is still loading
    /// is left out, and one that has failed is a placeholder.
    void clearInstances();
    void addInstance(Variant variant, const InstanceTable::Entry& entry);
    /// Of the instances that have been added.
    std::size_t countTriangles() const;
    std::size_t countInstances() const;
    void submitInstances();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "batch"}}; }

private:
    static constexpr int variantsPerAsset = 4 * (maxLodLevel + 1);
    struct Slot {
        bool isPrepared = false;
        std::vector<ModelBatch*> batches{}; ///< One for each part.
        std::vector<std::shared_ptr<QQuick3DTextureData>> textures{};
        std::vector<InstanceTable::Entry> entries{};
    };

    void releaseAsset(std::size_t assetIndex);
    void prepareSlot(Slot& slot, Variant variant);
    std::shared_ptr<QQuick3DTextureData> getTexture(const std::shared_ptr<const ModelImage>& image);

    AssetCache& m_cache;
    SharedList<ModelAsset> m_assets;
    std::vector<Slot> m_slots;
    std::vector<ModelBatch*> m_batches;
    std::vector<ModelBatch*> m_freeBatches;
    QQuick3DTextureData m_blankTexture;
    std::map<const ModelImage*, std::weak_ptr<QQuick3DTextureData>> m_textures;
};

} // namespace escarp
