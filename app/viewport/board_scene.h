#pragma once

#include "app/viewport/art/art_scene.h"
#include "app/viewport/block_pool.h"
#include "app/viewport/camera_rig.h"
#include "app/viewport/models/model_scene.h"
#include "app/viewport/path_animation.h"
#include "app/viewport/tile_style.h"

namespace escarp {

class TileOverlay;
class ToolManager;

/// Everything in the 3D view. It notes what each change outdates, and redoes just that, once per frame.
class BoardScene : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(escarp::CameraRig* rig READ rig CONSTANT)
    Q_PROPERTY(escarp::BlockPool* blocks READ blocks CONSTANT)
    Q_PROPERTY(escarp::ArtScene* art READ getArt CONSTANT)
    Q_PROPERTY(escarp::ModelScene* models READ getModels CONSTANT)
    Q_PROPERTY(escarp::TileStyle* style READ style CONSTANT)
    Q_PROPERTY(escarp::MeshGeometry* links READ links CONSTANT)
    Q_PROPERTY(escarp::MeshGeometry* ghosts READ ghosts CONSTANT)
    Q_PROPERTY(escarp::MeshGeometry* animatedUnitMesh READ animatedUnitMesh CONSTANT)

public:
    BoardScene(const DocumentManager& documents, const ToolManager& tools, const RangePreview& preview,
               const RouteProbe& probe, ViewOptions& view, const TileOverlay& overlay, AssetCache& assets);

    CameraRig* rig() { return &m_rig; }
    BlockPool* blocks() { return &m_blocks; }
    ArtScene* getArt() { return &m_art; }
    ModelScene* getModels() { return &m_models; }
    TileStyle* style() { return &m_style; }
    MeshGeometry* links() { return &m_links; }
    MeshGeometry* ghosts() { return &m_ghosts; }
    MeshGeometry* animatedUnitMesh() { return &m_animatedUnitMesh; }

    /// Where the unit on its way through the preview is now, if one is.
    std::optional<Pose> getAnimatedUnitPose() const;

    /// The units that are drawn at rest.
    const UnitVisualIndex& getUnitVisuals() const { return m_contents.unitVisuals; }
    /// How many times the visual of a unit has been derived.
    std::size_t getUnitVisualCount() const { return m_unitVisualCount; }

    /// Brings meshes and textures up to date. The view calls it before a frame, after `invalidated`.
    void prepareFrame();

signals:
    void invalidated();
    void unitVisualsChanged();

private:
    struct AnimatedUnit {
        UnitId unit;
        UnitVisual visual;
        PathAnimation animation;
    };
    struct Pending {
        bool ranges = true;
        bool explored = true;
        bool toolPreview = true;
        bool selection = true;
        bool unitVisuals = true;
        bool unitStyles = true; ///< Unchanged units may look different too.
        bool links = true;
    };

    void invalidate(bool Pending::* part);
    void onLevelChanged(const ChangeSet& changes);
    void onLevelReplaced();
    void startPathAnimation(const UnitId& unit, const Route& route);
    void endPathAnimation();

    void refreshArtMode();
    void refreshMarks(const Pending& pending);
    std::vector<Place> listSelectedEntityPlaces() const;
    void refreshOverlay();
    void refreshUnitVisuals(bool includesUnchangedUnits);
    void refreshLinks(const Pending& pending);
    void refreshLooseMeshes(const Pending& pending);
    /// Repaints where a kind of mark was, and where it now is.
    void moveMarks(PlaceSet& marked, PlaceSet now);

    const DocumentManager& m_documents;
    const ToolManager& m_tools;
    const RangePreview& m_preview;
    const RouteProbe& m_probe;
    ViewOptions& m_view;
    const TileOverlay& m_overlay;
    CameraRig m_rig;
    BlockPool m_blocks;
    ArtScene m_art;
    ModelScene m_models;
    TileStyle m_style;
    MeshGeometry m_links;
    MeshGeometry m_ghosts;
    MeshGeometry m_animatedUnitMesh;
    BlockPool::Contents m_contents;
    Pending m_pending;
    GameObjects m_previousObjects;      ///< As they were before the next change of the shown level.
    Units m_drawnUnits;                 ///< The preview's units at the last `refreshUnitVisuals`.
    std::set<UnitId> m_overriddenUnits; ///< Those that were then animated, or drawn in the colour of their range.
    std::size_t m_unitVisualCount = 0;
    ChunkSet m_linkChunks; ///< Those whose short links are drawn.
    std::optional<AnimatedUnit> m_animatedUnit;
    QVariantAnimation m_animationClock;
};

} // namespace escarp
