#include "app/editor/editor_panels.h"

#include "app/panels/actions/action_groups.h"
#include "app/panels/bottom_panes.h"
#include "app/panels/list_entries.h"
#include "app/workspace/workspace.h"

#include <QQmlEngine>

#include <ranges>
#include <utility>

namespace escarp {
namespace {

constexpr const char* panelsProperty = "escarpPanels";

} // namespace

EditorPanels::EditorPanels(Workspace& workspace, BoardScene& scene)
    : m_files(workspace.files), m_viewport(workspace, scene), m_tabs(workspace.documents, workspace.files),
      m_history([&workspace] { return historyEntries(workspace.documents); }),
      m_outline(workspace.documents, workspace.tools, workspace.view),
      m_commands([this] { return commandEntries(m_actions, m_layout); }),
      m_recent([this, &workspace] { return recentEntries(workspace.files, m_actions); }),
      m_backups([this, &workspace] { return backupEntries(workspace.documents, workspace.files, m_layout); }),
      m_properties(workspace.documents, workspace.tools, workspace.preview, workspace.lanes),
      m_palette(workspace.documents, workspace.tools, workspace.preview, m_properties),
      m_operation(workspace.documents, workspace.operation),
      m_toolOptions(workspace.documents, workspace.tools, workspace.preview),
      m_status(workspace.documents, workspace.tools, workspace.preview, workspace.fileTasks),
      m_ranges(workspace.documents, workspace.tools, workspace.preview, workspace.probe),
      m_previewBar(workspace.documents, workspace.tools, workspace.preview),
      m_scenario(workspace.documents, workspace.tools, workspace.preview.scenario(), workspace.analysis,
                 workspace.view),
      m_play(workspace.playtest), m_balance(workspace.balance), m_sweep(workspace.documents, workspace.playtest),
      m_notice(workspace.documents, workspace.preview, workspace.playtest, workspace.files),
      m_rules(workspace.documents, workspace.tools), m_models(workspace.documents, workspace.assets, workspace.files),
      m_import(workspace.files), m_newLevel(workspace.documents, workspace.files, workspace.projects),
      m_exports(workspace.documents, workspace.files.exports()), m_overlay(workspace.overlay),
      m_analysis(workspace.documents, workspace.analysis, workspace.overlay),
      m_art(workspace.documents, workspace.tools, workspace.assets, workspace.files),
      m_review(workspace.documents, workspace.files, workspace.view, workspace.overlay, workspace.playtest),
      m_problems(workspace.documents, workspace.analysis, workspace.view, m_scenario, workspace.assetMonitor,
                 workspace.files.prompts()),
      m_projectBrowser(workspace.documents, workspace.files, workspace.view, workspace.projects,
                       workspace.projectScanner),
      m_projectSettings(workspace.projects),
      m_impact(workspace.documents, workspace.files, workspace.view, workspace.impact),
      m_gameSetup(workspace.documents, workspace.files, workspace.game),
      m_actions([this, &workspace] { return createActionSpecs(workspace); }, workspace.documents, workspace.playtest,
                workspace.documents.tasks()) {
    connectActions(workspace);
    connectLists(workspace);
    connectProject(workspace);
    connectBottomPanes(m_art, m_models, m_projectBrowser, m_rules);
    const auto updateHighlights = [this, &workspace] {
        std::vector<EntityHighlight> highlights = m_scenario.getHighlights();
        highlights.append_range(m_review.getHighlights());
        m_viewport.getHighlightOverlay().setHighlights(workspace.playtest.isOn() ? std::vector<EntityHighlight>()
                                                                                 : highlights);
    };
    connect(&m_scenario, &ScenarioPanel::changed, this, updateHighlights);
    connect(&m_review, &ReviewPanel::changed, this, updateHighlights);
    connect(&workspace.playtest, &Playtest::switched, this, updateHighlights);
    connect(m_rules.sheet(), &CostSheet::reported, &workspace.files, &FileController::reportOutcome);
    connect(&m_palette, &PalettePanel::entityTypeEditRequested, this,
            [this, &workspace] { m_rules.showObjectType(workspace.tools.brush().objectType); });
    connect(&m_language, &Language::changed, this, [this, &workspace] { retranslate(workspace); });
}

std::vector<ActionSpec> EditorPanels::createActionSpecs(Workspace& workspace) {
    DocumentManager& documents = workspace.documents;
    ToolManager& tools = workspace.tools;
    FileController& files = workspace.files;
    const std::array groups{
        fileActions(files, workspace.documents, m_newLevel, workspace.projectExporter,
                    [this] { emit quitRequested(); }),
        editActions(documents, tools, workspace.operation),
        rulesActions(documents, files, m_rules, m_properties),
        costActions(documents, files),
        selectionActions(documents, tools, workspace.operation, workspace.playtest),
        toolActions(tools),
        createArtActions(m_art),
        createImportActions(m_import),
        createReferenceImageActions(documents, files, m_properties),
        viewActions(documents, tools, workspace.view),
        previewActions(documents, tools, workspace.preview, workspace.probe),
        analysisActions(workspace.analysis),
        createReviewActions(documents, m_review),
        playActions(workspace.playtest, workspace.intents, workspace.balance, m_rules),
        createBalanceActions(workspace.playtest, workspace.balance, m_sweep),
        createGameActions(workspace.game, m_gameSetup),
        windowActions(workspace.documents, m_layout, m_scenario),
        createModelActions(m_models),
        createProjectActions(documents, workspace.projects, workspace.projectExporter, workspace.impact,
                             m_projectBrowser, m_projectSettings, workspace.scripts),
        languageActions(m_language),
        helpActions([this](const QString& page) { emit manualRequested(page); }, [this] { emit aboutRequested(); })};
    return groups | std::views::join | std::ranges::to<std::vector>();
}

void EditorPanels::connectActions(const Workspace& workspace) {
    const auto refreshOn = [this](const auto& sender, auto signal) {
        connect(&sender, signal, &m_actions, &ActionTable::refresh);
    };
    refreshOn(m_art, &ArtPanel::changed);
    refreshOn(m_review, &ReviewPanel::changed);
    refreshOn(m_projectBrowser, &ProjectBrowser::changed);
    refreshOn(workspace.scripts, &ScriptController::trustChanged);
    refreshOn(m_layout, &WindowLayout::changed);
    refreshOn(workspace.documents, &DocumentManager::tabsChanged);
    refreshOn(workspace.documents, &DocumentManager::selectionChanged);
    refreshOn(workspace.tools, &ToolManager::toolChanged);
    refreshOn(workspace.tools, &ToolManager::brushChanged);
    refreshOn(workspace.preview.scenario(), &ScenarioPreview::changed);
    refreshOn(m_scenario, &ScenarioPanel::openChanged);
    refreshOn(m_models, &ModelPanel::changed);
    refreshOn(workspace.probe, &RouteProbe::changed);
    refreshOn(workspace.analysis, &LiveAnalysis::choiceChanged);
    refreshOn(workspace.playtest, &Playtest::changed);
    refreshOn(workspace.intents, &IntentWatch::changed);
    refreshOn(workspace.balance, &BalanceRun::pinnedChanged);
    refreshOn(workspace.game, &GameLauncher::runningChanged);
    refreshOn(workspace.view, &ViewOptions::changed);
    connect(&workspace.documents, &DocumentManager::levelChanged, &m_actions, [this](const ChangeSet& changes) {
        if (changes.art || changes.metadata) {
            m_actions.refresh();
        }
    });
    connect(&workspace.files, &FileController::recentFilesChanged, &m_actions, &ActionTable::refreshRecentFiles);
}

void EditorPanels::connectLists(const Workspace& workspace) {
    const DocumentManager* const documents = &workspace.documents;
    connect(documents, &DocumentManager::stateChanged, &m_history, &FilterListModel::invalidate);
    connect(&workspace.files, &FileController::recentFilesChanged, &m_recent, &FilterListModel::invalidate);
}

void EditorPanels::connectProject(Workspace& workspace) {
    connect(&workspace.scripts, &ScriptController::scriptsChanged, this, [this] {
        m_exports.recheck();
        m_projectSettings.refresh();
    });
    connect(&workspace.projects, &ProjectController::projectChanged, this, [this, &workspace] {
        const ProjectHooks hooks{
            std::bind_front(&CampaignImpact::reviewEdit, &workspace.impact),
            [this](RuleKind kind, const std::string& id) { m_projectBrowser.showUsages(kind, id); }};
        workspace.documents.project().setHooks(workspace.projects.getProject() != nullptr ? hooks : ProjectHooks());
        m_properties.refresh();
        m_rules.refresh();
    });
}

void EditorPanels::retranslate(Workspace& workspace) {
    workspace.probe.retranslate();
    workspace.tools.retranslate();
    workspace.intents.setOn(workspace.intents.isOn());
    if (workspace.operation.kind()) {
        workspace.operation.adjust(workspace.operation.settings());
    }
    m_actions.retranslate();
    m_viewport.retranslate();
    m_status.retranslate();
    m_tabs.refresh();
    m_properties.refresh();
    m_palette.refresh();
    m_toolOptions.refresh();
    m_ranges.refresh();
    m_previewBar.refresh();
    m_scenario.refresh();
    m_models.refresh();
    m_play.refresh();
    m_balance.refresh();
    m_rules.refresh();
    m_overlay.refresh();
    m_analysis.refresh();
    m_art.refresh();
    m_problems.refresh();
    m_review.refresh();
    m_projectBrowser.refresh();
    m_history.invalidate();
    m_outline.refreshRows();
    m_shortcuts.cancel();
    m_rules.sheet()->retranslate();
    m_newLevel.retranslate();
    m_exports.reload();
    m_notice.dismiss();
}

QString EditorPanels::browseForFile(const QString& title) {
    return m_files.prompts().askForFileToRead(title, m_files.getDialogDirectory(), {tr("All files (*)")});
}

void EditorPanels::serve(QQmlEngine& engine) {
    connect(&m_language, &Language::changed, &engine, &QQmlEngine::retranslate);
    QQmlEngine::setObjectOwnership(this, QQmlEngine::CppOwnership);
    engine.setProperty(panelsProperty, QVariant::fromValue(this));
}

EditorPanels* EditorPanels::create(QQmlEngine* engine, QJSEngine* /*scripts*/) {
    return engine->property(panelsProperty).value<EditorPanels*>();
}

} // namespace escarp
