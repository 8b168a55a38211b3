#include "app/panels/review_panel.h"

#include "app/documents/document_manager.h"
#include "app/localization/localization.h"
#include "app/playtest/playtest.h"
#include "app/preview/tile_overlay.h"
#include "app/preview/view_options.h"
#include "core/analysis/change_overlay.h"

#include <ranges>

namespace escarp {
namespace {

constexpr std::size_t maxReviewRowCount = 1000; ///< In each section.

} // namespace

ReviewPanel::ReviewPanel(DocumentManager& documents, FileController& files, ViewOptions& view, TileOverlay& overlay,
                         const Playtest& playtest)
    : m_documents(documents), m_view(view), m_overlay(overlay), m_playtest(playtest), m_comparison(documents),
      m_picker(documents, files, m_comparison) {
    connect(&documents, &DocumentManager::activeDocumentAboutToChange, this, [this] { m_hidesConflicts = false; });
    connect(&m_comparison, &LevelComparison::changed, this, &ReviewPanel::refresh);
    connect(&playtest, &Playtest::switched, this, [this] {
        m_comparison.showVersion(LevelComparison::Version::Current);
        refresh();
    });
}

bool ReviewPanel::isOpen() const {
    return m_comparison.hasBaseline() || (!m_hidesConflicts && countConflicts(m_documents.level()) > 0);
}

void ReviewPanel::setOpen(bool isOpen) {
    m_hidesConflicts = !isOpen;
    if (!isOpen) {
        m_comparison.clearBaseline();
    } else if (!this->isOpen()) {
        m_picker.setOpen(true);
    }
    refresh();
}

void ReviewPanel::refresh() {
    m_items.clear();
    m_targets.clear();
    m_highlights.clear();
    m_differences = isOpen() && !m_playtest.isOn() ? m_comparison.getDifferences() : nullptr;
    if (m_differences) {
        addConflictRows();
        if (const auto& play = m_comparison.getPlayDiff(); play && !m_differences->changes.empty()) {
            addPlayRows(*play);
        }
        addChangeRows();
    }
    m_hidesConflicts = m_hidesConflicts && countConflicts(m_documents.level()) > 0;
    const bool hasMarks = m_differences && !m_differences->overlay.legend.empty();
    m_overlay.offer(TileOverlay::Source::Review,
                    hasMarks ? std::shared_ptr<const Overlay>(m_differences, &m_differences->overlay) : nullptr);
    m_rows.setItems(m_items);
    emit changed();
}

void ReviewPanel::addRow(ReviewItem item, RowTarget target) {
    m_items.push_back(std::move(item));
    m_targets.push_back(std::move(target));
}

void ReviewPanel::addOverflowRow(std::size_t totalCount) {
    if (totalCount > maxReviewRowCount) {
        addRow({.detail = tr("Not listed: %L1").arg(totalCount - maxReviewRowCount)}, {});
    }
}

void ReviewPanel::addHighlight(const LevelChange& change, const QString& label, Colour colour) {
    constexpr std::size_t maxHighlightCount = 100;
    constexpr std::size_t maxOutlinedTileCount = 1024;
    if (m_highlights.size() == maxHighlightCount || change.getPlaces().size() > maxOutlinedTileCount) {
        return;
    }
    const Level& level = m_documents.shownLevel();
    EntityHighlight highlight{.colour = colour};
    if (level.findEntity(change.entity) != nullptr) {
        highlight.entity = change.entity;
        highlight.label = label;
    } else {
        highlight.places = change.getPlaces();
    }
    if (!change.getPlaces().empty()) {
        m_highlights.push_back(std::move(highlight));
    }
}

void ReviewPanel::addConflictRows() {
    const std::vector<ConflictDescription>& conflicts = m_differences->conflicts;
    if (conflicts.empty()) {
        return;
    }
    addRow({.title = tr("Conflicts: %L1").arg(conflicts.size()), .isHeading = true, .canResolve = conflicts.size() > 1},
           {});
    for (const ConflictDescription& conflict : conflicts | std::views::take(maxReviewRowCount)) {
        QStringList details;
        for (const LevelChange& change : conflict.changes | std::views::take(4)) {
            QString fields = toQString(formatFieldChanges(change));
            if (change.kind != ChangeKind::Modified) {
                fields = change.kind == ChangeKind::Removed ? tr("present → deleted") : tr("deleted → %1").arg(fields);
            }
            details << (conflict.changes.size() > 1 ? messageOf(change.subject) + ' ' + fields : fields);
            addHighlight(change, tr("Conflict"), conflictColour);
        }
        details.removeAll(QString());
        addRow({.title = messageOf(conflict.getMessage()),
                .detail = details.isEmpty() ? tr("The level now has their version.")
                                            : tr("Ours → theirs: %1").arg(details.join("; ")),
                .glyph = "merge_type",
                .colour = QColor::fromRgb(conflictColour),
                .canResolve = true},
               {.conflict = &conflict});
    }
    addOverflowRow(conflicts.size());
}

void ReviewPanel::addPlayRows(const PlayDiff& play) {
    addRow({.title = tr("In play"), .isHeading = true}, {});
    std::size_t count = 0;
    const auto addPlayRow = [&](const QString& text, const char* glyph, ChangeKind kind, Place place) {
        if (++count <= maxReviewRowCount) {
            addRow({.title = text, .glyph = glyph, .colour = QColor::fromRgb(getChangeColour(kind))},
                   {.places = {place}});
        }
    };
    for (const Problem& problem : play.gainedProblems) {
        addPlayRow(tr("New problem: %1").arg(problem.message(messageOf)), "warning", ChangeKind::Removed, problem.at);
    }
    for (const ArrivalChange& change : play.arrivals) {
        addPlayRow(messageOf(describeChange(change)), "schedule", ChangeKind::Modified, change.goalPlace);
    }
    for (const RouteChange& change : play.routes) {
        addPlayRow(messageOf(describeChange(change)), "schedule", ChangeKind::Modified, change.spawn);
    }
    for (const Problem& problem : play.lostProblems) {
        addPlayRow(tr("Solved: %1").arg(problem.message(messageOf)), "done", ChangeKind::Added, problem.at);
    }
    if (count == 0) {
        addRow({.detail = tr("The problems and arrival times are the same.")}, {});
    }
    addOverflowRow(count);
}

void ReviewPanel::addChangeRows() {
    const std::vector<LevelChange>& changes = m_differences->changes;
    if (!m_comparison.hasBaseline()) {
        return;
    }
    addRow({.title = changes.empty() ? tr("No changes") : tr("Changes: %L1").arg(changes.size()), .isHeading = true},
           {});
    constexpr std::array glyphs{"add_circle_outline", "remove_circle_outline", "edit"};
    const std::array labels{tr("Added"), tr("Removed"), tr("Changed")};
    for (const LevelChange& change : changes | std::views::take(maxReviewRowCount)) {
        addRow({.title = messageOf(change.subject),
                .detail = toQString(formatFieldChanges(change)),
                .glyph = glyphs.at(std::to_underlying(change.kind)),
                .colour = QColor::fromRgb(getChangeColour(change.kind)),
                .canRevert = true},
               {.change = &change});
        addHighlight(change, labels.at(std::to_underlying(change.kind)), getChangeColour(change.kind));
    }
    addOverflowRow(changes.size());
}

void ReviewPanel::visitRow(int row) {
    if (row < 0 || row >= std::ssize(m_targets)) {
        return;
    }
    const auto differences = m_differences; // Selecting can refresh the rows.
    auto [change, conflict, places] = m_targets[row];
    if (conflict != nullptr) {
        places = conflict->places;
        change = conflict->changes.empty() ? nullptr : &conflict->changes.front();
    } else if (change != nullptr) {
        places = change->getPlaces();
        sortUnique(places);
    }
    if (places.empty()) {
        return;
    }
    const Entity* const entity = change != nullptr ? m_documents.level().findEntity(change->entity) : nullptr;
    m_documents.active().select(entity != nullptr ? Selection::ofEntity(*entity) : Selection{places, places.front()});
    m_view.requestReveal(places);
}

void ReviewPanel::revertRow(int row) {
    if (const auto differences = m_differences;
        row >= 0 && row < std::ssize(m_targets) && m_targets[row].change != nullptr) {
        m_comparison.revertPart(m_targets[row].change->part);
    }
}

void ReviewPanel::resolveRow(int row, bool takesTheirs) {
    if (const auto differences = m_differences; row >= 0 && row < std::ssize(m_items) && m_items[row].canResolve) {
        m_comparison.resolveConflict(m_targets[row].conflict,
                                     takesTheirs ? Resolution::TakeTheirs : Resolution::KeepCurrent);
    }
}

} // namespace escarp
