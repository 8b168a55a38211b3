#pragma once

#include "app/viewport/board_block.h"
#include "app/viewport/models/block_models.h"
#include "app/viewport/tile_marks.h"
#include "app/viewport/unit_visual_index.h"
#include "core/edit/entity_kinds.h"

#include <QAbstractListModel>

#include <bitset>

namespace escarp {

/// The blocks that are, or lately were, in view, for a Repeater3D. Only those in view are ever rebuilt.
class BlockPool : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene has one")

public:
    struct Stale {
        bool columns = false;
        bool objects = false;
        bool tiles = false;
    };
    static constexpr Stale everything{true, true, true};

    /// What is drawn, besides the level.
    struct Contents {
        TileMarks marks{};
        UnitVisualIndex unitVisuals{};
        int topLayer = limits::layers;
        bool shadows = false;
        EntityKindFilter kinds{};
        bool showsArt = false;
        bool isOverArt = false;                ///< Art patches draw the terrain, so a block draws only what lies on it.
        const ModelResolver* models = nullptr; ///< Null while no 3D models are shown.
    };

    void invalidate(const ChunkSet& chunks, Stale what);
    void invalidateAll(Stale what);
    /// Shows exactly the blocks that `camera` sees, up to date. `extent` holds every tile.
    void show(const OrbitCamera& camera, CellRect extent, const Level& level, const Contents& contents);

    const std::vector<BlockKey>& shownKeys() const { return m_shownKeys; }
    /// Of the blocks that are shown.
    std::vector<BlockModels> listShownModels() const;
    /// How many times the columns of a block have been meshed.
    std::size_t meshCount() const { return m_meshCount; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "block"}}; }

private:
    struct Entry {
        BoardBlock* block = nullptr;
        Stale stale = everything;
        std::size_t lastShown = 0;
        bool close = false;
        bool showsModels = false;
        std::bitset<Chunk::area> patternedTiles{};
        std::shared_ptr<const std::vector<ModelPlacement>> placements{};
    };

    Entry& entryFor(BlockKey key);
    void rebuild(Entry& entry, BlockKey key, const Level& level, const Contents& contents);

    std::vector<BoardBlock*> m_blocks;
    std::map<BlockKey, Entry> m_entries;
    std::vector<BlockKey> m_shownKeys;
    std::size_t m_round = 0;
    std::size_t m_meshCount = 0;
};

} // namespace escarp
