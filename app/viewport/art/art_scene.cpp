#include "app/viewport/art/art_scene.h"

#include "app/assets/asset_cache.h"
#include "app/documents/document_manager.h"
#include "app/viewport/art/image_texture.h"
#include "app/viewport/art/sprite_atlas.h"
#include "app/viewport/camera_rig.h"

#include <ranges>

namespace escarp {

ArtScene::ArtScene(const DocumentManager& documents, AssetCache& assets, const CameraRig& rig)
    : m_documents(documents), m_assets(assets), m_rig(rig) {
    setTextureImage(m_spriteAtlas, {1, 1});
    m_continuationTimer.setSingleShot(true);
    connect(&m_continuationTimer, &QTimer::timeout, this, &ArtScene::invalidated);
    connect(&documents, &DocumentManager::shownLevelChanged, this, &ArtScene::onLevelChanged);
    connect(&documents, &DocumentManager::activeDocumentChanged, this, [this] {
        m_patches.clear();
        resetCompositor();
    });
    connect(&assets, &AssetCache::assetsChanged, this, &ArtScene::resetCompositor);
}

void ArtScene::setArtOnly(bool isArtOnly) {
    m_isArtOnly = isArtOnly;
    emit modeChanged();
}

bool ArtScene::isComplete() const {
    return !m_assets.isLoading() && !m_continuationTimer.isActive() &&
           (m_compositor || !(m_mode.drawsTiles || m_mode.drawsSprites));
}

void ArtScene::resetCompositor() {
    m_compositor.reset();
    m_patches.invalidateAll();
    emit invalidated();
}

void ArtScene::onLevelChanged(const ChangeSet& changes) {
    if (changes.art || changes.rules || changes.geometry) {
        resetCompositor();
        return;
    }
    if (m_compositor && m_compositedLevel != &m_documents.shownLevel()) {
        m_compositor.emplace(*(m_compositedLevel = &m_documents.shownLevel()), m_assets.createSource());
    }
    invalidatePlaces(changes.tiles, true);
    invalidatePlaces(changes.artTiles, false);
}

void ArtScene::invalidatePlaces(std::span<const Place> places, bool areBoardTiles) {
    if (!m_compositor) {
        return;
    }
    std::map<Place, CellRect> cellsByChunk;
    for (const Place place : places) {
        CellRect& cells = cellsByChunk[Chunk::keyOf(place)];
        cells = cells.including(place.cell());
    }
    const int margin = areBoardTiles ? 1 : 0; // A board tile decides the autotiles and the cliffs around it.
    for (const auto& [chunk, cells] : cellsByChunk) {
        m_bounds = m_bounds.including(cells.min).including(cells.max);
        m_patches.invalidateCells(
            *m_compositor, {{cells.min.x - margin, cells.min.y - margin}, {cells.max.x + margin, cells.max.y + margin}},
            chunk.layer, areBoardTiles);
    }
}

void ArtScene::setGhost(const ArtGhost& ghost) {
    if (ghost == m_ghost) {
        return;
    }
    for (const ArtGhost* const each : {&std::as_const(m_ghost), &ghost}) {
        invalidatePlaces(std::ranges::to<std::vector>(each->tiles | std::views::keys), false);
    }
    m_ghost = ghost;
}

void ArtScene::updateMode(const ViewState& view) {
    const Level& level = m_documents.shownLevel();
    const HeightRange heights = level.board.heightEnvelope();
    Mode mode{.drawsTiles = m_isArtOnly || (view.showsArt && hasTileArt(level)),
              .drawsSprites = view.showsArt && !level.rules.art->sprites.empty()};
    mode.isBackdrop = mode.drawsTiles && view.projection == Projection::Native;
    mode.hasOccluders = mode.isBackdrop && level.art->projection.stepPixels > 0 && heights.min != heights.max;
    if (mode.isBackdrop != m_mode.isBackdrop || mode.drawsTiles != m_mode.drawsTiles) {
        m_patches.clear();
    }
    // The envelope sets how far a column reaches in the native view.
    if (const std::pair envelope(heights.min, heights.max);
        std::exchange(m_heightEnvelope, envelope) != envelope && (mode.hasOccluders || m_mode.hasOccluders)) {
        m_patches.invalidateAll();
    }
    if (std::exchange(m_mode, mode) != mode) {
        emit modeChanged();
    }
}

void ArtScene::updatePatches(std::span<const BlockKey> blocks, const ArtGhost& ghost, int topLayer) {
    const Level& level = m_documents.shownLevel();
    const OrbitCamera& camera = m_rig.camera();
    m_continuationTimer.stop();
    // Also without art, because models have overlays too.
    const float overlayLift = camera.span * 0.0004F;
    QMatrix4x4 spriteBasis;
    if (!m_compositor && (m_mode.drawsTiles || m_mode.drawsSprites)) {
        m_compositor.emplace(*(m_compositedLevel = &level), m_assets.createSource());
        m_bounds = computeArtBounds(level);
        m_sides.clear();
        setTextureImage(m_spriteAtlas, buildSpriteAtlas(level, *m_compositor));
    }
    if (m_mode.drawsSprites) {
        spriteBasis = computeSpriteBasis(m_compositor->getLayout(), camera, m_mode.isBackdrop);
    }
    if (overlayLift != m_overlayLift || spriteBasis != m_spriteBasis) {
        m_overlayLift = overlayLift;
        m_spriteBasis = spriteBasis;
        emit cameraChanged();
    }
    if (!m_mode.drawsTiles) {
        return;
    }
    setGhost(ghost);
    if (std::exchange(m_topLayer, topLayer) != topLayer && m_mode.isBackdrop) {
        m_patches.invalidateAll();
    }
    const ArtLayout& layout = m_compositor->getLayout();
    const std::vector<PatchKey> keys =
        m_mode.isBackdrop ? selectNativePatches(level, layout, m_compositor->getCoveredRect(m_bounds, true), camera)
                          : selectColumnPatches(level, layout, blocks, m_rig.extent(), camera);
    const CompositeOptions options{.topLayer = topLayer, .bounds = m_bounds, .ghost = &m_ghost};
    if (!m_patches.showPatches(keys, {level, *m_compositor, m_sides, options})) {
        m_continuationTimer.start(0);
    }
    m_sides.updateTexture();
}

} // namespace escarp
