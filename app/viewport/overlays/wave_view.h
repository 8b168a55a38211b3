#pragma once

#include "app/viewport/overlays/play_view.h"

namespace escarp {

class Playtest;

/// Draws a wave: its creeps, the trial towers and their shots, and the range of the tower under the pointer.
class WaveView : public escarp::PlayView { // In full, or qmllint loses the base class.
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The viewport has one")

public:
    WaveView(const CameraRig& rig, const Playtest& playtest);

protected:
    bool stage(MeshBuilder& builder) override;
    void drawBelow(QPainter& painter) const override;

private:
    struct Beam {
        QLineF line;
        double strength = 1;
        bool kills = false;
    };

    const Playtest& m_playtest;
    QPolygonF m_range;
    std::vector<Beam> m_beams;
};

} // namespace escarp
