#pragma once

#include "app/editor/editor_viewport.h"
#include "app/panels/actions/action_table.h"
#include "app/panels/actions/shortcut_editor.h"
#include "app/panels/analysis_card.h"
#include "app/panels/art/art_panel.h"
#include "app/panels/balance_panel.h"
#include "app/panels/export_list.h"
#include "app/panels/filter_list_model.h"
#include "app/panels/game_setup.h"
#include "app/panels/impact_panel.h"
#include "app/panels/language.h"
#include "app/panels/level_import.h"
#include "app/panels/models/model_panel.h"
#include "app/panels/new_level.h"
#include "app/panels/notice.h"
#include "app/panels/operation_panel.h"
#include "app/panels/outline.h"
#include "app/panels/overlay_key.h"
#include "app/panels/palette_panel.h"
#include "app/panels/play_panel.h"
#include "app/panels/preview_bar.h"
#include "app/panels/problem_list.h"
#include "app/panels/project_browser.h"
#include "app/panels/project_settings.h"
#include "app/panels/range_cards.h"
#include "app/panels/review_panel.h"
#include "app/panels/rules_editor.h"
#include "app/panels/scenario_panel.h"
#include "app/panels/status_line.h"
#include "app/panels/sweep_panel.h"
#include "app/panels/tab_row.h"
#include "app/panels/tool_options.h"
#include "app/panels/window_layout.h"

class QJSEngine;
class QQmlEngine;

namespace escarp {

struct Workspace;

/// Constructs the view models of one window, each with its collaborators. QML knows it as the singleton `Editor`.
class EditorPanels : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Editor)
    QML_SINGLETON
    Q_PROPERTY(escarp::EditorViewport* viewport READ viewport CONSTANT)
    Q_PROPERTY(escarp::WindowLayout* layout READ layout CONSTANT)
    Q_PROPERTY(escarp::TabRow* tabs READ tabs CONSTANT)
    Q_PROPERTY(escarp::ShortcutEditor* shortcuts READ shortcuts CONSTANT)
    Q_PROPERTY(escarp::FilterListModel* history READ history CONSTANT)
    Q_PROPERTY(escarp::Outline* outline READ outline CONSTANT)
    Q_PROPERTY(escarp::FilterListModel* commands READ commands CONSTANT)
    Q_PROPERTY(escarp::FilterListModel* recent READ recent CONSTANT)
    Q_PROPERTY(escarp::FilterListModel* backups READ backups CONSTANT)
    Q_PROPERTY(escarp::ActionTable* actions READ actions CONSTANT)
    Q_PROPERTY(escarp::PropertyPanel* properties READ properties CONSTANT)
    Q_PROPERTY(escarp::PalettePanel* shelves READ shelves CONSTANT)
    Q_PROPERTY(escarp::OperationPanel* operation READ operation CONSTANT)
    Q_PROPERTY(escarp::ToolOptions* toolOptions READ toolOptions CONSTANT)
    Q_PROPERTY(escarp::StatusLine* status READ status CONSTANT)
    Q_PROPERTY(escarp::RangeCards* ranges READ ranges CONSTANT)
    Q_PROPERTY(escarp::PreviewBar* previewBar READ previewBar CONSTANT)
    Q_PROPERTY(escarp::ScenarioPanel* scenario READ scenario CONSTANT)
    Q_PROPERTY(escarp::PlayPanel* play READ play CONSTANT)
    Q_PROPERTY(escarp::BalancePanel* balance READ balance CONSTANT)
    Q_PROPERTY(escarp::SweepPanel* sweep READ getSweep CONSTANT)
    Q_PROPERTY(escarp::Notice* notice READ notice CONSTANT)
    Q_PROPERTY(escarp::RulesEditor* rules READ rules CONSTANT)
    Q_PROPERTY(escarp::ModelPanel* models READ getModels CONSTANT)
    Q_PROPERTY(escarp::LevelImport* levelImport READ levelImport CONSTANT)
    Q_PROPERTY(escarp::NewLevel* newLevel READ newLevel CONSTANT)
    Q_PROPERTY(escarp::ExportList* exports READ exports CONSTANT)
    Q_PROPERTY(escarp::OverlayKey* overlay READ overlay CONSTANT)
    Q_PROPERTY(escarp::AnalysisCard* analysis READ analysis CONSTANT)
    Q_PROPERTY(escarp::ArtPanel* art READ art CONSTANT)
    Q_PROPERTY(escarp::ProblemList* problems READ problems CONSTANT)
    Q_PROPERTY(escarp::ReviewPanel* review READ getReview CONSTANT)
    Q_PROPERTY(escarp::ProjectBrowser* project READ getProjectBrowser CONSTANT)
    Q_PROPERTY(escarp::ProjectSettings* projectSettings READ getProjectSettings CONSTANT)
    Q_PROPERTY(escarp::ImpactPanel* impact READ getImpactPanel CONSTANT)
    Q_PROPERTY(escarp::GameSetup* gameSetup READ getGameSetup CONSTANT)

public:
    EditorPanels(Workspace& workspace, BoardScene& scene);

    /// Makes this the `Editor` of `engine`, which it must outlive.
    void serve(QQmlEngine& engine);
    static EditorPanels* create(QQmlEngine* engine, QJSEngine* scripts);

    EditorViewport* viewport() { return &m_viewport; }
    WindowLayout* layout() { return &m_layout; }
    TabRow* tabs() { return &m_tabs; }
    ShortcutEditor* shortcuts() { return &m_shortcuts; }
    FilterListModel* history() { return &m_history; }
    Outline* outline() { return &m_outline; }
    FilterListModel* commands() { return &m_commands; }
    FilterListModel* recent() { return &m_recent; }
    FilterListModel* backups() { return &m_backups; }
    ActionTable* actions() { return &m_actions; }
    PropertyPanel* properties() { return &m_properties; }
    PalettePanel* shelves() { return &m_palette; }
    OperationPanel* operation() { return &m_operation; }
    ToolOptions* toolOptions() { return &m_toolOptions; }
    StatusLine* status() { return &m_status; }
    RangeCards* ranges() { return &m_ranges; }
    PreviewBar* previewBar() { return &m_previewBar; }
    ScenarioPanel* scenario() { return &m_scenario; }
    PlayPanel* play() { return &m_play; }
    BalancePanel* balance() { return &m_balance; }
    SweepPanel* getSweep() { return &m_sweep; }
    Notice* notice() { return &m_notice; }
    RulesEditor* rules() { return &m_rules; }
    ModelPanel* getModels() { return &m_models; }
    LevelImport* levelImport() { return &m_import; }
    NewLevel* newLevel() { return &m_newLevel; }
    ExportList* exports() { return &m_exports; }
    OverlayKey* overlay() { return &m_overlay; }
    AnalysisCard* analysis() { return &m_analysis; }
    ArtPanel* art() { return &m_art; }
    ProblemList* problems() { return &m_problems; }
    ReviewPanel* getReview() { return &m_review; }
    ProjectBrowser* getProjectBrowser() { return &m_projectBrowser; }
    ProjectSettings* getProjectSettings() { return &m_projectSettings; }
    ImpactPanel* getImpactPanel() { return &m_impact; }
    GameSetup* getGameSetup() { return &m_gameSetup; }

    /// Asks for an existing file, starting in the level's directory. Empty if the designer cancels.
    Q_INVOKABLE QString browseForFile(const QString& title);

signals:
    void quitRequested();
    /// `page` is a file of `docs`, or empty for the page that was read last.
    void manualRequested(const QString& page);
    void aboutRequested();

private:
    std::vector<ActionSpec> createActionSpecs(Workspace& workspace);
    void connectActions(const Workspace& workspace);
    void connectProject(Workspace& workspace);
    void connectLists(const Workspace& workspace);
    /// Has every view ask for its text again.
    void retranslate(Workspace& workspace);

    FileController& m_files;
    Language m_language; ///< Before the panels, so that the others start in it.
    WindowLayout m_layout;
    EditorViewport m_viewport;
    TabRow m_tabs;
    FilterListModel m_history;
    Outline m_outline;
    FilterListModel m_commands;
    FilterListModel m_recent;
    FilterListModel m_backups;
    PropertyPanel m_properties;
    PalettePanel m_palette;
    OperationPanel m_operation;
    ToolOptions m_toolOptions;
    StatusLine m_status;
    RangeCards m_ranges;
    PreviewBar m_previewBar;
    ScenarioPanel m_scenario;
    PlayPanel m_play;
    BalancePanel m_balance;
    SweepPanel m_sweep;
    Notice m_notice;
    RulesEditor m_rules;
    ModelPanel m_models;
    LevelImport m_import;
    NewLevel m_newLevel;
    ExportList m_exports;
    OverlayKey m_overlay;
    AnalysisCard m_analysis;
    ArtPanel m_art;
    ReviewPanel m_review;
    ProblemList m_problems;
    ProjectBrowser m_projectBrowser;
    ProjectSettings m_projectSettings;
    ImpactPanel m_impact;
    GameSetup m_gameSetup;
    ActionTable m_actions; ///< After the panels that its actions refer to.
    ShortcutEditor m_shortcuts{m_actions};
};

} // namespace escarp
