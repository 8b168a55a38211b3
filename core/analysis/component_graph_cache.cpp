#include "core/analysis/agents.h"
#include "core/analysis/component_graph.h"
#include "core/model/object_queries.h"

namespace escarp {

void ComponentGraphCache::invalidate(const LevelChanges& changes) {
    std::erase_if(m_entries, [&](const Entry& entry) { return entry.graph->isObsolete(changes); });
    for (const Entry& entry : m_entries) {
        entry.graph->invalidate(changes);
    }
}

LevelChanges ComponentGraphCache::setSelector(EffectSelector selector) {
    const Level& level = m_tracker.getLevel();
    std::vector<Place> tiles;
    if (m_selector || selector) {
        for (const auto& [id, object] : level.objects) {
            if (selectEffect(level, object, m_selector) != selectEffect(level, object, selector)) {
                tiles.append_range(getCoveredPlaces(level, object));
            }
        }
    }
    m_selector = std::move(selector);
    if (tiles.empty()) {
        return {.isReset = false};
    }
    LevelChanges changes = findLevelChanges(level, level, tiles);
    for (const Entry& entry : m_entries) {
        if (std::get<bool>(entry.key)) {
            entry.graph->invalidate(changes);
        }
    }
    return changes;
}

std::shared_ptr<ComponentGraph> ComponentGraphCache::getGraph(const UnitType& type, StepFilter filter,
                                                              bool usesSelector, const WorkProgress& progress,
                                                              const ComponentGraph::ProgressHandler& onProgress) {
    constexpr std::size_t maxChunkCount = 32768; // Of all graphs together. Each takes about 4 KB.
    const Level& level = m_tracker.getLevel();
    UnitType profile = getMovementProfile(type, level.rules);
    if (level.rules.leftover == Leftover::Kept && filter != StepFilter::Any) {
        filter = profile.move > Cost{} ? StepFilter::Any : StepFilter::Affordable;
    }
    Entry requested{{profile, filter, usesSelector}};
    if (const auto found = std::ranges::find(m_entries, requested.key, &Entry::key); found != m_entries.end()) {
        found->isUsed = true;
        requested.graph = found->graph;
    } else {
        const auto select = [this](const Level& selected, const GameObject& object) {
            return selectEffect(selected, object, m_selector);
        };
        requested.graph = std::make_shared<ComponentGraph>(m_tracker, std::move(profile), filter,
                                                           usesSelector ? EffectSelector(select) : EffectSelector());
        // A graph also has a navigator, which counts as 64 chunks.
        if (m_entries.size() * (requested.graph->getNumbers().getSlotCount() + 64) < maxChunkCount) {
            m_entries.push_back(requested);
        }
    }
    requested.graph->update(progress, onProgress);
    return progress.cancelled() ? nullptr : requested.graph;
}

void ComponentGraphCache::dropUnused() {
    std::erase_if(m_entries, [](const Entry& entry) { return !entry.isUsed; });
    for (Entry& entry : m_entries) {
        entry.isUsed = false;
    }
}

} // namespace escarp
