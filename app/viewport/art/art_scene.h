#pragma once

#include "app/viewport/art/art_patch_pool.h"

#include <QTimer>

namespace escarp {

struct ChangeSet;
struct ViewState;
class AssetCache;
class CameraRig;
class DocumentManager;

/// The 2D art in the viewport: patches of composited tiles, the tiles of cliffs, and sprites.
class ArtScene : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene has one")
    Q_PROPERTY(escarp::ArtPatchPool* patches READ getPatches CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* sideAtlas READ getSideAtlas CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* spriteAtlas READ getSpriteAtlas CONSTANT)
    /// The patches draw the terrain, and the blocks only what lies over it.
    Q_PROPERTY(bool drawsTiles READ drawsTiles NOTIFY modeChanged)
    Q_PROPERTY(bool drawsSprites READ drawsSprites NOTIFY modeChanged)
    /// The patches are the flat backdrop of the native view.
    Q_PROPERTY(bool isBackdrop READ isBackdrop NOTIFY modeChanged)
    /// Columns in the native view can hide one another.
    Q_PROPERTY(bool hasOccluders READ hasOccluders NOTIFY modeChanged)
    Q_PROPERTY(bool isArtOnly READ isArtOnly NOTIFY modeChanged)
    /// See `computeSpriteBasis`.
    Q_PROPERTY(QMatrix4x4 spriteBasis MEMBER m_spriteBasis NOTIFY cameraChanged)
    /// How far above the art the grid and the ranges lie, in world units: enough for the depth test at this zoom.
    Q_PROPERTY(float overlayLift MEMBER m_overlayLift NOTIFY cameraChanged)

public:
    ArtScene(const DocumentManager& documents, AssetCache& assets, const CameraRig& rig);

    ArtPatchPool* getPatches() { return &m_patches; }
    QQuick3DTextureData* getSideAtlas() { return m_sides.getTexture(); }
    QQuick3DTextureData* getSpriteAtlas() { return &m_spriteAtlas; }
    bool drawsTiles() const { return m_mode.drawsTiles; }
    bool drawsSprites() const { return m_mode.drawsSprites; }
    bool isBackdrop() const { return m_mode.isBackdrop; }
    bool hasOccluders() const { return m_mode.hasOccluders; }
    bool isArtOnly() const { return m_isArtOnly; }
    /// Leaves out all that a game would not draw: the grid, ranges, marks and greybox figures.
    void setArtOnly(bool isArtOnly);

    /// Call these two in turn before each frame. `blocks` are those in view.
    void updateMode(const ViewState& view);
    void updatePatches(std::span<const BlockKey> blocks, const ArtGhost& ghost, int topLayer);
    /// False while images are loading or patches remain for later frames.
    bool isComplete() const;

signals:
    void modeChanged();
    void cameraChanged();
    /// Another frame is needed.
    void invalidated();

private:
    struct Mode {
        bool drawsTiles = false;
        bool drawsSprites = false;
        bool isBackdrop = false;
        bool hasOccluders = false;

        bool operator==(const Mode&) const = default;
    };

    void onLevelChanged(const ChangeSet& changes);
    void resetCompositor();
    void invalidatePlaces(std::span<const Place> places, bool areBoardTiles);
    void setGhost(const ArtGhost& ghost);

    const DocumentManager& m_documents;
    AssetCache& m_assets;
    const CameraRig& m_rig;
    std::optional<ArtCompositor> m_compositor; ///< Created on demand. Without it, all patches are stale.
    const Level* m_compositedLevel = nullptr;
    ArtPatchPool m_patches;
    SideAtlas m_sides;
    QQuick3DTextureData m_spriteAtlas;
    Mode m_mode;
    bool m_isArtOnly = false;
    QMatrix4x4 m_spriteBasis;
    float m_overlayLift = 0;
    CellRect m_bounds; ///< Holds every tile of the board and of the art layers, and every ghost so far.
    std::pair<int, int> m_heightEnvelope;
    ArtGhost m_ghost;
    int m_topLayer = limits::layers;
    QTimer m_continuationTimer;
};

} // namespace escarp
