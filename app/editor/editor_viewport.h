#pragma once

#include "app/viewport/input_controller.h"
#include "app/viewport/overlays/hidden_tiles.h"
#include "app/viewport/overlays/highlight_overlay.h"
#include "app/viewport/overlays/intent_overlay.h"
#include "app/viewport/overlays/label_overlay.h"
#include "app/viewport/overlays/lane_overlay.h"
#include "app/viewport/overlays/object_labels.h"
#include "app/viewport/overlays/reference_arrows.h"
#include "app/viewport/overlays/region_names.h"
#include "app/viewport/overlays/route_overlay.h"
#include "app/viewport/overlays/skirmish_view.h"
#include "app/viewport/overlays/unit_labels.h"
#include "app/viewport/overlays/wave_view.h"
#include "app/viewport/reference_image_scene.h"

namespace escarp {

struct Workspace;

BoardScene createBoardScene(Workspace& workspace);

/// Constructs the interactive parts of the viewport, each with its collaborators. `Viewport.qml` lays them out.
class EditorViewport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(escarp::InputController* input READ input CONSTANT)
    /// The parent of every `FlatOverlay`.
    Q_PROPERTY(QQuickItem* overlayLayer READ overlayLayer CONSTANT)
    Q_PROPERTY(escarp::SkirmishView* skirmish READ skirmish CONSTANT)
    Q_PROPERTY(escarp::WaveView* wave READ wave CONSTANT)
    Q_PROPERTY(escarp::ReferenceImageScene* referenceImage READ getReferenceImage CONSTANT)
    /// What a form is waiting for the designer to click. Empty if none is.
    Q_PROPERTY(QString boardPickPrompt MEMBER m_boardPickPrompt NOTIFY boardPickPromptChanged)

public:
    EditorViewport(Workspace& workspace, BoardScene& scene);

    InputController* input() { return &m_input; }
    QQuickItem* overlayLayer() { return &m_overlayLayer; }
    SkirmishView* skirmish() { return &m_skirmish; }
    WaveView* wave() { return &m_wave; }
    ReferenceImageScene* getReferenceImage() { return &m_referenceImage; }
    HighlightOverlay& getHighlightOverlay() { return m_highlights; }

    void retranslate();

signals:
    void boardPickPromptChanged();

private:
    QString m_boardPickPrompt;
    InputController m_input;
    ReferenceImageScene m_referenceImage;
    QQuickItem m_overlayLayer;
    HiddenTiles m_hiddenTiles;
    LaneOverlay m_lanes;
    RegionNames m_regionNames;
    ReferenceArrows m_referenceArrows;
    ObjectLabels m_objectLabels;
    UnitLabels m_unitLabels;
    HighlightOverlay m_highlights;
    LabelOverlay m_labels;
    RouteOverlay m_route;
    IntentOverlay m_intents;
    SkirmishView m_skirmish;
    WaveView m_wave;
};

} // namespace escarp
