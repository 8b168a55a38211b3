#pragma once

#include "app/viewport/overlays/play_view.h"

namespace escarp {

class Playtest;

class SkirmishPlay;
namespace playtest {
struct Battle;
}

/// Draws a skirmish, and animates each action: the move, then each blow or the healing.
class SkirmishView : public escarp::PlayView { // In full, or qmllint loses the base class.
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The viewport has one")
    /// In the view: the feet of the enemy that a click would attack.
    Q_PROPERTY(QPointF aimPoint MEMBER m_aimPoint NOTIFY aimMoved)

public:
    SkirmishView(const CameraRig& rig, const Playtest& playtest, ViewOptions& view);

signals:
    void aimMoved();

protected:
    bool stage(MeshBuilder& builder) override;
    void drawBelow(QPainter& painter) const override;
    void drawAbove(QPainter& painter) const override;

private:
    struct Actor {
        UnitVisual visual;
        Pose pose;
        Health health;
    };
    /// A number that rises from a unit.
    struct FloatingText {
        QPointF at;
        QString text;
        QColor colour;
    };
    struct NameTag {
        QRectF box;
        QString text;
        QColor colour;
    };
    struct Ring {
        QPolygonF points;
        QColor colour;
    };

    SkirmishPlay* play() const;
    void followPlay();
    Actor actorOf(const playtest::Battle& battle, int unit) const;
    void applyAnimation(std::vector<Actor>& actors, double seconds);
    void addFloatingText(BoardPoint base, const QString& text, QColor colour, double age);
    /// For a unit that has a name or holds an object.
    void addNameTag(int unit, const Actor& actor);
    BoardPoint getObjectBase(const ObjectId& object) const;
    void addRing(const Actor& actor, QColor colour);

    const Playtest& m_playtest;
    ViewOptions& m_view;
    QVariantAnimation m_clock; ///< In seconds at the ordinary speed.
    std::optional<PathAnimation> m_pathAnimation;
    double m_pathSeconds = 0;
    QPolygonF m_path;
    std::vector<Ring> m_rings;
    std::optional<QLineF> m_missile;
    std::vector<FloatingText> m_floatingTexts;
    std::vector<NameTag> m_nameTags;
    QPointF m_aimPoint;
};

} // namespace escarp
