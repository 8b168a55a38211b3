#include "app/panels/level_comparison.h"

#include "app/documents/document_manager.h"
#include "app/documents/edit_session.h"
#include "app/localization/localization.h"
#include "core/analysis/change_overlay.h"
#include "core/edit/rule_replacements.h"
#include "core/model/level_art.h"

#include <ranges>

namespace escarp {
namespace {

/// Fails for what only a dedicated command can change safely.
Result<void> checkCopiedParts(const Transaction& edit) {
    if (edit.level().settings.mapLink) {
        return failure("map-link-changed",
                       ESCARP_TR("that version is linked to another map; link the level to it instead"));
    }
    if (!edit.level().settings.rulesFile.empty() && dropsEntries(edit.before().rules, edit.level().rules)) {
        return failure("shared-entry-deleted",
                       ESCARP_TR("other levels may use this entry of the shared rules; delete it in the Rules panel"));
    }
    return {};
}

} // namespace

LevelComparison::LevelComparison(DocumentManager& documents) : m_documents(documents), m_tasks(documents) {
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(30);
    connect(&m_debounceTimer, &QTimer::timeout, this, &LevelComparison::startTasks);
    connect(&documents, &DocumentManager::levelChanged, this, [this] {
        showVersion(Version::Current);
        if (m_differences || hasBaseline() || countConflicts(m_documents.level()) > 0) {
            m_debounceTimer.start();
        }
    });
    connect(&documents, &DocumentManager::activeDocumentChanged, this, [this] {
        std::erase_if(m_baselines, [this](const auto& entry) {
            return !std::ranges::contains(std::views::iota(0, m_documents.count()), entry.first,
                                          [this](int index) { return m_documents.tabIdAt(index); });
        });
        m_shownVersion = Version::Current;
        resetResults();
    });
    m_debounceTimer.start();
}

QUuid LevelComparison::getActiveTabId() const {
    return m_documents.activeIndex() >= 0 ? m_documents.tabIdAt(m_documents.activeIndex()) : QUuid();
}

const LevelComparison::Baseline* LevelComparison::findBaseline() const {
    const auto found = m_baselines.find(getActiveTabId());
    return found != m_baselines.end() ? &found->second : nullptr;
}

void LevelComparison::setBaseline(QUuid tabId, Level level, const QString& name) {
    level.settings.conflicts = {};
    level.settings.mapLink.reset();
    m_baselines.insert_or_assign(tabId, Baseline{std::move(level), name});
    showVersion(Version::Current);
    resetResults();
}

void LevelComparison::clearBaseline() {
    showVersion(Version::Current);
    m_baselines.erase(getActiveTabId());
    resetResults();
}

void LevelComparison::resetResults() {
    m_differences.reset();
    m_playDiff.reset();
    startTasks();
    emit changed();
}

void LevelComparison::startTasks() {
    m_tasks.cancel();
    const Level& level = m_documents.level();
    const Baseline* const baseline = findBaseline();
    if (baseline == nullptr && countConflicts(level) == 0) {
        if (std::exchange(m_differences, {})) {
            emit changed();
        }
        return;
    }
    const auto before = baseline != nullptr ? std::optional(baseline->level) : std::nullopt;
    m_tasks.restart(
        [before, level](WorkProgress& /*progress*/) {
            Differences differences{before ? diffLevels(*before, level) : std::vector<LevelChange>(),
                                    describeConflicts(level)};
            differences.overlay = createChangeOverlay(differences.changes, differences.conflicts);
            return std::make_shared<const Differences>(std::move(differences));
        },
        [this](std::shared_ptr<const Differences> differences) {
            m_differences = std::move(differences);
            emit changed();
        });
    if (!before || before->rules.unitTypes.empty() || level.rules.unitTypes.empty()) {
        return;
    }
    using PlayResult = std::pair<std::shared_ptr<const PlayAnalysis>, PlayDiff>;
    m_tasks.enqueue(
        {},
        [before, level, known = baseline->play](WorkProgress& progress) {
            const auto analysis = known ? known : std::make_shared<const PlayAnalysis>(analyzePlay(*before, progress));
            return PlayResult(analysis, comparePlay(*analysis, analyzePlay(level, progress)));
        },
        [this](PlayResult result) {
            m_baselines.at(getActiveTabId()).play = std::move(result.first);
            m_playDiff = std::move(result.second);
            emit changed();
        });
}

void LevelComparison::showVersion(Version version) {
    if (version == m_shownVersion) {
        return;
    }
    std::optional<Level> shown;
    if (version == Version::Baseline && hasBaseline()) {
        shown = findBaseline()->level;
    } else if (version == Version::Theirs) {
        Level level = m_documents.level();
        Transaction edit(level);
        if (const auto result = resolveConflicts(edit, describeConflicts(level), Resolution::TakeTheirs); !result) {
            m_documents.reportError(capitalised(messageOf(result.error())));
            return;
        }
        shown = level;
    }
    m_shownVersion = shown ? version : Version::Current;
    m_documents.setLevelOverride(LevelSource::Review, std::move(shown));
    emit changed();
}

void LevelComparison::revertPart(const LevelPart& part) {
    if (hasBaseline()) {
        m_documents.active().edit(UndoLabel("Revert change"), [&](Transaction& edit) {
            return copyPart(edit, findBaseline()->level, part).and_then([&edit] { return checkCopiedParts(edit); });
        });
    }
}

void LevelComparison::revertSelection() {
    const Selection& selection = m_documents.selection();
    LevelPart part{.places = selection.tiles};
    for (const EntityReference& entity : selection.entities) {
        part.paths.push_back({entity.type.text, entity.id});
    }
    if (hasBaseline() && !selection.tiles.empty()) {
        part.paths.push_back({std::string(tilesKey)});
        for (const ArtLayer& layer : m_documents.level().art->layers) {
            if (findBaseline()->level.art->findLayer(layer.id) != nullptr) {
                part.paths.push_back({"art", "layers", layer.id.text, std::string(tilesKey)});
            }
        }
    }
    revertPart(part);
}

void LevelComparison::resolveConflict(const ConflictDescription* conflict, Resolution resolution) {
    EditSession session(m_documents.active());
    std::vector<ConflictDescription> conflicts = describeConflicts(m_documents.level());
    if (conflict != nullptr) {
        // Two merges can leave the same conflict, with different values of theirs.
        const auto match = std::ranges::find_if(conflicts, [conflict](const ConflictDescription& other) {
            return other.conflict == conflict->conflict && other.isInRules == conflict->isInRules &&
                   (other.setIndex == conflict->setIndex ||
                    std::ranges::equal(other.changes, conflict->changes, {}, &LevelChange::fields,
                                       &LevelChange::fields));
        });
        conflicts = match != conflicts.end() ? std::vector{*match} : std::vector<ConflictDescription>();
    }
    const Result<void> result = resolveConflicts(session.transaction(), conflicts, resolution).and_then([&session] {
        return checkCopiedParts(session.transaction());
    });
    if (result) {
        session.commitVerbatim(UndoLabel("Resolve conflict"));
    } else {
        session.cancel();
        m_documents.reportError(capitalised(messageOf(result.error())));
    }
}

} // namespace escarp
