#include "app/viewport/models/model_batch_pool.h"

#include "app/assets/asset_cache.h"
#include "app/viewport/art/image_texture.h"
#include "core/art/model_geometry.h"

#include <cmath>
#include <utility>

namespace escarp {
namespace {

/// In tiles: the size of the cells in which vertices merge. `lodLevel` is at least 1.
float getLodCellSize(int lodLevel) {
    return std::ldexp(1.F / 80, lodLevel);
}

/// Moves the colours of a texture into the vertices if they vary linearly across every triangle, as with the palette
/// of a low-poly kit. That spares a software renderer a texture lookup at each pixel.
void bakePaletteTexture(ModelPart& part) {
    constexpr std::size_t maxIndexCount = 6000;
    constexpr int divisionCount = 8;
    constexpr float tolerance = 0.02F;
    if (!part.material.texture || part.material.alphaMode != AlphaMode::Opaque || part.indices.size() > maxIndexCount) {
        return;
    }
    std::vector<ModelVertex> vertices = part.vertices;
    for (std::size_t first = 0; first < part.indices.size(); first += 3) {
        const std::array colours{sampleTriangleColour(part, first, {1, 0, 0}),
                                 sampleTriangleColour(part, first, {0, 1, 0}),
                                 sampleTriangleColour(part, first, {0, 0, 1})};
        const auto isLinearAt = [&](int row, int column) {
            const float u = static_cast<float>(row) / divisionCount;
            const float v = static_cast<float>(column) / divisionCount;
            const Float4 sample = sampleTriangleColour(part, first, {u, v, 1 - u - v});
            return std::ranges::all_of(std::array{0, 1, 2}, [&](int channel) {
                return std::abs(colours[0][channel] * u + colours[1][channel] * v + colours[2][channel] * (1 - u - v) -
                                sample[channel]) <= tolerance;
            });
        };
        for (int row = 0; row <= divisionCount; ++row) {
            for (int column = 0; row + column <= divisionCount; ++column) {
                if (!isLinearAt(row, column)) {
                    return;
                }
            }
        }
        for (std::size_t corner = 0; corner < 3; ++corner) {
            std::ranges::transform(
                colours[corner], vertices[part.indices[first + corner]].colour.begin(), [](float value) {
                    return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
                });
        }
    }
    part.vertices = std::move(vertices);
    part.material.texture.reset();
    part.material.baseColour.fill(1);
}

} // namespace

ModelBatchPool::ModelBatchPool(AssetCache& assets) : m_cache(assets) {
    setTextureImage(m_blankTexture, {1, 1});
}

int ModelBatchPool::chooseLodLevel(float tilePixels) {
    constexpr float maxCellPixels = 2;
    int lodLevel = 0;
    while (lodLevel < maxLodLevel && getLodCellSize(lodLevel + 1) * tilePixels <= maxCellPixels) {
        ++lodLevel;
    }
    return lodLevel;
}

void ModelBatchPool::setAssets(const SharedList<ModelAsset>& assets) {
    const SharedList<ModelAsset> previous = std::exchange(m_assets, assets);
    for (std::size_t index = 0; index < previous.size(); ++index) {
        if (index >= assets.size() || assets[index] != previous[index]) {
            releaseAsset(index);
        }
    }
    m_slots.resize(assets.size() * variantsPerAsset);
}

void ModelBatchPool::invalidatePaths(const std::set<std::string>& paths) {
    for (std::size_t index = 0; index < m_assets.size(); ++index) {
        if (paths.contains(std::as_const(m_assets)[index].path)) {
            releaseAsset(index);
        }
    }
}

void ModelBatchPool::releaseAsset(std::size_t assetIndex) {
    for (Slot& slot : std::span(m_slots).subspan(assetIndex * variantsPerAsset, variantsPerAsset)) {
        for (ModelBatch* const batch : slot.batches) {
            batch->setInstances({});
            batch->setPart({}, &m_blankTexture, 1);
            m_freeBatches.push_back(batch);
        }
        slot = {};
    }
}

std::shared_ptr<QQuick3DTextureData> ModelBatchPool::getTexture(const std::shared_ptr<const ModelImage>& image) {
    std::erase_if(m_textures, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<QQuick3DTextureData> texture = m_textures[image.get()].lock();
    if (!texture) {
        // The deleter keeps the image alive, so that no other image gets its address.
        // NOLINTNEXTLINE(modernize-make-shared): the deleter keeps the pixels alive
        texture.reset(new QQuick3DTextureData, [image](QQuick3DTextureData* released) { delete released; });
        setTextureImage(*texture, image->image);
        m_textures[image.get()] = texture;
    }
    return texture;
}

void ModelBatchPool::prepareSlot(Slot& slot, Variant variant) {
    slot.isPrepared = true;
    const ModelAsset& asset = std::as_const(m_assets)[variant.assetIndex];
    const Asset<ModelData> file = m_cache.findModel(asset.path);
    if (file.isLoading()) {
        return;
    }
    ModelData model = applyFit(file.value ? *file.value : createPlaceholderModel(asset), asset);
    if (variant.isEnclosed) {
        model = removeEnclosedFaces(std::move(model), static_cast<int>(asset.sides.size()));
    }
    if (variant.lodLevel > 0) {
        model = simplifyModel(std::move(model), getLodCellSize(variant.lodLevel));
    }
    for (ModelPart& part : model.parts) {
        bakePaletteTexture(part);
        const bool isNew = m_freeBatches.empty();
        ModelBatch* const batch = slot.batches.emplace_back(isNew ? new ModelBatch(this) : m_freeBatches.back());
        batch->setPart(part,
                       part.material.texture ? slot.textures.emplace_back(getTexture(part.material.texture)).get()
                                             : &m_blankTexture,
                       variant.isFaded ? 0.2F : 1);
        if (isNew) {
            beginInsertRows({}, rowCount(), rowCount());
            m_batches.push_back(batch);
            endInsertRows();
        } else {
            m_freeBatches.pop_back();
        }
    }
}

void ModelBatchPool::clearInstances() {
    for (Slot& slot : m_slots) {
        slot.entries.clear();
    }
}

void ModelBatchPool::addInstance(Variant variant, const InstanceTable::Entry& entry) {
    Slot& slot = m_slots[variant.assetIndex * variantsPerAsset + variant.lodLevel * 4 + (variant.isEnclosed ? 2 : 0) +
                         (variant.isFaded ? 1 : 0)];
    if (!slot.isPrepared) {
        prepareSlot(slot, variant);
    }
    slot.entries.push_back(entry);
}

std::size_t ModelBatchPool::countTriangles() const {
    std::size_t count = 0;
    for (const Slot& slot : m_slots) {
        for (const ModelBatch* const batch : slot.batches) {
            count += slot.entries.size() * batch->getTriangleCount();
        }
    }
    return count;
}

std::size_t ModelBatchPool::countInstances() const {
    std::size_t count = 0;
    for (const Slot& slot : m_slots) {
        count += slot.batches.empty() ? 0 : slot.entries.size();
    }
    return count;
}

void ModelBatchPool::submitInstances() {
    for (const Slot& slot : m_slots) {
        for (ModelBatch* const batch : slot.batches) {
            batch->setInstances(slot.entries);
        }
    }
}

int ModelBatchPool::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_batches.size());
}

QVariant ModelBatchPool::data(const QModelIndex& index, int /*role*/) const {
    return QVariant::fromValue(m_batches[index.row()]);
}

} // namespace escarp
