#pragma once

#include "core/grid/cell.h"

#include <QObject>
#include <QVector3D>

#include <optional>
#include <utility>

namespace escarp {

/// `Native` is the projection in which the game draws its 2D art.
enum class Projection : std::uint8_t { Perspective, Isometric, TopDown, Native };

struct ViewState {
    Projection projection = Projection::Perspective;
    bool showsArt = true; ///< False: the greybox, whatever art the level has.
    bool gridLines = true;
    bool coordinateLabels = false;
    bool heightLabels = false;
    bool costLabels = false;
    bool referenceArrows = true; ///< Of every object. Those of the selection are always drawn.
    bool fineGraphics = false;   ///< Antialiasing and shadows. The viewport switches them on where it finds a GPU.

    bool operator==(const ViewState&) const = default;
};

/// Where the camera stands, in `OrbitCamera`'s terms.
struct Viewpoint {
    Projection projection = Projection::Perspective;
    QVector3D target{};
    float yaw = 0;
    float pitch = 0;
    float span = 0;
    bool framed = true; ///< It keeps the whole board in view, whatever `target` and `span` say.

    bool operator==(const Viewpoint&) const = default;
};

/// How the board is looked at. Menus change it and the viewport follows, so neither knows the other.
class ViewOptions : public QObject {
    Q_OBJECT

public:
    const ViewState& state() const { return m_state; }

    template <typename Value>
    void set(Value ViewState::* option, Value value) {
        if (std::exchange(m_state.*option, value) != value) {
            emit changed();
        }
    }

    /// Where the camera is, or will be once it comes to rest. Nothing if there is no camera.
    const std::optional<Viewpoint>& viewpoint() const { return m_viewpoint; }
    void noteViewpoint(const Viewpoint& viewpoint) { m_viewpoint = viewpoint; }

    /// Camera commands. Each emits the signal of the same name.
    void requestViewpoint(const Viewpoint& viewpoint) { emit viewpointRequested(viewpoint); }
    void requestReveal(const std::vector<Place>& places) { emit revealRequested(places); }
    void requestCentring(const std::vector<Place>& places) { emit centringRequested(places); }
    void requestFraming() { emit framingRequested(); }
    void requestTurn(int quarterTurns) { emit turnRequested(quarterTurns); }
    void requestZoom(double notches) { emit zoomRequested(notches); }
    void requestPan(double across, double down) { emit panRequested(across, down); }

signals:
    void changed();
    void viewpointRequested(const escarp::Viewpoint& viewpoint);
    /// The camera moves only if these tiles are out of view, or too small to see.
    void revealRequested(const std::vector<escarp::Place>& places);
    /// It moves to them in any case.
    void centringRequested(const std::vector<escarp::Place>& places);
    void framingRequested();
    /// Positive turns move the camera anticlockwise around the board.
    void turnRequested(int quarterTurns);
    void zoomRequested(double notches);
    /// In shares of the view's height, right and down.
    void panRequested(double across, double down);

private:
    ViewState m_state;
    std::optional<Viewpoint> m_viewpoint;
};

} // namespace escarp
