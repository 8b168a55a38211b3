#pragma once

#include "core/edit/rule_replacements.h"

namespace escarp {

/// Keeps an open level in line with the replacements that its shared rules record, without adding to its history.
///
/// The level is its state in the history plus one pending `Adjustment`, which is reverted before an undo or a redo and
/// computed again afterwards. So each patch in the history meets exactly the state that it was made against. The next
/// edit takes the pending adjustment into its undo step.
class ReplacementTracker {
public:
    /// A change to the level and to the list of applied replacements.
    struct Adjustment {
        Patch patch{};
        std::vector<AppliedReplacement> applied{};
    };

    /// `applied` are the replacements that were made as the level was read.
    ReplacementTracker(Level& level, std::vector<AppliedReplacement> applied);

    /// The resolved replacements of the rules, as of the last `update`.
    const std::vector<RuleReplacement>& activeReplacements() const { return m_active; }
    bool isOutdated() const { return resolveReplacements(m_level.rules) != m_active; }
    bool hasPending() const { return m_pending.has_value(); }
    std::vector<RuleReplacement> listApplied() const;
    /// Whether other replacements are applied than the file has, or gets when it is read.
    bool isModified() const { return listApplied() != m_appliedWhenSaved && (m_hasBeenSaved || !m_applied.empty()); }
    void markSaved() {
        m_appliedWhenSaved = listApplied();
        m_hasBeenSaved = true;
    }

    /// Computes the pending adjustment for the level's present rules. Returns as `updateReplacements`.
    int update();
    void revertPending();
    std::optional<Adjustment> takePending();
    /// Undoes an adjustment that was taken, or redoes it.
    void toggle(Adjustment& adjustment);

private:
    Level& m_level;
    std::vector<AppliedReplacement> m_applied;
    std::vector<RuleReplacement> m_appliedWhenSaved;
    std::vector<RuleReplacement> m_active;
    std::optional<Adjustment> m_pending;
    bool m_hasBeenSaved = false;
};

} // namespace escarp
