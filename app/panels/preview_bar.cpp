#include "app/panels/preview_bar.h"

#include "app/localization/display_text.h"
#include "app/localization/localization.h"
#include "app/localization/scenario_text.h"
#include "app/tools/tool_manager.h"

namespace escarp {

PreviewBar::PreviewBar(const DocumentManager& documents, const ToolManager& tools, const RangePreview& preview)
    : m_documents(documents), m_tools(tools), m_preview(preview) {
    connect(&preview.scenario(), &ScenarioPreview::changed, this, &PreviewBar::changed);
    connect(&preview, &RangePreview::unitsChanged, this, &PreviewBar::changed);
    connect(&tools, &ToolManager::toolChanged, this, &PreviewBar::changed);
}

bool PreviewBar::isTimed() const {
    return m_preview.scenario().getLastTurn() > m_preview.scenario().getFirstTurn();
}

bool PreviewBar::isActive() const {
    return m_preview.scenario().isActive();
}

bool PreviewBar::reservesSpace() const {
    return isTimed() || isActive() || (m_tools.tool() == ToolId::Preview && !m_documents.level().objects.empty());
}

bool PreviewBar::hasMoves() const {
    return m_preview.hasMoves();
}

QString PreviewBar::getTurnText() const {
    const int turn = m_preview.scenario().getTurn();
    return turn == 0 ? tr("Setup") : tr("Turn %1").arg(turn);
}

QString PreviewBar::getSummary() const {
    const ScenarioPreview& scenario = m_preview.scenario();
    const ScenarioState* const state = scenario.getState();
    if (state == nullptr) {
        return {};
    }
    const Level& level = state->getLevel();
    QStringList parts;
    if (const std::optional<EventEnding>& ending = state->getEnding()) {
        parts << (ending->winner.empty() ? tr("a draw")
                                         : tr("%1 wins").arg(nameOf(level.settings.teams, ending->winner)));
    }
    for (const ScenarioPreview::Input& input : scenario.getAppliedInputs()) {
        if (!input.object.empty()) {
            parts << describeTarget(level, EntityReference::to<GameObject>(input.object)) + ": " +
                         describeToggle(level, input.toggle.key, input.toggle.value);
        }
    }
    if (!scenario.getArrivals().empty()) {
        parts << tr("units arrived: %L1").arg(scenario.getArrivals().size());
    }
    if (!state->getFiredEvents().empty()) {
        parts << tr("events fired: %L1").arg(state->getFiredEvents().size());
    }
    return toSingleLine(parts.isEmpty() ? tr("Nothing has happened yet") : parts.join(" · "));
}

QString PreviewBar::getError() const {
    const ScenarioState* const state = m_preview.scenario().getState();
    return state != nullptr && state->getError() ? toSingleLine(capitalised(messageOf(*state->getError()))) : QString();
}

} // namespace escarp
