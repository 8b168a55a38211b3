#pragma once

#include "app/assets/asset_monitor.h"
#include "app/files/campaign_impact.h"
#include "app/files/file_controller.h"
#include "app/files/game_launcher.h"
#include "app/files/script_controller.h"
#include "app/playtest/balance_run.h"
#include "app/playtest/intent_watch.h"
#include "app/preview/lane_watch.h"
#include "app/preview/live_analysis.h"
#include "app/tools/board_operation.h"
#include "app/workspace/tab_view_states.h"

namespace escarp {

/// The composition root of everything that needs no window: it constructs the components and connects them. No
/// component refers to it. Members receive a document's signals in declaration order, before any view does.
struct Workspace {
    explicit Workspace(Prompts& prompts);
    ~Workspace();
    Q_DISABLE_COPY_MOVE(Workspace)

    DocumentManager documents;
    AssetCache assets{documents};
    AssetMonitor assetMonitor{documents, assets};
    LaneWatch lanes{documents};
    RangePreview preview{documents};
    RouteProbe probe{preview, documents};
    ToolManager tools{documents, preview, probe, lanes.routes()};
    BoardOperation operation{documents, tools};
    ViewOptions view;
    TileOverlay overlay;
    LiveAnalysis analysis;
    Playtest playtest{documents, preview, tools, lanes, overlay};
    IntentWatch intents{documents, playtest, overlay};
    BalanceRun balance{documents, playtest, overlay};
    TabViewStates viewStates{documents, preview, tools, view};
    FileTasks fileTasks;
    FileController files;
    ProjectController projects{documents, files};
    ScriptController scripts{documents, files, projects};
    ProjectScanner projectScanner{projects, documents};
    ProjectExporter projectExporter{documents, files, projects, projectScanner};
    GameLauncher game{documents, files, projects, projectExporter};
    LevelMigrator migrator{documents, files, projects};
    CampaignImpact impact{documents, projects, migrator};
};

} // namespace escarp
