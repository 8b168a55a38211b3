#pragma once

#include "app/viewport/overlays/unit_labels.h"

namespace escarp {

class ModelScene;

/// What the views of a skirmish and of a wave share: a mesh of units for the 3D view, and a health bar over each.
class PlayView : public escarp::FlatOverlay { // In full, or qmllint loses the base class.
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A base class")
    Q_PROPERTY(escarp::MeshGeometry* unitMesh READ unitMesh CONSTANT)

public:
    MeshGeometry* unitMesh() { return &m_unitMesh; }
    /// Units that have a 3D model are drawn by `models`, which must outlive this.
    void setModelScene(ModelScene& models);

protected:
    explicit PlayView(const CameraRig& rig) : FlatOverlay(rig) {}

    struct Health {
        int left = 0;
        int maximum = 1;
        int atStake = 0; ///< What the attack under the pointer would take.
    };

    /// Adds the units to `builder`, and works out what else to draw. False if this view has nothing on show.
    virtual bool stage(MeshBuilder& builder) = 0;
    /// Under the health bars, and over them.
    virtual void drawBelow(QPainter& painter) const = 0;
    virtual void drawAbove(QPainter& /*painter*/) const {}

    /// For `stage`: gives each unit that is added afterwards a `UnitBadge`.
    void enableBadges(const Rules& rules) { m_symbols = createUnitSymbols(rules); }
    /// For `stage`. Units out of view are left out.
    void addCombatant(MeshBuilder& builder, const UnitVisual& visual, const Pose& pose, Health health,
                      Colour barColour);
    /// These also make room to draw around the point. One behind the camera is far out of view.
    QPointF mark(BoardPoint point);
    QPolygonF mark(std::span<const BoardPoint> points);
    QPolygonF markCircle(BoardPoint centre, double radius);

    QRectF layOut() final;
    void draw(QPainter& painter) const final;

private:
    struct Bar {
        QRectF box;
        Health health;
        QColor colour;
    };

    MeshGeometry m_unitMesh;
    ModelScene* m_models = nullptr;
    std::optional<Projector> m_projector;
    std::vector<Bar> m_bars;
    std::map<UnitTypeId, UnitSymbol> m_symbols;
    std::vector<UnitBadge> m_badges;
    QRectF m_area;
};

} // namespace escarp
