#include "app/files/export_controller.h"

#include "app/files/agreements.h"
#include "app/files/file_filters.h"
#include "app/files/file_values.h"
#include "app/files/overwrite_prompt.h"
#include "app/localization/localization.h"
#include "app/storage/application_formats.h"
#include "app/storage/export_targets.h"
#include "app/storage/linked_map.h"
#include "app/storage/paths.h"

#include "app/tasks/exceptions.h"
#include <QDir>

namespace escarp {
namespace {

bool isExportFormat(const Format& format) {
    return format.write != nullptr && format.id != levelFormatId;
}

/// An imported level most likely goes back where it came from, if its format can be written.
std::optional<ExportTarget> wayBackTo(const LevelDocument& document) {
    const Format* const format = getApplicationFormats().findFormat(document.fileState().format);
    if (!document.origin().imported || document.fileState().linkedMap || format == nullptr ||
        !isExportFormat(*format)) {
        return std::nullopt;
    }
    return ExportTarget{document.origin().path.toStdString(), document.fileState().format};
}

/// The id of the format that `filter` stands for. Empty if the designer typed the extension of another.
std::string formatChosen(const QString& filter, const QString& path) {
    const std::string extension = '.' + QFileInfo(path).suffix().toLower().toStdString();
    for (const Format* const format : getApplicationFormats().listWriters()) {
        if (filterOf(*format) == filter && format->hasExtension(extension)) {
            return format->id;
        }
    }
    return {};
}

/// Empty unless storing the level at `path` makes a copy of a level file that has targets.
QString originalLeftBy(const LevelDocument& document, const QString& path) {
    const QString original = document.origin().path.isEmpty() ? document.fileState().copyOf : document.origin().path;
    const bool copies = !document.level().settings.exports.empty() && !document.origin().imported &&
                        QFileInfo::exists(original) && QFileInfo(original) != QFileInfo(path);
    return copies ? original : QString();
}

QString fileNameOf(const ExportTarget& target) {
    return QFileInfo(toQString(target.path)).fileName();
}

} // namespace

WriteOptions getWriteOptions(const LevelDocument& document, const ExportTarget& target) {
    const bool isSource =
        document.origin().imported && QFileInfo(document.origin().path) == QFileInfo(toQString(target.path));
    return {.overwrite = {.sourceHash = isSource ? std::optional(document.fileState().savedHash) : std::nullopt}};
}

/// Targets to be written from one snapshot.
struct ExportController::Batch {
    struct Item {
        ExportTarget target{};
        bool agreed = false;
        bool left = false;
        WriteOptions options{};
    };

    QUuid id{};
    Level level{};
    QString levelPath{};
    bool mayAsk = false;
    std::function<bool(const Outcome&)> then{};
    std::vector<Item> items{};
    Outcome outcome{};

    Result<TargetStatus> write(const Item& item, const WorkProgress& progress) const {
        if (item.left) {
            return failure("target-left", ESCARP_TR("it belongs to the level that this is a copy of"));
        }
        return (item.agreed ? Result<void>() : checkTargetIsHarmless(item.target, levelPath)).and_then([&] {
            return refreshTarget(level, item.target, levelPath, item.options, &progress);
        });
    }
};

ExportController::ExportController(DocumentManager& documents, FileTasks& tasks, Prompts& prompts)
    : m_documents(documents), m_tasks(tasks), m_prompts(prompts) {
    connect(&tasks, &FileTasks::cancelled, this, [this](FileTasks::Kind kind) {
        if (kind == FileTasks::Kind::Export) {
            emit refreshed();
            emit reported(tr("The export was cancelled"), {});
        }
    });
}

bool ExportController::addTarget(const QString& suggestion) {
    m_documents.active().endInteraction();
    if (m_documents.level().settings.exports.size() >= limits::exportTargets) {
        m_prompts.showError(tr("The level was not exported."),
                            tr("A level has at most %1 export targets.").arg(limits::exportTargets));
        return false;
    }
    const ExportTarget offered = wayBackTo(m_documents.active()).value_or(ExportTarget{suggestion.toStdString()});
    QString filter = filtersWhere([&](const Format& format) { return format.id == offered.format; }).value(0);
    const QString path =
        m_prompts.askForFileToWrite(tr("Export Level"), toQString(offered.path), filtersWhere(isExportFormat), &filter);
    if (path.isEmpty()) {
        return false;
    }
    const QFileInfo file(path);
    if (const auto& map = m_documents.active().fileState().linkedMap;
        map && file.exists() && file == QFileInfo(map->getPath())) {
        m_prompts.showError(tr("The level was not exported."),
                            tr("%1 is the level's linked map. File > Save updates it in place.").arg(file.fileName()));
        return false;
    }
    const QString real =
        file.dir().exists() ? QDir::cleanPath(joinPath(getCanonicalPath(file.path()), file.fileName())) : path;
    ExportTarget target{real.toStdString(), formatChosen(filter, path)};
    if (const auto format = formatForPath(path, {target.format})) {
        target.format = (*format)->id;
    }
    const LevelDocument& document = m_documents.active();
    const auto then = [this, target, id = document.id()](const Outcome& outcome) {
        if (outcome.names.isEmpty()) {
            if (!outcome.failures.isEmpty()) {
                m_prompts.showError(tr("The level was not exported."), outcome.failures.front());
            }
            return false;
        }
        if (LevelDocument* const exported = m_documents.find(id)) {
            keepTarget(*exported, target);
        }
        emit reported(tr("Exported %1").arg(outcome.names.front()), outcome.warnings);
        return true;
    };
    return write({document.id(),
                  rebaseFileValuesForExport(document.level(), document),
                  document.origin().path,
                  true,
                  then,
                  {{target, true, false, getWriteOptions(document, target)}}});
}

void ExportController::keepTarget(LevelDocument& document, const ExportTarget& target) {
    grantWritePermission(document, target);
    document.fileState().targetsLeft.erase(target.path);
    std::vector<ExportTarget> targets = document.level().settings.exports;
    if (const auto same = std::ranges::find(targets, target.path, &ExportTarget::path); same != targets.end()) {
        same->format = target.format;
    } else if (targets.size() < limits::exportTargets) {
        targets.push_back(target);
    }
    setTargets(document, UndoLabel("Add export target"), targets);
}

void ExportController::removeTarget(int index) {
    if (std::vector<ExportTarget> targets = m_documents.level().settings.exports;
        index >= 0 && index < std::ssize(targets)) {
        targets.erase(targets.begin() + index);
        setTargets(m_documents.active(), UndoLabel("Remove export target"), targets);
    }
}

bool ExportController::refreshAll() {
    m_documents.active().endInteraction();
    return refresh(m_documents.active(), m_documents.level(), true, [this](const Outcome& outcome) {
        emit reported(outcome.names.isEmpty() ? tr("Nothing was exported")
                                              : tr("Exported %1").arg(outcome.names.join(", ")),
                      outcome.failures + outcome.declined + outcome.news);
        return outcome.failures.isEmpty() && outcome.declined.isEmpty();
    });
}

void ExportController::refreshTargets(LevelDocument& document, const ExportHandler& onFinished) {
    if (document.level().settings.exports.empty()) {
        onFinished({});
        return;
    }
    refresh(document, document.committedLevel(), true, [onFinished](const Outcome& outcome) {
        onFinished(outcome.failures + outcome.declined);
        return true;
    });
}

Level forStoringAt(const LevelDocument& document, const QString& path) {
    Level level = rebaseFileValues(document.level(), document, path);
    if (std::string& file = level.settings.rulesFile; !file.empty()) {
        file = rulesFileFor(toQString(file), path);
    }
    std::erase_if(level.settings.exports, [&, copies = !originalLeftBy(document, path).isEmpty()](const auto& target) {
        return copies || document.fileState().targetsLeft.contains(target.path);
    });
    rebaseTargets(level, path);
    return level;
}

QStringList ExportController::leaveTargetsIfCopiedTo(LevelDocument& document, const QString& path) {
    const QString original = originalLeftBy(document, path);
    if (original.isEmpty()) {
        return {};
    }
    for (const ExportTarget& target : document.level().settings.exports) {
        document.fileState().targetsLeft.insert(target.path);
    }
    setTargets(document, UndoLabel("Leave export targets with the original"), {});
    return {tr("The export targets stay with %1.").arg(QFileInfo(original).fileName())};
}

void ExportController::refreshAfterSave(LevelDocument& document, const Level& saved, const QString& outcome,
                                        const QStringList& notes) {
    if (!document.level().settings.exports.empty() && !saved.settings.exports.empty()) {
        refresh(document, saved, false, [=, this](const Outcome& exported) {
            if (const QStringList more = exported.failures + exported.news; !more.isEmpty()) {
                emit reported(outcome, notes + more);
            }
            return true;
        });
    }
}

bool ExportController::refresh(LevelDocument& document, const Level& level, bool insist,
                               std::function<bool(const Outcome&)> then) {
    askAboutHeldTargets(document, level, insist);
    Batch batch{document.id(), rebaseFileValuesForExport(level, document), document.origin().path, insist,
                std::move(then)};
    for (const ExportTarget& target : level.settings.exports) {
        batch.items.push_back({target, isAgreed(document, target),
                               document.fileState().targetsLeft.contains(target.path),
                               getWriteOptions(document, target)});
    }
    return write(batch);
}

void ExportController::askAboutHeldTargets(LevelDocument& document, const Level& level, bool insist) {
    // Never more than can be read, since the designer agrees only to what is shown.
    constexpr std::size_t mostInOneQuestion = 8;
    std::vector<ExportTarget> held;
    QStringList lines;
    for (const ExportTarget& target : level.settings.exports) {
        if (held.size() == mostInOneQuestion || isAgreed(document, target) ||
            (!insist && document.fileState().wasAskedAboutTargets)) {
            continue;
        }
        if (const auto harmless = checkTargetIsHarmless(target, document.origin().path);
            !harmless && harmless.error().code == targetHeld) {
            held.push_back(target);
            lines << textOf(harmless.error()).simplified();
        }
    }
    if (held.empty()) {
        return;
    }
    document.fileState().wasAskedAboutTargets = true;
    const QString question = tr("%1 asks to export to files that you have not chosen on this computer:\n\n%2\n\n"
                                "Write them now, and whenever the level is saved?");
    if (m_prompts.confirm(question.arg(document.origin().name, lines.join('\n')), tr("Write Them"))) {
        std::ranges::for_each(held, [&](const ExportTarget& target) { grantWritePermission(document, target); });
    }
}

bool ExportController::write(const Batch& batch) {
    using Statuses = std::vector<Result<TargetStatus>>;
    const auto work = [batch](const WorkProgress& progress) {
        Statuses statuses;
        while (statuses.size() < batch.items.size() && !progress.cancelled()) {
            statuses.push_back(catchExceptions([&] { return batch.write(batch.items[statuses.size()], progress); }));
        }
        return statuses;
    };
    const auto done = [this, batch](const Statuses& statuses) {
        Batch next = batch;
        next.items.clear();
        for (std::size_t index = 0; index < statuses.size(); ++index) {
            takeResult(next, batch, index, statuses[index]);
        }
        if (!next.items.empty()) {
            return write(next);
        }
        const bool wentWell = next.then(next.outcome);
        emit refreshed();
        return wentWell;
    };
    const QString label = batch.items.size() == 1
                              ? tr("Exporting %1…").arg(fileNameOf(batch.items.front().target))
                              : tr("Exporting %n file(s)…", nullptr, static_cast<int>(batch.items.size()));
    return m_tasks.run(FileTasks::Kind::Export, label, work, done);
}

void ExportController::takeResult(Batch& batch, const Batch& finished, std::size_t index, Result<TargetStatus> status) {
    Batch::Item retry = finished.items[index];
    const ExportTarget target = retry.target;
    const QString name = fileNameOf(target);
    const QStringList guidTroubles{"unity-guid-needed", "unity-guid-ambiguous", "bad-guid"};
    if (batch.mayAsk && !status && guidTroubles.contains(toQString(status.error().code))) {
        const QString guid = m_prompts.askForText(tr("Export to Unity"),
                                                  capitalised(messageOf(status.error())) + "\n\n" +
                                                      tr("Enter the guid from your project's LevelData.cs.meta:"));
        if (!guid.isEmpty()) {
            retry.options.unityScriptGuid = guid.trimmed().toStdString();
            batch.items.push_back(retry);
        }
        return;
    }
    if (batch.mayAsk && !status && status.error().code == protectedFile) {
        if (confirmOverwrite(m_prompts, status.error())) {
            retry.options.overwrite.force = true;
            batch.items.push_back(retry);
        } else {
            batch.outcome.declined << tr("%1 was left as it is.").arg(name);
        }
        return;
    }
    if (!status) {
        status.error().location.file.clear();
        batch.outcome.failures << tr("%1 was not written: %2").arg(name, textOf(status.error()));
        return;
    }
    batch.outcome.names << name;
    LevelDocument* const document = m_documents.find(batch.id);
    const QStringList told = document != nullptr ? document->fileState().lossesTold[target.path] : QStringList();
    QStringList codes;
    std::erase_if(status->warnings, [](const Diagnostic& warning) { return warning.code == backupKept; });
    for (const Diagnostic& warning : status->warnings) {
        codes << toQString(warning.code);
        batch.outcome.warnings << name + ": " + messageOf(warning);
        if (!told.contains(codes.back())) {
            batch.outcome.news << batch.outcome.warnings.back();
        }
    }
    if (document != nullptr) {
        document->fileState().lossesTold[target.path] = codes;
    }
}

void ExportController::setTargets(LevelDocument& document, const UndoLabel& label, std::vector<ExportTarget> targets) {
    document.edit(label, [&](Transaction& edit) -> Result<void> {
        LevelSettings settings = edit.level().settings;
        settings.exports = std::move(targets);
        edit.setSettings(std::move(settings));
        return {};
    });
}

} // namespace escarp
