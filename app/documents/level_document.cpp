#include "app/documents/level_document.h"

#include "app/documents/level_step.h"
#include "app/localization/localization.h"
#include "app/tasks/exceptions.h"

#include <QFileInfo>

#include <utility>

namespace escarp {

LevelDocument::LevelDocument(DocumentContents contents, Project& project, TaskQueue& tasks, ErrorReporter& errors)
    : m_project(project), m_tasks(tasks), m_errors(errors), m_level(std::move(contents.level)),
      m_origin(std::move(contents.origin)), m_fileState(std::move(contents.fileState)),
      m_replacements(m_level, std::move(contents.appliedReplacements)) {
    connect(&m_history, &QUndoStack::indexChanged, this, &LevelDocument::advanceRevision);
    if (std::string& path = m_level.settings.rulesFile; !path.empty()) {
        const Rules savedRules = contents.savedRules.value_or(m_level.rules);
        setSharedRules(project.acquireRules(toQString(path), savedRules, contents.rulesHash));
        if (savedRules != m_level.rules && !m_sharedRules->applyChange(savedRules, m_level.rules, m_id)) {
            setSharedRules(nullptr);
            path.clear();
        }
        synchronizeRules();
    }
}

LevelDocument::~LevelDocument() {
    blockSignals(true);
    m_areaSession.reset();
    m_history.disconnect(this); // Its destructor emits `indexChanged`.
    setSharedRules(nullptr);
}

void LevelDocument::select(Selection selection) {
    waitForTask();
    if (setValidSelection(std::move(selection))) {
        emit selectionChanged();
    }
}

bool LevelDocument::edit(const UndoLabel& label, const Edit& change) {
    EditSession session(*this);
    if (const Result<void> result = catchExceptions(change, session.transaction()); !result) {
        session.cancel();
        reportError(result.error());
        return false;
    }
    return session.commit(label);
}

void LevelDocument::editArea(AreaEdit area, std::function<void()> onCommitted) {
    m_areaSession = std::make_unique<EditSession>(*this);
    auto done = [this, label = area.label, onCommitted = std::move(onCommitted)](Result<EditResult> result) {
        const std::unique_ptr<EditSession> session = std::move(m_areaSession);
        if (!result) {
            session->cancel();
            reportError(result.error());
        } else if (session->commit(label, std::move(result->selection))) {
            if (!result->remark.isEmpty()) {
                m_errors.reportError(result->remark);
            }
            if (onCommitted) {
                onCommitted();
            }
        }
    };
    m_areaSession->replaceChanges(std::move(area), std::move(done));
}

void LevelDocument::cancelTask() {
    m_tasks.cancel();
    m_areaSession.reset();
}

void LevelDocument::beginInteraction(std::function<void()> onEndRequested) {
    endInteraction();
    m_onEndRequested = std::move(onEndRequested);
}

void LevelDocument::endInteraction() {
    waitForTask();
    if (const std::function<void()> onEndRequested = std::exchange(m_onEndRequested, nullptr)) {
        onEndRequested();
    }
    Q_ASSERT(!isEditing());
}

void LevelDocument::waitForTask() {
    // A task that edits nothing may lead to one that does, as copying does in a cut.
    while (m_tasks.isBusy() && (m_areaSession || !isEditing())) {
        m_tasks.waitForResult();
    }
}

void LevelDocument::recordEdit(const UndoLabel& label, Patch patch, const Level& before, const ChangeSet& changes,
                               std::optional<Selection> selection) {
    const bool isReselected = selection && setValidSelection(std::move(*selection));
    publishChanges(changes);
    if (!patch.empty()) {
        auto step = std::make_unique<Step>(*this, label, std::move(patch), before);
        if (m_level.rules != before.rules || m_level.settings.rulesFile != before.settings.rulesFile) {
            synchronizeRules();
        }
        m_history.push(step.release());
    }
    if (isReselected) {
        emit selectionChanged();
    }
}

void LevelDocument::publishChanges(const ChangeSet& changes) {
    if (changes.empty()) {
        return;
    }
    // Receivers of `levelChanged` must find a valid selection, and must run before those of `selectionChanged`.
    const auto isHole = [&](Place place) { return !m_level.board.at(place).exists(); };
    const auto isSelectedHole = [&](Place place) { return isHole(place) && m_selection.contains(place); };
    const bool mayBeInvalid = (changes.affectsEntities() && !m_selection.entity.empty()) ||
                              (changes.everything && std::ranges::any_of(m_selection.tiles, isHole)) ||
                              std::ranges::any_of(changes.tiles, isSelectedHole);
    const bool hasShrunk = mayBeInvalid && setValidSelection(m_selection);
    emit levelChanged(changes);
    if (hasShrunk) {
        emit selectionChanged();
    }
}

bool LevelDocument::setValidSelection(Selection selection) {
    std::erase_if(selection.tiles, [&](Place place) { return !m_level.board.at(place).exists(); });
    if (!selection.contains(selection.anchor)) {
        selection.anchor = selection.tiles.empty() ? Place{} : selection.tiles[selection.tiles.size() / 2];
    }
    if (!selection.containsEntity(selection.entity)) {
        selection.entities.insert(std::ranges::lower_bound(selection.entities, selection.entity), selection.entity);
    }
    std::erase_if(selection.entities,
                  [&](const EntityReference& reference) { return m_level.findEntity(reference) == nullptr; });
    if (!selection.containsEntity(selection.entity)) {
        selection.entity = selection.entities.empty() ? EntityReference() : selection.entities.back();
    }
    std::swap(m_selection, selection);
    return selection != m_selection;
}

void LevelDocument::reportError(const Diagnostic& error) {
    m_errors.reportError(capitalised(messageOf(error)));
}

void LevelDocument::advanceRevision() {
    ++m_revision;
    emit stateChanged();
}

QString LevelDocument::stepText(int index) const {
    const auto* const step = static_cast<const Step*>(m_history.command(index));
    return step != nullptr ? step->label().toString() : QString();
}

bool LevelDocument::isModified() const {
    return hasUnsavedEdits() || m_replacements.isModified() || m_isSaving ||
           m_fileState.savedHash != m_fileState.diskHash;
}

bool LevelDocument::hasUnsavedEdits() const {
    return !m_history.isClean() || (m_sharedRules && m_sharedRules->isModifiedFor(m_id));
}

void LevelDocument::markClean() {
    m_history.setClean();
    m_replacements.markSaved();
    emit stateChanged();
}

void LevelDocument::markDirty() {
    m_history.resetClean();
    emit stateChanged();
}

void LevelDocument::setSaving(bool saving) {
    m_isSaving = saving;
    emit stateChanged();
}

void LevelDocument::setSavedFile(Origin origin, const QByteArray& hash) {
    m_origin = std::move(origin);
    m_fileState.savedHash = m_fileState.diskHash = hash;
    advanceRevision();
}

void LevelDocument::setDiskHash(const QByteArray& hash) {
    m_fileState.diskHash = hash;
    emit stateChanged();
}

void LevelDocument::setSharedRules(std::shared_ptr<RulesDocument> rules) {
    if (const std::shared_ptr<RulesDocument> previous = std::exchange(m_sharedRules, nullptr)) {
        previous->disconnect(this);
        previous->detachLevel(m_id);
    }
    m_sharedRules = std::move(rules);
    if (!m_sharedRules) {
        return;
    }
    m_sharedRules->attachLevel(m_id, m_level);
    connect(m_sharedRules.get(), &RulesDocument::stateChanged, this, &LevelDocument::advanceRevision);
    connect(m_sharedRules.get(), &RulesDocument::savedEntryDropped, this, [this](QUuid authorId) {
        if (authorId == m_id) {
            m_errors.reportError(tr("This removed a terrain or a type that %1 has. Once you save, a closed level that "
                                    "uses it will not know it.")
                                     .arg(QFileInfo(m_sharedRules->path()).fileName()));
        }
    });
    connect(m_sharedRules.get(), &RulesDocument::rulesChanged, this, [this](QUuid authorId) {
        if (authorId == m_id) {
            return;
        }
        Q_ASSERT(!isEditing());
        if (wouldBreakLevel(m_sharedRules->rules(), m_level)) {
            m_errors.reportError(tr("%1 uses a terrain or a type that the shared rules no longer have. Its Problems "
                                    "list shows where.")
                                     .arg(m_origin.name));
        }
        synchronizeRules();
    });
}

void LevelDocument::synchronizeRules() {
    if ((!m_sharedRules || m_level.rules == m_sharedRules->rules()) && !m_replacements.isOutdated()) {
        return;
    }
    const Level before = m_level;
    if (m_sharedRules) {
        m_level.rules = m_sharedRules->rules();
    }
    const int skippedCount = m_replacements.isOutdated() ? m_replacements.update() : 0;
    publishChanges(Patch::between(before, m_level).changes());
    if (skippedCount > 0) {
        m_errors.reportError(tr("%1 keeps the replacement on tiles that were edited or shifted since: %2. Undo there "
                                "to get the original back.")
                                 .arg(m_origin.name, QString::number(skippedCount)));
    }
}

RulesDocument::Change LevelDocument::withdrawRulesChanges() {
    if (!m_sharedRules) {
        return {};
    }
    return m_sharedRules->withdrawChanges(m_id);
}

void LevelDocument::restoreRulesChanges(const RulesDocument::Change& withdrawn) {
    applyRulesChange(withdrawn);
    synchronizeRules();
}

void LevelDocument::applyRulesChange(const RulesDocument::Change& change) {
    if (m_sharedRules && change.before != change.after) {
        m_sharedRules->applyChange(change.before, change.after, m_id);
    }
}

std::vector<Diagnostic> LevelDocument::describeReplacements() const {
    std::vector<Diagnostic> messages;
    std::ranges::transform(m_replacements.listApplied(), std::back_inserter(messages), describeReplacement);
    return messages;
}

} // namespace escarp
