#pragma once

#include "app/panels/actions/action_table.h"

#include <functional>
#include <vector>

/// The rows of the action table, one function for each menu. The actions keep references to the arguments.
namespace escarp {

class ArtPanel;
class BalanceRun;
class BoardOperation;
class CampaignImpact;
class DocumentManager;
class FileController;
class GameLauncher;
class GameSetup;
class IntentWatch;
class Language;
class LevelImport;
class LiveAnalysis;
class ModelPanel;
class NewLevel;
class ProjectBrowser;
class ProjectController;
class ProjectExporter;
class ProjectSettings;
class PropertyPanel;
class RangePreview;
class ReviewPanel;
class RouteProbe;
class RulesEditor;
class ScenarioPanel;
class ScriptController;
class SweepPanel;
class ToolManager;
class ViewOptions;
class WindowLayout;

std::vector<ActionSpec> fileActions(FileController& files, const DocumentManager& documents, NewLevel& newLevel,
                                    ProjectExporter& projectExporter, const std::function<void()>& quit);
std::vector<ActionSpec> editActions(DocumentManager& documents, const ToolManager& tools,
                                    const BoardOperation& operation);
std::vector<ActionSpec> rulesActions(const DocumentManager& documents, FileController& files, RulesEditor& rulesEditor,
                                     PropertyPanel& properties);
std::vector<ActionSpec> costActions(DocumentManager& documents, FileController& files);
std::vector<ActionSpec> selectionActions(DocumentManager& documents, ToolManager& tools, BoardOperation& operation,
                                         Playtest& playtest);
std::vector<ActionSpec> createArtActions(ArtPanel& panel);
std::vector<ActionSpec> createImportActions(LevelImport& levelImport);
std::vector<ActionSpec> createReferenceImageActions(DocumentManager& documents, FileController& files,
                                                    PropertyPanel& properties);
std::vector<ActionSpec> toolActions(ToolManager& tools);
std::vector<ActionSpec> viewActions(const DocumentManager& documents, ToolManager& tools, ViewOptions& view);
std::vector<ActionSpec> previewActions(const DocumentManager& documents, ToolManager& tools, RangePreview& preview,
                                       RouteProbe& probe);
std::vector<ActionSpec> analysisActions(LiveAnalysis& analysis);
std::vector<ActionSpec> createReviewActions(const DocumentManager& documents, ReviewPanel& panel);
std::vector<ActionSpec> playActions(Playtest& playtest, IntentWatch& intents, BalanceRun& balance,
                                    RulesEditor& rulesEditor);
std::vector<ActionSpec> createBalanceActions(Playtest& playtest, BalanceRun& balance, SweepPanel& sweep);
std::vector<ActionSpec> createGameActions(GameLauncher& launcher, GameSetup& setup);
std::vector<ActionSpec> windowActions(DocumentManager& documents, WindowLayout& layout, ScenarioPanel& scenario);
std::vector<ActionSpec> createModelActions(ModelPanel& models);
std::vector<ActionSpec> createProjectActions(const DocumentManager& documents, ProjectController& projects,
                                             ProjectExporter& exporter, CampaignImpact& impact, ProjectBrowser& browser,
                                             ProjectSettings& settings, ScriptController& scripts);
std::vector<ActionSpec> languageActions(Language& language);
std::vector<ActionSpec> helpActions(const std::function<void(const QString&)>& showManual,
                                    const std::function<void()>& showAbout);

} // namespace escarp
