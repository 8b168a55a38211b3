#include "app/documents/document_manager.h"
#include "app/panels/actions/action_groups.h"
#include "app/panels/review_panel.h"

namespace escarp {

std::vector<ActionSpec> createReviewActions(const DocumentManager& documents, ReviewPanel& panel) {
    using Version = LevelComparison::Version;
    LevelComparison& comparison = panel.getComparison();
    const auto toggleVersion = [&comparison](ActionSpec spec, Version version) {
        spec.isChecked = [&comparison, version] { return comparison.getShownVersion() == version; };
        spec.run = [&comparison, version] {
            comparison.showVersion(comparison.getShownVersion() == version ? Version::Current : version);
        };
        return spec;
    };
    // clang-format off
    return {
        {.id = "review.compare", .text = ActionTable::tr("Compare With…"), .icon = "difference", .keys = {"Ctrl+Alt+D"},
         .run = [&] { panel.getPicker()->setOpen(true); }},
        {.id = "panel.review", .text = ActionTable::tr("Review"), .icon = "rate_review",
         .run = [&] { panel.setOpen(!panel.isOpen()); }, .isChecked = [&] { return panel.isOpen(); }},
        toggleVersion({.id = "review.before", .text = ActionTable::tr("Show Before"), .icon = "history", .keys = {"Ctrl+Alt+B"},
                       .isEnabled = [&] { return comparison.hasBaseline(); }}, Version::Baseline),
        toggleVersion({.id = "review.after", .text = ActionTable::tr("Show Current"), .icon = "edit",
                       .isEnabled = [&] { return panel.isOpen(); }}, Version::Current),
        toggleVersion({.id = "review.theirs", .text = ActionTable::tr("Show Their Side of Conflicts"), .icon = "merge_type",
                       .isEnabled = [&] { return panel.isOpen() && countConflicts(documents.level()) > 0; }}, Version::Theirs),
        {.id = "review.revertSelection", .text = ActionTable::tr("Revert Selection"), .icon = "undo", .keys = {"Ctrl+Alt+R"},
         .run = [&] { comparison.revertSelection(); },
         .isEnabled = [&] { return comparison.hasBaseline() && !documents.selection().empty(); }},
        {.id = "review.setUpGit", .text = ActionTable::tr("Set Up Git Merging…"), .icon = "call_merge",
         .run = [&] { panel.getPicker()->setUpGit(); }, .isEnabled = [&] { return !documents.active().origin().path.isEmpty(); }},
    };
    // clang-format on
}

} // namespace escarp
