#include "app/panels/actions/action_table.h"

#include "app/documents/document_manager.h"
#include "app/playtest/playtest.h"

namespace escarp {
namespace {

/// Only window actions and those that open a level stay enabled while the start page shows.
ActionSpec disableOnStartPage(ActionSpec spec, const DocumentManager& documents) {
    constexpr std::array allowedPrefixes{"window.",      "help.",        "file.new",  "file.open", "file.import",
                                         "file.recent.", "file.sample.", "file.quit", "project."};
    if (std::ranges::none_of(allowedPrefixes, [&](const char* prefix) { return spec.id.startsWith(prefix); })) {
        spec.isEnabled = [&documents, own = spec.isEnabled] {
            return !documents.isStartPageShown() && (!own || own());
        };
    }
    return spec;
}

/// Only the view, and cancelling, do not wait for long work.
ActionSpec deferDuringTask(ActionSpec spec, TaskQueue& tasks) {
    if (!spec.id.startsWith("view.") && spec.id != "edit.escape") {
        spec.run = [&tasks, run = spec.run, isEnabled = spec.isEnabled] {
            tasks.runWhenIdle([run, isEnabled] {
                if (!isEnabled || isEnabled()) {
                    run();
                }
            });
        };
    }
    return spec;
}

/// Nothing that edits can be done while the level is being played.
ActionSpec disableDuringPlaytest(ActionSpec spec, const Playtest& playtest) {
    constexpr std::array allowedPrefixes{"play.", "help.", "view.", "window.", "file.", "edit.escape"};
    if (std::ranges::none_of(allowedPrefixes, [&](const char* prefix) { return spec.id.startsWith(prefix); })) {
        spec.isEnabled = [&playtest, own = spec.isEnabled] { return !playtest.isOn() && (!own || own()); };
    }
    return spec;
}

} // namespace

ActionTable::ActionTable(SpecFactory createSpecs, const DocumentManager& documents, const Playtest& playtest,
                         TaskQueue& tasks)
    : m_createSpecs(std::move(createSpecs)) {
    std::vector<ActionItem> items;
    for (const ActionSpec& spec : m_createSpecs()) {
        m_actions << new EditorAction(
            deferDuringTask(disableOnStartPage(disableDuringPlaytest(spec, playtest), documents), tasks), this);
        connect(m_actions.back(), &EditorAction::aboutToRun, this, &ActionTable::aboutToRun);
        items.push_back({m_actions.back()});
    }
    m_all.setItems(items);
}

void ActionTable::retranslate() {
    for (const ActionSpec& spec : m_createSpecs()) {
        find(spec.id)->retranslate(spec.text);
    }
}

void ActionTable::refreshRecentFiles() {
    refresh();
    emit recentIdsChanged();
}

QStringList ActionTable::recentIds() const {
    QStringList ids = idsStartingWith("file.recent.");
    ids.removeIf([this](const QString& id) { return !find(id)->isEnabled(); });
    return ids;
}

EditorAction* ActionTable::find(const QString& id) const {
    const auto found = std::ranges::find(m_actions, id, &EditorAction::id);
    if (found == m_actions.end()) {
        qFatal("There is no action called %s", qPrintable(id));
    }
    return *found;
}

QStringList ActionTable::idsStartingWith(const QString& prefix) const {
    QStringList ids;
    for (const EditorAction* const action : m_actions) {
        if (action->id().startsWith(prefix)) {
            ids << action->id();
        }
    }
    return ids;
}

void ActionTable::refresh() {
    std::ranges::for_each(m_actions, &EditorAction::refresh);
}

} // namespace escarp
