#pragma once

#include "app/viewport/art/art_patch.h"
#include "app/viewport/art/patch_meshes.h"

#include <QAbstractListModel>

namespace escarp {

/// The patches that are, or lately were, in view, for a Repeater3D. An edit composites only the pixels that it covers.
class ArtPatchPool : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene has one")

public:
    struct Sources {
        const Level& level;
        ArtCompositor& compositor;
        SideAtlas& sides;
        CompositeOptions options; ///< Each patch sets its own `mipLevel` and `boardLayer`.
    };

    /// Marks the art on `cells` of a board layer as stale, and with `includesMeshes` their columns too.
    void invalidateCells(const ArtCompositor& compositor, CellRect cells, int boardLayer, bool includesMeshes);
    void invalidateAll();
    /// Hides all patches and forgets their content.
    void clear();
    /// Shows the patches of `keys`, and brings as many up to date as a frame has time for. Returns whether that was
    /// all. Until then, the patches of earlier calls stay in view.
    bool showPatches(const std::vector<PatchKey>& keys, const Sources& sources);

    /// The total over all calls of `showPatches`.
    std::size_t getCompositedPixelCount() const { return m_compositedPixelCount; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "patch"}}; }

private:
    struct Entry {
        ArtPatch* patch = nullptr;
        PixelRect staleArea{}; ///< In the pixels of `PatchKey::area`.
        bool hasStaleMeshes = true;
        std::size_t lastUsedRound = 0;
    };

    ArtPatch* acquirePatch();
    void updatePatch(const PatchKey& key, Entry& entry, const Sources& sources);

    std::vector<ArtPatch*> m_patches;
    std::vector<ArtPatch*> m_freePatches;
    std::map<PatchKey, Entry> m_entries;
    std::size_t m_round = 0;
    std::size_t m_compositedPixelCount = 0;
};

} // namespace escarp
