#include "app/panels/scenario_panel.h"

#include "app/panels/forms/fields.h"
#include "app/panels/forms/rule_changes.h"
#include "app/panels/forms/scenario_forms.h"
#include "app/panels/forms/tower_defence_forms.h"
#include "app/preview/live_analysis.h"
#include "app/preview/view_options.h"
#include "app/tools/tool_manager.h"
#include "core/edit/scenario_edits.h"

namespace escarp {

ScenarioPanel::ScenarioPanel(DocumentManager& documents, ToolManager& tools, ScenarioPreview& preview,
                             const LiveAnalysis& analysis, ViewOptions& view)
    : m_documents(documents), m_tools(tools), m_preview(preview), m_analysis(analysis), m_view(view) {
    connect(&documents, &DocumentManager::activeDocumentChanged, this, [this] { setCurrent({}); });
    connect(&documents, &DocumentManager::stateChanged, this, &ScenarioPanel::refresh);
    connect(&analysis, &LiveAnalysis::problemsChanged, this, &ScenarioPanel::refresh);
    connect(&preview, &ScenarioPreview::changed, this, &ScenarioPanel::changed);
    // What the designer selects is to be edited in the property panel. A click in the preview only picks a range.
    connect(&documents, &DocumentManager::selectionChanged, this, [this] {
        if (!m_documents.selection().empty() && m_tools.tool() != ToolId::Preview) {
            setOpen(false);
        }
    });
}

void ScenarioPanel::setOpen(bool isOpen) {
    if (std::exchange(m_isOpen, isOpen) != isOpen) {
        refresh();
        emit openChanged();
    }
}

bool ScenarioPanel::isListed() const {
    return m_current && (m_current->section == Section::Conditions || m_current->section == Section::Events);
}

bool ScenarioPanel::isPreviewed() const {
    const ScenarioEvent* const event = findCurrentEvent();
    return event != nullptr && m_preview.isActive() && m_preview.getState()->getFiredEvents().contains(event->id);
}

int ScenarioPanel::getEntryCount(Section section) const {
    const Level& level = m_documents.level();
    switch (section) {
    case Section::Conditions:
        return static_cast<int>(level.settings.scenario.conditions.size());
    case Section::Events:
        return static_cast<int>(level.settings.scenario.events.size());
    case Section::Reinforcements:
        return static_cast<int>(listReinforcements(level).size());
    case Section::Waves:
        break;
    }
    return level.lanes.empty() ? 0 : 1;
}

const ScenarioEvent* ScenarioPanel::findCurrentEvent() const {
    return m_current && m_current->section == Section::Events && m_current->index < getEntryCount(Section::Events)
               ? &m_documents.level().settings.scenario.events[m_current->index]
               : nullptr;
}

void ScenarioPanel::setCurrent(std::optional<Entry> entry) {
    m_current = entry;
    refresh();
    const std::vector<ScenarioRow>& items = m_rows.items();
    if (const auto row = std::ranges::find(items, true, &ScenarioRow::current); row != items.end()) {
        emit currentMoved(static_cast<int>(row - items.begin()));
    }
}

void ScenarioPanel::toggleRow(int row) {
    if (row < 0 || row >= m_rows.rowCount() || m_rows.items()[row].entryIndex < 0) {
        return;
    }
    const Entry entry{m_rows.items()[row].section, m_rows.items()[row].entryIndex};
    setCurrent(m_current == entry ? std::nullopt : std::optional(entry));
    std::vector<Place> anchors;
    for (const EntityHighlight& highlight : m_highlights) {
        const Entity* const entity = m_documents.level().findEntity(highlight.entity);
        if (const std::optional<Place> anchor = entity != nullptr ? getEntityAnchor(*entity) : std::nullopt) {
            anchors.push_back(*anchor);
        }
    }
    m_view.requestReveal(anchors);
}

template <typename Change>
void ScenarioPanel::editList(Section section, const UndoLabel& label, const Change& change) {
    int newIndex = -1;
    const bool isChanged = changeSettings(m_documents, label, [&](LevelSettings& settings) {
        newIndex = section == Section::Events ? change(settings.scenario.events.detach())
                                              : change(settings.scenario.conditions);
        return Result<void>{};
    });
    if (isChanged) {
        setCurrent(newIndex >= 0 ? std::optional(Entry{section, newIndex}) : std::nullopt);
    }
}

void ScenarioPanel::addEntry(int row, int kind) {
    const Section section = m_rows.items().at(row).section;
    const EntityReference selected = m_documents.selection().entity;
    editList(section, section == Section::Events ? UndoLabel("Add event") : UndoLabel("Add condition"),
             [&]<typename Value>(std::vector<Value>& list) {
                 if constexpr (std::is_same_v<Value, ScenarioEvent>) {
                     list.push_back(createEvent(m_documents.level(), static_cast<TriggerKind>(kind), selected));
                 } else {
                     list.push_back(createCondition(m_documents.level(), static_cast<ConditionKind>(kind), selected));
                 }
                 return static_cast<int>(list.size()) - 1;
             });
}

void ScenarioPanel::moveCurrent(int offset) {
    if (offset < 0 ? canMoveUp() : canMoveDown()) {
        editList(m_current->section, isEvent() ? UndoLabel("Move event") : UndoLabel("Move condition"),
                 [index = m_current->index, offset](auto& list) {
                     std::swap(list.at(index), list.at(index + offset));
                     return index + offset;
                 });
    }
}

void ScenarioPanel::duplicateCurrent() {
    if (!isListed()) {
        return;
    }
    editList(m_current->section, isEvent() ? UndoLabel("Duplicate event") : UndoLabel("Duplicate condition"),
             [index = m_current->index]<typename Value>(std::vector<Value>& list) {
                 Value copy = list.at(index);
                 if constexpr (std::is_same_v<Value, ScenarioEvent>) {
                     copy.id = generateUniqueId<EventId>(
                         copy.id.text, [&](const EventId& id) { return findById(list, id) != nullptr; });
                 }
                 list.insert(list.begin() + index + 1, std::move(copy));
                 return index + 1;
             });
}

void ScenarioPanel::deleteCurrent() {
    if (isListed()) {
        editList(m_current->section, isEvent() ? UndoLabel("Delete event") : UndoLabel("Delete condition"),
                 [index = m_current->index](auto& list) {
                     list.erase(list.begin() + index);
                     return -1;
                 });
    }
}

void ScenarioPanel::togglePreview() {
    const ScenarioEvent* const event = findCurrentEvent();
    if (event == nullptr) {
        return;
    }
    if (event->trigger.kind == TriggerKind::Turn) {
        m_preview.setTurn(event->trigger.turn - (isPreviewed() ? 1 : 0));
        return;
    }
    const bool wasPreviewed = isPreviewed();
    m_preview.setEventFired(event->id, !wasPreviewed);
    if (wasPreviewed && isPreviewed()) { // Something else in the preview has fired it.
        m_preview.reset();
    }
}

std::optional<ScenarioPanel::Entry> ScenarioPanel::findProblemEntry(const Problem& problem) const {
    const SharedList<ScenarioEvent>& events = m_documents.level().settings.scenario.events;
    if (const ScenarioEvent* const event = findById(events, problem.event)) {
        return Entry{Section::Events, static_cast<int>(event - events.data())};
    }
    if (problem.conditionIndex && std::cmp_less(*problem.conditionIndex, getEntryCount(Section::Conditions))) {
        return Entry{Section::Conditions, static_cast<int>(*problem.conditionIndex)};
    }
    return std::nullopt;
}

bool ScenarioPanel::showProblem(const Problem& problem) {
    const std::optional<Entry> entry = findProblemEntry(problem);
    if (entry) {
        setOpen(true);
        setCurrent(entry);
    }
    return entry.has_value();
}

Form::Fields ScenarioPanel::createCurrentFields() {
    const ValueContext context{m_documents, m_tools};
    switch (m_current->section) {
    case Section::Conditions:
        return createConditionFields(context, m_current->index);
    case Section::Events:
        return createEventFields(context, m_current->index);
    case Section::Waves:
        return createWaveScheduleFields(m_documents);
    case Section::Reinforcements:
        break;
    }
    const Reinforcement entry = listReinforcements(m_documents.level()).at(m_current->index);
    Form::Fields fields = createReinforcementFields(m_documents, entry, [this](const Reinforcement& changed) {
        const std::vector<Reinforcement> entries = listReinforcements(m_documents.level());
        const auto found = std::ranges::find_if(entries, [&](const Reinforcement& other) {
            return other.turn == changed.turn && other.group == changed.group;
        });
        setCurrent(Entry{Section::Reinforcements, static_cast<int>(found - entries.begin())});
    });
    if (entry.group.empty()) {
        fields.push_back({.kind = Form::Command,
                          .key = "reinforcement.preview",
                          .label = tr("Preview this turn"),
                          .choose = [this, turn = entry.turn](int) { m_preview.setTurn(turn); }});
    }
    return fields;
}

std::vector<EntityHighlight> ScenarioPanel::listHighlights() const {
    const Level& level = m_documents.level();
    std::vector<EntityHighlight> highlights;
    const auto add = [&](const EntityReference& entity, const QString& label, bool isCause) {
        if (!entity.empty()) {
            highlights.push_back({entity, label, isCause});
        }
    };
    const auto addUnits = [&](const std::vector<UnitId>& units, const QString& label) {
        for (const UnitId& unit : units) {
            add(EntityReference::to<Unit>(unit), &unit == units.data() ? label : QString(), false);
        }
    };
    if (const ScenarioEvent* const event = findCurrentEvent()) {
        add(event->trigger.target, tr("When"), true);
        add(EntityReference::to<Unit>(event->trigger.unit), tr("By"), true);
        auto groups = listReinforcementGroups(level);
        for (const EventAction& action : event->actions) {
            action.kind == ActionKind::Spawn ? addUnits(groups[action.group], tr("Then"))
                                             : add(action.target, tr("Then"), false);
        }
    } else if (m_current->section == Section::Conditions) {
        const BattleCondition& condition = level.settings.scenario.conditions.at(m_current->index);
        add(condition.target, listConditionKindNames().at(std::to_underlying(condition.kind)), false);
        add(EntityReference::to<Unit>(condition.unit), tr("With"), true);
    } else if (m_current->section == Section::Reinforcements) {
        addUnits(listReinforcements(level).at(m_current->index).units, {});
    }
    return highlights;
}

void ScenarioPanel::refresh() {
    if (!m_isOpen && m_rows.rowCount() == 0) {
        return;
    }
    if (m_current && m_current->index >= getEntryCount(m_current->section)) {
        m_current.reset();
    }
    std::vector<ScenarioRow> rows = m_isOpen ? listScenarioRows(m_documents.level()) : std::vector<ScenarioRow>();
    const auto findRow = [&](const std::optional<Entry>& entry) {
        return std::ranges::find_if(
            rows, [&](const ScenarioRow& row) { return entry == Entry{row.section, row.entryIndex}; });
    };
    for (const Problem& problem : m_analysis.problems()) {
        const auto row = findRow(problem.dismissed ? std::nullopt : findProblemEntry(problem));
        if (row != rows.end() && row->problem.isEmpty()) {
            row->problem = capitalised(problem.message(messageOf));
        }
    }
    const auto currentRow = findRow(m_current);
    const bool hasCurrent = currentRow != rows.end();
    if (hasCurrent) {
        currentRow->current = true;
    }
    m_highlights = hasCurrent ? listHighlights() : std::vector<EntityHighlight>();
    m_form.setFields(hasCurrent ? createCurrentFields() : Form::Fields());
    m_rows.setItems(rows);
    emit changed();
}

} // namespace escarp
