#include "app/panels/scenario_rows.h"

#include "app/localization/localization.h"
#include "app/localization/scenario_text.h"
#include "app/panels/forms/scenario_forms.h"
#include "core/edit/scenario_edits.h"

namespace escarp {
namespace {

using ScenarioRows = std::vector<ScenarioRow>;

ScenarioRow& appendScenarioRow(ScenarioRows& rows, ScenarioRow::Section section, int entryIndex, const QString& text) {
    constexpr std::array sectionKeys{"conditions", "events", "reinforcements", "waves"};
    ScenarioRow& row = rows.emplace_back(section, entryIndex, sectionKeys.at(std::to_underlying(section)), text);
    if (!row.isHeading()) {
        row.key += row.isNote() ? QString(".note") : '.' + QString::number(entryIndex);
    }
    return row;
}

QColor getScenarioTeamColour(const Level& level, const TeamId& id) {
    const Team* const team = findById(level.settings.teams, id);
    return team != nullptr ? QColor(team->colour) : QColor(Qt::transparent);
}

void appendConditionRows(ScenarioRows& rows, const Level& level) {
    constexpr auto section = ScenarioRow::Section::Conditions;
    constexpr std::array glyphs{"groups", "gps_fixed", "flag", "logout", "hourglass_bottom", "shield"};
    const std::vector<BattleCondition>& conditions = level.settings.scenario.conditions;
    appendScenarioRow(rows, section, ScenarioRow::headingIndex, Form::tr("Winning and losing")).additions =
        listConditionKindNames();
    for (int index = 0; index < std::ssize(conditions); ++index) {
        ScenarioRow& row = appendScenarioRow(rows, section, index, describeCondition(level, conditions[index]));
        row.glyph = glyphs.at(std::to_underlying(conditions[index].kind));
        row.colour = getScenarioTeamColour(level, conditions[index].team);
    }
    appendScenarioRow(rows, section, ScenarioRow::noteIndex,
                      conditions.empty() ? Form::tr("Each team wins by defeating every enemy.")
                                         : Form::tr("A team loses when it and its allies have no units left."));
}

void appendEventRows(ScenarioRows& rows, const Level& level) {
    constexpr auto section = ScenarioRow::Section::Events;
    constexpr std::array glyphs{"schedule", "login", "touch_app", "gps_fixed", "toggle_on"};
    const SharedList<ScenarioEvent>& events = level.settings.scenario.events;
    appendScenarioRow(rows, section, ScenarioRow::headingIndex, Form::tr("Events")).additions = listTriggerKindNames();
    for (int index = 0; index < std::ssize(events); ++index) {
        ScenarioRow& row = appendScenarioRow(rows, section, index, describeEvent(level, events[index]));
        row.glyph = glyphs.at(std::to_underlying(events[index].trigger.kind));
        row.detail = toQString(events[index].id.text);
    }
    if (events.empty()) {
        appendScenarioRow(rows, section, ScenarioRow::noteIndex,
                          Form::tr("An event opens a door, changes tiles, spawns a group or ends the battle."));
    }
}

/// `2 × Knight, Archer`.
QString describeReinforcementUnits(const Level& level, const std::vector<UnitId>& units) {
    std::map<QString, int> countByName;
    for (const UnitId& id : units) {
        const Unit& unit = level.units.at(id);
        ++countByName[unit.name.empty() ? nameOf(level.rules.unitTypes, unit.type) : toQString(unit.name)];
    }
    QStringList parts;
    for (const auto& [name, count] : countByName) {
        parts << (count > 1 ? QString::number(count) + " × " + name : name);
    }
    return parts.isEmpty() ? Form::tr("No units") : parts.join(", ");
}

void appendReinforcementRows(ScenarioRows& rows, const Level& level) {
    constexpr auto section = ScenarioRow::Section::Reinforcements;
    const std::vector<Reinforcement> entries = listReinforcements(level);
    appendScenarioRow(rows, section, ScenarioRow::headingIndex, Form::tr("Reinforcements"));
    for (int index = 0; index < std::ssize(entries); ++index) {
        const auto& [turn, group, units] = entries[index];
        ScenarioRow& row = appendScenarioRow(rows, section, index,
                                             group.empty() ? Form::tr("Turn %1").arg(turn)
                                                           : Form::tr("Group %1").arg(toQString(group)));
        row.glyph = group.empty() ? "schedule" : "groups";
        row.detail = describeReinforcementUnits(level, units);
        row.colour = getScenarioTeamColour(level, units.empty() ? TeamId() : level.units.at(units.front()).team);
    }
    if (entries.empty()) {
        appendScenarioRow(rows, section, ScenarioRow::noteIndex,
                          Form::tr("Select units, and give them a turn or a group under Arrival."));
    }
}

} // namespace

std::vector<ScenarioRow> listScenarioRows(const Level& level) {
    ScenarioRows rows;
    if (!level.lanes.empty()) {
        constexpr auto section = ScenarioRow::Section::Waves;
        const std::size_t waveCount = level.settings.scenario.waves.size();
        appendScenarioRow(rows, section, ScenarioRow::headingIndex, Form::tr("Tower defence"));
        appendScenarioRow(rows, section, 0, Form::tr("Scheduled waves: %1").arg(waveCount)).glyph = "waves";
    }
    appendConditionRows(rows, level);
    appendEventRows(rows, level);
    appendReinforcementRows(rows, level);
    return rows;
}

} // namespace escarp
