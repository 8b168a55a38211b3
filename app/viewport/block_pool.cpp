#include "app/viewport/block_pool.h"

#include "app/viewport/block_meshes.h"
#include "app/viewport/decoration.h"
#include "app/viewport/object_scenery.h"
#include "app/viewport/scenery.h"
#include "app/viewport/tile_texture.h"
#include "core/art/model_resolver.h"
#include "core/model/surface.h"

#include <bitset>
#include <utility>

namespace escarp {
namespace {

constexpr std::size_t keptBlocks = 160; // Beyond this many, blocks out of view are reused.

void markStale(BlockPool::Stale& stale, BlockPool::Stale what) {
    stale = {stale.columns || what.columns, stale.objects || what.objects, stale.tiles || what.tiles};
}

MeshBuilder buildObjectMesh(const Level& level, BlockKey key, bool close, const BlockPool::Contents& contents,
                            const ModelResolver* models) {
    MeshBuilder builder(SceneSpace::of(level.settings));
    builder.showsArt = contents.showsArt;
    builder.models = models;
    if (const Chunk* const chunk = key.lodLevel == 0 ? level.board.chunk(key.index) : nullptr) {
        for (int index = 0; index < Chunk::area; ++index) {
            if (chunk->tiles[index].detail != 0) {
                addScenery(builder, level, Chunk::placeOf(key.index, index));
            }
            if (close && !contents.isOverArt &&
                (models == nullptr || !models->hasScenery(level, Chunk::placeOf(key.index, index)))) {
                addDecoration(builder, level, Chunk::placeOf(key.index, index));
            }
        }
        if (!contents.kinds.hidden.contains(EntityKind::ofStore<Region>())) {
            for (const auto& [id, region] : level.regions) {
                addRegionMarks(builder, level, region, key.cells(), key.index.layer);
            }
        }
        addBlockObjects(builder, level, key, close, contents.kinds);
    }
    for (const auto* const entry : contents.unitVisuals.listEntriesIn(key.cells(), key.index.layer)) {
        const auto& [id, visual] = *entry;
        (key.lodLevel == 0 ? addUnitMesh : addDistantUnitMesh)(builder, visual, visual.pose(level));
        if (close) {
            addHeldObjects(builder, level, EntityReference::to<Unit>(id), visual.pose(level).position, contents.kinds);
        }
    }
    return builder;
}

/// The models of the tiles, and then `figures`. Scenery is flattened where it would hide a unit.
std::vector<ModelPlacement> placeBlockModels(const Level& level, BlockKey key, const BlockPool::Contents& contents,
                                             std::span<const ModelPlacement> figures) {
    std::bitset<Chunk::area> isOccupied;
    for (const auto* const entry : contents.unitVisuals.listEntriesIn(key.cells(), key.index.layer)) {
        isOccupied.set(Chunk::indexOf(entry->second.place.cell()));
    }
    std::vector<ModelPlacement> placements = contents.models->placeChunk(level, key.index, floorHeight(level.board));
    for (ModelPlacement& placement : placements) {
        if (placement.use == ModelUse::Scenery && isOccupied[Chunk::indexOf(placement.place.cell())]) {
            constexpr float maxHeight = 0.25F;
            placement.scale[1] =
                maxHeight / std::max(contents.models->getBounds(placement.assetIndex).max[1], maxHeight);
        }
    }
    placements.insert(placements.end(), figures.begin(), figures.end());
    return placements;
}

} // namespace

void BlockPool::invalidate(const ChunkSet& chunks, Stale what) {
    for (const Place chunk : chunks) {
        for (int lodLevel = 0; lodLevel <= BlockKey::coarsest; ++lodLevel) {
            if (const auto found = m_entries.find(BlockKey::holding(chunk, lodLevel)); found != m_entries.end()) {
                markStale(found->second.stale, what);
            }
        }
    }
}

void BlockPool::invalidateAll(Stale what) {
    for (auto& [key, entry] : m_entries) {
        markStale(entry.stale, what);
    }
}

void BlockPool::show(const OrbitCamera& camera, CellRect extent, const Level& level, const Contents& contents) {
    ++m_round;
    m_shownKeys = visibleBlocks(level, extent, camera);
    for (const BlockKey key : m_shownKeys) {
        if (const auto found = m_entries.find(key); found != m_entries.end()) {
            found->second.lastShown = m_round;
        }
    }
    for (const BlockKey key : m_shownKeys) {
        Entry& entry = entryFor(key);
        const bool close = isClose(level, key, camera);
        entry.stale.objects |= std::exchange(entry.close, close) != close;
        // Art patches leave out the tiles that have a model, at any distance.
        constexpr float minModelPixels = 10;
        const bool showsModels = contents.models != nullptr && key.lodLevel == 0 &&
                                 (contents.isOverArt || isClose(level, key, camera, minModelPixels));
        if (std::exchange(entry.showsModels, showsModels) != showsModels) {
            markStale(entry.stale, {.columns = true, .objects = true});
        }
        rebuild(entry, key, level, contents);
    }
    for (const auto& [key, entry] : m_entries) {
        if (BoardBlock::Look look = entry.block->look(); entry.lastShown != m_round) {
            look.shown = false;
            entry.block->setLook(look);
        }
    }
}

BlockPool::Entry& BlockPool::entryFor(BlockKey key) {
    if (const auto found = m_entries.find(key); found != m_entries.end()) {
        return found->second;
    }
    Entry entry{.lastShown = m_round};
    const auto oldest = std::ranges::min_element(m_entries, {}, [](const auto& pair) { return pair.second.lastShown; });
    if (m_entries.size() >= keptBlocks && oldest->second.lastShown != m_round) {
        entry.block = oldest->second.block;
        m_entries.erase(oldest);
    } else {
        entry.block = new BoardBlock(this);
        beginInsertRows({}, rowCount(), rowCount());
        m_blocks.push_back(entry.block);
        endInsertRows();
    }
    return m_entries[key] = entry;
}

void BlockPool::rebuild(Entry& entry, BlockKey key, const Level& level, const Contents& contents) {
    BoardBlock& block = *entry.block;
    Stale stale = std::exchange(entry.stale, {});
    const ModelResolver* const models = entry.showsModels ? contents.models : nullptr;
    if (stale.tiles) {
        paintTiles(*block.tiles(), level, key, contents.marks, contents.shadows, contents.isOverArt);
    }
    if (stale.tiles && key.lodLevel == 0) {
        // Shadows are for a graphics processor, where a remesh costs more than the cheaper shader saves.
        const auto patternedTiles =
            contents.shadows ? std::bitset<Chunk::area>().set() : findPatternedTiles(block.tiles()->textureData());
        stale.columns |= std::exchange(entry.patternedTiles, patternedTiles) != patternedTiles;
    }
    if (stale.columns) {
        const BlockMeshes meshes = buildBlockMeshes(level, key, models, entry.patternedTiles);
        block.getPatternedTops()->set(meshes.patternedTops);
        block.getCoveredTops()->set(meshes.coveredTops);
        block.tops()->set(meshes.tops);
        block.plainFaces()->set(meshes.plainFaces);
        ++m_meshCount;
    }
    if (stale.objects) {
        const MeshBuilder builder = buildObjectMesh(level, key, entry.close, contents, models);
        block.objects()->set(builder.mesh());
        entry.placements = models != nullptr ? std::make_shared<const std::vector<ModelPlacement>>(
                                                   placeBlockModels(level, key, contents, builder.modelPlacements))
                                             : nullptr;
    }
    const PlanPoint origin = level.grid().centre(key.origin());
    const SceneSpace space = SceneSpace::of(level.settings);
    const PlanPoint pitch = cellPitch(level.grid());
    const double texelsPerCell = key.lodLevel == 0 ? 0 : static_cast<double>(key.texelsAcross()) / key.cellsAcross();
    const QVector3D texelsPerUnit = space.toScene({texelsPerCell / pitch.x, texelsPerCell / pitch.y, 0});
    block.setLook({space.toScene({origin.x, origin.y, 0}),
                   {texelsPerUnit.x(), texelsPerUnit.z()},
                   true,
                   key.index.layer > contents.topLayer});
}

std::vector<BlockModels> BlockPool::listShownModels() const {
    std::vector<BlockModels> blocks;
    for (const BlockKey key : m_shownKeys) {
        if (const Entry& entry = m_entries.at(key); entry.placements) {
            blocks.push_back({entry.placements, entry.block->tiles()->textureData(), entry.block->isSeeThrough()});
        }
    }
    return blocks;
}

int BlockPool::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_blocks.size());
}

QVariant BlockPool::data(const QModelIndex& index, int /*role*/) const {
    return QVariant::fromValue(m_blocks[index.row()]);
}

} // namespace escarp
