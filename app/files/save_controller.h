#pragma once

#include "app/files/export_controller.h"
#include "app/files/map_link_controller.h"
#include "app/files/shared_rules_controller.h"

namespace escarp {

/// What a save does about the level's linked map.
struct MapSaveOptions {
    QString mapPath{};    ///< Where the map is written. Empty: it is not.
    QString skipReason{}; ///< Why it is not.
    LevelFilePolicy levelFile = LevelFilePolicy::Always;
    bool unlinks = false; ///< The level is saved without its link.
};

/// Writes a snapshot of the active level, its linked map, its shared rules and its exports, while the designer goes on
/// working.
class SaveController : public QObject {
    Q_OBJECT

public:
    SaveController(DocumentManager& documents, FileTasks& tasks, Prompts& prompts, SharedRulesController& rules,
                   ExportController& exports)
        : m_documents(documents), m_tasks(tasks), m_prompts(prompts), m_rules(rules), m_exports(exports) {}

    /// Asks before it replaces external changes to the level's own file. No other save may be in progress.
    bool saveTo(const QString& path, const MapSaveOptions& mapOptions = {});

signals:
    void saved(const QString& path);
    void reported(const QString& outcome, const QStringList& warnings);

private:
    struct Request;
    struct WrittenFiles;

    static Result<WrittenFiles> writeSnapshot(const Request& request);
    static Result<WrittenFiles> writeLevelFiles(const Request& request);
    /// Gives the document what the written map added to the level. Returns the outcome to report.
    QString finishLinkedSave(LevelDocument& document, const Request& request, const WrittenFiles& written,
                             QStringList& notes);
    bool startTask(const Request& request);
    bool handleFailure(LevelDocument& document, const Request& request, const Diagnostic& error);
    bool handleSuccess(LevelDocument& document, const Request& request, const WrittenFiles& written);

    DocumentManager& m_documents;
    FileTasks& m_tasks;
    Prompts& m_prompts;
    SharedRulesController& m_rules;
    ExportController& m_exports;
};

} // namespace escarp
