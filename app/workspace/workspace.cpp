#include "app/workspace/workspace.h"

namespace escarp {

Workspace::Workspace(Prompts& prompts)
    : analysis(documents, overlay,
               [this] {
                   return LiveAnalysis::ToolState{.isDragging = tools.isDragging(),
                                                  .paintsBuildable =
                                                      toolSpec(tools.tool()).getOperationKind(tools.brush()) ==
                                                      BrushOperationKind::Buildable};
               }),
      fileTasks(documents,
                [this, &prompts] {
                    return prompts.isAsking() || documents.active().isEditing() || documents.tasks().isBusy();
                }),
      files(documents, fileTasks, prompts) {
    QObject::connect(&tools, &ToolManager::toolChanged, &analysis, &LiveAnalysis::updateToolState);
    QObject::connect(&tools, &ToolManager::brushChanged, &analysis, &LiveAnalysis::updateToolState);
    QObject::connect(&scripts, &ScriptController::scriptsChanged, &analysis, &LiveAnalysis::recheck);
    // The overlay that the designer asks for must not be hidden under another.
    QObject::connect(&analysis, &LiveAnalysis::choiceChanged, &intents, [this] {
        if (analysis.choice().view != AnalysisView::None) {
            intents.setOn(false);
            balance.showHeatMap(BalanceRun::HeatMap::None);
        }
    });
}

Workspace::~Workspace() {
    // A member that is destroyed with an open edit session cancels it, which must not signal the other members.
    documents.blockSignals(true);
}

} // namespace escarp
