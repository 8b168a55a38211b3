#include "app/viewport/art/art_patch_pool.h"

#include "app/viewport/art/image_texture.h"

#include <QDeadlineTimer>

namespace escarp {
namespace {

constexpr std::size_t retainedPatchCount = 40; // Beyond this many, patches out of view are reused.
constexpr int compositingBudgetMs = 40;        // Of one frame.

void hidePatch(ArtPatch& patch) {
    ArtPatch::State state = patch.getState();
    state.isShown = false;
    patch.setState(state);
}

} // namespace

void ArtPatchPool::invalidateCells(const ArtCompositor& compositor, CellRect cells, int boardLayer,
                                   bool includesMeshes) {
    const PixelRect flatRect = compositor.getCoveredRect(cells, false);
    const PixelRect nativeRect = compositor.getCoveredRect(cells, true);
    for (auto& [key, entry] : m_entries) {
        const PixelRect stale = intersectRects(reduceRect(key.block ? flatRect : nativeRect, key.mipLevel), key.area);
        if (!stale.size.empty() && (!key.block || key.block->index.layer == boardLayer)) {
            entry.staleArea = uniteRects(entry.staleArea, stale);
            entry.hasStaleMeshes |= includesMeshes && key.block;
        }
    }
}

void ArtPatchPool::invalidateAll() {
    for (auto& [key, entry] : m_entries) {
        entry.staleArea = key.area;
        entry.hasStaleMeshes = true;
    }
}

void ArtPatchPool::clear() {
    for (const auto& [key, entry] : std::exchange(m_entries, {})) {
        hidePatch(*entry.patch);
        m_freePatches.push_back(entry.patch);
    }
}

bool ArtPatchPool::showPatches(const std::vector<PatchKey>& keys, const Sources& sources) {
    ++m_round;
    for (const PatchKey& key : keys) {
        if (const auto found = m_entries.find(key); found != m_entries.end()) {
            found->second.lastUsedRound = m_round;
        }
    }
    const QDeadlineTimer deadline(compositingBudgetMs);
    bool isComplete = true;
    for (const PatchKey& key : keys) {
        auto found = m_entries.find(key);
        if (found == m_entries.end() || !found->second.staleArea.size.empty()) {
            if (deadline.hasExpired()) {
                isComplete = false;
                continue;
            }
            if (found == m_entries.end()) {
                found = m_entries.emplace(key, Entry{acquirePatch(), key.area, true, m_round}).first;
            }
            updatePatch(key, found->second, sources);
        }
        ArtPatch& patch = *found->second.patch;
        patch.setState({patch.getOrigin(), true, key.block && key.block->index.layer > sources.options.topLayer});
    }
    for (const auto& [key, entry] : m_entries) {
        if (isComplete && entry.lastUsedRound != m_round) {
            hidePatch(*entry.patch);
        }
    }
    return isComplete;
}

ArtPatch* ArtPatchPool::acquirePatch() {
    if (!m_freePatches.empty()) {
        ArtPatch* const patch = m_freePatches.back();
        m_freePatches.pop_back();
        return patch;
    }
    const auto oldest =
        std::ranges::min_element(m_entries, {}, [](const auto& each) { return each.second.lastUsedRound; });
    // A patch that is still shown stands in for one that is not ready, unless the pool has grown far past its size.
    if (m_entries.size() >= retainedPatchCount && oldest->second.lastUsedRound != m_round &&
        (!oldest->second.patch->isShown() || m_entries.size() >= 5 * retainedPatchCount)) {
        return m_entries.extract(oldest).mapped().patch;
    }
    beginInsertRows({}, rowCount(), rowCount());
    m_patches.push_back(new ArtPatch(this));
    endInsertRows();
    return m_patches.back();
}

void ArtPatchPool::updatePatch(const PatchKey& key, Entry& entry, const Sources& sources) {
    ArtPatch& patch = *entry.patch;
    if (std::exchange(entry.hasStaleMeshes, false)) {
        const PatchMeshes meshes = buildPatchMeshes(sources.level, key, sources.compositor, sources.sides);
        patch.getTops()->set(meshes.tops);
        patch.getCliffs()->set(meshes.cliffs);
        patch.setState({meshes.origin, patch.isShown(), patch.isSeeThrough()});
    }
    CompositeOptions options = sources.options;
    options.mipLevel = key.mipLevel;
    options.boardLayer = key.block.transform([](BlockKey block) { return block.index.layer; });
    const PixelRect area = std::exchange(entry.staleArea, {});
    const Image image = sources.compositor.composite(area, options);
    if (area == key.area) {
        setTextureImage(*patch.getTexture(), image);
    } else {
        updateTextureImage(*patch.getTexture(), image,
                           {area.origin.x - key.area.origin.x, area.origin.y - key.area.origin.y});
    }
    m_compositedPixelCount += image.pixels.size();
}

int ArtPatchPool::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_patches.size());
}

QVariant ArtPatchPool::data(const QModelIndex& index, int /*role*/) const {
    return QVariant::fromValue(m_patches[index.row()]);
}

} // namespace escarp
