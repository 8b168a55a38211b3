#include "app/panels/range_cards.h"

#include "app/documents/document_manager.h"
#include "app/localization/localization.h"
#include "app/preview/range_preview.h"
#include "app/preview/route_probe.h"
#include "app/tools/tool_manager.h"

#include <unordered_set>

namespace escarp {

RangeCards::RangeCards(const DocumentManager& documents, ToolManager& tools, RangePreview& preview,
                       const RouteProbe& probe)
    : m_documents(documents), m_tools(tools), m_preview(preview), m_probe(probe) {
    connect(&preview, &RangePreview::rangesChanged, this, &RangeCards::refresh);
    connect(&tools, &ToolManager::toolPreviewChanged, this, &RangeCards::refreshCards);
}

void RangeCards::follow(const QString& unit) {
    m_preview.follow({unit.toStdString()});
}

void RangeCards::setPinned(const QString& unit, bool pinned) {
    m_tools.setPinned({unit.toStdString()}, pinned);
}

void RangeCards::remove(const QString& unit) {
    m_preview.remove({unit.toStdString()});
}

void RangeCards::refresh() {
    refreshCards();
    refreshComparison();
}

void RangeCards::refreshCards() {
    const RangePreview& preview = m_preview;
    const Level& level = m_documents.shownLevel();
    const std::optional<Place> pointed = m_tools.toolPreview().pointed;
    const bool judges = pointed && level.board.at(*pointed).exists() && !m_tools.isDragging();
    std::vector<RangeCardItem> rows;
    for (const PreviewUnit& previewUnit : preview.previewUnits()) {
        const UnitType& type = previewUnit.navigator->type();
        const MoveState state = preview.moverOf(previewUnit).start;
        const auto tiles = std::ranges::count_if(previewUnit.range, &Reached::canStop);
        const Cost left = state.halted ? Cost{} : std::max(type.move - state.spent, Cost{});
        const QString points = left == type.move ? tr("move %1").arg(costText(left))
                                                 : tr("%1 of %2 left").arg(costText(left), costText(type.move));
        const QString count = tr("%Ln tiles", nullptr, static_cast<int>(tiles));
        rows.push_back({toQString(previewUnit.unit.id.text),
                        toQString(previewUnit.unit.name.empty() ? type.name : previewUnit.unit.name),
                        QColor(previewUnit.colour()),
                        previewUnit.range.empty() ? tr("There is no tile under it") : count + "  ·  " + points,
                        judges && !previewUnit.range.empty() ? m_probe.verdict(previewUnit, *pointed)
                                                             : tr("From %1").arg(toQString(state.place.toString())),
                        previewUnit.pinned, &previewUnit == preview.lead()});
    }
    m_cards.setItems(rows);
}

void RangeCards::refreshComparison() {
    const PreviewUnit* const lead = m_preview.lead();
    const PreviewUnit* const comparisonUnit = m_preview.comparisonUnit();
    if (comparisonUnit == nullptr) {
        m_comparison.setItems({});
        return;
    }
    std::unordered_set<Place> leadOnly;
    for (const Reached& reached : lead->range) {
        if (reached.canStop) {
            leadOnly.insert(reached.place);
        }
    }
    int both = 0;
    int comparisonOnlyCount = 0;
    for (const Reached& reached : comparisonUnit->range) {
        if (reached.canStop) {
            ++(leadOnly.erase(reached.place) > 0 ? both : comparisonOnlyCount);
        }
    }
    const auto only = [](const PreviewUnit& previewUnit, auto count) {
        return ComparisonItem{
            QColor(previewUnit.colour()),
            tr("Only %1: %2").arg(toQString(previewUnit.navigator->type().name), QString::number(count))};
    };
    m_comparison.setItems({only(*lead, leadOnly.size()),
                           only(*comparisonUnit, comparisonOnlyCount),
                           {QColor(RangePreview::bothColour), tr("Both: %1").arg(both)}});
}

} // namespace escarp
