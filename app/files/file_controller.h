#pragma once

#include "app/files/save_controller.h"
#include "core/formats/read_context.h"

namespace escarp {

struct Backup;
struct ReadLevel;

/// New, document, save, export and close, with the questions that go with them. A step that fails or is cancelled gives
/// false and leaves the open level as it was. One that takes long gives true, and goes on as a task of `FileTasks`.
class FileController : public QObject {
    Q_OBJECT

public:
    static constexpr int maxRecentFiles = 10;

    FileController(DocumentManager& documents, FileTasks& tasks, Prompts& prompts);

    /// These five give the level the active tab. A file that is open already is activated.
    void create(Level level);
    bool askAndOpen();
    /// A file that needs a choice, or with `preview` one that offers any, is left to `importRequested`. A map that has
    /// a linked level file opens as that level.
    bool open(const QString& path, bool preview = false, const Mapping& mapping = {});
    /// Opens a level that is built in, as one that has never been saved.
    bool openSample(const QString& resourcePath);
    /// Opens a level as a copy that has never been saved. Rules become those of the active level, as an undo step.
    /// Any other file is written to a path that the user chooses.
    bool openBackup(const Backup& backup);
    /// Has the import dialog offer the choices for `path`.
    void requestImport(const QString& path) { emit importRequested(path); }
    bool save();
    bool saveAs();
    /// To all the level's targets; if it has none, as `exportAs`.
    bool exportAgain();
    bool exportAs();
    bool close(int tab);
    /// Whether every level may be put away: it is unchanged, or the designer has saved it or let it go. Waits for
    /// whatever is being written.
    bool mayCloseAll();

    const QStringList& recentFiles() const { return m_recentFiles; }
    /// Puts `path` first in the recent files, or takes it out of them.
    void remember(const QString& path, bool keep = true);
    SharedRulesController& sharedRules() { return m_sharedRules; }
    MapLinkController& mapLinks() { return m_mapLinks; }
    ExportController& exports() { return m_exports; }
    FileTasks& tasks() { return m_tasks; }
    Prompts& prompts() { return m_prompts; }
    /// Where file dialogs start.
    QString getDialogDirectory() const;
    /// Emits `reported`.
    void reportOutcome(const QString& outcome, const QStringList& warnings = {}) { emit reported(outcome, warnings); }

signals:
    void recentFilesChanged();
    /// A file has been opened in the active tab.
    void opened(const QString& path);
    void saved(const QString& path);
    void projectRequested(const QString& path);
    void importRequested(const QString& path);
    /// `warnings` are for the designer to read at leisure; without any, `outcome` needs only a glance.
    void reported(const QString& outcome, const QStringList& warnings);

private:
    /// None if the level has no unsaved changes. Otherwise activates it and asks.
    std::optional<Prompts::Unsaved> askAboutUnsaved(QUuid id);
    /// Returns whether the level has no unsaved changes afterwards.
    bool saveAndWait(QUuid id);
    bool isSaved(QUuid id);
    void returnTo(QUuid id);
    /// Gives the level a tab, or says why `name` could not be opened.
    bool take(Result<ReadLevel> read, const QString& name);
    bool restoreRules(const Backup& backup);
    bool restoreFile(const Backup& backup);
    /// Saves the active level, which is linked, to its map and to `levelPath`.
    bool saveWithMap(const QString& levelPath, LevelFilePolicy policy);
    /// Saves it to a copy of its map at `mapPath`, which becomes the linked map.
    bool saveAsMap(const QString& mapPath);
    /// Shows an error and returns false if another tab holds the file at `path`.
    bool checkNotOpenElsewhere(const QString& path);
    /// Waits for any save. False if another level is active after that.
    bool finishSaving();
    QString suggestedPath(const QString& extension) const;

    DocumentManager& m_documents;
    FileTasks& m_tasks;
    Prompts& m_prompts;
    SharedRulesController m_sharedRules;
    ExportController m_exports;
    MapLinkController m_mapLinks;
    SaveController m_saves;
    QStringList m_recentFiles;
};

} // namespace escarp
