#include "app/editor/editor_viewport.h"

#include "app/localization/display_text.h"
#include "app/workspace/workspace.h"

namespace escarp {

BoardScene createBoardScene(Workspace& workspace) {
    return {workspace.documents, workspace.tools,   workspace.preview, workspace.probe,
            workspace.view,      workspace.overlay, workspace.assets};
}

EditorViewport::EditorViewport(Workspace& workspace, BoardScene& scene)
    : m_input(scene, workspace.documents, workspace.tools, workspace.operation, workspace.view),
      m_referenceImage(workspace.documents, workspace.assets),
      m_hiddenTiles(*scene.rig(), workspace.documents, workspace.tools),
      m_lanes(*scene.rig(), workspace.documents, workspace.lanes),
      m_regionNames(*scene.rig(), workspace.documents, workspace.operation),
      m_referenceArrows(*scene.rig(), workspace.documents, workspace.tools, workspace.view),
      m_objectLabels(*scene.rig(), workspace.documents, workspace.tools),
      m_unitLabels(scene, workspace.documents, workspace.tools), m_highlights(*scene.rig(), workspace.documents),
      m_labels(*scene.rig(), workspace.documents, workspace.tools, workspace.preview, workspace.probe, workspace.view),
      m_route(*scene.rig(), workspace.documents, workspace.preview, workspace.probe),
      m_intents(*scene.rig(), workspace.documents, workspace.tools, workspace.intents),
      m_skirmish(*scene.rig(), workspace.playtest, workspace.view), m_wave(*scene.rig(), workspace.playtest) {
    m_skirmish.setModelScene(*scene.getModels());
    m_wave.setModelScene(*scene.getModels());
    m_lanes.setObjectName("lanes");
    m_unitLabels.setObjectName("unitLabels");
    m_labels.setObjectName("labels");
    m_intents.setObjectName("intents");
    m_referenceArrows.setObjectName("referenceArrows");
    m_objectLabels.setObjectName("objectLabels");
    const ToolManager* const tools = &workspace.tools;
    connect(tools, &ToolManager::brushChanged, this, [this, tools] {
        m_lanes.setVisible(!tools->brush().kinds.hidden.contains(EntityKind::ofStore<Lane>()));
        m_regionNames.setVisible(!tools->brush().kinds.hidden.contains(EntityKind::ofStore<Region>()));
    });
    connect(tools, &ToolManager::boardPickChanged, this, [this, tools] {
        const BoardPick* const request = tools->getBoardPick();
        m_boardPickPrompt = request != nullptr ? toSingleLine(request->getPrompt()) : QString();
        emit boardPickPromptChanged();
    });
    // From the bottom to the top.
    for (QQuickItem* const overlay : std::initializer_list<QQuickItem*>{
             &m_hiddenTiles, &m_lanes, &m_highlights, &m_regionNames, &m_referenceArrows, &m_objectLabels,
             &m_unitLabels, &m_labels, &m_route, &m_intents, &m_skirmish, &m_wave}) {
        overlay->setParentItem(&m_overlayLayer);
    }
}

void EditorViewport::retranslate() {
    for (QQuickItem* const overlay : m_overlayLayer.childItems()) {
        overlay->polish();
    }
}

} // namespace escarp
