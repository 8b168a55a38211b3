#include "app/workspace/tab_view_states.h"

#include <ranges>

namespace escarp {

TabViewStates::TabViewStates(DocumentManager& documents, RangePreview& preview, ToolManager& tools, ViewOptions& view)
    : m_documents(documents), m_preview(preview), m_tools(tools), m_view(view) {
    connect(&documents, &DocumentManager::activeDocumentAboutToChange, this, &TabViewStates::storeActiveState);
    connect(&documents, &DocumentManager::tabActivated, this, &TabViewStates::restoreActiveState);
}

std::optional<Viewpoint> TabViewStates::getViewpoint(int tabIndex) const {
    if (tabIndex == m_documents.activeIndex()) {
        return m_view.viewpoint();
    }
    const auto found = m_states.find(m_documents.tabIdAt(tabIndex));
    return found != m_states.end() ? found->second.viewpoint : std::nullopt;
}

void TabViewStates::storeActiveState() {
    std::erase_if(m_states, [this](const auto& entry) {
        return std::ranges::none_of(std::views::iota(0, m_documents.count()),
                                    [&](int index) { return m_documents.tabIdAt(index) == entry.first; });
    });
    if (m_documents.count() == 0) {
        return;
    }
    State state{m_view.viewpoint(), m_tools.brush(), {}, m_preview.scenario().getScript()};
    for (const PreviewUnit& previewUnit : m_preview.previewUnits()) {
        if (previewUnit.pinned) {
            state.pinnedUnits.push_back({previewUnit.unit, previewUnit.trial});
        }
    }
    m_states[m_documents.tabIdAt(m_documents.activeIndex())] = std::move(state);
}

void TabViewStates::restoreActiveState() {
    auto node = m_states.extract(m_documents.tabIdAt(m_documents.activeIndex()));
    if (!node) {
        return;
    }
    State& state = node.mapped();
    if (state.viewpoint) {
        m_view.requestViewpoint(*state.viewpoint);
    }
    state.brush.stamp = m_tools.brush().stamp; // The stamp follows the designer, so that it can be pasted here.
    m_tools.setBrush(std::move(state.brush));
    m_preview.scenario().setScript(std::move(state.scenario));
    for (const PinnedUnit& pinned : state.pinnedUnits) {
        pinned.isTrial ? m_preview.tryUnit(pinned.unit) : m_preview.follow(pinned.unit.id);
        if (const PreviewUnit* const lead = m_preview.lead()) {
            m_preview.setPinned(lead->unit.id, true);
        }
    }
}

} // namespace escarp
