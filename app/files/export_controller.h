#pragma once

#include "app/documents/document_manager.h"
#include "app/files/file_tasks.h"
#include "app/files/prompts.h"

namespace escarp {

struct TargetStatus;
struct WriteOptions;

/// Receives a message for each target that was not written, in place of the report to the designer.
using ExportHandler = std::function<void(const QStringList& failures)>;

/// Adds, refreshes and removes a level's export targets, with the questions that go with that. The files are written in
/// the background.
class ExportController : public QObject {
    Q_OBJECT

public:
    ExportController(DocumentManager& documents, FileTasks& tasks, Prompts& prompts);

    /// Asks for a file, writes it, and makes it a target. `suggestion` is for a level that has none.
    bool addTarget(const QString& suggestion);
    /// One undo step. The file stays.
    void removeTarget(int index);
    /// False if a target was left as it was.
    bool refreshAll();
    /// As `refreshAll`, for any open level. With no targets, it calls `onFinished` at once.
    void refreshTargets(LevelDocument& document, const ExportHandler& onFinished);

    /// Takes the targets off a level that has just been stored at `path` as a copy, and says so.
    QStringList leaveTargetsIfCopiedTo(LevelDocument& document, const QString& path);
    /// Refreshes the targets of `saved`, as which `document` has just been stored. Reports `outcome` and `notes` again
    /// with whatever the designer has to know of that.
    void refreshAfterSave(LevelDocument& document, const Level& saved, const QString& outcome,
                          const QStringList& notes);

signals:
    void reported(const QString& outcome, const QStringList& warnings);
    /// Files may have been written.
    void refreshed();

private:
    struct Outcome {
        QStringList names{};
        QStringList failures{};
        QStringList declined{}; ///< Protected files that the user chose to keep.
        QStringList warnings{};
        QStringList news{}; ///< The warnings of a kind that this target did not give the last time.
    };
    struct Batch;

    /// `insist`: also ask about the targets that the designer has held back before.
    bool refresh(LevelDocument& document, const Level& level, bool insist, std::function<bool(const Outcome&)> then);
    void askAboutHeldTargets(LevelDocument& document, const Level& level, bool insist);
    bool write(const Batch& batch);
    /// Records in `batch` the result of item `index` of `finished`, or queues the item again with the user's answer.
    void takeResult(Batch& batch, const Batch& finished, std::size_t index, Result<TargetStatus> status);
    void keepTarget(LevelDocument& document, const ExportTarget& target);
    void setTargets(LevelDocument& document, const UndoLabel& label, std::vector<ExportTarget> targets);

    DocumentManager& m_documents;
    FileTasks& m_tasks;
    Prompts& m_prompts;
};

/// With the `sourceHash` of an imported level, if `target` is the file that it was imported from.
WriteOptions getWriteOptions(const LevelDocument& document, const ExportTarget& target);

/// The level as it is to be stored at `path`, with its paths relative to that. A copy gets no targets, so that it
/// cannot replace the exports of the original.
Level forStoringAt(const LevelDocument& document, const QString& path);

} // namespace escarp
