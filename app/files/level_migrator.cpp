#include "app/files/level_migrator.h"

#include "app/localization/localization.h"
#include "app/storage/content_hash.h"
#include "app/storage/files.h"

#include <utility>

namespace escarp {
namespace {

/// Tells `document` that its file now holds, with `contentHash`, what it has in memory apart from unsaved edits.
void adoptRewrittenFile(LevelDocument& document, const QByteArray& contentHash) {
    document.setSavedFile(document.origin(), contentHash);
    if (document.history().isClean()) {
        document.markClean();
    }
}

} // namespace

LevelMigrator::LevelMigrator(DocumentManager& documents, FileController& files, const ProjectController& projects)
    : m_documents(documents), m_files(files), m_projects(projects) {
    connect(&projects, &ProjectController::rulesSaved, this, &LevelMigrator::migrateFiles);
}

void LevelMigrator::enableMigration(const std::shared_ptr<RulesDocument>& rules) {
    if (History& history = m_histories[rules->path()]; history.rules.lock() != rules) {
        history = {rules};
        connect(rules.get(), &RulesDocument::rulesChanged, this, [this, path = rules->path()](QUuid authorId) {
            if (!authorId.isNull()) {
                restoreUndoneFiles(path);
            }
        });
    }
}

void LevelMigrator::migrateFiles(const QString& rulesPath) {
    History& history = m_histories[rulesPath];
    const std::shared_ptr<RulesDocument> rules = history.rules.lock();
    const std::vector<RuleReplacement> records =
        rules ? resolveReplacements(rules->savedRules()) : history.migratedRecords;
    if (std::exchange(history.migratedRecords, records) == records || records.empty()) {
        return;
    }
    const auto work = [project = *m_projects.getProject(), rulesPath](WorkProgress&) {
        return migrateLevelFiles(project, rulesPath);
    };
    m_files.tasks().enqueue(
        FileTasks::Kind::Save, tr("Updating levels…"), work, [this, rulesPath](const MigrationResult& result) {
            for (const MigratedLevel& level : result.levels) {
                if (LevelDocument* const document =
                        findDocument(level.path, computeContentHash(viewOf(level.previousBytes)))) {
                    adoptRewrittenFile(*document, level.contentHash);
                    m_histories[rulesPath].documentIds << document->id();
                }
            }
            m_histories[rulesPath].levels.append_range(result.levels);
            reportResult(tr("Saved, and updated %n other level(s)", nullptr, static_cast<int>(result.levels.size())),
                         result);
            restoreUndoneFiles(rulesPath); // The change may have been undone meanwhile.
        });
}

void LevelMigrator::restoreUndoneFiles(const QString& rulesPath) {
    History& history = m_histories[rulesPath];
    const std::shared_ptr<RulesDocument> rules = history.rules.lock();
    const auto isUndone = [&](const RuleReplacement& record) {
        return rules && resolveEntryId(rules->rules(), record) == record.removed;
    };
    const auto undone = std::ranges::stable_partition(
        history.levels, [&](const MigratedLevel& level) { return std::ranges::none_of(level.replacements, isUndone); });
    if (undone.empty()) {
        return;
    }
    const std::vector<MigratedLevel> levels(undone.begin(), undone.end());
    history.levels.erase(undone.begin(), undone.end());
    history.migratedRecords.clear();
    const auto done = [this, rulesPath](const MigrationResult& result) {
        for (const MigratedLevel& level : result.levels) {
            // A document that was opened later reloads, as after any change from outside.
            if (LevelDocument* const document = findDocument(level.path, level.contentHash);
                document != nullptr && m_histories[rulesPath].documentIds.contains(document->id())) {
                adoptRewrittenFile(*document, computeContentHash(viewOf(level.previousBytes)));
            }
        }
        reportResult(tr("Restored %n other level(s)", nullptr, static_cast<int>(result.levels.size())), result);
    };
    // The next save waits for this, so the rules file keeps its record until the levels are restored.
    m_files.tasks().enqueue(
        FileTasks::Kind::Save, tr("Updating levels…"), [levels](WorkProgress&) { return restoreLevelFiles(levels); },
        done);
}

LevelDocument* LevelMigrator::findDocument(const QString& path, const QByteArray& contentHash) {
    const int tab = m_documents.indexOf(path);
    return tab >= 0 && m_documents.at(tab).fileState().savedHash == contentHash ? &m_documents.at(tab) : nullptr;
}

void LevelMigrator::reportResult(const QString& outcome, const MigrationResult& result) {
    QStringList errors;
    std::ranges::transform(result.errors, std::back_inserter(errors), textOf);
    if (!result.levels.empty() || !errors.isEmpty()) {
        m_files.reportOutcome(outcome, errors);
    }
}

} // namespace escarp
