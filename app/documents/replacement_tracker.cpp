#include "app/documents/replacement_tracker.h"

#include <utility>

namespace escarp {

ReplacementTracker::ReplacementTracker(Level& level, std::vector<AppliedReplacement> applied)
    : m_level(level), m_applied(std::move(applied)), m_appliedWhenSaved(listApplied()),
      m_active(resolveReplacements(level.rules)) {}

int ReplacementTracker::update() {
    revertPending();
    std::vector<AppliedReplacement> applied = m_applied;
    Transaction edit(m_level);
    const int skippedCount = updateReplacements(edit, applied);
    Adjustment adjustment{edit.commit(), std::exchange(m_applied, std::move(applied))};
    if (!adjustment.patch.empty() || adjustment.applied.size() != m_applied.size()) {
        m_pending = std::move(adjustment);
    }
    m_active = resolveReplacements(m_level.rules);
    return skippedCount;
}

void ReplacementTracker::revertPending() {
    if (std::optional<Adjustment> adjustment = takePending()) {
        toggle(*adjustment);
    }
}

std::optional<ReplacementTracker::Adjustment> ReplacementTracker::takePending() {
    return std::exchange(m_pending, std::nullopt);
}

void ReplacementTracker::toggle(Adjustment& adjustment) {
    adjustment.patch.swapWith(m_level);
    std::swap(adjustment.applied, m_applied);
}

std::vector<RuleReplacement> ReplacementTracker::listApplied() const {
    std::vector<RuleReplacement> replacements(m_applied.size());
    std::ranges::transform(m_applied, replacements.begin(), &AppliedReplacement::replacement);
    return replacements;
}

} // namespace escarp
