#include "app/panels/finding_list.h"

#include "app/localization/display_text.h"
#include "app/localization/localization.h"
#include "app/preview/view_options.h"

#include <QFileInfo>

namespace escarp {
namespace {

FindingItem createFindingItem(const Finding& finding) {
    const QString place =
        finding.match.places.size() == 1 ? toQString(finding.match.places.front().toString()) : QString();
    const QString text = toSingleLines(finding.match.text.split('\n')).join('\n');
    switch (finding.kind) {
    case Finding::Kind::Error:
        return {text, place, "error", "danger"};
    case Finding::Kind::Warning:
        return {text, place, "warning", "marked"};
    case Finding::Kind::GainedProblem:
        return {FindingList::tr("New problem: %1").arg(text), place, "add_circle", "danger"};
    case Finding::Kind::LostProblem:
        return {FindingList::tr("No longer a problem: %1").arg(text), place, "check_circle", "accent"};
    case Finding::Kind::PlayChange:
        return {text, place, "timer", "marked"};
    case Finding::Kind::Match:
        break;
    }
    return {text, place, finding.match.entity.empty() ? "grid_view" : "place"};
}

} // namespace

void FindingList::setFindings(const QStringList& levelPaths, const std::vector<Findings>& findings) {
    constexpr std::size_t maxRowsPerLevel = 200;
    std::vector<FindingItem> rows;
    m_destinations.clear();
    m_levelCount = 0;
    for (qsizetype index = 0; index < levelPaths.size(); ++index) {
        const auto addRow = [&](FindingItem item, const LevelMatch& match) {
            rows.push_back(std::move(item));
            m_destinations.emplace_back(levelPaths[index], match);
        };
        if (findings[index].empty()) {
            continue;
        }
        ++m_levelCount;
        addRow(
            {.text = toSingleLine(QFileInfo(levelPaths[index]).completeBaseName()), .glyph = "map", .isHeading = true},
            {});
        const std::size_t endRow = rows.size() + maxRowsPerLevel;
        int matchCount = 0;
        int omittedCount = 0;
        for (const Finding& finding : findings[index]) {
            if (rows.size() == endRow || (finding.kind == Finding::Kind::Match && ++matchCount > m_maxMatchCount)) {
                ++omittedCount;
            } else {
                addRow(createFindingItem(finding), finding.match);
            }
        }
        if (omittedCount > 0) {
            addRow({.text = tr("and %n more", nullptr, omittedCount), .glyph = "more_horiz"}, {});
        }
    }
    m_rows.setItems(rows);
}

void FindingList::visit(int row) {
    if (row < 0 || row >= std::ssize(m_destinations)) {
        return;
    }
    const auto [path, match] = m_destinations[row];
    emit aboutToVisit();
    m_files.open(path);
    m_files.tasks().runAfter(FileTasks::Kind::Open, [this, path, match] {
        if (m_documents.indexOf(path) != m_documents.activeIndex() || match.places.empty()) {
            return;
        }
        const Entity* const entity = match.entity.empty() ? nullptr : m_documents.level().findEntity(match.entity);
        m_documents.active().select(entity != nullptr ? Selection::ofEntity(*entity)
                                                      : Selection{match.places, match.places.front()});
        m_view.requestReveal(match.places);
    });
}

} // namespace escarp
