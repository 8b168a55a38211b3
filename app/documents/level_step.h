#pragma once

#include "app/documents/level_document.h"

namespace escarp {

/// The one undo command. It holds the patch of an edit, and what that edit did to the level's shared rules.
class LevelDocument::Step : public QUndoCommand {
public:
    /// The level has been edited from `before` already. Passes a change of rules on to the `RulesDocument`.
    Step(LevelDocument& document, UndoLabel label, Patch patch, const Level& before);

    const UndoLabel& label() const { return m_label; }
    void undo() override;
    void redo() override;

private:
    /// Other levels edit the same rules, so this is merged into them rather than swapped.
    struct RulesChange {

        Rules before{};
        Rules after{};
        bool isApplied = true;
    };
    /// The source of the level's rules on the other side of a step that starts or stops sharing.
    struct RulesSource {
        std::shared_ptr<RulesDocument> sharedRules{};
        Rules ownRules{};
        RulesDocument::Change withdrawnChanges{}; ///< The level's unsaved changes to `sharedRules`, which left with it.
    };

    void setDone(bool done);
    /// Returns the source that the level leaves, where it had `presentRules`.
    RulesSource switchRulesSource(const RulesSource& source, const Rules& presentRules);
    bool setRulesChangeApplied(bool applied);

    LevelDocument& m_document;
    UndoLabel m_label;
    Patch m_patch;
    std::optional<ReplacementTracker::Adjustment> m_adjustment; ///< Was pending when the edit began.
    std::vector<RuleReplacement> m_activeReplacements;          ///< When the edit began.
    std::unique_ptr<RulesChange> m_rulesChange;
    std::unique_ptr<RulesSource> m_otherRulesSource;
    bool m_isDone = true;
};

} // namespace escarp
